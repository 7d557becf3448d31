//! One mechanism for undo, redo, step back, reset and a lost device: a log of edits with a cursor.
//!
//! The log is the truth, and the engine follows it. It always begins with an edit that needs no
//! past, so checkpoints only shorten a replay, and any of them may be dropped.

mod budget;
mod work;

use std::sync::Arc;

pub use work::{Stage, Work};

use super::{Edit, Moment};
use crate::life::{Checkpoint, Grid, Rule};
use crate::setup::Origin;

/// A step back leaves a checkpoint this far behind its goal, which makes the next ones quick.
const WAYPOINT_GENERATIONS: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub checkpoint_bytes: usize,
    pub checkpoints: usize,
    /// For the cells of pasted and loaded patterns.
    pub edit_bytes: usize,
    pub edits: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { checkpoint_bytes: 512 << 20, checkpoints: 64, edit_bytes: 256 << 20, edits: 20_000 }
    }
}

impl Budget {
    /// Whether a checkpoint of this many stored cells fits.
    pub fn holds(self, cells: u64) -> bool {
        cells / 2 <= self.checkpoint_bytes as u64
    }
}

/// Names an entry while its checkpoint is on its way from the GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntryId(u64);

#[derive(Debug)]
enum CheckpointSlot {
    Empty,
    /// A checkpoint should be taken when the engine is here.
    Wanted,
    /// One is on its way.
    Arriving,
    Filled(Checkpoint),
}

#[derive(Debug)]
struct LogEntry {
    id: EntryId,
    edit: Edit,
    after: Moment,
    /// Undo goes to just before such an entry.
    begins_step: bool,
    /// A reset has only played it again.
    is_repeat: bool,
    slot: CheckpointSlot,
}

impl LogEntry {
    /// The edit that makes this entry's field without those before it, if there is one.
    fn shortcut(&self) -> Option<Edit> {
        match &self.slot {
            CheckpointSlot::Filled(checkpoint) => Some(Edit::Restore(checkpoint.clone())),
            _ => self.edit.is_fresh().then(|| self.edit.clone()),
        }
    }

    fn is_anchor(&self) -> bool {
        self.edit.is_fresh() || matches!(self.slot, CheckpointSlot::Filled(_))
    }

    fn is_run(&self) -> bool {
        matches!(self.edit, Edit::RunTo(_))
    }
}

#[derive(Debug)]
pub struct History {
    entries: Vec<LogEntry>,
    /// The entry that the user is at. Those after it can be redone.
    cursor: usize,
    /// The entry that the engine is at, or has run on from. It is never past the cursor.
    played: Option<usize>,
    next_begins_step: bool,
    next_id: u64,
    budget: Budget,
}

impl History {
    /// Begins with an empty field, which the engine already has.
    pub fn new(grid: Grid, rule: Rule, budget: Budget) -> Self {
        let origin = Arc::<Origin>::default();
        let edit = Edit::New { grid, rule, generation: 0, origin: origin.clone() };
        let after = Moment {
            grid,
            rule,
            generation: 0,
            origin,
            opening: None,
            soup: None,
            is_intact: true,
            work: Work::default(),
        };
        let first = LogEntry {
            id: EntryId(0),
            edit,
            after,
            begins_step: false,
            is_repeat: false,
            slot: CheckpointSlot::Empty,
        };
        Self { entries: vec![first], cursor: 0, played: Some(0), next_begins_step: false, next_id: 1, budget }
    }

    pub fn now(&self) -> &Moment {
        &self.entries[self.cursor].after
    }

    /// What is recorded next can be undone apart from what came before.
    pub fn begin_step(&mut self) {
        self.next_begins_step = true;
    }

