//! Plaintext: one line per row, `.` for an empty cell and `O` for a live one, and `!` before comments.

use std::io::{self, Read, Write};

use super::about::one_line;
use super::builder::Runs;
use super::header::FileHeader;
use super::lines::Lines;
use super::picture::PictureMarks;
use super::{Document, Note, ReadError};
use crate::life::{Point, Rule};

/// In a larger rectangle, a row ends with its last live cell.
const MOST_PADDED_CELLS: u64 = 1 << 26;

pub fn read(lines: Lines, mut header: FileHeader, marks: PictureMarks) -> Result<Document, ReadError> {
    let last_row = header.last_line_of_cells(lines.clone(), |text| marks.looks_like_row(text))?;
    let marks_empty_cells = lines
        .up_to(last_row)
        .any(|line| line.is_content() && line.text.contains(|mark| marks.is_empty(mark)));
    header.states()?;
    marks.check(lines.up_to(last_row))?;
    if marks.counted_rows == 1 {
        header.note(Note::DigitsReadAsCounts);
    }
    let cells = PictureRows { lines, last_row, marks, spaces_are_cells: !marks_empty_cells }.cells()?;
    let origin = header.corner();
    Ok(header.finish(cells, origin))
}

struct PictureRows<'a> {
    lines: Lines<'a>,
    last_row: usize,
    marks: PictureMarks,
    /// A picture without a single dot draws its empty cells as spaces. Elsewhere they are only layout.
    spaces_are_cells: bool,
}

impl Runs for PictureRows<'_> {
    fn each(&self, mut run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError> {
        let mut rows = (0..).zip(self.lines.up_to(self.last_row).filter(|line| !line.is_comment()));
        rows.try_for_each(|(y, line)| self.marks.row(line, Point::new(0, y), self.spaces_are_cells, &mut run))
    }
}

/// Whether the document says something that other programs will not find in the comments.
pub fn needs_comments(document: &Document) -> bool {
    document.rule.is_some_and(|rule| rule != Rule::LIFE) || document.grid.is_some()
}

pub fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    let bounds = document.cells.bounds();
    if let Some(name) = &document.name {
        writeln!(out, "!Name: {}", one_line(name))?;
    }
    document.about.write_plaintext(out)?;
    writeln!(out, "!Rule: {}", document.rule_line())?;
    if let Some(line) = document.extended_line() {
        writeln!(out, "!{line}")?;
    }
    let least_width = if bounds.cells() <= MOST_PADDED_CELLS { bounds.extent.x.max(1) } else { 1 };
    let (mut out, mut at) = (io::BufWriter::new(out), Point::ZERO);
    let mut marks = |mark: u8, count: i64| match count {
        ..=1 => out.write_all(&[mark][..count.max(0) as usize]),
        _ => io::copy(&mut io::repeat(mark).take(count as u64), &mut out).map(drop),
    };
    let mut put = |start: Point, length: i64| {
        while at.y < start.y {
            marks(b'.', least_width - at.x).and_then(|()| marks(b'\n', 1))?;
            at = Point::new(0, at.y + 1);
        }
        marks(b'.', start.x - at.x).and_then(|()| marks(b'O', length))?;
        at.x = start.x + length;
        Ok::<_, io::Error>(())
    };
    document.cells.each_run(|start, length, _| put(start - bounds.corner, length))?;
    put(Point::new(0, bounds.extent.y.max(1)), 0)?;
    out.flush()
}
