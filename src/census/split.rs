//! Parts a group into objects that do not need each other.

use super::bitmap::Bitmap;
use super::evolution::Cycle;
use super::stepper::BitmapStepper;

/// Up to this many islands, every way to cut a group in two is tried. Beyond, single islands are cut off.
const MAX_SEARCHED_ISLANDS: usize = 12;

/// The objects among these islands. There are none if the islands do not recur together.
pub fn split(islands: &[&Bitmap], stepper: &BitmapStepper) -> Vec<Cycle> {
    let (mut objects, mut waiting) = (Vec::new(), vec![islands.to_vec()]);
    while let Some(islands) = waiting.pop() {
        let Some(whole) = Cycle::of(join(&islands), stepper) else { continue };
        let count = islands.len();
        let is_searched = count <= MAX_SEARCHED_ISLANDS;
        let cuts = if is_searched { 1..1 << (count - 1) } else { 0..count };
        let mut halves = cuts.map(|cut| {
            let is_cut_off = |index: usize| if is_searched { cut >> index & 1 == 1 } else { index == cut };
            let half = |side| (0..count).filter(|&i| is_cut_off(i) == side).map(|i| islands[i]).collect();
            [true, false].map(half)
        });
        match halves.find(|halves| are_independent(halves, &whole, stepper)) {
            Some(halves) => waiting.extend(halves),
            None => objects.push(whole),
        }
    }
    objects
}

pub fn join(islands: &[&Bitmap]) -> Bitmap {
    Bitmap::of_points(islands.iter().flat_map(|island| island.points()))
}

/// Whether each half recurs alone, and the two add up to the whole in every generation.
fn are_independent(halves: &[Vec<&Bitmap>; 2], whole: &Cycle, stepper: &BitmapStepper) -> bool {
    let start = halves.each_ref().map(|half| join(half));
    let mut halves = start.clone();
    for phase in &whole.phases {
        let [a, b] = &halves;
        if a.is_empty() || b.is_empty() || a.union(b) != *phase {
            return false;
        }
        halves = [a, b].map(|half| stepper.next(half));
    }
    halves == start.map(|half| half.moved(whole.shift))
}
