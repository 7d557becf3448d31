//! Runs a rectangle of the field for some generations, in a copy that stays in the cache.
//!
//! The copy has a halo. Errors creep in from its rim by one reach per generation, and never get past it.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::column::{self, Beside, Parities, Wire};
use super::rule_gates::RuleGates;
use super::store::{BlockStore, VECTOR_ROWS};
use super::tiles::bits;
use crate::life::{Point, Region, Rule, points_up};

/// What all patches of a pass share.
#[derive(Clone, Copy)]
pub struct PatchSpec<'a> {
    pub rule: Rule,
    pub gates: &'a RuleGates,
    /// 1 to step only which cells are alive, or else 4.
    pub planes: usize,
    pub generation: u64,
    pub generations: u32,
}

impl PatchSpec<'_> {
    /// How far a change can travel, in columns and rows.
    pub fn reach(self) -> Point {
        Point::new(self.rule.neighbourhood.reach().into(), 1) * i64::from(self.generations)
    }
}

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Aligned([u64; VECTOR_ROWS]);

/// The memory that one thread reuses for all its patches.
#[derive(Default)]
pub struct Scratch {
    words: Vec<Aligned>,
    wires: Vec<Wire>,
}

impl Scratch {
    /// So many words, of any content, and the wires.
    #[inline(always)]
    pub fn take(&mut self, words: usize) -> (&mut [u64], &mut Vec<Wire>) {
        self.words.resize(words.div_ceil(VECTOR_ROWS).max(self.words.len()), Aligned::default());
        (&mut bytemuck::cast_slice_mut(&mut self.words)[..words], &mut self.wires)
    }
}

pub struct Patch<'a> {
    work: PatchSpec<'a>,
    /// The place of the first word of the first column.
    corner: Point,
    columns: usize,
    /// The rectangle's own rows within a column.
    own_rows: Range<usize>,
    /// The words from one column to the next, which include a vector to spare at either end.
    stride: usize,
    /// The cells within the walls, if the rectangle or its halo reaches beyond one.
    walled: Option<Region>,
    done: u32,
    /// The rows outside these are empty, and stay so until that is looked at again.
    used_rows: Range<usize>,
    /// Planes of columns.
    cells: &'a mut [u64],
    next: &'a mut [u64],
    wires: &'a mut Vec<Wire>,
}

