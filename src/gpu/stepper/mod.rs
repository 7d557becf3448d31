//! Plans the passes that advance the field, for the window, `run` and `bench` alike.

mod dense;
mod skipping;
mod sparse;
mod strips;

use dense::{Run, SHORTEST_PACKED_RUN};
use skipping::Skipping;
use sparse::{Series, sparse_halo_cost};
pub use strips::{CompiledKernel, StepJob};
use strips::{MOST_WORKGROUPS, Strips};
#[cfg(test)]
pub use {dense::PackJob, sparse::WakingJob};

use super::field::{Field, cell_texture, extent_of, halo_dispatches};
use super::passes::longest_pass;
use super::queue::{Dispatch, MOST_DISPATCHES, Pace, WorkQueue};
use super::tuning::Tuning;
use crate::life::{Family, Region, Result};

/// A pattern may grow a lot in more sparse passes than this, so its chunks are counted again.
const MOST_SPARSE_PASSES: u64 = 32;

/// How much work may be planned, in cell updates.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// For a whole run, at the end of which the field moves on.
    pub run: u64,
    /// For what is recorded in one call.
    pub batch: u64,
}

/// What the next passes are to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Aged,
    Packed,
    Sparse,
}

/// Kernels that may be used.
#[derive(Clone)]
pub struct KernelSet {
    /// Without it, every run is packed, and leaves all cells old.
    pub aged: Option<CompiledKernel>,
    pub packed: Option<CompiledKernel>,
    pub may_skip: bool,
}

pub struct Stepper {
    tuning: Tuning,
    run: Option<Run>,
    /// Whether that run is pass 0 of a series.
    is_trial: bool,
    series: Option<Series>,
    skipping: Skipping,
}

