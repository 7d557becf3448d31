//! Keeps the history within its memory.

use super::{CheckpointSlot, History, LogEntry};

impl LogEntry {
    fn checkpoint_bytes(&self) -> Option<usize> {
        let CheckpointSlot::Filled(checkpoint) = &self.slot else { return None };
        Some(checkpoint.bytes())
    }
}

impl History {
    pub fn keep_within_budget(&mut self) {
        while let Some(index) = self.spare_checkpoint() {
            self.entries[index].slot = CheckpointSlot::Empty;
            self.join_runs(index);
        }
        // The first entry's cells are the field itself rather than its past.
        let edit_bytes =
            |entries: &[LogEntry]| entries[1..].iter().map(|entry| entry.edit.bytes()).sum::<usize>();
        while self.entries.len() > self.budget.edits || edit_bytes(&self.entries) > self.budget.edit_bytes {
            let reached = self.played.unwrap_or(self.cursor);
            let Some(anchor) = (1..=reached).find(|&index| self.entries[index].is_anchor()) else { break };
            self.drop_before(anchor);
        }
    }

    /// Lets the log begin at `anchor`, which the engine must have reached or not have begun to play.
    pub(super) fn drop_before(&mut self, anchor: usize) {
        self.entries.drain(..anchor);
        let first = &mut self.entries[0];
        if let Some(edit) = first.shortcut() {
            (first.edit, first.slot) = (edit, CheckpointSlot::Empty);
        }
        self.cursor -= anchor;
        self.played = self.played.and_then(|played| played.checked_sub(anchor));
    }

    /// If there are too many checkpoints, the one that will be missed least.
    ///
    /// That is the one which leaves the smallest gap for its distance from the cursor, so the gaps
    /// grow with age.
    fn spare_checkpoint(&self) -> Option<usize> {
        let sizes = || self.entries.iter().filter_map(LogEntry::checkpoint_bytes);
        if sizes().count() <= self.budget.checkpoints
            && sizes().sum::<usize>() <= self.budget.checkpoint_bytes
        {
            return None;
        }
        let mut places = vec![0.0];
        for pair in self.entries.windows(2) {
            let generations = pair[1].after.generation.saturating_sub(pair[0].after.generation);
            places.push(
                places[places.len() - 1] + 1.0 + if pair[1].is_run() { generations as f64 } else { 0.0 },
            );
        }
        let anchors: Vec<usize> =
            (0..places.len()).filter(|&index| self.entries[index].is_anchor()).collect();
        let losses = anchors.windows(2).map(|pair| {
            let distance = (places[pair[1]] - places[self.cursor]).abs() + 1.0;
            (pair[1], (places[pair[1]] - places[pair[0]]) / distance)
        });
        // The present one would only be taken again.
        let spare = losses
            .filter(|&(index, _)| index != self.cursor && self.entries[index].checkpoint_bytes().is_some());
        spare.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Merges the run at `index` into the next, so that an endless run takes a bounded log.
    fn join_runs(&mut self, index: usize) {
        let is_behind = index < self.cursor && self.played.is_none_or(|played| index < played);
        let is_joined = |next: &LogEntry| next.is_run() && !next.begins_step;
        if is_behind && self.entries[index].is_run() && is_joined(&self.entries[index + 1]) {
            self.entries[index].begins_step = self.entries.remove(index).begins_step;
            self.cursor -= 1;
            self.played = self.played.map(|played| played - 1);
        }
    }

    #[cfg(test)]
    pub fn usage(&self) -> super::Budget {
        let sizes = || self.entries.iter().filter_map(LogEntry::checkpoint_bytes);
        let edit_bytes = self.entries[1..].iter().map(|entry| entry.edit.bytes()).sum();
        super::Budget {
            checkpoint_bytes: sizes().sum(),
            checkpoints: sizes().count(),
            edit_bytes,
            edits: self.entries.len(),
        }
    }
}
