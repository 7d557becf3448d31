//! An animated GIF of a run.

use super::raster::{Raster, Sides};
use super::snapshot::{Framing, Snapshot};
use crate::life::{Engine, Region, Result};
use crate::view::Look;

const SIDES: Sides = Sides { wanted_pixels: 800, most_pixels: 1024 };
/// A longer run skips generations between its frames.
const MOST_STEPS: u64 = 300;

/// What to record.
#[derive(Clone, Copy, Debug)]
pub struct Film {
    pub framing: Framing,
    pub look: Look,
    /// The first frame is the field as it is, and the last is this many generations on.
    pub generations: u64,
    pub frames_per_second: f64,
}

impl Film {
    /// Runs the engine to the film's end, and returns the file's bytes for `formats::write_whole`.
    ///
    /// `progress` hears the share that is done.
    pub fn record(&self, engine: &mut dyn Engine, mut progress: impl FnMut(f64)) -> Result<Vec<u8>> {
        const IN_MEMORY: &str = "the frames are alike and valid, and memory takes any write";
        // Finding the pattern's reach takes a run of its own.
        let rehearsal = if self.framing == Framing::Pattern { 0.5 } else { 0.0 };
        let region =
            self.framing.region(engine.grid(), || self.reach(engine, |done| progress(done * rehearsal)))?;
        let paint =
            |engine: &mut dyn Engine| Ok(Raster::paint(&Snapshot::take(engine, region)?, self.look, SIDES));

        let Raster { size, palette, .. } = paint(engine)?;
        let (width, height) = (size.x as u16, size.y as u16);
        let mut encoder = ::gif::Encoder::new(Vec::new(), width, height, &palette).expect(IN_MEMORY);
        encoder.set_repeat(::gif::Repeat::Infinite).expect(IN_MEMORY);
        // Browsers slow down anything faster than two hundredths of a second.
        let delay = (100.0 / self.frames_per_second).round().clamp(2.0, 100.0) as u16;
        self.run(engine, |engine, done| {
            let buffer = paint(engine)?.pixels.into();
            let frame = ::gif::Frame { width, height, delay, buffer, ..Default::default() };
            encoder.write_frame(&frame).expect(IN_MEMORY);
            progress(rehearsal + done * (1.0 - rehearsal));
            Ok(())
        })?;
        Ok(encoder.into_inner().expect(IN_MEMORY))
    }

    /// The rectangle around the cells of all frames. The engine is left as it was.
    fn reach(&self, engine: &mut dyn Engine, mut progress: impl FnMut(f64)) -> Result<Option<Region>> {
        let start = engine.checkpoint()?;
        let mut bounds = Vec::new();
        self.run(engine, |engine, done| {
            bounds.extend(engine.read(start.grid.region())?.bounds());
            progress(done);
            Ok(())
        })?;
        engine.restore(&start)?;
        Ok(bounds.into_iter().reduce(Region::union))
    }

    /// Stops at each frame, and tells the share of the run that is done.
    fn run(
        &self,
        engine: &mut dyn Engine,
        mut visit: impl FnMut(&mut dyn Engine, f64) -> Result<()>,
    ) -> Result<()> {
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
