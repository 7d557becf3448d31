//! Why a pattern could not be read or written. text/files.rs puts it into words.

use std::io;
use std::path::{Path, PathBuf};

use super::values::is_rule_name;
use crate::life::{Rule, RuleError};

/// A fault in a pattern's text, with the line on which it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub line: Option<usize>,
    pub cause: Cause,
}

/// `Format` holds the proper name of a format that we recognise only to refuse it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    NoPattern,
    WebPage,
    Binary,
    Format(&'static str),
    Gzip,
    FileTooLarge,
    UnpackedTooLarge,
    /// Cells lie beyond the limit of the coordinates.
    TooFar,
    /// They would take more than [`MAX_CELL_BYTES`](super::MAX_CELL_BYTES).
    TooManyCells,
    Rule(RuleError),
    /// A rule file of this name could make sense of it.
    MissingRule(String, RuleError),
    RuleFile(RuleFault),
    Grid(String),
    Character(char),
    /// A picture has these two marks for live cells, and none for empty ones.
    AmbiguousMarks([char; 2]),
    State {
        state: u32,
        rule: Box<Rule>,
    },
    HistoryBoundary,
    CountTooLarge,
    Number(String),
    RowsMissing {
        found: u64,
        expected: u64,
    },
    CutShort,
    Coordinates(String),
    TableCell(String),
    UndefinedNode(usize),
    Node,
    Apgcode(String),
    ApgcodeCells {
        code: String,
        population: u64,
    },
}

impl ReadError {
    /// The name of the rule file that would help.
    pub fn missing_rule(&self) -> Option<&str> {
        if let Cause::MissingRule(name, _) = &self.cause { Some(name) } else { None }
    }
}

impl Cause {
    /// `text` is no rule that is built in.
    pub fn of_rule(text: &str, error: RuleError) -> Self {
        if is_rule_name(text) { Self::MissingRule(text.into(), error) } else { Self::Rule(error) }
    }

    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// A file that could not be read or written.
#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug)]
pub enum Fault {
    Content(ReadError),
    Read(io::Error),
    Write(io::Error),
    Extension,
    PlaintextStates,
    /// The file could not be opened again, and a plain RLE is smaller.
    TooLargeButForRle,
    /// The same for a macrocell file.
    TooLargeButForMacrocell,
    /// It could not be opened again in any format.
    TooLargeForAny,
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        Self::Content(error)
    }
}

impl Fault {
    pub fn of(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), fault: self }
    }
}

/// What is wrong with a rule file. Each text is the part that is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleFault {
    Name(String),
    NoTable,
    /// A line such as `n_states:4` must come first.
    Missing(&'static str),
    Setting(String),
    /// Neither a state of the rule nor a variable.
    State(String),
    Entries {
        found: usize,
        expected: usize,
    },
    /// The result is a variable that stands for no cell.
    Unbound(String),
    Node,
    TooLarge,
}

impl RuleFault {
    pub(super) fn at(self, line: usize) -> ReadError {
        Cause::RuleFile(self).at(line)
    }
}
