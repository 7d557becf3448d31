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

use super::patch::{PatchSpec, Scratch};
use super::store::{BLOCK_SIDE, BlockStore, Layout, Stretch};
use super::tiles::{Rectangle, TILE_SIDE, Tiles, any_of_rows};
use super::update::BlockUpdate;
use crate::life::{Point, Region};

/// For fewer cell updates, waking other threads costs more than it saves.
const WORTH_THREADS: u64 = 1 << 21;
/// While most of what is computed changes, a block that is all awake is compared only in one of so many passes.
const PASSES_PER_COMPARISON: u64 = 8;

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
    /// In how many passes in a row most has changed.
    busy_passes: u64,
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
            busy_passes: 0,
        }
    }

    /// The next pass computes everything that is not empty.
    pub fn wake_all(&mut self) {
        (self.changes, self.busy_passes) = (None, 0);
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
        let compares_all = self.busy_passes.is_multiple_of(PASSES_PER_COMPARISON);
        for_each(updates, uses_threads, |update| {
            thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());
            SCRATCH.with_borrow_mut(
                |scratch| dispatch!(level, simd => update.compute(simd, store, (work, compares_all), scratch)),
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
        let changed: u64 = changes.iter().map(|change| change.cells()).sum();
        self.busy_passes = if 2 * changed > computed { self.busy_passes + 1 } else { 0 };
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

/// Regions around all that is not empty. Beyond their reach, space stays empty.
fn occupied(level: Level, store: &BlockStore, planes: usize) -> Vec<Region> {
    let (mut found, mut tiles, shape) = (Vec::new(), Tiles::default(), store.layout.shape());
    for (&key, block) in &store.blocks {
        dispatch!(level, simd => for plane in 0..planes {
            for column in 0..shape.columns {
                let words = block.column(shape, plane, column).unwrap_or_default();
                for (row, words) in words.as_chunks().0.iter().enumerate() {
                    tiles.add_cells(column, row, any_of_rows(u64x8::load_array_ref(simd, words)));
                }
            }
        });
        found.extend(tiles.take_regions(store.layout.region(key)));
    }
    found
}
