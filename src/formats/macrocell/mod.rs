//! Macrocell: Golly's quadtree, one node per line, children before parents and the root last.
//!
//! A few lines can describe more cells than any memory holds, so it is never expanded.

mod tree;
mod write;

pub use write::write;

use self::tree::TreeReader;
use super::header::FileHeader;
use super::lines::{Line, Lines};
use super::{Cause, Document, Note, ReadError};
use crate::life::Point;

pub fn read(lines: Lines, mut header: FileHeader) -> Result<Document, ReadError> {
    if let Some(line) = lines.clone().find(|line| line.starts_with_ignoring_case("#frames")) {
        return Err(Cause::Format("Golly timeline").at(line.number));
    }
    let last_line =
        header.last_line_of_cells(lines.clone(), |text| !text.starts_with(char::is_alphabetic))?;
    let states = header.states()?;
    let mut reader = TreeReader::default();
    for line in lines.up_to(last_line).skip(1).filter(Line::is_content) {
        reader.add_line(line.text, |state| states.ours(state)).map_err(|cause| cause.at(line.number))?;
    }
    let has_marks = |cells: &str| cells.split_whitespace().any(|state| !matches!(state, "0" | "1"));
    if states.are_marks() && lines.up_to(last_line).filter_map(|it| it.text.strip_prefix("1 ")).any(has_marks)
    {
        header.note(Note::MarksDropped);
    }
    let tree = reader
        .finish()
        .map_err(|cause| if cause == Cause::CutShort { cause.at(last_line) } else { cause.into() })?;
    if tree.is_centred {
        header.note(Note::Centred);
    }
    Ok(header.finish(tree.cells, (!tree.is_centred).then_some(Point::ZERO)))
}
