//! The field in main memory: blocks of 512×512 cells, which take no memory until something lives there.

use std::collections::HashMap;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;
use foldhash::fast::FixedState;

use crate::life::{Grid, Point, Region};

pub const BLOCK_SIDE: u32 = 512;
pub const BLOCK_LEVEL: u32 = BLOCK_SIDE.ilog2();
/// The rows in the widest vector. Columns are as high as a multiple of it.
pub const VECTOR_ROWS: usize = 8;

/// Plane `i` holds bit `i` of `Cell::bits`, in columns of one word per row. Bit 0 is the leftmost cell.
#[derive(Default)]
pub struct Block {
    /// An empty plane stands for zeros.
    planes: [Vec<u64>; 4],
}

/// The words across a block, and down. Only a field that is smaller than a block has fewer than usual.
#[derive(Clone, Copy)]
pub struct BlockShape {
    pub columns: usize,
    pub rows: usize,
}

impl Block {
    pub fn is_blank(&self) -> bool {
        self.planes.iter().all(Vec::is_empty)
    }

    /// Whether nothing is left in it, not even a trail.
    pub fn is_spent(&self) -> bool {
        let mut columns = self.planes.iter().flat_map(|words| words.chunks(64));
        columns.all(|words| words.iter().fold(0, |any, word| any | word) == 0)
    }

    #[inline(always)]
    pub fn column(&self, shape: BlockShape, plane: usize, column: usize) -> Option<&[u64]> {
        self.planes[plane].get(column * shape.rows..(column + 1) * shape.rows)
    }

    #[inline(always)]
    pub fn column_mut(&mut self, shape: BlockShape, plane: usize, column: usize) -> &mut [u64] {
        if self.planes[plane].is_empty() {
            self.planes[plane] = vec![0; shape.columns * shape.rows];
        }
        &mut self.planes[plane][column * shape.rows..][..shape.rows]
    }

    /// `words` are all of the plane's.
    pub fn swap_first_plane(&mut self, words: &mut Vec<u64>) {
        std::mem::swap(&mut self.planes[0], words);
    }

    /// All four bit planes of a column.
    #[inline(always)]
    pub fn columns(&self, shape: BlockShape, column: usize) -> [&[u64]; 4] {
        static BLANK: [u64; BLOCK_SIDE as usize] = [0; _];
        std::array::from_fn(|plane| &self.column(shape, plane, column).unwrap_or(&BLANK)[..shape.rows])
    }

    /// The four planes of 32 cells, as patterns and checkpoints count words.
    #[inline]
    pub fn word(&self, shape: BlockShape, word: usize, y: usize) -> [u32; 4] {
        let (index, shift) = (word / 2 * shape.rows + y, word % 2 * 32);
        std::array::from_fn(|plane| self.planes[plane].get(index).map_or(0, |pair| (pair >> shift) as u32))
    }

    /// Inverts these bits of a [word](Block::word).
    #[inline]
    pub fn toggle(&mut self, shape: BlockShape, word: usize, y: usize, planes: &[u32]) {
        for (plane, &bits) in planes.iter().enumerate().filter(|(_, bits)| **bits != 0) {
            self.column_mut(shape, plane, word / 2)[y] ^= u64::from(bits) << (word % 2 * 32);
        }
    }
}

/// How a field is cut into blocks. A block's key is its column and row, counted from the grid's anchor.
#[derive(Clone, Copy)]
pub struct Layout {
    grid: Grid,
    region: Region,
    anchor: Point,
    shape: BlockShape,
}

