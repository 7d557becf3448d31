//! Life 1.06: one live cell per line, as `x y`.

use super::builder::{PatternBuilder, Runs};
use super::header::Header;
use super::lines::{Line, Lines};
use super::values::{coordinates, excerpt};
use super::{Cause, Document, ReadError};
use crate::life::Point;

pub fn read(lines: Lines, mut header: Header) -> Result<Document, ReadError> {
    let last_cell =
        header.last_line_of_cells(lines.clone(), |text| !text.starts_with(char::is_alphabetic))?;
    header.states()?;
    Ok(header.finish(PatternBuilder::of(&Cells { lines, last_cell })?, Some(Point::ZERO)))
}

pub fn cell(line: Line) -> Result<Point, ReadError> {
    coordinates(line.text).ok_or_else(|| Cause::Coordinates(excerpt(line.text)).at(line.number))
}

struct Cells<'a> {
    lines: Lines<'a>,
    last_cell: usize,
}

impl Runs for Cells<'_> {
    fn each(&self, mut run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError> {
        for line in self.lines.up_to(self.last_cell).filter(Line::is_content) {
            run(cell(line)?, 1, 1);
        }
        Ok(())
    }
}
