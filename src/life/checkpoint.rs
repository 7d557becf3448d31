//! A whole field in main memory, from which an engine can go on exactly.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, Cells, CellsBuilder, Family, Grid, Pattern, Point, Region, Rule, Size};
use crate::platform::Raw;

type Blocks = Arc<Vec<(Region, Vec<[u32; 4]>)>>;

/// Cells with their ages, at half a byte per cell. Empty blocks take nothing, and clones share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub grid: Grid,
    pub rule: Rule,
    pub generation: u64,
    /// Rectangles that start whole words from the grid's [anchor](Grid::anchor), each with its rows of words: a word's entry `i` holds bit
    /// `i` of [`Cell::bits`] for its 32 cells. Cells in no block are empty.
    #[serde(serialize_with = "write_blocks", deserialize_with = "read_blocks")]
    pub blocks: Blocks,
    /// Takes the place of the blocks where a pattern is too large to be expanded, or of a wide family. It has no ages.
    pub giant: Cells,
}

impl Checkpoint {
    pub fn empty(grid: Grid, rule: Rule, generation: u64) -> Self {
        Self { grid, rule, generation, blocks: Arc::default(), giant: Cells::default() }
    }

    pub fn bytes(&self) -> usize {
        self.blocks.iter().map(|(_, words)| size_of_val(words.as_slice())).sum::<usize>()
            + self.giant.distinct_bytes()
    }

    /// The states of the whole field.
    pub fn cells(&self) -> Cells {
        let mut builder = CellsBuilder::new(self.grid.anchor());
        for (region, words) in self.blocks.iter() {
            builder.add_pattern(&states_of(region.size(), words, self.rule.family), region.corner);
        }
        builder.finish().joined(&self.giant)
    }

    /// A rectangle around all blocks.
    pub fn extent(&self) -> Region {
        self.blocks.iter().map(|(region, _)| *region).fold(self.giant.bounds(), Region::union)
    }

    /// Every cell that lies in a block, with its age.
    pub fn aged_cells(&self) -> impl Iterator<Item = (Point, Cell)> + '_ {
        self.blocks.iter().flat_map(|(region, words)| {
            region.points().map(move |point| {
                let inside = point - region.corner;
                let word = words[(inside.y * i64::from(region.size().words()) + inside.x / 32) as usize];
                let bits = (0..4).map(|i| ((word[i] >> (inside.x % 32) & 1) as u8) << i).sum();
                (point, Cell::from_bits(bits))
            })
        })
    }
}

fn write_blocks<S: Serializer>(blocks: &Blocks, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(blocks.iter().map(|(region, words)| (region, Raw(words.clone()))))
}

fn read_blocks<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Blocks, D::Error> {
    let blocks = Vec::<(Region, Raw<[u32; 4]>)>::deserialize(deserializer)?;
    Ok(Arc::new(blocks.into_iter().map(|(region, words)| (region, words.0)).collect()))
}

/// The states in one block of a checkpoint.
pub fn states_of(size: Size, words: &[[u32; 4]], family: Family) -> Pattern {
    let mut pattern = Pattern::new(size);
    for (y, row) in (0..).zip(words.chunks(size.words() as usize)) {
        for (word, &planes) in (0..).zip(row).filter(|(_, planes)| **planes != [0; 4]) {
            pattern.set_word(word, y, states_in(planes, family), u32::MAX);
        }
    }
    pattern
}

/// The binary digits of the states of one word's cells.
#[inline]
pub fn states_in(planes: [u32; 4], family: Family) -> [u32; 4] {
    match family {
        Family::TwoState => [planes[0], 0, 0, 0],
        _ => translate(planes, |bits| Cell::from_bits(bits).state(family)),
    }
}

/// One word of freshly placed cells, from the binary digits of their states.
#[inline]
pub fn cells_of(digits: [u32; 4], family: Family) -> [u32; 4] {
    match family {
        Family::TwoState => [digits[0] | digits[1] | digits[2] | digits[3]; 4],
        _ => translate(digits, |state| Cell::from_state(state, family).bits()),
    }
}

/// Maps each of 32 four-bit values, given as four bit planes, through `map`, which keeps 0.
fn translate(planes: [u32; 4], map: impl Fn(u8) -> u8) -> [u32; 4] {
    let mut translated = [0; 4];
    let mut left = planes.iter().fold(0, |any, plane| any | plane);
    // One turn handles all cells that share a value, so two-state words need only one.
    while left != 0 {
        let bits = planes.map(|plane| plane >> left.trailing_zeros() & 1);
        let alike = (0..4).fold(left, |alike, i| alike & (planes[i] ^ bits[i].wrapping_sub(1)));
        let value = map((0..4).map(|i| (bits[i] as u8) << i).sum());
        for (i, plane) in translated.iter_mut().enumerate() {
            *plane |= alike * u32::from(value >> i & 1);
        }
        left &= !alike;
    }
    translated
}
