//! The square in which one soup runs, eight generations at a time.
//!
//! It is cut into blocks of 8×8 cells, each a word with a byte for every row. A block can change in a pass only
//! if it or a neighbour did so in the last, so whatever has the period 1, 2, 4 or 8 sleeps. Windows of 8×8
//! blocks are laid over the rest, wherever it is. They run in registers, and their inner 6×6 come out right.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask64x8, u64x8};

use super::soup::{SOUP_CORNER, SoupRows};
use crate::census::Bitmap;
use crate::cpu::SquareStepper;
use crate::life::{Point, Region, Rule};

/// The generations of a pass, and the side of a block.
pub const PASS: i64 = 8;
/// In blocks. A bit of a `u128` stands for each block of a column.
const SIDE: usize = 128;
/// The side of the part of a window that comes out right.
const INNER: usize = 6;
/// Only these blocks may change, so that every window fits.
const ROOM: Region = Region { corner: Point::splat(2), extent: Point::splat(SIDE as i64 - 10) };
/// The block whose first cell is the origin.
const MIDDLE: Point = Point::splat(60);

/// Column by column. The spare blocks keep the columns from competing for the same lines of the cache.
type Blocks = Box<[[u64; SIDE + 8]; SIDE]>;

/// Something has come to the rim.
pub struct Outgrown;

pub struct Arena {
    level: Level,
    stepper: SquareStepper,
    now: Blocks,
    /// One pass ago. The next pass writes here what is awake, and the rest is right already.
    before: Blocks,
    /// The cells that have lived while they were traced.
    traces: Blocks,
    /// The blocks of `now` that have cells, column by column.
    alive: [u128; SIDE],
    /// The blocks in which `now` may differ from `before`, and the columns that have any.
    changed: [u128; SIDE],
    awake: Range<usize>,
    /// The blocks that the pass has yet to compute.
    due: [u128; SIDE],
    /// No block outside had been alive before the last pass.
    used: Region,
}

impl Arena {
    pub fn new(level: Level, rule: Rule) -> Self {
        Self {
            level,
            stepper: SquareStepper::new(level, rule),
            now: bytemuck::zeroed_box(),
            before: bytemuck::zeroed_box(),
            traces: bytemuck::zeroed_box(),
            alive: [0; SIDE],
            changed: [0; SIDE],
            awake: 0..0,
            due: [0; SIDE],
            used: Region::default(),
        }
    }

    pub fn start(&mut self, soup: &SoupRows) {
        let [columns, rows] = spans(self.used.grown(Point::ONE));
        for blocks in [&mut self.now, &mut self.before] {
            blocks[columns.clone()].iter_mut().for_each(|column| column[rows.clone()].fill(0));
        }
        self.alive[columns].fill(0);
        self.changed[self.awake.clone()].fill(0);
        (self.awake, self.used) = (0..0, Region::default());
        for (rows, y) in soup.as_chunks::<8>().0.iter().zip(0..) {
            for x in 0..4 {
                let block = u64::from_le_bytes(rows.map(|row| (row >> (8 * x)) as u8));
                self.toggle_block(block_of(SOUP_CORNER) + Point::new(x, y), block);
            }
        }
    }

    pub fn is_asleep(&self) -> bool {
        self.awake.is_empty()
    }

    pub fn used(&self) -> Region {
        self.used
    }

    /// Sets cells that are dead, or clears those that are alive.
    pub fn toggle(&mut self, cells: &Bitmap) -> Result<(), Outgrown> {
        ROOM.encloses(blocks_of(cells.region())).then_some(()).ok_or(Outgrown)?;
        for cell in cells.points() {
            self.toggle_block(block_of(cell), 1 << (cell & 7).dot(Point::new(1, 8)));
        }
        Ok(())
    }

    fn toggle_block(&mut self, place: Point, cells: u64) {
        if cells != 0 {
            let (block, alive) =
                (&mut self.now[place.x as usize][place.y as usize], &mut self.alive[place.x as usize]);
            *block ^= cells;
            *alive = *alive & !(1 << place.y) | u128::from(*block != 0) << place.y;
            self.wake(place.x as usize, 1 << place.y);
            self.used = self.used.union(Region::of_cell(place));
        }
    }

    fn wake(&mut self, column: usize, blocks: u128) {
        self.changed[column] |= blocks;
        let Range { start, end } = self.awake;
        self.awake = if start == end { column..column + 1 } else { start.min(column)..end.max(column + 1) };
    }

