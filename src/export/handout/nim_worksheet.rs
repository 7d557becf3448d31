//! The worksheet about Nim, from top to bottom. It follows the course, and has its positions.

use glam::{Vec2, vec2};

use super::layout::{BODY, CAPTION, Section, TERM, WIDTH};
use super::matches::{self, BOX_WIDTH, MATCH_PITCH, ROW_PITCH};
use super::sheet::Sheet;
use super::worksheet::{Worksheet, distinct, footer, spread};
use crate::nim::course::{Step, Task};
use crate::nim::{Hint, Move};
use crate::text::tr;

pub const SECTIONS: &[Section<Worksheet>] = &[
    Section {
        height: 74.0,
        draw: |sheet, at, page| page.head(sheet, at, "nim-title", "worksheet-nim-rules"),
    },
    Section { height: 72.0, draw: one_row },
    Section { height: 117.0, draw: bits },
    Section { height: 156.0, draw: sums },
    Section { height: 140.0, draw: winning_moves },
    Section { height: 88.0, draw: reason },
    Section { height: 10.0, draw: footer },
];

/// Different positions of a step of the course, one for each of these places in it.
fn positions(page: Worksheet, step: Step, places: &[usize]) -> Vec<Hint> {
    let mut dice = page.dice(step.number() as u64);
    let unordered = |hint: &Hint| hint.rows.iter().fold(0, |rows, count| rows | 1_u64 << count);
    distinct(places.len(), unordered, |index| Task::new(step, places[index], &mut dice).start)
}

fn one_row(sheet: &mut Sheet, at: Vec2, page: Worksheet) {
    let top = page.exercise(sheet, at, ["worksheet-limit", "worksheet-limit-text"]);
    for (corner, hint) in spread(top, 11.0 * MATCH_PITCH, positions(page, Step::OneRow, &[0, 1, 1])) {
        matches::rows(sheet, corner, &hint.rows, hint.moves().next().filter(|_| page.is_solved));
    }
}

fn bits(sheet: &mut Sheet, at: Vec2, page: Worksheet) {
    const LEFT_WIDTH: f32 = 7.0 * MATCH_PITCH + 8.0 + 3.0 * BOX_WIDTH;
    let top = page.exercise(sheet, at, ["worksheet-bits", "worksheet-bits-text"]) + vec2(0.0, 8.0);
    for (index, hint) in positions(page, Step::Bits, &[1, 2, 3, 3]).iter().enumerate() {
        let (left, right) = if index < 2 { (0.0, LEFT_WIDTH) } else { (WIDTH - 276.0, WIDTH) };
        let line = top + vec2(0.0, (index % 2) as f32 * (ROW_PITCH + 13.0));
        matches::rows(sheet, line + vec2(left, 0.0), &hint.rows, None);
        if page.is_solved {
            matches::bundles(sheet, line + vec2(left, 0.0), hint, hint.rows[0]);
        }
        let table = line + vec2(right - hint.columns() as f32 * BOX_WIDTH, 0.0);
        matches::table(sheet, table, hint, page.is_solved);
    }
}

fn sums(sheet: &mut Sheet, at: Vec2, page: Worksheet) {
    const LABEL_WIDTH: f32 = 38.0;
    let top = page.exercise(sheet, at, ["worksheet-sum", "worksheet-sum-text"]) + vec2(0.0, 7.0);
    for (corner, hint) in
        spread(top, LABEL_WIDTH + 3.0 * BOX_WIDTH, positions(page, Step::Sum, &[0, 1, 1, 1]))
    {
        matches::counts(sheet, corner + vec2(LABEL_WIDTH - 14.0, 0.0), &hint.rows);
        let label = corner + vec2(0.0, hint.rows.len() as f32 * ROW_PITCH + 8.0);
        sheet.text(label, &page.lang.text("nim-sum"), CAPTION);
        matches::table(sheet, corner + vec2(LABEL_WIDTH, 0.0), &hint, page.is_solved);
    }
}

fn winning_moves(sheet: &mut Sheet, at: Vec2, page: Worksheet) {
    let top = page.exercise(sheet, at, ["worksheet-move", "worksheet-move-text"]) - vec2(0.0, 3.0);
    for (corner, hint) in spread(top, 7.0 * MATCH_PITCH, positions(page, Step::WinningMove, &[0, 2, 1, 2])) {
        let mut moves = hint.moves().filter(|_| page.is_solved);
        matches::rows(sheet, corner, &hint.rows, moves.next());
        for (line, Move { row, take }) in moves.enumerate() {
            let text = tr!(page.lang, "worksheet-or", take, row = row + 1);
            sheet.text(corner + vec2(3.0, 3.0 * ROW_PITCH + line as f32 * 10.5), &text, CAPTION);
        }
    }
}

fn reason(sheet: &mut Sheet, at: Vec2, page: Worksheet) {
    let top = page.exercise(sheet, at, ["worksheet-why", "worksheet-why-text"]);
    if page.is_solved {
        return sheet.paragraph(top, WIDTH, &page.lang.text("worksheet-why-solved"), TERM);
    }
    for y in [2.0 * BODY.size, 4.5 * BODY.size] {
        sheet.line(top + vec2(0.0, y), top + vec2(WIDTH, y), 0.4);
    }
}
