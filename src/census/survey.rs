//! Finds every object of a field, on all cores.

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use foldhash::fast::RandomState;
use rayon::prelude::*;

use super::bitmap::Bitmap;
use super::error::CensusError;
use super::evolution::{Cycle, MAX_PATTERN};
use super::merge::merge;
use super::places::{Places, beside};
use super::second_look::SecondLook;
use super::sighting::Sighting;
use super::species::Species;
use super::split::split;
use super::stepper::BitmapStepper;
use super::tile::{self, Findings};
use crate::cpu::free_bytes;
use crate::life::{Cells, Grid, Point, Region};
use crate::platform::Progress;

/// Cells that take no more are counted whatever memory is free. Where the system does not tell that, it is also
/// what the findings may take.
const TRUSTED_BYTES: u64 = if crate::platform::IS_BROWSER { 1 << 30 } else { 4 << 30 };
/// For less than this, nobody asks how much is free.
const UNASKED_BYTES: u64 = 1 << 24;

/// The places of each arrangement of cells that was found. Its anchor is at (0, 0).
type Shapes = HashMap<Bitmap, Places, RandomState>;

/// The objects, and the population.
pub fn survey(
    field: &Cells,
    grid: Grid,
    stepper: &BitmapStepper,
    progress: &Progress,
) -> Result<(Vec<Sighting>, u64), CensusError> {
    // Cells may share their equal parts, and so be far more than any memory holds.
    let bytes = field.bytes() as u64;
    let room = (bytes > UNASKED_BYTES).then(free_bytes).flatten().unwrap_or(TRUSTED_BYTES);
    if bytes > room.max(TRUSTED_BYTES) {
        return Err(CensusError::TooLarge);
    }
    let cores = tile::cores(field, grid);
    progress.start(cores.len() + 1);
    // A single tile stays on this thread, which then never waits for a pool that another census fills.
    let least_share = if cores.len() == 1 { usize::MAX } else { 1 };
    let go_on = || if progress.is_cancelled() { Err(CensusError::Cancelled) } else { Ok(()) };
    let used = AtomicU64::new(0);
    let examine = |core| {
        go_on()?;
        let findings = tile::examine(core, field, grid, stepper);
        progress.step();
        let fits = used.fetch_add(findings.bytes() as u64, Relaxed) <= room;
        if fits { Ok(findings) } else { Err(CensusError::TooLarge) }
    };
    go_on()?;
    let tiles: Vec<Findings> = cores.into_par_iter().map(examine).collect::<Result<_, _>>()?;
    let population = tiles.iter().map(|tile| tile.population).sum();
    let (count, mut strays) = (tiles.len(), Vec::new());
    let shapes = sort_by_shape(tiles, grid, &mut strays).into_iter().collect::<Vec<_>>().into_par_iter();
    let name = |(cells, places)| go_on().map(|()| sightings(cells, places, stepper));
    let mut all = Vec::new();
    for named in shapes.with_min_len(least_share).map(name).collect::<Result<Vec<_>, _>>()? {
        match named {
            Ok(sightings) => all.extend(sightings),
            Err(places) => strays.extend(places.iter()),
        }
    }
    SecondLook { field, grid, tiles: count, stepper, progress }.correct(&mut all, strays);
    go_on()?;
    progress.step();
    Ok((all, population))
}

fn sort_by_shape(mut tiles: Vec<Findings>, grid: Grid, all_strays: &mut Vec<Point>) -> Shapes {
    let groups: Vec<_> = tiles.iter_mut().flat_map(|tile| std::mem::take(&mut tile.groups)).collect();
    let (groups, grouped) = merge(&groups, grid);
    let mut shapes = Shapes::default();
    for Findings { corner, loners, strays, .. } in tiles {
        let strays = strays.into_iter().map(|place| beside(corner, place));
        all_strays.extend(strays.filter(|place| !grouped.contains(place)));
        for (cells, mut places) in loners {
            let anchor = cells.anchor();

            places.retain(|&place| !grouped.contains(&beside(corner, place)));
            shapes.entry(cells.moved(-anchor)).or_default().add_near(corner, places);
        }
    }
    for group in groups {
        let bounds = group.iter().map(Bitmap::region).reduce(Region::union).unwrap_or_default();
        if bounds.fits_in(MAX_PATTERN) {
            let cells = Bitmap::of_points(group.iter().flat_map(Bitmap::points));
            let anchor = cells.anchor();
            shapes.entry(cells.moved(-anchor)).or_default().add(anchor);
        }
    }
    shapes
}

/// Groups that recur each may fail to do so together. Their places then come back.
fn sightings(cells: Bitmap, places: Places, stepper: &BitmapStepper) -> Result<Vec<Sighting>, Places> {
    if places.is_empty() {
        return Ok(Vec::new());
    }
    let Some(whole) = Cycle::of(cells, stepper) else { return Err(places) };
    let objects = split(whole, stepper);
    let sighting = |(places, cycle): (Places, Cycle)| {
        let offset = cycle.phases[0].anchor();
        Sighting {
            species: Species::of(&cycle, stepper.rule()),
            cells: cycle.phases[0].clone().moved(-offset),
            shift: cycle.shift,
            anchors: places.moved(offset),
        }
    };
    Ok(std::iter::repeat_n(places, objects.len()).zip(objects).map(sighting).collect())
}
