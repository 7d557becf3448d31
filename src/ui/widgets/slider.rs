//! A slider with fixed stops.

use egui::accesskit::Action;
use egui::{Align2, EventFilter, Key, Rect, Response, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::double_tap::held_at;
use super::focus_ring;
use crate::ui::theme::{self, Colours};

const KNOB_RADIUS: f32 = 9.0;
const HEIGHT: f32 = 54.0;

/// Moves `stop` between 0 and `last`, and returns whether it did. `reading` says what the stop means.
pub fn slider(ui: &mut Ui, label: &str, reading: &str, width: f32, stop: &mut usize, last: usize) -> bool {
    let before = *stop;
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click_and_drag());
    let rail = rect.x_range().shrink(KNOB_RADIUS + 3.0);
    if let Some(pointer) = held_at(&response, label) {
        *stop = ((pointer.x - rail.min) / rail.span() * last as f32).round().max(0.0) as usize;
    }
    *stop = stop.saturating_add_signed(keyboard_steps(ui, &response)).min(last);
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(reading.to_owned()),
        ..WidgetInfo::slider(ui.is_enabled(), *stop as f64, label)
    });
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });

    let (colours, painter) = (Colours::of(ui), ui.painter());
    let knob = pos2(rail.min + rail.span() * *stop as f32 / last.max(1) as f32, rect.top() + 18.0);
    let bar = |end: f32| Rect::from_x_y_ranges(rail.min - 2.0..=end + 2.0, knob.y - 2.0..=knob.y + 2.0);
    painter.rect_filled(bar(rail.max), 2.0, colours.line);
    painter.rect_filled(bar(knob.x), 2.0, colours.accent);
    let halo = if response.hovered() || response.dragged() { 5.0 } else { 0.0 };
    painter.circle(knob, KNOB_RADIUS, colours.text, Stroke::new(halo, colours.chosen()));
    let caption = pos2(rect.center().x, rect.bottom() - 15.0);
    painter.text(caption, Align2::CENTER_CENTER, reading, theme::small(ui, 12.0), colours.text);
    focus_ring(ui, &response, rect);
    *stop != before
}

/// What the arrow keys and a screen reader ask for.
fn keyboard_steps(ui: &Ui, response: &Response) -> isize {
    let mut steps = 0;
    if response.has_focus() {
        let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let presses = |key| ui.input(|input| input.num_presses(key)) as isize;
        steps += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
    }
    let requests =
        |action| ui.input(|input| input.num_accesskit_action_requests(response.id, action)) as isize;
    steps + requests(Action::Increment) - requests(Action::Decrement)
}