impl Layout {
    pub fn new(grid: Grid) -> Self {
        let [width, height] = grid.sides().map(|side| side.unwrap_or(BLOCK_SIDE).min(BLOCK_SIDE) as usize);
        let shape = BlockShape { columns: width.div_ceil(64), rows: height.next_multiple_of(VECTOR_ROWS) };
        Self { grid, region: grid.region(), anchor: grid.anchor(), shape }
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    /// Every cell of the field.
    pub fn field(self) -> Region {
        self.region
    }

    /// The field's cells, if it has walls and `region` reaches beyond one.
    #[inline(always)]
    pub fn walls_within(self, region: Region) -> Option<Region> {
        Some(self.region).filter(|field| !self.grid.wrapping().any() && !field.encloses(region))
    }

    pub fn shape(self) -> BlockShape {
        self.shape
    }

    /// The memory that one bit plane of a block takes.
    pub fn block_bytes(self) -> u64 {
        (8 * self.shape.columns * self.shape.rows) as u64
    }

    /// The block that has this cell.
    #[inline(always)]
    pub fn key(self, cell: Point) -> Point {
        (cell - self.anchor) >> BLOCK_LEVEL
    }

    /// The keys of the blocks that have the field's cells in `region`.
    pub fn keys(self, region: Region) -> Region {
        let keys = |part: Region| Region::between(self.key(part.corner), self.key(part.end() - 1) + 1);
        self.region.intersection(region).map_or_else(Region::default, keys)
    }

    /// A block's cells.
    #[inline(always)]
    pub fn region(self, key: Point) -> Region {
        let corner = self.anchor + (key << BLOCK_LEVEL);
        Region { corner, extent: (self.region.end() - corner).min(Point::splat(BLOCK_SIDE.into())) }
    }

    /// Cuts `length` places from `start` on into runs that cross neither the field's edge nor a multiple
    /// of `unit`, which is a power of two.
    #[inline(always)]
    pub fn runs(self, axis: usize, start: i64, length: u32, unit: u32) -> Stretches {
        let (first, end) = (self.region.corner[axis], self.region.end()[axis]);
        let (offset, place, length) = match self.grid.resolve_along(axis, start) {
            Some(place) if self.grid.wrapping().test(axis) => (0, place, length.into()),
            _ => ((first.max(start) - start), start.max(first), (end - start).clamp(0, length.into())),
        };
        let anchor = self.anchor[axis];
        Stretches { offset, place: place - anchor, length, end: end - anchor, unit: unit.into() }
    }
}

/// Some places along an axis, all in one block.
#[derive(Clone, Copy)]
pub struct Stretch {
    /// From the start of all runs.
    pub offset: u32,
    /// The block's column or row.
    pub block: i64,
    /// The first place, counted within the block.
    pub first: u32,
    pub length: u32,
}

#[derive(Clone)]
pub struct Stretches {
    offset: i64,
    /// Counted from the anchor, as is `end`, where the field ends.
    place: i64,
    length: i64,
    end: i64,
    unit: i64,
}

impl Iterator for Stretches {
    type Item = Stretch;

    #[inline(always)]
    fn next(&mut self) -> Option<Stretch> {
        let Self { offset, place, end, unit, .. } = *self;
        let left = Some(self.length - offset).filter(|&left| left > 0)?;
        let length = left.min(end - place).min(unit - (place & (unit - 1)));
        (self.offset, self.place) = (offset + length, if place + length == end { 0 } else { place + length });
        let first = place as u32 % BLOCK_SIDE;
        Some(Stretch { offset: offset as u32, block: place >> BLOCK_LEVEL, first, length: length as u32 })
    }
}

pub struct BlockStore {
    pub layout: Layout,
    /// None of them is blank.
    pub blocks: HashMap<Point, Block, FixedState>,
}

impl BlockStore {
    pub fn new(layout: Layout) -> Self {
        Self { layout, blocks: HashMap::default() }
    }

    /// Each block that has cells of `region`: all its cells, those that are in `region`, and the block.
    pub fn within(&self, region: Region) -> Vec<(Region, Region, &Block)> {
        let keys = self.layout.keys(region);
        let describe = |(key, block)| {
            let whole = self.layout.region(key);
            Some((whole, whole.intersection(region)?, block))
        };
        if keys.cells() < self.blocks.len() as u64 {
            keys.points().filter_map(|key| describe((key, self.blocks.get(&key)?))).collect()
        } else {
            self.blocks.iter().filter_map(|(&key, block)| describe((key, block))).collect()
        }
    }

    /// Takes back a block that was removed to be changed.
    pub fn put(&mut self, key: Point, block: Block) {
        if !block.is_blank() {
            self.blocks.insert(key, block);
        }
    }

    /// Adds to `column` one plane of the cells from `corner` on. A torus wraps as often as it takes.
    #[inline(always)]
    pub fn load_column<S: Simd>(&self, simd: S, plane: usize, corner: Point, column: &mut [u64]) {
        let layout = self.layout;
        for Stretch { offset: bit, block: across, first: x, length: width } in
            layout.runs(0, corner.x, 64, 64)
        {
            let (word, shift, mask) = ((x / 64) as usize, x % 64, u64::MAX >> (64 - width));
            for rows in layout.runs(1, corner.y, column.len() as u32, BLOCK_SIDE) {
                let block = self.blocks.get(&Point::new(across, rows.block));
                let Some(source) = block.and_then(|block| block.column(layout.shape(), plane, word)) else {
                    continue;
                };
                let source = source[rows.first as usize..][..rows.length as usize].as_chunks::<VECTOR_ROWS>();
                let target =
                    column[rows.offset as usize..][..rows.length as usize].as_chunks_mut::<VECTOR_ROWS>();
                for (target, source) in target.0.iter_mut().zip(source.0) {
                    let cells = (u64x8::load_array_ref(simd, source) >> shift & mask) << bit;
                    (u64x8::load_array_ref(simd, target) | cells).store_array(target);
                }
                for (word, source) in target.1.iter_mut().zip(source.1) {
                    *word |= (source >> shift & mask) << bit;
                }
            }
        }
    }
}
