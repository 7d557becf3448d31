//! Keeps the engine at the history's cursor, and runs it on from there.

use std::time::Duration;

use super::attention::AMPLE_GENERATIONS;
use super::history::Edit;
use super::pacing::Meter;
use super::{App, Notice, Speed};
use crate::life::{Blend, Engine, EngineError, Pattern, Point, Region, Size};

/// A larger pattern is stamped in bands of this size, one in each tick, so that frames go on.
const BAND_CELLS: u64 = 1 << 23;

/// Restoring more than this takes a while. It waits until the cursor has rested for a moment,
/// so that ten quick steps back cost one restore.
const QUICK_RESTORE_BYTES: usize = 16 << 20;
const RESTORE_DELAY: Duration = Duration::from_millis(250);

fn is_large_stamp(edit: &Edit) -> bool {
    matches!(edit, Edit::Stamp { pattern, .. } if pattern.size().cells() > BAND_CELLS)
}

impl App {
    /// Adds an edit to the present undo step. One that is refused leaves field and history as they were.
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), EngineError> {
        let (before, after) = (self.history.now(), self.history.now().after(&edit));
        EngineError::check(after.grid, after.rule)?;
        let requested = after.grid.size;
        if let Some(largest) = self.lock.as_ref().map(|lock| lock.largest_field)
            && requested != before.grid.size
            && requested.cells() > largest.cells()
        {
            return Err(EngineError::TooLarge { requested, largest });
        }
        let is_run = matches!(edit, Edit::RunTo(_));
        let is_played = !is_run && !is_large_stamp(&edit) && (self.history.is_played() || edit.is_fresh());
        if is_played {
            edit.apply(&mut self.engine)?;
        }
        if edit.is_fresh() {
            self.watch.start_afresh();
        } else if !is_run {
            self.watch.disturb();
        }
        self.history.record(edit, is_played);
        self.note_change();
        Ok(())
    }

    pub(super) fn start(&mut self) {
        if !self.is_running() {
            self.history.begin_step();
            self.pacer.start(self.now);
        }
    }

    pub(super) fn pause(&mut self) {
        self.pacer.pause();
        (self.goal, self.meter) = (None, Meter::default());
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.pacer.set_speed(speed, self.now);
        self.meter = Meter::default();
    }

    pub(super) fn step(&mut self) -> Result<(), EngineError> {
        self.pause();
        self.history.begin_step();
        self.edit(Edit::RunTo(self.history.now().generation.checked_add(1).ok_or(EngineError::CounterFull)?))
    }

    pub(super) fn go_to(&mut self, generation: u64) {
        let earliest = self.history.earliest_generation();
        self.pause();
        if generation > self.history.now().generation {
            self.start();
            self.goal = Some(generation);
        } else if generation < earliest {
            self.tell(Notice::HistoryBegins { generation: earliest });
        } else if generation < self.history.now().generation {
            self.travel(|history| history.rewind(generation));
        }
    }

    /// Moves the history's cursor. The engine follows as fast as its budget lets it.
    pub(super) fn travel(&mut self, seek: impl FnOnce(&mut super::history::History)) {
        self.pause();
        self.editor.let_go();
        self.restore_due = self.now + RESTORE_DELAY;
        let before = self.history.now().clone();
        seek(&mut self.history);
        let after = self.history.now();
        if std::sync::Arc::ptr_eq(&before.origin, &after.origin) {
            self.watch.rewind(after.generation);
        } else {
            self.watch.start_afresh();
        }
        self.note_change();
    }

    /// Plays as much of the log as the budget allows, and tells whether the engine has arrived.
    pub(super) fn catch_up(&mut self) -> Result<bool, EngineError> {
        while let Some(edit) = self.history.next_to_play() {
            if self.engine.has_backlog() && !edit.is_fresh() {
                return Ok(false);
            } else if let Edit::RunTo(generation) = edit {
                if !self.engine.has_room(self.now) {
                    return Ok(false);
                }
                let wanted = generation - self.engine.generation();
                self.work(wanted)?;
                if self.engine.generation() < generation {
                    continue;
                }
            } else if edit.is_fresh() && edit.bytes() > QUICK_RESTORE_BYTES && self.now < self.restore_due {
                return Ok(false);
            } else if let Edit::Stamp { pattern, corner, blend } = &edit
                && is_large_stamp(&edit)
            {
                if !self.engine.pace().is_idle() || !self.stamp_band(pattern, *corner, *blend)? {
                    return Ok(false);
                }
            } else {
                edit.apply(&mut self.engine)?;
            }
            self.history.mark_played();
            self.grant_checkpoint();
        }
        Ok(true)
    }

    fn work(&mut self, wanted: u64) -> Result<(), EngineError> {
        let ample = self.engine.pace().time_for(self.engine.grid().size.cells() * AMPLE_GENERATIONS);
        self.engine.work(wanted, self.attention.run_time(ample, self.now), self.now)
    }

    /// Stamps the next rows of a large pattern, and tells whether they were the last.
    fn stamp_band(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<bool, EngineError> {
        let (Size { width, height }, first) = (pattern.size(), self.history.played_rows);
        let rows = (BAND_CELLS.div_ceil(width.into()) as u32).min(height - first);
        let band = Region::new(Point::new(0, first.into()), Size::new(width, rows));
        self.engine.stamp(&pattern.cropped(band), corner + band.corner, blend)?;
        self.engine.track(self.now);
        self.history.played_rows += rows;
        Ok(first + rows == height)
    }

    /// Submits the generations that are due, as far as the budget and the search for a period allow.
    pub(super) fn run(&mut self) -> Result<(), EngineError> {
        while self.engine.has_room(self.now) {
            let (before, wanted) = (self.engine.generation(), self.generations_due());
            if wanted == 0 {
                break;
            }
            self.work(wanted)?;
            let after = self.engine.generation();
            if after > before {
                self.pacer.pay(after - before);
                self.history.record(Edit::RunTo(after), true);
                self.note_run();
            }
        }
        if self.goal == Some(self.engine.generation()) {
            self.pause();
        } else if self.is_running() && self.engine.generation() == u64::MAX {
            return Err(EngineError::CounterFull);
        }
        Ok(())
    }

    pub(super) fn generations_due(&mut self) -> u64 {
        let generation = self.engine.generation();
        let owed = self.goal.map_or(self.pacer.owed(self.now), |goal| goal.saturating_sub(generation));
        let is_held = self.search.is_on() || self.sitting.is_some();
        let stop = if is_held { generation } else { self.watch.next_stop().unwrap_or(u64::MAX) };
        owed.min(stop.saturating_sub(generation))
    }
}
