//! Finds every object of a field, on all cores.

use std::collections::HashMap;

use foldhash::fast::RandomState;
use rayon::prelude::*;

use super::bitmap::Bitmap;
use super::error::CensusError;
use super::history::{Cycle, MAX_PATTERN};
use super::merge::merge;
use super::progress::Progress;
use super::species::Species;
use super::split::{join, split};
use super::stepper::Stepper;
use super::tile::{self, Findings, Place, place, point};
use crate::life::{Grid, Pattern, Point, Region, Size};

/// The objects that have one phase and orientation.
pub struct Sighting {
    pub species: Species,
    /// With the anchor at (0, 0).
    pub cells: Bitmap,
    /// How far each moves in a period.
    pub shift: Point,
    pub anchors: Vec<Place>,
}

/// For each arrangement of cells that was found: its islands, with the anchor at (0, 0), and its places.
type Shapes = HashMap<Bitmap, (Vec<Bitmap>, Vec<Place>), RandomState>;

/// The objects, and the population.
pub fn survey(
    field: &Pattern,
    grid: Grid,
    stepper: &Stepper,
    progress: &Progress,
) -> Result<(Vec<Sighting>, u64), CensusError> {
    let counts = Size::new(grid.size.width.div_ceil(tile::SIDE), grid.size.height.div_ceil(tile::SIDE));
    let corners = Region::new(Point::ZERO, counts).points().map(|tile| tile * i64::from(tile::SIDE));
    let cores: Vec<Region> = corners
        .filter_map(|corner| Region::new(corner, Size::square(tile::SIDE)).intersection(grid.region()))
        .collect();
    progress.start(cores.len());
    // A single tile stays on this thread, which then never waits for a pool that another census fills.
    let least_share = if cores.len() == 1 { usize::MAX } else { 1 };
    let go_on = || if progress.is_cancelled() { Err(CensusError::Cancelled) } else { Ok(()) };
    let examine =
        |core| go_on().map(|()| tile::examine(core, field, grid, stepper)).inspect(|_| progress.step());
    let tiles: Vec<Findings> = cores.into_par_iter().map(examine).collect::<Result<_, _>>()?;
    let population = tiles.iter().map(|tile| tile.population).sum();
    let shapes = sort_by_shape(tiles, grid).into_values().collect::<Vec<_>>().into_par_iter();
    let name = |(islands, places): (Vec<_>, _)| go_on().map(|()| sightings(&islands, places, grid, stepper));
    let sightings: Vec<_> = shapes.with_min_len(least_share).map(name).collect::<Result<_, _>>()?;
    Ok((sightings.into_iter().flatten().collect(), population))
}

fn sort_by_shape(mut tiles: Vec<Findings>, grid: Grid) -> Shapes {
    let groups: Vec<_> = tiles.iter_mut().flat_map(|tile| std::mem::take(&mut tile.groups)).collect();
    let (groups, grouped) = merge(&groups, grid);
    let mut shapes = Shapes::default();
    for (cells, places) in tiles.into_iter().flat_map(|tile| tile.loners) {
        let anchor = cells.anchor();
        let shape = shapes.entry(cells.moved(-anchor));
        let (_, all) = shape.or_insert_with_key(|cells| (vec![cells.clone()], Vec::new()));
        all.extend(places.into_iter().filter(|place| !grouped.contains(place)));
    }
    for group in groups {
        let bounds = group.iter().map(Bitmap::region).reduce(Region::union).unwrap_or_default();
        if bounds.size.fits_in(MAX_PATTERN) {
            let cells = join(&group.iter().collect::<Vec<_>>());
            let anchor = cells.anchor();
            let islands = || (group.into_iter().map(|island| island.moved(-anchor)).collect(), Vec::new());
            shapes
                .entry(cells.moved(-anchor))
                .or_insert_with(islands)
                .1
                .extend(grid.resolve(anchor).map(place));
        }
    }
    shapes
}

fn sightings(islands: &[Bitmap], places: Vec<Place>, grid: Grid, stepper: &Stepper) -> Vec<Sighting> {
    let objects = split(&islands.iter().collect::<Vec<_>>(), stepper);
    let sighting = |cycle: Cycle| {
        let offset = cycle.phases[0].anchor();
        let points = places.iter().map(|&place| point(place) + offset);
        Sighting {
            species: Species::of(&cycle, stepper.rule()),
            cells: cycle.phases[0].clone().moved(-offset),
            shift: cycle.shift,
            anchors: points.filter_map(|point| grid.resolve(point)).map(place).collect(),
        }
    };
    objects.into_iter().filter(|_| !places.is_empty()).map(sighting).collect()
}
