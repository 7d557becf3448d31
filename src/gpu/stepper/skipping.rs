//! Decides when to skip the parts of a large field that have settled.
//!
//! A trial computes everything once and counts the chunks that have changed. If they are few, only
//! those are computed from then on. The counts decide about speed alone, so it is no harm if they lag.

use super::dense::aged_cost;
use super::sparse::sparse_halo_cost;
use crate::gpu::field::Field;
use crate::gpu::tuning::{Sparse, Tuning};
use crate::life::{Pending, Result};

/// A cell of an awake chunk costs this many times as much as in a dense pass with ages: half of the rows
/// are halo, and it is compared afterwards.
const CHUNK_FACTOR: f64 = 2.5;
/// Life needs about this many generations before much of a soup is at rest.
const SOUP_GENERATIONS: u64 = 2048;
/// Cells that were just placed change their ages, even in a still life.
const EDIT_GENERATIONS: u64 = 16;
/// The generations until the next trial if every chunk is awake. With fewer, it comes sooner.
const LONGEST_PAUSE: f64 = 4096.0;
const SHORTEST_PAUSE: f64 = 512.0;
/// It also lasts so many times as long as the wait for a count.
const WAITS_IN_PAUSE: u64 = 100;
/// The first pass computes everything, and pays only if this many follow.
const FEWEST_PASSES: u64 = 4;
/// For each tile of a sparse pass. Those of a dense one are in the measured speed.
const DISPATCHES: u64 = 5;

#[derive(Default)]
pub struct Skipping {
    /// What a dispatch costs, in cell updates.
    pub dispatch_cost: u64,
    /// What the device could compute while it waits for the count of a trial.
    pub waiting_cost: u64,
    /// The share of the chunks that was awake at the last count, while skipping pays.
    awake_share: Option<f64>,
    counting: Option<Pending<f64>>,
    next_trial: u64,
}

/// The generations of a sparse pass. They are halved where a cell sees two columns to either side.
pub fn pass_length(field: &Field, tuning: &Tuning) -> u32 {
    (tuning.sparse_generations / field.rule().neighbourhood.reach()).max(2)
}

/// What as many generations cost in a long dense run.
fn dense_cost(field: &Field, tuning: &Tuning) -> u64 {
    field.size().cells() * u64::from(pass_length(field, tuning))
}

impl Skipping {
    /// In cell updates.
    fn pass_cost(&self, field: &Field, tuning: &Tuning, awake_share: f64) -> u64 {
        let dense = field.size().cells() * aged_cost(pass_length(field, tuning));
        DISPATCHES * field.tiles().len() as u64 * self.dispatch_cost
            + sparse_halo_cost(field, awake_share)
            + (awake_share * CHUNK_FACTOR * dense as f64) as u64
    }

    /// A small field cannot keep the device busy anyway, and a narrow one is mostly halo.
    fn could_pay(&self, field: &Field, tuning: &Tuning) -> bool {
        matches!(tuning.sparse, Sparse::From(cells) if field.size().cells() >= cells)
            && 2 * self.pass_cost(field, tuning, 0.0) < dense_cost(field, tuning)
    }

    /// The cells have been edited at `generation`. If skipping paid before, it is tried again soon.
    pub fn forget_count(&mut self, generation: u64) {
        let planned = if self.awake_share.take().is_some() { 0 } else { self.next_trial };
        (self.counting, self.next_trial) = (None, planned.max(generation.saturating_add(EDIT_GENERATIONS)));
    }

    /// A new field has begun at `generation`. A soup is left alone for a while, and a pattern is not.
    pub fn start_over(&mut self, generation: u64, is_soup: bool) {
        self.awake_share = None;
        self.next_trial = if is_soup { generation.saturating_add(SOUP_GENERATIONS) } else { 0 };
    }

    #[cfg(test)]
    pub fn awake_share(&self) -> Option<f64> {
        self.awake_share
    }

    pub fn is_counting(&self) -> bool {
        self.counting.is_some()
    }

    /// Whether a trial's count is on its way, so that it is open which kind of pass comes next.
    pub fn is_undecided(&self) -> bool {
        self.is_counting() && self.awake_share.is_none()
    }

    pub fn await_count(&mut self, count: Pending<f64>) {
        self.counting = Some(count);
    }

    /// Takes in a count, if one has arrived.
    pub fn collect(&mut self, field: &Field, tuning: &Tuning) -> Result<()> {
        if let Some(share) = self.counting.as_mut().and_then(Pending::poll) {
            self.counting = None;
            let share = share?;
            let pays = self.pass_cost(field, tuning, share) < dense_cost(field, tuning);
            self.awake_share = (pays || tuning.sparse == Sparse::Always).then_some(share);
            let pause = (share * LONGEST_PAUSE).max(SHORTEST_PAUSE) as u64;
            let pause = pause.max(self.waiting_cost / field.size().cells() * WAITS_IN_PAUSE);
            self.next_trial = field.generation().saturating_add(pause);
        }
        Ok(())
    }

    /// What the next sparse pass should cost.
    pub fn expected_cost(&self, field: &Field, tuning: &Tuning) -> u64 {
        self.awake_share.map_or(dense_cost(field, tuning), |share| self.pass_cost(field, tuning, share))
    }

    /// Whether the next of `wanted` generations should be a sparse pass, or the first of a series.
    pub fn is_wanted(&self, field: &Field, tuning: &Tuning, wanted: u64, is_amid_series: bool) -> bool {
        let passes = wanted / u64::from(pass_length(field, tuning));
        let is_trial_due = field.generation() >= self.next_trial && self.could_pay(field, tuning);
        let pays =
            (self.awake_share.is_some() || is_trial_due) && (is_amid_series || passes >= FEWEST_PASSES);
        passes > 0 && (pays || tuning.sparse == Sparse::Always)
    }

    /// The longest dense run that does not pass over the next trial.
    pub fn generations_before_trial(&self, field: &Field, tuning: &Tuning) -> u64 {
        let until = self.next_trial.saturating_sub(field.generation());
        if until > 0 && self.could_pay(field, tuning) { until } else { u64::MAX }
    }
}
