//! The five kinds of pattern, each with a live specimen, a button that puts it on the field, and a puzzle.

use egui::Ui;

use super::live::Live;
use crate::app::FieldCommand;
use crate::library::lesson::{Specimen, entry};
use crate::life::Size;
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::widgets::{Button, heading, paragraph};
use crate::ui::{icons, puzzles};

const SMALL_FIELD_WIDTH: f32 = 112.0;

pub struct Zoo {
    pub still_life: Live,
    pub oscillator: Live,
    pub spaceship: Live,
    pub gun: Live,
    pub methuselah: Live,
}

impl Default for Zoo {
    fn default() -> Self {
        let on_torus = |id, size, run| Live::new(entry(id), Specimen::of(id, size), run);
        let gun = Specimen::cornered("gosper-gun", Size::new(44, 22)).after(45);
        Self {
            still_life: on_torus("beehive", Size::square(8), None),
            oscillator: on_torus("toad", Size::square(8), None),
            spaceship: on_torus("glider", Size::square(8), None),
            gun: Live::new(entry("gosper-gun"), gun, None),
            methuselah: on_torus("r-pentomino", Size::new(64, 28), Some(300)),
        }
    }
}

/// A small field, with its kind's name, the text `key` and its buttons beside it.
pub fn beside(ui: &mut Ui, controls: &mut Controls, live: &mut Live, key: &str, puzzle: &str) {
    ui.horizontal_top(|ui| {
        live.show(ui, controls, SMALL_FIELD_WIDTH.min((ui.available_width() * 0.29).floor()));
        ui.add_space(GAP / 2.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            heading(ui, &live.entry().group.name(controls.lang));
            paragraph(ui, &controls.text(key));
            try_out(ui, controls, &[&live.entry().id], puzzle);
        });
    });
    ui.add_space(GAP / 2.0);
}

/// A row with a button for each of these patterns of the library, and one for a puzzle about them.
pub fn try_out(ui: &mut Ui, controls: &mut Controls, patterns: &[&str], puzzle: &str) {
    let link = puzzles::link(controls, puzzle);
    let rest = ui.available_width() - link.0.size(ui, f32::INFINITY).x;
    let width = (rest / patterns.len() as f32 - GAP).max(TOUCH);
    ui.horizontal_top(|ui| {
        for &id in patterns {
            let name = entry(id).name(controls.lang);
            let button = Button::new(&name).named(tr!(controls.lang, "explainer-show", name));
            controls.button(ui, (button.icon(icons::PLAY).width(width), FieldCommand::Show(entry(id))));
        }
        controls.button(ui, link);
    });
}
