//! The worksheet about Life, from top to bottom.

use glam::{Vec2, vec2};

use super::layout::{ARROW_WIDTH, Section, captioned};
use super::life_tasks::{self, Gap, empty, live_cells};
use super::sheet::{INK, Sheet};
use super::worksheet::{Worksheet, distinct, footer, spread};
use crate::library::lesson::{Example, Specimen};
use crate::text::tr;

pub const SECTIONS: &[Section<Worksheet>] = &[
    Section {
        height: 76.0,
        draw: |sheet, at, page| page.head(sheet, at, "handout-title", "worksheet-life-rules"),
    },
    Section { height: 134.0, draw: count_neighbours },
    Section { height: 112.0, draw: one_step },
    Section { height: 158.0, draw: three_steps },
    Section { height: 138.0, draw: still_lifes },
    Section { height: 10.0, draw: footer },
];

fn count_neighbours(sheet: &mut Sheet, at: Vec2, page: Worksheet) {
    const CELL: f32 = 17.0;
    const WIDTH: f32 = 88.0;
    let top = page.exercise(sheet, at, ["worksheet-count", "worksheet-count-text"]);
    for (corner, example) in spread(top, WIDTH, life_tasks::neighbourhoods(&mut page.dice(1))) {
        sheet.field(corner, CELL, &example.before, |_| INK);
        sheet.outline(corner + CELL, CELL);
        let neighbours =
            live_cells(&example.before).into_iter().filter(|&cell| cell != Example::MIDDLE).count();
        page.blank(sheet, corner + vec2(0.0, 59.0), WIDTH, "worksheet-neighbours", &neighbours.to_string());
        let lives = if example.after.is_alive(Example::MIDDLE) { "worksheet-yes" } else { "worksheet-no" };
        page.blank(sheet, corner + vec2(0.0, 79.0), WIDTH, "worksheet-lives", &page.lang.text(lives));
    }
}

fn one_step(sheet: &mut Sheet, at: Vec2, page: Worksheet) {
    const CELL: f32 = 13.0;
    const SIDE: f32 = 5.0 * CELL;
    let (top, mut dice) = (page.exercise(sheet, at, ["worksheet-next", "worksheet-next-text"]), page.dice(2));
    let starts = distinct(3, live_cells, |_| life_tasks::changing(5, 1, &mut dice));
    for (corner, start) in spread(top, 2.0 * SIDE + ARROW_WIDTH, starts) {
        sheet.field(corner, CELL, &start, |_| INK);
        sheet.arrow(corner + vec2(SIDE + ARROW_WIDTH / 2.0, SIDE / 2.0));
        sheet.field(corner + vec2(SIDE + ARROW_WIDTH, 0.0), CELL, &answer(page, start.after(1), 5), |_| INK);
    }
}

fn three_steps(sheet: &mut Sheet, at: Vec2, page: Worksheet) {
    const CELL: f32 = 15.0;
    const SIDE: f32 = 7.0 * CELL;
    let top = page.exercise(sheet, at, ["worksheet-film", "worksheet-film-text"]);
    let start = life_tasks::changing(7, 3, &mut page.dice(3));
    captioned(sheet, top, CELL, &start, &page.lang.text("handout-start"));
    for (corner, number) in spread(top, SIDE, vec![0, 1, 2, 3]).skip(1) {
        sheet.arrow(corner + vec2(-15.0, SIDE / 2.0));
        let caption = tr!(page.lang, "handout-generation", number);
        captioned(sheet, corner, CELL, &answer(page, start.after(number), 7), &caption);
    }
}

fn still_lifes(sheet: &mut Sheet, at: Vec2, page: Worksheet) {
    const CELL: f32 = 16.0;
    let task = if page.is_solved { "worksheet-still-solved" } else { "worksheet-still-text" };
    let (top, mut dice) = (page.exercise(sheet, at, ["worksheet-still", task]), page.dice(4));
    let gaps = distinct(4, |gap: &Gap| gap.name, |_| life_tasks::gap(&mut dice));
    for (corner, Gap { mut field, missing, .. }) in spread(top, 6.0 * CELL, gaps) {
        if page.is_solved {
            field.toggle(missing);
        }
        sheet.field(corner, CELL, &field, |_| INK);
        if page.is_solved {
            sheet.outline(corner + missing.as_vec2() * CELL, CELL);
        }
    }
}

/// The solution, or an empty grid for it.
fn answer(page: Worksheet, solution: Specimen, side: u32) -> Specimen {
    if page.is_solved { solution } else { empty(side) }
}
