//! The part of a field that a picture shows, in main memory.

use crate::life::{Cell, Checkpoint, Engine, Grid, Pattern, Point, Region, Result, Rule, Size};

/// Ages come only with a checkpoint of the whole field, which above this size costs too much.
const LARGEST_WITH_AGES: Size = Size::square(8192);
/// The empty rim around a pattern's picture.
const MARGIN_CELLS: i64 = 4;

/// Which part of the field a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Field,
    /// The cells and a small margin. It suits a field that only stands in for the unbounded plane.
    Pattern,
}

impl Framing {
    /// The cells to show. `occupied` is asked for the pattern's bounds only if they matter.
    pub(super) fn region(
        self,
        grid: Grid,
        occupied: impl FnOnce() -> Result<Option<Region>>,
    ) -> Result<Region> {
        let wanted = match self {
            Self::Field => grid.region(),
            Self::Pattern => {
                let cells = occupied()?.unwrap_or(Region::new(grid.origin(), Size::square(1)));
                Region::between(cells.corner - MARGIN_CELLS, cells.end() + MARGIN_CELLS)
            }
        };
        Ok(wanted.intersection(grid.region()).unwrap_or(grid.region()))
    }
}

pub(super) struct Snapshot {
    pub grid: Grid,
    pub rule: Rule,
    pub region: Region,
    /// Holds [`Cell::bits`] if `has_ages`, and else states.
    pub values: Pattern,
    pub has_ages: bool,
}

impl Snapshot {
    pub fn take(engine: &mut dyn Engine, region: Region) -> Result<Self> {
        let (grid, rule) = (engine.grid(), engine.rule());
        if grid.size.cells() <= LARGEST_WITH_AGES.cells() {
            return Ok(Self::from_checkpoint(&engine.checkpoint()?, region));
        }
        Ok(Self { grid, rule, region, values: engine.read(region)?, has_ages: false })
    }

    pub fn from_checkpoint(checkpoint: &Checkpoint, region: Region) -> Self {
        let mut values = Pattern::new(region.size);
        for (block, words) in checkpoint.blocks.iter() {
            let Some(shared) = block.intersection(region) else { continue };
            let mut row = Pattern::new(Size::new(block.size.width, 1));
            for y in shared.corner.y..shared.end().y {
                let mut rows = words.chunks(block.size.words() as usize);
                for (word, &bits) in (0..).zip(rows.nth((y - block.corner.y) as usize).unwrap_or_default()) {
                    row.set_word(word, 0, bits, u32::MAX);
                }
                values.overlay(&row, Point::new(block.corner.x, y) - region.corner);
            }
        }
        Self { grid: checkpoint.grid, rule: checkpoint.rule, region, values, has_ages: true }
    }

    /// The cell that an entry of `values` stands for.
    pub fn cell(&self, value: u8) -> Cell {
        if self.has_ages { Cell::from_bits(value) } else { Cell::from_state(value, self.rule.family) }
    }
}
