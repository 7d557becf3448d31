//! Decides when the history gets a checkpoint. One shortens a replay, and costs a copy of the field.

use std::time::Duration;

use super::App;
use crate::life::{Engine, EngineError};

/// How long a replay may take, and the fewest generations that are worth a copy, while running...
const WHILE_RUNNING: (Duration, u64) = (Duration::from_secs(1), 64);
/// ...and while the GPU has nothing better to do.
const WHILE_PAUSED: (Duration, u64) = (Duration::from_millis(100), 8);
const MOST_GENERATIONS: u64 = 512;
const MOST_EDITS: usize = 2048;
/// A run is left alone for this long after a checkpoint, plus a time for each cell that was copied.
const SPACING: Duration = Duration::from_millis(500);
const SPACING_NANOS_PER_CELL: u64 = 20;

impl App {
    /// Files the checkpoints that have arrived, and begins one if a replay has grown long.
    pub(super) fn keep_checkpoints(&mut self) -> Result<(), EngineError> {
        while let Some(result) = self.promised.front_mut().and_then(|(_, pending)| pending.poll()) {
            match (self.promised.pop_front(), result) {
                (Some((id, _)), Ok(checkpoint)) => self.history.attach(id, checkpoint),
                (_, Err(error)) if error.is_of_device() => return Err(error),
                // Without the memory for a copy, a replay only takes longer.
                _ => {}
            }
        }
        if self.promised.is_empty() && self.history.is_played() && self.is_checkpoint_due() {
            self.history.wish_checkpoint();
            self.grant_checkpoint();
        }
        Ok(())
    }

    fn is_checkpoint_due(&self) -> bool {
        let cells = self.grid().size.cells();
        let spacing = SPACING + Duration::from_nanos(cells.saturating_mul(SPACING_NANOS_PER_CELL));
        let (time, fewest) = if self.is_running() { WHILE_RUNNING } else { WHILE_PAUSED };
        let bearable = (self.engine.pace().cell_updates_in(time) / cells).clamp(fewest, MOST_GENERATIONS);
        let (generations, edits) = self.history.replay_length();
        (generations >= bearable || edits >= MOST_EDITS)
            && (!self.is_running() || self.now >= self.checkpointed + spacing)
    }

    pub(super) fn grant_checkpoint(&mut self) {
        if let Some(id) = self.history.take_wish(self.engine.generation()) {
            self.promised.push_back((id, self.engine.begin_checkpoint_in_passing()));
            self.checkpointed = self.now;
        }
    }
}
