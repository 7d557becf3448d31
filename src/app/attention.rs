//! Decides how long the field may run between two pictures.

use std::time::{Duration, Instant};

/// The field can be drawn only after a dear pass that works out the ages. While somebody is at the
/// controls, that pass comes this soon.
const SHORTEST_RUN: Duration = Duration::from_millis(20);
/// Otherwise it comes after this many generations, which make up for it, or after this long.
pub const AMPLE_GENERATIONS: u64 = 256;
const LONGEST_RUN: Duration = Duration::from_secs(2);
/// The controls count as in use for this long after a command.
const ATTENTION: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Attention {
    until: Option<Instant>,
}

impl Attention {
    pub fn note_input(&mut self, now: Instant) {
        self.until = Some(now + ATTENTION);
    }

    /// `ample` is the time that [`AMPLE_GENERATIONS`] take.
    pub fn run_time(&self, ample: Duration, now: Instant) -> Duration {
        let is_attended = self.until.is_some_and(|end| now < end);
        if is_attended { SHORTEST_RUN } else { ample.clamp(SHORTEST_RUN, LONGEST_RUN) }
    }
}

#[test]
fn runs_are_long_only_on_a_large_field_that_is_left_alone() {
    let (mut attention, now) = (Attention::default(), Instant::now());
    attention.note_input(now);
    let milliseconds = |ample, now| attention.run_time(Duration::from_millis(ample), now).as_millis();
    assert_eq!(milliseconds(400, now), 20);
    assert_eq!([1, 400, 9000].map(|ample| milliseconds(ample, now + ATTENTION)), [20, 400, 2000]);
}
