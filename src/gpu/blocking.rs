//! The GPU engine's side of the [`Engine`] trait, for the command line and the tests.
//!
//! Running and reading pump the queue and wait for it, so the window calls neither.

use super::engine::Change;
use super::stepper::Allowance;
use super::{GpuEngine, HeatMap, Pending};
use crate::life::{
    Blend, Checkpoint, Count, Engine, EngineError, Grid, Pattern, Point, Region, Result, Rule, Soup,
};
use crate::platform::{self, Instant};

fn wait_for<T>(engine: &mut GpuEngine, begin: impl FnOnce(&mut GpuEngine) -> Pending<T>) -> Result<T> {
    let pending = begin(engine);
    engine.finish().and_then(|()| pending.wait())
}

/// Submits what is recorded, and waits for any self-test or count on which the next plan depends.
async fn pump(engine: &mut GpuEngine) -> Result<()> {
    engine.flush();
    if platform::IS_BROWSER {
        // There nothing blocks, and results arrive only while a job awaits them.
        engine.gpu().fence().arrival().await?;
    } else if engine.is_waiting() {
        engine.finish()?;
    }
    engine.collect(Instant::now()).map(drop)
}

async fn advance(engine: &mut GpuEngine, generations: u64) -> Result<()> {
    let end = engine.generation().checked_add(generations).ok_or(EngineError::CounterFull)?;
    while let left @ 1.. = end - engine.generation() {
        engine.plan(left, Allowance { run: u64::MAX, batch: engine.pace().batch() })?;
        pump(engine).await?;
    }
    engine.gpu().check()
}

/// Advances the field, and keeps its heat map up to date on the way. `progress` hears how many generations are done.
pub async fn advance_warm(
    engine: &mut GpuEngine,
    generations: u64,
    mut progress: impl FnMut(u64),
) -> Result<()> {
    if engine.heat().is_none() {
        engine.warm();
    }
    let mut left = generations;
    while left > 0 {
        let stride = HeatMap::stride(left);
        advance(engine, stride).await?;
        engine.warm();
        left -= stride;
        progress(generations - left);
    }
    engine.finish()
}

impl Engine for GpuEngine {
    fn grid(&self) -> Grid {
        self.grid()
    }

    fn rule(&self) -> Rule {
        self.rule()
    }

    fn generation(&self) -> u64 {
        self.generation()
    }

    fn set_generation(&mut self, generation: u64) {
        // This fails only on a broken device, which the next call reports.
        let _ = self.change(Change::Generation(generation));
    }

    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        self.change(Change::Reset(grid, rule))
    }

    fn fill(&mut self, soup: Soup) -> Result<()> {
        self.change(Change::Fill(soup))
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        self.change(Change::Stamp(pattern, corner, blend))
    }

    fn advance(&mut self, generations: u64) -> Result<()> {
        platform::block_on(advance(self, generations))
    }

    fn prepare(&mut self, generations: u64) -> Result<()> {
        while !self.is_ready_for(generations)? {
            platform::block_on(pump(self))?;
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        self.flush();
        self.gpu().poll(Some(self.gpu().queue.submit([])))
    }

    fn count(&mut self) -> Result<Count> {
        wait_for(self, |engine| engine.begin_count(engine.grid().region()))
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        wait_for(self, |engine| engine.begin_reading(region))
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        wait_for(self, Self::begin_checkpoint)
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.reset(checkpoint.grid, checkpoint.rule)?;
        self.set_generation(checkpoint.generation);
        self.change(Change::Upload(checkpoint))
    }
}
