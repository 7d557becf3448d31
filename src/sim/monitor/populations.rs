//! The population curve, in bounded memory.

use crate::life::Count;

const MOST_SAMPLES: usize = 4096;

/// Counts in the order of their generations. The last one is always the latest.
#[derive(Debug, Default)]
pub struct Populations {
    samples: Vec<Count>,
    /// All samples but the last are at least this many generations apart.
    spacing: u64,
}

impl Populations {
    pub fn samples(&self) -> &[Count] {
        &self.samples
    }

    pub fn keep_before(&mut self, generation: u64) {
        self.samples.truncate(self.samples.partition_point(|sample| sample.generation < generation));
        if self.samples.is_empty() {
            self.spacing = 0;
        }
    }

    pub fn add(&mut self, count: Count) {
        self.keep_before(count.generation);
        if matches!(self.samples[..], [.., before, last] if last.generation - before.generation < self.spacing)
        {
            self.samples.pop();
        }
        if self.samples.len() == MOST_SAMPLES {
            self.spacing = (count.generation - self.samples[0].generation).div_ceil(MOST_SAMPLES as u64 / 2);
            let spacing = self.spacing;
            self.samples.dedup_by(|later, kept| later.generation - kept.generation < spacing);
        }
        self.samples.push(count);
    }
}

#[test]
fn a_long_run_is_thinned_evenly_and_keeps_both_ends() {
    let mut populations = Populations::default();
    for generation in 5..=100_000 {
        populations.add(Count { generation, ..Count::default() });
    }
    let generations: Vec<u64> = populations.samples().iter().map(|sample| sample.generation).collect();
    assert!((MOST_SAMPLES / 4..=MOST_SAMPLES).contains(&generations.len()));
    assert_eq!((generations[0], generations[generations.len() - 1]), (5, 100_000));
    assert!(generations.windows(2).all(|pair| (1..200).contains(&(pair[1] - pair[0]))));
}
