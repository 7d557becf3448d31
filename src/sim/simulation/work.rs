//! The order in which the engine gets its work, and when the next of it is due.

use std::time::Duration;

use super::{SMALL_CELLS, Simulation};
use crate::gpu::GPU_POLL;
use crate::life::{Backlog, Chore, EngineError, HeatClock, Size};
use crate::platform::Instant;
use crate::setup::Design;
use crate::sim::{Edit, Moment, Status};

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
/// Whatever the limit on fields, a machine and the wreck that it may become have this many cells to be stored in.
const MACHINE_CELLS: u64 = 1 << 28;

impl Simulation {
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
        self.expect_work(&self.history.now().clone());
        self.pacer.note_finished(self.engine.collect(now)?, self.grid().size().map_or(0, Size::cells), now);
        // A tick that ends a run begins no other, which leaves a gap for drawing the field.
        let may_begin = self.engine.backlog() < Backlog::Reads;
        self.engine.feed(now);
        if may_begin || self.history.next_to_play().is_some_and(|edit| edit.is_fresh()) {
            let run_time = self.run_time();
            self.replay.advance(&mut self.engine, &mut self.history, run_time, now)?;
        }
        if self.history.is_played() {
            // A machine is meant to repeat, and the halts that prove a period would hold up its answer.
            let seeks_period = self.origin().design().is_none();
            let was_settled = self.settled().is_some();
            self.monitor.collect(&mut self.engine, self.edits, seeks_period)?;
            if !was_settled && self.settled().is_some() {
                return Ok(());
            }
            self.monitor.count_if_new(&mut self.engine, now);
            self.keep_warm();
            if may_begin {
                self.run()?;
            }
            self.monitor.collect(&mut self.engine, self.edits, seeks_period)?;
            let cost = self.cost_of_a_count();
            self.monitor.count_if_due(&mut self.engine, cost, now);
        }
        self.keep_warm();
        self.replay.keep_checkpoints(&mut self.engine, &mut self.history, self.pacer.is_running(), now)
    }

    /// A large machine is left to the CPU from the start, since it repeats itself and is soon wanted at full speed.
    pub(super) fn expect_work(&mut self, field: &Moment) {
        let is_large = field.origin.design().is_some_and(|it| it.bounds().cells() > SMALL_CELLS / 16);
        let paced = self.pacer.expected(self.generation(), field.grid.is_bounded());
        self.engine.expect(if is_large { u64::MAX } else { paced });
        self.engine.set_leaping(matches!(field.origin.design(), Some(Design::Life(_))));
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
        let is_machine = self.origin().design().is_some();
        while let wanted @ 1.. = self.generations_due()
            && self.engine.has_room(self.now)
        {
            // A machine is meant to repeat.
            if !is_machine {
                self.monitor.look_for_ending(&mut self.engine);
            }
            let before = self.generation();
            let least_limit = if is_machine { MACHINE_CELLS } else { SMALL_CELLS };
            if !self.grid().is_bounded()
                && self.limit.is_some_and(|it| self.stored_cells() > it.cells().max(least_limit))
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
    pub(super) fn generations_due(&self) -> u64 {
        let stop = self.monitor.next_stop().unwrap_or(u64::MAX);
        let (generation, due) = (self.generation(), self.pacer.due(self.generation()));
        let due = self.generations_to_reading().map_or(due, |left| if due < left { 0 } else { left });
        due.min(stop.saturating_sub(generation))
    }

    /// Life in Life that runs fast goes from one reading of its lamps to the next. It then shows no field that is half
    /// changed, and HashLife meets every machine in the same phase.
    fn generations_to_reading(&self) -> Option<u64> {
        let Design::Life(life) = self.origin().design()? else { return None };
        let is_fast = self.pacer.goal().is_none() && self.speed().per_second() >= life.period as f64;
        is_fast
            .then(|| life.period - (self.generation() % life.period + life.period - life.ready) % life.period)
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

    pub fn engine_mut(&mut self) -> &mut crate::backend::Backend {
        &mut self.engine
    }

    pub fn history_mut(&mut self) -> &mut crate::sim::history::History {
        &mut self.history
    }

    pub fn fail(&mut self) {
        self.has_failed = true;
    }
}

#[test]
fn runs_are_long_only_on_a_large_field_that_is_left_alone() {
    use crate::life::{Edge, Grid, Rule};
    for (side, is_long) in [(64, false), (4096, true)] {
        let (grid, now) = (Grid::new(Size::square(side), Edge::Wall), Instant::now());
        let mut sim = Simulation::new(&crate::gpu::testing::gpu(), grid, Rule::LIFE, now).unwrap();
        assert_eq!(sim.run_time(), SHORTEST_RUN);
        sim.now += ATTENTION;
        assert_eq!(sim.run_time() > SHORTEST_RUN, is_long);
    }
}
