//! Cuts a field into parts that recur, under any rule.
//!
//! The field runs for a while, and all the cells that it uses are put together. Those that lie near each other
//! form a part. No part has felt another during that time, so one that has come back also does so alone.
//!
//! Only the second half of that time is searched for periods. A spark that a ship has left behind is then
//! either gone, or was born in the first half and is known to be the ship's.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::paced::PacedEngine;
use super::timeline::Keyframe;
use crate::life::cells::Leaf;
use crate::life::{CellsBuilder, Engine, Grid, Neighbourhood, Point, Region, Result, Rule};

/// The phases of all parts together may have this many cells.
const MOST_KEPT_CELLS: usize = 1 << 23;

/// Places with their states.
pub type CellList = Vec<(Point, u8)>;

/// Something that recurs when it is alone.
pub struct RecurringPart {
    /// One for each generation of its period.
    phases: Vec<CellList>,
    /// How far it moves in a period.
    shift: Point,
}

impl RecurringPart {
    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    /// How far it moves in a period along the unbounded sides.
    pub fn travel(&self, grid: Grid) -> Point {
        along_open_sides(self.shift, grid)
    }

    /// Around all phases of its first period.
    pub fn bounds(&self) -> Region {
        self.phases
            .iter()
            .flatten()
            .map(|&(place, _)| Region::of_cell(place))
            .fold(Region::default(), Region::union)
    }

    /// Adds its cells as they are `time` generations after its first phase, unless they lie beyond all coordinates.
    pub fn add_to(&self, cells: &mut CellList, time: i64, grid: Grid) -> Option<()> {
        let period = self.period() as i64;
        let shift = self.shift.checked_mul(Point::splat(time.div_euclid(period)))?;
        for &(place, state) in &self.phases[time.rem_euclid(period) as usize] {
            let place =
                grid.resolve(place.checked_add(shift)?).filter(|&place| grid.region().contains(place))?;
            cells.push((place, state));
        }
        Some(())
    }
}

/// Two cells that are farther apart along an axis have no neighbour in common.
pub fn nearness(rule: Rule) -> Point {
    2 * rule.reach()
}

/// A strip is cut only across, so that nothing needs to be followed round its torus.
fn along_open_sides(place: Point, grid: Grid) -> Point {
    Point::select(grid.bounded(), Point::ZERO, place)
}

/// The parts of the field `generations` after `start`, if each of them recurs within as many again.
pub async fn find(
    paced: &mut PacedEngine,
    start: &Keyframe,
    generations: u64,
) -> Result<Option<Vec<RecurringPart>>> {
    let (grid, rule) = (paced.engine.grid(), paced.engine.rule());
    let (owners, count) = owners(paced, start, 2 * generations).await?;
    paced.replay(start, start.generation + generations).await?;
    let mut parts: Vec<(Vec<CellList>, Option<Point>)> = vec![Default::default(); count];
    let mut kept = 0;
    for time in 0..=generations {
        let cells = paced.engine.cells()?;
        let mut phases = vec![CellList::new(); count];
        for (place, state) in cells.iter() {
            if let Some(&owner) = owners.get(&along_open_sides(place, grid))
                && parts[owner].1.is_none()
            {
                phases[owner].push((place, state));
            }
        }
        for ((earlier, shift), mut phase) in parts.iter_mut().zip(phases).filter(|(part, _)| part.1.is_none())
        {
            phase.sort_unstable_by_key(|&(place, _)| order(place, grid));
            if time == 0 && phase.is_empty() {
                *shift = Some(Point::ZERO);
            } else if time > 0 && (time.is_multiple_of(2) || !rule.alternates()) {
                *shift = shift_between(&earlier[0], &phase, grid, rule);
            }
            if shift.is_none() {
                kept += phase.len() + 1;
                earlier.push(phase);
            }
        }
        if kept > MOST_KEPT_CELLS || parts.iter().all(|(_, shift)| shift.is_some()) {
            break;
        }
        paced.handle(cells.population() as usize).await;
        paced.advance(1).await?;
    }
    parts.retain(|(phases, _)| !phases.is_empty());
    Ok(parts.into_iter().map(|(phases, shift)| Some(RecurringPart { phases, shift: shift? })).collect())
}

/// The number of the part that each place belongs to, and how many parts there are.
async fn owners(
    paced: &mut PacedEngine,
    start: &Keyframe,
    generations: u64,
) -> Result<(HashMap<Point, usize, RandomState>, usize)> {
    let (grid, near) = (paced.engine.grid(), nearness(paced.engine.rule()));
    let mut used = CellsBuilder::new(grid.anchor());
    paced.replay(start, start.generation).await?;
    for _ in 0..=generations {
        for (corner, leaf) in paced.engine.cells()?.leaves(grid.region()) {
            leaf.bit_planes().iter().for_each(|&rows| used.add_leaf(corner, Leaf::of_rows(rows)));
        }
        paced.advance(1).await?;
    }
    let places: Vec<Point> = used.finish().iter().map(|(place, _)| along_open_sides(place, grid)).collect();
    let mut owners: HashMap<Point, usize, RandomState> =
        places.iter().map(|&place| (place, usize::MAX)).collect();
    let (mut count, near) = (0, along_open_sides(near, grid));
    for first in places {
        let mut claim = |place: &Point| match owners.get_mut(place) {
            Some(owner @ &mut usize::MAX) => {
                *owner = count;
                true
            }
            _ => false,
        };
        if claim(&first) {
            let mut waiting = vec![first];
            while let Some(place) = waiting.pop() {
                let around = Region::of_cell(place).grown(near);
                waiting.extend(around.points().filter(&mut claim));
                paced.handle(around.cells() as usize).await;
            }
            count += 1;
        }
    }
    Ok((owners, count))
}

/// The unbounded sides come first, so that a move keeps the order but for the turn round a torus.
fn order(place: Point, grid: Grid) -> [[i64; 2]; 2] {
    [along_open_sides(place, grid).into(), place.into()]
}

/// The move that turns `from` into `to`, if there is one that grid and lattice allow. Both are in [`order`].
fn shift_between(from: &CellList, to: &CellList, grid: Grid, rule: Rule) -> Option<Point> {
    let (&(first, _), &(lead, _)) = from.first().zip(to.first()).filter(|_| from.len() == to.len())?;
    let leads = to.iter().take_while(|&&(place, _)| along_open_sides(place - lead, grid) == Point::ZERO);
    let is_allowed = |shift: &Point| {
        let keeps_tips = rule.neighbourhood != Neighbourhood::Triangular || shift.element_sum() % 2 == 0;
        keeps_tips && (grid.wrapping().any() || along_open_sides(*shift, grid) == *shift)
    };
    let state_at = |place: Point| {
        let key = order(grid.resolve(place)?, grid);
        to.binary_search_by_key(&key, |&(place, _)| order(place, grid)).ok().map(|index| to[index].1)
    };
    let mut shifts = leads.map(|&(place, _)| place - first).filter(is_allowed);
    shifts.find(|&shift| from.iter().all(|&(place, state)| state_at(place + shift) == Some(state)))
}
