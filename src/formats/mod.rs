//! Pattern files. A reader is chosen by the content and a writer by the extension.
//!
//! Reading goes through `unpack` (limits, gzip), `decode` (encodings), `typography`, `lines` (forum wrappers),
//! `detect` and `reader` to one file per format, which fills in a `Header` and gives its cells as
//! `Runs`. A macrocell file is read as a tree.

mod about;
pub mod apgcode;
mod builder;
mod comment;
mod decode;
mod detect;
mod document;
mod error;
mod header;
mod life105;
mod life106;
mod lines;
mod macrocell;
mod mcell;
mod picture;
mod plaintext;
mod reader;
mod rle;
mod save;
mod table;
#[cfg(test)]
mod tests;
mod typography;
mod unpack;
mod values;
mod words;

use std::io::Read;
use std::path::Path;

pub use about::{About, MAX_COMMENT_CHARS, MAX_COMMENTS};
pub use builder::MAX_CELL_BYTES;
pub use decode::text as decode_text;
pub use document::{Document, Note, parse_grid};
pub use error::{Cause, Fault, FileError, ReadError};
pub use header::Fallback;
pub use rle::read_bare;
pub use save::{Format, check_writable, save, to_text, write_whole};
pub use unpack::{MAX_FILE_BYTES, MAX_UNPACKED_BYTES};

use crate::platform::files;

/// Reads a pattern in any format.
pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    read_for(bytes, Fallback::default())
}

pub fn read_file(path: &Path) -> Result<Document, FileError> {
    read_file_for(path, Fallback::default())
}

fn read_for(bytes: &[u8], fallback: Fallback) -> Result<Document, ReadError> {
    let bytes = unpack::unpack(bytes)?;
    reader::read(&typography::plain(&decode::text(&bytes)?), fallback)
}

pub fn read_file_for(path: &Path, fallback: Fallback) -> Result<Document, FileError> {
    read_for(&read_bytes(path)?, fallback).map_err(|error| Fault::Content(error).of(path))
}

/// What [`read`] needs of a pattern file. It may be gzipped.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let file = files::open_packed(path).map_err(|error| Fault::Read(error).of(path))?;
    unpack::take_all(file, files::length(path)).map_err(|fault| fault.of(path))
}

/// The text of a file that is no pattern, in any usual encoding.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let file = files::open(path).map_err(|error| Fault::Read(error).of(path))?;
    let bytes = unpack::take_all(file, files::length(path)).map_err(|fault| fault.of(path))?;
    let text = decode::text(&bytes).map_err(|cause| Fault::Content(cause.into()).of(path))?;
    Ok(text.into_owned())
}

/// Reads to the end of a stream that is known to hold at least `known_bytes`.
pub fn read_stream(stream: impl Read, known_bytes: u64, fallback: Fallback) -> Result<Document, Fault> {
    Ok(read_for(&unpack::take_all(stream, known_bytes)?, fallback)?)
}

/// What stands in for the name of a pattern whose file gives none.
pub fn title_of(path: &std::path::Path) -> Option<String> {
    let is_packed = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
    let name = std::path::Path::new(if is_packed { path.file_stem()? } else { path.file_name()? });
    Some(name.file_stem()?.to_string_lossy().into_owned()).filter(|title| title != "-")
}
