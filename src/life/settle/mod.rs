//! The end of a game: the first generation that recurs, and how soon it does.

mod hash_log;
mod search;
#[cfg(test)]
mod tests;
mod timeline;

use serde::Serialize;

pub use search::run_until_settled;

use super::{Grid, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Extinct,
    /// Every cell is alive and stays so.
    Full,
    Still,
    Cycle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settled {
    pub kind: Ending,
    /// A generation that recurs. [`run_until_settled`] gives the first.
    pub since: u64,
    /// The least number of generations after which it recurs.
    pub period: u64,
}

impl Settled {
    /// Names a repeat that has been confirmed. `population` is that of any generation in it.
    pub fn new(since: u64, period: u64, population: u64, grid: Grid) -> Self {
        let (kind, period) = match period {
            // Stored emptiness is the same in both phases of a rule that alternates.
            _ if population == 0 => (Ending::Extinct, 1),
            1 if population == grid.size.cells() => (Ending::Full, 1),
            1 => (Ending::Still, 1),
            _ => (Ending::Cycle, period),
        };
        Self { kind, since, period }
    }

    /// The generation at which someone who compared them all would have known.
    pub fn known_at(self) -> u64 {
        if self.kind == Ending::Extinct { self.since } else { self.since.saturating_add(self.period) }
    }

    /// The periods that could bring a field back after `distance` generations, from the least up.
    pub fn possible_periods(distance: u64, rule: Rule) -> Vec<u64> {
        let small = (1..=distance.isqrt()).filter(|&divisor| distance.is_multiple_of(divisor));
        let mut periods: Vec<u64> = small.flat_map(|divisor| [divisor, distance / divisor]).collect();
        periods.retain(|period| !rule.alternates() || period.is_multiple_of(2));
        periods.sort_unstable();
        periods.dedup();
        periods
    }
}
