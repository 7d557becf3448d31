//! What can be wrong with an exhibit's file.

use std::path::PathBuf;

use crate::app::notice::Reason;
use crate::life::Size;
use crate::text::{Describe, Language, tr};

pub type Result<T, E = ConfigFault> = std::result::Result<T, E>;

pub enum ConfigError {
    Unreadable { path: PathBuf, error: std::io::Error },
    Faulty { path: PathBuf, fault: ConfigFault },
}

pub struct ConfigFault {
    pub line: usize,
    pub cause: Cause,
}

/// A scene that has `NotOneSource` has none of `pattern`, `file` and `random`, or several. What is `Refused`
/// is a rule, a pattern file or a field.
pub enum Cause {
    Syntax(String),
    UnknownKey { key: String, known: String },
    Unlike { key: &'static str, examples: &'static str },
    NotText { key: &'static str },
    OutOfRange { key: &'static str, is_whole: bool, least: String, most: String },
    UnknownPattern(String),
    NotOneSource,
    SceneTooLarge { size: Size, largest: Size },
    Refused(Reason),
}

impl Describe for ConfigError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Unreadable { path, error } => {
                tr!(lang, "exhibit-unreadable", path = path.display(), cause = error.describe(lang))
            }
            Self::Faulty { path, fault } => {
                let (line, cause) = (fault.line.to_string(), fault.cause.describe(lang));
                tr!(lang, "exhibit-faulty", path = path.display(), line, cause)
            }
        }
    }
}

impl Describe for Cause {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Syntax(cause) => tr!(lang, "exhibit-syntax", cause),
            Self::UnknownKey { key, known } => tr!(lang, "exhibit-unknown-key", key, known),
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
        }
    }
}
