//! One running field with its history. It knows no panel, message or file, and the clock is an argument.
//!
//! docs/history.md tells how undo and pacing work.

mod edit;
pub mod history;
mod monitor;
mod pacing;
mod replay;
mod simulation;
mod status;
#[cfg(test)]
mod tests;

pub use edit::{Edit, Moment};
pub use pacing::{Rates, Speed};
pub use simulation::{Seek, Simulation};
pub use status::Status;
