//! What can be wrong with an exhibit's file.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::Reason;
use crate::formats::FileError;
use crate::life::Size;
use crate::text::{Describe, Language, tr};

pub type Result<T, E = ConfigFault> = std::result::Result<T, E>;

pub enum ConfigError {
    Unreadable(Box<FileError>),
    Faulty { path: PathBuf, fault: ConfigFault },
}

pub struct ConfigFault {
    pub line: usize,
    pub cause: ConfigCause,
}

/// What is `Refused` is a rule, a file or a field. What is `Mended` is a line that was not TOML, put right.
/// The table of a `Misplaced` key is its heading, and empty for the top of the file.
pub enum ConfigCause {
    Syntax(String),
    Mended(String),
    Twice(String),
    DayTwice(String),
    UnknownKey { key: String, known: String },
    Misplaced { key: String, table: &'static str },
    Unlike { key: &'static str, examples: &'static str },
    NotText { key: &'static str },
    OutOfRange { key: &'static str, is_whole: bool, least: String, most: String },
    UnknownPattern(String),
    NotOneSource,
    SceneTooLarge { size: Size, largest: Size },
    SceneBeyondAnyDevice(Size),
    Refused(Reason),
    Unreadable { path: PathBuf, error: std::io::Error },
    NoSpaceship,
    NotExplained,
    NoMachine,
    TextLength { most: usize },
    UnknownCharacter(char),
    NotImage(PathBuf),
    ImageTooLarge { path: PathBuf, megabytes: u64, pixels: u32 },
    BlankImage(PathBuf),
    TooFaint,
    NoTranslations(PathBuf),
    NotFluent { path: PathBuf, line: usize },
}

pub fn refused(reason: impl Describe + Send + Sync + 'static) -> ConfigCause {
    ConfigCause::Refused(Arc::new(reason))
}

impl Describe for ConfigError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Unreadable(error) => error.describe(lang),
            Self::Faulty { path, fault } => {
                let (line, cause) = (fault.line.to_string(), fault.cause.describe(lang));
                tr!(lang, "exhibit-faulty", path = path.display(), line, cause)
            }
        }
    }
}

impl Describe for ConfigCause {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Syntax(cause) => tr!(lang, "exhibit-syntax", cause),
            Self::UnknownKey { key, known } => tr!(lang, "exhibit-unknown-key", key, known),
            Self::Misplaced { key, table: "" } => tr!(lang, "exhibit-belongs-on-top", key),
            Self::Misplaced { key, table } => tr!(lang, "exhibit-belongs-under", key, table),
            Self::SceneBeyondAnyDevice(size) => tr!(lang, "exhibit-scene-beyond-any-device", size),
            Self::Unlike { key, examples } => tr!(lang, "exhibit-unlike", key, examples),
            Self::NotText { key } => tr!(lang, "exhibit-not-text", key),
            Self::OutOfRange { key, is_whole, least, most } => {
                let message = if *is_whole { "exhibit-not-whole" } else { "exhibit-not-number" };
                tr!(lang, message, key, least, most)
            }
            Self::UnknownPattern(name) => tr!(lang, "exhibit-unknown-pattern", name),
            Self::NotOneSource => lang.text("exhibit-not-one-source"),
            Self::SceneTooLarge { size, largest } => {
                tr!(lang, "exhibit-scene-too-large", size, largest)
            }
            Self::Refused(reason) => reason.describe(lang),
            Self::Mended(line) => tr!(lang, "exhibit-mended", line),
            Self::DayTwice(key) => tr!(lang, "exhibit-day-twice", key),
            Self::Twice(key) => tr!(lang, "exhibit-twice", key),
            Self::Unreadable { path, error } => {
                tr!(lang, "exhibit-unreadable", path = path.display(), cause = error.describe(lang))
            }
            Self::NotExplained => lang.text("exhibit-not-explained"),
            Self::NoMachine => lang.text("machine-no-switches"),
            Self::NoSpaceship => lang.text("exhibit-no-spaceship"),
            Self::TextLength { most } => tr!(lang, "exhibit-text-length", most),
            Self::UnknownCharacter(character) => {
                tr!(
                    lang,
                    "exhibit-unknown-character",
                    character,
                    code = format!("{:04X}", u32::from(*character))
                )
            }
            Self::NotImage(path) => tr!(lang, "exhibit-not-image", path = path.display()),
            Self::ImageTooLarge { path, megabytes, pixels } => {
                tr!(
                    lang,
                    "exhibit-image-too-large",
                    path = path.display(),
                    megabytes,
                    pixels = pixels.to_string()
                )
            }
            Self::BlankImage(path) => tr!(lang, "exhibit-blank-image", path = path.display()),
            Self::TooFaint => lang.text("exhibit-too-faint"),
            Self::NoTranslations(path) => tr!(lang, "exhibit-no-translations", path = path.display()),
            Self::NotFluent { path, line } => {
                tr!(lang, "exhibit-not-fluent", path = path.display(), line = line.to_string())
            }
        }
    }
}
