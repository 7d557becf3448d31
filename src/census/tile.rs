//! Examines the islands that have their first cell in one square of the field.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::bitmap::{Bitmap, grown, ones};
use super::group::{self, Group};
use super::islands::Islands;
use super::stepper::Stepper;
use super::window::{self, Window};
use crate::life::{Grid, Pattern, Point, Region, Size};

pub const SIDE: u32 = 512;
/// An island of this size fits in a word, with a byte for each row.
const SMALL: Size = Size::square(8);

/// A cell of the field as [y, x], which sorts in reading order.
pub type Place = [u32; 2];

pub fn place(point: Point) -> Place {
    [point.y as u32, point.x as u32]
}

pub fn point([y, x]: Place) -> Point {
    Point::new(x.into(), y.into())
}

#[derive(Default)]
pub struct Findings {
    pub population: u64,
    /// Small islands that recur by themselves within two generations, as nearly all do: each shape with its
    /// anchors. Some may also belong to a group.
    pub loners: Vec<(Bitmap, Vec<Place>)>,
    pub groups: Vec<Group>,
}

pub fn examine(core: Region, field: &Pattern, grid: Grid, stepper: &Stepper) -> Findings {
    let own = window::read(field, grid, core);
    let mut findings = Findings { population: own.population(), ..Findings::default() };
    if findings.population == 0 {
        return findings;
    }
    let mut window = Window::around(core, field, grid, stepper);
    let [now, next, _] = window.first_three();
    let mut islands = Islands::new(now, next, stepper.rule().neighbourhood);
    let mut unseen = now.clone();
    let mut shapes = HashMap::with_hasher(RandomState::default());
    for start in own.points() {
        if !unseen.get(start) {
            continue;
        }
        let Some((bounds, points)) = islands.at(start) else { continue };
        points.iter().for_each(|&point| unseen.set(point, false));
        let [now, next, after] = window.first_three();
        let alive = points.iter().copied().filter(|&point| now.get(point));
        if alive.clone().any(|point| (point.y, point.x) < (start.y, start.x)) {
            continue;
        }
        if bounds.size.fits_in(SMALL) && agree(now, after, grown(bounds, 1)) {
            let phases = [now, next].map(|cells| pack(points, cells, bounds.corner));
            let places = shapes.entry(phases).or_insert_with(|| alternate(phases, stepper).then(Vec::new));
            if let Some(places) = places {
                places.push(place(start));
                continue;
            }
        }
        if let Some(group) = group::gather(Bitmap::of_points(alive), &mut window, &mut islands, stepper) {
            group.iter().flat_map(Bitmap::points).for_each(|point| unseen.set(point, false));
            findings.groups.push(group);
        }
    }
    let loners = shapes.into_iter().filter_map(|([now, _], places)| Some((unpack(now), places?)));
    findings.loners = loners.collect();
    findings
}

/// Whether both have the same cells in a region that is narrower than a word.
fn agree(a: &Bitmap, b: &Bitmap, region: Region) -> bool {
    let starts = (region.corner.y..region.end().y).map(|y| region.corner.with_y(y));
    starts.fold(0, |any, start| any | a.word_at(start) ^ b.word_at(start)) << (64 - region.size.width) == 0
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
fn alternate(phases: [u64; 2], stepper: &Stepper) -> bool {
    let [a, b] = phases.map(unpack);
    stepper.next(&a) == b && stepper.next(&b) == a
}
