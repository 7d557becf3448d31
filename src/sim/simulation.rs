//! What can be done to a field, and the order in which the engine gets its work.

use std::sync::Arc;
use std::time::Duration;

use super::history::{Budget, History, Stage};
use super::monitor::Monitor;
use super::pacing::Pacer;
use super::replay::Replay;
use super::{Edit, Rates, Speed, Status};
use crate::backend::{Backend, BackendOptions, Processor};
use crate::gpu::{GPU_POLL, Gpu};
use crate::life::{
    Backlog, Cells, Checkpoint, Chore, Count, Edge, EngineError, Grid, Heat, HeatClock, Pattern, Pending,
    Region, Rule, Settled, Size,
};
use crate::platform::Instant;
use crate::setup::Origin;
use crate::view::Source;

/// Faster speeds take several generations per tick.
const SHORTEST_PACE: Duration = Duration::from_millis(8);
/// The field can be drawn only after a costly pass that works out the ages. That pass comes this soon...
const SHORTEST_RUN: Duration = Duration::from_millis(12);
/// ...for this long after an input.
const ATTENTION: Duration = Duration::from_secs(1);
/// Otherwise it comes after this many generations, which make up for its cost, or after this long.
const AMPLE_GENERATIONS: u32 = 128;
/// Whoever prefers generations to pictures gets runs that are so many times as long.
const STRETCH: u32 = 16;
const LONGEST_RUN: Duration = Duration::from_secs(2);
/// After a sample for the heat map, the field is left alone for this many times as long as that took.
const WARM_REST: u32 = 32;
/// A field of up to this many cells is counted within a frame.
const SMALL_CELLS: u64 = 1 << 22;

