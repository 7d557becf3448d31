//! Finds the islands that an island needs in order to recur, such as a queen bee's two blocks.
//!
//! The group runs alone, and is compared with the field in each generation. Where the two first differ,
//! the cells to blame are traced back to their islands. Those join the group, and it starts again.

use super::bitmap::Bitmap;
use super::evolution::{Evolution, Repeat};
use super::islands::Islands;
use super::stepper::BitmapStepper;
use super::vicinity::{HORIZON, MAX_GROUP, Vicinity};

/// Islands that recur together, both alone and on the field.
pub type IslandGroup = Vec<Bitmap>;

enum GroupFate {
    Recurs,
    /// It cannot do without these cells.
    Needs(Bitmap),
    /// It dies or turns into something else. It may still be a spark of an object nearby.
    Fades,
    /// It outgrows the limits, and so will any group that needs it.
    Burns,
}

/// The group of the island `seed`.
pub fn gather(
    seed: Bitmap,
    vicinity: &mut Vicinity,
    islands: &mut Islands,
    stepper: &BitmapStepper,
) -> Option<IslandGroup> {
    let (mut cells, mut group) = (seed.clone(), vec![seed]);

    'run: loop {
        let needed = match run(&cells, vicinity, stepper) {
            GroupFate::Recurs => return Some(group),
            GroupFate::Needs(needed) if !needed.is_within(&cells) => needed,
            // If no cell is to blame, a wall is.
            GroupFate::Needs(_) | GroupFate::Fades => return None,
            GroupFate::Burns => break,
        };
        for point in needed.points() {
            if !cells.get(point) {
                let Some(island) = islands.cells_at(point, vicinity.at(0)) else { break 'run };
                cells = cells.union(&island);
                group.push(island);
            }
        }
        if !vicinity.shows_again(&cells) {
            break;
        }
    }
    islands.mark_burning(&group[0]);
    None
}

fn run(cells: &Bitmap, vicinity: &mut Vicinity, stepper: &BitmapStepper) -> GroupFate {
    let mut evolution = Evolution::new(cells.clone());
    while !evolution.is_beyond(MAX_GROUP) {
        let repeat = evolution.advance(stepper);
        let age = evolution.age();
        if age <= HORIZON {
            let (before, after) = (evolution.at(age - 1), evolution.at(age));
            let real = stepper.spread(before).combined(vicinity.at(age), |near, real| near & real);
            let wrong = real.combined(after, |real, alone| real ^ alone);
            if !wrong.is_empty() {
                let near = parents(&wrong, vicinity.at(age - 1), stepper);
                let foreign = near.combined(before, |near, own| near & !own);
                let trace = |cells, generation| parents(&cells, vicinity.at(generation), stepper);
                return GroupFate::Needs((0..age - 1).rev().fold(foreign, trace));
            }
        }
        match repeat {
            Some(Repeat::Start) => return GroupFate::Recurs,
            // It lacks sparks, which would have died without a trace.
            Some(Repeat::Later(whole)) if cells.is_within(&whole) && whole.is_within(vicinity.at(0)) => {
                return GroupFate::Needs(whole);
            }
            Some(Repeat::Later(_)) => return GroupFate::Fades,
            None if age == HORIZON && !vicinity.shows_again(cells) => break,
            None => {}
        }
    }
    GroupFate::Burns
}

/// The live cells of the generation before that lie next to `cells`.
fn parents(cells: &Bitmap, before: &Bitmap, stepper: &BitmapStepper) -> Bitmap {
    stepper.spread(cells).combined(before, |near, alive| near & alive).trimmed()
}
