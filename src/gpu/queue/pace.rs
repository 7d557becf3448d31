//! Measures the device's speed, and bounds the work in flight, so that a frame never waits behind much of it.

use std::collections::VecDeque;
use std::ops::AddAssign;
use std::time::Duration;

use crate::gpu::GPU_POLL;
use crate::life::{Pending, Result};
use crate::platform::Instant;

/// Cell updates per second.
const FIRST_RATE: f64 = 1.6e9;
const LEAST_RATE: f64 = 2e8;
const REMEMBERED_RATES: usize = 8;
const MOST_BATCHES: usize = 64;
/// A longer wait for an empty submission was one behind other work.
const LONGEST_DELAY: Duration = Duration::from_millis(100);

/// What some work costs and brings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    /// Its time on the GPU, as that of so many cell updates without ages.
    pub cell_updates: u64,
    /// What it moves between the GPU and main memory.
    pub bytes: u64,
    /// By how much it advances the field.
    pub generations: u64,
    /// Whether `cell_updates` is too rough to tell the device's speed by.
    pub is_rough: bool,
}

impl Load {
    pub fn rough(cell_updates: u64) -> Self {
        Self { cell_updates, is_rough: true, ..Self::default() }
    }

    pub fn transfer(bytes: u64) -> Self {
        Self { bytes, is_rough: true, ..Self::default() }
    }
}

impl AddAssign for Load {
    fn add_assign(&mut self, other: Self) {
        self.cell_updates += other.cell_updates;
        self.bytes += other.bytes;
        self.generations += other.generations;
        self.is_rough |= other.is_rough;
    }
}

struct Batch {
    fence: Pending<()>,
    submitted: Instant,
    load: Load,
    is_probe: bool,
}

pub struct Pace {
    /// Half this time before a batch should end, the next is submitted, so that the GPU never runs dry.
    batch_time: Duration,
    /// How long the notice took to come after recent submissions that held no work.
    delays: VecDeque<Duration>,
    /// Cell updates per second, as far as they are known.
    rate: f64,
    /// Each is a lower bound, since earlier batches, frames and late ticks add to the time.
    measured_rates: VecDeque<f64>,
    under_way: VecDeque<Batch>,
    expected_end: Option<Instant>,
}

impl Pace {
    pub fn new(batch_time: Duration) -> Self {
        let (measured_rates, under_way, delays) = Default::default();
        Self { batch_time, delays, rate: FIRST_RATE, measured_rates, under_way, expected_end: None }
    }

    /// How long after some work is done this is heard of. In a browser that can be longer than a batch.
    pub fn delay(&self) -> Duration {
        self.delays.iter().copied().min().unwrap_or_default().min(LONGEST_DELAY)
    }

    /// Another field or rule may be much slower, and so is a soup where there was empty space.
    pub fn forget_rates(&mut self) {
        self.rate = self.rate.min(FIRST_RATE);
        self.measured_rates.clear();
    }

    /// An estimate, which is low until the device has been seen at full speed.
    pub fn cell_updates_in(&self, time: Duration) -> u64 {
        (self.rate * time.as_secs_f64()) as u64
    }

    pub fn time_for(&self, cell_updates: u64) -> Duration {
        Duration::from_secs_f64(cell_updates as f64 / self.rate)
    }

    /// The cell updates for one submission.
    pub fn batch(&self) -> u64 {
        self.cell_updates_in(self.batch_time)
    }

    pub fn is_idle(&self) -> bool {
        self.under_way.is_empty()
    }

    pub fn has_room(&self, now: Instant) -> bool {
        let sum = |part: fn(Load) -> u64| self.under_way.iter().map(|batch| part(batch.load)).sum::<u64>();
        // The estimate may be wrong, and work must not pile up then.
        let is_little = sum(|load| load.cell_updates) <= self.cell_updates_in(self.batch_time + self.delay())
            && self.under_way.len() < MOST_BATCHES;
        (is_little || self.under_way.len() == 1)
            && sum(|load| load.bytes) == 0
            && self.expected_end.is_none_or(|end| end <= now + self.batch_time / 2)
    }

    /// Keeps track of work that has just been submitted, and ends with `fence`.
    pub fn add(&mut self, fence: Pending<()>, load: Load, now: Instant) {
        let start = self.expected_end.map_or(now, |end| end.max(now));
        self.expected_end = Some(start + self.time_for(load.cell_updates));
        self.under_way.push_back(Batch { fence, submitted: now, load, is_probe: false });
    }

    /// Times the notice of an empty submission.
    pub fn add_probe(&mut self, fence: Pending<()>, now: Instant) {
        self.under_way.push_back(Batch { fence, submitted: now, load: Load::default(), is_probe: true });
    }

    /// Learns from the batches that have finished, and tells how many generations they computed.
    pub fn collect(&mut self, now: Instant) -> Result<u64> {
        let mut generations = 0;
        while let Some(done) = self.under_way.front_mut().and_then(|batch| batch.fence.poll())
            && let Some(batch) = self.under_way.pop_front()
        {
            self.expected_end.take_if(|_| self.under_way.is_empty());
            done?;
            generations += batch.load.generations;
            let took = now.saturating_duration_since(batch.submitted);
            if batch.is_probe {
                self.delays.truncate(REMEMBERED_RATES - 1);
                self.delays.push_front(took);
            } else if !batch.load.is_rough {
                // Both times are known only to within a poll.
                let delay = self.delay().saturating_sub(GPU_POLL / 2).min(took * 15 / 16);
                self.learn(batch.load.cell_updates, took - delay);
            }
        }
        Ok(generations)
    }

    fn learn(&mut self, cell_updates: u64, took: Duration) {
        // The time of a small batch is mostly that between two ticks.
        if cell_updates < self.batch() / 2 || took.is_zero() {
            return;
        }
        if self.measured_rates.len() == REMEMBERED_RATES {
            self.measured_rates.pop_front();
        }
        self.measured_rates.push_back(cell_updates as f64 / took.as_secs_f64());
        let best = self.measured_rates.iter().copied().fold(0.0, f64::max);
        self.rate = best.clamp(LEAST_RATE, self.rate * 2.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A pace that has timed many short batches on a device of this many cell updates per second.
    fn trained(rate: f64, delay_seconds: impl Fn(usize) -> f64) -> Pace {
        let mut pace = Pace::new(Duration::from_millis(20));
        for batch in 0..100 {
            let work = pace.batch();
            pace.learn(work, Duration::from_secs_f64(work as f64 / rate + delay_seconds(batch)));
        }
        pace
    }

    #[test]
    fn it_learns_the_rate_of_slow_and_fast_devices() {
        for rate in [3e8, 1e10, 1e13] {
            assert!((0.9..=1.0).contains(&(trained(rate, |_| 0.001).rate / rate)), "{rate}");
        }
    }

    #[test]
    fn slow_frames_between_batches_do_not_starve_them() {
        assert!(trained(1e10, |batch| if batch % 4 == 0 { 0.001 } else { 0.08 }).rate > 9e9);
    }
}
