//! The byte engine: a byte for each cell, for the rules and edges that slices of bits cannot hold.
//!
//! The field is cut into tiles, and empty ones are left out. A generation copies the part of each tile that is awake into a
//! window with its surroundings, and runs one of two `kernels` on it. `transfer` moves cells in and out.

mod kernels;
mod stages;
#[cfg(test)]
mod tests;
mod transfer;

use std::cell::RefCell;
use std::collections::HashMap;

use fearless_simd::{Level, dispatch};
use foldhash::fast::RandomState;
use rayon::prelude::*;

use self::kernels::{CHUNK, SLACK, Scratch, Window, chunk_at};
use self::stages::Stage;
use super::memory::{MOST_TRIED_BYTES, free_bytes};
use crate::life::{ByteKernel, Cell, Edge, EngineError, Grid, Point, Region, Result, Rule};
use crate::platform::Instant;

/// With fewer cells awake, handing them to other threads takes longer than stepping them.
const WORTH_THE_POOL: u64 = 1 << 16;
/// Less than this is taken without asking how much is free.
const UNASKED_BYTES: u64 = 1 << 26;

thread_local! { static SCRATCH: RefCell<Scratch> = RefCell::default(); }

pub struct ByteField {
    level: Level,
    grid: Grid,
    pub(super) rule: Rule,
    pub(super) generation: u64,
    pub(super) budget: u64,
    kernel: ByteKernel,
    /// Of a walking kernel.
    stages: Vec<Stage>,
    /// If so, the upper half of a byte counts down from [`Cell::NEWBORN`] since its state last changed.
    has_ages: bool,
    /// Of a tile. Both sides are multiples of 64.
    extent: Point,
    /// Rows of cells, by the tile's column and row from the grid's anchor.
    tiles: HashMap<Point, Vec<u8>, RandomState>,
    /// The parts of tiles that may change next. After an edit that is not known.
    awake: Option<Vec<(Point, Region)>>,
}

