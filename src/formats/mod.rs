//! Pattern files. A reader is chosen by the content and a writer by the extension.
//!
//! Reading goes through `unpack` (limits, gzip), `decode` (encodings), `typography`, `lines` (forum wrappers),
//! `detect` and `reader` to one file per format, which fills in a `Header` and gives its cells as
//! `Runs`. A macrocell file is read as a tree. `large` reads a large RLE file without holding its text.

mod about;
pub mod apgcode;
mod builder;
mod comment;
mod decode;
mod detect;
mod document;
mod error;
mod grid;
mod header;
mod large;
mod life105;
mod life106;
mod lines;
mod macrocell;
mod mcell;
mod picture;
mod plaintext;
mod reader;
mod rle;
pub mod rule_file;
mod save;
mod table;
#[cfg(test)]
mod tests;
mod typography;
mod unpack;
mod values;
mod words;

use std::io::Read;
use std::path::{Path, PathBuf};

pub use about::{About, MAX_COMMENT_CHARS, MAX_COMMENTS};
pub use builder::MAX_CELL_BYTES;
pub use decode::text as decode_text;
pub use document::{Document, Note};
pub use error::{Cause, Fault, FileError, ReadError, RuleFault};
pub use grid::{parse_grid, spell_grid};
pub use header::Fallback;
pub use rle::read_bare;
pub use save::{Format, check_writable, save, to_text, write_whole};
pub use unpack::{MAX_FILE_BYTES, MAX_UNPACKED_BYTES, read_text};
pub use values::is_rule_name;

use crate::platform::files;

/// Reads a pattern in any format.
pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    read_for(bytes, Fallback::default())
}

pub fn read_file(path: &Path) -> Result<Document, FileError> {
    read_file_for(path, Fallback::default(), &[])
}

pub fn read_for(bytes: &[u8], fallback: Fallback) -> Result<Document, ReadError> {
    let bytes = unpack::unpack(bytes)?;
    let text = decode::text(&bytes)?;
    let text = typography::plain(&text);
    let Some((pattern, table)) = rule_file::split(&text) else { return reader::read(&text, fallback) };
    let table = Some(table?);
    match reader::read(pattern, Fallback { table, ..fallback }) {
        Err(ReadError { cause: Cause::Empty | Cause::NoPattern, .. }) => {
            Ok(Document { rule: table, is_only_a_rule: true, ..Document::default() })
        }
        result => result,
    }
}

/// Where the rule file for the pattern at `path` is looked for: beside it, in `others`, and in the user's folder.
pub fn rule_folders(path: Option<&Path>, others: &[PathBuf]) -> Vec<PathBuf> {
    let beside = path.and_then(Path::parent).map(Path::to_owned);
    beside.into_iter().chain(others.iter().cloned()).chain(rule_file::rule_folder()).collect()
}

/// Reads the `bytes` of the file at `path`, and the rule file that they may need.
pub fn read_with_rule(
    bytes: &[u8],
    path: &Path,
    fallback: Fallback,
    folders: &[PathBuf],
) -> Result<Document, FileError> {
    let mut result = read_for(bytes, fallback);
    if let Some(name) = result.as_ref().err().and_then(ReadError::missing_rule)
        && let table @ Some(_) = rule_file::find_rule(name, &rule_folders(Some(path), folders))?
    {
        result = read_for(bytes, Fallback { table, ..fallback });
    }
    result.map_err(|error| Fault::Content(error).of(path))
}

pub fn read_file_for(path: &Path, fallback: Fallback, folders: &[PathBuf]) -> Result<Document, FileError> {
    large::read(path, fallback)
        .map_or_else(|| read_with_rule(&read_bytes(path)?, path, fallback, folders), Ok)
}

/// What [`read`] needs of a pattern file. It may be gzipped.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let file = files::open_packed(path).map_err(|error| Fault::Read(error).of(path))?;
    unpack::take_all(file, files::length(path)).map_err(|fault| fault.of(path))
}

/// Reads to the end of a stream that is known to hold at least `known_bytes`.
pub fn read_stream(stream: impl Read, known_bytes: u64) -> Result<Vec<u8>, Fault> {
    unpack::take_all(stream, known_bytes)
}

/// What stands in for the name of a pattern whose file gives none.
pub fn title_of(path: &std::path::Path) -> Option<String> {
    let is_packed = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
    let name = std::path::Path::new(if is_packed { path.file_stem()? } else { path.file_name()? });
    Some(name.file_stem()?.to_string_lossy().into_owned()).filter(|title| title != "-")
}
