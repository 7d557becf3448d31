//! A machine where it lies: its glowing streams, its gates' names, and badges for its switches and lamps.

mod badge;
mod glow;
mod labels;
mod names;
mod strip;
mod words;

use egui::{Rect, Ui};

use self::badge::BadgeStyle;
use super::controls::Controls;
use super::theme;
use crate::app::{App, MachineCommand, Panel};
use crate::machine::Kind;
use crate::setup::Design;

/// Beside Nim's panel, which sets the switches, the badges are so much smaller.
const BESIDE_NIM: f32 = 0.75;
/// In a scene they grow with the screen, and have their usual size where its shorter side has so many points.
const SCENE_SIDE: f32 = 640.0;
/// It lies between these shares of the height, since the caption takes the bottom.
const SCENE_SHARES: [f32; 2] = [0.02, 0.72];

/// Paints what lies on the field itself.
pub fn paint(ui: &Ui, app: &App) {
    let Some(machine) = app.machine().filter(|machine| machine.is_intact) else { return };
    glow::streams(ui, app, machine);
    glow::large_cells(ui, app, machine);
    names::paint(ui, app, machine);
}

/// Shows the labels and the buttons in `free`, and returns what they leave to the machine.
pub fn controls(ui: &Ui, controls: &mut Controls, free: Rect) -> Rect {
    let Some(machine) = controls.app.machine() else { return free };
    let room = strip::show(ui.ctx(), controls, machine, free);
    let is_consulted =
        matches!(machine.design, Design::Circuit(Kind::Nim, _)) && controls.app.panels().is_open(Panel::Nim);
    let style = BadgeStyle { scale: if is_consulted { BESIDE_NIM } else { 1.0 }, takes_taps: !is_consulted };
    let (left, flipped) = labels::show(ui, controls.app, machine, room, style);
    if let (Some(bit), Design::Circuit(_, inputs)) = (flipped, machine.design) {
        controls.send(MachineCommand::Switch(inputs ^ 1 << bit));
    }
    left
}

/// The same for a scene of the exhibit, which has no buttons. `None` without a machine.
pub fn in_scene(ui: &Ui, app: &App) -> Option<Rect> {
    let screen = ui.content_rect();
    let [top, bottom] = SCENE_SHARES.map(|share| screen.top() + share * screen.height());
    let room = Rect::from_x_y_ranges(screen.x_range().shrink(theme::MARGIN), top..=bottom);
    let scale = if theme::is_phone(ui) { 1.0 } else { ui.content_rect().size().min_elem() / SCENE_SIDE };
    Some(labels::show(ui, app, app.machine()?, room, BadgeStyle { scale, takes_taps: false }).0)
}