    /// Appends an edit at the cursor. `is_played` tells that the engine has carried it out.
    pub fn record(&mut self, edit: Edit, is_played: bool) {
        self.entries.truncate(self.cursor + 1);
        let mut after = self.now().after(&edit);
        let is_run = matches!(edit, Edit::RunTo(_));
        if is_run && after.opening.is_none() {
            after.opening = Some(self.entries[self.beginning()..].iter().map(|it| it.edit.clone()).collect());
        }
        let begins_step = std::mem::take(&mut self.next_begins_step);
        let last = &mut self.entries[self.cursor];
        after.work = match edit {
            Edit::New { .. } => Work::untouched(self.next_id),
            Edit::Stamp { .. } | Edit::Clear(_) => after.work.edited(self.next_id, after.opening.is_some()),
            Edit::RunTo(_) => after.work.run(),
            _ => after.work,
        };
        if is_run && is_played && !begins_step && last.is_run() && matches!(last.slot, CheckpointSlot::Empty)
        {
            (last.edit, last.after) = (edit, after);
            return;
        }
        let id = self.new_id();
        self.entries.push(LogEntry {
            id,
            edit,
            after,
            begins_step,
            is_repeat: false,
            slot: CheckpointSlot::Empty,
        });
        self.cursor += 1;
        if is_played {
            self.played = Some(self.cursor);
        }
    }

    /// Makes the present field the first there is.
    pub fn forget_past(&mut self) {
        self.drop_before(self.beginning());
        self.entries.iter_mut().for_each(|entry| entry.begins_step = false);
    }

    pub fn can_undo(&self) -> bool {
        self.step_start().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.entries.len()
    }

    pub fn undo(&mut self) {
        if let Some(start) = self.step_start() {
            self.seek(start - 1);
        }
    }

    pub fn redo(&mut self) {
        let next_step = (self.cursor + 2..self.entries.len()).find(|&index| self.entries[index].begins_step);
        self.seek(next_step.unwrap_or(self.entries.len()) - 1);
    }

    /// The present field is no construction of its own, but was made by a reset of this work.
    pub fn mark_reset(&mut self, work: Work) {
        let beginning = self.beginning();
        let work = work.reset(self.entries[beginning].id.0);
        self.entries[beginning..].iter_mut().for_each(|it| (it.is_repeat, it.after.work) = (true, work));
    }

    /// The present field is this stage of stored work. Unless it is the first, the field before is an earlier one.
    pub fn resume(&mut self, stage: Stage) {
        let beginning = self.beginning();
        let (earlier, present) = self.entries.split_at_mut(beginning);
        let (id, opening) = match (stage, earlier.last()) {
            (Stage::Edited | Stage::Later, Some(before)) => {
                let first = earlier.iter().rposition(|entry| entry.edit.is_fresh()).unwrap_or(0);
                let edits = || earlier[first..].iter().map(|entry| entry.edit.clone()).collect();
                (before.after.work.id, Some(before.after.opening.clone().unwrap_or_else(edits)))
            }
            (Stage::Untouched, _) => return,
            _ => (present[0].id.0, None),
        };
        for entry in present {
            (entry.after.work, entry.after.opening) = (Work::resumed(id, stage), opening.clone());
            entry.is_repeat = stage == Stage::Later;
        }
    }

    /// The entry after which the field has only run or been reset, unless that is the present one.
    fn latest_edit(&self) -> Option<usize> {
        let is_edit = |entry: &LogEntry| !entry.is_run() && !entry.is_repeat;
        self.entries[..=self.cursor].iter().rposition(is_edit).filter(|&index| index < self.cursor)
    }

    pub fn can_return_to_edit(&self) -> bool {
        self.latest_edit().is_some()
    }

    pub fn return_to_edit(&mut self) {
        self.seek(self.latest_edit().unwrap_or(self.cursor));
    }

    /// How far back the present field can be followed.
    pub fn earliest_generation(&self) -> u64 {
        self.entries[self.beginning()].after.generation
    }

