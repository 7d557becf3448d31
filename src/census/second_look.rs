//! Chooses the parts of a field that get a long `watch`, and corrects the first look by what was seen in them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::fast::RandomState;
use rayon::prelude::*;

use super::bitmap::Bitmap;
use super::growth::Source;
use super::places::Places;
use super::sighting::Sighting;
use super::species::Species;
use super::stepper::BitmapStepper;
use super::vicinity::MAX_GROUP;
use super::watch::{Clue, Observations, watch, watched};
use crate::life::{Cells, Grid, Point};
use crate::platform::Progress;

/// It stops after so many wasted watches, and one more for every so many tiles. A young soup has no end of fires.
const MOST_WASTED: [usize; 2] = [12, 16];
/// So many watches run side by side. The number is fixed, so that the result does not depend on the cores.
const TOGETHER: usize = 4;

type HashMap<K, V> = std::collections::HashMap<K, V, RandomState>;
type HashSet<K> = std::collections::HashSet<K, RandomState>;

/// Cells that may be an object. A source is named only if it is needed, since that takes long.
enum Candidate {
    Named(Species, Point),
    Source(Source),
}

pub struct SecondLook<'a> {
    pub field: &'a Cells,
    pub grid: Grid,
    /// How many the first look had.
    pub tiles: usize,
    pub stepper: &'a BitmapStepper,
    pub progress: &'a Progress,
}

impl SecondLook<'_> {
    /// `strays` has a cell of each island that is in no object.
    pub fn correct(&self, sightings: &mut Vec<Sighting>, strays: Vec<Point>) {
        let mut candidates = self.candidates(sightings, strays);
        if candidates.is_empty() {
            return;
        }
        // The larger goes first. A gun is a part of the oscillator in which its gliders are eaten.
        // Among equals, that with the longer period does, which was found later.
        candidates.reverse();
        candidates.sort_by_cached_key(|(cells, _)| Reverse(cells.population()));
        let holders = self.holders(sightings, &candidates);
        let (mut found, mut owned, mut known) = (Vec::new(), HashSet::default(), HashMap::default());
        for (cells, candidate) in candidates.into_iter().take_while(|_| !self.progress.is_cancelled()) {
            let mut shares = HashMap::<_, u64>::default();
            let held = cells.points().filter_map(|cell| holders.get(&self.home(cell)));
            held.for_each(|&holder| *shares.entry(holder).or_default() += 1);
            // A block recurs alone, and yet is not taken from its queen bee.
            let takes_whole =
                shares.iter().all(|(&(index, _), &share)| share == sightings[index].cells.population());
            let homes = HashSet::from_iter(cells.points().map(|cell| self.home(cell)));
            if !takes_whole || homes.len() as u64 != cells.population() || !homes.is_disjoint(&owned) {
                continue;
            }
            let named = match candidate {
                Candidate::Named(species, shift) => Some((species, shift)),
                Candidate::Source(source) => known
                    .entry(source.shape())
                    .or_insert_with_key(|it| it.species(self.stepper.rule()))
                    .clone(),
            };
            if let Some((species, shift)) = named {
                let (anchor, mut anchors) = (cells.anchor(), Places::default());
                anchors.add(anchor);
                owned.extend(homes);
                found.push(Sighting { species, cells: cells.moved(-anchor), shift, anchors });
            }
        }
        sightings.iter_mut().for_each(|it| it.anchors.retain(|anchor| !owned.contains(&self.home(anchor))));
        sightings.retain(|it| !it.anchors.is_empty());
        sightings.extend(found);
    }

    fn home(&self, cell: Point) -> Point {
        self.grid.resolve(cell).unwrap_or(cell)
    }

    fn candidates(&self, sightings: &[Sighting], strays: Vec<Point>) -> Vec<(Bitmap, Candidate)> {
        let look = |clues: &Vec<Clue>| {
            let Observations { cycles, sources, is_wasted } =
                watch(clues, self.field, self.grid, self.stepper);
            let objects = cycles.into_iter().map(|mut cycle| {
                let named = Candidate::Named(Species::of(&cycle, self.stepper.rule()), cycle.shift);
                (cycle.phases.swap_remove(0), named)
            });
            let sources = sources.into_iter().map(|source| (source.cells.clone(), Candidate::Source(source)));
            (Vec::from_iter(objects.chain(sources)), is_wasted)
        };
        // A single tile stays on this thread, as it did for the first look.
        let least_share = if self.tiles == 1 { TOGETHER } else { 1 };
        let (mut candidates, mut wasted) = (Vec::new(), 0);
        for parts in self.parts(sightings, strays).chunks(TOGETHER) {
            if wasted >= MOST_WASTED[0] + self.tiles / MOST_WASTED[1] || self.progress.is_cancelled() {
                break;
            }
            for (found, is_wasted) in parts.par_iter().with_min_len(least_share).map(look).collect::<Vec<_>>()
            {
                candidates.extend(found);
                wasted += usize::from(is_wasted);
            }
        }
        candidates
    }

    /// The clues by squares. Those with unidentified cells come first, and among them the loneliest.
    fn parts<'a>(&self, sightings: &'a [Sighting], strays: Vec<Point>) -> Vec<Vec<Clue<'a>>> {
        // A glider may be on its way round a loop, and two oscillators may meet only after many periods.
        let restless = sightings.iter().filter(|it| it.species.period() > 2 || it.shift != Point::ZERO);
        let objects = restless.flat_map(|it| it.anchors.iter().map(move |anchor| (anchor, Some(it))));
        let mut parts = BTreeMap::<_, Vec<Clue>>::new();
        for (cell, object) in strays.into_iter().map(|cell| (cell, None)).chain(objects) {
            let cell = self.home(cell);
            let square = (cell - self.grid.anchor()).div_euclid(MAX_GROUP.as_point());
            parts.entry((square.y, square.x)).or_default().push(Clue { cell, object });
        }
        let mut parts = Vec::from_iter(parts.into_values());
        for clues in &mut parts {
            clues.sort_unstable_by_key(|clue| (clue.object.is_some(), clue.cell.y, clue.cell.x));
        }
        parts.sort_by_cached_key(|clues| {
            let population: u128 =
                self.field.nodes(watched(clues), 7).map(|(_, node)| node.population()).sum();
            (clues[0].object.is_some(), population)
        });
        parts
    }

    /// For those cells of the candidates that are in an object already: its sighting and its anchor.
    fn holders(
        &self,
        sightings: &[Sighting],
        candidates: &[(Bitmap, Candidate)],
    ) -> HashMap<Point, (usize, Point)> {
        let wanted = candidates.iter().flat_map(|(cells, _)| cells.points());
        let (wanted, mut holders) =
            (HashSet::from_iter(wanted.map(|cell| self.home(cell))), HashMap::default());
        for (index, sighting) in sightings.iter().enumerate() {
            let offsets = Vec::from_iter(sighting.cells.points());
            for anchor in sighting.anchors.iter() {
                let cells = offsets.iter().map(|&offset| self.home(anchor + offset));
                holders
                    .extend(cells.filter(|cell| wanted.contains(cell)).map(|cell| (cell, (index, anchor))));
            }
        }
        holders
    }
}
