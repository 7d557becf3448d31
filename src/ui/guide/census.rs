//! The census as a list of kinds. A tap on one flies to an instance, and again to the next.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, ProgressBar, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::picture::{kind, living_picture, name};
use crate::app::{Command, EditCommand, GuideCommand, Tool};
use crate::census::{self, Entry};
use crate::text::{Describe, tr};
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::{self, Colours, GAP};
use crate::ui::widgets::{Button, is_pressed, note, paragraph, segmented, surface};

const ROW_HEIGHT: f32 = 60.0;
const PADDING: f32 = 5.0;

#[derive(Default)]
pub struct CensusPanel {
    is_rarest_first: bool,
}

impl CensusPanel {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let (app, lang) = (controls.app, controls.lang);
        if let Err(error) = census::check_rule(app.sim().rule()) {
            return paragraph(ui, &error.describe(lang));
        }
        let taker = app.guide().census_taker();
        let count = match taker.progress() {
            Some(_) => (Button::new(lang.text("ui-cancel")).icon(icons::CLOSE), GuideCommand::CancelCensus),
            None => (Button::new(lang.text("guide-count")).icon(icons::GUIDE), GuideCommand::TakeCensus),
        };
        let is_pointing = app.editor().tool() == Tool::Identify;
        let point = Button::new(lang.text("guide-identify")).icon(icons::IDENTIFY).selected(is_pointing);
        let tool = EditCommand::SetTool(if is_pointing { Tool::Move } else { Tool::Identify });
        controls.grid(ui, 2, [(count.0, Command::Guide(count.1)), (point, tool.into())]);
        if let Some(share) = taker.progress() {
            note(ui, &tr!(lang, "guide-counting", percent = (share * 100.0) as u32));
            ui.add(ProgressBar::new(share).desired_height(GAP).fill(Colours::of(ui).accent));
            return;
        }
        let Some((census, generation)) = taker.census() else {
            return note(ui, &lang.text("guide-invitation"));
        };
        if !census.entries.is_empty() {
            let orders =
                [(false, lang.text("guide-commonest-first")), (true, lang.text("guide-rarest-first"))];
            segmented(ui, &mut self.is_rarest_first, &orders);
        }
        let (objects, kinds) =
            (census.entries.iter().map(|entry| entry.count).sum::<u64>(), census.entries.len());
        let mut summary =
            tr!(lang, "guide-summary", objects = objects, kinds = kinds, generation = generation);
        if census.unidentified_cells > 0 {
            summary =
                format!("{summary} {}", tr!(lang, "guide-unidentified", cells = census.unidentified_cells));
        }
        note(ui, &summary);
        ui.spacing_mut().item_spacing.y = 2.0;
        for index in 0..kinds {
            let index = if self.is_rarest_first { kinds - 1 - index } else { index };
            let place = taker.visited().filter(|&(entry, _)| entry == index).map(|(_, place)| place);
            if row(ui, controls, &census.entries[index], place) {
                controls.send(GuideCommand::Visit(index));
            }
        }
        // Below the list, so that no row moves when the field starts to run.
        if taker.is_outdated(app.sim()) {
            note(ui, &lang.text("guide-outdated"));
        }
    }
}

/// `place` is the instance that was visited last, if it is one of these. Returns whether the row was pressed.
fn row(ui: &mut Ui, controls: &Controls, entry: &Entry, place: Option<usize>) -> bool {
    let (Entry { species, count, places }, lang, colours) = (entry, controls.lang, Colours::of(ui));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, place.is_some(), name(species, lang)));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(lang.number(*count)));
    surface(ui, &response, rect, if place.is_some() { colours.chosen() } else { Color32::TRANSPARENT });
    let is_pressed = is_pressed(&response, species.apgcode());
    if !ui.is_rect_visible(rect) {
        return is_pressed;
    }
    let picture = Rect::from_min_size(rect.min, Vec2::splat(ROW_HEIGHT)).shrink(PADDING);
    living_picture(ui, picture, species, controls.app.sim().rule());
    let (right, left) = (rect.right_center() - vec2(GAP, 0.0), picture.right_center() + vec2(GAP + 2.0, 0.0));
    let number = ui.painter().text(
        right,
        Align2::RIGHT_CENTER,
        lang.number(*count),
        theme::bold(theme::BODY),
        colours.text,
    );
    let below = place.map_or_else(
        || kind(species, lang),
        |place| tr!(lang, "guide-place", place = place + 1, places = places.len()),
    );
    let lines = [
        (name(species, lang), theme::bold(theme::BODY), colours.text, -19.0),
        (below, theme::small(ui, theme::SMALL), colours.weak, 2.0),
    ];
    for (text, font, ink, drop) in lines {
        let wrap = TextWrapping::truncate_at_width(number.left() - GAP - left.x);
        let line =
            ui.painter().layout_job(LayoutJob { wrap, ..LayoutJob::simple_singleline(text, font, ink) });
        ui.painter().galley(left + vec2(0.0, drop), line, ink);
    }
    is_pressed
}
