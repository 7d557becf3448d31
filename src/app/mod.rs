//! The program behind the window: its state, and what commands and time do to it.
//!
//! Nothing here knows winit or egui, and the clock is an argument.

mod autosave;
mod carry;
mod collection;
mod command;
mod duelling;
mod editor;

mod file_job;
mod files;
mod film;
mod first_field;
mod ghost;
pub mod guide;
mod link;
pub mod machine;
mod messages;
mod notice;
mod obstacle;
mod operation;
mod panels;
mod place;
mod policy;
mod probes;
pub mod puzzles;
mod reading;
mod recipe;
mod removal;
mod rule_finder;
pub mod searching;
mod session;
mod settings;
pub mod sketch;
mod spark;
mod state;
mod stroke;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod wording;

pub use autosave::{Autosave, Preview, RecentWork};
pub use collection::OwnPattern;
pub use command::{
    Command, EditCommand, FieldCommand, FileCommand, GuideCommand, MachineCommand, PointerId, Request,
    RunCommand, Tool, Transform, UiCommand, ViewCommand,
};
pub use file_job::FileJob;
pub use ghost::Ghost;
#[cfg(not(target_family = "wasm"))]
pub use link::keys_of_link;
pub use notice::{Notice, Question, Reason, Task};
pub use panels::{Panel, Side};
pub use place::Place;
pub use policy::Lock;
pub use recipe::recipe;
pub use removal::{ListChange, Listed};
pub use settings::{Bookmark, Settings};
#[cfg(test)]
pub use spark::spark;
pub use state::App;
