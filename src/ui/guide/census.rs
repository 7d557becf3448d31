//! The guide's panel: the census, or what the watch has seen. A tap on a kind flies to an instance.

use egui::{ProgressBar, RichText, Ui};

use super::list::{Row, SpeciesList};
use crate::app::guide::Rarity;
use crate::app::{Command, EditCommand, GuideCommand, Panel, Tool};
use crate::census::{self, Census};
use crate::text::{Describe, tr};
use crate::ui::bar::panel_action;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::{self, Colours, GAP};
use crate::ui::widgets::{Button, note, paragraph, wrapped};

#[derive(Default)]
pub struct CensusPanel {
    list: SpeciesList,
}

impl CensusPanel {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let (app, lang) = (controls.app, controls.lang);
        if let Err(error) = census::check_rule(app.sim().rule()) {
            return paragraph(ui, &error.describe(lang));
        }
        buttons(ui, controls);
        let taker = app.guide().census_taker();
        if app.guide().watch().is_on() {
            self.sightings(ui, controls);
        } else if let Some(share) = taker.progress() {
            note(ui, &tr!(lang, "guide-counting", percent = (share * 100.0) as u32));
            ui.add(ProgressBar::new(share).desired_height(GAP).fill(Colours::of(ui).accent));
        } else if let Some((census, generation)) = taker.census() {
            self.census(ui, controls, census, generation);
        } else {
            note(ui, &lang.text("guide-invitation"));
        }
    }

    fn census(&mut self, ui: &mut Ui, controls: &mut Controls, census: &Census, generation: u64) {
        let (app, lang, taker) = (controls.app, controls.lang, controls.app.guide().census_taker());
        let (objects, kinds) =
            (census.entries.iter().map(|entry| entry.count).sum::<u64>(), census.entries.len());
        let mut summary = tr!(lang, "guide-summary", objects, kinds, generation);
        if census.unidentified_cells > 0 {
            summary =
                format!("{summary} {}", tr!(lang, "guide-unidentified", cells = census.unidentified_cells));
        }
        // The two share one place, so that no row moves when the field starts to run.
        let (warning, colours) = (tr!(lang, "guide-outdated", generation), Colours::of(ui));
        let height = |text: &String| {
            let font = theme::small(ui, theme::SMALL);
            ui.painter().layout(text.clone(), font, colours.weak, ui.available_width()).size().y
        };
        let height = height(&summary).max(height(&warning));
        let (text, ink) =
            if taker.is_outdated(app.sim()) { (warning, colours.warning) } else { (summary, colours.weak) };
        ui.scope(|ui| {
            ui.set_min_height(height);
            wrapped(ui, RichText::new(text).small().color(ink));
        });
        if kinds > 1 {
            self.list.choose_order(ui, lang);
            self.list.choose_kind(ui, lang);
        } else {
            self.list = SpeciesList::default();
        }
        let rows = Vec::from_iter(census.entries.iter().enumerate().map(|(index, entry)| {
            let place = taker.visited().filter(|&(entry, _)| entry == index);
            let visit = place
                .map(|(_, place)| tr!(lang, "guide-place", place = place + 1, places = entry.places.len()));
            Row { species: &entry.species, count: Some(entry.count), visit }
        }));
        controls.send_any(self.list.show(ui, lang, app.sim().rule(), &rows).map(GuideCommand::Visit));
    }

    fn sightings(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let (app, lang, sightings) = (controls.app, controls.lang, controls.app.guide().watch().sightings());
        note(ui, &lang.text("guide-watching"));
        self.list.is_rarest_first = true;
        self.list.choose_kind(ui, lang);
        if sightings.is_empty() {
            note(ui, &lang.text("guide-nothing-rare"));
        }
        let shown = app.guide().finder().find().and_then(|find| find.object()).map(|it| it.species.apgcode());
        let rows = Vec::from_iter(sightings.iter().map(|it| {
            let is_shown = shown == Some(it.species.apgcode());
            let visit = is_shown.then(|| tr!(lang, "guide-seen", generation = it.find.generation()));
            Row { species: &it.species, count: None, visit }
        }));
        let pressed = self.list.show(ui, lang, app.sim().rule(), &rows);
        controls.send_any(
            pressed.map(|index| GuideCommand::VisitRarity(sightings[index].species.apgcode().into())),
        );
    }
}

fn buttons(ui: &mut Ui, controls: &mut Controls) {
    let (app, guide) = (controls.app, controls.app.guide());
    let button = |icon, key| Button::stacked(icon, controls.text(key));
    let count = match guide.census_taker().progress() {
        Some(_) => (button(icons::CLOSE, "ui-cancel"), GuideCommand::CancelCensus.into()),
        None => (button(icons::GUIDE, "guide-count"), GuideCommand::TakeCensus.into()),
    };
    let (is_watching, is_pointing) = (guide.watch().is_on(), app.editor().tool() == Tool::Identify);
    let watch = button(icons::FOLLOW, "guide-watch").selected(is_watching);
    let watch =
        (watch.enabled(Rarity::is_known_under(app.sim().rule())), GuideCommand::Watch(!is_watching).into());
    let point = button(icons::IDENTIFY, "guide-identify").selected(is_pointing);
    let tool = Command::from(EditCommand::SetTool(if is_pointing { Tool::Move } else { Tool::Identify }));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        controls.grid(ui, 4, [count, watch, (point, tool), panel_action(controls, Panel::Search)]);
    });
}
