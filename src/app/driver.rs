//! The order in which the engine gets its work: commands, replays, the run, counts and checkpoints.

use std::time::Duration;

use super::{App, Notice};
use crate::gpu::COUNT_COST;
use crate::life::EngineError;

impl App {
    /// Lets the engine follow a command at once, as far as the budget goes.
    pub(super) fn follow(&mut self) {
        if let Err(error) = self.collect_batches().and_then(|()| self.catch_up()) {
            self.fail(error);
        }
    }

    pub(super) fn collect_batches(&mut self) -> Result<(), EngineError> {
        let generations = self.engine.collect(self.now)?;
        if self.is_running() {
            self.meter.count(generations, self.grid().size.cells(), self.now);
        }
        Ok(())
    }

    pub(super) fn catch_up_with_commands(&mut self) -> Result<(), EngineError> {
        while self.catch_up()?
            && self.is_at_rest()
            && let Some(command) = self.deferred.pop_front()
        {
            self.attempt(|app| app.dispatch(command));
            self.is_changed = true;
        }
        Ok(())
    }

    pub(super) fn keep_busy(&mut self) -> Result<(), EngineError> {
        if self.is_stalled {
            return Ok(());
        }
        self.collect_batches()?;
        // A tick that ends a run begins no other, which leaves a gap for drawing the field.
        let had_backlog = self.engine.has_backlog();
        self.engine.feed(self.now);
        if !had_backlog {
            self.catch_up_with_commands()?;
        }
        self.keep_photographing()?;
        self.is_flat_out = !self.history.is_played();
        if self.history.is_played() {
            self.keep_searching()?;
            self.look_out()?;
            self.watch.count_if_new(&mut self.engine, self.now);
            if !had_backlog {
                self.run()?;
            }
            self.is_flat_out = self.generations_due() > 0 || self.engine.is_changing();
            self.look_out()?;
            let hurry = self.hurry();
            self.watch.count_if_due(&mut self.engine, hurry, self.now);
        }
        self.probe()?;
        self.keep_checkpoints()
    }

    fn look_out(&mut self) -> Result<(), EngineError> {
        let was_settled = self.settled().is_some();
        self.is_changed |= self.watch.collect(&mut self.engine)?;
        // A gate is meant to repeat, and the notice would cover its switches.
        let is_news = !was_settled && self.visit.is_none() && self.gate().is_none();
        if let Some(settled) = self.settled().filter(|_| is_news) {
            self.tell(Notice::Settled(settled));
            if self.settings.pause_when_settled && self.goal.is_none() {
                self.pause();
            }
        }
        Ok(())
    }

    /// Trying again at every tick would only fail again. The next command or a new device does.
    pub(super) fn fail(&mut self, error: EngineError) {
        if !error.is_of_device() {
            self.pause();
            self.put_engine_away();
        }
        self.is_stalled = true;
        self.tell(error.into());
    }

    /// While the GPU is short of time, how much of it a count takes.
    pub(super) fn hurry(&self) -> Option<Duration> {
        self.is_flat_out.then(|| self.engine.pace().time_for(self.grid().size.cells() * COUNT_COST))
    }
}
