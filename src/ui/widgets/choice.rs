//! Controls that change one value. Each returns whether it did.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{Align, Frame, Label, Layout, Rect, RichText, Sense, Ui, WidgetInfo, lerp, pos2, vec2};

use super::{Button, button_grid, focus_ring, is_pressed};
use crate::text::{Language, tr};
use crate::ui::icons;
use crate::ui::theme::{self, CONTROL_RADIUS, Colours, GAP, TOUCH};

/// A row with a label and an on-off switch. The whole row can be pressed.
pub fn switch(ui: &mut Ui, label: &str, on: &mut bool) -> bool {
    let colours = Colours::of(ui);
    let track_size = vec2(46.0, 28.0);
    let width = ui.available_width();
    let wrap = width - track_size.x - GAP;
    let text = ui.painter().layout(label.to_owned(), theme::regular(theme::BODY), colours.text, wrap);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, TOUCH.max(text.size().y + GAP)), Sense::click());
    let is_flipped = is_pressed(&response, label);
    *on ^= is_flipped;
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label));

    let travel = ui.ctx().animate_bool_responsive(response.id, *on);
    let track = Rect::from_center_size(rect.right_center() - vec2(track_size.x / 2.0, 0.0), track_size);
    let radius = track_size.y / 2.0;
    let knob = pos2(lerp(track.left() + radius..=track.right() - radius, travel), track.center().y);
    let painter = ui.painter();
    painter.galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, colours.text);
    painter.rect_filled(track, radius, colours.line.lerp_to_gamma(colours.accent, travel));
    painter.circle_filled(knob, radius - 4.0, colours.weak.lerp_to_gamma(colours.on_accent, travel));
    focus_ring(ui, &response, rect.expand2(vec2(GAP, 0.0)));
    is_flipped
}

/// One of a few options, side by side across the panel. They take more rows if their labels need them.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, String)]) -> bool {
    let button = |label: &String| Button::new(label).quiet();
    let widest =
        options.iter().map(|(_, label)| button(label).size(ui, f32::INFINITY).x - 16.0).fold(TOUCH, f32::max);
    let fitting = ((ui.available_width() / widest) as usize).max(1);
    let rows = options.len().div_ceil(fitting).max(1);
    let ground = Frame::new().fill(Colours::of(ui).control).corner_radius(CONTROL_RADIUS);
    let pressed = ground.show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        let buttons =
            options.iter().map(|(option, label)| (button(label).selected(option == value), *option));
        button_grid(ui, options.len().div_ceil(rows).max(1), buttons)
    });
    pressed.inner.is_some_and(|option| std::mem::replace(value, option) != option)
}

/// A row with a label and a number between a minus and a plus button.
pub fn stepper(
    ui: &mut Ui,
    lang: Language,
    label: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
) -> bool {
    let before = *value;
    let buttons_width = 3.0 * TOUCH + 2.0 * ui.spacing().item_spacing.x;
    let label_size = vec2(ui.available_width() - buttons_width - ui.spacing().item_spacing.x, TOUCH);
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(label_size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(label_size);
            ui.add(Label::new(label).wrap());
        });
        let less = Button::icon_only(icons::MINUS, tr!(lang, "ui-less", name = label));
        *value -= u32::from(less.enabled(before > *range.start()).show(ui));
        let number = RichText::new(lang.number(before)).font(theme::bold(17.0));
        ui.add_sized([TOUCH; 2], Label::new(number));
        let more = Button::icon_only(icons::PLUS, tr!(lang, "ui-more", name = label));
        *value += u32::from(more.enabled(before < *range.end()).show(ui));
    });
    *value != before
}
