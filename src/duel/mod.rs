//! Life for two. It knows no window, simulation or file.

mod arena;
mod computer;
mod demo;
mod game;

mod piece;
mod referee;
mod terms;
#[cfg(test)]
mod tests;

pub use arena::Arena;
pub use demo::{Deed, Demo, DemoMoment};
pub use game::Duel;

pub use piece::{PIECES, Piece};
pub use referee::{DuelEnding, DuelOutcome, Referee};
pub use terms::{Action, DuelPhase, DuelRefusal, Mode, Strength, Terms};
