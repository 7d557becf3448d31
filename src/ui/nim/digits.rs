//! Bits to flip.

use egui::accesskit::Role;
use egui::{Id, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::nim::{Action, Draft, Hint};
use crate::text::{Language, tr};
use crate::ui::theme::{self, Colours, GAP, TOUCH};
use crate::ui::widgets::{Button, centred_text, is_pressed, surface};

/// One digit under its place value.
#[derive(Clone, Copy)]
pub struct Bit {
    /// Tells it from the bits of another panel.
    pub owner: &'static str,
    pub value: u64,
    pub is_set: bool,
}

impl Bit {
    /// Returns whether it was pressed.
    pub fn show(self, ui: &Ui, rect: Rect, lang: Language) -> bool {
        let Self { owner, value, is_set } = self;
        let response = ui.interact(rect, Id::unique(("nim-bit", owner, value)), Sense::click());
        let label = || tr!(lang, "nim-bit", value);
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_set, label()));
        let colours = Colours::of(ui);
        surface(ui, &response, rect, if is_set { colours.blue } else { colours.control });
        let (small, large) = if is_set { (colours.well, colours.well) } else { (colours.weak, colours.text) };
        let (centre, height) = (rect.center(), rect.height());
        centred_text(ui, centre - vec2(0.0, 0.28 * height), value, theme::small(ui, 12.0), small);
        centred_text(
            ui,
            centre + vec2(0.0, 0.15 * height),
            u8::from(is_set),
            theme::bold(0.45 * height),
            large,
        );
        is_pressed(&response, (owner, value))
    }
}

/// The line in which a blank sum is filled in and checked. It opens with the button `first`.
pub fn entry(ui: &mut Ui, lang: Language, hint: &Hint, draft: Draft, first: (Button, Action)) -> Vec<Action> {
    let mut actions = Vec::new();
    let (bits, room) = (hint.columns() as f32, ui.available_width() - TOUCH - GAP);
    let width = ((room - 2.5 * TOUCH) / bits - GAP).floor().clamp(TOUCH, 1.5 * TOUCH);
    ui.horizontal(|ui| {
        actions.extend(first.0.show(ui).then_some(first.1));
        for value in hint.place_values() {
            let (_, rect) = ui.allocate_space(vec2(width, TOUCH));
            let bit = Bit { owner: "sum", value, is_set: draft.digits & value != 0 };
            actions.extend(bit.show(ui, rect, lang).then_some(Action::FlipDigit(value)));
        }
        let check = Button::new(lang.text("nim-check")).primary().width(ui.available_width().max(TOUCH));
        actions.extend(check.show(ui).then_some(Action::Confirm));
    });
    actions
}
