//! The table at the right of the board: counts, remainders, binary digits and their sum without carry.

use egui::accesskit::Role;
use egui::{Align2, Color32, Context, FontId, Id, Rangef, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2};

use super::view::Detail;
use crate::nim::{Hint, MachineReply};
use crate::text::Language;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::centred_text;

const DIGIT_WIDTH: f32 = 21.0;
const HEAD_HEIGHT: f32 = 18.0;
const SUM_HEIGHT: f32 = 33.0;
const REPLY_HEIGHT: f32 = 25.0;
const CAPTION: f32 = 11.0;
const NUMBER: f32 = 17.0;

pub struct Sums<'a> {
    hint: &'a Hint,
    lang: Language,
    detail: Detail,
    reply: Option<MachineReply>,
    /// Each decimal column's heading, width and values.
    decimals: Vec<(String, f32, &'a [u64])>,
}

impl<'a> Sums<'a> {
    pub fn new(ctx: &Context, hint: &'a Hint, lang: Language, detail: Detail) -> Self {
        let mut sums = Self { hint, lang, detail, reply: None, decimals: Vec::new() };
        let remainders = sums.shows_remainders().then_some(("nim-column-remainder", &hint.residues));
        for (key, values) in [("nim-column-count", &hint.rows)].into_iter().chain(remainders) {
            let heading = lang.text(key);
            let font = theme::small(ctx, CAPTION);
            let galley = ctx.fonts_mut(|fonts| fonts.layout_no_wrap(heading.clone(), font, Color32::WHITE));
            let width = if sums.head_height() > 0.0 { galley.size().x + 8.0 } else { 0.0 };
            sums.decimals.push((heading, width.max(28.0), values));
        }
        sums
    }

    /// The machine's sum then stands under the table's, bit for bit.
    pub fn with_reply(self, reply: Option<MachineReply>) -> Self {
        Self { reply: reply.filter(|_| self.detail.has_bits()), ..self }
    }

    pub fn width(&self) -> f32 {
        self.decimals.iter().map(|(_, width, _)| width).sum::<f32>() + self.digits() as f32 * DIGIT_WIDTH
    }

    pub fn head_height(&self) -> f32 {
        if self.detail.has_bits() || self.shows_remainders() { HEAD_HEIGHT } else { 0.0 }
    }

    pub fn foot_height(&self) -> f32 {
        if self.detail.has_bits() { SUM_HEIGHT + self.reply.map_or(0.0, |_| REPLY_HEIGHT) } else { 0.0 }
    }

    fn shows_remainders(&self) -> bool {
        self.hint.rules.max_take.is_some() && self.detail != Detail::Counts
    }

    fn digits(&self) -> u32 {
        if self.detail.has_bits() { self.hint.columns() } else { 0 }
    }

