//! What a search says on standard error while it runs: how far it is, and its rare finds.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::listing::Results;
use crate::census::Species;
use crate::cli::census::kind_text;
use crate::cli::console;
use crate::cli::run::ProgressLine;
use crate::search::{Search, SoupSymmetry, Tally};
use crate::text::{Language, tr};

/// An object is news if it is rarer than one in so many.
const RARE: f64 = 1e6;
/// A short search says nothing, and a long one no more than can be read.
const PATIENCE: Duration = Duration::from_secs(1);
const FIND_SPACING: Duration = Duration::from_millis(250);
const MOST_WAITING: usize = 8;
/// Where no terminal shows a bar, a line comes whenever the time has doubled, but within these spacings.
const LINE_SPACING: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(600)];

pub struct News {
    search: Search,
    lang: Language,
    bar: ProgressLine,
    start: (Instant, u64),
    waiting: VecDeque<(Species, u64)>,
    find_due: Duration,
    line_due: Option<Duration>,
}

impl News {
    pub fn new(results: &Results, soups: Option<u64>, lang: Language) -> Self {
        Self {
            search: results.search.clone(),
            lang,
            bar: ProgressLine::new(soups, "soups-count", lang),
            start: (Instant::now(), results.tally.soups),
            waiting: VecDeque::new(),
            find_due: PATIENCE,
            line_due: (!io::stderr().is_terminal()).then_some(LINE_SPACING[0]),
        }
    }

    /// Looks for rare objects that `tally` is the first to have, and gives it back.
    pub fn read(&mut self, tally: Tally, so_far: &Tally) -> Tally {
        for (_, found) in tally.objects.iter().filter(|(code, _)| !so_far.objects.contains_key(*code)) {
            // The table is of soups without symmetry. Elsewhere an object is as rare as it was long in coming.
            let has_table =
                self.search.symmetry == SoupSymmetry::default() && self.search.rule == Default::default();
            let rarity =
                if has_table { found.species.rarity().unwrap_or(RARE) } else { so_far.object_count() as f64 };
            if let (true, Some(&soup)) = (rarity >= RARE, found.occurrences.soups.first()) {
                self.waiting.push_back((found.species.clone(), soup));
            }
        }
        // In a flood, those with the longest periods are told.
        if self.waiting.len() > MOST_WAITING {
            self.waiting.make_contiguous().sort_by_key(|(species, _)| std::cmp::Reverse(species.period()));
            self.waiting.truncate(MOST_WAITING);
        }
        tally
    }

    pub fn tell(&mut self, soups: u64) {
        let (elapsed, lang) = (self.start.0.elapsed(), self.lang);
        self.bar.show(soups);
        if elapsed >= self.find_due
            && let Some((species, soup)) = self.waiting.pop_front()
        {
            let kind = kind_text(species.kind(), species.period(), lang);
            let what = species.name(lang).map_or(kind.clone(), |name| format!("{name} ({kind})"));
            let line = tr!(lang, "soups-find", seed = self.search.seed(soup), what, code = species.apgcode());
            self.bar.above(|| console::to_stderr(&line));
            self.find_due = elapsed + FIND_SPACING;
        }
        if self.line_due.is_some_and(|due| elapsed >= due) {
            let rate = ((soups - self.start.1) as f64 / elapsed.as_secs_f64()) as u64;
            console::to_stderr(&tr!(lang, "soups-progress", soups, rate));
            self.line_due = Some(elapsed + elapsed.min(LINE_SPACING[1]));
        }
    }
}
