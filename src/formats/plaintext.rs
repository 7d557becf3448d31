//! Plaintext: one line per row, `.` for an empty cell and `O` for a live one, and `!` before comments.

use std::io::{self, Write};

use super::builder::{PatternBuilder, Runs};
use super::header::Header;
use super::lines::{Line, Lines};
use super::{Cause, Document, ReadError};
use crate::life::{Point, Rule};

const ALIVE: &[u8] = b"Oo*Xx";

pub fn read(lines: Lines, mut header: Header) -> Result<Document, ReadError> {
    let last_row = header.last_line_of_cells(lines.clone(), looks_like_row)?;
    let has_dots = lines.up_to(last_row).any(|line| line.is_content() && line.text.contains('.'));
    header.states()?;
    let builder = PatternBuilder::of(&Rows { lines, last_row, spaces_are_cells: !has_dots })?;
    let origin = header.corner();
    Ok(header.finish(builder, origin))
}

/// Whether a line is a row, or so nearly one that it must be a damaged row and not prose.
pub fn looks_like_row(text: &str) -> bool {
    let marks = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let (all, cells) = marks.fold((0, 0), |(all, cells), byte| {
        (all + 1, cells + u64::from(byte == b'.' || ALIVE.contains(&byte)))
    });
    all > 0 && cells * 3 >= all * 2
}

/// Calls `run` for the live cells of a row that starts at `start`.
pub fn row(
    line: Line,
    start: Point,
    spaces_are_cells: bool,
    run: &mut impl FnMut(Point, i64, u8),
) -> Result<(), ReadError> {
    let mut at = start + Point::X * if spaces_are_cells { line.indent as i64 } else { 0 };
    for mark in line.text.chars() {
        match mark {
            ' ' | '\t' if !spaces_are_cells => continue,
            '.' | ' ' => {}
            _ if mark.is_ascii() && ALIVE.contains(&(mark as u8)) => run(at, 1, 1),
            _ => return Err(Cause::Character(mark).at(line.number)),
        }
        at.x += 1;
    }
    Ok(())
}

struct Rows<'a> {
    lines: Lines<'a>,
    last_row: usize,
    /// A picture without a single dot draws its empty cells as spaces. Elsewhere they are only layout.
    spaces_are_cells: bool,
}

impl Runs for Rows<'_> {
    fn each(&self, mut run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError> {
        let rows = self.lines.up_to(self.last_row).filter(|line| !line.is_comment());
        (0..).zip(rows).try_for_each(|(y, line)| row(line, Point::new(0, y), self.spaces_are_cells, &mut run))
    }
}

/// Whether the document says something that other programs will not find in the comments.
pub fn needs_comments(document: &Document) -> bool {
    document.rule.is_some_and(|rule| rule != Rule::LIFE) || document.grid.is_some()
}

pub fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    let bounds = document.pattern.bounds().unwrap_or_default();
    if let Some(name) = &document.name {
        writeln!(out, "!Name: {}", name.replace(char::is_control, " "))?;
    }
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
