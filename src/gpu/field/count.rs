//! Counts and hashes the field, and finds the box around its cells.

use super::state::{Epoch, Field};
use super::tile::{BLOCK, bands, extent_of};
use crate::gpu::passes::{Pass, family_code};
use crate::gpu::queue::{Dispatch, Load, Purpose, WorkQueue, Workgroups};
use crate::life::{Count, Family, Pending, Point, Region};

/// Counting a cell takes about as long as this many updates of it.
pub const COUNT_COST: u64 = 12;

/// The `Job` of shaders/count.wgsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct CountJob {
    pub epoch: Epoch,
    pub first: [i32; 2],
    pub extent: [u32; 2],
    pub columns: [u32; 2],
    pub family: u32,
    pub slot: u32,
}

/// Starts to count the cells that are in `region` now.
pub fn count(field: &Field, queue: &mut WorkQueue, region: Region) -> Pending<Count> {
    count_as(field.rule().family, field, queue, region)
}

/// Starts to count all that is not empty. Taken for dying cells, trails count too.
pub fn survey(field: &Field, queue: &mut WorkQueue) -> Pending<Count> {
    count_as(Family::Generations(Family::MOST_NARROW_STATES), field, queue, field.region())
}

fn count_as(family: Family, field: &Field, queue: &mut WorkQueue, region: Region) -> Pending<Count> {
    let (gpu, usage) = (field.gpu(), wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC);
    let totals = gpu.buffer("totals", 32 * field.tiles().len() as u64, usage);
    let data = gpu.passes().data(&totals);
    let region = field.own(region);
    for (slot, tile) in (0..).zip(field.tiles()) {
        let mut groups = tile.groups(field.current(), field.spare());
        groups[3] = &data;
        for band in tile.words_of(region).into_iter().flat_map(|part| bands(part, gpu.tuning().band_texels)) {
            let job = CountJob {
                epoch: field.epoch(field.current(), field.spare()),
                first: tile.offset_of(band).into(),
                extent: extent_of(band).into(),
                columns: [region.corner.x as u32, region.end().x as u32],
                family: family_code(family),
                slot,
            };
            let workgroups =
                [band.size().words().div_ceil(Pass::WORKGROUP), band.size().height.div_ceil(BLOCK.y)];
            let dispatch =
                Dispatch::new(gpu.passes().get(Pass::Count), groups, job, Workgroups::Fixed(workgroups));
            queue.dispatch(Purpose::Read, Load::rough(band.size().cells() * COUNT_COST), dispatch);
        }
    }
    let (generation, corner) = (field.generation(), field.region().corner);
    queue.download(Purpose::Read, totals, move |totals| {
        let tiles = totals.as_chunks::<2>().0;
        let total = |column: usize| tiles.iter().map(|[sums, _]| u64::from(sums[column])).sum::<u64>();
        let at = |x: u32, y: u32| corner + Point::new(x.into(), y.into());
        let boxes =
            tiles.iter().map(|[_, ends]| Region::between(at(!ends[0], !ends[1]), at(ends[2], ends[3])));
        Count {
            generation,
            population: total(0).into(),
            second_colour: total(1).into(),
            bounds: boxes.fold(Region::default(), Region::union),
            hash: total(2) << 32 | total(3) & u64::from(u32::MAX),
        }
    })
}
