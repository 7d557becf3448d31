//! How a switch, a lamp and the tag of a group of them look.

use std::f32::consts::TAU;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Area, Color32, Id, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::words::{Bit, BitGroup, BitState, Figure};
use crate::text::{Language, tr};
use crate::ui::nim::Match;
use crate::ui::theme::{self, CONTROL_RADIUS, Colours, TOUCH};
use crate::ui::widgets::{centred_text, is_pressed, surface};

/// All of these are at a scale of 1.
pub const TAG_WIDTH: f32 = 110.0;
const PADDING: f32 = 5.0;
const TITLE: f32 = 14.0;
const DIGIT: f32 = 22.0;
const CAPTION: f32 = 12.0;
const FIGURE_HEIGHT: f32 = 24.0;
const MATCH_PITCH: f32 = 11.0;

#[derive(Clone, Copy)]
pub struct BadgeStyle {
    pub scale: f32,
    pub takes_taps: bool,
}

impl BadgeStyle {
    pub fn side(self) -> f32 {
        TOUCH * self.scale
    }
}

/// Tells whether it was pressed.
pub fn switch(ui: &Ui, title: &str, bit: &Bit, centre: Pos2, style: BadgeStyle, lang: Language) -> bool {
    let (colours, rect) =
        (Colours::of(ui), Rect::from_center_size(centre.round(), Vec2::splat(style.side())));
    let (fill, ink) =
        if bit.is_on { (colours.accent, colours.on_accent) } else { (colours.glass, colours.text) };
    let paint = |ui: &Ui| {
        let radius = f32::from(CONTROL_RADIUS) * style.scale;
        let outline = Stroke::new(1.5, if bit.is_on { fill } else { colours.weak });
        ui.painter().rect(rect, radius, fill, outline, StrokeKind::Inside);
        digit(ui, bit, u8::from(bit.is_on), rect.center(), style.scale, ink);
    };
    if !style.takes_taps {
        paint(ui);
        return false;
    }
    let value = bit.caption.as_str();
    let name = if title.is_empty() { value.into() } else { tr!(lang, "machine-switch", title, value) };
    let area = Area::new(Id::unique(("machine switch", bit.index))).constrain(false).fade_in(false);
    let shown = area.fixed_pos(rect.min).show(ui.ctx(), |ui| {
        let (_, response) = ui.allocate_exact_size(rect.size(), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, bit.is_on, &name));
        paint(ui);
        surface(ui, &response, rect, Color32::TRANSPARENT);
        is_pressed(&response, name)
    });
    shown.inner
}

pub fn lamp(ui: &Ui, bit: &Bit, state: BitState, centre: Pos2, style: BadgeStyle) {
    let (colours, painter, radius) = (Colours::of(ui), ui.painter(), style.side() / 2.0);
    let value = bit.row.unwrap_or(bit.is_on.into()).to_string();
    let (fill, rim, text, ink) = match state {
        BitState::Broken => (colours.glass, colours.danger, "✗".into(), colours.danger),
        BitState::Working(_) => (colours.glass, colours.line, "?".into(), colours.weak),
        _ if bit.is_on => (colours.warning, colours.warning, value, colours.well),
        _ => (colours.glass, colours.weak, value, colours.weak),
    };
    if bit.is_on {
        for step in 1..=8 {
            painter.circle_filled(centre, radius * (1.0 + 0.1 * step as f32), fill.gamma_multiply(0.045));
        }
    }
    painter.circle(centre, radius - 1.0, fill, (1.5, rim));
    if let BitState::Working(progress) = state {
        let point = |step: u8| {
            centre + Vec2::angled(TAU * (progress * f32::from(step) / 40.0 - 0.25)) * (radius - 1.0)
        };
        painter
            .add(Shape::line((0..=40).map(point).collect(), Stroke::new(2.5 * style.scale, colours.warning)));
    }
    digit(ui, bit, text, centre, style.scale, ink);
}

/// With the bit's caption above it.
fn digit(ui: &Ui, bit: &Bit, text: impl ToString, centre: Pos2, scale: f32, ink: Color32) {
    let drop = if bit.caption.is_empty() { 0.0 } else { 6.5 * scale };
    centred_text(ui, centre + Vec2::Y * drop, text, theme::bold(DIGIT * scale), ink);
    centred_text(ui, centre - Vec2::Y * 11.0 * scale, &bit.caption, theme::regular(CAPTION * scale), ink);
}

/// Shows a group's title and its figure, with `pivot` at `at` as far as that is in `room`.
pub fn tag(ui: &Ui, group: &BitGroup, (pivot, at): (Align2, Pos2), room: Rect, scale: f32, lang: Language) {
    let (colours, painter, excuse) = (Colours::of(ui), ui.painter(), group.excuse(lang));
    let wrap = (TAG_WIDTH - 3.0 * PADDING) * scale;
    let job = LayoutJob::simple(group.title.clone(), theme::bold(TITLE * scale), colours.text, wrap);
    let title = painter.layout_job(LayoutJob { halign: Align::Center, ..job });
    let has_figure = excuse.is_some() || !matches!(group.figure, Figure::Nothing);
    let rest = (2.0 * PADDING + if has_figure { FIGURE_HEIGHT } else { 0.0 }) * scale;
    let rect = pivot.anchor_size(at, vec2(TAG_WIDTH * scale, title.size().y + rest));
    let rect = rect.translate((room.min - rect.min).max(Vec2::ZERO) + (room.max - rect.max).min(Vec2::ZERO));
    painter.rect(
        rect,
        f32::from(CONTROL_RADIUS) * scale,
        colours.glass,
        (1.0, colours.line),
        StrokeKind::Inside,
    );
    painter.galley(rect.center_top() + Vec2::Y * PADDING * scale, title, colours.text);
    let response = ui.interact(rect, Id::unique(("machine tag", &group.title)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, group.spoken(lang)));

    let centre = rect.center_bottom() - Vec2::Y * (PADDING + FIGURE_HEIGHT / 2.0) * scale;
    match (excuse, group.figure) {
        (Some(excuse), _) => {
            let ink = if group.state == BitState::Broken { colours.danger } else { colours.weak };
            centred_text(ui, centre, excuse, theme::bold(TITLE * scale), ink);
        }
        (_, Figure::Matches(count @ 1..)) => {
            for place in 0..count {
                let x = (place as f32 - (count - 1) as f32 / 2.0) * MATCH_PITCH * scale;
                Match::new(x, 1.0, false).paint(painter, centre, (FIGURE_HEIGHT - 1.0) * scale);
            }
        }
        (_, Figure::Number(number) | Figure::Matches(number)) => {
            let ink = if group.state == BitState::Switch { colours.accent } else { colours.warning };
            centred_text(ui, centre, lang.number(number), theme::bold(DIGIT * scale), ink);
        }
        (_, Figure::Nothing) => {}
    }
}