impl<'a> Patch<'a> {
    #[inline(always)]
    pub fn load<S: Simd>(
        simd: S,
        store: &BlockStore,
        work: PatchSpec<'a>,
        region: Region,
        scratch: &'a mut Scratch,
    ) -> Self {
        let reach = work.reach();
        let halo_rows = (reach.y as usize).next_multiple_of(VECTOR_ROWS);
        let top = VECTOR_ROWS + halo_rows;
        let own_rows = top..top + (region.extent.y as usize).next_multiple_of(VECTOR_ROWS);
        let columns = (region.extent.x as usize + 2 * reach.x as usize).div_ceil(64);
        let walled = store.layout.walls_within(region.grown(reach));
        let (corner, stride) = (region.corner - Point::new(reach.x, top as i64), own_rows.end + top);
        let length = work.planes * columns * stride;
        let (both, wires) = scratch.take(2 * length);
        let (cells, next) = both.split_at_mut(length);
        cells.fill(0);
        for plane in 0..work.planes {
            for column in 0..columns {
                let words =
                    &mut cells[(plane * columns + column) * stride..][VECTOR_ROWS..stride - VECTOR_ROWS];
                store.load_column(
                    simd,
                    plane,
                    corner + Point::new(64 * column as i64, VECTOR_ROWS as i64),
                    words,
                );
            }
        }
        Self {
            work,
            corner,
            columns,
            own_rows,
            stride,
            walled,
            done: 0,
            used_rows: 0..stride,
            cells,
            next,
            wires,
        }
    }

    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S, generations: u32) {
        // A long pass has a wide halo, which around a lone glider is empty.
        let skips_empty_rows = self.work.planes == 1 && self.work.generations > VECTOR_ROWS as u32;
        for _ in 0..generations {
            // Only the rows on which the rectangle's end still depends.
            let margin = ((self.work.generations - self.done) as usize).next_multiple_of(VECTOR_ROWS);
            let rows = self.own_rows.start - margin..self.own_rows.end + margin;
            if skips_empty_rows && self.done.is_multiple_of(VECTOR_ROWS as u32) {
                self.find_used_rows(rows.clone());
            }
            let rows = rows.start.max(self.used_rows.start)..rows.end.min(self.used_rows.end);
            if !rows.is_empty() {
                self.step(simd, rows);
            }
            if let Some(field) = self.walled {
                self.clear_beyond_walls(field);
            }
            std::mem::swap(&mut self.cells, &mut self.next);
            self.done += 1;
        }
    }

    /// Finds those of `rows` that cells can reach in as many generations as a vector has rows.
    #[inline(always)]
    fn find_used_rows(&mut self, rows: Range<usize>) {
        let is_used = |&top: &usize| {
            let words = (0..self.columns).flat_map(|it| &self.cells[it * self.stride + top..][..VECTOR_ROWS]);
            words.fold(0, |any, word| any | word) != 0
        };
        let mut tops = (rows.start / VECTOR_ROWS..rows.end / VECTOR_ROWS).map(|vector| vector * VECTOR_ROWS);
        self.used_rows = tops.find(is_used).map_or(rows.end..rows.end, |first| {
            let last = tops.rfind(is_used).unwrap_or(first);
            (first - VECTOR_ROWS).max(rows.start)..(last + 2 * VECTOR_ROWS).min(rows.end)
        });
        for column in self.next.chunks_exact_mut(self.stride) {
            column[rows.start..self.used_rows.start].fill(0);
            column[self.used_rows.end..rows.end].fill(0);
        }
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, rows: Range<usize>) {
        let Self { work: PatchSpec { rule, gates, planes, generation, .. }, columns, stride, .. } = *self;
        let (cells, next, plane_words) = (&*self.cells, &mut *self.next, columns * stride);
        if gates.is_life {
            for column in 0..columns {
                let alive = beside(&cells[rows.start..], column, columns, stride);
                column::step_life(simd, alive, &mut next[column * stride..][rows.clone()]);
            }
        } else {
            let is_odd_generation = (generation + u64::from(self.done)) % 2 == 1;
            let phase = Parities { is_odd_generation, points_up: points_up(self.corner) };
            for column in 0..columns {
                let (alive, next) = (beside(cells, column, columns, stride), &mut next[column * stride..]);
                gates.step_column(simd, phase, alive, rows.clone(), next, self.wires);
            }
        }
        if planes == 1 {
            return;
        }
        for column in 0..columns {
            let own = &cells[column * stride..];
            let old = [own, &own[plane_words..], &own[2 * plane_words..], &own[3 * plane_words..]];
            let colours = beside(&cells[3 * plane_words..], column, columns, stride);
            let (first, rest) = next[column * stride..].split_at_mut(plane_words);
            let (second, rest) = rest.split_at_mut(plane_words);
            let (third, fourth) = rest.split_at_mut(plane_words);
            column::follow(simd, rule.family, (old, colours), rows.clone(), [first, second, third, fourth]);
        }
    }

    /// Empties the cells that touch a wall from outside. Those further out then make no difference.
    #[inline(always)]
    fn clear_beyond_walls(&mut self, field: Region) {
        let (start, end) = (field.corner - self.corner, field.end() - self.corner);
        for (index, words) in self.next.chunks_exact_mut(self.stride).enumerate() {
            let x = 64 * (index % self.columns) as i64;
            let inside = (start.x - x).clamp(0, 64) as u32..(end.x - x).clamp(0, 64) as u32;
            let mask = if inside.is_empty() { 0 } else { bits(inside) };
            if mask != u64::MAX {
                words.iter_mut().for_each(|word| *word &= mask);
            }
            for y in [start.y - 1, end.y] {
                if let Some(word) = usize::try_from(y).ok().and_then(|y| words.get_mut(y)) {
                    *word = 0;
                }
            }
        }
    }

    /// Gives `take` each eight of the rectangle's rows of the 64 cells from the field's column `x` on.
    ///
    /// Only the cells that lie in the rectangle have a meaning.
    #[inline(always)]
    pub fn read_column<S: Simd>(&self, simd: S, plane: usize, x: i64, mut take: impl FnMut(usize, u64x8<S>)) {
        let (offset, last) = (x - self.corner.x, self.columns as i64 - 1);
        let [left, right] = [offset >> 6, (offset >> 6) + 1].map(|column| {
            let start = (plane * self.columns + column.clamp(0, last) as usize) * self.stride;
            self.cells[start..][self.own_rows.clone()].as_chunks::<VECTOR_ROWS>().0
        });
        let shift = (offset & 63) as u32;
        for (index, (left, right)) in left.iter().zip(right).enumerate() {
            let (left, right) = (u64x8::load_array_ref(simd, left), u64x8::load_array_ref(simd, right));
            take(index, left >> shift | right << 1 << (63 - shift));
        }
    }
}

/// At the patch's rim any column will do for the missing one.
#[inline(always)]
fn beside(plane: &[u64], column: usize, columns: usize, stride: usize) -> Beside<'_> {
    let (west, east) = (column.saturating_sub(1), (column + 1).min(columns - 1));
    [&plane[west * stride..], &plane[column * stride..], &plane[east * stride..]]
}