    /// Draws the table in `rect`, with each of its lines level with one of `rows`.
    pub fn paint(&self, ui: &Ui, rect: Rect, rows: &[Rect]) {
        let (colours, painter) = (Colours::of(ui), ui.painter());
        let put = |x, y, text: &str, font: FontId, ink| centred_text(ui, pos2(x, y), text, font, ink);
        let head_y = rect.top() + HEAD_HEIGHT / 2.0;
        let sum_top = rect.bottom() - self.foot_height();
        let mut left = rect.left();
        for (heading, width, values) in &self.decimals {
            let x = left + width / 2.0;
            if self.head_height() > 0.0 {
                put(x, head_y, heading, theme::small(ui, CAPTION), colours.weak);
            }
            for (row, value) in rows.iter().zip(*values) {
                put(x, row.center().y, &value.to_string(), theme::regular(NUMBER), colours.text);
            }
            left += width;
        }
        for (index, row) in rows.iter().enumerate() {
            announce(ui, Rect::from_x_y_ranges(rect.x_range(), row.y_range()), index, self.spoken(index));
        }
        if !self.detail.has_bits() {
            return;
        }

        let sum_y = sum_top + 15.0;
        let draft = if let Detail::Blank(digits) = self.detail { Some(digits) } else { None };
        for (column, value) in self.hint.place_values().enumerate() {
            let x = left + (column as f32 + 0.5) * DIGIT_WIDTH;
            let is_odd = draft.is_none() && self.hint.nim_sum & value != 0;
            let ink = if is_odd { colours.warning } else { colours.text };
            if is_odd {
                let across = Rangef::point(x).expand(DIGIT_WIDTH / 2.0 - 1.0);
                let frame = Rect::from_x_y_ranges(across, rect.top()..=sum_y + 13.0);
                painter.rect(frame, 8, ink.gamma_multiply(0.1), (1.3, ink), StrokeKind::Inside);
                put(x, sum_top + SUM_HEIGHT + 1.0, "▲", theme::small(ui, 9.0), ink);
            }
            let head_ink = if is_odd { ink } else { colours.weak };
            put(x, head_y, &value.to_string(), theme::small(ui, CAPTION), head_ink);
            let lines = rows.iter().map(|row| row.center().y).zip(self.hint.residues.iter().copied());
            for (y, number) in lines.chain(draft.is_none().then_some((sum_y, self.hint.nim_sum))) {
                match number & value {
                    0 => put(x, y, "0", theme::regular(NUMBER), colours.weak),
                    _ => put(x, y, "1", theme::bold(NUMBER), ink),
                }
            }
            if let Some(digits) = draft {
                let digit = if digits == 0 {
                    "?"
                } else if digits & value == 0 {
                    "0"
                } else {
                    "1"
                };
                put(x, sum_y, digit, theme::bold(NUMBER), colours.blue);
            }
        }
        painter.hline(left..=rect.right(), sum_top, (1.0, colours.weak));
        let (label, font) = (self.lang.text("nim-column-sum"), theme::small(ui, theme::SMALL));
        painter.text(pos2(left - 8.0, sum_y), Align2::RIGHT_CENTER, &label, font, colours.weak);
        let spoken =
            format!("{label}: {}", draft.map_or(self.hint.binary(self.hint.nim_sum), |_| "?".into()));
        announce(ui, rect.with_min_y(sum_top).with_max_y(sum_top + SUM_HEIGHT), rows.len(), spoken);
        if let Some(reply) = self.reply {
            let line = rect.with_min_x(left).with_min_y(sum_top + SUM_HEIGHT);
            announce(ui, line, rows.len() + 1, self.paint_reply(ui, line, reply));
        }
    }

    /// Returns the line for a screen reader.
    fn paint_reply(&self, ui: &Ui, rect: Rect, reply: MachineReply) -> String {
        let (colours, y) = (Colours::of(ui), rect.bottom() - 8.0);
        let (label, font) = (self.lang.text("nim-column-machine"), theme::small(ui, theme::SMALL));
        ui.painter().text(pos2(rect.left() - 8.0, y), Align2::RIGHT_CENTER, &label, font, colours.weak);
        let sum = if let MachineReply::Lamps(lamps) = reply { Some(lamps.sum) } else { None };
        for (column, value) in self.hint.place_values().enumerate() {
            let centre = pos2(rect.left() + (column as f32 + 0.5) * DIGIT_WIDTH, y);
            let (fill, digit, ink) = match sum.map(|sum| sum & value) {
                None => (colours.control, "?", colours.weak),
                Some(0) => (colours.control, "0", colours.weak),
                Some(_) => (colours.warning, "1", colours.well),
            };
            ui.painter().circle_filled(centre, DIGIT_WIDTH / 2.0 - 0.5, fill);
            centred_text(ui, centre, digit, theme::bold(theme::BODY), ink);
        }
        format!("{label}: {}", sum.map_or("?".into(), |sum| self.hint.binary(sum)))
    }

    /// A line of the table for a screen reader.
    fn spoken(&self, row: usize) -> String {
        let mut parts: Vec<_> =
            self.decimals.iter().map(|(heading, _, values)| format!("{heading} {}", values[row])).collect();
        if self.detail.has_bits() {
            let digits = self.hint.binary(self.hint.residues[row]);
            parts.push(format!("{} {digits}", self.lang.text("nim-column-binary")));
        }
        format!("{} {}: {}", self.lang.text("nim-column-row"), row + 1, parts.join(", "))
    }
}

fn announce(ui: &Ui, rect: Rect, line: usize, text: String) {
    let response = ui.interact(rect, Id::unique(("nim-sums", line)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
}
