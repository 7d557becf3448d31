//! Finds the islands that an island needs in order to recur, such as a queen bee's two blocks.
//!
//! The group runs alone, and is compared with the field in each generation. Where the two first differ,
//! the cells to blame are traced back to their islands. Those join the group, and it starts again.

use super::bitmap::Bitmap;
use super::history::{History, Repeat};
use super::islands::Islands;
use super::stepper::Stepper;
use super::window::{HORIZON, MAX_GROUP, Window};

/// Once a tile has shown this many fires, periods beyond the horizon are no longer waited for. Following
/// each fire for that long would take most of the time of a young soup.
const MANY_FIRES: usize = 4;

/// Islands that recur together, both alone and on the field.
pub type Group = Vec<Bitmap>;

enum Outcome {
    Recurs,
    /// It cannot do without these cells.
    Needs(Bitmap),
    /// It dies or turns into something else. It may still be a spark of an object nearby.
    Fades,
    /// It outgrows the limits, and so will any group that needs it.
    Burns,
}

/// The group of the island `seed`.
pub fn gather(seed: Bitmap, window: &mut Window, islands: &mut Islands, stepper: &Stepper) -> Option<Group> {
    let (mut cells, mut group) = (seed.clone(), vec![seed]);
    let is_hasty = islands.fires() >= MANY_FIRES;
    'run: loop {
        let needed = match run(&cells, window, stepper, is_hasty) {
            Outcome::Recurs => return Some(group),
            Outcome::Needs(needed) if !needed.is_within(&cells) => needed,
            // If no cell is to blame, a wall is.
            Outcome::Needs(_) | Outcome::Fades => return None,
            Outcome::Burns => break,
        };
        for point in needed.points() {
            if !cells.get(point) {
                let Some(island) = islands.cells_at(point, window.at(0)) else { break 'run };
                cells = cells.union(&island);
                group.push(island);
            }
        }
        if is_hasty && !window.shows_again(&cells) {
            break;
        }
    }
    islands.mark_burning(&group[0]);
    None
}

fn run(cells: &Bitmap, window: &mut Window, stepper: &Stepper, is_hasty: bool) -> Outcome {
    let mut history = History::new(cells.clone());
    while !history.is_beyond(MAX_GROUP) {
        let repeat = history.advance(stepper);
        let age = history.age();
        if age <= HORIZON {
            let (before, after) = (history.at(age - 1), history.at(age));
            let real = stepper.spread(before).combined(window.at(age), |near, real| near & real);
            let wrong = real.combined(after, |real, alone| real ^ alone);
            if !wrong.is_empty() {
                let near = parents(&wrong, window.at(age - 1), stepper);
                let foreign = near.combined(before, |near, own| near & !own);
                let trace = |cells, generation| parents(&cells, window.at(generation), stepper);
                return Outcome::Needs((0..age - 1).rev().fold(foreign, trace));
            }
        }
        match repeat {
            Some(Repeat::Start) => return Outcome::Recurs,
            // It lacks sparks, which would have died without a trace.
            Some(Repeat::Later(whole)) if cells.is_within(&whole) && whole.is_within(window.at(0)) => {
                return Outcome::Needs(whole);
            }
            Some(Repeat::Later(_)) => return Outcome::Fades,
            None if is_hasty && age == HORIZON && !window.shows_again(cells) => break,
            None => {}
        }
    }
    Outcome::Burns
}

/// The live cells of the generation before that lie next to `cells`.
fn parents(cells: &Bitmap, before: &Bitmap, stepper: &Stepper) -> Bitmap {
    stepper.spread(cells).combined(before, |near, alive| near & alive).trimmed()
}
