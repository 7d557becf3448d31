//! Times the moment in which, at a slow speed, newborn cells grow in and dead ones fade out.

use std::time::Duration;

use crate::platform::Instant;

/// Generations that come faster than this have no time for it.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(70);
/// It takes this share of the time between two generations, so that each is also seen at rest.
const SHARE: f64 = 0.6;
const LONGEST: Duration = Duration::from_millis(280);

#[derive(Default)]
pub(super) struct Transition {
    /// The generation of the last frame, and when it was first seen.
    seen: Option<(u64, Instant)>,
    length: Duration,
}

impl Transition {
    /// How much of the way from the last generation to this one is left, from 1 down to 0.
    pub fn left(&mut self, generation: u64, now: Instant) -> f32 {
        let (last, since) = *self.seen.get_or_insert((generation, now));
        let mut elapsed = now.saturating_duration_since(since);
        if generation != last {
            let is_slow = generation.checked_sub(last) == Some(1) && elapsed >= SHORTEST_INTERVAL;
            self.length = if is_slow { elapsed.mul_f64(SHARE).min(LONGEST) } else { Duration::ZERO };
            (self.seen, elapsed) = (Some((generation, now)), Duration::ZERO);
        }
        // The first frame already shows some of the change, so that a step answers at once.
        if elapsed < self.length { 0.8 * (1.0 - elapsed.div_duration_f32(self.length)).powi(2) } else { 0.0 }
    }
}
