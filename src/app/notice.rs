//! What the app has to tell or ask the user.

use std::path::PathBuf;
use std::sync::Arc;

use super::FileJob;
use super::guide::Rarity;
use crate::census::Species;
use crate::formats::{Document, Note};
use crate::gpu::Remark;
use crate::life::{EngineError, Grid, Rule, Settled, Size};
use crate::platform::Panicked;
use crate::text::Describe;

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
    NotPasted(Reason),
    NothingToPaste,
    Copied {
        cells: u128,
    },
    RecipeCopied,
    NoRecipe,
    LinkCopied,
    NothingSelected,
    DoesNotFit {
        pattern: Size,
        field: Grid,
    },
    /// The ghost comes from another rule than the field's.
    MadeForRule(Rule),
    /// A side was made even, since triangles cannot wrap around otherwise.
    GrownForTriangles(Grid),
    Settled(Settled),
    NothingActive,
    NoRuleFound,
    /// The spaceship that the camera followed has been hit.
    SpaceshipLost,
    /// The watch has seen an object that is rarer than all before it.
    Rarity(Arc<Species>, Rarity),
    /// What was seen in this generation is there no more.
    FindGone {
        generation: u64,
    },
    /// At most this many cells would do.
    SelectionTooLarge(Size),
    GhostWouldDie,
    NothingToKeep,
    /// The selection is now one of the user's own patterns, under this name.
    Kept(String),
    TooLargeToList(PathBuf),
    TextCopied,
    HistoryBegins {
        generation: u64,
    },
    /// The file of settings is no text, and was moved to `kept_as`.
    DamagedSettings {
        kept_as: PathBuf,
    },
    /// These keys have values that cannot be used.
    BadSettings {
        path: PathBuf,
        names: Vec<String>,
    },
    SettingsNotStored(Reason),
    WorkNotStored(Reason),
    /// There is recent work from an earlier start.
    WorkKept,
    /// Its entry was removed, perhaps in another window.
    WorkGone,
    /// The new rule has no place for the fading cells or the colours of the old one.
    StatesDropped,
    /// The graphics device was lost, and the field has been rebuilt.
    Recovered,
    Device(Remark),
}

impl From<EngineError> for Notice {
    fn from(error: EngineError) -> Self {
        Self::Engine(error)
    }
}

impl From<Panicked> for Notice {
    fn from(_: Panicked) -> Self {
        Self::JobFailed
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
                | Self::SelectionTooLarge(_)
                | Self::TooLargeToList(_)
                | Self::NotPasted(_)
                | Self::DoesNotFit { .. }
                | Self::DamagedSettings { .. }
                | Self::BadSettings { .. }
                | Self::SettingsNotStored(_)
                | Self::WorkNotStored(_)
        )
    }
}

/// Something that must be answered first. [`Describe`] words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Resizing would cut off live cells. Answer with `UiCommand::Answer`.
    Cut { size: Size, cells: u128 },
    /// A path must be typed. Answer with `FileCommand::UsePath`, or `Answer(false)`.
    Path { job: FileJob, suggestion: PathBuf },
    /// A link is on show as a QR code, until any `UiCommand::Answer`.
    Code { link: String },
    /// These cells need a name, and may propose one. Answer with `FileCommand::KeepAs`, or `Answer(false)`.
    Keep(Box<Document>),
    /// Quitting would lose something. Answer with `UiCommand::Answer`.
    Quit,
}

/// Work that the user waits for. [`Describe`] words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Loading,
    Saving,
    Copying,
    Searching,
    Turning,
    TryingRules,
    Counting {
        percent: u32,
    },
    Recording {
        percent: u32,
    },
    /// A huge field is being filled, resized or restored.
    Building,
    /// The field is on its way to this generation, after an undo or a step back.
    Replaying {
        generation: u64,
    },
}
