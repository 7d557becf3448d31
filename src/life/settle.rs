//! How a game has ended.

use serde::Serialize;

use super::{Grid, Rule};

/// A distance is taken apart exactly if it is below the square of this.
const LARGEST_TRIED_PRIME: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Extinct,
    /// Every cell is alive and stays so.
    Full,
    Still,
    Cycle,
    /// Every cell belongs to an object that recurs, some of them travel, and none ever meet.
    Stable,
    /// It gains the same number of cells in every period.
    Growing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settled {
    pub kind: Ending,
    /// A generation from which on the ending holds. A search gives the first.
    pub since: u64,
    /// The least number of generations after which the field, each of its objects, or its gain recurs.
    pub period: u64,
}

impl Settled {
    /// Names a repeat that has been confirmed. `population` is that of any generation in it.
    pub fn new(since: u64, period: u64, population: u128, grid: Grid) -> Self {
        let (kind, period) = match period {
            // Stored emptiness is the same in both phases of a rule that alternates.
            _ if population == 0 => (Ending::Extinct, 1),
            1 if population == grid.region().cells().into() => (Ending::Full, 1),
            1 => (Ending::Still, 1),
            _ => (Ending::Cycle, period),
        };
        Self { kind, since, period }
    }

    /// The generation at which the ending has shown itself, and a run stops.
    pub fn known_at(self) -> u64 {
        match self.kind {
            Ending::Extinct | Ending::Stable => self.since,
            Ending::Full | Ending::Still | Ending::Cycle | Ending::Growing => {
                self.since.saturating_add(self.period)
            }
        }
    }

    /// The periods that could bring a field back after `distance` generations, from the least up.
    pub fn possible_periods(distance: u64, rule: Rule) -> Vec<u64> {
        // The primes are divided out, so that a distance of many digits takes no time if it has small ones.
        let (mut periods, mut rest, mut prime) = (vec![1], distance, 2);
        while rest > 1 {
            if prime > rest / prime || prime > LARGEST_TRIED_PRIME {
                prime = rest;
            }
            let known = periods.len();
            while rest.is_multiple_of(prime) {
                rest /= prime;
                let first = periods.len() - known;
                periods.extend_from_within(first..);
                periods[first + known..].iter_mut().for_each(|period| *period *= prime);
            }
            prime = prime.saturating_add(1);
        }
        periods.retain(|period| !rule.alternates() || period.is_multiple_of(2));
        periods.sort_unstable();
        periods
    }
}
