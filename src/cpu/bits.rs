//! A field in slices of bits, and how it cuts a run into passes.

use std::sync::Arc;

use fearless_simd::Level;

use super::memory::MOST_TRIED_BYTES;
use super::pass::PassRunner;
use super::patch::PatchSpec;
use super::rule_gates::RuleGates;
use super::store::{BLOCK_LEVEL, BlockStore, Layout};
use super::{free_bytes, largest_square, reading, transfer};
use crate::life::{
    Blend, Cells, Checkpoint, Count, Edge, EngineError, Family, Grid, Pattern, Point, Region, Result, Rule,
    Size, Soup,
};
use crate::platform::Instant;

/// Long passes copy less. Short ones wake less around each change.
const SHORTEST_PASS: u32 = 8;
const LONGEST_PASS: u32 = 32;
/// The [crowding](PassRunner::crowding) below which passes get shorter, and above which they get longer.
const CROWDING: [f64; 2] = [0.5, 0.8];
/// Ages depend on the last seven generations only, and passes are even.
const AGED_GENERATIONS: u64 = 8;
/// From this many cell updates on, a run moves into the thread pool, where handing out work is cheaper.
const WORTH_THE_POOL: u64 = 1 << 27;
/// For each block that is awake.
const BOOKKEEPING_BYTES: u64 = 4 << 10;
/// Less than this is taken without asking how much is free.
const UNASKED_BYTES: u64 = 1 << 26;
/// Empty blocks are looked for when the blocks have doubled, or grown by this many.
const FEWEST_NEW_BLOCKS: usize = 16;

pub struct BitField {
    level: Level,
    keeps_ages: bool,
    pub rule: Rule,
    gates: Arc<RuleGates>,
    pub generation: u64,
    store: BlockStore,
    passes: PassRunner,
    pass_length: u32,
    /// With more blocks than this, the empty ones are freed, and the memory is checked.
    tidy_above: usize,
    /// The most memory that an unbounded field may take, where more is free.
    pub budget: u64,
    /// The last pass left the ages out.
    are_ages_stale: bool,
}

impl BitField {
    pub fn new(level: Level, keeps_ages: bool, grid: Grid, rule: Rule) -> Result<Self> {
        let layout = Layout::new(grid);
        grid.size().map_or(Ok(()), |size| check_memory(size, planes(keeps_ages, rule)))?;
        let (store, passes, gates) =
            (BlockStore::new(layout), PassRunner::new(level), RuleGates::of(rule, level));
        let (pass_length, tidy_above) = (LONGEST_PASS, FEWEST_NEW_BLOCKS);
        let (generation, budget, are_ages_stale) = (0, u64::MAX, false);
        Ok(Self {
            level,
            keeps_ages,
            rule,
            gates,
            generation,
            store,
            passes,
            pass_length,
            tidy_above,
            budget,
            are_ages_stale,
        })
    }

    pub fn aged_generations(&self) -> u64 {
        if self.keeps_ages && self.rule.family == Family::TwoState { AGED_GENERATIONS } else { 0 }
    }

    pub fn advance_states(&mut self, generations: u64, deadline: Option<Instant>) -> Result<()> {
        self.run(generations, planes(false, self.rule), deadline)
    }

    pub fn are_ages_stale(&self) -> bool {
        self.are_ages_stale
    }

    pub fn stored_cells(&self) -> u64 {
        self.store.blocks.len() as u64 * self.store.layout.block_bytes() * 8
    }

    pub fn is_asleep(&self) -> bool {
        self.passes.is_asleep()
    }

    pub fn count_in(&self, region: Region) -> Count {
        Count {
            generation: self.generation,
            ..reading::count(&self.store, self.level, region, self.rule.family)
        }
    }

    pub fn cells_in(&self, region: Region) -> Cells {
        reading::cells(&self.store, region, self.rule.family)
    }

    pub fn checkpoint_of(&self, region: Region) -> Checkpoint {
        let blocks = Arc::new(reading::copy_blocks(&self.store, region));
        Checkpoint { blocks, ..Checkpoint::empty(self.grid(), self.rule, self.generation) }
    }

    pub fn each_square(&self, region: Region, visit: impl FnMut(Point, [&[u64]; 4])) {
        reading::each_square(&self.store, region, visit);
    }

    pub fn clear(&mut self, region: Region) {
        let planes = self.planes();
        transfer::clear(&mut self.store, region, self.rule.family, planes);
        self.passes.wake_all();
    }

    /// Puts down the blocks of a checkpoint. Of another family, it takes only which cells are alive.
    pub fn take_over(&mut self, checkpoint: &Checkpoint) {
        let planes = if checkpoint.rule.family == self.rule.family { self.planes() } else { 1 };
        transfer::restore(&mut self.store, checkpoint, planes);
    }

    /// How many more blocks the memory holds.
    fn room_for_blocks(&self, wanted: usize) -> usize {
        let each = bytes_per_block(self.store.layout, self.planes());
        let used = self.store.blocks.len() as u64 * each;
        // What reads and saves the field needs some too.
        let free = || free_bytes().unwrap_or(MOST_TRIED_BYTES.saturating_sub(used)) / 2;
        let room = match self.budget.saturating_sub(used) {
            _ if self.grid().is_bounded() => u64::MAX,
            left if used + wanted as u64 * each < UNASKED_BYTES => left,
            left => left.min(free()),
        };
        usize::try_from(room / each).unwrap_or(usize::MAX)
    }

