//! The program behind the window: its state, and what commands and time do to it.
//!
//! Nothing here knows winit or egui, and the clock is an argument. docs/history.md tells how undo,
//! pacing and the stored files work.

mod access;
mod activity;
mod attention;
mod autosave;
mod checkpoints;
mod clipboard;
mod clock;
mod command;
mod dispatch;
mod driver;
pub mod duel;
mod editor;
pub mod exhibit;
mod field;
mod files;
mod first_field;
mod history;
mod jobs;
mod lock;
mod notice;
mod pacing;
mod photo;
mod playback;
mod probes;
mod settings;
mod setup;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod watch;
mod wording;

use std::collections::VecDeque;
use std::time::Instant;

pub use autosave::Store;
pub use command::{Command, FileJob, Panel, PointerId, Request, Side, Tool, Transform};
pub use editor::Ghost;
use glam::DVec2;
pub use lock::Lock;
pub use notice::{Notice, Question, Task, Title};
pub use pacing::{Rates, Speed};
pub use settings::Settings;
pub use setup::{Choices, Content, Room, Setup, SetupError};

use crate::gpu::{Gpu, GpuEngine, Pending};
use crate::life::{Checkpoint, EngineError, Rule};
use crate::view::{Camera, Viewport};

pub struct App {
    gpu: Gpu,
    engine: GpuEngine,
    /// The latest time that was passed in.
    now: Instant,

    history: history::History,
    /// Checkpoints on their way from the GPU to the history.
    promised: VecDeque<(history::EntryId, Pending<Checkpoint>)>,
    checkpointed: Instant,
    /// No large checkpoint is restored before this.
    restore_due: Instant,
    /// Commands that wait for the engine to be [at rest](App::is_at_rest).
    deferred: VecDeque<Command>,

    pacer: pacing::Pacer,
    /// The generation to which the field runs at full speed, to pause there.
    goal: Option<u64>,
    attention: attention::Attention,
    meter: pacing::Meter,
    watch: watch::Watch,
    probes: probes::Probes,
    is_flat_out: bool,
    /// The engine has failed, and is left alone for now.
    is_stalled: bool,

    camera: Camera,
    search: activity::Search,
    sitting: Option<photo::Sitting>,
    editor: editor::Editor,
    settings: Settings,
    lock: Option<Lock>,
    panels: [Option<Panel>; 2],
    /// With the time at which it fades.
    notice: Option<(Notice, Option<Instant>)>,
    question: Option<Question>,
    task: Option<Task>,
    busy_since: Option<Instant>,
    /// Whether there is something new to show, apart from the cells.
    is_changed: bool,

    nim: crate::nim::Table,
    visit: Option<duel::Visit>,
    /// A duel that goes on when its panel is opened again.
    adjourned: Option<duel::Duel>,

    requests: Vec<Request>,
    /// The folder of the last file that was opened or saved.
    folder: Option<std::path::PathBuf>,
    jobs: jobs::Jobs,
    autosave: autosave::Autosave,
}

impl App {
    /// Starts with the Gosper gun running. Nothing is read from disk or stored until [`App::attach`].
    pub fn new(gpu: Gpu, settings: Settings, now: Instant) -> Result<Self, EngineError> {
        let (grid, rule) = (field::FIRST_GRID, Rule::LIFE);
        let mut app = Self {
            engine: GpuEngine::paced(&gpu, grid, rule)?,
            gpu,
            now,
            history: history::History::new(grid, rule, history::Budget::default()),
            promised: VecDeque::new(),
            checkpointed: now,
            restore_due: now,
            deferred: VecDeque::new(),
            pacer: pacing::Pacer::default(),
            goal: None,
            attention: attention::Attention::default(),
            meter: pacing::Meter::default(),
            watch: watch::Watch::default(),
            probes: probes::Probes::default(),
            is_flat_out: false,
            is_stalled: false,
            camera: Camera::new(grid, rule, Viewport::new(DVec2::new(1280.0, 720.0))),
            search: activity::Search::default(),
            sitting: None,
            editor: editor::Editor::default(),
            settings: settings.clamped(),
            lock: None,
            panels: [None; 2],
            notice: None,
            question: None,
            task: None,
            busy_since: None,
            is_changed: true,
            nim: crate::nim::Table::new(Setup::fresh_seed()),
            visit: None,
            adjourned: None,
            requests: Vec::new(),
            folder: None,
            jobs: jobs::Jobs::default(),
            autosave: autosave::Autosave::default(),
        };
        app.show_first_field()?;
        Ok(app)
    }

    pub fn set_lock(&mut self, lock: Lock) {
        self.lock = Some(lock);
    }

    /// Forgets everything but the device, the lock and the window's size.
    pub fn start_over(&mut self, settings: Settings, now: Instant) -> Result<(), EngineError> {
        let mut fresh = Self::new(self.gpu.clone(), settings, now)?;
        fresh.set_viewport(self.camera.viewport())?;
        fresh.lock = self.lock.take();
        *self = fresh;
        Ok(())
    }

    /// Moves to a new device after the old one was lost, and plays the history back onto it.
    pub fn recover(&mut self, gpu: Gpu, now: Instant) -> Result<(), EngineError> {
        self.now = self.now.max(now);
        self.leave_duel();
        self.engine = GpuEngine::paced(&gpu, field::FIRST_GRID, Rule::LIFE)?;
        (self.gpu, self.probes, self.is_stalled) = (gpu, probes::Probes::default(), false);
        self.promised.clear();
        if let Some(sitting) = self.sitting.take() {
            self.deferred.push_front(sitting.into_command());
        }
        self.search = activity::Search::default();
        self.history.forget_engine();
        self.watch.recount();
        // The field may have been on its way to the disk.
        self.note_run();
        self.tell(Notice::Recovered);
        self.follow();
        Ok(())
    }

    /// What the window has been asked to do since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
