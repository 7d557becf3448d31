//! Everything that a person can do at the table and in the course.

use super::course::Step;
use super::{Help, Page, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Mark {
        row: usize,
        place: u64,
        marked: bool,
    },
    /// Marks the rightmost match of this row that is not marked yet.
    MarkAnother {
        row: usize,
    },
    UnmarkOne,
    UnmarkAll,
    /// Takes the marked matches, or else checks the sum. In the course it is whatever comes next.
    Confirm,
    Undo,
    Redo,
    NewGame,
    /// Goes back to just before the move that lost the game.
    Retry,
    /// Starts a new game on these terms.
    SetUp(Setup),
    /// Starts a new game in which the other side begins.
    SwapStart,
    RandomRows,
    AllowHints(bool),
    LeaveSumBlank(bool),
    /// Changes the digit with this place value, in a sum that was left blank.
    FlipDigit(u64),
    /// Shows the next stage of help.
    MoreHelp,
    Reveal(Help),
    /// Shows the table, beside which the machine's answer stands, or else says why it cannot take the position.
    AskMachine,
    Open(Option<Page>),
    /// Goes to the list of the course's steps, and from there back to free play.
    Course,
    Begin(Step),
    /// Forgets which steps are done, or takes that back.
    WipeProgress,
}
