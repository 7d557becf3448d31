//! Everything that can be asked of the app. Mouse, keys, touch, buttons and scripts all end here.

use std::path::PathBuf;

use glam::DVec2;

use super::{FileJob, ListChange, Panel, Settings};
use crate::library::Entry;
use crate::life::{Point, Rule, Size};
use crate::machine::{Bits, Kind};
use crate::setup::Topology;
use crate::sim::Speed;
use crate::text::Language;
use crate::view::{Camera, Look, Viewport};

macro_rules! groups {
    ($($group:ident($member:ty)),+) => {
        /// One wish. Places on the screen are in points from the window's top-left corner.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command { $($group($member)),+ }

        $(impl From<$member> for Command {
            fn from(member: $member) -> Self { Self::$group(member) }
        })+
    };
}

groups! {
    Puzzle(super::puzzles::Action),
    Run(RunCommand), Field(FieldCommand), Edit(EditCommand), View(ViewCommand), Ui(UiCommand),
    File(FileCommand), Guide(GuideCommand),
    Machine(MachineCommand), Search(super::searching::SearchCommand), Duel(crate::duel::Action), Nim(crate::nim::Action)
}

#[derive(Clone, Debug, PartialEq)]
pub enum RunCommand {
    Start,
    Pause,
    ToggleRunning,
    /// Exactly one generation on, then pause.
    Step,
    /// Exactly one generation back, then pause.
    StepBack,
    /// Goes to this generation as fast as possible, forward or back, and pauses there.
    GoTo(u64),
    /// Back to the field as it was when it first ran.
    Reset,
    /// Back to the field as the last edit left it, also across a reset.
    ReturnToEdit,
    SetSpeed(Speed),
    Faster,
    Slower,
}

