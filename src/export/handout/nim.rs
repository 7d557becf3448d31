//! What the handout about Nim says, from top to bottom: one position, taken through the method.

use glam::{Vec2, vec2};

use super::layout::{BODY, SUBTITLE, Section, TITLE, WIDTH, footer, heading};
use super::matches::{self, BOX_WIDTH, ROW_PITCH};
use super::sheet::{Sheet, Style};
use crate::nim::{Hint, Rules, Setup};
use crate::text::{Language, as_bundles};

const TEXT: Style = Style { size: 11.0, ..BODY };
const TEXT_WIDTH: f32 = 270.0;

pub const SECTIONS: [Section<Language>; 6] = [
    Section { height: 104.0, draw: introduction },
    Section { height: 118.0, draw: bundling },
    Section { height: 142.0, draw: partners },
    Section { height: 142.0, draw: winning_move },
    Section { height: 96.0, draw: other_rules },
    Section { height: 10.0, draw: footer },
];

fn example() -> Hint {
    Hint::new(Setup::PRESETS[0], Rules::default())
}

fn introduction(sheet: &mut Sheet, at: Vec2, lang: Language) {
    sheet.text(at, &lang.text("nim-title"), TITLE);
    sheet.text(at + vec2(0.0, 35.0), &lang.text("handout-nim-subtitle"), SUBTITLE);
    sheet.paragraph(at + vec2(0.0, 58.0), 410.0, &lang.text("handout-nim-rules"), TEXT);
    matches::rows(sheet, at + vec2(WIDTH - 3.0 * BOX_WIDTH, 18.0), &example().rows, None);
}

fn bundling(sheet: &mut Sheet, at: Vec2, lang: Language) {
    let corner = explained(sheet, at, lang, ["handout-nim-bundle", "handout-nim-bundle-text"]);
    let hint = example();
    matches::rows(sheet, corner, &hint.rows, None);
    for (row, &count) in hint.rows.iter().enumerate() {
        let corner = corner + vec2(0.0, row as f32 * ROW_PITCH);
        matches::bundles(sheet, corner, &hint, count);
        let line = format!("{}  →  {}", as_bundles(count), hint.binary(count));
        sheet.text(corner + vec2(200.0 - sheet.width(&line, TEXT), 6.0), &line, TEXT);
    }
}

fn partners(sheet: &mut Sheet, at: Vec2, lang: Language) {
    let corner = explained(sheet, at, lang, ["handout-nim-sum", "handout-nim-sum-text"]);
    matches::rows(sheet, corner, &example().rows, None);
    worked(sheet, corner, &example(), lang);
}

fn winning_move(sheet: &mut Sheet, at: Vec2, lang: Language) {
    let corner = explained(sheet, at, lang, ["handout-nim-move", "handout-nim-move-text"]);
    let hint = example();
    let winning = hint.moves().next();
    matches::rows(sheet, corner, &hint.rows, winning);
    let left = winning.map_or(hint.rows.clone(), |winning| winning.applied_to(&hint.rows));
    worked(sheet, corner, &Hint::new(&left, hint.rules), lang);
}

fn other_rules(sheet: &mut Sheet, at: Vec2, lang: Language) {
    let top = heading(sheet, at, &lang.text("handout-nim-others"));
    let rules = [
        (0.0, "handout-nim-limit", "handout-nim-limit-text"),
        (40.0, "handout-nim-misere", "handout-nim-misere-text"),
    ];
    for (y, term, text) in rules {
        sheet.definition(top + vec2(0.0, y), WIDTH, &lang.text(term), &lang.text(text), TEXT);
    }
}

/// A heading with its text. Returns the corner of the room beside that.
fn explained(sheet: &mut Sheet, at: Vec2, lang: Language, [title_key, text_key]: [&str; 2]) -> Vec2 {
    let top = heading(sheet, at, &lang.text(title_key));
    sheet.paragraph(top, TEXT_WIDTH, &lang.text(text_key), TEXT);
    top + vec2(WIDTH - 200.0, 8.0)
}

/// The bundles on rows that are drawn already, and their table.
fn worked(sheet: &mut Sheet, at: Vec2, hint: &Hint, lang: Language) {
    for (row, &count) in hint.rows.iter().enumerate() {
        matches::bundles(sheet, at + vec2(0.0, row as f32 * ROW_PITCH), hint, count);
    }
    let table = at + vec2(200.0 - 3.0 * BOX_WIDTH, 0.0);
    matches::counts(sheet, table - vec2(16.0, 0.0), &hint.rows);
    matches::table(sheet, table, hint, true);
    let label = lang.text("nim-column-sum");
    sheet.text(table + vec2(-8.0 - sheet.width(&label, BODY), 3.0 * ROW_PITCH + 7.0), &label, BODY);
}
