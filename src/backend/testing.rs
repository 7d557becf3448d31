//! Lets tests wait for a backend as for any engine.

use super::{Active, Backend};
use crate::gpu::GpuEngine;
use crate::life::{
    Blend, Cells, Change, Checkpoint, Count, Engine, Grid, Pattern, Pending, Point, Region, Result, Rule,
    Size, Soup,
};
use crate::platform::block_on;

impl Backend {
    /// The field must be on the GPU.
    pub fn shader(&mut self) -> &mut GpuEngine {
        let Active::Gpu(engine) = &mut self.active else { panic!("the field is on the CPU") };
        engine
    }

    fn wait_until<T: Send + 'static>(&mut self, begin: impl FnOnce(&mut Self) -> Pending<T>) -> Result<T> {
        let pending = begin(self);
        self.finish().and_then(|()| pending.wait())
    }
}

impl Engine for Backend {
    fn grid(&self) -> Grid {
        (**self).grid()
    }

    fn rule(&self) -> Rule {
        (**self).rule()
    }

    fn generation(&self) -> u64 {
        (**self).generation()
    }

    fn set_generation(&mut self, generation: u64) {
        self.checkpoint().and_then(|field| self.restore(&Checkpoint { generation, ..field })).unwrap();
    }

    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        block_on(self.make(Change::Reset(grid, rule, 0)))
    }

    fn fill(&mut self, soup: Soup, size: Size) -> Result<()> {
        block_on(self.make(Change::Fill(soup, size)))
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        block_on(self.make(Change::Stamp(pattern, corner, blend)))
    }

    fn load(&mut self, cells: &Cells) -> Result<()> {
        block_on(self.make(Change::Load(cells, Region::EVERYWHERE)))
    }

    fn advance(&mut self, generations: u64) -> Result<()> {
        block_on(self.run_on(generations))
    }

    fn finish(&mut self) -> Result<()> {
        if let Active::Gpu(engine) = &mut self.active { engine.finish() } else { Ok(()) }
    }

    fn count(&mut self) -> Result<Count> {
        self.wait_until(|it| it.begin_count(Region::EVERYWHERE))
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        self.wait_until(|it| it.begin_reading(region))
    }

    fn cells(&mut self) -> Result<Cells> {
        self.wait_until(|it| it.begin_cells(Region::EVERYWHERE))
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        self.wait_until(|it| it.begin_checkpoint(false))
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        block_on(self.make(Change::Restore(checkpoint)))
    }
}
