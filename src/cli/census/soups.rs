//! `--soups`: the census of one seed after another, added up.

use std::collections::BTreeMap;
use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::listing::Listing;
use crate::census::{self, CensusError};
use crate::cli::console::{self, Failure};
use crate::cli::run::{Chosen, EngineKind, ProgressLine, RunPlan, Workload};
use crate::life::{EngineError, Size, Soup};
use crate::platform::Shutdown;
use crate::setup::{Content, Setup};
use crate::text::{Describe, Language, tr};

/// Where no limit is given, a soup that has not settled by then is counted as it is.
const GENERATION_LIMIT: u64 = 100_000;
/// Up to this size each core takes a soup of its own. A larger soup gets all cores, or the GPU.
const SMALL_SOUP: Size = Size::square(2048);
const SIGNAL_POLL: Duration = Duration::from_millis(50);

/// Unlike a [`Failure`], it can pass between threads.
#[derive(Debug, thiserror::Error)]
enum SoupProblem {
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Census(#[from] CensusError),
}

impl Describe for SoupProblem {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Engine(error) => error.describe(lang),
            Self::Census(error) => error.describe(lang),
        }
    }
}

/// Hands out seeds, and adds up their soups in the same order, however they come back.
struct Sum {
    unstarted: RangeInclusive<u64>,
    /// Those that wait for an earlier one, by their distance from the first seed.
    early: BTreeMap<u64, Listing>,
    total: Option<Listing>,
    added: u64,
    unsettled: u64,
}

impl Sum {
    fn add(&mut self, number: u64, listing: Listing) {
        self.early.insert(number, listing);
        while let Some(next) = self.early.remove(&self.added) {
            self.added += 1;
            self.unsettled += u64::from(!next.report.is_settled());
            self.total = self.total.take().into_iter().chain([next]).reduce(Listing::and);
        }
    }
}

/// Gives the sum to `deliver`. After Ctrl+C that is the sum so far, and then the program ends.
pub fn search(
    mut plan: RunPlan,
    setup: &Setup,
    (first, size): (Soup, Size),
    count: NonZeroU64,
    lang: Language,
    deliver: impl Fn(Listing) -> Result<(), Failure> + Sync,
) -> Result<(), Failure> {
    let too_many = || Failure::new(|lang| tr!(lang, "census-last-seed", limit = u64::MAX.to_string()));
    let last = first.seed.checked_add(count.get() - 1).ok_or_else(too_many)?;
    // Nobody wants the sum of soups that have not run.
    if plan.generations.is_none() {
        (plan.generations, plan.until_settled) = (Some(GENERATION_LIMIT), true);
    }
    let (bar, clock) = (ProgressLine::new(Some(count.get()), "census-soups", lang), Instant::now());
    let unstarted = first.seed..=last;
    let sum = Mutex::new(Sum { unstarted, early: BTreeMap::new(), total: None, added: 0, unsettled: 0 });
    let sum = || sum.lock().unwrap_or_else(PoisonError::into_inner);
    let next_seed = || sum().unstarted.next();
    let one_soup = |chosen: &mut Chosen, seed: u64| -> Result<(), SoupProblem> {
        let setup = Setup { content: Content::Soup(Soup { seed, ..first }, size), ..setup.clone() };
        setup.populate(chosen.engine.as_mut())?;
        let report = plan.step(chosen, &setup, None)?;
        let field = chosen.engine.cells()?;
        let census = census::take(&field, setup.grid, setup.rule, &census::Progress::default())?;
        let listing = Listing::new(report, census, Some(seed), lang);
        let mut sum = sum();
        sum.add(seed - first.seed, listing);
        bar.show(sum.added);
        Ok(())
    };
    let all_soups = || -> Result<(), Failure> {
        let kind = plan.engine.unwrap_or_default();
        let is_for_cores = matches!(kind, EngineKind::Auto | EngineKind::Cpu);
        if is_for_cores && size.cells() <= SMALL_SOUP.cells() {
            let workload =
                Workload { setup, generations: plan.generations, needs_ages: false, memory: plan.memory };
            let outcomes = rayon::broadcast(|_| {
                let outcome = std::iter::from_fn(next_seed)
                    .try_for_each(|seed| one_soup(&mut workload.on_cpu(kind)?, seed));
                // A failure ends the other cores' work too.
                sum().unstarted.nth(usize::MAX);
                outcome
            });
            outcomes.into_iter().collect::<Result<(), SoupProblem>>()?;
        } else {
            let mut chosen = plan.start(setup, false, lang)?;
            std::iter::from_fn(next_seed).try_for_each(|seed| one_soup(&mut chosen, seed))?;
            chosen.close(lang);
        }
        Ok(())
    };
    let conclude = || {
        let mut sum = sum();
        bar.clear();
        if sum.added < count.get() {
            console::note(lang, &tr!(lang, "census-interrupted", done = sum.added, count = count.get()));
        }
        if let (count @ 1.., Some(limit), true) = (sum.unsettled, plan.generations, plan.until_settled) {
            console::note(lang, &tr!(lang, "census-unsettled-soups", count, limit));
        }
        sum.total.iter_mut().for_each(|total| total.report.set_elapsed(clock.elapsed()));
        sum.total.take().map_or(Ok(()), &deliver)
    };
    conclude_even_if_interrupted(all_soups, conclude, lang)
}

/// One soup can take hours, so a signal does not wait for `work`.
fn conclude_even_if_interrupted(
    work: impl FnOnce() -> Result<(), Failure>,
    conclude: impl Fn() -> Result<(), Failure> + Sync,
    lang: Language,
) -> Result<(), Failure> {
    let (shutdown, conclude) = (Shutdown::listen(), &conclude);
    thread::scope(|scope| {
        let (working, watching) = mpsc::channel::<()>();
        let watcher = scope.spawn(move || {
            while watching.recv_timeout(SIGNAL_POLL) == Err(RecvTimeoutError::Timeout) {
                if Shutdown::is_requested() {
                    _ = conclude().map_err(|failure| failure.report(lang));
                    // Dropping the shutdown ends the program.
                    return None;
                }
            }
            Some(shutdown)
        });
        let outcome = work();
        drop(working);
        let _shutdown = watcher.join();
        outcome.and_then(|()| conclude())
    })
}
