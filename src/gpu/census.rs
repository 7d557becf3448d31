//! Counts and hashes the field.

use super::backlog::{Dispatch, Load, Purpose, Workgroups};
use super::passes::Pass;
use super::tile::{BLOCK, extent_of};
use super::{GpuEngine, Pending, family_code};
use crate::life::{Census, Region};

/// The `Job` of shaders/census.wgsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct CensusJob {
    pub first: [i32; 2],
    pub extent: [u32; 2],
    pub columns: [u32; 2],
    pub family: u32,
    pub slot: u32,
    pub tick: u32,
}

impl GpuEngine {
    /// Counting a cell takes about as long as this many updates of it.
    pub const CENSUS_COST: u64 = 12;

    /// Starts to count the cells that are in `region` now.
    pub fn begin_census(&mut self, region: Region) -> Pending<Census> {
        let usage = wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC;
        let totals = self.gpu.buffer("census", 16 * self.tiles.len() as u64, usage);
        let data = self.gpu.passes.data(&totals);
        let region = self.grid.region().intersection(region).unwrap_or_default();
        for (index, band) in self.bands_of(region, self.gpu.band_texels()) {
            let tile = &self.tiles[index];
            let job = CensusJob {
                first: tile.offset_of(band).into(),
                extent: extent_of(band).into(),
                columns: [region.corner.x as u32, region.end().x as u32],
                family: family_code(self.rule.family),
                slot: index as u32,
                tick: self.tick,
            };
            let workgroups =
                [band.size.words().div_ceil(Pass::WORKGROUP), band.size.height.div_ceil(BLOCK.y)];
            let (pipeline, groups) =
                (self.gpu.passes.get(Pass::Census), [&tile.reading[self.current()], &data]);
            let dispatch = Dispatch::new(pipeline, groups, job, Workgroups::Fixed(workgroups));
            self.backlog.dispatch(
                Purpose::Read,
                Load::rough(band.size.cells() * Self::CENSUS_COST),
                dispatch,
            );
        }
        let generation = self.generation;
        let census = self.backlog.download(Purpose::Read, totals, move |tiles| {
            let total = |column: usize| tiles.iter().map(|tile| u64::from(tile[column])).sum::<u64>();
            let hash = total(2) << 32 | total(3) & u64::from(u32::MAX);
            Census { generation, population: total(0), second_colour: total(1), hash }
        });
        self.backlog.commit();
        census
    }
}
