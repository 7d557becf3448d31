//! The buttons under a machine.

use egui::accesskit::Role;
use egui::{Align2, Area, Context, Id, Rect};

use crate::app::MachineCommand;
use crate::app::machine::{MachineState, pace};
use crate::setup::Design;
use crate::ui::controls::Controls;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Button, float, redo_if_resized};
use crate::ui::{card, icons};

const BUTTON_WIDTH: f32 = 104.0;
/// From this closeness on, the way leads out.
const CLOSE: f64 = 0.5;

/// Shows them at the bottom of `room`, and returns their top.
pub fn show(ctx: &Context, controls: &mut Controls, machine: MachineState, room: Rect) -> f32 {
    let button = |icon, key| Button::stacked(icon, controls.text(key)).quiet();
    let is_inward = pace::closeness(machine.design, controls.app.camera()) < CLOSE;
    let fly = if is_inward {
        button(icons::ZOOM_IN, "machine-closer")
    } else {
        button(icons::FIT, "machine-whole")
    };
    let mut actions = vec![(fly, MachineCommand::Fly { is_inward })];
    if !machine.is_intact {
        actions.push((button(icons::CONSTRUCTION, "machine-mend").primary(), MachineCommand::Mend));
    } else if let Design::Circuit(..) = machine.design {
        actions.push((button(icons::WARNING, "machine-break"), MachineCommand::Break));
    }
    actions.push((button(icons::UNDO, "machine-leave"), MachineCommand::Leave));

    let (id, frame) =
        (Id::unique("machine strip"), Colours::for_theme(ctx.theme()).floating().inner_margin(6));
    let width =
        BUTTON_WIDTH.min((room.width() - frame.total_margin().sum().x) / actions.len() as f32).floor();
    let area = Area::new(id).role(Role::Toolbar).accessible_name(controls.text("machine-buttons"));
    let last_size = card::size(ctx, id);
    let shown = float(ctx, area.pivot(Align2::CENTER_BOTTOM).fixed_pos(room.center_bottom()), frame, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.horizontal(|ui| {
            actions
                .into_iter()
                .for_each(|(button, command)| controls.button(ui, (button.width(width), command)))
        });
    });
    redo_if_resized(ctx, last_size, shown.response.rect.size());
    room.bottom() - shown.response.rect.height()
}
