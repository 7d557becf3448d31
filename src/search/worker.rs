//! Runs soups on one core, and counts what they leave.

use std::cmp::Reverse;
use std::ops::Range;

use super::arena::Arena;
use super::long;
use super::quick::QuickWay;
use super::shapes::Shapes;
use super::tally::{Found, Lifespan, MAX_SAMPLES, Sampled, Tally};
use super::terms::Search;
use crate::census::{BitmapStepper, CensusError, Progress};
use crate::cpu::best_level;
use crate::life::Ending;

/// It gets faster with the shapes that it has seen, so it is worth keeping from batch to batch.
pub struct Worker {
    search: Search,
    quick: QuickWay,
    shapes: Shapes,
    /// The rest is of the batch under way. These are the objects of one soup.
    found: Vec<usize>,
    counts: Vec<Sampled<MAX_SAMPLES>>,
    /// For each soup, a generation that its lifespan does not exceed.
    bounds: Vec<Lifespan>,
    tally: Tally,
}

impl Worker {
    pub fn new(search: Search) -> Result<Self, CensusError> {
        let shapes = Shapes::new(BitmapStepper::new(search.rule)?);
        let (found, counts, bounds, tally) = Default::default();
        let quick = QuickWay::new(Arena::new(best_level(), search.rule));
        Ok(Self { search, quick, shapes, found, counts, bounds, tally })
    }

    /// Lifespans below `least_lifespan` may be left out. If it is cancelled, it has counted only the first soups.
    pub fn run(&mut self, soups: Range<u64>, least_lifespan: u64, progress: &Progress) -> Tally {
        soups.take_while(|_| !progress.is_cancelled()).for_each(|soup| self.add(soup));
        self.finish(least_lifespan)
    }

    fn add(&mut self, soup: u64) {
        let rows = self.search.symmetry.rows(&self.search.seed(soup));
        self.found.clear();
        match self.quick.run(&rows, &mut self.shapes, &mut self.found) {
            Some(generations) => self.bounds.push(Lifespan { soup, generations }),
            None => self.go_the_long_way(soup),
        }
        self.count(soup);
    }

    fn go_the_long_way(&mut self, soup: u64) {
        self.found.clear();
        let Some((settled, census)) = long::run(&self.search.soup(soup), self.search.rule) else {
            return self.tally.unsettled.add(soup);
        };
        match settled.kind {
            Ending::Growing => self.tally.growing.add(soup),
            _ if census.unidentified_cells > 0 => self.tally.unsettled.add(soup),
            _ => self.tally.add_lifespan(Lifespan { soup, generations: settled.since }),
        }
        for entry in census.entries {
            self.found.extend(std::iter::repeat_n(self.shapes.number(entry.species), entry.count as usize));
        }
    }

    fn count(&mut self, soup: u64) {
        self.tally.soups += 1;
        for &number in &self.found {
            self.counts.resize_with(self.counts.len().max(number + 1), Sampled::default);
            self.counts[number].add(soup);
        }
    }

    fn finish(&mut self, least_lifespan: u64) -> Tally {
        let mut tally = std::mem::take(&mut self.tally);
        for (number, occurrences) in self.counts.drain(..).enumerate().filter(|(_, it)| it.count > 0) {
            let species = self.shapes.species(number).clone();
            tally.objects.insert(species.apgcode().to_owned(), Found { species, occurrences });
        }
        self.shapes.tidy();
        // An exact lifespan costs as much as hundreds of soups, so only those that may be listed get one.
        self.bounds.retain(|bound| bound.generations >= least_lifespan);
        self.bounds.sort_unstable_by_key(|bound| (Reverse(bound.generations), bound.soup));
        for Lifespan { soup, generations } in self.bounds.drain(..) {
            if generations >= tally.least_lifespan()
                && let Some((settled, _)) = long::ending(&self.search.soup(soup), self.search.rule)
            {
                tally.add_lifespan(Lifespan { soup, generations: settled.since });
            }
        }
        tally
    }
}
