//! The controls that every panel is made of. All are at least a fingertip large, take the keyboard's
//! focus and show it, and have a name for screen readers.

mod button;
mod choice;
mod direction;
mod double_tap;
mod paint;
mod panel;
mod place;
mod slider;
mod text;
mod thumbnail;

pub use button::{Button, button_grid, take_close_buttons};
pub use choice::{segmented, stepper, switch};
pub use direction::{broken_in_screen_order, in_screen_order};
pub use double_tap::{DoubleTaps, is_meant_for_field, is_pressed};
use egui::{Color32, CursorIcon, Rect, Response, Stroke, StrokeKind, Ui};
pub use paint::{arrow, centred_text, colour, icon, image_space, inline_icon};
pub use panel::{FloatingPanel, Part, Slot, float, redo_if_resized, stand, two_line_title};
pub use place::on_screen;
pub use slider::slider;
pub use text::{
    entry, heading, named_field, note, paragraph, problem, text_field, with_times_signs, wrapped,
};
pub use thumbnail::thumbnail;

use super::theme::{CONTROL_RADIUS, Colours};

/// Paints a control's ground in `rect`: `fill`, lit while hovered or pressed, and the focus ring.
pub fn surface(ui: &Ui, response: &Response, rect: Rect, fill: Color32) {
    let colours = Colours::of(ui);
    ui.painter().rect_filled(rect, CONTROL_RADIUS, fill);
    if response.enabled() && response.hovered() {
        let glow = if response.is_pointer_button_down_on() { 0.14 } else { 0.07 };
        ui.painter().rect_filled(rect, CONTROL_RADIUS, colours.text.gamma_multiply(glow));
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    focus_ring(ui, response, rect);
}

/// Outlines `rect` while the keyboard is on this control, and scrolls to it when the keyboard arrives.
pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.5, Colours::of(ui).blue);
        ui.painter().rect_stroke(rect, CONTROL_RADIUS, ring, StrokeKind::Inside);
    }
}
