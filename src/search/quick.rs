//! The short way to a soup's objects, which nearly all soups take.

use super::arena::{Arena, Outgrown, PASS};
use super::flights::{Flight, Flights};
use super::shapes::Shapes;
use super::soup::SoupRows;
use crate::census::{self, Bitmap};
use crate::life::{Cells, Point};

/// A soup that is still busy after so many passes goes the long way.
const MOST_PASSES: u64 = 1 << 14;
/// A soup with more cells has exploded. They are counted every so many passes.
const MOST_CELLS: u32 = 1 << 15;
const COUNT_SPACING: u64 = 32;
/// Every so many passes, ships of up to so many blocks a side are looked for.
const SHIP_SEARCHES: [(u64, i64); 2] = [(64, 16), (4, 2)];
/// The changes are compared with those of an earlier pass, which is renewed at least so many passes later.
const LEAST_SPACING: u64 = 24;

pub struct QuickWay {
    arena: Arena,
    flights: Flights,
    /// What had changed in an earlier pass.
    changes: Vec<(usize, u128, u64)>,
}

impl QuickWay {
    pub fn new(arena: Arena) -> Self {
        Self { arena, flights: Flights::default(), changes: Vec::new() }
    }

    /// Adds the soup's objects to `found`, and gives a generation that its lifespan does not exceed.
    pub fn run(&mut self, soup: &SoupRows, shapes: &mut Shapes, found: &mut Vec<usize>) -> Option<u64> {
        let ([traces, cells], passes) = self.settle(soup, shapes, MOST_PASSES).ok()??;
        self.flights.all().iter().for_each(|flight| found.extend_from_slice(&flight.fleet.species));
        name_ash(traces, &cells, shapes, found).then_some(passes * PASS as u64)
    }

    /// Whether the last soup was given up for that reason.
    pub fn has_exploded(&self) -> bool {
        has_exploded(&self.arena)
    }

    /// The soup after so many passes, unless it has settled by then.
    pub fn field_after(&mut self, soup: &SoupRows, shapes: &mut Shapes, passes: u64) -> Option<Cells> {
        self.settle(soup, shapes, passes).ok()?.is_none().then_some(())?;
        let ships = self.flights.all().iter().map(Flight::cells);
        let parts = Vec::from_iter(ships.chain([self.arena.cells(self.arena.used().grown(Point::ONE))]));
        Some(parts.iter().flat_map(Bitmap::points).map(|cell| (cell, 1)).collect())
    }

    /// Gives the ash as [`Arena::trace`] does for a whole period, and a pass from which on it has been so.
    fn settle(
        &mut self,
        soup: &SoupRows,
        shapes: &mut Shapes,
        most_passes: u64,
    ) -> Result<Option<([Bitmap; 2], u64)>, Outgrown> {
        let Self { arena, flights, changes } = self;
        arena.start(soup);
        flights.clear();
        changes.clear();
        let (mut passes, mut last_busy, mut noted) = (0, 0, 0);
        while passes < most_passes {
            flights.fly(arena)?;
            last_busy = if arena.is_asleep() { last_busy } else { passes };
            arena.pass()?;
            passes += 1;
            if arena.is_asleep() {
                if flights.have_left(arena.used()) {
                    return Ok(Some((arena.trace(1)?, last_busy)));
                }
                continue;
            }
            if arena.changes().eq(changes.iter().copied())
                && flights.have_left(arena.used().grown(Point::ONE))
            {
                let (used, period) = (arena.used(), passes - noted);
                let first = arena.cells(used.grown(Point::ONE));
                let [traces, last] = arena.trace(period)?;
                // The ships were not watched meanwhile, which is safe only if nothing has moved towards them.
                return if last == first { Ok(Some(([traces, last], passes))) } else { Err(Outgrown) };
            }
            if passes.is_multiple_of(COUNT_SPACING) && has_exploded(arena) {
                return Err(Outgrown);
            }
            if passes >= noted + LEAST_SPACING.max(noted / 8) {
                changes.clear();
                changes.extend(arena.changes());
                noted = passes;
            }
            if let Some(&(_, largest)) = SHIP_SEARCHES.iter().find(|(every, _)| passes.is_multiple_of(*every))
            {
                flights.take_off(arena, shapes, largest)?;
            }
        }
        Ok(None)
    }
}

fn has_exploded(arena: &Arena) -> bool {
    // Few soups use enough blocks to hold so many.
    arena.used().cells() > (MOST_CELLS / 64).into() && arena.populations(arena.used())[0] > MOST_CELLS
}

/// Cells whose traces never come near each other are named apart. It tells whether all could be named.
pub fn name_ash(traces: Bitmap, cells: &Bitmap, shapes: &mut Shapes, found: &mut Vec<usize>) -> bool {
    let mut is_named = true;
    census::each_cluster(traces, cells, |cluster| match shapes.objects(cluster) {
        Some(objects) => found.extend_from_slice(&objects),
        None => is_named = false,
    });
    is_named
}
