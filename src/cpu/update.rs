//! A pass's work on one block: it runs the rectangles that are awake, and notes where they change.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::patch::{Patch, PatchSpec, Scratch};
use super::store::{Block, BlockShape, BlockStore, VECTOR_ROWS};
use super::tiles::{Tiles, any_of_rows, bits};
use super::transposed::TransposedPatch;
use crate::life::{Point, Region};

/// From entry `n` on, it masks off a vector's last `n` rows.
const ROWS_KEPT: [u64; 2 * VECTOR_ROWS] = [!0, !0, !0, !0, !0, !0, !0, !0, 0, 0, 0, 0, 0, 0, 0, 0];

/// Some rows of one plane of a block's column.
struct Strip {
    plane: usize,
    column: usize,
    first_row: usize,
    vectors: usize,
    /// The cells of each word that are to be written.
    mask: u64,
}

impl Strip {
    #[inline(always)]
    fn x_in(&self, block: Region) -> i64 {
        block.corner.x + 64 * self.column as i64
    }

    /// Its own cells among the `words` of its vector `index`. Rows below the field must stay empty.
    #[inline(always)]
    fn own<S: Simd>(&self, simd: S, block: Region, index: usize, words: u64x8<S>) -> u64x8<S> {
        let beyond = (self.first_row + (index + 1) * VECTOR_ROWS).saturating_sub(block.extent.y as usize);
        words & u64x8::from_slice(simd, &ROWS_KEPT[beyond..][..VECTOR_ROWS]) & self.mask
    }
}

/// Results wait here until all blocks have read their halos.
#[derive(Default)]
pub struct BlockUpdate {
    pub key: Point,
    pub awake: Tiles,
    changed: Tiles,
    /// Regions that cover those tiles.
    pub changes: Vec<Region>,
    strips: Vec<Strip>,
    results: Vec<u64>,
    /// The cells of its rectangles.
    pub computed: u64,
    /// Taken from the store while the results are written.
    pub block: Block,
}

impl BlockUpdate {
    /// Unless it `compares_all`, a block that is all awake counts as changed everywhere.
    #[inline(always)]
    pub fn compute<S: Simd>(
        &mut self,
        simd: S,
        store: &BlockStore,
        (work, compares_all): (PatchSpec, bool),
        scratch: &mut Scratch,
    ) {
        let block = store.layout.region(self.key);
        self.strips.clear();
        self.results.clear();
        self.computed = 0;
        while let Some(area) = self.awake.take_rectangle() {
            let (region, first_strip) = (area.cells_in(block), self.strips.len());
            self.computed += region.cells();
            self.add_strips(region.moved(-block.corner), work.planes);
            self.results
                .reserve(self.strips[first_strip..].iter().map(|strip| strip.vectors * VECTOR_ROWS).sum());
            if !TransposedPatch::suits(work, region) {
                let patch = Patch::load(simd, store, work, region, scratch);
                self.run_patch(simd, patch, work.generations, (block, first_strip));
                continue;
            }
            let is_compared = compares_all || region != block;
            let mut patch = TransposedPatch::run(simd, store, work, region, is_compared, scratch);
            for strip in &self.strips[first_strip..] {
                for (index, words) in patch.column(simd, strip.x_in(block)).iter().enumerate() {
                    let words = strip.own(simd, block, index, u64x8::load_array_ref(simd, words));
                    self.results.extend_from_slice(words.as_slice());
                }
            }
            if is_compared {
                patch.add_changes(simd, block.corner, &mut self.changed);
            } else {
                self.changed.add(area);
            }
        }
        self.changes.extend(self.changed.take_regions(block));
    }

    /// Takes the strips from `first_strip` on out of the patch twice: two generations before the end, and at the end.
    #[inline(always)]
    fn run_patch<S: Simd>(
        &mut self,
        simd: S,
        mut patch: Patch,
        generations: u32,
        (block, first_strip): (Region, usize),
    ) {
        let (earlier, first_result) = (generations.saturating_sub(2), self.results.len() / VECTOR_ROWS);
        for (is_last, generations) in [(false, earlier), (true, generations - earlier)] {
            patch.advance(simd, generations);
            let mut start = first_result;
            for strip in &self.strips[first_strip..] {
                patch.read_column(
                    simd,
                    strip.plane,
                    strip.x_in(block),
                    #[inline(always)]
                    |index, words| {
                        let words = strip.own(simd, block, index, words);
                        if !is_last {
                            return self.results.extend_from_slice(words.as_slice());
                        }
                        let result = &mut self.results.as_chunks_mut().0[start + index];
                        let differences = any_of_rows(u64x8::load_array_ref(simd, result) ^ words);
                        self.changed.add_cells(
                            strip.column,
                            strip.first_row / VECTOR_ROWS + index,
                            differences,
                        );
                        words.store_array(result);
                    },
                );
                start += strip.vectors;
            }
        }
    }

    /// `part` is counted from the block's corner.
    #[inline(always)]
    fn add_strips(&mut self, part: Region, planes: usize) {
        let (left, right) = (part.corner.x as u32, part.end().x as u32);
        let (first_row, vectors) = (part.corner.y as usize, (part.extent.y as usize).div_ceil(VECTOR_ROWS));
        for plane in 0..planes {
            for column in left / 64..right.div_ceil(64) {
                let mask = bits(left.saturating_sub(64 * column)..(right - 64 * column).min(64));
                self.strips.push(Strip { plane, column: column as usize, first_row, vectors, mask });
            }
        }
    }

    #[inline(always)]
    pub fn write_results<S: Simd>(&mut self, simd: S, shape: BlockShape) {
        // A block that was computed whole has its results in its own order. It must not take on spare memory with them.
        let is_whole = |(column, strip): (usize, &Strip)| (strip.column, strip.mask) == (column, u64::MAX);
        let words = shape.columns * shape.rows;
        if [self.results.len(), self.results.capacity()] == [words; 2]
            && self.strips.iter().enumerate().all(is_whole)
        {
            return self.block.swap_first_plane(&mut self.results);
        }
        let mut rest = self.results.as_chunks().0;
        for &Strip { plane, column, first_row, vectors, mask } in &self.strips {
            let results;
            (results, rest) = rest.split_at(vectors);
            let is_blank = self.block.column(shape, plane, column).is_none();
            if is_blank && results.as_flattened().iter().fold(0, |any, word| any | word) == 0 {
                continue;
            }
            let words = self.block.column_mut(shape, plane, column)[first_row..].as_chunks_mut().0;
            for (words, results) in words.iter_mut().zip(results) {
                let kept = u64x8::load_array_ref(simd, words) & !mask;
                (kept | u64x8::load_array_ref(simd, results)).store_array(words);
            }
        }
    }
}
