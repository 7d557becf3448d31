//! `--soups`: the census of one seed after another, added up.

use std::num::NonZeroU64;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::listing::Listing;
use crate::app::{Content, Setup};
use crate::census::{self, CensusError};
use crate::cli::console::{self, Failure};
use crate::cli::run::{Chosen, Course, EngineKind, Job, Progress};
use crate::life::{EngineError, Size, Soup};
use crate::text::{Describe, Language, tr};

/// Where no limit is given, a soup that has not settled by then is counted as it is.
const GENERATION_LIMIT: u64 = 100_000;
/// Up to this size each core takes a soup of its own. A larger soup gets all cores, or the GPU.
const SMALL_SOUP: Size = Size::square(2048);
/// So many soups for each core wait to be added up in the order of their seeds.
const BATCH: usize = 256;

/// Unlike a [`Failure`], it can pass between threads.
#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Census(#[from] CensusError),
}

impl Describe for Problem {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Engine(error) => error.describe(lang),
            Self::Census(error) => error.describe(lang),
        }
    }
}

pub fn search(
    mut course: Course,
    setup: &Setup,
    first: Soup,
    count: NonZeroU64,
    lang: Language,
) -> Result<Listing, Failure> {
    let too_many = || Failure::new(|lang| tr!(lang, "census-last-seed", limit = u64::MAX.to_string()));
    let last = first.seed.checked_add(count.get() - 1).ok_or_else(too_many)?;
    // Nobody wants the sum of soups that have not run.
    if course.generations.is_none() {
        (course.generations, course.until_settled) = (Some(GENERATION_LIMIT), true);
    }
    let bar = Progress::new(Some(count.get()), "census-soups", lang);
    let (done, unsettled) = (AtomicU64::new(0), AtomicU64::new(0));
    let one_soup = |chosen: &mut Chosen, seed: u64| -> Result<Listing, Problem> {
        let setup = Setup { content: Content::Soup(Soup { seed, ..first }), ..setup.clone() };
        setup.populate(chosen.engine.as_mut())?;
        let report = course.step(chosen, &setup, None)?;
        let field = chosen.engine.read(setup.grid.region())?;
        let census = census::take(&field, setup.grid, setup.rule, &census::Progress::default())?;
        unsettled.fetch_add((course.until_settled && !report.is_settled()).into(), Ordering::Relaxed);
        bar.show(done.fetch_add(1, Ordering::Relaxed) + 1);
        Ok(Listing::new(report, census, setup.grid.origin(), Some(seed), lang))
    };

    let is_for_cores = matches!(course.engine.unwrap_or_default(), EngineKind::Auto | EngineKind::Cpu);
    let total = if is_for_cores && setup.grid.size.cells() <= SMALL_SOUP.cells() {
        let job = Job { setup, generations: course.generations, needs_ages: false };
        let mut seeds = first.seed..=last;
        let batches = std::iter::from_fn(|| {
            let batch: Vec<u64> = seeds.by_ref().take(BATCH * rayon::current_num_threads()).collect();
            let listings = batch.par_iter().with_max_len(1).map(|&seed| one_soup(&mut job.on_cpu()?, seed));
            listings.try_reduce_with(|earlier, later| Ok(earlier.and(later)))
        });
        add_up(batches)?
    } else {
        let mut chosen = course.start(setup, false, lang)?;
        let total = add_up((first.seed..=last).map(|seed| one_soup(&mut chosen, seed)))?;
        chosen.close(lang);
        total
    };
    drop(bar);
    if let (count @ 1.., Some(limit)) = (unsettled.into_inner(), course.generations) {
        console::note(lang, &tr!(lang, "census-unsettled-soups", count = count, limit = limit));
    }
    Ok(total)
}

fn add_up(mut listings: impl Iterator<Item = Result<Listing, Problem>>) -> Result<Listing, Problem> {
    let first = listings.next().expect("there is at least one soup")?;
    listings.try_fold(first, |total, later| Ok(total.and(later?)))
}
