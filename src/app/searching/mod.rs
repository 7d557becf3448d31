//! The search of the window: batches of soups in jobs, and the way from a find back to its soup.

mod replay;
mod run;

pub use replay::{Replay, SoupOnField};
pub use run::SearchRun;

use super::Notice;
use crate::census;
use crate::life::Rule;
use crate::platform::Instant;
use crate::search::{Search, SoupSymmetry};

#[derive(Clone, Debug, PartialEq)]
pub enum SearchCommand {
    /// Begins the search, or goes on with it.
    Start,
    Pause,
    /// Puts a search that has begun aside, for one with other soups and the field's rule.
    New(SoupSymmetry),
    /// Takes up again the search that was put aside.
    Back,
    /// Puts this soup on the field.
    Open(u64),
    /// Replays the next soup that has left the object with this apgcode, and flies to it.
    Replay(String),
}

pub struct Searcher {
    run: SearchRun,
    earlier: Option<SearchRun>,
    /// The object that was replayed last, and which of its soups.
    replayed: Option<(String, usize)>,
}

impl Default for Searcher {
    fn default() -> Self {
        let search =
            Search { rule: Rule::LIFE, symmetry: SoupSymmetry::default(), root: Search::fresh_root() };
        Self { run: SearchRun::new(search), earlier: None, replayed: None }
    }
}

impl Searcher {
    pub fn run(&self) -> &SearchRun {
        &self.run
    }

    pub fn has_earlier(&self) -> bool {
        self.earlier.is_some()
    }

    pub fn replayed(&self) -> Option<(&str, usize)> {
        self.replayed.as_ref().map(|(code, index)| (code.as_str(), *index))
    }

    pub fn start(&mut self) -> Result<(), Notice> {
        census::check_rule(self.run.search().rule).map_err(Notice::refused)?;
        self.run.set_running(true);
        Ok(())
    }

    #[cfg(test)]
    pub fn set_root(&mut self, root: &str) {
        self.run = SearchRun::new(Search { root: root.into(), ..self.run.search().clone() });
    }

    pub fn pause(&mut self) {
        self.run.set_running(false);
    }

    pub fn renew(&mut self, symmetry: SoupSymmetry, rule: Rule) {
        self.pause();
        let old = std::mem::replace(
            &mut self.run,
            SearchRun::new(Search { rule, symmetry, root: Search::fresh_root() }),
        );
        self.earlier = Some(old).filter(SearchRun::has_begun).or(self.earlier.take());
        self.replayed = None;
    }

    pub fn go_back(&mut self) {
        if let Some(earlier) = self.earlier.take() {
            self.pause();
            self.earlier = Some(std::mem::replace(&mut self.run, earlier)).filter(SearchRun::has_begun);
        }
    }

    /// The next soup that has left this object, or after the last the first again.
    pub fn next_soup(&mut self, code: &str) -> Option<u64> {
        let soups = &self.run.tally().objects.get(code)?.occurrences.soups;
        let index = self
            .replayed()
            .filter(|&(last, _)| last == code)
            .map_or(0, |(_, index)| (index + 1) % soups.len());
        self.replayed = Some((code.into(), index));
        soups.get(index).copied()
    }

    /// Nothing new is begun unless it `is_shown`. Until it starts, it has the field's `rule`. Tells whether there is news.
    pub fn tick(&mut self, is_shown: bool, rule: Rule, now: Instant) -> Result<bool, Notice> {
        if !self.run.has_begun() && self.run.search().rule != rule {
            self.renew(self.run.search().symmetry, rule);
        }
        self.run.tick(is_shown, now)
    }
}
