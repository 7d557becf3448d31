//! Records the passes that skip what has settled. shaders/parcels.wgsl tells why that is exact.

use std::ops::Range;

use super::backlog::{Dispatch, Load, Purpose, Workgroups};
use super::kernel::Kernel;
use super::passes::Pass;
use super::stepping::{Allowance, StepJob};
use super::tile::{PARCEL, Tile};
use super::{Gpu, GpuEngine};

/// A pattern may grow a lot in more laps than this, so they are counted again.
const MOST_LAPS: u64 = 32;
/// A tile's entry in `dispatch_sizes`: the workgroups for stepping and the count, then those for comparing.
const SIZES_BYTES: u64 = 32;

/// The `Job` of shaders/waking.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct WakingJob {
    pub tick: u32,
    pub lap: u32,
    pub part: u32,
    pub parts: u32,
    pub first_row: u32,
    pub end_row: u32,
    pub reach: u32,
    pub slot: u32,
    pub step_shares: u32,
    pub step_workgroup: u32,
}

/// For which lap a change wakes the parcels within how many cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Waking {
    pub next_lap: u32,
    pub reach: u32,
}

pub(super) struct Laps {
    /// The lap for which the tiles' lists are ready. Lap 0 computes everything, and needs none.
    lap: u32,
    /// Into how many dispatches each list is dealt.
    parts: u32,
    dispatch_sizes: wgpu::Buffer,
    dispatch_sizes_group: wgpu::BindGroup,
}

impl Laps {
    pub fn new(gpu: &Gpu, tiles: &[Tile]) -> Self {
        use wgpu::BufferUsages as Usage;
        let usage = Usage::STORAGE | Usage::INDIRECT | Usage::COPY_SRC;
        let dispatch_sizes = gpu.buffer("dispatch sizes", SIZES_BYTES * tiles.len() as u64, usage);
        Self { lap: 0, parts: 1, dispatch_sizes_group: gpu.passes.data(&dispatch_sizes), dispatch_sizes }
    }

    pub fn has_lists(&self) -> bool {
        self.lap > 0
    }

    /// The spare textures no longer hold the field as it was one lap ago.
    pub fn forget_lists(&mut self) {
        self.lap = 0;
    }
}

impl GpuEngine {
    /// Records the first lap, or else as many as `wanted` and the allowance permit.
    pub(super) fn record_laps(&mut self, kernel: Kernel, wanted: u64, allowance: Allowance) {
        let cost = self.expected_lap_cost();
        let parts = cost.div_ceil(allowance.slice.max(1)).clamp(1, 64) as u32;
        if self.laps.lap == 0 {
            self.laps.parts = parts;
            return self.record_pass(kernel, allowance);
        }
        // A few seeds can explode at the speed of light, so the laps between two counts double at most.
        let most = MOST_LAPS.min(self.laps.lap.into());
        let laps = (allowance.total / cost.max(1)).clamp(1, most).min(wanted / kernel.generations());
        for _ in 0..laps.min((u32::MAX - self.laps.lap).into()) {
            self.record_lap(kernel, cost.saturating_sub(self.apron_cost_after_lap(0.0)));
            self.laps.parts = parts;
            self.end_pass(kernel);
        }
        self.count_parcels();
        if self.laps.lap == u32::MAX {
            self.laps.forget_lists();
        }
    }

    fn record_lap(&mut self, kernel: Kernel, cost: u64) {
        let Laps { lap, parts, ref dispatch_sizes, .. } = self.laps;
        let (stepper, dispatches) = (self.gpu.pipeline(kernel), self.tiles.len() as u64 * u64::from(parts));
        let mut generations = kernel.generations();
        for (slot, tile) in (0..).zip(&self.tiles) {
            let groups = [&tile.reading[self.current()], &tile.apron];
            let sized = |place: u64| Workgroups::Computed(dispatch_sizes.clone(), slot * SIZES_BYTES + place);
            for part in 0..parts {
                let (strip_rows, end_row) = (PARCEL.y, tile.region.size.height);
                let job = StepJob { strip_rows, end_row, lap, part, parts, ..self.step_job(kernel.shape) };
                let load =
                    Load { generations: std::mem::take(&mut generations), ..Load::rough(cost / dispatches) };
                self.backlog.dispatch(Purpose::Run, load, Dispatch::new(&stepper, groups, job, sized(0)));
                let job = WakingJob { part, end_row, ..self.waking_job(kernel) };
                self.backlog.dispatch(Purpose::Run, Load::default(), self.comparison(tile, job, sized(16)));
            }
        }
    }

    pub(super) fn begin_first_lap(&mut self) {
        let lists: Vec<_> = self.tiles.iter().map(|tile| tile.awake.clone()).collect();
        self.backlog.call(Purpose::Run, Load::default(), move |gpu| {
            gpu.submit(|encoder| lists.iter().for_each(|list| encoder.clear_buffer(list, 0, None)));
        });
    }

    /// In the first lap, wakes the parcels near whatever has changed in these rows.
    pub(super) fn compare_rows(&mut self, kernel: Kernel, tile: usize, rows: Range<u32>) {
        let tile = &self.tiles[tile];
        let job = WakingJob { first_row: rows.start, end_row: rows.end, ..self.waking_job(kernel) };
        let columns = tile.region.size.words() * (rows.end - rows.start).div_ceil(PARCEL.y);
        let workgroups = Workgroups::Fixed([columns.div_ceil(Pass::WORKGROUP), 1]);
        self.backlog.dispatch(Purpose::Run, Load::default(), self.comparison(tile, job, workgroups));
    }

    fn comparison(&self, tile: &Tile, job: WakingJob, workgroups: Workgroups) -> Dispatch {
        Dispatch::new(self.gpu.passes.get(Pass::Compare), [&tile.comparing, &tile.apron], job, workgroups)
    }

    /// Completes the lists for the next lap, once the textures have swapped.
    pub(super) fn end_lap(&mut self, kernel: Kernel) {
        self.laps.lap += 1;
        let job = self.waking_job(kernel);
        self.record_aprons(Purpose::Run, Some(Waking { next_lap: job.lap, reach: job.reach }));
        for (slot, tile) in (0..).zip(&self.tiles) {
            let groups = [&tile.reading[self.current()], &self.laps.dispatch_sizes_group];
            let workgroups =
                Workgroups::Fixed([(tile.last_used.size() as u32 / 4).div_ceil(Pass::WORKGROUP), 1]);
            let plan =
                Dispatch::new(self.gpu.passes.get(Pass::Plan), groups, WakingJob { slot, ..job }, workgroups);
            self.backlog.dispatch(Purpose::Run, Load::default(), plan);
        }
        if job.lap == 1 {
            self.count_parcels();
        }
    }

    fn waking_job(&self, kernel: Kernel) -> WakingJob {
        WakingJob {
            tick: self.tick,
            lap: self.laps.lap,
            parts: self.laps.parts,
            reach: kernel.shape.generations * self.rule.neighbourhood.reach(),
            step_shares: PARCEL.x / (kernel.shape.words - 1),
            step_workgroup: kernel.shape.workgroup,
            ..WakingJob::default()
        }
    }

    fn count_parcels(&mut self) {
        if self.is_counting_parcels() {
            return;
        }
        let count = |tiles: &[[u32; 4]]| tiles.iter().map(|it| u64::from(it[3])).sum();
        let sizes = self.laps.dispatch_sizes.clone();
        self.skipping.counting = Some(self.backlog.download(Purpose::Run, sizes, count));
    }
}
