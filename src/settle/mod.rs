//! Finds the end of a game. docs/endings.md says what each verdict rests on.
//!
//! A bounded field can only `repeat`. On one with an unbounded side, `open` also watches the `rhythm` of the
//! population. If that is level, `stable` cuts the field into `parts` and checks their `courses`. If it
//! rises, `growth` waits until nothing can be in the way any more.

mod courses;
mod growth;
mod hash_log;
mod open;
mod paced;
mod parts;
mod repeat;
mod rhythm;
mod seeker;
mod stable;
#[cfg(test)]
mod tests;
mod timeline;

pub use open::{OpenSearch, SearchState, run_until_ending};
pub use rhythm::Rhythm;
pub use seeker::SearchLimit;

use crate::life::{Engine, Result, Settled, Size};

/// Runs the engine to [`Settled::known_at`], or to `last` if the game has not ended by then.
///
/// Without `last` it stops at the limits that docs/endings.md states. `progress` hears how far the search is.
pub fn run_until_settled(
    engine: &mut dyn Engine,
    last: Option<u64>,
    progress: impl FnMut(u64),
) -> Result<Option<Settled>> {
    match engine.grid().size() {
        Some(size) => {
            let last = last.unwrap_or(engine.generation().saturating_add(most_generations(size)));
            repeat::run_until_repeat(engine, last, progress)
        }
        None => {
            let limit = last.map_or(SearchLimit::USUAL, SearchLimit::Generation);
            run_until_ending(engine, limit, progress)
        }
    }
}

/// How long a bounded field runs if nobody gives a limit.
fn most_generations(size: Size) -> u64 {
    (10_000_000_000_000 / size.cells().max(1)).clamp(1_000_000, 100_000_000)
}
