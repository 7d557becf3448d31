//! Rows of matches, and tables of their bits.

use glam::{Vec2, vec2};

use super::layout::{BODY, CAPTION};
use super::sheet::{Sheet, Style};
use crate::nim::{Hint, Move};

pub const MATCH_PITCH: f32 = 13.0;
const MATCH_LENGTH: f32 = 19.0;
/// From row to row, of matches and of a table alike, so that the two can stand side by side.
pub const ROW_PITCH: f32 = 27.0;
pub const BOX_WIDTH: f32 = 21.0;

const DIGIT: Style = Style { size: 11.5, ..BODY };

/// The matches of `taken` are crossed out.
pub fn rows(sheet: &mut Sheet, at: Vec2, rows: &[u64], taken: Option<Move>) {
    for (row, &count) in rows.iter().enumerate() {
        let kept = count - taken.filter(|it| it.row == row).map_or(0, |it| it.take);
        for place in 0..count {
            let head = at + vec2((place as f32 + 0.5) * MATCH_PITCH, row as f32 * ROW_PITCH + 4.0);
            sheet.matchstick(head, MATCH_LENGTH);
            if place >= kept {
                for side in [-5.0, 5.0] {
                    sheet.line(head + vec2(side, 8.0), head + vec2(-side, MATCH_LENGTH - 2.0), 1.3);
                }
            }
        }
    }
}

/// Frames the bundles of a row that [`rows`] has drawn.
pub fn bundles(sheet: &mut Sheet, mut at: Vec2, hint: &Hint, count: u64) {
    for size in hint.place_values().filter(|size| count & size != 0) {
        let width = size as f32 * MATCH_PITCH;
        sheet.frame(at + vec2(1.6, 1.6), vec2(width - 3.2, ROW_PITCH - 3.2), 0.5);
        at.x += width;
    }
}

/// A line of boxes for each row, under their place values. Several rows have a line for their sum.
pub fn table(sheet: &mut Sheet, at: Vec2, hint: &Hint, is_filled: bool) {
    let sum = (hint.rows.len() > 1).then_some(hint.nim_sum);
    for (column, value) in hint.place_values().enumerate() {
        let top = at + vec2(column as f32 * BOX_WIDTH, 0.0);
        sheet.centred(top + vec2(BOX_WIDTH / 2.0, -9.0), &value.to_string(), CAPTION);
        for (line, count) in hint.rows.iter().copied().chain(sum).enumerate() {
            let (corner, is_sum) = (top + vec2(0.0, line as f32 * ROW_PITCH + 3.0), line == hint.rows.len());
            sheet.frame(corner, Vec2::splat(BOX_WIDTH), if is_sum { 1.4 } else { 0.4 });
            if is_filled {
                let digit = if count & value == 0 { "0" } else { "1" };
                sheet.centred(corner + vec2(BOX_WIDTH / 2.0, 3.0), digit, Style { bold: is_sum, ..DIGIT });
            }
        }
    }
}

/// Each row's count, centred on `at` and level with the lines of [`table`].
pub fn counts(sheet: &mut Sheet, at: Vec2, rows: &[u64]) {
    for (row, count) in rows.iter().enumerate() {
        sheet.centred(at + vec2(0.0, row as f32 * ROW_PITCH + 6.0), &count.to_string(), DIGIT);
    }
}