#[derive(Clone, Copy, Debug)]
pub enum Seek {
    Undo,
    Redo,
    /// To the field as the last edit left it.
    LatestEdit,
    /// Forward at full speed, or back as far as the history goes.
    Generation(u64),
}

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

    /// Somebody is at the controls: pictures come sooner, and an engine that has failed is tried again.
    pub fn note_input(&mut self, now: Instant) {
        self.now = self.now.max(now);
        (self.last_input, self.has_failed) = (self.now, false);
    }

    /// What is done next can be undone apart from what came before.
    pub fn begin_step(&mut self) {
        self.history.begin_step();
    }

    /// Adds an edit to the present undo step. One that is refused leaves field and history as they were.
    pub fn edit(&mut self, edit: Edit) -> Result<(), EngineError> {
        let after = self.history.now().after(&edit);
        EngineError::check(after.grid, after.rule)?;
        if let Some((requested, largest)) = after.grid.size().zip(self.limit)
            && requested.cells() > largest.cells()
            && Some(requested) != self.grid().size()
        {
            return Err(EngineError::TooLarge { requested, largest });
        }
        let is_run = matches!(edit, Edit::RunTo(_));
        let is_next = edit.large_region().is_none() && (self.history.is_played() || edit.is_fresh());
        let change = edit.change().filter(|&change| is_next && self.engine.admits(change));
        let is_played = change.map(|change| self.engine.change(change)).transpose()?.is_some();
        if edit.is_fresh() {
            self.monitor.rewind(0);
            self.warmed = None;
            self.replay.restart(self.now);
            if self.pacer.goal().is_some() {
                self.pause();
            }
        }
        *if is_run { &mut self.moves } else { &mut self.edits } += 1;
        self.history.record(edit, is_played);
        Ok(())
    }

    /// Begins an undo step with an empty field.
    pub fn replace(
        &mut self,
        grid: Grid,
        rule: Rule,
        generation: u64,
        origin: Origin,
    ) -> Result<(), EngineError> {
        self.begin_step();
        self.edit(Edit::New { grid, rule, generation, origin: Arc::new(origin) })
    }

    /// Makes the present field the first there is.
    pub fn forget_past(&mut self) {
        self.history.forget_past();
        (self.edits, self.moves) = (0, 0);
    }

    /// See [`History::resume`].
    pub fn resume(&mut self, stage: Stage) {
        self.history.resume(stage);
    }

    /// Triangles on a torus need even sides, so the field may grow by a cell.
    pub fn configure(&mut self, mut grid: Grid, rule: Rule) -> Result<(), EngineError> {
        if let Err(EngineError::OddTorus(_)) = EngineError::check(grid, rule) {
            let even = |side: Option<u32>| side.map(|side| side.saturating_add(side % 2));
            grid = Grid::with_sides(grid.sides().map(even), grid.edge());
        }
        if (grid, rule) == (self.grid(), self.rule()) {
            return Ok(());
        }
        self.edit(Edit::Configure { grid, rule })
    }

    /// Plays the opening again, under the rule, edge and room that the field has now.
    pub fn reset(&mut self) -> Result<(), EngineError> {
        self.pause();
        let now = self.history.now().clone();
        let Some(opening) = now.opening else { return Ok(()) };
        self.begin_step();
        opening.iter().try_for_each(|edit| self.edit(edit.clone()))?;
        let has_room = now.grid.region().encloses(self.grid().region());
        self.configure(if has_room { now.grid } else { self.grid().with_edge(now.grid.edge()) }, now.rule)?;
        self.history.mark_reset(now.work);
        Ok(())
    }

    pub fn start(&mut self) {
        if !self.is_running() {
            self.begin_step();
            self.pacer.start(None, self.now);
        }
    }

    pub fn pause(&mut self) {
        self.pacer.pause();
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.pacer.set_speed(speed, self.now);
    }

    /// At top speed, the field can give smooth pictures or the most generations.
    pub fn prefer_generations(&mut self, does: bool) {
        self.prefers_generations = does;
    }

    /// A field that is held stands still, and runs on by itself when it is let go.
    pub fn hold(&mut self, is_held: bool, now: Instant) {
        self.pacer.hold(is_held, now);
    }

    pub fn step(&mut self) -> Result<(), EngineError> {
        self.pause();
        self.begin_step();
        self.edit(Edit::RunTo(self.history.now().generation.checked_add(1).ok_or(EngineError::CounterFull)?))
    }

    /// Moves the history's cursor, and pauses there. The engine follows in the ticks to come.
    pub fn seek(&mut self, to: Seek) {
        self.pause();
        let before = self.history.now().clone();
        match to {
            Seek::Undo => self.history.undo(),
            Seek::LatestEdit => self.history.return_to_edit(),
            Seek::Redo => self.history.redo(),
            Seek::Generation(goal) if goal > before.generation => {
                self.begin_step();
                return self.pacer.start(Some(goal), self.now);
            }
            Seek::Generation(goal) if goal == before.generation => return,
            Seek::Generation(goal) => self.history.rewind(goal),
        }
        let after = self.history.now();
        let is_same_field = Arc::ptr_eq(&before.origin, &after.origin);
        self.monitor.rewind(if is_same_field { after.generation } else { 0 });
        if !is_same_field {
            self.engine.set_heat(None);
        }
        self.replay.restart(self.now);
        self.moves += 1;
    }

    /// Moves to a new device after the old one was lost, and plays the history back onto it.
    pub fn recover(&mut self, gpu: &Gpu, now: Instant) -> Result<(), EngineError> {
        self.engine =
            Backend::new(gpu, self.engine.options(), Grid::new(Size::square(1), Edge::Wall), Rule::LIFE)?;
        self.note_input(now);
        self.replay = Replay::new(self.now);
        self.history.forget_engine();
        self.monitor.rewind(self.history.now().generation);
        Ok(())
    }

    /// Does what is due, without waiting for anything. It returns early when the game is found to have ended.
    pub fn tick(&mut self, now: Instant) -> Result<(), EngineError> {
        self.now = self.now.max(now);
        self.pacer.update(self.now);
        if self.has_failed {
            // Files may be waiting for cells that are still in the queue.
            if self.engine.collect(self.now).is_ok() {
                self.engine.feed(self.now);
            }
            return Ok(());
        }
        self.work().inspect_err(|error| {
            self.has_failed = true;
            // After a lost device the field runs on.
            if !error.is_of_device() {
                self.pause();
            }
        })
    }

    /// When [`Simulation::tick`] should be called next. While all is paused and done, that is never.
    pub fn next_tick(&self) -> Option<Instant> {
        let pace = if self.status().is_flat_out() { GPU_POLL } else { SHORTEST_PACE };
        let poll = self.is_waiting().then_some(self.now + GPU_POLL);
        let generation = self.pacer.next_due().map(|due| due.max(self.now + pace));
        let count = self.monitor.next_count(&self.engine, self.cost_of_a_count(), self.now);
        let count =
            count.into_iter().chain(self.next_warming()).min().map(|due| due.max(self.now + GPU_POLL));
        if self.has_failed { poll } else { [poll, generation, count].into_iter().flatten().min() }
    }

    /// Whether something is under way that no clock tells the end of.
    fn is_waiting(&self) -> bool {
        let has_work = self.engine.backlog() > Backlog::None;
        if self.has_failed {
            return has_work && self.engine.gpu().failure().is_none();
        }
        let has_goal = self.pacer.goal().is_some() && self.pacer.next_due().is_some();
        has_work
            || has_goal
            || !self.history.is_played()
            || self.monitor.is_waiting()
            || self.replay.is_waiting()
    }

    fn work(&mut self) -> Result<(), EngineError> {
        let now = self.now;
        self.pacer.note_finished(self.engine.collect(now)?, self.grid().size().map_or(0, Size::cells), now);
        // A tick that ends a run begins no other, which leaves a gap for drawing the field.
        let may_begin = self.engine.backlog() < Backlog::Reads;
        self.engine.feed(now);
        if may_begin || self.history.next_to_play().is_some_and(|edit| edit.is_fresh()) {
            let run_time = self.run_time();
            self.replay.advance(&mut self.engine, &mut self.history, run_time, now)?;
        }
        if self.history.is_played() {
            let was_settled = self.settled().is_some();
            self.monitor.collect(&mut self.engine, self.edits)?;
            if !was_settled && self.settled().is_some() {
                return Ok(());
            }
            self.monitor.count_if_new(&mut self.engine, now);
            self.keep_warm();
            if may_begin {
                self.run()?;
            }
            self.monitor.collect(&mut self.engine, self.edits)?;
            let cost = self.cost_of_a_count();
            self.monitor.count_if_due(&mut self.engine, cost, now);
        }
        self.keep_warm();
        self.replay.keep_checkpoints(&mut self.engine, &mut self.history, self.pacer.is_running(), now)
    }

    fn next_warming(&self) -> Option<Instant> {
        let Some((generation, time)) = self.warmed else { return Some(self.now) };
        let cost = self.engine.time_for(Chore::Warming);
        (generation != self.generation()).then(|| time + WARM_REST * cost)
    }

    fn keep_warm(&mut self) {
        // As with a count, a sample behind the building of a field would keep the next one from dropping that.
        if self.next_warming().is_some_and(|due| due <= self.now) && self.engine.backlog() < Backlog::Edits {
            self.warm();
        }
    }

    fn warm(&mut self) {
        self.engine.warm();
        self.warmed = Some((self.generation(), self.now));
    }

    /// Submits the generations that are due, as far as there is room for them.
    fn run(&mut self) -> Result<(), EngineError> {
        self.engine.expect(self.pacer.expected(self.generation(), self.grid().is_bounded()));
        while let wanted @ 1.. = self.generations_due()
            && self.engine.has_room(self.now)
        {
            self.monitor.look_for_ending(&mut self.engine);
            let before = self.generation();
            if !self.grid().is_bounded()
                && self.limit.is_some_and(|it| self.stored_cells() > it.cells().max(SMALL_CELLS))
            {
                return Err(EngineError::Outgrown { generation: before });
            }
            // A small field can afford to arrive at a goal with the whole of its past in the heat map.
            let left = self.pacer.goal().filter(|_| self.stored_cells() <= SMALL_CELLS).map(|it| it - before);
            self.engine.work(
                left.map_or(wanted, HeatClock::stride).min(wanted),
                self.run_time(),
                self.now,
            )?;
            if self.generation() > before {
                if left.is_some() {
                    self.warm();
                }
                self.pacer.note_submitted(self.generation() - before);
                self.history.record(Edit::RunTo(self.generation()), true);
            }
        }
        if self.pacer.goal() == Some(self.generation()) {
            self.pause();
        } else if self.is_running() && self.generation() == u64::MAX {
            return Err(EngineError::CounterFull);
        }
        Ok(())
    }

    /// The search for a period makes the run halt at some generations.
    fn generations_due(&self) -> u64 {
        let stop = self.monitor.next_stop().unwrap_or(u64::MAX);
        self.pacer.due(self.generation()).min(stop.saturating_sub(self.generation()))
    }

    /// How long the field may run between two pictures.
    fn run_time(&self) -> Duration {
        let ample = self.engine.time_for(Chore::Generation) * AMPLE_GENERATIONS;
        if self.now < self.last_input + ATTENTION {
            SHORTEST_RUN
        } else {
            (ample.max(SHORTEST_RUN) * if self.prefers_generations { STRETCH } else { 1 }).min(LONGEST_RUN)
        }
    }

    /// While the GPU is short of time, how much of it a count takes.
    fn cost_of_a_count(&self) -> Option<Duration> {
        let is_short = matches!(self.status(), Status::FlatOut { .. } | Status::Editing);
        is_short.then(|| self.engine.time_for(Chore::Count))
    }
}