    pub fn pass(&mut self) -> Result<(), Outgrown> {
        dispatch!(self.level, simd => self.run::<_, false>(simd))
    }

    /// Runs some passes, and gives the cells that have lived at any time in them, and those that live at the end.
    pub fn trace(&mut self, passes: u64) -> Result<[Bitmap; 2], Outgrown> {
        for column in spans(self.used.grown(Point::ONE))[0].clone() {
            if let alive @ 1.. = self.alive[column] {
                self.wake(column, alive);
            }
        }
        // What falls asleep has shown all its cells by then.
        let outcome = (0..passes).try_for_each(|_| dispatch!(self.level, simd => self.run::<_, true>(simd)));
        let region = self.used.grown(Point::ONE);
        let traces = bitmap(&self.traces, region);
        let [columns, rows] = spans(region);
        self.traces[columns].iter_mut().for_each(|column| column[rows.clone()].fill(0));
        outcome.map(|()| [traces, bitmap(&self.now, region)])
    }

    #[inline(always)]
    fn run<S: Simd, const TRACES: bool>(&mut self, simd: S) -> Result<(), Outgrown> {
        let Range { start, end } = self.awake;
        if start == end {
            return Ok(());
        }
        let rows = self.changed[start..end].iter().fold(0, |any, blocks| any | blocks);
        let first = Point::new(start as i64, rows.trailing_zeros().into());
        let changed = Region::between(first, Point::new(end as i64, (128 - rows.leading_zeros()).into()));
        self.used = self.used.union(changed);
        ROOM.encloses(changed).then_some(()).ok_or(Outgrown)?;
        let (mut west, mut own) = (0, 0);
        for column in start - 1..=end {
            let east = std::mem::take(&mut self.changed[column + 1]);
            let near = west | own | east;
            self.due[column] = near | near << 1 | near >> 1;
            (west, own) = (own, east);
        }
        for column in start - 1..=end {
            while self.due[column] != 0 {
                // The window begins as far up as it has to for the next columns, and no farther than it can.
                let highest = self.due[column].trailing_zeros().saturating_sub(INNER as u32 - 1);
                let due = &mut self.due[column..column + INNER];
                let top =
                    highest + (due.iter().fold(0, |any, blocks| any | blocks) >> highest).trailing_zeros();
                due.iter_mut().for_each(|blocks| *blocks &= !(((1 << INNER) - 1) << top));
                self.window::<S, TRACES>(simd, column, top as usize);
            }
        }
        std::mem::swap(&mut self.now, &mut self.before);
        let is_awake = |&column: &usize| self.changed[column] != 0;
        let (first, last) = ((start - 1..=end).find(is_awake), (start - 1..=end).rfind(is_awake));
        self.awake = first.zip(last).map_or(0..0, |(first, last)| first..last + 1);
        Ok(())
    }

    /// Computes the 6×6 blocks from this one on.
    #[inline(always)]
    fn window<S: Simd, const TRACES: bool>(&mut self, simd: S, left: usize, top: usize) {
        let (rows, inner) = (top - 1..top + 7, mask64x8::from_bitmask(simd, 0b0111_1110));
        let mut old = [u64x8::splat(simd, 0); 8];
        for (old, column) in old.iter_mut().zip(&self.now[left - 1..left + 7]) {
            *old = u64x8::from_slice(simd, &column[rows.clone()]);
        }
        let (new, traces) = self.stepper.blocks_after::<S, TRACES>(simd, old, PASS as u32);
        let first_row = 1_u128 << (top - 1);
        for i in 1..INNER + 1 {
            let target = &mut self.before[left - 1 + i][rows.clone()];
            inner.select(new[i], u64x8::from_slice(simd, target)).store_slice(target);
            let blocks = |mask: mask64x8<S>| u128::from(mask.to_bitmask() & 0b0111_1110) * first_row;
            self.changed[left - 1 + i] |= blocks(new[i].simd_ne(old[i]));
            let alive = &mut self.alive[left - 1 + i];
            *alive = *alive & !(0b0111_1110 * first_row) | blocks(new[i].simd_ne(0));
            if TRACES {
                let target = &mut self.traces[left - 1 + i][rows.clone()];
                let earlier = u64x8::from_slice(simd, target);
                inner.select(earlier | traces[i], earlier).store_slice(target);
            }
        }
    }

