//! What can go wrong with a file, in words.

use std::io::{self, ErrorKind};

use super::{Describe, Language, printable_line, tr};
use crate::formats::{
    Cause, Fault, FileError, MAX_CELL_BYTES, MAX_COMMENT_CHARS, MAX_COMMENTS, MAX_FILE_BYTES,
    MAX_UNPACKED_BYTES, Note, ReadError, RuleFault, rule_file,
};
use crate::life::RuleError;
use crate::platform::IS_BROWSER;

impl Describe for FileError {
    fn describe(&self, lang: Language) -> String {
        let fault = match &self.fault {
            Fault::Content(error) => error.describe(lang),
            Fault::Read(error) => tr!(lang, "files-cannot-read", cause = error.describe(lang)),
            Fault::Write(error) => tr!(lang, "files-cannot-write", cause = error.describe(lang)),
            Fault::Extension => lang.text("files-extension"),
            Fault::PlaintextStates => lang.text("files-plaintext-states"),
            Fault::TooLargeButForRle => lang.text("files-too-large-but-for-rle"),
            Fault::TooLargeButForMacrocell => lang.text("files-too-large-but-for-macrocell"),
            Fault::TooLargeForAny => lang.text("files-too-large-for-any"),
        };
        format!("{}: {fault}", printable_line(&self.path.to_string_lossy()))
    }
}

impl Describe for io::Error {
    fn describe(&self, lang: Language) -> String {
        match self.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => lang.text("files-not-found"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => lang.text("files-no-permission"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                lang.text("files-disk-full")
            }
            ErrorKind::IsADirectory => lang.text("files-is-a-folder"),
            _ => self.to_string(),
        }
    }
}

impl Describe for ReadError {
    fn describe(&self, lang: Language) -> String {
        let cause = self.cause.describe(lang);
        match self.line {
            Some(line) => tr!(lang, "files-on-line", line = line.to_string(), cause),
            None => cause,
        }
    }
}

impl Describe for Cause {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Empty => lang.text("files-empty"),
            Self::NoPattern => lang.text("files-no-pattern"),
            Self::WebPage => lang.text("files-web-page"),
            Self::Binary => lang.text("files-binary"),
            Self::Format(name) => tr!(lang, "files-format", name),
            Self::Gzip => lang.text("files-gzip"),
            Self::FileTooLarge => tr!(lang, "files-too-large", mebibytes = MAX_FILE_BYTES >> 20),
            Self::UnpackedTooLarge => {
                tr!(lang, "files-unpacked-too-large", mebibytes = MAX_UNPACKED_BYTES >> 20)
            }
            Self::TooFar => lang.text("files-too-far"),
            Self::TooManyCells => tr!(lang, "files-too-many-cells", mebibytes = MAX_CELL_BYTES >> 20),
            Self::Rule(error) => error.describe(lang),
            Self::MissingRule(name, RuleError::Unknown(_)) => {
                match rule_file::rule_folder().filter(|_| !IS_BROWSER) {
                    Some(folder) => {
                        tr!(lang, "rules-missing", name, folder = printable_line(&folder.to_string_lossy()))
                    }
                    None => tr!(lang, "rules-missing-in-page", name),
                }
            }
            Self::MissingRule(_, error) => error.describe(lang),
            Self::RuleFile(fault) => fault.describe(lang),
            Self::Grid(grid) => tr!(lang, "files-grid", grid),
            Self::Character(found) => {
                let found =
                    if found.is_control() { found.escape_unicode().to_string() } else { found.to_string() };
                tr!(lang, "files-character", found)
            }
            Self::AmbiguousMarks([first, second]) => tr!(lang, "files-ambiguous-marks", first, second),
            Self::State { state, rule } => tr!(lang, "files-state", state, rule = rule.to_string()),
            Self::HistoryBoundary => lang.text("files-history-boundary"),
            Self::CountTooLarge => lang.text("files-count-too-large"),
            Self::Number(text) => tr!(lang, "files-number", text),
            Self::RowsMissing { found, expected } => {
                tr!(lang, "files-rows-missing", found, expected)
            }
            Self::CutShort => lang.text("files-cut-short"),
            Self::Coordinates(text) => tr!(lang, "files-coordinates", text),
            Self::TableCell(text) => tr!(lang, "files-table-cell", text),
            Self::UndefinedNode(node) => tr!(lang, "files-undefined-node", node = node.to_string()),
            Self::Node => lang.text("files-node"),
            Self::Apgcode(code) => tr!(lang, "files-apgcode", code = code),
            Self::ApgcodeCells { code, population } => {
                tr!(lang, "files-apgcode-cells", code = code, population = population)
            }
        }
    }
}

impl Describe for RuleFault {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Name(name) => tr!(lang, "files-rule-name", name),
            Self::NoTable => lang.text("files-rule-no-table"),
            Self::Missing(key) => tr!(lang, "files-rule-missing", key),
            Self::Setting(text) => tr!(lang, "files-rule-setting", text),
            Self::State(text) => tr!(lang, "files-rule-state", text),
            Self::Entries { found, expected } => tr!(lang, "files-rule-entries", found, expected),
            Self::Unbound(name) => tr!(lang, "files-rule-unbound", name),
            Self::Node => lang.text("files-rule-node"),
            Self::TooLarge => tr!(lang, "files-rule-too-large", mebibytes = rule_file::MAX_TREE_BYTES >> 20),
        }
    }
}

impl Describe for Note {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::NoFinalMark => lang.text("files-note-no-final-mark"),
            Self::SkippedLine(line) => tr!(lang, "files-note-skipped-line", line = line.to_string()),
            Self::FurtherPattern(line) => tr!(lang, "files-note-further-pattern", line = line.to_string()),
            Self::LetterReadAsAlive(letter) => tr!(lang, "files-note-letter", letter),
            Self::ScriptNotRun(line) => tr!(lang, "files-note-script", line = line.to_string()),
            Self::DigitsReadAsCounts => lang.text("files-note-counts"),
            Self::ReadAsTable => lang.text("files-note-table"),
            Self::ReadAsCoordinates => lang.text("files-note-coordinates"),
            Self::RuleIgnored(line) => tr!(lang, "files-note-rule-ignored", line = line.to_string()),
            Self::RuleName { name, rule } => tr!(lang, "files-note-rule-name", name, rule = rule.to_string()),
            Self::NoCells => lang.text("files-note-no-cells"),
            Self::CommentsCut => {
                tr!(lang, "files-note-comments-cut", lines = MAX_COMMENTS, characters = MAX_COMMENT_CHARS)
            }
            Self::Centred => lang.text("files-note-centred"),
            Self::StatesDropped => lang.text("files-note-states-dropped"),
            Self::PlaintextComments => lang.text("files-note-plaintext"),
            Self::MarksDropped => lang.text("files-note-marks-dropped"),
        }
    }
}
