//! The five kinds of pattern, each with a live specimen and a button that puts it on the field.

use egui::Ui;

use super::live::Live;
use crate::app::FieldCommand;
use crate::library::lesson::{Specimen, entry};
use crate::life::Size;
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, heading, paragraph};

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

/// A small field, with its kind's name, the text `key` and its button beside it.
pub fn beside(ui: &mut Ui, controls: &mut Controls, live: &mut Live, key: &str) {
    ui.horizontal_top(|ui| {
        live.show(ui, controls, SMALL_FIELD_WIDTH);
        ui.add_space(GAP / 2.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            heading(ui, &live.entry().group.name(controls.lang));
            paragraph(ui, &controls.text(key));
            put_on_field(ui, controls, [live.entry().id.as_str()]);
        });
    });
    ui.add_space(GAP / 2.0);
}

/// A button for each of these patterns of the library, side by side.
pub fn put_on_field<const N: usize>(ui: &mut Ui, controls: &mut Controls, ids: [&str; N]) {
    let buttons = ids.map(entry).map(|entry| {
        let label = tr!(controls.lang, "explainer-show", name = entry.name(controls.lang));
        (Button::new(label).icon(icons::PLAY), FieldCommand::Show(entry))
    });
    controls.grid(ui, N, buttons);
}
