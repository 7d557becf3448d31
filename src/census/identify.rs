//! Says what one thing is.

use super::bitmap::{Bitmap, grown};
use super::error::CensusError;
use super::history::{Cycle, MAX_PATTERN};
use super::progress::Progress;
use super::species::Species;
use super::stepper::Stepper;
use super::survey::survey;
use super::tile;
use super::window::{self, HORIZON};
use crate::life::{Edge, Grid, Pattern, Point, Region, Rule, Size};

/// How many cells a point may lie beside the object that it means.
const REACH: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    /// There is no live cell.
    Nothing,
    /// The cells do not recur within the limits of a census.
    NotPeriodic,
    Object(Box<Object>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub species: Species,
    /// The rectangle around its live cells, in the coordinates of the pattern that it was found in.
    pub bounds: Region,
    /// In its present phase.
    pub population: u64,
    /// How far it moves in a period: to the right, and down.
    pub shift: Point,
}

/// The object that has the live cell nearest to `point`. Empty space is taken to lie around `cells`.
pub fn identify(cells: &Pattern, point: Point, rule: Rule) -> Result<Identity, CensusError> {
    let stepper = Stepper::new(rule)?;
    let near = read(cells, grown(Region::new(point, Size::square(1)), REACH));
    let Some(nearest) = near.points().min_by_key(|cell| cell.distance_squared(point)) else {
        return Ok(Identity::Nothing);
    };
    let plane = grown(Region::new(Point::ZERO, cells.size()), HORIZON as u32);
    let (field, grid) = (cells.cropped(plane), Grid::new(plane.size, Edge::Torus));
    for sighting in survey(&field, grid, &stepper, &Progress::default())?.0 {
        let mut anchors = sighting.anchors.iter().map(|&place| tile::point(place) + plane.corner);
        if let Some(anchor) = anchors.find(|&anchor| sighting.cells.get(nearest - anchor)) {
            return Ok(found(sighting.species, &sighting.cells.moved(anchor), sighting.shift));
        }
    }
    Ok(Identity::NotPeriodic)
}

/// All of `cells` as one pattern, alone on the plane, however many objects it is made of.
pub fn identify_whole(cells: &Pattern, rule: Rule) -> Result<Identity, CensusError> {
    let stepper = Stepper::new(rule)?;
    let Some(bounds) = cells.bounds() else { return Ok(Identity::Nothing) };
    let cycle = bounds.size.fits_in(MAX_PATTERN).then(|| Cycle::of(read(cells, bounds), &stepper));
    Ok(cycle.flatten().map_or(Identity::NotPeriodic, |cycle| {
        found(Species::of(&cycle, rule), &cycle.phases[0], cycle.shift)
    }))
}

fn read(cells: &Pattern, region: Region) -> Bitmap {
    window::read(cells, Grid::new(cells.size(), Edge::Wall), region)
}

fn found(species: Species, cells: &Bitmap, shift: Point) -> Identity {
    Identity::Object(Box::new(Object {
        species,
        bounds: cells.region(),
        population: cells.population(),
        shift,
    }))
}
