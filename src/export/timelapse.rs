//! A film of a whole run, painted on the CPU so that it needs no adapter.

use super::film::{Encoder, FilmError};
use super::raster::{Raster, Sides};
use super::snapshot::{Snapshot, frame};
use crate::life::{Engine, EngineError, Region, Result};
use crate::platform::block_on;
use crate::view::Look;

const SIDES: Sides = Sides { wanted_pixels: 800, most_pixels: 1024 };
/// A longer run skips generations between its frames.
const MOST_STEPS: u64 = 300;

/// What to record.
#[derive(Clone, Copy, Debug)]
pub struct Timelapse {
    pub look: Look,
    /// The first frame is the field as it is, and the last is this many generations on.
    pub generations: u64,
}

impl Timelapse {
    /// Runs the engine to the film's end. `progress` hears the share that is done.
    pub fn record(
        &self,
        engine: &mut dyn Engine,
        mut encoder: Encoder,
        mut progress: impl FnMut(f64),
    ) -> Result<(), FilmError> {
        // Finding the pattern's reach takes a run of its own.
        let grid = engine.grid();
        let rehearsal = if grid.is_bounded() { 0.0 } else { 0.5 };
        let reach = (!grid.is_bounded()).then(|| self.reach(engine, |done| progress(done * rehearsal)));
        let region = frame(grid, reach.transpose()?.unwrap_or_default());
        self.run(engine, |engine, done| {
            progress(rehearsal + done * (1.0 - rehearsal));
            block_on(encoder.add(&Raster::paint(&Snapshot::take(engine)?, region, self.look, SIDES).photo()))
        })?;
        encoder.finish()
    }

    /// The rectangle around the cells of all frames. The engine is left as it was.
    fn reach(&self, engine: &mut dyn Engine, mut progress: impl FnMut(f64)) -> Result<Region> {
        let start = engine.checkpoint()?;
        let mut bounds = Region::default();
        self.run::<EngineError>(engine, |engine, done| {
            bounds = bounds.union(engine.count()?.bounds);
            progress(done);
            Ok(())
        })?;
        engine.restore(&start)?;
        Ok(bounds)
    }

    /// Stops at each frame, and tells the share of the run that is done.
    fn run<E: From<EngineError>>(
        &self,
        engine: &mut dyn Engine,
        mut visit: impl FnMut(&mut dyn Engine, f64) -> Result<(), E>,
    ) -> Result<(), E> {
        // An odd stride keeps blinkers blinking.
        let stride = self.generations.div_ceil(MOST_STEPS) | 1;
        let mut done = 0;
        visit(engine, 0.0)?;
        while done < self.generations {
            let step = stride.min(self.generations - done);
            engine.advance(step)?;
            done += step;
            visit(engine, done as f64 / self.generations as f64)?;
        }
        Ok(())
    }
}