    /// Goes back to the last moment at which the present field had this generation.
    pub fn rewind(&mut self, generation: u64) {
        let is_later = |&index: &usize| self.entries[index].after.generation > generation;
        let Some(mut run) = (self.beginning() + 1..=self.cursor).find(is_later) else { return };
        let run_start = self.entries[run - 1].after.generation;
        if generation > run_start.saturating_add(2 * WAYPOINT_GENERATIONS) {
            self.split(run, generation - WAYPOINT_GENERATIONS, CheckpointSlot::Wanted);
            run += 1;
        }
        if generation > run_start {
            self.split(run, generation, CheckpointSlot::Empty);
            run += 1;
        }
        self.played = None;
        self.seek(run - 1);
    }

    pub fn is_played(&self) -> bool {
        self.played == Some(self.cursor)
    }

    /// The engine has lost its field.
    pub fn forget_engine(&mut self) {
        self.played = None;
    }

    /// The edit that brings the engine closer to the cursor. Confirm it with [`History::mark_played`].
    pub fn next_to_play(&self) -> Option<Edit> {
        let (index, is_jump) = self.next_index()?;
        if is_jump { self.entries[index].shortcut() } else { Some(self.entries[index].edit.clone()) }
    }

    pub fn mark_played(&mut self) {
        self.played = self.next_index().map(|(index, _)| index).or(self.played);
    }

    fn next_index(&self) -> Option<(usize, bool)> {
        let anchor = self.anchor();
        match self.played {
            Some(played) if played == self.cursor => None,
            Some(played) if played >= anchor => Some((played + 1, false)),
            _ => Some((anchor, true)),
        }
    }

    /// What it takes to play the present field again, in generations and in edits.
    pub fn replay_length(&self) -> (u64, usize) {
        let anchor = self.anchor();
        let generations = self.now().generation - self.entries[anchor].after.generation;
        (generations, self.cursor - anchor)
    }

    /// Asks for a checkpoint of the present field, if the budget can hold one.
    pub fn want_checkpoint(&mut self) {
        let entry = &mut self.entries[self.cursor];
        if matches!(entry.slot, CheckpointSlot::Empty) {
            entry.slot = CheckpointSlot::Wanted;
        }
    }

    /// The entry that the engine is at, if a checkpoint of it should be begun now.
    pub fn take_wanted(&mut self, engine_generation: u64, stored_cells: u64) -> Option<EntryId> {
        let entry = &mut self.entries[self.played?];
        if !matches!(entry.slot, CheckpointSlot::Wanted) || entry.after.generation != engine_generation {
            return None;
        }
        let fits = self.budget.holds(stored_cells);
        entry.slot = if fits { CheckpointSlot::Arriving } else { CheckpointSlot::Empty };
        fits.then_some(entry.id)
    }

    pub fn attach(&mut self, id: EntryId, checkpoint: Checkpoint) {
        if let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.id == id) {
            entry.slot = CheckpointSlot::Filled(checkpoint);
        }
    }

    fn new_id(&mut self) -> EntryId {
        self.next_id += 1;
        EntryId(self.next_id - 1)
    }

    /// The entry with which the present field began.
    fn beginning(&self) -> usize {
        self.entries[..=self.cursor].iter().rposition(|entry| entry.edit.is_fresh()).unwrap_or(0)
    }

    /// The entry from which a replay would start.
    fn anchor(&self) -> usize {
        self.entries[..=self.cursor].iter().rposition(LogEntry::is_anchor).unwrap_or(0)
    }

    fn step_start(&self) -> Option<usize> {
        (1..=self.cursor).rfind(|&index| self.entries[index].begins_step)
    }

    fn seek(&mut self, index: usize) {
        if index < self.cursor {
            self.played = None;
        }
        (self.cursor, self.next_begins_step) = (index, true);
    }

    /// Cuts the run at `index` in two.
    fn split(&mut self, index: usize, generation: u64, slot: CheckpointSlot) {
        let (id, edit) = (self.new_id(), Edit::RunTo(generation));
        let run = &mut self.entries[index];
        let (after, begins_step) = (run.after.after(&edit), std::mem::take(&mut run.begins_step));
        self.entries.insert(index, LogEntry { id, edit, after, begins_step, is_repeat: false, slot });
        self.cursor += 1;
    }
}
