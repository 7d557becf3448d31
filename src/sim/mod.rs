//! One running field with its history. It knows no panel, message or file, and the clock is an argument.
//!
//! docs/history.md tells how undo and pacing work.

pub mod history;
mod monitor;
mod origin;
mod pacing;
mod replay;
mod simulation;
#[cfg(test)]
mod tests;

pub use history::Edit;
pub use origin::Origin;
pub use pacing::{Rates, Speed};
pub use simulation::{Seek, Simulation, Status};
