//! Why one of the program's own files cannot be stored.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use crate::formats::{Fault, FileError};
use crate::life::EngineError;
use crate::platform::{IS_BROWSER, files};
use crate::text::{Describe, Language};

#[derive(Debug)]
pub enum Obstacle {
    File(FileError),
    Engine(EngineError),
    TooManyCells,
    /// The field was left while it was still being worked out.
    Unreadable,
}

impl Obstacle {
    pub fn of_writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::File(Fault::Write(error).of(path))
    }

    pub fn is_lack_of_room(&self) -> bool {
        let Self::File(FileError { fault: Fault::Write(error), .. }) = self else { return false };
        matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
    }
}

impl Describe for Obstacle {
    fn describe(&self, lang: Language) -> String {
        match self {
            // A page's paths are only keys, and mean nothing to its user.
            Self::File(_) if IS_BROWSER && self.is_lack_of_room() => lang.text("recent-browser-full"),
            Self::File(_) if IS_BROWSER => lang.text("recent-browser-refuses"),
            Self::File(error) => error.describe(lang),
            Self::Engine(error) => error.describe(lang),
            Self::TooManyCells => lang.text("recent-too-many-cells"),
            Self::Unreadable => lang.text("recent-unreadable"),
        }
    }
}

pub fn make_folder_for(path: &Path) -> Result<(), Obstacle> {
    let folder = path.parent().unwrap_or(path);
    files::create_dir_all(folder).map_err(Obstacle::of_writing(folder))
}

/// Writes the file whole or not at all.
pub fn write(path: &Path, text: &str) -> Result<(), Obstacle> {
    make_folder_for(path)?;
    files::write_whole(path, |out| Write::write_all(out, text.as_bytes())).map_err(Obstacle::of_writing(path))
}
