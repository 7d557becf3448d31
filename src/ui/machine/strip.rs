//! The buttons beside a machine.

use egui::accesskit::Role;
use egui::{Align2, Area, Context, Id, Rect, Ui, Vec2};

use crate::app::MachineCommand;
use crate::app::machine::{MachineState, pace};
use crate::setup::Design;
use crate::ui::controls::Controls;
use crate::ui::theme::{Colours, GAP};
use crate::ui::widgets::{Button, float, redo_if_resized};
use crate::ui::{card, icons};

const BUTTON_WIDTH: f32 = 104.0;
/// From this closeness on, the way leads out.
const CLOSE: f64 = 0.5;
const WIDE_ASPECT: f32 = 1.9;

/// Shows them at the bottom of `room`, or at its left if it has width to spare. Returns the rest.
pub fn show(ctx: &Context, controls: &mut Controls, machine: MachineState, room: Rect) -> Rect {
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
    let is_wide = room.aspect_ratio() > WIDE_ASPECT;
    let pivot = if is_wide { Align2::LEFT_BOTTOM } else { Align2::CENTER_BOTTOM };
    let shown = float(ctx, area.pivot(pivot).fixed_pos(pivot.pos_in_rect(&room)), frame, |ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let add = |ui: &mut Ui| {
            actions
                .into_iter()
                .for_each(|(button, command)| controls.button(ui, (button.width(width), command)))
        };
        if is_wide { ui.vertical(add) } else { ui.horizontal(add) }
    });
    redo_if_resized(ctx, last_size, shown.response.rect.size());
    let taken = shown.response.rect.size() + Vec2::splat(GAP);
    if is_wide { room.with_min_x(room.left() + taken.x) } else { room.with_max_y(room.bottom() - taken.y) }
}
