//! The field in main memory: blocks of 512×512 cells, which take no memory until something lives there.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;
use glam::UVec2;

use crate::life::{Edge, Grid, Point, Region, Size};

pub const BLOCK_SIDE: u32 = 512;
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

/// How a field is cut into blocks, which are numbered in reading order.
#[derive(Clone, Copy)]
pub struct Layout {
    grid: Grid,
    shape: BlockShape,
    blocks: UVec2,
}

impl Layout {
    pub fn new(grid: Grid) -> Self {
        let Size { width, height } = grid.size;
        let shape = BlockShape {
            columns: width.min(BLOCK_SIDE).div_ceil(64) as usize,
            rows: (height.min(BLOCK_SIDE) as usize).next_multiple_of(VECTOR_ROWS),
        };
        Self { grid, shape, blocks: UVec2::new(width.div_ceil(BLOCK_SIDE), height.div_ceil(BLOCK_SIDE)) }
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    pub fn shape(self) -> BlockShape {
        self.shape
    }

    pub fn block_count(self) -> usize {
        self.blocks.x as usize * self.blocks.y as usize
    }

    /// The memory that one plane takes at most.
    pub fn plane_bytes(self) -> u64 {
        self.block_count() as u64 * (8 * self.shape.columns * self.shape.rows) as u64
    }

    /// The block that has this cell.
    #[inline(always)]
    pub fn index(self, x: u32, y: u32) -> usize {
        (y / BLOCK_SIDE) as usize * self.blocks.x as usize + (x / BLOCK_SIDE) as usize
    }

    /// A block's cells.
    #[inline(always)]
    pub fn region(self, index: usize) -> Region {
        let across = self.blocks.x as usize;
        let corner = Point::new((index % across) as i64, (index / across) as i64) * i64::from(BLOCK_SIDE);
        Region::between(corner, (corner + i64::from(BLOCK_SIDE)).min(self.grid.size.as_point()))
    }

    /// Cuts `length` places from `start` on into runs that cross neither the field's edge nor a multiple
    /// of `unit`. Each is its offset from `start`, its place in the field and its length.
    #[inline(always)]
    pub fn runs(self, axis: usize, start: i64, length: u32, unit: u32) -> Runs {
        let size = self.grid.size.as_point()[axis];
        let (offset, place, end) = match self.grid.edge {
            Edge::Torus if (0..size).contains(&start) => (0, start, length.into()),
            Edge::Torus => (0, start.rem_euclid(size), length.into()),
            Edge::Wall => ((-start).max(0), start.max(0), (size - start).clamp(0, length.into())),
        };
        Runs { offset: offset as u32, place: place as u32, end: end as u32, size: size as u32, unit }
    }
}

#[derive(Clone)]
pub struct Runs {
    offset: u32,
    place: u32,
    end: u32,
    size: u32,
    unit: u32,
}

impl Iterator for Runs {
    type Item = (u32, u32, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let Self { offset, place, end, size, unit } = *self;
        let left = end.checked_sub(offset).filter(|&left| left > 0)?;
        let length = left.min(size - place).min(unit - place % unit);
        (self.offset, self.place) =
            (offset + length, if place + length == size { 0 } else { place + length });
        Some((offset, place, length))
    }
}

pub struct BlockStore {
    pub layout: Layout,
    pub blocks: Vec<Block>,
}

impl BlockStore {
    pub fn new(layout: Layout) -> Self {
        Self { layout, blocks: std::iter::repeat_with(Block::default).take(layout.block_count()).collect() }
    }

    /// Adds to `column` one plane of the cells from `corner` on. A torus wraps as often as it takes.
    #[inline(always)]
    pub fn load_column<S: Simd>(&self, simd: S, plane: usize, corner: Point, column: &mut [u64]) {
        let layout = self.layout;
        for (bit, x, width) in layout.runs(0, corner.x, 64, 64) {
            let (word, shift, mask) = ((x % BLOCK_SIDE / 64) as usize, x % 64, u64::MAX >> (64 - width));
            for (row, y, height) in layout.runs(1, corner.y, column.len() as u32, BLOCK_SIDE) {
                let Some(source) = self.blocks[layout.index(x, y)].column(layout.shape(), plane, word) else {
                    continue;
                };
                let source =
                    source[(y % BLOCK_SIDE) as usize..][..height as usize].as_chunks::<VECTOR_ROWS>();
                let target = column[row as usize..][..height as usize].as_chunks_mut::<VECTOR_ROWS>();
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
