//! Says what one thing is.

use serde::{Deserialize, Serialize};

use super::bitmap::Bitmap;
use super::error::CensusError;
use super::evolution::{Cycle, MAX_PATTERN};
use super::species::{Kind, Species};
use super::stepper::BitmapStepper;
use super::survey::survey;
use crate::life::{Cells, Grid, Pattern, Point, Region, Rule};
use crate::platform::Progress;

/// How many cells a point may lie beside the object that it means.
const REACH: i64 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Identity {
    /// There is no live cell.
    Nothing,
    /// The cells do not recur within the limits of a census.
    NotPeriodic,
    Object(Box<Object>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    let stepper = BitmapStepper::new(rule)?;
    let field = Cells::of(cells, Point::ZERO);
    let near = Bitmap::read(&field, Grid::PLANE, Region::of_cell(point).grown(Point::splat(REACH)));
    let Some(nearest) = near.points().min_by_key(|cell| cell.distance_squared(point)) else {
        return Ok(Identity::Nothing);
    };
    for sighting in survey(&field, Grid::PLANE, &stepper, &Progress::default())?.0 {
        let anchor = sighting.anchors.iter().find(|&anchor| sighting.cells.get(nearest - anchor));
        if let Some(anchor) = anchor {
            return Ok(found(sighting.species, &sighting.cells.moved(anchor), sighting.shift));
        }
    }
    Ok(Identity::NotPeriodic)
}

/// All of `cells` as one pattern, alone on the plane, however many objects it is made of.
/// A gun or a puffer may have what it has made with it.
pub fn identify_whole(cells: &Pattern, rule: Rule) -> Result<Identity, CensusError> {
    let stepper = BitmapStepper::new(rule)?;
    let Some(bounds) = cells.bounds() else { return Ok(Identity::Nothing) };
    let read = || Bitmap::read(&Cells::of(cells, Point::ZERO), Grid::PLANE, bounds);
    let cycle = bounds.fits_in(MAX_PATTERN).then(|| Cycle::of(read(), &stepper));
    match cycle {
        Some(Some(cycle)) => Ok(found(Species::of(&cycle, rule), &cycle.phases[0], cycle.shift)),
        Some(None) => only_source(cells, &stepper),
        None => Ok(Identity::NotPeriodic),
    }
}

/// The one thing that grows among these cells, if all the others are objects too.
fn only_source(cells: &Pattern, stepper: &BitmapStepper) -> Result<Identity, CensusError> {
    let (sightings, population) =
        survey(&Cells::of(cells, Point::ZERO), Grid::PLANE, stepper, &Progress::default())?;
    let identified: u64 =
        sightings.iter().map(|it| it.cells.population() * it.anchors.iter().count() as u64).sum();
    let mut sources = sightings.into_iter().filter(|it| it.species.kind() == Kind::Growing);
    Ok(match (sources.next(), sources.next()) {
        (Some(source), None) if identified == population => {
            let anchor = source.anchors.iter().next().unwrap_or_default();
            found(source.species, &source.cells.moved(anchor), source.shift)
        }
        _ => Identity::NotPeriodic,
    })
}

fn found(species: Species, cells: &Bitmap, shift: Point) -> Identity {
    Identity::Object(Box::new(Object {
        species,
        bounds: cells.region(),
        population: cells.population(),
        shift,
    }))
}
