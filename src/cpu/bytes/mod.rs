//! The byte engine: a byte for each cell, for the rules and edges that slices of bits cannot hold.
//!
//! The field is cut into tiles, and empty ones are left out. A generation copies each tile that is awake into a
//! window with its surroundings, and runs one of two `kernels` on it. `transfer` moves cells in and out.

mod kernels;
#[cfg(test)]
mod tests;
mod transfer;

use std::collections::{HashMap, HashSet};

use fearless_simd::{Level, dispatch};
use foldhash::fast::RandomState;
use rayon::prelude::*;

use self::kernels::{Scratch, Window};
use super::memory::{MOST_TRIED_BYTES, free_bytes};
use crate::life::{ByteKernel, Cell, Edge, EngineError, Grid, Point, Region, Result, Rule};
use crate::platform::Instant;

/// With fewer cells awake, handing them to other threads takes longer than stepping them.
const WORTH_THE_POOL: u64 = 1 << 17;
/// Less than this is taken without asking how much is free.
const UNASKED_BYTES: u64 = 1 << 26;

pub struct ByteField {
    level: Level,
    grid: Grid,
    pub(super) rule: Rule,
    pub(super) generation: u64,
    pub(super) budget: u64,
    kernel: ByteKernel,
    /// If so, the upper half of a byte counts down from [`Cell::NEWBORN`] since its state last changed.
    has_ages: bool,
    /// Of a tile. Both sides are multiples of 64.
    extent: Point,
    /// Rows of cells, by the tile's column and row from the grid's anchor.
    tiles: HashMap<Point, Vec<u8>, RandomState>,
    /// The tiles that may change next. After an edit that is not known.
    awake: Option<Vec<Point>>,
}

impl ByteField {
    pub(super) fn new(level: Level, keeps_ages: bool, grid: Grid, rule: Rule) -> Self {
        let (kernel, reach) = (ByteKernel::of(rule), (rule.reach().x as u64).next_power_of_two() as i64);
        let extent = match kernel {
            // The surroundings should be the smaller part of a window.
            ByteKernel::Counting(_) => Point::new((8 * reach).clamp(256, 1024), (4 * reach).clamp(64, 512)),
            ByteKernel::Walking(_) => Point::splat(64),
        };
        let (has_ages, tiles) = (keeps_ages && !rule.family.is_wide(), HashMap::default());
        Self {
            level,
            grid,
            rule,
            generation: 0,
            budget: u64::MAX,
            kernel,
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

    /// The tiles that can feel a change in these regions.
    fn woken_by(&self, changes: impl Iterator<Item = Region>) -> Vec<Point> {
        let (field, mut keys, mut is_rim_felt) =
            (self.grid.region(), HashSet::<_, RandomState>::default(), false);
        for felt in changes.map(|region| region.grown(self.rule.reach())) {
            keys.extend(
                self.grid.shifts(felt, field).flat_map(|shift| self.keys(felt.moved(shift)).points()),
            );
            is_rim_felt |= !field.encloses(felt);
        }
        if is_rim_felt && matches!(self.grid.edge(), Edge::Twisted(_)) {
            keys.extend(self.keys(field).rim());
        }
        keys.into_iter().collect()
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
            _ if self.rule.fills_space() => self.keys(self.grid.region()).points().collect(),
            _ => self.woken_by(self.tiles.keys().map(|&key| self.used_part(key))),
        };
        self.check_room(self.tiles.len().max(awake.len()) as u64)?;
        let room = Region::EVERYWHERE.grown(Point::splat(-(1 << 12)));
        if awake.iter().any(|&key| !room.encloses(self.region_of(key))) {
            return Err(EngineError::TooFar);
        }
        let step =
            |scratch: &mut Scratch, &key: &Point| dispatch!(self.level, _ => self.step_tile(key, scratch));
        let changed: Vec<_> = if awake.len() as u64 * self.extent.element_product() as u64 >= WORTH_THE_POOL {
            let share = awake.len().div_ceil(2 * rayon::current_num_threads());
            awake.par_iter().with_min_len(share).map_init(Scratch::default, step).flatten_iter().collect()
        } else {
            let mut scratch = Scratch::default();
            awake.iter().filter_map(|key| step(&mut scratch, key)).collect()
        };
        let is_restless = self.rule.alternates() && !self.tiles.is_empty();
        self.awake = (!is_restless).then(|| self.woken_by(changed.iter().map(|change| change.region)));
        for TileChange { key, cells, .. } in changed {
            match cells {
                Some(cells) => self.tiles.insert(key, cells),
                None => self.tiles.remove(&key),
            };
        }
        self.generation += 1;
        Ok(())
    }

    #[inline(always)]
    fn step_tile(&self, key: Point, scratch: &mut Scratch) -> Option<TileChange> {
        let (part, reach, mask) = (self.used_part(key), self.rule.reach(), self.state_mask());
        let (around, width) = (part.grown(reach), part.extent.x as usize);
        let mut states = std::mem::take(&mut scratch.window);
        self.surround(around, &mut states);
        if self.has_ages {
            states.iter_mut().for_each(|state| *state &= mask);
        }
        let (stride, generation) = (around.extent.x as usize, self.generation);
        let window = Window { states: &states, stride, part, reach, generation };
        let next = kernels::step(&self.kernel, self.rule.family.states(), window, scratch);

        let (old, tile_width) = (self.tiles.get(&key), self.extent.x as usize);
        let (mut cells, mut columns) = (vec![0; self.extent.element_product() as usize], vec![0; width]);
        let (nothing, mut rows, mut used) = (vec![0; width], Region::default(), 0);
        for (y, (new, next)) in cells.chunks_mut(tile_width).zip(next.chunks(stride)).enumerate() {
            let (old, mut differs) = (old.map_or(&nothing[..], |old| &old[y * tile_width..]), 0);
            for (((new, &next), &old), column) in new.iter_mut().zip(next).zip(old).zip(&mut columns) {
                let countdown =
                    if next == old & mask { (old & !mask).saturating_sub(16) } else { Cell::NEWBORN << 4 };
                *new = next | countdown & !mask;
                (*column, differs, used) = (*column | *new ^ old, differs | *new ^ old, used | *new);
            }
            if differs != 0 {
                rows = rows.union(Region::of_cell(Point::new(0, y as i64)));
            }
        }
        scratch.window = states;
        let (left, right) =
            (columns.iter().position(|&it| it != 0)?, columns.iter().rposition(|&it| it != 0)?);
        let region = Region::between(rows.corner.with_x(left as i64), rows.end().with_x(right as i64 + 1));
        Some(TileChange { key, cells: (used != 0).then_some(cells), region: region.moved(part.corner) })
    }

    /// The bytes of a region that may reach beyond the edge, row by row.
    fn surround(&self, region: Region, bytes: &mut Vec<u8>) {
        let field = self.grid.region();
        bytes.clear();
        bytes.resize(region.cells() as usize, 0);
        self.grid.shifts(region, field).for_each(|shift| self.copy_into(region.moved(shift), bytes));
        if matches!(self.grid.edge(), Edge::Twisted(_)) && !field.encloses(region) {
            for place in region.rim().filter(|&place| !field.contains(place)) {
                let (at, cell) = (region.index_of(place), self.grid.resolve(place));
                cell.into_iter().for_each(|cell| self.copy_into(Region::of_cell(cell), &mut bytes[at..=at]));
            }
        }
    }
}

struct TileChange {
    key: Point,
    /// `None` if it has become empty.
    cells: Option<Vec<u8>>,
    /// Around the cells that have changed.
    region: Region,
}
