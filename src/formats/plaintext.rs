//! Plaintext: one line per row, `.` for an empty cell and `O` for a live one, and `!` before comments.

use std::io::{self, Write};

use super::about::one_line;
use super::builder::{PatternBuilder, Runs};
use super::header::Header;
use super::lines::Lines;
use super::picture::Marks;
use super::{Document, Note, ReadError};
use crate::life::{Point, Rule};

pub fn read(lines: Lines, mut header: Header, marks: Marks) -> Result<Document, ReadError> {
    let last_row = header.last_line_of_cells(lines.clone(), |text| marks.looks_like_row(text))?;
    let marks_empty_cells = lines
        .up_to(last_row)
        .any(|line| line.is_content() && line.text.contains(|mark| marks.is_empty(mark)));
    header.states()?;
    if marks.counted_rows == 1 {
        header.note(Note::DigitsReadAsCounts);
    }
    let builder = PatternBuilder::of(&Rows { lines, last_row, marks, spaces_are_cells: !marks_empty_cells })?;
    let origin = header.corner();
    Ok(header.finish(builder, origin))
}

struct Rows<'a> {
    lines: Lines<'a>,
    last_row: usize,
    marks: Marks,
    /// A picture without a single dot draws its empty cells as spaces. Elsewhere they are only layout.
    spaces_are_cells: bool,
}

impl Runs for Rows<'_> {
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
    let bounds = document.pattern.bounds().unwrap_or_default();
    if let Some(name) = &document.name {
        writeln!(out, "!Name: {}", one_line(name))?;
    }
    document.about.write_plaintext(out)?;
    writeln!(out, "!Rule: {}", document.rule_line())?;
    if let Some(line) = document.extended_line(bounds) {
        writeln!(out, "!{line}")?;
    }
    let mut text = Vec::new();
    for y in 0..i64::from(bounds.size.height.max(1)) {
        text.clear();
        for word in 0..i64::from(bounds.size.words().max(1)) {
            let [alive, ..] = document.pattern.word_at(bounds.corner + Point::new(word * 32, y));
            text.extend((0..32).map(|bit| b".O"[(alive >> bit & 1) as usize]));
        }
        text.truncate(bounds.size.width.max(1) as usize);
        text.push(b'\n');
        out.write_all(&text)?;
    }
    Ok(())
}
