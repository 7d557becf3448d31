//! Why a pattern could not be read or written.

use std::io;
use std::path::{Path, PathBuf};

use crate::life::{Rule, RuleError};

/// A fault in a pattern's text, with the line on which it shows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("it is empty")]
    Empty,
    #[error("it holds no pattern")]
    NoPattern,
    #[error("it is a web page")]
    WebPage,
    #[error("it is not text")]
    Binary,
    /// The proper name of a format that we recognise only to refuse it.
    #[error("the format {0} is not supported")]
    Format(&'static str),
    #[error("the gzip data is damaged or cut short")]
    Gzip,
    #[error("it is larger than the limit")]
    FileTooLarge,
    #[error("it unpacks to more than the limit")]
    UnpackedTooLarge,
    #[error("a pattern of {width}x{height} is beyond the limit")]
    Extent { width: u128, height: u128 },
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("the grid {0} is not supported")]
    Grid(String),
    #[error("unexpected {0:?}")]
    Character(char),
    #[error("state {state} does not exist in {rule}")]
    State { state: u32, rule: Box<Rule> },
    #[error("state 6 of a History rule kills its neighbours")]
    HistoryBoundary,
    #[error("a run count is too large")]
    CountTooLarge,
    #[error("{0} is no number that can stand here")]
    Number(String),
    #[error("it ends after {found} of {expected} rows")]
    RowsMissing { found: u64, expected: u64 },
    #[error("it is cut short")]
    CutShort,
    #[error("{0} is not a pair of coordinates")]
    Coordinates(String),
    #[error("node {0} is used before it is defined")]
    UndefinedNode(usize),
    #[error("this is no valid macrocell node")]
    Node,
    #[error("{0} is no apgcode that holds cells")]
    Apgcode(String),
    #[error("the apgcode {code} cannot have {population} cells")]
    ApgcodeCells { code: String, population: u64 },
}

impl Cause {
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
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Content(#[from] ReadError),
    #[error("cannot read: {0}")]
    Read(io::Error),
    #[error("cannot write: {0}")]
    Write(io::Error),
    #[error("the extension names no format")]
    Extension,
    #[error("plaintext holds only two states")]
    PlaintextStates,
}

impl Fault {
    pub fn of(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), fault: self }
    }
}
