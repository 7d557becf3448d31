//! Decides whether a population that rises in a rhythm will do so for ever.
//!
//! No run can prove that of every pattern. But when the rhythm began, everything lay within some width. Things
//! in it that keep their courses meet within that width divided by the speed at which they close in, or never.
//! So the verdict waits that long, for a speed below which hardly anything moves.

use std::cmp::Ordering;

use super::paced::PacedEngine;
use super::rhythm::Rhythm;
use super::timeline::Timeline;
use crate::life::{Count, Ending, Engine, Grid, Result, Settled};

/// The generations between two samples.
pub const SAMPLE_STRIDE: u64 = 64;

/// A pattern that was built may also push something along by one cell in each period, up to this period.
const SLOWEST_PUSH: u64 = 128;
const LEAST_WAIT: u64 = 2048;
/// How many generations in a row are counted to find the period: at first, and at most.
const COUNTED: [usize; 2] = [1 << 9, 1 << 17];
const MOST_SAMPLES: usize = 1 << 19;

/// The population and the width of a field, at every [`SAMPLE_STRIDE`]th generation.
pub struct SampleLog {
    /// The generation of the first that is kept.
    start: u64,
    pub populations: Vec<u128>,
    widths: Vec<u64>,
    first_width: u64,
    slowest_ship: u64,
}

impl SampleLog {
    pub fn new(count: Count, grid: Grid, slowest_ship: u64) -> Self {
        let first_width = width(count, grid);
        Self {
            start: count.generation,
            populations: Vec::new(),
            widths: Vec::new(),
            first_width,
            slowest_ship,
        }
    }

    pub fn generation(&self, index: usize) -> u64 {
        self.start.saturating_add(index as u64 * SAMPLE_STRIDE)
    }

    /// The generation that is to be recorded next.
    pub fn due(&self) -> u64 {
        self.generation(self.populations.len())
    }

    pub fn record(&mut self, count: Count, grid: Grid) {
        if self.populations.len() == MOST_SAMPLES {
            self.start = self.generation(MOST_SAMPLES / 2);
            self.populations.drain(..MOST_SAMPLES / 2);
            self.widths.drain(..MOST_SAMPLES / 2);
        }
        self.populations.push(count.population);
        self.widths.push(width(count, grid));
    }

    /// For how many generations the samples have kept their rhythm.
    pub fn kept_for(&self, rhythm: Rhythm) -> u64 {
        (self.populations.len() - 1 - rhythm.first) as u64 * SAMPLE_STRIDE
    }

    /// How long a rising rhythm must be kept to count as endless. The wait is no shorter with a longer period.
    pub fn wait(&self, rhythm: Rhythm, period: u64) -> u64 {
        let for_ships = self.widths[rhythm.first].saturating_mul(self.slowest_ship);
        for_ships.max(self.first_width.saturating_mul(period.min(SLOWEST_PUSH))).max(LEAST_WAIT)
    }
}

/// A bounded side counts in full, since something may be on its way to the wall or round the torus.
fn width(count: Count, grid: Grid) -> u64 {
    grid.across(count.bounds).extent.max_element() as u64
}

/// The first generation and the period of the growth that the samples show, from a count of every generation
/// near its start. They must foretell all the samples.
pub async fn measure(
    paced: &mut PacedEngine,
    timeline: &Timeline,
    samples: &SampleLog,
    sampled: Rhythm,
) -> Result<Option<Settled>> {
    let start = samples.generation(sampled.first.saturating_sub(1));
    paced.replay(timeline.before(start), start).await?;
    let (mut populations, mut length) = (Vec::new(), COUNTED[0]);
    while length <= COUNTED[1].min(COUNTED[0] + 8 * sampled.period * SAMPLE_STRIDE as usize) {
        while populations.len() < length {
            populations.push(paced.engine.count()?.population);
            paced.advance(1).await?;
        }
        if let Some(rhythm) =
            Rhythm::of(&populations).filter(|rhythm| rhythm.trend == Some(Ordering::Greater))
        {
            let since = start + rhythm.first as u64;
            let is_foretold = |index: usize| {
                let generation = samples.generation(index);
                generation >= since
                    && rhythm.foretell(&populations, generation - start) == samples.populations[index] as i128
            };
            // The first samples of the rhythm may have fallen in with it by chance.
            if (sampled.first + 2..samples.populations.len()).all(is_foretold) {
                return Ok(Some(Settled { kind: Ending::Growing, since, period: rhythm.period as u64 }));
            }
        }
        length *= 2;
    }
    Ok(None)
}
