//! The objects of a soup that the shader has run. What it has cut out is checked here.

use super::arena::PASS;
use super::flights::Flight;
use super::quick::name_ash;
use super::shapes::Shapes;
use crate::census::{self, Bitmap};
use crate::gpu::{SoupShader, SoupWord};
use crate::life::{Point, Region};

/// Like [`QuickWay::run`](super::quick::QuickWay::run), for a soup's report.
pub fn read(
    (passes, words): (u64, impl Iterator<Item = SoupWord> + Clone),
    shapes: &mut Shapes,
    found: &mut Vec<usize>,
) -> Option<u64> {
    let mut cut = Vec::from_iter(words.clone().filter(|word| word.cut_after > 0));
    cut.sort_unstable_by_key(|word| word.cut_after);
    let (mut flights, mut flown) = (Vec::<Flight>::new(), 0);
    for words in cut.chunk_by(|a, b| a.cut_after == b.cut_after) {
        let elapsed = words[0].cut_after - std::mem::replace(&mut flown, words[0].cut_after);
        flights.iter_mut().for_each(|flight| flight.place += flight.fleet.shift * elapsed as i64);
        let (cells, mut ships) = (bitmap(words.iter().copied(), |word| word.cells), Vec::new());
        let outside = Vec::from_iter(cells.points().filter(|&cell| !SoupShader::INSIDE.contains(cell)));
        census::each_cluster(cells.clone(), &cells, |ship| ships.push(ship));
        for ship in ships {
            let flight = Flight { place: ship.region().corner, fleet: shapes.fleet(ship)? };
            let is_safe = outside.iter().any(|&cell| leaves_under_guard(flight.clone(), cell));
            (is_safe && !flights.iter().any(|other| flight.meets(other))).then_some(())?;
            found.extend_from_slice(&flight.fleet.species);
            flights.push(flight);
        }
    }
    let ash = words.filter(|word| word.cut_after == 0);
    let [traces, cells] =
        [|word: SoupWord| word.traces, |word: SoupWord| word.cells].map(|part| bitmap(ash.clone(), part));
    name_ash(traces, &cells, shapes, found).then_some(passes * PASS as u64)
}

/// Whether all that could reach the ship from the inside would have had to pass the guard around `cell`.
fn leaves_under_guard(mut flight: Flight, cell: Point) -> bool {
    let guard = Region::of_cell(cell).grown(Point::splat(SoupShader::GUARD_RADIUS));
    for pass in 0..=SoupShader::GUARDED_PASSES {
        match flight.reach().intersection(SoupShader::INSIDE) {
            // What has moved out of a rectangle on a straight line does not come back.
            None => return pass > 0,
            Some(near) if guard.encloses(near) => flight.place += flight.fleet.shift,
            Some(_) => break,
        }
    }
    false
}

fn bitmap(words: impl Iterator<Item = SoupWord> + Clone, part: fn(SoupWord) -> u32) -> Bitmap {
    let spans = words.clone().map(|word| Region { corner: word.start, extent: Point::new(32, 1) });
    let mut cells = Bitmap::empty(spans.fold(Region::default(), Region::union));
    words.for_each(|word| cells.add_rows(word.start, [part(word).into()].into_iter()));
    cells
}
