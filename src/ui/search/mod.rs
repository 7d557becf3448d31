//! The search: a wall of soups, and beside it the table of what they have left.

mod wall;

use egui::scroll_area::{DragScroll, ScrollSource};
use egui::{Align, Label, Layout, RichText, ScrollArea, Ui, UiBuilder};
use wall::Wall;

use super::controls::{Action, Controls};
use super::guide::{Row, SpeciesList};
use super::icons;
use super::theme::{self, GAP, TOUCH};
use super::widgets::{Button, FloatingPanel, heading, note, paragraph};
use crate::app::FileCommand;
use crate::app::searching::SearchCommand;
use crate::census;
use crate::search::SoupSymmetry;
use crate::text::{Describe, tr};

/// In less room, the table goes under the wall.
const LEAST_TWO_COLUMNS: f32 = 620.0;
/// What the buttons and the counts take of the wall's column.
const AROUND_WALL: f32 = 3.0 * (TOUCH + GAP) + GAP;
const LOW_WALL: f32 = 190.0;

pub struct SearchPanel {
    wall: Wall,
    list: SpeciesList,
}

impl Default for SearchPanel {
    fn default() -> Self {
        let mut list = SpeciesList::default();
        list.is_rarest_first = true;
        Self { wall: Wall::default(), list }
    }
}

impl SearchPanel {
    pub const WIDTH: f32 = 790.0;

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        if let Err(error) = census::check_rule(controls.app.searcher().run().search().rule) {
            paragraph(ui, &error.describe(controls.lang));
            return controls.grid(ui, 1, way_back(controls));
        }
        if ui.available_width() < LEAST_TWO_COLUMNS {
            self.soups(ui, controls, LOW_WALL);
            return self.finds(ui, controls, None);
        }
        let height = FloatingPanel::body_height(ui.ctx()) - GAP;
        ui.spacing_mut().item_spacing.x = 2.0 * GAP;
        ui.columns_const(|[left, right]| {
            let column = |ui: &mut Ui| {
                let mut column = ui.new_child(UiBuilder::new().layout(Layout::top_down(Align::Min)));
                column.spacing_mut().item_spacing.x = GAP;
                column
            };
            let (mut wall, mut table) = (column(left), column(right));
            self.soups(&mut wall, controls, height - AROUND_WALL);
            self.finds(&mut table, controls, Some(wall.min_rect().bottom()));
            left.advance_cursor_after_rect(wall.min_rect());
            right.advance_cursor_after_rect(table.min_rect());
        });
    }

    fn soups(&mut self, ui: &mut Ui, controls: &mut Controls, wall_height: f32) {
        let (app, lang, run) = (controls.app, controls.lang, controls.app.searcher().run());
        let button = |icon, key| Button::new(lang.text(key)).icon(icon);
        let toggle = match (run.is_running(), run.has_begun()) {
            (true, _) => (button(icons::PAUSE, "search-panel-pause"), SearchCommand::Pause),
            (false, true) => (button(icons::PLAY, "search-panel-resume").primary(), SearchCommand::Start),
            (false, false) => (button(icons::PLAY, "search-panel-start").primary(), SearchCommand::Start),
        };
        let new = (
            button(icons::PLUS, "search-panel-new").enabled(run.has_begun()),
            SearchCommand::New(run.search().symmetry).into(),
        );
        let second = way_back(controls).filter(|_| !run.has_begun()).unwrap_or(new);
        controls.grid(ui, 2, [(toggle.0, toggle.1.into()), second]);
        controls.send_any(self.wall.show(ui, run, *app.look(), lang, wall_height).map(SearchCommand::Open));

        let tally = run.tally();
        let counts = tr!(lang, "search-panel-counts", soups = tally.soups, kinds = tally.objects.len());
        let speed =
            run.soups_per_second().map(|speed| tr!(lang, "search-panel-speed", speed = speed.round() as u64));
        let terms = [Some(run.search().rule.to_string()), Some(run.search().symmetry.name().into()), speed];
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(RichText::new(counts).font(theme::bold(17.0))).truncate());
            ui.add(
                Label::new(
                    RichText::new(Vec::from_iter(terms.into_iter().flatten()).join(" · ")).small().weak(),
                )
                .truncate(),
            );
        });
        let longest = tally.longest.first();
        let label = longest.map_or_else(
            || lang.text("search-panel-no-longest"),
            |it| tr!(lang, "search-panel-longest", generations = it.generations),
        );
        let open = SearchCommand::Open(longest.map_or(0, |it| it.soup));
        let copy = Button::icon_only(icons::TERMINAL, lang.text("ui-copy-recipe")).enabled(tally.soups > 0);
        ui.horizontal(|ui| {
            let width = ui.available_width() - TOUCH - GAP;
            controls.button(ui, (Button::new(label).width(width).enabled(longest.is_some()), open));
            controls.button(ui, (copy, FileCommand::CopyText(run.command_line())));
        });
    }

    /// With a `bottom`, the table ends there and scrolls by itself.
    fn finds(&mut self, ui: &mut Ui, controls: &mut Controls, bottom: Option<f32>) {
        let (lang, searcher, run) = (controls.lang, controls.app.searcher(), controls.app.searcher().run());
        if !run.has_begun() {
            return invitation(ui, controls);
        }
        self.list.choose_order(ui, lang);
        self.list.choose_kind(ui, lang);
        let rows = Vec::from_iter(run.tally().objects.iter().map(|(code, found)| {
            let soup = searcher
                .replayed()
                .filter(|(last, _)| last == code)
                .and_then(|(_, index)| found.occurrences.soups.get(index));
            let visit = soup.map(|&soup| tr!(lang, "search-panel-soup", number = soup));
            Row { species: &found.species, count: Some(found.occurrences.count), visit }
        }));
        let table = |ui: &mut Ui| self.list.show(ui, lang, run.search().rule, &rows);
        let pressed = match bottom.map(|bottom| (bottom - ui.cursor().top()).max(2.0 * TOUCH)) {
            Some(height) => {
                let source = ScrollSource { drag: DragScroll::Always, ..Default::default() };
                let scroll = ScrollArea::vertical().scroll_source(source).auto_shrink(false);
                scroll.min_scrolled_height(height).max_height(height).show(ui, table).inner
            }
            None => table(ui),
        };
        controls.send_any(pressed.map(|index| SearchCommand::Replay(rows[index].species.apgcode().into())));
    }
}

fn way_back(controls: &Controls) -> Option<Action> {
    let button = Button::new(controls.text("search-panel-back")).icon(icons::UNDO);
    controls.app.searcher().has_earlier().then(|| (button, SearchCommand::Back.into()))
}

fn invitation(ui: &mut Ui, controls: &mut Controls) {
    let (lang, chosen) = (controls.lang, controls.app.searcher().run().search().symmetry);
    paragraph(ui, &lang.text("search-panel-invitation"));
    heading(ui, &lang.text("search-panel-symmetry"));
    note(ui, &lang.text("search-panel-symmetry-note"));
    ui.spacing_mut().item_spacing = [GAP / 2.0; 2].into();
    let choices =
        SoupSymmetry::all().map(|it| (Button::new(it.name()).selected(it == chosen), SearchCommand::New(it)));
    controls.grid(ui, 4, choices);
}
