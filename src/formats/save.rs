//! Chooses a writer by the file's name.

use std::io::{self, BufWriter, IntoInnerError, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::builder::{MAX_CELL_BYTES, MAX_COUNT};
use super::{
    Document, Fault, FileError, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, Note, macrocell, plaintext, rle,
};
use crate::life::cells::{LEAF_LEVEL, Node};
use crate::life::{Cells, Rule, Size};
use crate::platform::files;

/// Cells that take more memory than this are stored as a tree, if that is several times smaller.
const MOST_EXPANDED_BYTES: usize = 4 << 20;
/// A full leaf, with its share of the nodes above it.
const LEAF_BYTES: usize = (1 << (2 * LEAF_LEVEL)) / 8 + size_of::<Node>() * 4 / 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Writer {
    Rle,
    Plaintext,
    Macrocell,
}

impl Writer {
    fn write(self, document: &Document, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Rle => rle::write(document, out),
            Self::Plaintext => plaintext::write(document, out),
            Self::Macrocell => macrocell::write(document, out),
        }
    }
}

/// Whether they could be read again from rows of cells.
fn fit_in_rows(cells: &Cells) -> bool {
    cells.bytes() <= MAX_CELL_BYTES && cells.bounds().extent.max_element() < MAX_COUNT
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    writer: Writer,
    is_gzipped: bool,
}

impl Format {
    /// The format that the extension names, if it can hold the states of `rule`.
    pub fn of(path: &Path, rule: Rule) -> Result<Self, FileError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let inner = name.strip_suffix(".gz");
        let writer = match inner.unwrap_or(&name).rsplit_once('.').map(|(_, extension)| extension) {
            Some("rle") => Writer::Rle,
            Some("cells" | "txt") => Writer::Plaintext,
            Some("mc") => Writer::Macrocell,
            None if inner.is_some() => Writer::Rle,
            _ => return Err(Fault::Extension.of(path)),
        };
        if writer == Writer::Plaintext && rule.family.states() > 2 {
            return Err(Fault::PlaintextStates.of(path));
        }
        Ok(Self { writer, is_gzipped: inner.is_some() })
    }

    /// The most text that is read from such a file.
    fn most_bytes(self) -> u64 {
        if self.is_gzipped { MAX_UNPACKED_BYTES.min(MAX_FILE_BYTES) } else { MAX_FILE_BYTES }
    }

    /// Refuses a field with cells all over it, if its size alone shows that the file could not be opened again.
    pub fn check_filled(self, size: Size) -> Result<(), Fault> {
        let leaves = size.cells() >> (2 * LEAF_LEVEL);
        if leaves.saturating_mul(LEAF_BYTES as u64) > MAX_CELL_BYTES as u64 {
            Err(Fault::TooLargeForAny)
        } else if self.writer == Writer::Plaintext && size.cells() > self.most_bytes() {
            Err(Fault::TooLargeButForRle)
        } else {
            Ok(())
        }
    }
}

/// Writes the document whole or not at all, and tells what the user should know about the file.
/// What could not be opened again is refused.
pub fn save(path: &Path, document: &Document) -> Result<Vec<Note>, FileError> {
    let format = Format::of(path, document.rule.unwrap_or_default())?;
    write_within(path, document, format, [format.most_bytes(), MAX_FILE_BYTES])
        .map_err(|fault| fault.of(path))?;
    let loses_context = format.writer == Writer::Plaintext && plaintext::needs_comments(document);
    Ok(loses_context.then_some(Note::PlaintextComments).into_iter().collect())
}

/// The limits are those on the text of this format and of a plain RLE.
pub(super) fn write_within(
    path: &Path,
    document: &Document,
    format: Format,
    [most_bytes, most_rle_bytes]: [u64; 2],
) -> Result<(), Fault> {
    if format.writer != Writer::Macrocell && !fit_in_rows(&document.cells) {
        return Err(Fault::TooLargeButForMacrocell);
    } else if format.writer == Writer::Plaintext
        && document.cells.bounds().extent.max_element() as u64 > most_bytes
    {
        return Err(too_large(document, most_rle_bytes));
    }
    let write = |document, out: &mut dyn Write| format.writer.write(document, out);
    let written = files::write_whole(path, |out| {
        if !format.is_gzipped {
            return write(document, &mut Limited(out, most_bytes));
        }
        // A soup packs hardly better at a higher level, and several times more slowly.
        let mut packer = BufWriter::new(GzEncoder::new(out, Compression::new(2)));
        write(document, &mut Limited(&mut packer, most_bytes))?;
        packer.into_inner().map_err(IntoInnerError::into_error)?.finish().map(drop)
    });
    written.map_err(|error| {
        error.downcast::<LimitPassed>().map_or_else(Fault::Write, |_| too_large(document, most_rle_bytes))
    })
}

/// Names the format that would do.
fn too_large(document: &Document, most_bytes: u64) -> Fault {
    let fits = |writer: Writer| writer.write(document, &mut Limited(io::sink(), most_bytes)).is_ok();
    match () {
        _ if fits(Writer::Rle) => Fault::TooLargeButForRle,
        _ if fits(Writer::Macrocell) => Fault::TooLargeButForMacrocell,
        _ => Fault::TooLargeForAny,
    }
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

/// The document for the clipboard and for recent work: RLE, or a macrocell text for a giant.
pub fn to_text(document: &Document) -> String {
    let cells = &document.cells;
    let repeats = cells.bytes() > MOST_EXPANDED_BYTES && cells.is_repetitive();
    let writer = if repeats || !fit_in_rows(cells) { Writer::Macrocell } else { Writer::Rle };
    let mut bytes = Vec::new();
    // Writing to memory does not fail.
    let _ = writer.write(document, &mut bytes);
    if writer == Writer::Macrocell {
        bytes.extend(document.rule_source().as_bytes());
    }
    String::from_utf8(bytes).unwrap_or_default()
}

#[derive(Debug, thiserror::Error)]
#[error("too large to be read again")]
struct LimitPassed;

/// A writer, and how many more bytes it takes.
struct Limited<W>(W, u64);

impl<W: Write> Write for Limited<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() as u64 > self.1 {
            return Err(io::Error::other(LimitPassed));
        }
        self.0.write(bytes).inspect(|&written| self.1 -= written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
