//! From one collision to Life in Life.

use egui::Ui;

use super::live::Live;
use crate::app::{FieldCommand, MachineCommand};
use crate::library::lesson::{Specimen, entry};
use crate::life::{Edge, Pattern, Point, Size};
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::widgets::{Button, heading, note, paragraph};

/// The two gliders are gone some generations before they start again.
const COLLISION_GENERATIONS: u32 = 52;

/// Two gliders, on courses along which nothing is left of either.
fn two_gliders() -> Specimen {
    let glider = Pattern::from_picture(".O./..O/OOO");
    let mut both = Pattern::new(Size::new(25, 15));
    both.overlay(&glider, Point::ZERO);
    both.overlay(&glider.mirrored(), Point::new(22, 1));
    Specimen::new(&both, Size::new(41, 17), Edge::Wall)
}

pub fn colliding() -> Live {
    Live::new(entry("glider"), two_gliders(), Some(COLLISION_GENERATIONS))
}

pub fn collision(ui: &mut Ui, controls: &mut Controls, field: &mut Live) {
    paragraph(ui, &controls.text("explainer-collision"));
    field.show(ui, controls, ui.available_width());
    paragraph(ui, &controls.text("explainer-streams"));
}

pub fn gates(ui: &mut Ui, controls: &mut Controls) {
    paragraph(ui, &controls.text("explainer-gates"));
    for gate in ["not-gate", "and-gate", "or-gate"].map(entry) {
        controls.grid(
            ui,
            1,
            [(Button::new(gate.name(controls.lang)).icon(icons::PLAY), FieldCommand::Show(gate))],
        );
        note(ui, &gate.line(controls.lang));
    }
}

pub fn machines(ui: &mut Ui, controls: &mut Controls) {
    for (id, key) in [("adder", "explainer-adder"), ("nim-machine", "explainer-nim-machine")] {
        paragraph(ui, &controls.text(key));
        let label = tr!(controls.lang, "explainer-show", name = entry(id).name(controls.lang));
        controls.grid(ui, 1, [(Button::new(label).icon(icons::PLAY), FieldCommand::Show(entry(id)))]);
    }
}

pub fn life_in_life(ui: &mut Ui, controls: &mut Controls) {
    paragraph(ui, &controls.text("explainer-life-in-life"));
    if Button::new(controls.text("explainer-build-glider"))
        .icon(icons::PLAY)
        .width(ui.available_width())
        .show(ui)
    {
        controls.send(FieldCommand::Show(entry("glider")));
        controls.send(MachineCommand::BuildFromLife);
    }
    paragraph(ui, &controls.text("explainer-build-yours"));
    let build = Button::new(controls.text("machine-build")).icon(icons::CONSTRUCTION);
    controls.grid(ui, 1, [(build.enabled(controls.app.machine().is_none()), MachineCommand::BuildFromLife)]);
}

pub fn turing(ui: &mut Ui, controls: &mut Controls) {
    paragraph(ui, &controls.text("explainer-turing"));
    heading(ui, &controls.text("explainer-robot-title"));
    paragraph(ui, &controls.text("explainer-robot"));
}

#[test]
fn nothing_is_left_of_the_two_gliders() {
    let populations =
        [0, 20, COLLISION_GENERATIONS - 8].map(|it| two_gliders().after(it.into()).cells().population());
    assert_eq!(populations, [10, 10, 0]);
}
