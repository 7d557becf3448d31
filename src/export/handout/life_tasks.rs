//! The fields that the worksheet about Life sets. The engine works out every answer.

use std::ops::RangeInclusive;

use crate::library::lesson::{Example, Specimen, entry};
use crate::life::{Edge, Pattern, Point, Size, Verdict};
use crate::nim::Dice;

/// Those that fit a field of six cells with a free border.
const STILL_LIFES: [&str; 4] = ["block", "beehive", "loaf", "boat"];

pub fn empty(side: u32) -> Specimen {
    Specimen::new(&Pattern::from_picture("."), Size::square(side), Edge::Wall)
}

pub fn live_cells(field: &Specimen) -> Vec<Point> {
    field.region().points().filter(|&cell| field.is_alive(cell)).collect()
}

/// `count` live cells, each `border` or more from the edge.
fn scattered(side: u32, border: u64, count: RangeInclusive<u64>, dice: &mut Dice) -> Specimen {
    let (mut field, count) = (empty(side), dice.within(&count) as usize);
    let inside = border..=u64::from(side) - 1 - border;
    while live_cells(&field).len() < count {
        field.toggle(Point::new(dice.within(&inside) as i64, dice.within(&inside) as i64));
    }
    field
}

/// Nine cells for each of the four rules, and for a cell that stays empty, in any order.
pub fn neighbourhoods(dice: &mut Dice) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    let ruled = Example::four_rules().map(|example| example.verdict);
    let kind = |verdict: Verdict| ruled.iter().position(|&rule| rule == verdict);
    while examples.len() <= ruled.len() {
        let example = Example::of(scattered(3, 0, 2..=6, dice));
        if examples.iter().all(|earlier| kind(earlier.verdict) != kind(example.verdict)) {
            examples.push(example);
        }
    }
    examples
}

/// A start that changes in each of `steps` generations, stays small enough for a pencil, and never needs a
/// cell outside the grid.
pub fn changing(side: u32, steps: u64, dice: &mut Dice) -> Specimen {
    let is_inside = |cell: &Point| cell.min_element() > 0 && cell.max_element() < i64::from(side) - 1;
    loop {
        let start = scattered(side, (u64::from(side) - 3) / 2, 4..=5, dice);
        let film: Vec<_> = (0..=steps).map(|generation| live_cells(&start.after(generation))).collect();
        let suits = |pair: &[Vec<Point>]| {
            pair[0].iter().all(is_inside) && pair[0] != pair[1] && (3..=8).contains(&pair[1].len())
        };
        if film.windows(2).all(suits) {
            return start;
        }
    }
}

/// A still life that lacks one cell.
pub struct Gap {
    pub name: &'static str,
    pub field: Specimen,
    pub missing: Point,
}

pub fn gap(dice: &mut Dice) -> Gap {
    const SIDE: u32 = 6;
    loop {
        let name = STILL_LIFES[dice.below(STILL_LIFES.len())];
        let whole = Specimen::new(&entry(name).pattern(), Size::square(SIDE), Edge::Wall);
        let mut cells = live_cells(&whole);
        for _ in 0..dice.below(4) {
            cells.iter_mut().for_each(|cell| *cell = Point::new(i64::from(SIDE) - 1 - cell.y, cell.x));
        }
        let (missing, mut field) = (cells.swap_remove(dice.below(cells.len())), empty(SIDE));
        cells.into_iter().for_each(|cell| field.toggle(cell));
        // A boat without its tip is a tub, which stands still as it is.
        if live_cells(&field) != live_cells(&field.after(1)) {
            return Gap { name, field, missing };
        }
    }
}
