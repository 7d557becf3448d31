//! The window's renderer without a window. It waits for the GPU, so in the window it belongs in a job.

use super::encoder::Encoder;
use super::error::FilmError;
use super::script::Script;
use crate::backend::Backend;
use crate::life::{Region, Result};
use crate::platform::Instant;
use crate::view::{Camera, Exposure, Look, Photo};

pub struct Recorder {
    engine: Backend,
    exposure: Exposure,
    camera: Camera,
    looks_ahead: bool,
    /// The renderer's clock starts here, and moves only from frame to frame.
    start: Instant,
}

impl Recorder {
    pub fn new(engine: Backend, camera: Camera, look: Look, pixels_per_point: f64) -> Self {
        let exposure = Exposure::new(engine.gpu(), camera, look, pixels_per_point);
        Self { engine, exposure, camera, looks_ahead: look.preview || look.activity, start: Instant::now() }
    }

    pub async fn photo(mut self) -> Result<Photo> {
        self.take(self.start).await
    }

    async fn take(&mut self, now: Instant) -> Result<Photo> {
        if self.looks_ahead {
            self.engine.await_look_ahead().await?;
        }
        if self.camera.is_tracking() {
            let bounds = self.engine.begin_count(Region::EVERYWHERE).arrival().await?.bounds;
            self.camera.set_bounds(bounds);
        }
        self.camera.tick(now);
        let mut turn = 0;
        loop {
            let photo = self.exposure.film(&*self.engine, self.camera, turn, now);
            if let Some(photo) = photo {
                return photo.arrival().await;
            }
            let fence = self.engine.gpu().fence();
            fence.arrival().await?;
            turn += 1;
        }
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
            self.engine.advance_warm(due - done, drop).await?;
            done = due;
            encoder.add(&self.take(now).await?).await?;
            progress(frame + 1);
        }
        encoder.finish()
    }
}
