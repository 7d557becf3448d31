//! What the app has to tell or ask the user.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{App, FileJob};
use crate::formats::{Note, ReadError};
use crate::gpu::Remark;
use crate::life::{EngineError, Rule, Settled, Size};
use crate::text::Describe;

const NOTICE_TIME: Duration = Duration::from_secs(6);

/// A reason from a lower layer, which is worded only when the language is known.
pub type Reason = Arc<dyn Describe + Send + Sync>;

/// A message that needs no answer. [`Describe`] words it.
#[derive(Clone)]
pub enum Notice {
    Engine(EngineError),
    /// A file was refused, or could not be written.
    Refused(Reason),
    /// A file was read, with these remarks.
    Remarks(Vec<Note>),
    Saved {
        path: PathBuf,
        notes: Vec<Note>,
    },
    JobFailed,
    NotPasted(ReadError),
    NothingToPaste,
    Copied {
        cells: u64,
    },
    RecipeCopied,
    NothingSelected,
    DoesNotFit {
        pattern: Size,
        field: Size,
    },
    /// The ghost comes from another rule than the field's.
    MadeForRule(Rule),
    /// A side was made even, since triangles cannot wrap around otherwise.
    GrownForTriangles(Size),
    Settled(Settled),
    NothingActive,
    HistoryBegins {
        generation: u64,
    },
    /// The settings could not be read. The file was moved to `kept_as`.
    DamagedSettings {
        kept_as: PathBuf,
        cause: String,
    },
    /// The field of the last quit or crash can be restored.
    LastFieldKept,
    /// The graphics device was lost, and the field has been rebuilt.
    Recovered,
    Device(Remark),
}

impl From<EngineError> for Notice {
    fn from(error: EngineError) -> Self {
        Self::Engine(error)
    }
}

impl Notice {
    pub(super) fn refused(reason: impl Describe + Send + Sync + 'static) -> Self {
        Self::Refused(Arc::new(reason))
    }

    /// Whether something went wrong. Such a notice stays until it is dismissed.
    pub fn is_problem(&self) -> bool {
        matches!(
            self,
            Self::Engine(_)
                | Self::Refused(_)
                | Self::JobFailed
                | Self::NotPasted(_)
                | Self::DoesNotFit { .. }
                | Self::DamagedSettings { .. }
        )
    }
}

impl App {
    /// Shows a message, in the place of any other. Mere news does not push a problem aside.
    pub fn tell(&mut self, notice: Notice) {
        if matches!(notice, Notice::Settled(_)) && self.notice().is_some_and(Notice::is_problem) {
            return;
        }
        let end = (!notice.is_problem()).then_some(self.now + NOTICE_TIME);
        (self.notice, self.is_changed) = (Some((notice, end)), true);
    }
}

/// Something that must be answered first. [`Describe`] words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Resizing would cut off live cells. Answer with [`Command::Answer`](super::Command::Answer).
    Cut { size: Size, cells: u64 },
    /// A path must be typed. Answer with [`Command::File`](super::Command::File), or `Answer(false)`.
    Path { job: FileJob, suggestion: PathBuf },
}

/// Work that the user waits for. [`Describe`] words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Loading,
    Saving,
    Copying,
    Searching,
    Turning,
    /// A huge field is being filled, resized or restored.
    Building,
    /// The field is on its way to this generation, after an undo or a step back.
    Replaying {
        generation: u64,
    },
}

/// What the field is called. [`Describe`] words it.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Title {
    /// A field that began empty.
    #[default]
    Drawing,
    Soup,
    Duel,
    Library(&'static crate::library::Entry),
    /// The name that a file gives, or else the file's own.
    Named(String),
}
