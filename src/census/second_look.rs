//! Chooses the parts of a field that get a long `watch`, and puts together what was seen in them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use foldhash::fast::RandomState;
use rayon::prelude::*;

use super::bitmap::Bitmap;
use super::evolution::MAX_PERIOD;
use super::growth::Source;
use super::species::Species;
use super::stepper::BitmapStepper;
use super::vicinity::MAX_GROUP;
use super::watch::{Clue, Observations, watch, watched};
use crate::life::{Cells, Grid, Point};
use crate::platform::Progress;

/// It stops after so many wasted watches, and one more for every so many tiles. A young soup has no end of fires.
const MOST_WASTED: [usize; 2] = [16, 8];
/// So many watches run side by side. The number is fixed, so that the result does not depend on the cores.
const TOGETHER: usize = 4;

pub struct Discovery {
    pub species: Species,
    pub cells: Bitmap,
    pub shift: Point,
}

/// For each cell of the field that belongs to something: its number, and where it has that cell beyond a seam.
pub type Owners = HashMap<Point, (usize, Point), RandomState>;

/// Objects of which no two share a cell, and their cells.
pub fn discover(
    clues: Vec<Clue>,
    (field, grid, tiles): (&Cells, Grid, usize),
    stepper: &BitmapStepper,
    progress: &Progress,
) -> (Vec<Discovery>, Owners) {
    let (mut all, mut sources, mut wasted) = (Vec::new(), Vec::new(), 0);
    for parts in parts(clues, field, grid).chunks(TOGETHER) {
        if wasted >= MOST_WASTED[0] + tiles / MOST_WASTED[1] || progress.is_cancelled() {
            break;
        }
        let look = |clues: &Vec<Clue>| {
            let Observations { cycles, sources, is_wasted } = watch(clues, field, grid, stepper);
            let objects = cycles.iter().map(|cycle| Discovery {
                species: Species::of(cycle, stepper.rule()),
                cells: cycle.phases[0].clone(),
                shift: cycle.shift,
            });
            (Vec::from_iter(objects), sources, is_wasted)
        };
        // A single tile stays on this thread, as it did for the first look.
        let least_share = if tiles == 1 { TOGETHER } else { 1 };
        for (objects, found, is_wasted) in
            parts.par_iter().with_min_len(least_share).map(look).collect::<Vec<_>>()
        {
            all.extend(objects);
            sources.extend(found);
            wasted += usize::from(is_wasted);
        }
    }
    let mut known = HashMap::with_hasher(RandomState::default());
    for source in join(sources, grid).into_iter().take_while(|_| !progress.is_cancelled()) {
        let shape = Source { cells: source.cells.clone().moved(-source.cells.anchor()), ..source };
        let named = known.entry(shape).or_insert_with_key(|shape| shape.species(stepper.rule()));
        all.extend(named.clone().map(|(species, shift)| Discovery { species, cells: source.cells, shift }));
    }
    // A gun is a part of the oscillator in which its gliders are eaten.
    all.sort_by_key(|it| Reverse(it.cells.population()));
    let (mut kept, mut owners) = (Vec::new(), Owners::default());
    for discovery in all {
        if discovery.cells.points().all(|cell| !owners.contains_key(&home(cell, grid))) {
            owners.extend(discovery.cells.points().map(|cell| (home(cell, grid), (kept.len(), cell))));
            kept.push(discovery);
        }
    }
    (kept, owners)
}

pub fn home(cell: Point, grid: Grid) -> Point {
    grid.resolve(cell).unwrap_or(cell)
}

/// The clues by squares. Those with unidentified cells come first, and among them the loneliest.
fn parts(clues: Vec<Clue>, field: &Cells, grid: Grid) -> Vec<Vec<Clue>> {
    let mut parts = BTreeMap::<_, Vec<Clue>>::new();
    for (cell, period) in clues {
        let cell = home(cell, grid);
        let square = (cell - grid.anchor()).div_euclid(MAX_GROUP.as_point());
        parts.entry((square.y, square.x)).or_default().push((cell, period));
    }
    let mut parts = Vec::from_iter(parts.into_values());
    parts.iter_mut().for_each(|clues| clues.sort_unstable_by_key(|&(cell, period)| (cell.y, cell.x, period)));
    parts.sort_by_cached_key(|clues| {
        let population: u128 = field.nodes(watched(clues), 7).map(|(_, node)| node.population()).sum();
        (clues.iter().all(|(_, period)| period.is_some()), population)
    });
    parts
}

/// Sources that share a cell and move alike are one, such as an engine and the smoke behind it.
fn join(mut sources: Vec<Source>, grid: Grid) -> Vec<Source> {
    sources.sort_by_key(|it| Reverse(it.cells.population()));
    let (mut joined, mut owners) = (Vec::<Source>::new(), Owners::default());
    for Source { mut cells, period, shift } in sources {
        let shared = cells.points().find_map(|cell| {
            let &(number, theirs) = owners.get(&home(cell, grid))?;
            let other = &joined[number];
            (other.shift * period as i64 == shift * other.period as i64).then_some((number, theirs - cell))
        });
        let number = shared.map_or(joined.len(), |(number, _)| number);
        if let Some((_, offset)) = shared {
            cells = cells.moved(offset);
            let known = &mut joined[number];
            let times =
                (1..period).find(|times| (times * known.period).is_multiple_of(period)).unwrap_or(period);
            if times * known.period <= MAX_PERIOD {
                *known = Source {
                    cells: known.cells.union(&cells),
                    period: times * known.period,
                    shift: known.shift * times as i64,
                };
            }
        } else {
            joined.push(Source { cells: cells.clone(), period, shift });
        }
        owners.extend(cells.points().map(|cell| (home(cell, grid), (number, cell))));
    }
    joined
}
