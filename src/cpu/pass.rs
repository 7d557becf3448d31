//! One pass over all that is awake.
//!
//! A pass ends by comparing its last generation with the one two before, and notes the tiles that differ.
//! If nothing within a pass's reach of a cell differs, the cell repeats every two generations until that
//! pass ends. So a pass of even length may leave it alone: still lifes and blinkers sleep.

use std::cell::RefCell;
use std::collections::HashMap;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};
use foldhash::fast::FixedState;
use rayon::prelude::*;

use super::patch::{Patch, PatchSpec, Scratch};
use super::store::{BLOCK_SIDE, Block, BlockShape, BlockStore, Layout, Stretch, VECTOR_ROWS};
use super::tiles::{Rectangle, TILE_SIDE, Tiles, bits};
use super::transposed::TransposedPatch;
use crate::life::{Point, Region};

/// Two patches this many tiles apart would compute the cells between them as halo anyway.
const JOINED_GAP: u32 = 2;
/// For fewer cell updates, waking other threads costs more than it saves.
const WORTH_THREADS: u64 = 1 << 21;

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
    /// Its own cells among the `words` of its vector `index`. Rows below the field must stay empty.
    #[inline(always)]
    fn own<S: Simd>(&self, simd: S, block: Region, index: usize, words: u64x8<S>) -> u64x8<S> {
        let beyond = (self.first_row + (index + 1) * VECTOR_ROWS).saturating_sub(block.extent.y as usize);
        words & u64x8::from_slice(simd, &ROWS_KEPT[beyond..][..VECTOR_ROWS]) & self.mask
    }
}

/// The work on one block. Results wait here until all blocks have read their halos.
#[derive(Default)]
struct BlockUpdate {
    key: Point,
    awake: Tiles,
    changed: Tiles,
    /// Regions that cover those tiles.
    changes: Vec<Region>,
    strips: Vec<Strip>,
    results: Vec<u64>,
    /// The cells of its rectangles.
    computed: u64,
    /// Taken from the store while the results are written.
    block: Block,
}

/// Knows where the field moves, from one pass to the next.
pub struct PassRunner {
    level: Level,
    /// Where the field differs from two generations ago, or `None` if that is unknown.
    changes: Option<Vec<Region>>,
    /// The first `update_count` are in use. The others keep their memory for later.
    updates: Vec<BlockUpdate>,
    update_count: usize,
    update_of_block: HashMap<Point, usize, FixedState>,
    woken_cells: u64,
    crowding: f64,
}

impl PassRunner {
    pub fn new(level: Level) -> Self {
        let (updates, update_of_block) = Default::default();
        Self {
            level,
            changes: None,
            updates,
            update_count: 0,
            update_of_block,
            woken_cells: 0,
            crowding: 0.0,
        }
    }

    /// The next pass computes everything that is not empty.
    pub fn wake_all(&mut self) {
        self.changes = None;
    }

    /// Whether the whole field repeats every two generations.
    pub fn is_asleep(&self) -> bool {
        self.changes.as_ref().is_some_and(Vec::is_empty)
    }

    /// The share of their cells that the last pass computed in the blocks that it touched.
    pub fn crowding(&self) -> f64 {
        self.crowding
    }

    /// Whether a cell that moves may come to the end of the coordinates.
    pub fn is_near_the_end(&self, store: &BlockStore) -> bool {
        let safe = Region::EVERYWHERE.grown(Point::splat(-2 * i64::from(BLOCK_SIDE)));
        match &self.changes {
            Some(changes) => !changes.iter().all(|&change| safe.encloses(change)),
            None => !store.blocks.keys().all(|&key| safe.encloses(store.layout.region(key))),
        }
    }

    /// The generations must be even, unless [`PassRunner::wake_all`] came first.
    pub fn run(&mut self, store: &mut BlockStore, work: PatchSpec) {
        let (layout, level) = (store.layout, self.level);
        let mut changes = self.changes.take().unwrap_or_else(|| occupied(level, store, work.planes));
        (self.update_count, self.woken_cells) = (0, 0);
        for change in changes.drain(..) {
            self.wake(layout, change.grown(work.reach()));
        }
        let updates = &mut self.updates[..self.update_count];
        let uses_threads =
            updates.len() > 1 && self.woken_cells * u64::from(work.generations) >= WORTH_THREADS;
        for_each(updates, uses_threads, |update| {
            thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());
            SCRATCH.with_borrow_mut(
                |scratch| dispatch!(level, simd => update.compute(simd, store, work, scratch)),
            );
        });
        updates
            .iter_mut()
            .for_each(|update| update.block = store.blocks.remove(&update.key).unwrap_or_default());
        for_each(
            updates,
            uses_threads,
            |update| dispatch!(level, simd => update.write_results(simd, layout.shape())),
        );
        let (mut computed, mut touched) = (0, 1);
        for update in updates {
            let region = layout.region(update.key);
            changes.append(&mut update.changes);
            (computed, touched) = (computed + update.computed, touched + region.cells());
            store.put(update.key, std::mem::take(&mut update.block));
        }
        self.update_of_block.clear();
        self.crowding = computed as f64 / touched as f64;
        self.changes = work.generations.is_multiple_of(2).then_some(changes);
    }

    /// `region` may reach beyond the field.
    fn wake(&mut self, layout: Layout, region: Region) {
        let tiles = |run: Stretch| run.first / TILE_SIDE..(run.first + run.length).div_ceil(TILE_SIDE);
        self.woken_cells += region.cells();
        for rows in layout.runs(1, region.corner.y, region.extent.y as u32, BLOCK_SIDE) {
            for columns in layout.runs(0, region.corner.x, region.extent.x as u32, BLOCK_SIDE) {
                let area = Rectangle { columns: tiles(columns), rows: tiles(rows) };
                self.update_for(Point::new(columns.block, rows.block)).awake.add(area);
            }
        }
    }

    fn update_for(&mut self, key: Point) -> &mut BlockUpdate {
        let index = *self.update_of_block.entry(key).or_insert(self.update_count);
        if index == self.update_count {
            self.update_count += 1;
            if self.updates.len() < self.update_count {
                self.updates.push(BlockUpdate::default());
            }
            self.updates[index].key = key;
        }
        &mut self.updates[index]
    }
}

