//! Where parts go, and whether they disturb each other on the way.
//!
//! Times are counted from the generation in which the parts were found, and may be negative.

use std::collections::BTreeMap;
use std::ops::Range;

use super::paced::PacedEngine;
use super::parts::{CellList, RecurringPart, nearness};
use super::timeline::Keyframe;
use crate::life::{Cells, Engine, Grid, Point, Region, Result, Rule};

/// A rectangle that moves evenly, and always holds a part.
#[derive(Clone, Copy)]
struct Corridor {
    hull: Region,
    /// It moves by `travel` in `period` generations. The fraction is reduced.
    travel: Point,
    period: i64,
}

impl Corridor {
    fn of(part: &RecurringPart, grid: Grid) -> Self {
        let travel = part.travel(grid);
        let divisor = travel.to_array().map(i64::unsigned_abs).into_iter().fold(part.period(), gcd) as i64;
        Self {
            hull: part.bounds().grown(travel.abs()),
            travel: travel / divisor,
            period: part.period() as i64 / divisor,
        }
    }

    fn velocity(self) -> ([i64; 2], i64) {
        (self.travel.into(), self.period)
    }

    /// Those of `times` at which the two come within `near` of each other along every unbounded side.
    fn meets(self, other: Self, near: Point, grid: Grid, times: &Range<i64>) -> Range<i64> {
        let (mut start, mut end) = (i128::from(times.start), i128::from(times.end));
        for axis in (0..2).filter(|&axis| !grid.bounded().test(axis)) {
            for (a, b) in [(self, other), (other, self)] {
                // The start of `a` has not left the end of `b` behind while `speed × time <= lead`.
                let speed = i128::from(a.travel[axis] * b.period - b.travel[axis] * a.period);
                let gap = i128::from(b.hull.end()[axis] + near[axis]) - i128::from(a.hull.corner[axis]);
                let lead = gap * i128::from(a.period * b.period);
                match speed {
                    1.. => end = end.min(lead.div_euclid(speed) + 1),
                    ..0 => start = start.max(-lead.div_euclid(-speed)),
                    0 if lead < 0 => return 0..0,
                    0 => {}
                }
            }
        }
        if start < end { start as i64..end as i64 } else { 0..0 }
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn common_period<'a>(mut parts: impl Iterator<Item = &'a RecurringPart>) -> Option<u64> {
    parts.try_fold(1, |all, part| (all / gcd(all, part.period())).checked_mul(part.period()))
}

/// For each time, the parts that are then near one of another velocity.
pub type Encounters = BTreeMap<i64, Vec<usize>>;

pub struct Courses {
    grid: Grid,
    rule: Rule,
    /// The one at time 0.
    generation: u64,
    parts: Vec<RecurringPart>,
    corridors: Vec<Corridor>,
    /// The parts of each velocity.
    fleets: Vec<Vec<usize>>,
}

impl Courses {
    pub fn new(parts: Vec<RecurringPart>, grid: Grid, rule: Rule, generation: u64) -> Self {
        let corridors: Vec<Corridor> = parts.iter().map(|part| Corridor::of(part, grid)).collect();
        let mut fleets: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, corridor) in corridors.iter().enumerate() {
            fleets.entry(corridor.velocity()).or_default().push(index);
        }
        Self { grid, rule, generation, parts, corridors, fleets: fleets.into_values().collect() }
    }

    /// The least common multiple of all periods, if it can be counted.
    pub fn period(&self) -> Option<u64> {
        common_period(self.parts.iter())
    }

    /// For each velocity but 0, after how many generations its parts stand to each other as they did.
    pub fn fleet_periods(&self) -> impl Iterator<Item = u64> {
        let moving = self.fleets.iter().filter(|fleet| self.corridors[fleet[0]].travel != Point::ZERO);
        moving.map(|fleet| common_period(fleet.iter().map(|&index| &self.parts[index])).unwrap_or(u64::MAX))
    }

    /// Whether a keyframe has just the cells that the parts have at its time, each on its own.
    pub fn explain(&self, keyframe: &Keyframe) -> bool {
        let time = keyframe.generation.wrapping_sub(self.generation) as i64;
        self.cells(0..self.parts.len(), time).is_some_and(|cells| cells == keyframe.cells)
    }

    /// There are none if two parts would share a cell.
    fn cells(&self, parts: impl IntoIterator<Item = usize>, time: i64) -> Option<Cells> {
        let mut list = CellList::new();
        parts.into_iter().try_for_each(|index| self.parts[index].add_to(&mut list, time, self.grid))?;
        let count = list.len() as u128;
        Some(list.into_iter().collect::<Cells>()).filter(|cells| cells.population() == count)
    }

    /// All the encounters at these times, unless they last for more than `most` generations together.
    pub async fn encounters(
        &self,
        paced: &mut PacedEngine,
        times: Range<i64>,
        mut most: u64,
    ) -> Option<Encounters> {
        let (mut encounters, near) = (Encounters::new(), nearness(self.rule));
        let meet = |a: usize, b| self.corridors[a].meets(b, near, self.grid, &times);
        for (number, fleet) in self.fleets.iter().enumerate() {
            let hull =
                fleet.iter().map(|&index| self.corridors[index].hull).fold(Region::default(), Region::union);
            let whole = Corridor { hull, ..self.corridors[fleet[0]] };
            for &a in self.fleets[..number].iter().flatten() {
                let candidates = if meet(a, whole).is_empty() { &[] } else { &fleet[..] };
                for &b in candidates {
                    let times = meet(a, self.corridors[b]);
                    most = most.checked_sub(times.end.abs_diff(times.start))?;
                    times.for_each(|time| encounters.entry(time).or_default().extend([a, b]));
                }
                paced.handle(candidates.len()).await;
            }
        }
        Some(encounters)
    }

    /// The first of these times from which the parts together do not go on as each would alone.
    pub async fn first_clash(
        &self,
        paced: &mut PacedEngine,
        encounters: impl Iterator<Item = (i64, Vec<usize>)>,
    ) -> Result<Option<i64>> {
        for (time, mut parts) in encounters {
            parts.sort_unstable();
            parts.dedup();
            let [now, next] = [time, time + 1].map(|time| self.cells(parts.iter().copied(), time));
            let (Some(cells), Some(next)) = (now, next) else { return Ok(Some(time)) };
            // A rule knows only whether a generation is odd, and every place is like the origin's.
            let generation = self.generation.wrapping_add_signed(time) % 2;
            let home = -(Point::select(self.grid.bounded(), Point::ZERO, cells.bounds().middle()) & !1);
            paced.replay(&Keyframe { generation, cells: cells.moved(home) }, generation + 1).await?;
            if paced.engine.cells()? != next.moved(home) {
                return Ok(Some(time));
            }
        }
        Ok(None)
    }
}
