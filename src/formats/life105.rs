//! Life 1.05: blocks of plaintext rows, each after a `#P x y` that gives its top-left corner.
//!
//! Some programs write the coordinates of Life 1.06 under this format's header.

use super::builder::Runs;
use super::header::FileHeader;
use super::life106::cell;
use super::lines::{Line, Lines, strip_prefix_ignoring_case};
use super::picture::PictureMarks;
use super::values::{coordinates, excerpt};
use super::{Cause, Document, ReadError};
use crate::life::Point;

pub fn read(lines: Lines, mut header: FileHeader, marks: PictureMarks) -> Result<Document, ReadError> {
    let has_coordinates =
        lines.clone().find(Line::is_content).is_some_and(|line| coordinates(line.text).is_some());
    let has_cells =
        |text: &str| marks.looks_like_row(text) || has_coordinates && !text.starts_with(char::is_alphabetic);
    let last_row = header.last_line_of_cells(lines.clone(), has_cells)?;
    header.states()?;
    marks.check(lines.up_to(last_row))?;
    let last = lines.clone().filter(|line| !line.text.is_empty()).last();
    if let Some(last) = last.filter(|line| line.starts_with_ignoring_case("#p")) {
        return Err(Cause::CutShort.at(last.number));
    }
    Ok(header.finish(Blocks { lines, last_row, marks, has_coordinates }.cells()?, Some(Point::ZERO)))
}

pub fn block_corner(line: Line) -> Option<Point> {
    coordinates(strip_prefix_ignoring_case(line.text, "#p")?)
}

struct Blocks<'a> {
    lines: Lines<'a>,
    last_row: usize,
    marks: PictureMarks,
    has_coordinates: bool,
}

impl Runs for Blocks<'_> {
    fn each(&self, mut run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError> {
        let mut start = Point::ZERO;
        // The format writes an empty row as a dot, so a blank line is only layout.
        for line in self.lines.up_to(self.last_row) {
            if line.text.eq_ignore_ascii_case("#p") {
                start = Point::ZERO;
            } else if let Some(corner) = block_corner(line) {
                start = corner;
            } else if line.starts_with_ignoring_case("#p ") {
                return Err(Cause::Coordinates(excerpt(&line.text[3..])).at(line.number));
            } else if line.is_content() && self.has_coordinates {
                run(start + cell(line)?, 1, 1);
            } else if line.is_content() {
                self.marks.row(line, start, false, &mut run)?;
                start.y += 1;
            }
        }
        Ok(())
    }
}
