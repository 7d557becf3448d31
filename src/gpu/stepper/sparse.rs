//! Records the passes that skip what has settled. shaders/chunks.wgsl tells why that is exact.

use super::strips::{CompiledKernel, MOST_WORKGROUPS, StepJob, Strips};
use crate::gpu::field::{self, CHUNK, Epoch, Field, Texture, Waking, chunks, extent_of, halo_cost};
use crate::gpu::passes::Pass;
use crate::gpu::queue::{Dispatch, Load, Purpose, WorkQueue, Workgroups};
use crate::life::Pending;

/// A tile's entry in `dispatch_sizes`: the workgroups for stepping and the count, then those for comparing.
const SIZES_BYTES: u64 = 32;
/// Comparing a cell takes about as long as this many updates of it.
const COMPARING_COST: u64 = 8;

/// The `Job` of shaders/waking.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct WakingJob {
    pub epoch: Epoch,
    pub sparse_pass: u32,
    pub part: u32,
    pub parts: u32,
    pub first_row: u32,
    pub end_row: u32,
    pub reach: u32,
    pub slot: u32,
    pub step_chunks: u32,
}

/// What the halos cost after a sparse pass in which this share of the chunks was awake.
pub fn sparse_halo_cost(field: &Field, awake_share: f64) -> u64 {
    // One column that is awake keeps those busy that the device runs in step with it.
    (halo_cost(field) as f64 * (0.1 + 8.0 * awake_share).min(1.0)) as u64
}

/// Sparse passes that follow each other. Anything else that writes a full texture ends the series.
pub struct Series {
    kernel: CompiledKernel,
    generations: u32,
    /// The pass for which the tiles' lists are ready.
    next_pass: u32,
    /// Into how many dispatches each list is dealt.
    parts: u32,
    dispatch_sizes: wgpu::Buffer,
    dispatch_sizes_group: wgpu::BindGroup,
}

impl Series {
    /// Makes the first lists, right after a dense pass of `generations`, which counts as pass 0.
    pub fn begin(
        field: &Field,
        queue: &mut WorkQueue,
        kernel: CompiledKernel,
        generations: u32,
        parts: u64,
    ) -> Self {
        use wgpu::BufferUsages as Usage;
        let (gpu, usage) = (field.gpu(), Usage::STORAGE | Usage::INDIRECT | Usage::COPY_SRC);
        let dispatch_sizes = gpu.buffer("dispatch sizes", SIZES_BYTES * field.tiles().len() as u64, usage);
        let dispatch_sizes_group = gpu.passes().data(&dispatch_sizes);
        let mut series =
            Self { kernel, generations, next_pass: 0, parts: 1, dispatch_sizes, dispatch_sizes_group };

        let lists: Vec<_> = field.tiles().iter().map(|tile| tile.awake().clone()).collect();
        queue.call(Purpose::Run, Load::default(), move |gpu| {
            gpu.submit(|encoder| lists.iter().for_each(|list| encoder.clear_buffer(list, 0, None)));
        });
        for tile in field.tiles() {
            let extent = extent_of(tile.region());
            let rows = (gpu.tuning().band_texels / extent.x).next_multiple_of(CHUNK.y).max(CHUNK.y);
            for first_row in (0..extent.y).step_by(rows as usize) {
                let job =
                    WakingJob { first_row, end_row: (first_row + rows).min(extent.y), ..series.job(field) };
                let columns = extent.x * (job.end_row - first_row).div_ceil(CHUNK.y);
                let workgroups = Workgroups::Fixed([columns.div_ceil(Pass::WORKGROUP), 1]);
                let (pipeline, groups) = (gpu.passes().get(Pass::Compare), tile.groups_for_comparing());
                let load = Load::rough(u64::from(columns * 32 * CHUNK.y) * COMPARING_COST);
                queue.dispatch(Purpose::Run, load, Dispatch::new(pipeline, groups, job, workgroups));
            }
        }
        series.complete_lists(field, queue, parts);
        series
    }

    /// How many passes it has had.
    pub fn length(&self) -> u32 {
        self.next_pass
    }

