//! Visits each place where the field still burns, the busiest first.

use std::time::Duration;

use crate::life::Region;
use crate::platform::Instant;
use crate::view::ActivityMap;

/// On a running field, the tour moves on by itself after this long.
const STAY: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Tour {
    /// What was in sight at each stop of this round.
    visited: Vec<Region>,
    /// The fires that the last search found elsewhere.
    left: usize,
    /// While the tour is on: when it came to the present stop.
    arrived: Option<Instant>,
}

impl Tour {
    /// The number of the present stop, and of all in this round, while the tour is on.
    pub fn stop(&self) -> Option<(usize, usize)> {
        self.arrived.map(|_| (self.visited.len(), self.visited.len() + self.left))
    }

    /// The next stop. Fires move and die, so each is chosen from a new map.
    pub fn advance(&mut self, map: &ActivityMap, now: Instant) -> Option<Region> {
        let fires = map.fires();
        let is_new = |fire: &&Region| {
            !self.visited.iter().any(|seen| seen.contains(fire.corner + fire.size().as_point() / 2))
        };
        let mut ahead: Vec<Region> = fires.iter().filter(is_new).copied().collect();
        if ahead.is_empty() {
            (self.visited, ahead) = (Vec::new(), fires);
        }
        let next = ahead.first().copied();
        self.visited.extend(next);
        (self.left, self.arrived) = (ahead.len().saturating_sub(1), next.map(|_| now));
        next
    }

    /// It goes on from there when it is taken up again. Tells whether it was on.
    pub fn interrupt(&mut self) -> bool {
        self.arrived.take().is_some()
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.arrived.map(|arrived| arrived + STAY)
    }
}
