//! What somebody has done to a field by hand, which decides how it is kept.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// It was only opened or generated, and may have run.
    #[default]
    Untouched,
    /// It was edited, and has yet to run with that.
    Start,
    /// It was edited again after a run.
    Edited,
    /// It has run, or was reset, since the last edit.
    Later,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// It is new with each field, and with the first edit of one.
    pub id: u64,
    /// Names the last edit, and is 0 if there was none since the field was opened.
    pub edit: u64,
    pub stage: Stage,
    /// Whether a reset brings back edits, and not just what was opened or generated.
    outlasts_reset: bool,
}

impl Work {
    pub(super) fn untouched(id: u64) -> Self {
        Self { id, ..Self::default() }
    }

    pub(super) fn resumed(id: u64, stage: Stage) -> Self {
        Self { id, edit: 0, stage, outlasts_reset: true }
    }

    pub(super) fn edited(self, edit: u64, has_run: bool) -> Self {
        let is_start = !has_run || matches!(self.stage, Stage::Untouched | Stage::Start);
        Self {
            id: if self.stage == Stage::Untouched { edit } else { self.id },
            edit,
            stage: if is_start { Stage::Start } else { Stage::Edited },
            outlasts_reset: self.outlasts_reset || !has_run,
        }
    }

    pub(super) fn run(self) -> Self {
        if self.stage == Stage::Untouched { self } else { Self { stage: Stage::Later, ..self } }
    }

    /// `id` is for a field of which the reset leaves no edit.
    pub(super) fn reset(self, id: u64) -> Self {
        if self.outlasts_reset { self.run() } else { Self::untouched(id) }
    }
}
