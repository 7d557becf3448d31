//! A field with its history and its pace, and what can be read off it.

mod commands;
mod work;

pub use self::commands::Seek;
use super::history::{Budget, History};
use super::monitor::Monitor;
use super::pacing::Pacer;
use super::replay::Replay;
use super::{Rates, Speed, Status};
use crate::backend::{Backend, BackendOptions, Processor};
use crate::gpu::Gpu;
use crate::life::{
    Backlog, Cells, Checkpoint, Count, EngineError, Grid, Heat, Pattern, Pending, Region, Rule, Settled, Size,
};
use crate::platform::Instant;
use crate::setup::Origin;
use crate::view::Source;

/// A field of up to this many cells is counted within a frame.
const SMALL_CELLS: u64 = 1 << 22;

pub struct Simulation {
    engine: Backend,
    history: History,
    replay: Replay,
    pacer: Pacer,
    monitor: Monitor,
    /// No field may grow to more cells than this one has.
    limit: Option<Size>,
    /// Edits other than runs, since the past was last forgotten.
    edits: u64,
    /// Single steps and seeks since then.
    moves: u64,
    /// The generation and the time of the last sample for the heat map.
    warmed: Option<(u64, Instant)>,
    has_failed: bool,
    prefers_generations: bool,
    last_input: Instant,
    now: Instant,
}

impl Simulation {
    /// An empty field, paused.
    pub fn new(gpu: &Gpu, grid: Grid, rule: Rule, now: Instant) -> Result<Self, EngineError> {
        Ok(Self::on(Backend::new(gpu, BackendOptions { is_paced: true, only: None }, grid, rule)?, now))
    }

    /// The backend is paced, and its field is empty.
    pub fn on(engine: Backend, now: Instant) -> Self {
        let (grid, rule) = (engine.grid(), engine.rule());
        Self {
            engine,
            history: History::new(grid, rule, Budget::default()),
            replay: Replay::new(now),
            pacer: Pacer::default(),
            monitor: Monitor::default(),
            limit: None,
            edits: 0,
            moves: 0,
            warmed: None,
            has_failed: false,
            prefers_generations: false,
            last_input: now,
            now,
        }
    }

    pub fn status(&self) -> Status {
        match () {
            _ if self.has_failed => Status::Failed,
            _ if !self.history.is_played() => Status::Replaying,
            _ if self.engine.backlog() == Backlog::Edits => Status::Editing,
            _ if self.engine.backlog() == Backlog::Generations || self.generations_due() > 0 => {
                Status::FlatOut { is_amid_run: self.engine.is_amid_run() }
            }
            _ if self.is_running() => Status::Running,
            _ => Status::Idle,
        }
    }

    /// For drawing. Its generation is the one on the screen.
    pub fn source(&self) -> &dyn Source {
        &*self.engine
    }

    pub fn gpu(&self) -> &Gpu {
        self.engine.gpu()
    }

    /// Whether the field is one that a faster graphics card would run faster.
    pub fn needs_a_gpu(&self) -> bool {
        self.engine.processor() == Processor::Gpu
    }

    /// Lets the [source](Simulation::source) get ready to look ahead, in the ticks to come.
    pub fn prepare_look_ahead(&mut self) -> Result<(), EngineError> {
        self.engine.prepare_look_ahead()
    }

    /// This and the following are about the field as it is now, if its status [is readable](Status::is_readable).
    pub fn begin_count(&mut self, region: Region) -> Pending<Count> {
        self.engine.begin_count(region)
    }

    /// For a region that is small enough to be held cell by cell.
    pub fn begin_reading(&mut self, region: Region) -> Pending<Pattern> {
        self.engine.begin_reading(region)
    }

    pub fn begin_cells(&mut self, region: Region) -> Pending<Cells> {
        self.engine.begin_cells(region)
    }

    pub fn begin_checkpoint(&mut self) -> Pending<Checkpoint> {
        self.engine.begin_checkpoint(false)
    }

    pub fn begin_heat(&mut self) -> Pending<Option<Heat>> {
        self.engine.begin_heat()
    }

    /// What a copy of the field costs, in cells.
    pub fn stored_cells(&self) -> u64 {
        self.engine.stored_cells()
    }

    /// The box around the live cells at the latest count, unless a new field has yet to be counted.
    pub fn bounds(&self) -> Option<Region> {
        self.monitor.bounds()
    }

    /// What the field is, or will be once the engine has caught up, and where it can go from there.
    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn grid(&self) -> Grid {
        self.history.now().grid
    }

    pub fn rule(&self) -> Rule {
        self.history.now().rule
    }

    pub fn origin(&self) -> &Origin {
        &self.history.now().origin
    }

    /// Whether the field is a machine that nobody has tampered with.
    pub fn is_intact_machine(&self) -> bool {
        self.origin().design().is_some() && self.history.now().is_intact
    }

    pub fn generation(&self) -> u64 {
        self.engine.generation()
    }

    /// The engine's revision and generation. While they stay, so do its cells.
    pub fn version(&self) -> (u64, u64) {
        (self.engine.revision(), self.generation())
    }

    /// The generation that a seek or a replay is on its way to.
    pub fn goal(&self) -> Option<u64> {
        self.pacer.goal().or((self.status() == Status::Replaying).then(|| self.history.now().generation))
    }

    /// Grows with everything but a run, and is 0 for a field that was only left to run.
    pub fn changes(&self) -> u64 {
        self.edits + self.moves
    }

    pub fn can_step_back(&self) -> bool {
        self.generation() > self.history.earliest_generation()
    }

    /// The latest count. It may be a few generations old while the field runs fast.
    pub fn count(&self) -> Count {
        self.monitor.count()
    }

    /// A generation and its own population, which is `None` until a large new field has been counted.
    pub fn counters(&self) -> (u64, Option<u128>) {
        let count = self.count();
        if self.grid().across(count.bounds).cells() <= SMALL_CELLS
            || self.populations().last() == Some(&count)
        {
            (count.generation, Some(count.population))
        } else {
            (self.generation(), None)
        }
    }

    /// Counts since the field was made, oldest first. Long runs are thinned evenly.
    pub fn populations(&self) -> &[Count] {
        self.monitor.populations()
    }

    /// How the game ended, if it has. A field that was only cleared has not died out.
    pub fn settled(&self) -> Option<Settled> {
        self.monitor.settled().filter(|_| self.history.now().opening.is_some())
    }

    pub fn is_running(&self) -> bool {
        self.pacer.is_running()
    }

    pub fn speed(&self) -> Speed {
        self.pacer.speed()
    }

    /// The measured speed, while the field runs.
    pub fn rates(&self) -> Option<Rates> {
        self.pacer.rates()
    }

    /// An estimate of the largest field that may be asked for.
    pub fn largest_field(&self) -> Size {
        self.limit.unwrap_or_else(|| self.engine.gpu().largest_field())
    }

    pub fn set_limit(&mut self, largest: Size) {
        self.limit = Some(largest);
    }
}