    /// The first block of each patch that has changed, and of some of its branches.
    pub fn stirrings(&self) -> impl Iterator<Item = Point> {
        self.awake.clone().flat_map(|column| {
            let (own, west) = (self.changed[column], self.changed[column - 1]);
            let mut firsts = own & !(own << 1 | west | west << 1 | west >> 1);
            std::iter::from_fn(move || {
                let row = (firsts != 0).then(|| firsts.trailing_zeros())?;
                firsts &= firsts - 1;
                Some(Point::new(column as i64, row.into()))
            })
        })
    }

    /// For each column that is awake: which blocks have changed, and a digest of their cells.
    pub fn changes(&self) -> impl Iterator<Item = (usize, u128, u64)> {
        self.awake.clone().map(|column| {
            let blocks = self.changed[column];
            let rows = blocks.trailing_zeros() as usize..128 - blocks.leading_zeros() as usize;
            let cells = rows.fold(0_u64, |sum, row| sum.rotate_left(5) ^ self.now[column][row]);
            (column, blocks, cells)
        })
    }

    pub fn is_empty(&self, blocks: Region) -> bool {
        let (columns, rows) = masks(blocks);
        self.alive[columns].iter().fold(0, |any, alive| any | alive) & rows == 0
    }

    /// The rectangle around those of these blocks that are alive. They are at most 32 wide.
    pub fn alive_in(&self, blocks: Region) -> Region {
        let ((columns, rows), (mut across, mut down)) = (masks(blocks), (0_u32, 0));
        for (x, alive) in self.alive[columns.clone()].iter().enumerate() {
            (across, down) = (across | u32::from(alive & rows != 0) << x, down | alive & rows);
        }
        let start = Point::new(across.trailing_zeros().into(), down.trailing_zeros().into());
        let end = Point::new((32 - across.leading_zeros()).into(), (128 - down.leading_zeros()).into());
        Region::between(start, end).moved(Point::new(columns.start as i64, 0))
    }

    /// How many cells these blocks have now, and how many they had a pass ago.
    pub fn populations(&self, blocks: Region) -> [u32; 2] {
        let [columns, rows] = spans(blocks);
        let count = |column: &[u64; _]| column[rows.clone()].iter().map(|it| it.count_ones()).sum::<u32>();
        [&self.now, &self.before].map(|blocks| blocks[columns.clone()].iter().map(count).sum())
    }

    pub fn cells(&self, blocks: Region) -> Bitmap {
        bitmap(&self.now, blocks)
    }
}

/// The block that holds a cell.
fn block_of(cell: Point) -> Point {
    (cell >> 3) + MIDDLE
}

/// The blocks that hold these cells.
pub fn blocks_of(cells: Region) -> Region {
    Region::between(block_of(cells.corner), block_of(cells.end() - 1) + 1)
}

/// The columns and the rows of those blocks that exist.
fn spans(blocks: Region) -> [Range<usize>; 2] {
    let [start, end] =
        [blocks.corner, blocks.end()].map(|it| it.clamp(Point::ZERO, Point::splat(SIDE as i64)));
    [0, 1].map(|axis| start[axis] as usize..end[axis] as usize)
}

/// The same with a bit for each row.
fn masks(blocks: Region) -> (Range<usize>, u128) {
    let [columns, rows] = spans(blocks);
    let below = |row: usize| u128::MAX.unbounded_shl(row as u32);
    (columns, below(rows.start) & !below(rows.end))
}

fn bitmap(blocks: &Blocks, region: Region) -> Bitmap {
    let [columns, rows] = spans(region);
    let corner = Point::new(columns.start as i64, rows.start as i64) - MIDDLE;
    let extent = Point::new(columns.len() as i64, rows.len() as i64);
    let mut cells = Bitmap::empty(Region { corner: corner * PASS, extent: extent * PASS });
    let stride = cells.stride();
    for (x, column) in blocks[columns].iter().enumerate() {
        for (y, block) in column[rows.clone()].iter().enumerate().filter(|&(_, &block)| block != 0) {
            let words = cells.words_mut()[8 * y * stride + x / 8..].iter_mut().step_by(stride);
            words.zip(block.to_le_bytes()).for_each(|(word, row)| *word |= u64::from(row) << (x % 8 * 8));
        }
    }
    cells
}