    /// Frees the blocks that are empty, and refuses to go on where memory or space is running out.
    fn tidy(&mut self) -> Result<()> {
        if self.store.blocks.len() > self.tidy_above {
            self.store.blocks.retain(|_, block| !block.is_spent());
            let used = self.store.blocks.len();
            let room = self.room_for_blocks(used);
            // A pass can add blocks all round the rim.
            if room < used / 4 + FEWEST_NEW_BLOCKS {
                return Err(EngineError::Outgrown { generation: self.generation });
            }
            self.tidy_above = used + used.max(FEWEST_NEW_BLOCKS).min(room / 2);
        }
        if self.passes.is_near_the_end(&self.store) { Err(EngineError::TooFar) } else { Ok(()) }
    }

    fn planes(&self) -> usize {
        planes(self.keeps_ages, self.rule)
    }

    fn run(&mut self, generations: u64, planes: usize, deadline: Option<Instant>) -> Result<()> {
        if generations == 0 {
            return Ok(());
        }
        // Where the ages have fallen behind, even cells that are still must be woken.
        let is_ageless = planes < self.planes();
        if std::mem::replace(&mut self.are_ages_stale, is_ageless) && !is_ageless {
            self.passes.wake_all();
        }
        if self.store.blocks.len() > 4 && self.stored_cells().saturating_mul(generations) >= WORTH_THE_POOL {
            rayon::scope(|_| self.run_passes(generations, planes, deadline))
        } else {
            self.run_passes(generations, planes, deadline)
        }
    }

    fn run_passes(&mut self, generations: u64, planes: usize, deadline: Option<Instant>) -> Result<()> {
        let end = self.generation + generations;
        while let left @ 1.. = end - self.generation {
            self.tidy()?;
            let generations = match left {
                1 => {
                    self.passes.wake_all();
                    1
                }
                _ if self.passes.is_asleep() => {
                    self.generation += left & !1;
                    continue;
                }
                _ => (left & !1).min(self.pass_length.into()) as u32,
            };
            let (rule, gates) = (self.rule, &*self.gates);
            let work = PatchSpec { rule, gates, planes, generation: self.generation, generations };
            self.passes.run(&mut self.store, work);
            self.generation += u64::from(generations);
            if self.passes.crowding() < CROWDING[0] {
                self.pass_length = SHORTEST_PASS.max(self.pass_length / 2);
            } else if self.passes.crowding() > CROWDING[1] {
                self.pass_length = LONGEST_PASS.min(self.pass_length * 2);
            }
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        Ok(())
    }
}

fn planes(keeps_ages: bool, rule: Rule) -> usize {
    if keeps_ages || rule.family != Family::TwoState { 4 } else { 1 }
}

/// A pass holds its results beside the field, and keeps lists for each block.
fn bytes_per_block(layout: Layout, planes: usize) -> u64 {
    layout.block_bytes() * 2 * planes as u64 + BOOKKEEPING_BYTES
}

/// A system that overcommits would grant too much, and end the program when the field fills it.
fn check_memory(size: Size, planes: usize) -> Result<()> {
    let layout = Layout::new(Grid::new(size, Edge::Wall));
    let needed = layout.keys(layout.field()).cells().saturating_mul(bytes_per_block(layout, planes));
    let available = if needed < UNASKED_BYTES { needed } else { free_bytes().unwrap_or(MOST_TRIED_BYTES) };
    if needed > available {
        let largest = largest_square(available / (planes as u64 * 22) * 80);
        return Err(EngineError::TooLarge { requested: size, largest });
    }
    Ok(())
}

impl BitField {
    pub fn grid(&self) -> Grid {
        self.store.layout.grid()
    }

    pub fn set_generation(&mut self, generation: u64) {
        self.generation = generation;
        self.passes.wake_all();
    }

    pub fn empty(&mut self) {
        (self.store, self.are_ages_stale) = (BlockStore::new(self.store.layout), false);
    }

    pub fn fill(&mut self, soup: Soup, size: Size) -> Result<()> {
        let (planes, family) = (self.planes(), self.rule.family);
        if self.grid().size() == Some(size) {
            transfer::fill(&mut self.store, self.level, soup, family, planes);
        } else {
            let mut whole = Self::new(self.level, self.keeps_ages, Grid::new(size, Edge::Wall), self.rule)?;
            whole.fill(soup, size)?;
            self.store.blocks.clear();
            transfer::add_store(&mut self.store, &whole.store, planes);
        }
        self.passes.wake_all();
        Ok(())
    }

    pub fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        let planes = self.planes();
        transfer::stamp(&mut self.store, pattern, corner, blend, self.rule.family, planes);
        self.passes.wake_all();
        Ok(())
    }

    pub fn load(&mut self, cells: &Cells) -> Result<()> {
        let (planes, cells) = (self.planes(), cells.cropped(self.grid().region()));
        // Each of the tree's squares may lie across four blocks.
        let squares = cells.squares(BLOCK_LEVEL).min(1 << 28) as usize;
        let room = self.room_for_blocks(4 * squares);
        if squares / 4 > room || 4 * squares > room && transfer::blocks_for(&self.store, &cells, room) > room
        {
            return Err(EngineError::Outgrown { generation: self.generation });
        }
        for (corner, leaf) in cells.leaves(self.grid().region()) {
            transfer::add_leaf(&mut self.store, corner, leaf, self.rule.family, planes);
        }
        self.passes.wake_all();
        Ok(())
    }

    pub fn advance(&mut self, generations: u64) -> Result<()> {
        let ageless = match generations.saturating_sub(AGED_GENERATIONS) & !1 {
            ageless @ AGED_GENERATIONS.. if self.aged_generations() > 0 => ageless,
            _ => 0,
        };
        self.run(ageless, 1, None)?;
        self.run(generations - ageless, self.planes(), None)
    }
}
