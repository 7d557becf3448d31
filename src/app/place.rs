//! Where the user is, as far as a page comes back to it after a reload.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    /// The entry of recent work that has the field. The first field has none.
    pub entry: Option<PathBuf>,
    /// Whether this tab wrote the entry, and so may write it again.
    pub is_own: bool,
    pub is_running: bool,
    /// The camera's centre and scale, unless it fits the whole field.
    pub view: Option<([f64; 2], f64)>,
    /// The link to Nim or the puzzles, if they are open.
    pub game: Option<String>,
}
