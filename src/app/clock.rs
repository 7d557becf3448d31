//! What happens as time passes, and when the next thing is due.

use std::time::{Duration, Instant};

use super::duel::Duel;
use super::{App, Panel, Task};
use crate::gpu::GPU_POLL;

const JOB_POLL: Duration = Duration::from_millis(20);
/// Faster speeds take several generations per tick.
const SHORTEST_PACE: Duration = Duration::from_millis(8);
/// A shorter wait is not worth a message.
const TASK_DELAY: Duration = Duration::from_millis(200);

impl App {
    /// Does what is due, without waiting for anything, and tells whether the picture has changed.
    pub fn tick(&mut self, now: Instant) -> bool {
        self.now = self.now.max(now);
        let before = (self.engine.revision(), self.generation(), self.is_running(), self.task);
        self.is_changed |= self.camera.is_moving();
        self.camera.tick(self.now);
        let now = self.now;
        self.is_changed |= self.notice.take_if(|(_, end)| end.is_some_and(|end| end <= now)).is_some();
        self.collect_jobs();
        if self.is_open(Panel::Nim) {
            self.is_changed |= self.nim.tick(now);
        }
        if let Err(error) = self.tick_duel().and_then(|()| self.keep_busy()) {
            self.fail(error);
        }
        self.keep_files();
        self.note_task();
        let after = (self.engine.revision(), self.generation(), self.is_running(), self.task);
        std::mem::take(&mut self.is_changed) || before != after
    }

    /// When [`App::tick`] should be called next. While all is paused and done, that is never.
    pub fn next_tick(&self) -> Option<Instant> {
        let pace = if self.is_flat_out { GPU_POLL } else { SHORTEST_PACE };
        let of_engine = [
            (self.is_waiting_for_gpu() || self.goal.is_some()).then_some(self.now + GPU_POLL),
            self.pacer.next_due().map(|due| due.max(self.now + pace)),
            self.watch
                .next_count(&self.engine, self.hurry(), self.now)
                .map(|due| due.max(self.now + GPU_POLL)),
        ];
        let others = [
            self.camera.is_moving().then_some(self.now + SHORTEST_PACE),
            self.jobs.is_busy().then_some(self.now + JOB_POLL),
            self.nim.next_tick(self.now).filter(|_| self.is_open(Panel::Nim)),
            self.duel().and_then(Duel::next_tick),
            self.notice.as_ref().and_then(|(_, end)| *end),
            self.autosave.next_due().map(|due| due.max(self.now + JOB_POLL)),
        ];
        of_engine.into_iter().filter(|_| !self.is_stalled).chain(others).flatten().min()
    }

    pub(super) fn is_waiting_for_gpu(&self) -> bool {
        let is_reading = self.watch.is_waiting() || self.search.is_on() || !self.promised.is_empty();
        is_reading
            || self.probes.is_waiting()
            || !self.engine.is_idle()
            || !self.is_at_rest()
            || !self.deferred.is_empty()
    }

    /// Whether the GPU has been given all that the field has undergone, and nothing else is waiting for it.
    pub(super) fn is_at_rest(&self) -> bool {
        self.history.is_played() && !self.engine.has_backlog() && !self.is_amid_command()
    }

    /// Whether a command that takes several ticks needs the field to stay as it is.
    pub(super) fn is_amid_command(&self) -> bool {
        self.sitting.is_some() || self.jobs.is_turning()
    }

    /// Whether a frame would show older cells than one that waits a moment.
    pub fn is_amid_run(&self) -> bool {
        self.engine.is_amid_run()
    }

    /// Whether the GPU is what limits the speed. Every frame then takes time from the run.
    pub fn is_flat_out(&self) -> bool {
        self.is_flat_out
    }

    fn note_task(&mut self) {
        let replay = (!self.history.is_played() && !self.is_stalled).then(|| self.history.now().generation);
        let search = self.search.is_on().then_some(Task::Searching);
        let task = self
            .jobs
            .task()
            .or(search)
            .or(self.sitting.is_some().then_some(Task::Saving))
            .or(self.goal.or(replay).map(|generation| Task::Replaying { generation }))
            .or(self.engine.is_amid_edit().then_some(Task::Building));
        self.busy_since = task.and(self.busy_since.or(Some(self.now)));
        self.task = task.filter(|_| self.busy_since.is_some_and(|since| self.now >= since + TASK_DELAY));
    }
}
