//! The heat map: for each small region of the field, when something last happened there.
//!
//! It is sampled from the cells' own ages, which reach seven generations back. It serves the picture alone.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::UVec2;

use super::state::{Epoch, Field};
use super::tile::{BLOCK, extent_of};
use crate::gpu::Gpu;
use crate::gpu::passes::{Pass, family_code};
use crate::gpu::queue::{Dispatch, Load, Purpose, WorkQueue, Workgroups};
use crate::life::Size;

/// Sampling a cell takes about as long as this many updates of it.
pub const WARM_COST: u64 = 6;
/// A map may have this many regions, of four bytes each, or else one for every so many cells.
const FREE_REGIONS: u64 = 1 << 22;
const CELLS_PER_REGION: u64 = 256;
/// Samples this close together give a glider an unbroken track.
const CLOSEST_SAMPLES: u64 = 12;
/// The far past is dim, so its samples are this share of its distance apart.
const SAMPLES_PER_DISTANCE: u64 = 100;
/// Its clock must fit a word, so a map that has seen more generations starts afresh.
const LONGEST_LIFE: u64 = 1 << 31;

/// The `Job` of shaders/warm.wgsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct WarmJob {
    pub epoch: Epoch,
    pub first: [i32; 2],
    pub extent: [u32; 2],
    pub family: u32,
    pub level: u32,
    pub regions_per_row: u32,
    pub time: u32,
}

pub struct HeatMap {
    /// Each region's time of its last change plus one, or 0 if it has had none.
    times: wgpu::Buffer,
    size: Size,
    level: u32,
    /// The time and the generation of the last sample. Time also passes when the field goes back.
    sampled: (u64, u64),
    /// How many samples have been submitted.
    samples: Arc<AtomicU64>,
}

impl HeatMap {
    /// A cold one, if the device has the memory.
    pub fn new(field: &Field) -> Option<Self> {
        let (gpu, size) = (field.gpu(), field.grid().size);
        let most = FREE_REGIONS.max(size.cells() / CELLS_PER_REGION);
        let most = most.min(gpu.device.limits().max_storage_buffer_binding_size / 4);
        // On a larger field, regions of 2×2 would be too small to be seen and too many to be quick.
        let finest = if size.cells() <= FREE_REGIONS { 1 } else { 2 };
        let count = |level| regions(size, level).as_u64vec2().element_product();
        let level = (finest..16).find(|&level| count(level) <= most)?;
        let times = allocate(gpu, 4 * count(level))?;
        Some(Self { times, size, level, sampled: (0, field.generation()), samples: Arc::default() })
    }

    /// The map as it is after the work in `queue` so far, if the device has the memory.
    pub fn copy(&self, gpu: &Gpu, queue: &mut WorkQueue) -> Option<Self> {
        let (source, times) = (self.times.clone(), allocate(gpu, self.times.size())?);
        let target = times.clone();
        queue.call(Purpose::Read, Load::default(), move |gpu| {
            let mut encoder = gpu.encoder("copy heat");
            encoder.copy_buffer_to_buffer(&source, 0, &target, 0, source.size());
            gpu.queue.submit([encoder.finish()]);
        });
        Some(Self { times, samples: Arc::new(self.samples().into()), ..*self })
    }

    /// The generations until the next sample, for a map that will be looked at `left` generations from now.
    pub fn stride(left: u64) -> u64 {
        (left / SAMPLES_PER_DISTANCE).max(CLOSEST_SAMPLES).min(left)
    }

    pub fn times(&self) -> &wgpu::Buffer {
        &self.times
    }

    /// A region is 2 to this power cells wide and high.
    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn regions(&self) -> UVec2 {
        regions(self.size, self.level)
    }

    /// The generations that the map has lived through by this one.
    pub fn time_at(&self, generation: u64) -> u64 {
        self.sampled.0.saturating_add(generation.abs_diff(self.sampled.1))
    }

    /// The time of the last sample.
    pub fn sampled_time(&self) -> u64 {
        self.sampled.0
    }

    pub fn samples(&self) -> u64 {
        self.samples.load(Ordering::Relaxed)
    }

    pub fn suits(&self, field: &Field) -> bool {
        self.size == field.grid().size && self.time_at(field.generation()) < LONGEST_LIFE
    }

    pub fn sample(&mut self, field: &Field, queue: &mut WorkQueue) {
        self.sampled = (self.time_at(field.generation()), field.generation());
        let (gpu, data) = (field.gpu(), field.gpu().passes().data(&self.times));
        for (tile, band) in field.bands_of(field.grid().region(), gpu.tuning().band_texels) {
            let mut groups = tile.groups(field.current(), field.spare());
            groups[3] = &data;
            let job = WarmJob {
                epoch: field.epoch(field.current(), field.spare()),
                first: tile.offset_of(band).into(),
                extent: extent_of(band).into(),
                family: family_code(field.rule().family),
                level: self.level,
                regions_per_row: self.regions().x,
                time: self.sampled.0 as u32 + 1,
            };
            let workgroups = Workgroups::Fixed([
                band.size.words().div_ceil(Pass::WORKGROUP),
                band.size.height.div_ceil(BLOCK.y),
            ]);
            let dispatch = Dispatch::new(gpu.passes().get(Pass::Warm), groups, job, workgroups);
            queue.dispatch(Purpose::Read, Load::rough(band.size.cells() * WARM_COST), dispatch);
        }
        let samples = self.samples.clone();
        queue.call(Purpose::Read, Load::default(), move |_| _ = samples.fetch_add(1, Ordering::Relaxed));
    }
}

fn allocate(gpu: &Gpu, bytes: u64) -> Option<wgpu::Buffer> {
    use wgpu::BufferUsages as Usages;
    gpu.try_allocate(|| gpu.buffer("heat", bytes, Usages::STORAGE | Usages::COPY_SRC | Usages::COPY_DST))
}

fn regions(size: Size, level: u32) -> UVec2 {
    UVec2::new(size.width, size.height).map(|side| side.div_ceil(1 << level))
}
