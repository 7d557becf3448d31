//! Lets textures stand for an unbounded field: they move and grow before any cell can reach their end.
//!
//! Nothing travels faster than light, so one look at where the cells are tells for how many generations they
//! are safe. When those have passed, the field is surveyed again.

use super::field::Field;
use crate::life::{Count, EngineError, Grid, Pending, Point, Region, Result};

/// What is stored begins and ends on a multiple of this, so that words and heat regions stay aligned.
const UNIT: i64 = 256;
/// This many cells at the end stay empty, for a look ahead and for the wrapping of a bounded side's kernel.
const GUARD: i64 = 32;
/// A survey that finds less room than this moves the field.
const LEAST_ROOM: i64 = 96;
/// The margin that a field then gets: at least this, or this share of its size.
const LEAST_MARGIN: i64 = 192;
const MARGIN_SHARE: i64 = 8;
/// A field that stores this many times the cells that it needs is cut down.
const MOST_WASTE: u64 = 4;

/// Roughly where the cells of a field are, and how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Footprint {
    /// All that is not empty lies within it.
    pub region: Region,
    pub population: u128,
}

impl Footprint {
    pub fn joined(self, other: Self) -> Self {
        Self { region: self.region.union(other.region), population: self.population + other.population }
    }
}

#[derive(Default)]
pub struct Growth {
    known: Footprint,
    /// The generation that `known` is about.
    generation: u64,
    survey: Option<Pending<Count>>,
}

impl Growth {
    pub fn new(known: Footprint, generation: u64) -> Self {
        Self { known, generation, survey: None }
    }

    /// What a field with cells in `used` should store.
    pub fn room_for(grid: Grid, used: Region) -> Region {
        let margin = (used.extent / MARGIN_SHARE).max(Point::splat(LEAST_MARGIN));
        grid.across(used.grown(margin).snapped(Point::ZERO, Point::splat(UNIT)))
    }

    /// As it was at the last survey or edit.
    pub fn known(&self) -> Footprint {
        self.known
    }

    /// As far as it can have spread by now.
    pub fn footprint(&self, field: &Field) -> Footprint {
        let generations = field.generation().saturating_sub(self.generation).min(u32::MAX.into()) as i64;
        let spread = self.known.region.grown(light_speed(field) * generations);
        let region = spread.intersection(field.region()).filter(|_| !self.known.region.is_empty());
        Footprint { region: region.unwrap_or_default(), ..self.known }
    }

    /// For how many more generations no cell can come near the end of what is stored.
    pub fn safe_generations(&self, field: &Field) -> u64 {
        let used = self.footprint(field).region;
        if used.is_empty() {
            return u64::MAX;
        }
        let generations = room(field.grid(), field.region(), used) / light_speed(field);
        let open = Point::select(field.grid().bounded(), Point::MAX, generations);
        if field.grid().is_bounded() { u64::MAX } else { open.min_element().max(0) as u64 }
    }

    pub fn is_surveying(&self) -> bool {
        self.survey.is_some()
    }

    /// Whether nothing more could be learnt by a survey.
    pub fn is_current(&self, field: &Field) -> bool {
        self.generation == field.generation()
    }

    pub fn await_survey(&mut self, survey: Pending<Count>) {
        self.survey = Some(survey);
    }

    pub fn collect(&mut self) -> Result<()> {
        if let Some(result) = self.survey.as_mut().and_then(Pending::poll) {
            self.survey = None;
            let Count { generation, population, bounds, .. } = result?;
            *self = Self::new(Footprint { region: bounds, population }, generation);
        }
        Ok(())
    }

    /// What should be stored for cells in `used`, which is `stored` itself as long as that will do.
    pub fn fitting(grid: Grid, stored: Region, used: Region) -> Result<Region> {
        let wanted = Self::room_for(grid, used);
        let has_room =
            Point::select(grid.bounded(), Point::MAX, room(grid, stored, used)).min_element() >= LEAST_ROOM;
        let suits = grid.across(stored) == stored && (has_room || used.is_empty());
        match () {
            _ if suits && stored.cells() / MOST_WASTE <= wanted.cells() => Ok(stored),
            _ if Region::EVERYWHERE.encloses(wanted) => Ok(wanted),
            _ => Err(EngineError::TooFar),
        }
    }
}

/// How far a change travels in a generation, in columns and rows.
fn light_speed(field: &Field) -> Point {
    field.rule().reach()
}

/// How far `used` may spread along each axis.
fn room(grid: Grid, stored: Region, used: Region) -> Point {
    let used = grid.across(used);
    (used.corner - stored.corner).min(stored.end() - used.end()) - GUARD
}
