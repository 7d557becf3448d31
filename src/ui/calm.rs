//! The one button that is left while the controls are hidden.

use egui::{Align2, Area, Context, Id, Rect};

use super::controls::Controls;
use super::icons;
use super::theme::{CONTROL_RADIUS, Colours};
use super::widgets::Button;
use crate::app::UiCommand;

const FAINT: f32 = 0.5;

pub fn way_back(ctx: &Context, controls: &mut Controls, screen: Rect) {
    let (id, label) = (Id::unique("way back"), controls.text("ui-show-controls"));
    let area = Area::new(id).accessible_name(&label).pivot(Align2::RIGHT_BOTTOM);
    let button = Button::icon_only(icons::MORE, label);
    let frame = Colours::for_theme(ctx.theme()).floating().corner_radius(CONTROL_RADIUS).inner_margin(0);
    area.fixed_pos(screen.right_bottom()).show(ctx, |ui| {
        if !ui.response().contains_pointer() {
            ui.multiply_opacity(FAINT);
        }
        frame.show(ui, |ui| controls.button(ui, (button.quiet(), UiCommand::ToggleControls)));
    });
}
