//! What the players of a duel agree on, what they can do, and where it stands.

use super::{DuelOutcome, Piece};
use crate::life::Point;
use crate::nim::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Each places a budget of cells in their own half, and then the field runs.
    Placement,
    /// A generation follows each added or removed cell.
    Turns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub mode: Mode,
    /// Without one, two people play.
    pub computer: Option<Strength>,
}

impl Terms {
    /// The cells that each player may place.
    pub const BUDGET: u32 = 24;
    pub const PLACEMENT_LIMIT: u64 = 300;
    /// Ten moves each.
    pub const TURNS_LIMIT: u64 = 20;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelPhase {
    Placing(Player),
    Moving(Player),
    /// Generations pass: all of them, or in [`Mode::Turns`] the one after a move.
    Running,
    Paused,
    Over(DuelOutcome),
}

/// Why a touch placed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelRefusal {
    OtherHalf,
    OverBudget,
    NothingPlaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Starts a new duel on these terms.
    Agree(Terms),
    /// Opens or closes the page with the demonstration and the terms. The duel waits while it is open.
    Brief(bool),
    /// A new duel in which the other player begins.
    Rematch,
    /// Chooses what a touch places. `None` is a single cell.
    Hold(Option<Piece>),
    Touch(Point),
    /// The finger that touched has moved on to this cell.
    Stroke(Point),
    TakeBack,
    /// Ends a placement, or pauses or resumes the run.
    Proceed,
    /// Runs the remaining generations at once.
    Skip,
}
