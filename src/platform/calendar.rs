//! The date and the time of day where the computer stands.

pub use jiff::civil::{Date, DateTime};

use super::Instant;

#[derive(Clone, Copy, Debug)]
pub enum Calendar {
    /// It follows summer time, sleep and a clock that is set.
    System,
    /// It showed this at that instant, and goes with the instants that it is given.
    Simulated(Instant, DateTime),
}

impl Calendar {
    /// Begins now, with the system's time.
    pub fn simulated(now: Instant) -> Self {
        Self::Simulated(now, Self::System.at(now))
    }

    pub fn at(self, now: Instant) -> DateTime {
        match self {
            Self::System => jiff::ZonedDateTime::now().datetime(),
            Self::Simulated(start, time) => time.saturating_add(now.saturating_duration_since(start)),
        }
    }
}
