//! Decides at which generations to count, and remembers their hashes.
//!
//! A count costs as much as many generations, so counts come in strides. Strides alone would meet a
//! period P again only after a common multiple of P and the stride. So now and then comes a burst:
//! a count of every generation for one stride. Whatever the period, one period after a burst, or
//! before it, lies a count of the same field.

use std::collections::HashMap;

use crate::life::{Count, Rule};

const USUAL_STRIDE: u64 = 64;
const FIRST_BURST: u64 = 4096;
/// Beyond this many strides their length doubles, which keeps the hashes within about 40 MiB.
const MOST_STRIDES: u64 = 1 << 19;

pub struct HashLog {
    rule: Rule,
    start: u64,
    /// The last generation that was seen with each hash, and with each phase of a rule that alternates.
    seen: HashMap<(u64, bool), u64>,
    /// In generations from the start, as is `next_burst`.
    burst_end: u64,
    next_burst: u64,
    stride: u64,
}

impl HashLog {
    pub fn new(rule: Rule, start: u64) -> Self {
        Self { rule, start, seen: HashMap::new(), burst_end: 0, next_burst: FIRST_BURST, stride: 2 }
    }

    /// No two neighbouring counts that are remembered lie further apart.
    pub fn stride(&self) -> u64 {
        self.stride
    }

    /// Remembers a count, and gives an earlier generation that was probably the same.
    pub fn record(&mut self, count: Count) -> Option<u64> {
        let elapsed = count.generation - self.start;
        // Short games get short strides, so that they are not run far beyond their end.
        let stride = (elapsed / 8).min(USUAL_STRIDE).max(elapsed / MOST_STRIDES).next_power_of_two();
        if stride > self.stride {
            self.stride = stride;
            self.seen.retain(|_, generation| (*generation - self.start).is_multiple_of(stride));
        }
        if elapsed >= self.next_burst {
            (self.burst_end, self.next_burst) = (elapsed + self.stride, elapsed.saturating_mul(2));
        }
        self.seen.insert((count.hash, self.rule.is_stored_inverted(count.generation)), count.generation)
    }

    /// The generation to count after this one.
    pub fn next(&self, generation: u64) -> u64 {
        let elapsed = generation - self.start;
        let step = if elapsed < self.burst_end { 1 } else { self.stride - elapsed % self.stride };
        generation.saturating_add(step)
    }
}
