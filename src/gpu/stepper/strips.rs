//! Cuts a rectangle of a tile into the strips of shaders/step.wgsl.

use std::ops::Range;

use glam::{IVec2, UVec2};

use crate::gpu::Gpu;
use crate::gpu::field::{CHUNK, Epoch, Field, Texture};
use crate::gpu::kernels::{Exchange, Kernel, Shape};
use crate::gpu::passes::{HALO, PACKED_ROWS};
use crate::gpu::queue::Workgroups;
use crate::life::points_up;

/// The most workgroups that any device takes along one side of a dispatch.
pub const MOST_WORKGROUPS: u32 = 65535;

/// The `Job` of shaders/step.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct StepJob {
    pub epoch: Epoch,
    pub first: [i32; 2],
    pub end: [i32; 2],
    pub origin: [i32; 2],
    pub strips_across: u32,
    pub first_strip: u32,
    pub end_strip: u32,
    pub stack: u32,
    pub halo_rows: u32,
    pub generations: u32,
    pub generation_parity: u32,
    pub lattice_parity: u32,
    pub source_is_packed: u32,
    pub sparse_pass: u32,
    pub part: u32,
    pub parts: u32,
}

impl StepJob {
    /// For a pass that begins `lead` generations after the field's own. It still lacks its strips.
    pub fn new(field: &Field, [source, destination]: [Texture; 2], lead: u64, generations: u32) -> Self {
        Self {
            epoch: field.epoch(source, destination),
            origin: HALO.as_ivec2().into(),
            generations,
            generation_parity: ((field.generation() + lead) % 2) as u32,
            lattice_parity: (!points_up(field.region().corner)).into(),
            source_is_packed: matches!(source, Texture::Packed(_)).into(),
            ..Self::default()
        }
    }
}

/// A kernel with its pipeline.
#[derive(Clone)]
pub struct CompiledKernel {
    pub shape: Shape,
    pub pipeline: wgpu::ComputePipeline,
}

impl CompiledKernel {
    pub fn of(gpu: &Gpu, kernel: Kernel) -> Self {
        Self { shape: kernel.shape, pipeline: gpu.kernels().pipeline(kernel, gpu.passes()) }
    }
}

#[derive(Clone, Copy)]
pub struct Strips {
    shape: Shape,
    first: IVec2,
    extent: UVec2,
    /// Lanes per strip.
    stack: u32,
    /// Above a strip's own rows, and again below them.
    halo_rows: u32,
}

impl Strips {
    /// For `extent` words and rows from `first` on. A low rectangle gets several strips to a workgroup.
    pub fn new(shape: Shape, first: IVec2, extent: UVec2, generations: u32) -> Self {
        let halo_rows = generations.next_multiple_of(PACKED_ROWS);
        let whole = Self { shape, first, extent, stack: shape.lanes, halo_rows };
        let most_strips = if shape.exchange == Exchange::Stream { 1 } else { shape.lanes };
        let stacks = (1..=most_strips).map(|strips| shape.lanes / strips);
        let stacks = stacks.take_while(|stack| stack * shape.rows > 2 * halo_rows);
        stacks.map(|stack| Self { stack, ..whole }).min_by_key(|it| it.workgroup_count()).unwrap_or(whole)
    }

    /// For a sparse pass, in which each strip is a chunk.
    pub fn of_chunks(shape: Shape, extent: UVec2) -> Self {
        let stack = (CHUNK.y + 2 * HALO.y) / shape.rows;
        Self { shape, first: IVec2::ZERO, extent, stack, halo_rows: HALO.y }
    }

    fn across(self) -> u32 {
        self.extent.x.div_ceil(self.shape.words - 1)
    }

    fn count(self) -> u32 {
        self.across() * self.extent.y.div_ceil(self.stack * self.shape.rows - 2 * self.halo_rows)
    }

    pub fn per_workgroup(self) -> u32 {
        self.shape.lanes / self.stack
    }

    pub fn workgroup_count(self) -> u32 {
        self.count().div_ceil(self.per_workgroup())
    }

    /// The cells that one workgroup is worth: all that it computes, less the usual share of halo.
    pub fn workgroup_cells(self) -> u64 {
        let Shape { words, rows, lanes, .. } = self.shape;
        u64::from(32 * (words - 1) * (lanes * rows - 2 * self.halo_rows))
    }

    /// Completes `job` for some of the workgroups.
    pub fn dispatch(self, job: StepJob, workgroups: Range<u32>) -> (StepJob, Workgroups) {
        let job = StepJob {
            first: self.first.into(),
            end: (self.first + self.extent.as_ivec2()).into(),
            strips_across: self.across(),
            first_strip: workgroups.start * self.per_workgroup(),
            end_strip: self.count(),
            stack: self.stack,
            halo_rows: self.halo_rows,
            ..job
        };
        (job, Workgroups::Fixed([workgroups.end - workgroups.start, 1]))
    }
}
