//! Buttons: with a label, an icon or both.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Align, Color32, Response, Sense, Ui, Vec2, Widget, WidgetInfo, pos2, vec2};

use super::{paint, surface};
use crate::ui::theme::{self, Colours, GAP, TOUCH};

const ICON_SIZE: f32 = 21.0;
const STACKED_HEIGHT: f32 = 54.0;
const STACKED_TEXT: f32 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ButtonEmphasis {
    Primary,
    Normal,
    Quiet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    Beside,
    Stacked,
    IconOnly,
}

/// `Button::new(label).icon(icons::PLAY).primary().show(ui)` is true when it was pressed.
#[derive(Clone)]
#[must_use]
pub struct Button {
    label: String,
    name: Option<String>,
    icon: Option<&'static str>,
    emphasis: ButtonEmphasis,
    arrangement: Arrangement,
    selected: Option<bool>,
    enabled: bool,
    width: Option<f32>,
    least_height: f32,
    /// Enlarges icon and label.
    scale: f32,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            name: None,
            icon: None,
            emphasis: ButtonEmphasis::Normal,
            arrangement: Arrangement::Beside,
            selected: None,
            enabled: true,
            width: None,
            least_height: TOUCH,
            scale: 1.0,
        }
    }

    /// A square button. Its label becomes the tooltip and the screen reader's name for it.
    pub fn icon_only(icon: &'static str, label: impl Into<String>) -> Self {
        Self { arrangement: Arrangement::IconOnly, ..Self::new(label).icon(icon) }
    }

    /// A small label under the icon, as in the bar.
    pub fn stacked(icon: &'static str, label: impl Into<String>) -> Self {
        let button = Self::new(label).icon(icon);
        Self { arrangement: Arrangement::Stacked, least_height: STACKED_HEIGHT, ..button }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A fuller name for screen readers, where the label needs its surroundings to make sense.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// The one thing to do next.
    pub fn primary(self) -> Self {
        Self { emphasis: ButtonEmphasis::Primary, ..self }
    }

    /// No ground until it is hovered or selected.
    pub fn quiet(self) -> Self {
        Self { emphasis: ButtonEmphasis::Quiet, ..self }
    }

    /// For a visitor who has never seen the program.
    pub fn large(self) -> Self {
        Self { scale: 1.6, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// A fixed width, in which the label wraps. Without one, the button fits its label.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn show(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }

    /// The size it would take if `room` points were left in the row.
    pub fn size(&self, ui: &Ui, room: f32) -> Vec2 {
        let text = ui.painter().layout_job(self.label_job(room)).size();
        let content = match self.arrangement {
            Arrangement::Beside => text + vec2(self.around_label(), 14.0),
            Arrangement::Stacked => text + vec2(self.around_label(), self.icon_size() + 16.0),
            Arrangement::IconOnly => Vec2::ZERO,
        };
        vec2(self.width.unwrap_or(content.x.ceil().max(TOUCH)), content.y.ceil().max(self.least_height))
    }

    fn icon_size(&self) -> f32 {
        ICON_SIZE * self.scale
    }

    /// The width that padding and icon take.
    fn around_label(&self) -> f32 {
        let padding = if self.width.is_some() { 8.0 } else { 28.0 };
        match self.arrangement {
            Arrangement::Beside => padding + self.icon.map_or(0.0, |_| self.icon_size() + GAP),
            Arrangement::Stacked | Arrangement::IconOnly => padding / 2.0,
        }
    }

    fn label_job(&self, room: f32) -> LayoutJob {
        let size =
            self.scale * if self.arrangement == Arrangement::Stacked { STACKED_TEXT } else { theme::BODY };
        let font =
            if self.emphasis == ButtonEmphasis::Primary { theme::bold(size) } else { theme::regular(size) };
        let wrap = (self.width.unwrap_or(room) - self.around_label()).max(1.0);
        let job = LayoutJob::simple(self.label.clone(), font, Color32::PLACEHOLDER, wrap);
        LayoutJob { halign: Align::Center, ..job }
    }

    fn fill_and_ink(&self, colours: &Colours) -> (Color32, Color32) {
        match (self.emphasis, self.selected) {
            (ButtonEmphasis::Primary, _) if self.enabled => (colours.accent, colours.on_accent),
            (_, Some(true)) => (colours.chosen(), colours.accent),
            (ButtonEmphasis::Primary | ButtonEmphasis::Normal, _) => (colours.control, colours.text),
            (ButtonEmphasis::Quiet, _) => (Color32::TRANSPARENT, colours.text),
        }
    }

    fn paint(self, ui: &mut Ui) -> Response {
        let room = ui.max_rect().width().max(4.0 * TOUCH);
        let (rect, response) = ui.allocate_exact_size(self.size(ui, room), Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.name.as_ref().unwrap_or(&self.label))
        });
        let (fill, ink) = self.fill_and_ink(Colours::of(ui));
        surface(ui, &response, rect, fill);

        let painter = ui.painter();
        let label = painter.layout_job(self.label_job(room));
        let (text, centre) = (label.size(), rect.center());
        let (icon_offset, label_offset) = match (self.arrangement, self.icon) {
            (Arrangement::IconOnly, _) | (_, None) => (Vec2::ZERO, Vec2::ZERO),
            (Arrangement::Beside, _) => (vec2(-text.x - GAP, 0.0), vec2(self.icon_size() + GAP, 0.0)),
            (Arrangement::Stacked, _) => (vec2(0.0, -text.y - 3.0), vec2(0.0, self.icon_size() + 3.0)),
        };
        if let Some(icon) = self.icon {
            paint::icon(ui, centre + icon_offset / 2.0, icon, self.icon_size(), ink);
        }
        if self.arrangement == Arrangement::IconOnly {
            return response.on_hover_text(self.label);
        }
        painter.galley(pos2(centre.x, centre.y - text.y / 2.0) + label_offset / 2.0, label, ink);
        response
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let enabled = self.enabled;
        ui.add_enabled(enabled, |ui: &mut Ui| self.paint(ui))
    }
}

/// Lays buttons out in equal columns across the panel, and returns the value of the one pressed.
pub fn button_grid<T>(
    ui: &mut Ui,
    columns: usize,
    buttons: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let gaps = ui.spacing().item_spacing.x * (columns - 1) as f32;
    let width = (ui.available_width() - gaps) / columns as f32;
    let mut buttons = buttons.into_iter().map(|(button, value)| (button.width(width), value)).peekable();
    let mut pressed = None;
    while buttons.peek().is_some() {
        let row: Vec<_> = buttons.by_ref().take(columns).collect();
        let least_height = row.iter().map(|(button, _)| button.size(ui, width).y).fold(TOUCH, f32::max);
        ui.horizontal_top(|ui| {
            for (button, value) in row {
                if (Button { least_height, ..button }).show(ui) {
                    pressed = Some(value);
                }
            }
        });
    }
    pressed
}
