//! Buttons: with a label, an icon or both.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{
    Align, Color32, Context, FontId, Id, Rect, Response, Sense, Ui, Vec2, Widget, WidgetInfo, pos2, vec2,
};

use super::{is_pressed, paint, surface};
use crate::ui::icons;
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
        let name = (self.label.clone(), self.name.clone());
        is_pressed(&ui.add(self), name)
    }

    /// The size it would take if `room` points were left in the row.
    pub fn size(&self, ui: &Ui, room: f32) -> Vec2 {
        let text = ui.painter().layout_job(self.label_job(ui, room)).size();
        let content = match self.arrangement {
            Arrangement::Beside => text + vec2(self.around_label(), 14.0),
            Arrangement::Stacked => text + vec2(self.around_label(), self.icon_size() + 16.0),
            Arrangement::IconOnly => Vec2::ZERO,
        };
        vec2(self.width.unwrap_or(content.x.ceil().max(TOUCH)), content.y.ceil().max(self.least_height))
    }

    /// The least fixed width that breaks no word. An icon beside the label gives way to it.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        let bare = Self { icon: None, width: Some(0.0), ..self.clone() };
        (self.longest_word(ui) + bare.around_label()).max(TOUCH)
    }

    fn longest_word(&self, ui: &Ui) -> f32 {
        // A number must not get a line of its own, so its label counts as one word.
        let has_number = self.label.contains(|it: char| it.is_ascii_digit());
        let words = self.label.split(|it| it == ' ' && !has_number);
        let words = words.filter(|_| self.arrangement != Arrangement::IconOnly);
        let width = |word: &str| {
            ui.painter().layout_no_wrap(word.into(), self.font(ui), Color32::PLACEHOLDER).size().x
        };
        words.map(width).fold(0.0, f32::max).ceil() + 1.0
    }

    fn fitted(self, ui: &Ui) -> Self {
        let is_beside = self.arrangement == Arrangement::Beside && self.icon.is_some();
        let is_tight = |width| is_beside && self.longest_word(ui) + self.around_label() > width;
        if self.width.is_some_and(is_tight) { Self { icon: None, ..self } } else { self }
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

    fn font(&self, ctx: &Context) -> FontId {
        let size =
            self.scale * if self.arrangement == Arrangement::Stacked { STACKED_TEXT } else { theme::BODY };
        let size = theme::legible(ctx, size);
        if self.emphasis == ButtonEmphasis::Primary { theme::bold(size) } else { theme::regular(size) }
    }

    fn label_job(&self, ctx: &Context, room: f32) -> LayoutJob {
        let wrap = (self.width.unwrap_or(room) - self.around_label()).max(1.0);
        let job = LayoutJob::simple(self.label.clone(), self.font(ctx), Color32::PLACEHOLDER, wrap);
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
        if self.icon == Some(icons::CLOSE) {
            ui.data_mut(|data| data.get_temp_mut_or_default::<CloseButtons>(Id::NULL).0.push(rect));
        }
        let (fill, ink) = self.fill_and_ink(Colours::of(ui));
        surface(ui, &response, rect, fill);

        let painter = ui.painter();
        let label = painter.layout_job(self.label_job(ui, room));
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
        let button = self.fitted(ui);
        ui.add_enabled(button.enabled, |ui: &mut Ui| button.paint(ui))
    }
}

#[derive(Clone, Default)]
struct CloseButtons(Vec<Rect>);

/// The places of the close buttons that were shown since the last call.
pub fn take_close_buttons(ctx: &Context) -> Vec<Rect> {
    ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default::<CloseButtons>(Id::NULL))).0
}

/// Lays buttons out in columns across the panel, and returns the value of the one pressed.
///
/// The columns are equal, unless a word would break. Then they are unequal, or else fewer.
pub fn button_grid<T>(
    ui: &mut Ui,
    columns: usize,
    buttons: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let buttons = Vec::from_iter(buttons);
    let least: Vec<f32> = buttons.iter().map(|(button, _)| button.least_width(ui)).collect();
    let (whole, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
    let room = |columns: usize| whole - gap * (columns - 1) as f32;
    let fits = |&columns: &usize| least.chunks(columns).all(|row| row.iter().sum::<f32>() <= room(columns));
    let most = (1..=columns).rfind(fits).unwrap_or(1);
    let even = least.len().div_ceil(least.len().div_ceil(most).max(1)).max(1);
    let columns = if most < columns && fits(&even) { even } else { most };
    let (mut buttons, mut pressed) = (buttons.into_iter(), None);
    for least in least.chunks(columns) {
        let share = share(least, columns, room(columns));
        let sized = |(least, (button, value)): (&f32, (Button, T))| {
            (button.width(share.max(*least).min(whole)).fitted(ui), value)
        };
        let row: Vec<_> = least.iter().zip(&mut buttons).map(sized).collect();
        let least_height = row.iter().map(|(button, _)| button.size(ui, whole).y).fold(TOUCH, f32::max);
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

/// What is left for each of the other columns, once those that need more than that have their `least` widths.
fn share(least: &[f32], columns: usize, room: f32) -> f32 {
    (0..least.len()).fold(room / columns as f32, |share, _| {
        let wide = || least.iter().filter(|&&width| width > share);
        (room - wide().sum::<f32>()) / (columns - wide().count()).max(1) as f32
    })
}