    /// Records one pass, whose chunks are expected to take `cost`. The next is dealt into `parts`.
    pub fn record(&mut self, field: &mut Field, queue: &mut WorkQueue, cost: u64, parts: u64) {
        field.begin_pass();
        let textures @ [source, destination] = [field.current(), field.spare()];
        let step_job = StepJob::new(field, textures, 0, self.generations);
        let dispatches = field.tiles().len() as u64 * u64::from(self.parts);
        let mut generations = self.generations.into();
        for (slot, tile) in (0..).zip(field.tiles()) {
            let sized =
                |place: u64| Workgroups::Computed(self.dispatch_sizes.clone(), slot * SIZES_BYTES + place);
            let extent = extent_of(tile.region());
            let (step_job, _) = Strips::of_chunks(self.kernel.shape, extent).dispatch(step_job, 0..0);
            for part in 0..self.parts {
                let job = StepJob { sparse_pass: self.next_pass, part, parts: self.parts, ..step_job };
                let load =
                    Load { generations: std::mem::take(&mut generations), ..Load::rough(cost / dispatches) };
                let step =
                    Dispatch::new(&self.kernel.pipeline, tile.groups(source, destination), job, sized(0));
                queue.dispatch(Purpose::Run, load, step);
                let pipeline = field.gpu().passes().get(Pass::Compare);
                let job = WakingJob { part, end_row: extent.y, ..self.job(field) };
                let dispatch = Dispatch::new(pipeline, tile.groups_for_comparing(), job, sized(16));
                queue.dispatch(Purpose::Run, Load::default(), dispatch);
            }
        }
        field.swap(self.generations.into());
        self.complete_lists(field, queue, parts);
    }

    /// Adds the chunks that changes beyond each tile wake, and sizes the next pass's dispatches.
    fn complete_lists(&mut self, field: &Field, queue: &mut WorkQueue, parts: u64) {
        let most_chunks = field.tiles().iter().map(|tile| chunks(tile.region())).max().unwrap_or(1);
        self.parts = (parts.min(64) as u32).max(most_chunks.div_ceil(MOST_WORKGROUPS));
        self.next_pass += 1;
        let job = self.job(field);
        let waking = Waking { next_pass: self.next_pass, reach: job.reach };
        let halos = field::halo_dispatches(field, field.current(), Some(waking));
        let cost = sparse_halo_cost(field, if self.next_pass == 1 { 1.0 } else { 0.0 });
        queue.dispatch_all(Purpose::Run, Load::rough(cost), halos);
        for (slot, tile) in (0..).zip(field.tiles()) {
            let mut groups = tile.groups(field.current(), field.spare());
            groups[3] = &self.dispatch_sizes_group;
            let (pipeline, job) = (field.gpu().passes().get(Pass::Plan), WakingJob { slot, ..job });
            let dispatch = Dispatch::new(pipeline, groups, job, Workgroups::Fixed([1, 1]));
            queue.dispatch(Purpose::Run, Load::default(), dispatch);
        }
    }

    fn job(&self, field: &Field) -> WakingJob {
        WakingJob {
            epoch: field.epoch(Texture::Full(false), Texture::Full(true)),
            sparse_pass: self.next_pass,
            parts: self.parts,
            reach: self.generations * field.rule().neighbourhood.reach(),
            step_chunks: Strips::of_chunks(self.kernel.shape, CHUNK).per_workgroup(),
            ..WakingJob::default()
        }
    }

    /// Starts to find the share of the chunks that is on the next pass's lists.
    pub fn count(&self, field: &Field, queue: &mut WorkQueue) -> Pending<f64> {
        let all: f64 = field.tiles().iter().map(|tile| f64::from(chunks(tile.region()))).sum();
        #[cfg(test)]
        if let Some(share) = field.gpu().model().map(|model| model.awake_share()) {
            return queue.download(Purpose::Run, self.dispatch_sizes.clone(), move |_: &[[u32; 4]]| share);
        }
        let share =
            move |tiles: &[[u32; 4]]| tiles.iter().map(|sizes| f64::from(sizes[3])).sum::<f64>() / all;
        queue.download(Purpose::Run, self.dispatch_sizes.clone(), share)
    }
}
