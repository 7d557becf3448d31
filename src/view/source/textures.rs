//! The shader's field is drawn from where it lies.

use super::{BlockCounts, CellTexture, HeatTable, Order, Source};
use crate::gpu::GpuEngine;
use crate::life::{Backlog, PolledEngine, Region};
use crate::view::cover::Cover;
use crate::view::uploads::{Table, Uploads};

impl Source for GpuEngine {
    fn can_be_read(&self, looks_ahead: bool) -> bool {
        self.backlog() < Backlog::Generations && (!looks_ahead || self.can_look_ahead())
    }

    fn textures(&self, _: &mut Uploads, order: Order, band: Region) -> Vec<CellTexture> {
        let futures = match order.look_ahead.generations_ahead() {
            0 => Vec::new(),
            generations => self.look_ahead(generations, band),
        };
        let tiles = self.tiles().zip(futures.into_iter().chain(std::iter::repeat(None)));
        tiles.map(|((region, cells), ahead)| CellTexture { region, cells: cells.clone(), ahead }).collect()
    }

    fn block_counts(&self, _: Order) -> Option<BlockCounts> {
        None
    }

    fn heat_samples(&self) -> Option<(u64, u64)> {
        self.heat().map(|heat| (heat.samples(), heat.clock().time))
    }

    fn heat_table(&self, _: &mut Uploads, _: Cover) -> Option<HeatTable> {
        let heat = self.heat()?;
        let times = Table::Buffer(heat.times().clone());
        Some(HeatTable { times, cells: heat.cells(), level: heat.level(), clock: heat.clock() })
    }
}