fn for_each(updates: &mut [BlockUpdate], uses_threads: bool, work: impl Fn(&mut BlockUpdate) + Sync + Send) {
    // Taken one by one, the updates of a thread that is held up go to the others.
    if uses_threads {
        updates.par_iter_mut().with_max_len(1).for_each(work)
    } else {
        updates.iter_mut().for_each(work)
    }
}

/// The cells of some tiles of the block that has the cells `block`.
#[inline(always)]
fn cells_of(area: &Rectangle, block: Region) -> Region {
    let place = |x: u32, y: u32| block.corner + Point::new(x.into(), y.into()) * i64::from(TILE_SIDE);
    let end = place(area.columns.end, area.rows.end).min(block.end());
    Region::between(place(area.columns.start, area.rows.start), end)
}

/// Empties `tiles` into regions that cover them.
fn regions(tiles: &mut Tiles, block: Region) -> impl Iterator<Item = Region> {
    std::iter::from_fn(move || Some(cells_of(&tiles.take_rectangle(JOINED_GAP)?, block)))
}

/// Regions around all that is not empty. Beyond their reach, space stays empty.
fn occupied(level: Level, store: &BlockStore, planes: usize) -> Vec<Region> {
    let (mut found, mut tiles, shape) = (Vec::new(), Tiles::default(), store.layout.shape());
    for (&key, block) in &store.blocks {
        dispatch!(level, simd => for plane in 0..planes {
            for column in 0..shape.columns {
                let words = block.column(shape, plane, column).unwrap_or_default();
                for (row, words) in words.as_chunks().0.iter().enumerate() {
                    tiles.add_cells(column, row, any(u64x8::load_array_ref(simd, words)));
                }
            }
        });
        found.extend(regions(&mut tiles, store.layout.region(key)));
    }
    found
}

#[inline(always)]
fn any<S: Simd>(rows: u64x8<S>) -> u64 {
    let rows = rows | rows.rotate_elements_left::<4>();
    let rows = rows | rows.rotate_elements_left::<2>();
    rows[0] | rows[1]
}

impl BlockUpdate {
    #[inline(always)]
    fn compute<S: Simd>(&mut self, simd: S, store: &BlockStore, work: PatchSpec, scratch: &mut Scratch) {
        let block = store.layout.region(self.key);
        self.strips.clear();
        self.results.clear();
        self.computed = 0;
        while let Some(area) = self.awake.take_rectangle(JOINED_GAP) {
            let region = cells_of(&area, block);
            self.computed += region.cells();
            let first_strip = self.strips.len();
            self.add_strips(region.moved(-block.corner), work.planes);
            let strips = &self.strips[first_strip..];
            let x_of = |strip: &Strip| block.corner.x + 64 * strip.column as i64;
            if TransposedPatch::suits(work, region) {
                let mut patch = TransposedPatch::run(simd, store, work, region, scratch);
                for strip in strips {
                    for (index, words) in patch.column(simd, x_of(strip)).iter().enumerate() {
                        let words = strip.own(simd, block, index, u64x8::load_array_ref(simd, words));
                        self.results.extend_from_slice(words.as_slice());
                    }
                }
                patch.add_changes(simd, block.corner, &mut self.changed);
                continue;
            }

            let (mut patch, first_result) =
                (Patch::load(simd, store, work, region, scratch), self.results.len());
            let earlier = work.generations.saturating_sub(2);
            for (is_last, generations) in [(false, earlier), (true, work.generations - earlier)] {
                patch.advance(simd, generations);
                let mut start = first_result / VECTOR_ROWS;
                for strip in strips {
                    patch.read_column(
                        simd,
                        strip.plane,
                        x_of(strip),
                        #[inline(always)]
                        |index, words| {
                            let words = strip.own(simd, block, index, words);
                            if is_last {
                                let result = &mut self.results.as_chunks_mut().0[start + index];
                                let differences = any(u64x8::load_array_ref(simd, result) ^ words);
                                self.changed.add_cells(
                                    strip.column,
                                    strip.first_row / VECTOR_ROWS + index,
                                    differences,
                                );
                                words.store_array(result);
                            } else {
                                self.results.extend_from_slice(words.as_slice());
                            }
                        },
                    );
                    start += strip.vectors;
                }
            }
        }
        self.changes.extend(regions(&mut self.changed, block));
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
    fn write_results<S: Simd>(&mut self, simd: S, shape: BlockShape) {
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
