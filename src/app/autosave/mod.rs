//! Stores the settings and the user's work as they change, and lists what is stored.
//!
//! docs/history.md tells what is kept, and where.

mod archive;
mod keeper;
mod lists;
mod settings_file;
mod shelf;
mod store;

pub use archive::{Preview, RecentWork, Reopened};
pub use keeper::Leaving;
pub use lists::Lists;
pub use shelf::StoreOutcome;
pub use store::Autosave;
