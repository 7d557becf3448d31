//! Runs Catagolue's soups on the plane, and counts what they leave. No UI, no I/O. See docs/search.md.
//!
//! A `worker` sends each `soup` the `quick` way: it runs in an `arena`, its spaceships leave as `flights`, and
//! its ash is looked up among the `shapes`. A soup that this cannot finish goes the `long` way.
//! Where the shader has run a soup, its `reports` take the place of the arena.

mod arena;
mod flights;
mod long;
mod quick;
mod reports;
mod sha256;
mod shapes;
mod soup;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod worker;

use std::ops::Range;

use serde::{Deserialize, Serialize};
pub use soup::SoupSymmetry;
pub use tally::{Found, Lifespan, Sampled, Tally};
pub use terms::Search;
pub use worker::{Worker, check_shader};

use crate::census::{CensusError, Progress};

/// Some soups of a search, as work for [`aside`](crate::platform::aside).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Batch {
    pub search: Search,
    pub soups: Range<u64>,
    /// That of the [tally so far](Tally::least_lifespan). It saves time, and changes nothing in the sum.
    pub least_lifespan: u64,
}

impl Batch {
    /// Runs on one core. The result is to be [merged](Tally::merge) with those of the other batches.
    pub fn run(self, progress: &Progress) -> Result<Tally, CensusError> {
        let mut worker = Worker::new(self.search)?;
        let mut tally = worker.run(self.soups, self.least_lifespan, progress);
        worker.measure(&mut tally);
        Ok(tally)
    }
}
