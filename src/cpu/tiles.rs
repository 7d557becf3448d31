//! A set of the 8×8 tiles of one block, and the rectangles that cover it.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::store::BLOCK_SIDE;
use crate::life::{Point, Region};

pub const TILE_SIDE: u32 = 8;
const SIDE: usize = (BLOCK_SIDE / TILE_SIDE) as usize;
/// Two patches this many tiles apart would compute the cells between them as halo anyway.
const JOINED_GAP: u32 = 2;

/// Tiles of a block, by their columns and rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub columns: Range<u32>,
    pub rows: Range<u32>,
}

impl Rectangle {
    /// Its cells in the block that has the cells `block`.
    #[inline(always)]
    pub fn cells_in(&self, block: Region) -> Region {
        let place = |x: u32, y: u32| block.corner + Point::new(x.into(), y.into()) * i64::from(TILE_SIDE);
        let end = place(self.columns.end, self.rows.end).min(block.end());
        Region::between(place(self.columns.start, self.rows.start), end)
    }
}

pub struct Tiles {
    /// One bit for each row that may have a tile, so that a glider does not cost a look at all of them.
    used_rows: u64,
    rows: [u64; SIDE],
}

impl Default for Tiles {
    fn default() -> Self {
        Self { used_rows: 0, rows: [0; SIDE] }
    }
}

/// The bits of a range that is not empty.
#[inline(always)]
pub fn bits(range: Range<u32>) -> u64 {
    u64::MAX >> (64 - (range.end - range.start)) << range.start
}

/// The columns in which any of the rows has a cell.
#[inline(always)]
pub fn any_of_rows<S: Simd>(rows: u64x8<S>) -> u64 {
    let rows = rows | rows.rotate_elements_left::<4>();
    let rows = rows | rows.rotate_elements_left::<2>();
    rows[0] | rows[1]
}

/// The lowest run of ones in a word that is not 0.
#[inline(always)]
fn first_run(word: u64) -> Range<u32> {
    let start = word.trailing_zeros();
    start..start + (word >> start).trailing_ones()
}

impl Tiles {
    #[inline(always)]
    pub fn add(&mut self, area: Rectangle) {
        let columns = bits(area.columns);
        self.used_rows |= bits(area.rows.clone());
        self.rows[area.rows.start as usize..area.rows.end as usize]
            .iter_mut()
            .for_each(|row| *row |= columns);
    }

    /// Adds the tiles that have a cell of `cells`, which is all eight rows of a column of words in one.
    #[inline(always)]
    pub fn add_cells(&mut self, column: usize, row: usize, cells: u64) {
        const LOW: u64 = u64::from_ne_bytes([0x7f; 8]);
        let used_bytes = (((cells & LOW) + LOW) | cells) & !LOW;
        // The product has the top bit of each byte in its own top byte.
        self.add_row(row, used_bytes.wrapping_mul(0x0002_0408_1020_4081) >> 56 << (8 * column));
    }

    /// `columns` has a bit for each tile.
    #[inline(always)]
    pub fn add_row(&mut self, row: usize, columns: u64) {
        self.rows[row] |= columns;
        self.used_rows |= u64::from(columns != 0) << row;
    }

    /// Empties it into regions that cover its tiles.
    pub fn take_regions(&mut self, block: Region) -> impl Iterator<Item = Region> {
        std::iter::from_fn(move || Some(self.take_rectangle()?.cells_in(block)))
    }

    /// Removes the first tile, those that hang together with it below, and all others in their rectangle.
    ///
    /// Tiles in a row hang together across gaps of up to [`JOINED_GAP`].
    #[inline(always)]
    pub fn take_rectangle(&mut self) -> Option<Rectangle> {
        let top = self.first_row()?;
        let mut columns = first_run(self.rows[top]);
        let mut end = top;
        while let Some(&row) = self.rows.get(end).filter(|&&row| row & bits(columns.clone()) != 0) {
            loop {
                let near = row
                    & bits(
                        columns.start.saturating_sub(JOINED_GAP + 1)..(columns.end + JOINED_GAP + 1).min(64),
                    );
                if near & !bits(columns.clone()) == 0 {
                    break;
                }
                columns =
                    columns.start.min(near.trailing_zeros())..columns.end.max(64 - near.leading_zeros());
            }
            end += 1;
        }
        self.rows[top..end].iter_mut().for_each(|row| *row &= !bits(columns.clone()));
        Some(Rectangle { columns, rows: top as u32..end as u32 })
    }

    #[inline(always)]
    fn first_row(&mut self) -> Option<usize> {
        while self.used_rows != 0 {
            let row = self.used_rows.trailing_zeros() as usize;
            if self.rows[row] != 0 {
                return Some(row);
            }
            self.used_rows &= self.used_rows - 1;
        }
        None
    }
}
