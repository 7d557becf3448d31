//! Nim: its rules, its solution, a game in progress and a course. No UI, no I/O, and the clock is an argument.

mod action;
mod computer;
pub mod course;
mod dice;
mod draft;
mod game;
mod guide;
mod hand;
mod hint;
mod machine;
mod mistake;
mod rules;
mod setup;
mod state;
mod table;
#[cfg(test)]
mod tests;

pub use action::Action;
pub use computer::Level;
pub use dice::Dice;
pub use draft::Draft;
pub use game::{Game, Player, Review};
pub use guide::{Help, Page};
pub use hand::{Marks, Refusal};
pub use hint::{Hint, HintObstacle, MoveTrial};
pub use machine::{Lamps, MachineReply, Unsuited};
pub use mistake::{Mistake, largest_bundle};
pub use rules::{Move, Rules};
pub use setup::{Opponent, Setup};
pub use state::Nim;
pub use table::Table;
