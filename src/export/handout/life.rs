//! What the handout about Life says, from top to bottom.

use glam::{Vec2, vec2};

use super::layout::{
    ARROW_WIDTH, BODY, CAPTION, SUBTITLE, Section, TERM, TITLE, WIDTH, captioned, footer, heading,
};
use super::sheet::{FADED, INK, Sheet, Style};
use crate::library::Group;
use crate::library::lesson::{Example, Specimen, entry};
use crate::life::{Neighbourhood, Point, Size};
use crate::text::{Describe, Language, tr};

pub const EXERCISE: &str = "....../....../.OOOO./....../......";

pub const SECTIONS: [Section<Language>; 6] = [
    Section { height: 97.0, draw: introduction },
    Section { height: 141.0, draw: four_rules },
    Section { height: 90.0, draw: all_at_once },
    Section { height: 231.0, draw: structures },
    Section { height: 97.0, draw: exercise },
    Section { height: 10.0, draw: footer },
];

fn introduction(sheet: &mut Sheet, at: Vec2, lang: Language) {
    const CELL: f32 = 22.0;
    sheet.text(at, &lang.text("handout-title"), TITLE);
    sheet.text(at + vec2(0.0, 35.0), &lang.text("handout-subtitle"), SUBTITLE);
    sheet.paragraph(at + vec2(0.0, 58.0), WIDTH - 4.0 * CELL, &lang.text("handout-intro"), BODY);

    let corner = at + vec2(WIDTH - 3.0 * CELL, 14.0);
    captioned(sheet, corner, CELL, &Specimen::from_picture(".../.O./..."), &lang.text("handout-neighbours"));
    sheet.outline(corner + CELL, CELL);
    for (number, &offset) in (1..).zip(Neighbourhood::Moore.offsets(true)) {
        let cell = corner + (Example::MIDDLE + Point::from(offset)).as_vec2() * CELL;
        sheet.centred(cell + vec2(CELL / 2.0, 4.8), &format!("{number}"), BODY);
    }
}

fn four_rules(sheet: &mut Sheet, at: Vec2, lang: Language) {
    const CELL: f32 = 16.0;
    const COLUMN_WIDTH: f32 = 6.0 * CELL + ARROW_WIDTH;
    let top = heading(sheet, at, &lang.text("lesson-four-rules"));
    for (column, example) in (0u8..).zip(Example::four_rules()) {
        let left = top + vec2(f32::from(column) * (WIDTH - COLUMN_WIDTH) / 3.0, 0.0);
        sheet.text(left, &example.verdict.describe(lang), TERM);
        let (before, after) = (left + vec2(0.0, 15.0), left + vec2(3.0 * CELL + ARROW_WIDTH, 15.0));
        sheet.field(before, CELL, &example.before, |_| INK);
        sheet.arrow(after + vec2(-ARROW_WIDTH / 2.0, 1.5 * CELL));
        sheet.field(after, CELL, &example.after, |cell| if cell == Example::MIDDLE { INK } else { FADED });
        sheet.outline(before + CELL, CELL);
        sheet.outline(after + CELL, CELL);
        let style = Style { size: 8.8, ..BODY };
        sheet.paragraph(left + vec2(0.0, 67.0), COLUMN_WIDTH, &example.rule(lang), style);
    }
    sheet.paragraph(top + vec2(0.0, 107.0), WIDTH, &lang.text("handout-rules-note"), CAPTION);
}

fn all_at_once(sheet: &mut Sheet, at: Vec2, lang: Language) {
    const CELL: f32 = 10.5;
    const SIDE: f32 = 5.0 * CELL;
    let top = heading(sheet, at, &lang.text("lesson-at-once"));
    sheet.paragraph(top, 250.0, &lang.text("handout-at-once"), BODY);

    let start = Specimen::of("blinker", Size::square(5));
    let mut wrong = start.clone();
    wrong.advance_cell_by_cell();
    let left = top + vec2(274.0, 2.0);
    captioned(sheet, left, CELL, &start, &lang.text("handout-start"));
    sheet.arrow(left + vec2(SIDE + 12.0, SIDE / 2.0));
    captioned(sheet, left + vec2(SIDE + 24.0, 0.0), CELL, &start.after(1), &lang.text("lesson-right"));
    captioned(sheet, left + vec2(2.0 * SIDE + 62.0, 0.0), CELL, &wrong, &lang.text("lesson-wrong"));
}

