//! Parts cells that recur into objects that do not need each other.

use super::bitmap::Bitmap;
use super::evolution::Cycle;
use super::stepper::BitmapStepper;
use crate::life::{Point, Region};

/// Up to this many strands, every way to cut them in two is tried. Beyond, single strands are cut off.
const MAX_SEARCHED_STRANDS: usize = 12;

/// The objects that make up a pattern. They are the same in whichever phase its cycle begins.
pub fn split(whole: Cycle, stepper: &BitmapStepper) -> Vec<Cycle> {
    let (mut objects, mut waiting) = (Vec::new(), vec![whole]);
    while let Some(whole) = waiting.pop() {
        let strands = strands(&whole, stepper);
        let count = strands.len();
        let is_searched = count <= MAX_SEARCHED_STRANDS;
        let cuts = if is_searched { 1..1 << count.saturating_sub(1) } else { 0..count };
        let mut halves = cuts.map(|cut| {
            let is_cut_off = |index: usize| if is_searched { cut >> index & 1 == 1 } else { index == cut };
            [true, false].map(|side| {
                let chosen = strands.iter().enumerate().filter(|&(index, _)| is_cut_off(index) == side);
                Bitmap::of_points(chosen.flat_map(|(_, strand)| strand.iter().copied()))
            })
        });
        match halves.find(|halves| are_independent(halves, &whole, stepper)) {
            Some(halves) => waiting.extend(halves.into_iter().filter_map(|half| Cycle::of(half, stepper))),
            None => objects.push(whole),
        }
    }
    objects
}

/// The first phase's cells, sorted by which of them ever touch, in one generation or from one to the next.
fn strands(cycle: &Cycle, stepper: &BitmapStepper) -> Vec<Vec<Point>> {
    let (first, offsets) = (&cycle.phases[0], stepper.rule().neighbourhood.offsets(true));
    let again = first.clone().moved(cycle.shift);
    let phases = || cycle.phases.iter().chain([&again]);
    let hull = phases().map(Bitmap::region).fold(Region::default(), Region::union).grown(Point::ONE);
    let place = |point: Point| (point - hull.corner).dot(Point::new(1, hull.extent.x)) as usize;
    // Each live cell of each phase has a number. For every place: the latest number, or none.
    let (mut leaders, mut latest) = (Vec::<u32>::new(), vec![None::<u32>; hull.cells() as usize]);
    let mut earliest = 0;
    for phase in phases() {
        let own = leaders.len() as u32;
        for point in phase.points() {
            let number = leaders.len() as u32;
            leaders.push(number);
            let near = offsets.iter().map(|&offset| point + Point::from(offset)).chain([point]);
            // A number that was overwritten is joined to the one that took its place.
            for other in near.filter_map(|point| latest[place(point)]).filter(|&other| other >= earliest) {
                unite(&mut leaders, number, other);
            }
            latest[place(point)] = Some(number);
        }
        earliest = own;
    }
    (0..first.population() as u32).for_each(|number| unite(&mut leaders, number, earliest + number));
    let mut strands = std::collections::BTreeMap::<u32, Vec<Point>>::new();
    for (point, number) in first.points().zip(0..) {
        strands.entry(leader(&mut leaders, number)).or_default().push(point);
    }
    strands.into_values().collect()
}

fn leader(leaders: &mut [u32], mut number: u32) -> u32 {
    while leaders[number as usize] != number {
        leaders[number as usize] = leaders[leaders[number as usize] as usize];
        number = leaders[number as usize];
    }
    number
}

fn unite(leaders: &mut [u32], a: u32, b: u32) {
    let (a, b) = (leader(leaders, a), leader(leaders, b));
    leaders[a.max(b) as usize] = a.min(b);
}

/// Whether each half recurs alone, and the two add up to the whole in every generation.
fn are_independent(start: &[Bitmap; 2], whole: &Cycle, stepper: &BitmapStepper) -> bool {
    let mut halves = start.clone();
    for phase in &whole.phases {
        let [a, b] = &halves;
        if a.is_empty() || b.is_empty() || a.union(b) != *phase {
            return false;
        }
        halves = [a, b].map(|half| stepper.next(half));
    }
    halves == start.clone().map(|half| half.moved(whole.shift))
}
