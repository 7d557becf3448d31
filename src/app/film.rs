//! A film of the window's view, which a job records on an engine of its own.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::backend::{Backend, BackendOptions};
use crate::export::{Encoder, FilmError, FilmFormat, Recorder, Script};
use crate::gpu::Gpu;
use crate::life::{Change, Checkpoint, Grid, Heat, Pending};
use crate::sim::{Simulation, Speed};
use crate::view::{Camera, Look};

const SECONDS: f64 = 6.0;
/// Stands in for the top speed of a field that is not running.
const FULL_SPEED: f64 = 4000.0;

/// How much of a film is done, for the window to read while the job writes it.
#[derive(Clone, Default)]
pub struct FilmProgress(Arc<AtomicU32>);

impl FilmProgress {
    pub fn percent(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }
}

pub struct Film {
    gpu: Gpu,
    cells: Pending<Checkpoint>,
    heat: Pending<Option<Heat>>,
    camera: Camera,
    look: Look,
    speed: f64,
    progress: FilmProgress,
}

impl Film {
    /// It begins with the field as it is now.
    pub fn new(sim: &mut Simulation, camera: Camera, look: Look) -> Self {
        // This also ends a glide, whose clock is not the film's.
        let camera = camera.uncovered();
        let speed = match sim.speed() {
            Speed::PerSecond(rate) => rate,
            Speed::Max => sim.rates().map_or(FULL_SPEED, |rates| rates.generations_per_second.max(1.0)),
        };
        let (gpu, heat, cells) = (sim.gpu().clone(), sim.begin_heat(), sim.begin_checkpoint());
        Self { gpu, cells, heat, camera, look, speed, progress: FilmProgress::default() }
    }

    pub fn progress(&self) -> FilmProgress {
        self.progress.clone()
    }

    pub async fn record(self, path: &Path) -> Result<(), FilmError> {
        let format = FilmFormat::of(path)?;
        let frames_per_second = format.usual_frames_per_second().into();
        let encoder = Encoder::new(path, frames_per_second)?;
        let field = self.cells.arrival().await?;
        let mut engine = Backend::new(&self.gpu, BackendOptions::default(), Grid::PLANE, field.rule)?;
        engine.make(Change::Restore(&field)).await?;
        drop(field);
        let heat = self.heat.arrival().await?;
        engine.set_heat(heat);
        let viewport = self.camera.viewport();
        let sharpest = f64::from(format.usual_size().x) / viewport.size_points.max_element();
        let recorder = Recorder::new(engine, self.camera, self.look, viewport.pixels_per_point.min(sharpest));
        let script = Script { seconds: SECONDS, frames_per_second, speeds: [self.speed; 2], goal: None };
        let show = |done| self.progress.0.store(100 * done / script.frames(), Ordering::Relaxed);
        recorder.film(script, encoder, show).await
    }
}
