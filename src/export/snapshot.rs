//! A field in main memory, as a picture shows it.

use crate::life::{Cell, Cells, CellsBuilder, Checkpoint, Engine, Grid, Point, Region, Result, Rule, Size};

/// Ages come only with a checkpoint of the whole field, which above this size costs too much.
const LARGEST_WITH_AGES: Size = Size::square(8192);
/// The empty rim around a pattern's picture.
const MARGIN_CELLS: i64 = 4;

/// What a picture shows of a field with cells in `bounds`: the whole of a bounded side, and else the cells.
pub(super) fn frame(grid: Grid, bounds: Region) -> Region {
    let cells = if bounds.is_empty() { Region::of_cell(Point::ZERO) } else { bounds };
    grid.across(cells.grown(Point::splat(MARGIN_CELLS)))
}

pub(super) struct Snapshot {
    pub grid: Grid,
    pub rule: Rule,
    /// Holds [`Cell::bits`] if `has_ages`, and else states.
    pub values: Cells,
    pub has_ages: bool,
}

impl Snapshot {
    pub fn take(engine: &mut dyn Engine) -> Result<Self> {
        let (grid, rule) = (engine.grid(), engine.rule());
        if grid.size().is_none_or(|size| size.cells() <= LARGEST_WITH_AGES.cells()) {
            return Ok(Self::from_checkpoint(&engine.checkpoint()?));
        }
        Ok(Self { grid, rule, values: engine.cells()?, has_ages: false })
    }

    pub fn from_checkpoint(checkpoint: &Checkpoint) -> Self {
        if !checkpoint.giant.is_empty() {
            return Self {
                grid: checkpoint.grid,
                rule: checkpoint.rule,
                values: checkpoint.giant.clone(),
                has_ages: false,
            };
        }
        let mut values = CellsBuilder::new(checkpoint.grid.anchor());
        for (block, words) in checkpoint.blocks.iter() {
            block.words().zip(words).for_each(|(start, bits)| values.add_row(start, bits.map(u64::from)));
        }
        Self { grid: checkpoint.grid, rule: checkpoint.rule, values: values.finish(), has_ages: true }
    }

    /// The cell that an entry of `values` stands for.
    pub fn cell(&self, value: u8) -> Cell {
        if self.has_ages { Cell::from_bits(value) } else { Cell::from_state(value, self.rule.family) }
    }

    /// The cells that a picture of it alone shows. Trails may be cut off.
    pub fn frame(&self) -> Region {
        if !self.has_ages {
            return frame(self.grid, self.values.bounds());
        }
        let has_state = |&(_, value): &(Point, u8)| self.cell(value).state(self.rule.family) != 0;
        let places = self.values.iter().take_while(|_| !self.grid.is_bounded()).filter(has_state);
        frame(
            self.grid,
            places.map(|(place, _)| Region::of_cell(place)).fold(Region::default(), Region::union),
        )
    }
}
