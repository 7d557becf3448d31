//! The GPU engine's side of the [`Engine`] trait, for the command line and the tests.
//!
//! Running and reading pump the queue and wait for it, so the window calls neither.

use super::GpuEngine;
use super::growth::Growth;
use super::stepper::Allowance;
use crate::life::{
    self, Blend, Cells, Change, Checkpoint, Count, Engine, EngineError, Grid, Pattern, Pending, Point,
    Region, Result, Rule, Size, Soup,
};
use crate::platform::{self, Instant};

type Polled = dyn life::PolledEngine;

impl GpuEngine {
    fn wait_for<T: Send + 'static>(&mut self, begin: impl FnOnce(&mut Polled) -> Pending<T>) -> Result<T> {
        let pending = begin(self);
        self.finish().and_then(|()| pending.wait())
    }

    /// Submits what is recorded, and waits for any self-test, count or survey on which the next plan depends.
    async fn pump(&mut self) -> Result<()> {
        self.queue.flush();
        if platform::IS_BROWSER {
            // There nothing blocks, and results arrive only while a job awaits them.
            self.gpu().fence().arrival().await?;
        } else if self.is_waiting() {
            self.finish()?;
        }
        Polled::collect(self, Instant::now()).map(drop)
    }

    /// Submits the work towards `wanted` generations, up to the next stop for a survey. It is for a job.
    pub async fn run_on(&mut self, wanted: u64) -> Result<()> {
        self.plan(wanted, Allowance { run: u64::MAX, batch: self.queue.pace().batch() })?;
        self.pump().await
    }

    /// For a job that is about to draw the field.
    pub async fn get_ready(&mut self, generations: u64) -> Result<()> {
        while !self.is_ready_for(generations)? {
            self.pump().await?;
        }
        Ok(())
    }
}

impl Engine for GpuEngine {
    fn grid(&self) -> Grid {
        self.field.grid()
    }

    fn rule(&self) -> Rule {
        self.field.rule()
    }

    fn generation(&self) -> u64 {
        self.field.generation()
    }

    fn set_generation(&mut self, generation: u64) {
        self.growth = Growth::new(self.growth.footprint(&self.field), generation);
        self.field.set_generation(generation);
        self.field.revise();
        self.stepper.forget(&self.field);
    }

    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        self.apply(Change::Reset(grid, rule, 0))
    }

    fn fill(&mut self, soup: Soup, size: Size) -> Result<()> {
        self.apply(Change::Fill(soup, size))
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        self.apply(Change::Stamp(pattern, corner, blend))
    }

    fn load(&mut self, cells: &Cells) -> Result<()> {
        self.apply(Change::Load(cells, Region::EVERYWHERE))
    }

    fn advance(&mut self, generations: u64) -> Result<()> {
        let end = self.generation().checked_add(generations).ok_or(EngineError::CounterFull)?;
        while let left @ 1.. = end - self.generation() {
            platform::block_on(self.run_on(left))?;
        }
        self.gpu().check()
    }

    fn prepare(&mut self, generations: u64) -> Result<()> {
        platform::block_on(self.get_ready(generations))
    }

    fn finish(&mut self) -> Result<()> {
        self.queue.flush();
        self.gpu().poll(Some(self.gpu().queue.submit([])))
    }

    fn count(&mut self) -> Result<Count> {
        self.wait_for(|engine| engine.begin_count(Region::EVERYWHERE))
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        self.wait_for(|engine| engine.begin_reading(region))
    }

    fn cells(&mut self) -> Result<Cells> {
        self.wait_for(|engine| engine.begin_cells(Region::EVERYWHERE))
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        self.wait_for(|engine| engine.begin_checkpoint(false))
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.apply(Change::Restore(checkpoint))
    }
}
