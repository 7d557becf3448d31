//! The window's renderer without a window. It waits for the GPU, so in the window it belongs in a job.

use super::encoder::Encoder;
use super::error::FilmError;
use super::script::Script;
use crate::gpu::{GpuEngine, advance_warm};
use crate::life::Result;
use crate::platform::Instant;
use crate::view::{Camera, Exposure, Look, Photo};

pub struct Recorder {
    engine: GpuEngine,
    exposure: Exposure,
    camera: Camera,
    /// The renderer's clock starts here, and moves only from frame to frame.
    start: Instant,
}

impl Recorder {
    pub fn new(engine: GpuEngine, camera: Camera, look: Look, pixels_per_point: f64) -> Self {
        let exposure = Exposure::new(engine.gpu(), camera, look, pixels_per_point);
        Self { engine, exposure, camera, start: Instant::now() }
    }

    /// `progress` hears how many generations are done.
    pub async fn advance(&mut self, generations: u64, progress: impl FnMut(u64)) -> Result<()> {
        advance_warm(&mut self.engine, generations, progress).await
    }

    pub async fn photo(mut self) -> Result<Photo> {
        self.exposure.take(&mut self.engine, self.camera, self.start).await
    }

    /// `progress` hears how many frames are done.
    pub async fn film(
        mut self,
        script: Script,
        mut encoder: Encoder,
        mut progress: impl FnMut(u32),
    ) -> Result<(), FilmError> {
        script.launch(&mut self.camera, self.start);
        let mut done = 0;
        for frame in 0..script.frames() {
            let (now, due) = (self.start + script.time_of(frame), script.generations_until(frame).max(done));
            self.advance(due - done, drop).await?;
            done = due;
            self.camera.tick(now);
            encoder.add(&self.exposure.take(&mut self.engine, self.camera, now).await?)?;
            progress(frame + 1);
        }
        encoder.finish()
    }
}
