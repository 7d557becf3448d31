//! Brings the engine to the history's cursor, and takes the checkpoints that keep that way short.

use std::collections::VecDeque;
use std::time::Duration;

use super::Edit;
use super::history::{EntryId, History};
use crate::backend::Backend;
use crate::life::{Backlog, Change, Checkpoint, Chore, EngineError, Pending, Point, Region};
use crate::platform::Instant;

/// Restoring more than this takes a while. It waits until the cursor has rested for a moment,
/// so that ten quick steps back cost one restore.
const QUICK_RESTORE_BYTES: usize = 16 << 20;
const RESTORE_DELAY: Duration = Duration::from_millis(250);

/// How long a replay may take, and the fewest generations that are worth a copy, while running...
const WHILE_RUNNING: (Duration, u64) = (Duration::from_secs(1), 64);
/// ...and while the GPU has nothing better to do.
const WHILE_PAUSED: (Duration, u64) = (Duration::from_millis(100), 8);
const MOST_GENERATIONS: u64 = 512;
const MOST_EDITS: usize = 2048;
/// A run is left alone for this long after a checkpoint, plus a time for each cell that was copied.
const SPACING: Duration = Duration::from_millis(500);
const SPACING_NANOS_PER_CELL: u64 = 20;

pub struct Replay {
    /// No large checkpoint is restored before this.
    restore_due: Instant,
    /// How much of a large stamp the engine has.
    stamped_rows: i64,
    /// Checkpoints on their way from the GPU to the history.
    arriving: VecDeque<(EntryId, Pending<Checkpoint>)>,
    last_checkpoint: Instant,
}

impl Replay {
    pub fn new(now: Instant) -> Self {
        Self { restore_due: now, stamped_rows: 0, arriving: VecDeque::new(), last_checkpoint: now }
    }

    /// The cursor has jumped, so that what was being played is not what comes next.
    pub fn restart(&mut self, now: Instant) {
        (self.restore_due, self.stamped_rows) = (now + RESTORE_DELAY, 0);
    }

    #[cfg(test)]
    pub fn skip_delay(&mut self, now: Instant) {
        self.restore_due = now;
    }

    pub fn is_waiting(&self) -> bool {
        !self.arriving.is_empty()
    }

    /// Plays as much of the log as the engine has room for.
    pub fn advance(
        &mut self,
        engine: &mut Backend,
        history: &mut History,
        run_time: Duration,
        now: Instant,
    ) -> Result<(), EngineError> {
        while let Some(edit) = history.next_to_play() {
            match (&edit, edit.change()) {
                _ if engine.backlog() >= Backlog::Reads && !edit.is_fresh() => break,
                (Edit::Restore(_), _) if edit.bytes() > QUICK_RESTORE_BYTES && now < self.restore_due => {
                    break;
                }
                (_, Some(change)) if !engine.admits(change) => break,
                (_, Some(change)) if let Some(region) = edit.large_region() => {
                    if engine.backlog() > Backlog::None || !self.play_band(engine, change, region, now)? {
                        break;
                    }
                }
                (_, Some(change)) => engine.change(change)?,
                (&Edit::RunTo(generation), None) if engine.has_room(now) => {
                    engine.work(generation - engine.generation(), run_time, now)?;
                    if engine.generation() < generation {
                        continue;
                    }
                }
                (_, None) => break,
            }
            self.stamped_rows = 0;
            history.mark_played();
            self.begin_wanted_checkpoint(engine, history, now);
        }
        Ok(())
    }

    /// Puts down the next rows of a large pattern, and tells whether they were the last.
    fn play_band(
        &mut self,
        engine: &mut Backend,
        change: Change,
        whole: Region,
        now: Instant,
    ) -> Result<bool, EngineError> {
        let rows = engine.band_rows(whole.extent.x).min(whole.extent.y - self.stamped_rows);
        let band = Region {
            corner: whole.corner + Point::new(0, self.stamped_rows),
            extent: whole.extent.with_y(rows),
        };
        match change {
            Change::Stamp(pattern, corner, blend) => {
                engine.change(Change::Stamp(&pattern.cropped(band.moved(-corner)), band.corner, blend))?
            }
            Change::Load(cells, _) => engine.change(Change::Load(cells, band))?,
            change => engine.change(change)?,
        }
        engine.track(now);
        self.stamped_rows += band.extent.y;
        Ok(self.stamped_rows == whole.extent.y)
    }

    /// Files the checkpoints that have arrived, and begins one if a replay has grown long.
    pub fn keep_checkpoints(
        &mut self,
        engine: &mut Backend,
        history: &mut History,
        is_running: bool,
        now: Instant,
    ) -> Result<(), EngineError> {
        while let Some(result) = self.arriving.front_mut().and_then(|(_, pending)| pending.poll()) {
            match (self.arriving.pop_front(), result) {
                (Some((id, _)), Ok(checkpoint)) => history.attach(id, checkpoint),
                (_, Err(error)) if error.is_of_device() => return Err(error),
                // Without the memory for a copy, a replay only takes longer.
                _ => {}
            }
        }
        history.keep_within_budget();
        let cells = engine.stored_cells();
        let spacing = SPACING + Duration::from_nanos(cells.saturating_mul(SPACING_NANOS_PER_CELL));
        let (time, fewest) = if is_running { WHILE_RUNNING } else { WHILE_PAUSED };
        let bearable = (time.div_duration_f64(engine.time_for(Chore::Generation)) as u64)
            .clamp(fewest, MOST_GENERATIONS);
        let (generations, edits) = history.replay_length();
        let is_due = (generations >= bearable || edits >= MOST_EDITS)
            && (!is_running || now >= self.last_checkpoint + spacing);
        if is_due && !self.is_waiting() && history.is_played() {
            history.want_checkpoint();
        }
        self.begin_wanted_checkpoint(engine, history, now);
        Ok(())
    }

    fn begin_wanted_checkpoint(&mut self, engine: &mut Backend, history: &mut History, now: Instant) {
        if let Some(id) = history.take_wanted(engine.generation(), engine.stored_cells()) {
            self.arriving.push_back((id, engine.begin_checkpoint(true)));
            self.last_checkpoint = now;
        }
    }
}