/// Concerns the field as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldCommand {
    Undo,
    Redo,
    Clear,
    /// A soup in the present size and the remembered density and symmetry, with a fresh seed.
    Randomise,
    /// A soup by recipe. Without a seed, one is drawn.
    NewSoup {
        size: Size,
        density: f64,
        seed: Option<u64>,
    },
    /// The plane gets ends that leave its pattern room.
    SetEdge(Topology),
    SetRule(Rule),
    /// Replaces the field by a soup under a lively rule, which is like the present one or of any kind.
    FindRule {
        is_like_this: bool,
    },
    /// Keeps the cells around the centre, and asks a [`Question`](super::Question) before cutting any.
    Resize(Size),
    /// Replaces the field by a pattern or rule of the library, on its own grid and at its own speed.
    Show(&'static Entry),
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditCommand {
    SetTool(Tool),
    /// Chooses the state of strokes, on a field that has more than one to draw.
    DrawState(u8),
    /// A button or finger goes down on the field. What follows depends on the tool and the ghost.
    Press {
        pointer: PointerId,
        at: DVec2,
        erase: bool,
    },
    Drag {
        pointer: PointerId,
        at: DVec2,
    },
    Release {
        pointer: PointerId,
    },
    /// Where the mouse is while it is over the field. The ghost follows it.
    Hover(Option<DVec2>),
    /// Chooses what a visitor's tap drops: this pattern, or else a lively soup.
    SetStamp(Option<&'static Entry>),
    SelectAll,
    Delete,
    /// Moves the ghost, or else the selected cells, by so many cells.
    Nudge(Point),
    /// Fills the selection with a soup.
    FillAtRandom,
    /// Moves the ghost on by a generation.
    StepGhost,
    /// Changes the ghost, or else the selected cells.
    Transform(Transform),
    /// Makes a ghost of the pattern in this text.
    Paste(String),
    /// Makes a ghost of a pattern of the library.
    Pick(&'static Entry),
    /// Puts the ghost down where it is.
    PlaceGhost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ViewCommand {
    SetViewport(Viewport),
    /// Zooms in by `factor` at once, as a pinch does. The place under `at` stays where it is.
    Zoom {
        factor: f64,
        at: DVec2,
    },
    /// Zooms in a short move, as the wheel and the keys do. Without `at`, the centre stays.
    GlideZoom {
        factor: f64,
        at: Option<DVec2>,
    },
    /// Moves the field by so many points.
    Pan(DVec2),
    /// Centres the view on a cell.
    LookAt(Point),
    SetCamera(Box<Camera>),
    /// Flies to the live cells, or from there to the whole field.
    Fit,
    /// Keeps them in view as they grow or travel.
    ToggleAutoFit,
    /// One cell to a pixel.
    ActualSize,
    /// Flies to a cell, at so many points per cell.
    FlyTo(Point, f64),
    /// Begins the tour of the fires, or goes on to the next.
    FlyToActivity,
}

#[derive(Clone, Debug, PartialEq)]
pub enum UiCommand {
    /// Replaces the settings. Change a copy of [`App::settings`](super::App::settings).
    SetSettings(Settings),
    SetLook(Look),
    SetLanguage(Language),
    OpenPanel(Panel),
    ClosePanel(Panel),
    TogglePanel(Panel),
    /// Answers the open [`Question`](super::Question) with yes or no.
    Answer(bool),
    DismissNotice,
    /// Takes back one thing, the most pressing first: from a question down to an open panel.
    Cancel,
    /// Hides all controls, or brings them back. The exhibit keeps a few.
    ToggleControls,
    ToggleFullscreen,
    /// Asks first if something could not be stored.
    Quit,
}

/// Reaches files or the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub enum FileCommand {
    /// Asks the window for a path, which comes back as [`FileCommand::UsePath`].
    ChooseFile(FileJob),
    /// Opens a [`Question::Path`](super::Question::Path), for systems without a dialog service.
    TypePath(FileJob),
    UsePath(FileJob, PathBuf),
    /// Gives the field the rule of this name from the user's folder of rules.
    UseRuleFile(String),
    /// Opens this entry of recent work.
    OpenRecent(PathBuf),
    ChangeRecent(ListChange),
    ListOlderWork,
    /// Offers all that a page has stored as one file.
    #[cfg(target_family = "wasm")]
    DownloadStored,
    /// Copies the selection, or else the find.
    Copy,
    Cut,
    /// Asks the window for the clipboard's text, which comes back as [`EditCommand::Paste`].
    AskPaste,
    /// Copies the command line that makes the present soup, and leads to its generation and the view.
    CopyRecipe,
    /// Copies a link to Nim or the puzzles if they are open, or else to the field.
    CopyLink {
        page: String,
    },
    /// Shows that link as a QR code.
    ShowLink {
        page: String,
    },
    /// Copies a link to the find, or without the address of a page a command line.
    ShareFind {
        page: Option<String>,
    },
    /// Takes the part of a link after its `#`.
    OpenLink(String),
    CopyText(String),
    /// Opens a [`Question::Keep`](super::Question::Keep) for the selection, or else the find.
    Keep,
    /// Answers it, and adds those cells to the user's own patterns.
    KeepAs(String),
    ChangeOwnPatterns(ListChange),
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuideCommand {
    TakeCensus,
    CancelCensus,
    /// Flies to the next instance of this entry of the census.
    Visit(usize),
    /// Looks for rare objects while the field runs, in place of a census.
    Watch(bool),
    /// Flies to the object with this apgcode that the watch has seen.
    VisitRarity(String),
    IdentifySelection,
    /// Names the object at this cell, once the field has reached the generation that it is on its way to.
    Meet(Point),
    Follow(bool),
    /// Puts the find away, and ends the tour.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MachineCommand {
    /// Starts this machine with these switches, and flies to it.
    Show(Kind, Bits),
    /// Replaces the selection, or else all that lives, by Life in Life, and tours that.
    BuildFromLife,
    /// Starts the machine on the field again, with these switches.
    Switch(Bits),
    /// Throws rubble at the gate that is nearest to the middle of the view.
    Break,
    Mend,
    /// To single gliders, or back to the whole machine.
    Fly {
        is_inward: bool,
    },
    /// Back to the field that was there before.
    Leave,
}

/// Tells the mouse and each finger apart.
pub type PointerId = u64;

/// What a press on the field does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    /// The exhibit's: a tap drops something that lives, and a stroke comes to life when it is finished.
    Finger,
    Erase,
    Move,
    Select,
    /// Asks why a cell lives or dies.
    Lens,
    /// A tap names an object, and a drag moves the field.
    Identify,
}

/// A turn is a quarter on squares, and a sixth on hexagons and triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    Clockwise,
    Anticlockwise,
    FlipLeftRight,
    FlipTopBottom,
}

/// What only the window can do. It collects these with [`App::take_requests`](super::App::take_requests).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Show a file dialog and answer with [`FileCommand::UsePath`].
    ChooseFile {
        job: FileJob,
        suggested_name: String,
    },
    /// Answer with [`App::confirm_copy`](super::App::confirm_copy).
    SetClipboard(String),
    /// Answer with [`EditCommand::Paste`].
    ReadClipboard,
    ToggleFullscreen,
    Quit,
}
