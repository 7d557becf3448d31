//! Examines the islands that have their first cell in one square of the field.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::bitmap::{Bitmap, ones};
use super::group::{self, IslandGroup};
use super::islands::Islands;
use super::places::NearPlace;
use super::stepper::BitmapStepper;
use super::vicinity::Vicinity;
use crate::life::cells::LEAF_SIDE;
use crate::life::{Cells, Grid, Point, Region, Size};

const SIDE: Point = Point::splat(512);
/// An island of this size fits in a word, with a byte for each row.
const SMALL: Size = Size::square(8);
/// What an island of a group takes until the census is done, with its place in the tables.
const GROUPED_BYTES: usize = 512;

/// A tile with more is ablaze, and nothing in it is worth a second look.
const MOST_STRAYS: usize = 1024;

#[derive(Default)]
pub struct Findings {
    pub population: u64,
    /// The places of the loners are counted from here.
    pub corner: Point,
    /// Small islands that recur by themselves within two generations, as nearly all do: each shape with its
    /// anchors. Some may also belong to a group.
    pub loners: Vec<(Bitmap, Vec<NearPlace>)>,
    pub groups: Vec<IslandGroup>,
    /// The first cells of the islands that have no group of their own.
    pub strays: Vec<NearPlace>,
}

impl Findings {
    /// About how much memory they need.
    pub fn bytes(&self) -> usize {
        let loners: usize = self.loners.iter().map(|(_, places)| size_of_val(&places[..])).sum();
        loners + self.groups.iter().map(|group| group.len() * GROUPED_BYTES).sum::<usize>()
    }
}

/// The parts of the tiles in which cells may live, in reading order.
pub fn cores(field: &Cells, grid: Grid) -> Vec<Region> {
    let mut cores: HashMap<Point, Region, RandomState> = HashMap::default();
    for (corner, _) in field.leaves(grid.region()) {
        let square = Region { corner, extent: Point::splat(LEAF_SIDE) };
        let Some(square) = square.intersection(grid.region()) else { continue };
        for corner in square.snapped(grid.anchor(), SIDE).lattice(SIDE) {
            let core = cores.entry(corner).or_default();
            *core = core.union(square.intersection(Region { corner, extent: SIDE }).unwrap_or_default());
        }
    }
    let mut cores: Vec<Region> = cores.into_values().collect();
    cores.sort_unstable_by_key(|core| (core.corner.y, core.corner.x));
    cores
}

pub fn examine(core: Region, field: &Cells, grid: Grid, stepper: &BitmapStepper) -> Findings {
    let own = Bitmap::read(field, grid, core).trimmed();
    let mut findings = Findings { population: own.population(), corner: core.corner, ..Findings::default() };
    if findings.population == 0 {
        return findings;
    }
    let mut vicinity = Vicinity::around(own.region(), field, grid, stepper);
    let [now, next, _] = vicinity.three_from(0);
    let mut islands = Islands::new(now, next, stepper.rule().neighbourhood);
    let mut unseen = now.clone();
    let mut shapes = HashMap::with_hasher(RandomState::default());
    for start in own.points() {
        if !unseen.get(start) {
            continue;
        }
        let Some((bounds, points)) = islands.at(start) else { continue };
        points.iter().for_each(|&point| unseen.set(point, false));
        let [now, next, after] = vicinity.three_from(0);
        let alive = points.iter().copied().filter(|&point| now.get(point));
        if alive.clone().any(|point| (point.y, point.x) < (start.y, start.x)) {
            continue;
        }
        if bounds.fits_in(SMALL) && agree(now, after, bounds.grown(Point::ONE)) {
            let phases = [now, next].map(|cells| pack(points, cells, bounds.corner));
            let places = shapes.entry(phases).or_insert_with(|| alternate(phases, stepper).then(Vec::new));
            if let Some(places) = places {
                places.push((start - core.corner).as_u16vec2().into());
                continue;
            }
        }
        if let Some(group) = group::gather(Bitmap::of_points(alive), &mut vicinity, &mut islands, stepper) {
            group.iter().flat_map(Bitmap::points).for_each(|point| unseen.set(point, false));
            findings.groups.push(group);
        } else {
            findings.strays.push((start - core.corner).as_u16vec2().into());
        }
    }
    if findings.strays.len() > MOST_STRAYS {
        findings.strays = Vec::new();
    }
    let loners = shapes.into_iter().filter_map(|([now, _], places)| Some((unpack(now), places?)));
    findings.loners = loners.collect();
    findings
}

/// Whether both have the same cells in a region that is narrower than a word.
fn agree(a: &Bitmap, b: &Bitmap, region: Region) -> bool {
    let starts = (region.corner.y..region.end().y).map(|y| region.corner.with_y(y));
    starts.fold(0, |any, start| any | a.word_at(start) ^ b.word_at(start)) << (64 - region.extent.x) == 0
}

/// Those of a small island's points that are among `cells`.
fn pack(points: &[Point], cells: &Bitmap, corner: Point) -> u64 {
    let bit = |&point: &Point| u64::from(cells.get(point)) << (point - corner).dot(Point::new(1, 8));
    points.iter().map(bit).sum()
}

fn unpack(word: u64) -> Bitmap {
    Bitmap::of_points(ones(word).map(|bit| Point::new(bit % 8, bit / 8)))
}

/// Whether each phase turns into the other when it is alone.
fn alternate(phases: [u64; 2], stepper: &BitmapStepper) -> bool {
    let [a, b] = phases.map(unpack);
    stepper.next(&a) == b && stepper.next(&b) == a
}
