//! Where readers put cells.

use super::{Cause, ReadError};
use crate::life::{Cells, CellsBuilder, Point, Region};

/// The most memory that the cells of a file may take, unless it is a macrocell file.
pub const MAX_CELL_BYTES: usize = if crate::platform::IS_BROWSER { 384 << 20 } else { 3 << 30 };
/// No run and no row reaches this far.
pub const MAX_COUNT: i64 = Region::FARTHEST;

/// A format's cells.
pub trait Runs {
    /// Calls `run(start, length, state)` for each row of equal, non-empty cells.
    fn each(&self, run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError>;

    fn cells(&self) -> Result<Cells, ReadError> {
        self.cells_within(MAX_CELL_BYTES)
    }

    fn cells_within(&self, most_bytes: usize) -> Result<Cells, ReadError> {
        let (mut builder, mut refusal) = (CellsBuilder::new(Point::ZERO), None);
        self.each(|start, length, state| {
            let end = start.saturating_add(Point::new(length, 1));
            if start.min_element() < -Region::FARTHEST || end.max_element() > Region::FARTHEST {
                refusal = Some(Cause::TooFar);
            } else if builder.bytes_with_run(length) > most_bytes as u64 {
                refusal = Some(Cause::TooManyCells);
            } else if refusal.is_none() {
                builder.add_run(start, length, state);
            }
        })?;
        refusal.map_or_else(|| Ok(builder.finish()), |cause| Err(cause.into()))
    }
}