impl ByteField {
    pub(super) fn new(level: Level, keeps_ages: bool, grid: Grid, rule: Rule) -> Self {
        let (kernel, reach) = (ByteKernel::of(rule), (rule.reach().x as u64).next_power_of_two() as i64);
        let (extent, stages) = match &kernel {
            // The surroundings should be the smaller part of a window.
            ByteKernel::Counting(_) => {
                (Point::new((8 * reach).clamp(128, 1024), (4 * reach).clamp(64, 512)), Vec::new())
            }
            ByteKernel::Walking(tree) => (Point::splat(64), stages::of(tree)),
        };
        let (has_ages, tiles) = (keeps_ages && !rule.family.is_wide(), HashMap::default());
        Self {
            level,
            grid,
            rule,
            generation: 0,
            budget: u64::MAX,
            kernel,
            stages,
            has_ages,
            extent,
            tiles,
            awake: None,
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn generation(&self) -> u64 {
        self.generation
    }

    pub fn kernel(&self) -> &ByteKernel {
        &self.kernel
    }

    /// The bits of a byte that are its state.
    pub fn state_mask(&self) -> u8 {
        if self.has_ages { 0x0f } else { 0xff }
    }

    pub fn stored_cells(&self) -> u64 {
        self.tiles.len() as u64 * self.extent.element_product() as u64
    }

    /// Around all tiles, as far as they lie in the field.
    pub fn stored_region(&self) -> Region {
        self.tiles.keys().map(|&key| self.used_part(key)).fold(Region::default(), Region::union)
    }

    pub(super) fn is_asleep(&self) -> bool {
        self.awake.as_ref().is_some_and(Vec::is_empty)
    }

    pub(super) fn set_generation(&mut self, generation: u64) {
        (self.generation, self.awake) = (generation, None);
    }

    pub(super) fn empty(&mut self) {
        (self.tiles, self.awake) = Default::default();
    }

    fn region_of(&self, key: Point) -> Region {
        Region { corner: self.grid.anchor() + key * self.extent, extent: self.extent }
    }

    fn used_part(&self, key: Point) -> Region {
        self.region_of(key).intersection(self.grid.region()).unwrap_or_default()
    }

    /// Of the tiles that have a part of `region` within the field, stored or not.
    fn keys(&self, region: Region) -> Region {
        let Some(part) = region.intersection(self.grid.region()) else { return Region::default() };
        let key = |cell: Point| (cell - self.grid.anchor()).div_euclid(self.extent);
        Region::between(key(part.corner), key(part.end() - 1) + 1)
    }

    /// Refuses so many tiles where the memory would not hold two generations of them.
    fn check_room(&self, tiles: u64) -> Result<()> {
        let (wanted, used) =
            (tiles.saturating_mul(2 * self.extent.element_product() as u64), self.stored_cells());
        let is_free = || wanted <= free_bytes().map_or(MOST_TRIED_BYTES, |free| free / 2 + used);
        let fits = self.grid.is_bounded() || wanted <= self.budget && (wanted < UNASKED_BYTES || is_free());
        if fits { Ok(()) } else { Err(EngineError::Outgrown { generation: self.generation }) }
    }

    /// The part of each tile that can feel a change in these regions.
    fn woken_by(&self, changes: impl Iterator<Item = Region>) -> Vec<(Point, Region)> {
        let (field, mut parts) = (self.grid.region(), HashMap::<Point, Region, RandomState>::default());
        let mut wake = |felt: Region| {
            for key in self.keys(felt).points() {
                let part = parts.entry(key).or_default();
                *part = part.union(
                    felt.snapped(self.grid.anchor(), Point::new(CHUNK as i64, 1))
                        .intersection(self.used_part(key))
                        .unwrap_or_default(),
                );
            }
        };
        let mut is_rim_felt = false;
        for felt in changes.map(|region| region.grown(self.rule.reach())) {
            if field.encloses(felt) {
                wake(felt);
            } else {
                self.grid.shifts(felt, field).for_each(|shift| wake(felt.moved(shift)));
                is_rim_felt = true;
            }
        }
        if is_rim_felt && matches!(self.grid.edge(), Edge::Twisted(_)) {
            self.keys(field).rim().for_each(|key| wake(self.used_part(key)));
        }
        parts.into_iter().collect()
    }

    pub(super) fn advance_states(&mut self, generations: u64, deadline: Option<Instant>) -> Result<()> {
        let (end, is_large) = (self.generation + generations, self.stored_cells() >= WORTH_THE_POOL);
        let mut run = || {
            while self.generation < end && !self.is_asleep() {
                self.step()?;
                if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                    return Ok(());
                }
            }
            self.generation = end;
            Ok(())
        };
        if is_large { rayon::scope(|_| run()) } else { run() }
    }

    fn step(&mut self) -> Result<()> {
        let awake = match self.awake.take() {
            // What is still under one table may change under the other.
            Some(awake) if !self.rule.alternates() => awake,
            _ if self.rule.fills_space() => self.woken_by([self.grid.region()].into_iter()),
            _ => self.woken_by(self.tiles.keys().map(|&key| self.used_part(key))),
        };
        self.check_room(self.tiles.len().max(awake.len()) as u64)?;
        let room = Region::EVERYWHERE.grown(Point::splat(-(1 << 12)));
        if awake.iter().any(|&(_, part)| !room.encloses(part)) {
            return Err(EngineError::TooFar);
        }
        let step = |&(key, part): &(Point, Region)| {
            SCRATCH.with_borrow_mut(|scratch| dispatch!(self.level, _ => self.step_tile(key, part, scratch)))
        };
        let changed: Vec<_> = if awake.iter().map(|(_, part)| part.cells()).sum::<u64>() >= WORTH_THE_POOL {
            awake.par_iter().filter_map(step).collect()
        } else {
            awake.iter().filter_map(step).collect()
        };
        let is_restless = self.rule.alternates() && !self.tiles.is_empty();
        self.awake = (!is_restless).then(|| self.woken_by(changed.iter().map(|change| change.changed)));
        changed.into_iter().for_each(|change| self.patch(change));
        self.generation += 1;
        Ok(())
    }

    #[inline(always)]
    fn step_tile(&self, key: Point, part: Region, scratch: &mut Scratch) -> Option<TileChange> {
        let (reach, mask) = (self.rule.reach(), self.state_mask());
        let (around, width) = (part.grown(reach), part.extent.x as usize);
        let mut states = std::mem::take(&mut scratch.window);
        self.surround(around, &mut states);
        if self.has_ages {
            states.iter_mut().for_each(|state| *state &= mask);
        }
        let (stride, generation) = (around.extent.x as usize, self.generation);
        let window = Window { states: &states, stride, part, reach, generation };
        let next = kernels::step((&self.kernel, &self.stages), self.rule.family.states(), window, scratch);

        let (whole, height, across) = (self.region_of(key), part.extent.y as usize, width.div_ceil(CHUNK));
        let tile = self.tiles.get(&key).map(|tile| &tile[whole.index_of(part.corner)..]);
        let (mut bytes, mut changed, mut used) =
            (vec![0; height * across * CHUNK], Region::default(), [0; CHUNK]);
        for column in 0..across {
            let left = column * CHUNK;
            // The field may end within the last chunk.
            let inside: [u8; CHUNK] = std::array::from_fn(|x| if left + x < width { 0xff } else { 0 });
            let (mut columns, mut rows) = ([0; CHUNK], (height, 0));
            for y in 0..height {
                let old = tile.map_or(&[0; CHUNK], |tile| chunk_at(tile, y * self.extent.x as usize + left));
                let (next, mut new) = (chunk_at(next, y * stride + left), [0; CHUNK]);
                for x in 0..CHUNK {
                    let is_kept = next[x] == old[x] & mask;
                    let countdown =
                        if is_kept { (old[x] & !mask).saturating_sub(16) } else { Cell::NEWBORN << 4 };
                    new[x] = (next[x] | countdown & !mask) & inside[x];
                    (columns[x], used[x]) = (columns[x] | new[x] ^ old[x], used[x] | new[x]);
                }
                bytes.as_chunks_mut().0[y * across + column] = new;
                if new != *old {
                    rows = (rows.0.min(y), y + 1);
                }
            }
            let ends = columns.iter().position(|&it| it != 0).zip(columns.iter().rposition(|&it| it != 0));
            if let Some((first, last)) = ends {
                let place = |x: usize, y: usize| part.corner + Point::new((left + x) as i64, y as i64);
                changed = changed.union(Region::between(place(first, rows.0), place(last + 1, rows.1)));
            }
        }
        scratch.window = states;
        let part = Region { extent: part.extent.with_x((across * CHUNK) as i64), ..part };
        (!changed.is_empty()).then_some(TileChange {
            key,
            part,
            bytes,
            changed,
            is_empty: used == [0; CHUNK],
        })
    }

    fn patch(&mut self, TileChange { key, part, bytes, changed, is_empty }: TileChange) {
        let whole = self.region_of(key);
        let tile = self.tiles.entry(key).or_default();
        if part == whole {
            *tile = bytes;
        } else {
            tile.resize(whole.cells() as usize, 0);
            for y in changed.corner.y..changed.end().y {
                let (start, width) = (part.corner.with_y(y), part.extent.x as usize);
                tile[whole.index_of(start)..][..width]
                    .copy_from_slice(&bytes[part.index_of(start)..][..width]);
            }
        }
        if is_empty && tile.as_chunks().0.iter().all(|chunk| *chunk == [0; CHUNK]) {
            self.tiles.remove(&key);
        }
    }

    /// The bytes of a region that may reach beyond the edge, row by row, and the [`SLACK`].
    fn surround(&self, region: Region, bytes: &mut Vec<u8>) {
        let field = self.grid.region();
        bytes.clear();
        bytes.resize(region.cells() as usize + SLACK, 0);
        if field.encloses(region) {
            return self.copy_into(region, bytes);
        }
        self.grid.shifts(region, field).for_each(|shift| self.copy_into(region.moved(shift), bytes));
        if matches!(self.grid.edge(), Edge::Twisted(_)) {
            for place in region.rim().filter(|&place| !field.contains(place)) {
                let (at, cell) = (region.index_of(place), self.grid.resolve(place));
                cell.into_iter().for_each(|cell| self.copy_into(Region::of_cell(cell), &mut bytes[at..=at]));
            }
        }
    }
}

/// The next generation of a part of a tile.
struct TileChange {
    key: Point,
    part: Region,
    bytes: Vec<u8>,
    /// Around the cells that have changed.
    changed: Region,
    is_empty: bool,
}
