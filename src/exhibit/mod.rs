//! The exhibit: scenes while nobody is there, the controls for whoever comes, and a reset after them.
//!
//! It stands beside the [`App`](crate::app::App) and drives it as a user would.

mod config;
mod director;
mod installation;
mod lesson;
mod log;
mod naming;
mod playing_scene;
mod reward;
mod sheet;
mod spotlight;
mod statistics;
#[cfg(test)]
mod tests;
mod usage;
mod visit;
mod watch;

pub use self::log::Log;
pub use config::{Chord, Config, ConfigError, Exit, Flags, Logo, MonitorChoice, Scene};
pub use installation::{Installation, Tally};
pub use reward::{Destiny, Reward};
pub use spotlight::Lit;
pub use statistics::{Counts, Statistics};
pub use usage::Usage;
pub use visit::Advice;
pub use watch::Watch;

pub use director::{Event, Exhibit, OnShow};
