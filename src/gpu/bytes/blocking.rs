//! A field of bytes whose generations come from the shader, for the command line and the tests.

use std::time::Duration;

use super::{ByteStepper, ByteTrial};
use crate::cpu::VectorEngine;
use crate::gpu::Gpu;
use crate::life::{
    Blend, Cells, Checkpoint, Count, Engine, EngineError, Grid, Pattern, Point, Region, Result, Rule, Size,
    Soup,
};
use crate::platform::Instant;

/// Far below any watchdog.
const BATCH_TIME: Duration = Duration::from_millis(200);

pub struct ByteShaderEngine {
    gpu: Gpu,
    field: VectorEngine,
}

impl ByteShaderEngine {
    /// An empty field at generation 0, which must [need bytes](crate::life::needs_bytes).
    pub fn new(gpu: &Gpu, grid: Grid, rule: Rule) -> Result<Self> {
        let (field, mut trial) = (VectorEngine::new(grid, rule)?, ByteTrial::default());
        loop {
            match trial.poll(gpu)? {
                Some(true) => return Ok(Self { gpu: gpu.clone(), field }),
                Some(false) => return Err(EngineError::WrongCells { adapter: gpu.name() }),
                None => gpu.fence().wait()?,
            }
        }
    }
}

impl Engine for ByteShaderEngine {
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
        self.field.set_generation(generation);
    }

    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        self.field.reset(grid, rule)
    }

    fn fill(&mut self, soup: Soup, size: Size) -> Result<()> {
        self.field.fill(soup, size)
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        self.field.stamp(pattern, corner, blend)
    }

    fn load(&mut self, cells: &Cells) -> Result<()> {
        self.field.load(cells)
    }

    /// A field that does not suit the device goes on on the CPU.
    fn advance(&mut self, generations: u64) -> Result<()> {
        let (end, mut batch) =
            (self.generation().checked_add(generations).ok_or(EngineError::CounterFull)?, 2);
        while let left @ 1.. = end - self.generation() {
            let (start, gpu) = (Instant::now(), &self.gpu);
            let Some(stepped) =
                self.field.bytes().and_then(|field| ByteStepper { gpu, field }.begin(left.min(batch)))
            else {
                return self.field.advance(left);
            };
            gpu.poll(Some(gpu.queue.submit([])))?;
            let stepped = stepped.wait()?;
            self.field.bytes_mut().into_iter().for_each(|field| stepped.put_on(field));
            batch = if start.elapsed() < BATCH_TIME { batch.saturating_mul(2) } else { batch };
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        self.gpu.check()
    }

    fn count(&mut self) -> Result<Count> {
        self.field.count()
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        self.field.read(region)
    }

    fn cells(&mut self) -> Result<Cells> {
        self.field.cells()
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        self.field.checkpoint()
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.field.restore(checkpoint)
    }
}
