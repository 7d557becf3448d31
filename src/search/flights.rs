//! Spaceships that have been taken out of the arena, and fly on by arithmetic.
//!
//! Nothing is assumed of their future. One that anything comes near is put back, and two whose courses cross
//! are never out together.

use std::rc::Rc;

use super::arena::{Arena, Outgrown, PASS, blocks_of};
use super::shapes::{Fleet, Shapes};
use crate::census::Bitmap;
use crate::life::{Point, Region};

/// Cells that are farther from a ship's hull at the start of a pass cannot affect it, nor be affected.
const CLEARANCE: Point = Point::splat(PASS + 1);
/// So many empty blocks must lie around a ship that is taken out.
const MARGIN: Point = Point::splat(2);

#[derive(Clone)]
pub struct Flight {
    pub fleet: Rc<Fleet>,
    pub place: Point,
}

impl Flight {
    fn hull(&self) -> Region {
        self.fleet.hull.moved(self.place)
    }

    pub fn cells(&self) -> Bitmap {
        self.fleet.cells.clone().moved(self.place)
    }

    /// What has to be empty for the next pass.
    pub fn reach(&self) -> Region {
        self.hull().grown(CLEARANCE)
    }

    /// Whether there is a pass, from this one on, in which the two may have a neighbour in common.
    pub fn meets(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.hull().grown(Point::ONE), other.hull().grown(Point::ONE));
        let (speed, mut passes) = (self.fleet.shift - other.fleet.shift, 0..i64::MAX);
        for axis in 0..2 {
            let leads = [theirs.end()[axis] - ours.corner[axis], ours.end()[axis] - theirs.corner[axis]];
            for (speed, lead) in [speed[axis], -speed[axis]].into_iter().zip(leads) {
                // The hulls overlap only while `speed × passes < lead`.
                match speed {
                    1.. => passes.end = passes.end.min((lead - 1).div_euclid(speed) + 1),
                    ..0 => passes.start = passes.start.max((-lead).div_euclid(-speed) + 1),
                    0 if lead <= 0 => return false,
                    0 => {}
                }
            }
        }
        !passes.is_empty()
    }
}

#[derive(Default)]
pub struct Flights {
    flights: Vec<Flight>,
    /// For each, in how many passes from this one on nothing can be near it.
    safe_passes: Vec<i64>,
    stirrings: Vec<Point>,
}

impl Flights {
    pub fn clear(&mut self) {
        self.flights.clear();
        self.safe_passes.clear();
    }

    pub fn all(&self) -> &[Flight] {
        &self.flights
    }

    /// Takes out the ships that are alone and have at most `largest` blocks a side.
    pub fn take_off(&mut self, arena: &mut Arena, shapes: &mut Shapes, largest: i64) -> Result<(), Outgrown> {
        self.stirrings.clear();
        self.stirrings.extend(arena.stirrings());
        for &block in &self.stirrings {
            let Some(blocks) = island(arena, block, largest) else { continue };
            let [now, before] = arena.populations(blocks.grown(Point::ONE));
            if now != before {
                continue;
            }
            let cells = arena.cells(blocks).trimmed();
            let Some(fleet) = shapes.fleet(cells.clone()) else { continue };
            let flight = Flight { fleet, place: cells.region().corner };
            if !self.flights.iter().any(|other| flight.meets(other)) {
                arena.toggle(&cells)?;
                self.flights.push(flight);
                self.safe_passes.push(0);
            }
        }
        Ok(())
    }

    /// Puts back the ships that have something near them, and moves the others on by a pass.
    pub fn fly(&mut self, arena: &mut Arena) -> Result<(), Outgrown> {
        let mut index = 0;
        while let Some((flight, safe)) = self.flights.get(index).zip(self.safe_passes.get_mut(index)) {
            index += 1;
            if *safe == 0 {
                let (reach, used) = (blocks_of(flight.reach()), arena.used().grown(Point::ONE));
                // What is used grows by at most a block in a pass, and a ship that has left it is moving away.
                *safe = (reach.corner - used.end()).max(used.corner - reach.end()).max_element().max(0);
                if *safe == 0 && !arena.is_empty(reach) {
                    arena.toggle(&self.flights.swap_remove(index - 1).cells())?;
                    // It may be near the others in turn.
                    (self.safe_passes, index) = (vec![0; self.flights.len()], 0);
                }
            }
        }
        self.safe_passes.iter_mut().for_each(|safe| *safe = (*safe - 1).max(0));
        self.flights.iter_mut().for_each(|flight| flight.place += flight.fleet.shift);
        Ok(())
    }

    /// Whether all have left these blocks, which hold the places where they took off, and so never come back.
    pub fn have_left(&self, blocks: Region) -> bool {
        self.flights.iter().all(|flight| blocks_of(flight.reach()).intersection(blocks).is_none())
    }
}

/// The live blocks near `start`, if they have a margin around them.
fn island(arena: &Arena, start: Point, largest: i64) -> Option<Region> {
    let mut blocks = arena.alive_in(Region::of_cell(start).grown(Point::ONE));
    while !blocks.is_empty() && blocks.extent.max_element() <= largest {
        let wider = arena.alive_in(blocks.grown(MARGIN));
        if wider == blocks {
            return Some(blocks);
        }
        blocks = wider;
    }
    None
}
