//! The program behind the window: its state, and what commands and time do to it.
//!
//! Nothing here knows winit or egui, and the clock is an argument.

mod autosave;
mod collection;
mod command;
pub mod duel;
mod editor;
pub mod exhibit;
mod file_job;
mod files;
mod film;
mod first_field;
mod ghost;
mod growth;
pub mod guide;
mod link;
mod messages;
mod notice;
mod operation;
mod panels;
mod policy;
mod probes;
pub mod puzzles;
mod session;
mod settings;
mod setup;
pub mod sketch;
mod spark;
mod state;
mod stroke;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod wording;

pub use autosave::Autosave;
pub use collection::OwnPattern;
pub use command::{
    Command, EditCommand, FieldCommand, FileCommand, GuideCommand, PointerId, Request, RunCommand, Tool,
    Transform, UiCommand, ViewCommand,
};
pub use file_job::FileJob;
pub use ghost::Ghost;
pub use notice::{Notice, Question, Task};
pub use panels::{Panel, Side};
pub use policy::Lock;
pub use settings::{Bookmark, Settings};
pub use setup::{Choices, Content, Plane, Room, Setup, SetupError};
pub use state::App;
