//! Why a film could not be made.

use std::io;

use crate::formats::FileError;
use crate::life::EngineError;
use crate::text::{Describe, Language, tr};

#[derive(Debug)]
pub enum FilmError {
    Engine(EngineError),
    File(FileError),
    /// The temporary file in which the film grows.
    Scratch(io::Error),
    /// The name of a file whose extension is no film's.
    Extension(String),
    NoFfmpeg,
    /// What ffmpeg said.
    Ffmpeg(String),
}

impl From<EngineError> for FilmError {
    fn from(error: EngineError) -> Self {
        Self::Engine(error)
    }
}

impl Describe for FilmError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Engine(error) => error.describe(lang),
            Self::File(error) => error.describe(lang),
            Self::Scratch(error) => tr!(lang, "film-scratch", cause = error.describe(lang)),
            Self::Extension(file) => tr!(lang, "film-extension", file),
            Self::NoFfmpeg => lang.text("film-no-ffmpeg"),
            Self::Ffmpeg(words) => tr!(lang, "film-ffmpeg-failed", words),
        }
    }
}
