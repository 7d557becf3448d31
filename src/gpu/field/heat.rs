//! The [heat map](Heat) on the device, with a time for each small region of what the field stores.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::UVec2;

use super::state::{Epoch, Field};
use super::tile::{BLOCK, extent_of};
use crate::gpu::passes::{Pass, family_code};
use crate::gpu::queue::{Dispatch, Load, Purpose, WorkQueue, Workgroups};
use crate::gpu::{Gpu, bind};
use crate::life::{Heat, HeatClock, Pending, Region};

/// Sampling a cell takes about as long as this many updates of it.
pub const WARM_COST: u64 = 6;
/// A map may have this many regions, of four bytes each, or else one for every so many cells.
const FREE_REGIONS: u64 = 1 << 22;
const CELLS_PER_REGION: u64 = 256;

/// The `Job` of shaders/carry_heat.wgsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct CarryJob {
    pub offset: [i32; 2],
    pub regions: [u32; 2],
    pub old_regions: [u32; 2],
    pub level: u32,
    pub old_level: u32,
}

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

#[derive(Clone)]
pub struct HeatMap {
    /// Each region's [mark](HeatClock::mark).
    times: wgpu::Buffer,
    cells: Region,
    level: u32,
    clock: HeatClock,
    /// How many samples have been submitted.
    samples: Arc<AtomicU64>,
}

impl HeatMap {
    /// A cold one for these cells, if the device has the memory.
    pub fn new(gpu: &Gpu, cells: Region, clock: HeatClock) -> Option<Self> {
        let most = FREE_REGIONS.max(cells.cells() / CELLS_PER_REGION);
        let most = most.min(gpu.device.limits().max_storage_buffer_binding_size / 4);
        // On a larger field, regions of 2×2 would be too small to be seen and too many to be quick.
        let finest = if cells.cells() <= FREE_REGIONS { 1 } else { 2 };
        let level =
            (finest..16).find(|&level| regions(cells, level).as_u64vec2().element_product() <= most)?;
        use wgpu::BufferUsages as Usages;
        let bytes = (4 * regions(cells, level).as_u64vec2().element_product()).next_multiple_of(16);
        let usage = Usages::STORAGE | Usages::COPY_SRC | Usages::COPY_DST;
        let times = gpu.try_allocate(|| gpu.buffer("heat", bytes, usage))?;
        Some(Self { times, cells, level, clock, samples: Arc::default() })
    }

    /// What `heat` has of these cells.
    pub fn upload(gpu: &Gpu, heat: &Heat, cells: Region) -> Option<Self> {
        let map = Self::new(gpu, cells, heat.clock)?;
        gpu.queue.write_buffer(&map.times, 0, bytemuck::cast_slice(&heat.raster(cells, map.level)));
        Some(map)
    }

    /// Starts to copy the map as it is after the work in `queue` so far.
    pub fn download(&self, queue: &mut WorkQueue) -> Pending<Option<Heat>> {
        let Self { cells, level, clock, .. } = *self;
        queue.download(Purpose::Read, self.times.clone(), move |times| {
            let mut heat = Heat::new(clock, level.max(Heat::finest_level(cells)), cells.corner);
            let marks = cells.lattice(glam::I64Vec2::splat(1 << level)).zip(times.as_flattened());
            marks.filter(|(_, mark)| **mark != 0).for_each(|(cell, &mark)| heat.set(cell, mark));
            Some(heat)
        })
    }

    /// The same heat for the cells that the field stores now, if they have any of it.
    pub fn carried(self, field: &Field, queue: &mut WorkQueue) -> Option<Self> {
        if self.cells == field.region() {
            return Some(self);
        }
        self.cells.intersection(field.region())?;
        let gpu = field.gpu();
        let map = Self { samples: self.samples.clone(), ..Self::new(gpu, field.region(), self.clock)? };
        let job = CarryJob {
            offset: (map.cells.corner - self.cells.corner).as_ivec2().into(),
            regions: map.regions().into(),
            old_regions: self.regions().into(),
            level: map.level,
            old_level: self.level,
        };
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let uniform = gpu.buffer("carry heat", size_of_val(&job) as u64, usage);
        gpu.queue.write_buffer(&uniform, 0, bytemuck::bytes_of(&job));
        let pipeline = gpu.passes().get(Pass::CarryHeat).clone();
        let buffers = [&uniform, &self.times, &map.times].map(wgpu::Buffer::as_entire_binding);
        let bindings = Vec::from_iter((0..).zip(buffers));
        let group = bind(&gpu.device, "carry heat", &pipeline.get_bind_group_layout(0), &bindings);
        // The dispatch for a thinner field would be too long.
        let workgroups = Some((map.regions() + 7) / 8).filter(|it| it.max_element() <= u16::MAX.into())?;
        queue.call(Purpose::Edit, Load::rough(map.cells.cells()), move |gpu| {
            gpu.submit(|encoder| {
                let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor::default());
                pass.set_pipeline(&pipeline);
                pass.set_bind_group(0, &group, &[]);
                pass.dispatch_workgroups(workgroups.x, workgroups.y, 1);
            });
        });
        Some(map)
    }

    pub fn times(&self) -> &wgpu::Buffer {
        &self.times
    }

    /// The cells that it is about.
    pub fn cells(&self) -> Region {
        self.cells
    }

    /// A region is 2 to this power cells wide and high.
    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn regions(&self) -> UVec2 {
        regions(self.cells, self.level)
    }

    /// That of the last sample.
    pub fn clock(&self) -> HeatClock {
        self.clock
    }

    pub fn samples(&self) -> u64 {
        self.samples.load(Ordering::Relaxed)
    }

    pub fn sample(&mut self, field: &Field, queue: &mut WorkQueue) {
        self.clock = self.clock.at(field.generation()).unwrap_or(self.clock);
        let (gpu, data) = (field.gpu(), field.gpu().passes().data(&self.times));
        for (tile, band) in field.bands_of(field.whole(), gpu.tuning().band_texels) {
            let mut groups = tile.groups(field.current(), field.spare());
            groups[3] = &data;
            let job = WarmJob {
                epoch: field.epoch(field.current(), field.spare()),
                first: tile.offset_of(band).into(),
                extent: extent_of(band).into(),
                family: family_code(field.rule().family),
                level: self.level,
                regions_per_row: self.regions().x,
                time: self.clock.mark(),
            };
            let workgroups = Workgroups::Fixed([
                band.size().words().div_ceil(Pass::WORKGROUP),
                band.size().height.div_ceil(BLOCK.y),
            ]);
            let dispatch = Dispatch::new(gpu.passes().get(Pass::Warm), groups, job, workgroups);
            queue.dispatch(Purpose::Read, Load::rough(band.size().cells() * WARM_COST), dispatch);
        }
        let samples = self.samples.clone();
        queue.call(Purpose::Read, Load::default(), move |_| _ = samples.fetch_add(1, Ordering::Relaxed));
    }
}

fn regions(cells: Region, level: u32) -> UVec2 {
    ((cells.extent + (1 << level) - 1) >> level).as_uvec2()
}
