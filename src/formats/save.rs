//! Chooses a writer by the file's name.

use std::io::{self, BufWriter, IntoInnerError, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::builder::is_within_limits;
use super::{Document, Fault, FileError, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, Note, plaintext, rle};
use crate::life::{Rule, Size};
use crate::platform::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    is_plaintext: bool,
    is_gzipped: bool,
}

impl Format {
    /// The format that the extension names, if it can hold the states of `rule`.
    pub fn of(path: &Path, rule: Rule) -> Result<Self, FileError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let inner = name.strip_suffix(".gz");
        let is_plaintext = match inner.unwrap_or(&name).rsplit_once('.').map(|(_, extension)| extension) {
            Some("rle") => false,
            Some("cells" | "txt") => true,
            None if inner.is_some() => false,
            _ => return Err(Fault::Extension.of(path)),
        };
        if is_plaintext && rule.family.states() > 2 {
            return Err(Fault::PlaintextStates.of(path));
        }
        Ok(Self { is_plaintext, is_gzipped: inner.is_some() })
    }
}

/// Writes the document whole or not at all, and tells what the user should know about the file.
pub fn save(path: &Path, document: &Document) -> Result<Vec<Note>, FileError> {
    let format = Format::of(path, document.rule.unwrap_or_default())?;
    let write = if format.is_plaintext { plaintext::write } else { rle::write };
    let exceeds = |size: Size| !is_within_limits(size.width.into(), size.height.into());
    // Finding the bounds reads every cell, which only a huge pattern needs.
    let mut is_too_large =
        exceeds(document.pattern.size()) && document.pattern.bounds().is_some_and(|it| exceeds(it.size));
    write_whole(path, |out| {
        if !format.is_gzipped {
            return write(document, out);
        }
        // A soup packs hardly better at a higher level, and several times more slowly.
        let mut packer = BufWriter::new(Counted(GzEncoder::new(out, Compression::new(2)), 0));
        write(document, &mut packer)?;
        let Counted(packer, bytes) = packer.into_inner().map_err(IntoInnerError::into_error)?;
        is_too_large |= bytes > MAX_UNPACKED_BYTES;
        packer.finish().map(drop)
    })?;
    is_too_large |= files::length(path) > MAX_FILE_BYTES;
    let loses_context = format.is_plaintext && plaintext::needs_comments(document);
    let notes =
        [is_too_large.then_some(Note::TooLargeToReopen), loses_context.then_some(Note::PlaintextComments)];
    Ok(notes.into_iter().flatten().collect())
}

/// Writes a file of any kind whole or not at all.
pub fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    files::write_whole(path, write).map_err(|error| Fault::Write(error).of(path))
}

pub fn check_writable(path: &Path) -> Result<(), FileError> {
    files::check_writable(path).map_err(|error| Fault::Write(error).of(path))
}

/// The document as text for the clipboard.
pub fn to_rle(document: &Document) -> String {
    let mut bytes = Vec::new();
    // Writing to memory does not fail.
    let _ = rle::write(document, &mut bytes);
    String::from_utf8(bytes).unwrap_or_default()
}

/// A writer, and how many bytes have gone through it.
struct Counted<W>(W, u64);

impl<W: Write> Write for Counted<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect(|&written| self.1 += written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