impl Stepper {
    pub fn new(tuning: Tuning) -> Self {
        Self { tuning, run: None, is_trial: false, series: None, skipping: Skipping::default() }
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    #[cfg(test)]
    pub fn awake_share(&self) -> Option<f64> {
        self.skipping.awake_share()
    }

    /// Whether a run has begun, whose generations the field does not have yet.
    pub fn is_amid_run(&self) -> bool {
        self.run.is_some()
    }

    /// Whether nothing can be planned until a count has arrived.
    pub fn is_waiting(&self) -> bool {
        self.skipping.is_undecided()
    }

    /// The field was edited, so that what passes have left in its other textures is of no use.
    pub fn forget(&mut self, field: &Field) {
        (self.run, self.series) = (None, None);
        self.skipping.forget_count(field.generation());
    }

    /// Most of the field's cells are new.
    pub fn start_over(&mut self, field: &Field, is_soup: bool) {
        self.skipping.start_over(field.generation(), is_soup);
    }

    /// Takes note of the measured speed.
    pub fn follow(&mut self, pace: &Pace) {
        self.skipping.dispatch_cost = pace.cell_updates_in(self.tuning.dispatch_time);
        self.skipping.waiting_cost = pace.cell_updates_in(pace.delay());
    }

    pub fn collect(&mut self, field: &Field) -> Result<()> {
        self.skipping.collect(field, &self.tuning)
    }

    /// What would serve best for the next of `wanted` generations, so that its kernel can be got ready.
    pub fn method(&self, field: &Field, wanted: u64) -> Method {
        if self.run.is_none() && self.skipping.is_wanted(field, &self.tuning, wanted, self.series.is_some()) {
            return Method::Sparse;
        }
        let wanted = wanted.min(self.skipping.generations_before_trial(field, &self.tuning));
        if self.is_worth_packing(field, wanted) { Method::Packed } else { Method::Aged }
    }

    pub fn is_worth_packing(&self, field: &Field, wanted: u64) -> bool {
        let cells = field.size().cells();
        field.rule().family == Family::TwoState
            && wanted >= SHORTEST_PACKED_RUN
            && cells >= self.tuning.least_cells
            && cells.saturating_mul(wanted) >= self.tuning.worth_packing
    }

    /// Records about one batch of work towards `wanted` generations, and never passes them.
    ///
    /// The field moves on only at the end of a run, to a whole generation with exact ages. That may take
    /// many calls. A call for fewer generations than the run has drops it.
    pub fn plan(
        &mut self,
        (field, queue): (&mut Field, &mut WorkQueue),
        kernels: &KernelSet,
        wanted: u64,
        allowance: Allowance,
    ) {
        self.run.take_if(|run| run.generations() > wanted);
        let per_cell = allowance.run / field.size().cells().max(self.tuning.least_cells);
        self.run.iter_mut().for_each(|run| run.shorten(field, dense::packed_generations_for(per_cell)));
        let (end, mut spent) = (field.generation() + wanted, 0);
        // On a small field, recording the dispatches takes longer than running them.
        for slice in 0..MOST_DISPATCHES {
            let left = end - field.generation();
            if left == 0 || self.is_waiting() || slice > 0 && spent >= allowance.batch {
                return;
            }
            let is_sparse = self.method(field, left) == Method::Sparse;
            if is_sparse && !kernels.may_skip && slice > 0 {
                // The caller gets the chance to make that kernel ready.
                return;
            }
            let is_sparse = is_sparse && kernels.may_skip;
            if is_sparse && self.series.is_some() {
                return self.record_sparse(field, queue, left, allowance.batch - spent);
            }
            let mut run = self.run.take().unwrap_or_else(|| {
                (self.series, self.is_trial) = (None, is_sparse);
                self.next_run(field, kernels, left, per_cell)
            });
            let (cost, is_over) =
                run.record(field, queue, allowance.batch - spent, 16 * self.tuning.least_cells);
            spent += cost;
            if !is_over {
                self.run = Some(run);
            } else if let Some(aged) = kernels.aged.clone().filter(|_| self.is_trial) {
                let parts = self.skipping.expected_cost(field, &self.tuning).div_ceil(allowance.batch.max(1));
                let series = Series::begin(field, queue, aged, run.generations() as u32, parts);
                self.skipping.await_count(series.count(field, queue));
                self.series = Some(series);
                return;
            }
        }
    }

    /// `per_cell` is what the run may cost for each cell.
    fn next_run(&self, field: &Field, kernels: &KernelSet, wanted: u64, per_cell: u64) -> Run {
        if self.is_trial {
            let generations = skipping::pass_length(field, &self.tuning).into();
            return Run::new(field, kernels.aged.clone(), None, generations);
        }
        let wanted = wanted.min(self.skipping.generations_before_trial(field, &self.tuning));
        let long = wanted.min(dense::packed_generations_for(per_cell));
        let packed = kernels.packed.clone().filter(|_| long >= SHORTEST_PACKED_RUN || kernels.aged.is_none());
        let short = wanted.min(longest_pass(field.rule()).into()).min(dense::aged_generations_for(per_cell));
        let generations = if packed.is_some() { long } else { short };
        Run::new(field, kernels.aged.clone(), packed, generations)
    }

    fn record_sparse(&mut self, field: &mut Field, queue: &mut WorkQueue, wanted: u64, cell_updates: u64) {
        let Some(series) = &mut self.series else { return };
        let cost = self.skipping.expected_cost(field, &self.tuning).max(1);
        // A few seeds can explode at the speed of light, so the passes between two counts double at most.
        let most = MOST_SPARSE_PASSES.min(series.length().into());
        let fitting = wanted / u64::from(skipping::pass_length(field, &self.tuning));
        let passes = (cell_updates / cost).clamp(1, most).min(fitting);
        let (own_cost, parts) =
            (cost.saturating_sub(sparse_halo_cost(field, 0.0)), cost.div_ceil(cell_updates.max(1)));
        (0..passes).for_each(|_| series.record(field, queue, own_cost, parts));
        if !self.skipping.is_counting() {
            self.skipping.await_count(series.count(field, queue));
        }
        // The shaders number the passes in 32 bits.
        self.series.take_if(|series| series.length() > u32::MAX / 2);
    }
}

/// For each tile that has some of `region`: a texture with just those words, as they will be in some
/// generations, 8 at most. It overtakes the queue, and leaves the field and its runs alone.
pub fn look_ahead(
    (field, queue): (&Field, &WorkQueue),
    kernel: &CompiledKernel,
    generations: u32,
    region: Region,
) -> Vec<Option<wgpu::TextureView>> {
    let textures @ [source, spare] = [field.current(), field.spare()];
    let mut dispatches = halo_dispatches(field, source, None);
    let futures = field.tiles().iter().map(|tile| {
        let part = tile.words_of(field.own(region))?;
        let (future, first) = (cell_texture(field.gpu(), extent_of(part)), tile.offset_of(part));
        let destination = tile.foreign_destination(field.gpu(), &future, spare);
        let mut groups = tile.groups(source, spare);
        groups[2] = &destination;
        let job = StepJob { origin: (-first).into(), ..StepJob::new(field, textures, 0, generations) };
        let strips = Strips::new(kernel.shape, first, extent_of(part), generations);
        for start in (0..strips.workgroup_count()).step_by(MOST_WORKGROUPS as usize) {
            let (job, workgroups) =
                strips.dispatch(job, start..strips.workgroup_count().min(start + MOST_WORKGROUPS));
            dispatches.push(Dispatch::new(&kernel.pipeline, groups, job, workgroups));
        }
        Some(future)
    });
    let futures = futures.collect();
    queue.job_buffer().submit(field.gpu(), &dispatches);
    futures
}
