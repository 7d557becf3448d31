//! Life 1.06: one live cell per line, as `x y`.

use super::builder::Runs;
use super::header::FileHeader;
use super::lines::{Line, Lines};
use super::values::{coordinates, excerpt};
use super::{Cause, Document, ReadError};
use crate::life::{Point, Region};

pub fn read(lines: Lines, mut header: FileHeader) -> Result<Document, ReadError> {
    let last_cell =
        header.last_line_of_cells(lines.clone(), |text| !text.starts_with(char::is_alphabetic))?;
    header.states()?;
    Ok(header.finish(CoordinateLines { lines, last_cell }.cells()?, Some(Point::ZERO)))
}

pub fn cell(line: Line) -> Result<Point, ReadError> {
    let is_far =
        |word: &str| word.parse::<i128>().is_ok_and(|it| it.unsigned_abs() > Region::FARTHEST as u128);
    let cause = || {
        if line.text.split_whitespace().any(is_far) {
            Cause::TooFar
        } else {
            Cause::Coordinates(excerpt(line.text))
        }
    };
    coordinates(line.text).ok_or_else(|| cause().at(line.number))
}

struct CoordinateLines<'a> {
    lines: Lines<'a>,
    last_cell: usize,
}

impl Runs for CoordinateLines<'_> {
    fn each(&self, mut run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError> {
        for line in self.lines.up_to(self.last_cell).filter(Line::is_content) {
            run(cell(line)?, 1, 1);
        }
        Ok(())
    }
}