fn structures(sheet: &mut Sheet, at: Vec2, lang: Language) {
    const CELL: f32 = 7.5;
    const RIGHT_COLUMN: f32 = 274.0;
    const FILM_WIDTH: f32 = 5.0 * 6.0 * CELL + 4.0 * ARROW_WIDTH;
    const GUN_FIELD: Size = Size::new(38, 15);
    let top = heading(sheet, at, &lang.text("handout-structures"));
    let name = |id: &str| entry(id).name(lang);
    let small = |id: &str| Specimen::of(id, Size::square(6));

    sheet.definition(top, WIDTH, &Group::StillLife.name(lang), &lang.text("handout-still-lifes"), BODY);
    for (column, id) in (0u8..).zip(["block", "beehive", "loaf", "boat"]) {
        captioned(sheet, top + vec2(f32::from(column) * 61.0, 16.0), CELL, &small(id), &name(id));
    }
    let right = top + vec2(RIGHT_COLUMN, 0.0);
    sheet.definition(right, WIDTH, &Group::Oscillator.name(lang), &lang.text("handout-oscillators"), BODY);
    for (left, id) in [(0.0, "blinker"), (130.0, "toad")] {
        let size = film(sheet, right + vec2(left, 16.0), CELL, &small(id), 2);
        sheet.centred(right + vec2(left + size.x / 2.0, size.y + 18.0), &name(id), CAPTION);
    }

    let row = top + vec2(0.0, 83.0);
    sheet.definition(row, 200.0, &lang.text("handout-the-glider"), &lang.text("handout-glider"), BODY);
    film(sheet, row + vec2(WIDTH - FILM_WIDTH, 2.0), CELL, &Specimen::cornered("glider", Size::square(6)), 5);

    let row = top + vec2(0.0, 139.0);
    sheet.definition(row, 200.0, &lang.text("handout-the-gun"), &lang.text("handout-gun"), BODY);
    let gun = Specimen::cornered("gosper-gun", GUN_FIELD);
    let gun_size = GUN_FIELD.as_point().as_vec2() * (FILM_WIDTH - ARROW_WIDTH) / 2.0 / GUN_FIELD.width as f32;
    let (corner, cell) = (row + vec2(WIDTH - FILM_WIDTH, 2.0), gun_size.x / GUN_FIELD.width as f32);
    captioned(sheet, corner, cell, &gun, &lang.text("handout-start"));
    sheet.arrow(corner + vec2(FILM_WIDTH, gun_size.y) / 2.0);
    let caption = tr!(lang, "handout-generation", number = 30u64);
    captioned(sheet, corner + vec2(gun_size.x + ARROW_WIDTH, 0.0), cell, &gun.after(30), &caption);
}

fn exercise(sheet: &mut Sheet, at: Vec2, lang: Language) {
    const CELL: f32 = 12.0;
    const FIELD: Vec2 = vec2(6.0 * CELL, 5.0 * CELL);
    let top = heading(sheet, at, &lang.text("handout-exercise"));
    sheet.paragraph(top, 150.0, &lang.text("handout-exercise-text"), BODY);
    let start = Specimen::from_picture(EXERCISE);
    let empty = Specimen::from_picture("......////");
    for generation in 0..4u8 {
        let corner = top + vec2(WIDTH - FIELD.x - f32::from(3 - generation) * (FIELD.x + ARROW_WIDTH), 2.0);
        if generation == 0 {
            captioned(sheet, corner, CELL, &start, &lang.text("handout-start"));
        } else {
            sheet.arrow(corner + vec2(-ARROW_WIDTH, FIELD.y) / 2.0);
            let caption = tr!(lang, "handout-generation", number = generation);
            captioned(sheet, corner, CELL, &empty, &caption);
        }
    }
}

/// The first generations side by side. Returns the size of the strip.
fn film(sheet: &mut Sheet, at: Vec2, cell: f32, start: &Specimen, frames: u64) -> Vec2 {
    let mut strip = sheet.field(at, cell, start, |_| INK);
    for generation in 1..frames {
        sheet.arrow(at + vec2(strip.x + ARROW_WIDTH / 2.0, strip.y / 2.0));
        let corner = at + vec2(strip.x + ARROW_WIDTH, 0.0);
        strip.x += ARROW_WIDTH + sheet.field(corner, cell, &start.after(generation), |_| INK).x;
    }
    strip
}
