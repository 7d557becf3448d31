//! Runs soups on one core, and counts what they leave.

use std::cmp::Reverse;
use std::ops::Range;

use super::arena::{Arena, PASS};
use super::quick::QuickWay;
use super::shapes::Shapes;
use super::soup::{SoupRows, SoupSymmetry};
use super::tally::{Found, Lifespan, MAX_SAMPLES, Sampled, Tally};
use super::terms::Search;
use super::{long, reports};
use crate::census::{BitmapStepper, CensusError, Progress};
use crate::gpu::{SoupReports, SoupShader};
use crate::life::{Ending, EngineError, Rule};
use crate::platform::best_level;

/// A lifespan is looked for from so many generations before its bound.
const RUN_UP: u64 = 768;
/// The shader is tried on so many soups before it is trusted.
const CHECKED_SOUPS: u64 = 24;

/// It gets faster with the shapes that it has seen, so it is worth keeping from batch to batch.
pub struct Worker {
    search: Search,
    quick: QuickWay,
    shapes: Shapes,
    /// The rest is of the batch under way. These are the objects of one soup.
    found: Vec<usize>,
    counts: Vec<Sampled<MAX_SAMPLES>>,

    tally: Tally,
}

impl Worker {
    pub fn new(search: Search) -> Result<Self, CensusError> {
        let shapes = Shapes::new(BitmapStepper::new(search.rule)?);
        let (found, counts, tally) = Default::default();
        let quick = QuickWay::new(Arena::new(best_level(), search.rule));
        Ok(Self { search, quick, shapes, found, counts, tally })
    }

    /// Lifespans are not [measured](Worker::measure), and may be left out below `least_lifespan`.
    /// If it is cancelled, it has counted only the first soups.
    pub fn run(&mut self, soups: Range<u64>, least_lifespan: u64, progress: &Progress) -> Tally {
        soups.take_while(|_| !progress.is_cancelled()).for_each(|soup| self.add(soup));
        self.finish(least_lifespan)
    }

    /// The cells of these soups, for the shader.
    pub fn soups(&self, soups: Range<u64>) -> Vec<SoupRows> {
        soups.map(|soup| self.search.rows(soup)).collect()
    }

    /// Like [`Worker::run`], for soups that the shader has run. The hard ones begin again on this core.
    pub fn finish_reports(&mut self, soups: Range<u64>, reports: &SoupReports, least_lifespan: u64) -> Tally {
        for (index, soup) in soups.enumerate() {
            self.found.clear();
            match reports
                .of(index)
                .and_then(|report| reports::read(report, &mut self.shapes, &mut self.found))
            {
                Some(generations) => {
                    self.tally.unmeasured.push(Lifespan { soup, generations });
                    self.count(soup);
                }
                None => self.add(soup),
            }
        }
        self.finish(least_lifespan)
    }

    fn add(&mut self, soup: u64) {
        let rows = self.search.rows(soup);
        self.found.clear();
        match self.quick.run(&rows, &mut self.shapes, &mut self.found) {
            Some(generations) => self.tally.unmeasured.push(Lifespan { soup, generations }),
            None => self.go_the_long_way(soup),
        }
        self.count(soup);
    }

    fn go_the_long_way(&mut self, soup: u64) {
        self.found.clear();
        let outcome =
            (!self.quick.has_exploded()).then(|| long::run(&self.search.soup(soup), self.search.rule));
        let Some((settled, census)) = outcome.flatten() else {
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
        tally.unmeasured.retain(|bound| bound.generations >= least_lifespan);
        tally
    }

    /// Finds the exact lifespans of those soups that can be among the longest, and forgets the others.
    pub fn measure(&mut self, tally: &mut Tally) {
        let mut bounds = std::mem::take(&mut tally.unmeasured);
        bounds.sort_unstable_by_key(|bound| (Reverse(bound.generations), bound.soup));
        for Lifespan { soup, generations: bound } in bounds {
            if bound >= tally.least_lifespan()
                && let Some(generations) =
                    [bound.saturating_sub(RUN_UP), 0].into_iter().find_map(|from| self.lifespan(soup, from))
            {
                tally.add_lifespan(Lifespan { soup, generations });
            }
        }
    }

    /// Takes the quick way up to a generation, which will do unless the soup has ended by then.
    fn lifespan(&mut self, soup: u64, from: u64) -> Option<u64> {
        let passes = from / PASS as u64;
        let (field, start) = (
            self.quick.field_after(&self.search.rows(soup), &mut self.shapes, passes)?,
            passes * PASS as u64,
        );
        Some(long::ending(&field, start, self.search.rule)?.0.since)
            .filter(|&since| since > start || start == 0)
    }
}

/// Whether the shader's soups leave what they do on the CPU. Under B3/S23 it must also finish most. It waits for the GPU.
pub fn check_shader(shader: &SoupShader, rule: Rule) -> Result<bool, EngineError> {
    let search = Search { rule, symmetry: SoupSymmetry::default(), root: "check".into() };
    let Ok(mut worker) = Worker::new(search) else { return Ok(false) };
    let soups = worker.soups(0..CHECKED_SOUPS);
    let (reports, mut finished) = (shader.run(&soups).wait()?, 0);
    for (index, soup) in soups.iter().enumerate() {
        let mut found = [Vec::new(), Vec::new()];
        if reports
            .of(index)
            .and_then(|report| reports::read(report, &mut worker.shapes, &mut found[0]))
            .is_some()
            && worker.quick.run(soup, &mut worker.shapes, &mut found[1]).is_some()
        {
            found.iter_mut().for_each(|objects| objects.sort_unstable());
            if found[0] != found[1] {
                return Ok(false);
            }
            finished += 1;
        }
    }
    Ok(rule != Rule::LIFE || finished > CHECKED_SOUPS / 2)
}