#[cfg(test)]
impl Simulation {
    pub fn time(&self) -> Instant {
        self.now
    }

    /// When to tick again in a test, unless only running on is left to do.
    pub fn unfinished(&mut self) -> Option<Instant> {
        self.replay.skip_delay(self.now);
        let count = self.monitor.next_count(&self.engine, None, self.now).or(self.next_warming());
        let is_behind = !self.has_failed && self.generations_due() > 0;
        count
            .filter(|_| !self.is_running() && !self.has_failed)
            .or((is_behind || self.is_waiting()).then_some(self.now))
    }

    pub fn engine_mut(&mut self) -> &mut Backend {
        &mut self.engine
    }

    pub fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    pub fn fail(&mut self) {
        self.has_failed = true;
    }
}

#[test]
fn runs_are_long_only_on_a_large_field_that_is_left_alone() {
    for (side, is_long) in [(64, false), (4096, true)] {
        let (grid, now) = (Grid::new(Size::square(side), Edge::Wall), Instant::now());
        let mut sim = Simulation::new(&crate::gpu::testing::gpu(), grid, Rule::LIFE, now).unwrap();
        assert_eq!(sim.run_time(), SHORTEST_RUN);
        sim.now += ATTENTION;
        assert_eq!(sim.run_time() > SHORTEST_RUN, is_long);
    }
}
