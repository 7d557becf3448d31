//! Life for two. While its panel is open, its session is shown in the place of the main one, which waits.

mod arena;
mod computer;
mod demo;
mod game;
mod link;
mod piece;
mod referee;
mod terms;
#[cfg(test)]
mod tests;

pub use arena::Arena;
pub use demo::{Deed, Demo, Moment};
pub use game::Duel;
pub(super) use link::{action, fresh, play, set_up};
pub use piece::{PIECES, Piece};
pub use referee::{Ending, Outcome, Referee};
pub use terms::{Action, Mode, Phase, Refusal, Strength, Terms};
