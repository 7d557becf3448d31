//! The vector engine's state, and how it cuts a run into passes.

use std::sync::Arc;

use fearless_simd::Level;

use super::pass::PassRunner;
use super::patch::PatchSpec;
use super::rule_gates::RuleGates;
use super::store::{BLOCK_LEVEL, BlockStore, Layout};
use super::{free_bytes, largest_square, reading, transfer};
use crate::life::{
    Blend, Cells, Checkpoint, Count, Edge, Engine, EngineError, Family, Grid, Heat, Pattern, Point, Region,
    Result, Rule, Size, Soup,
};
use crate::platform::Instant;
use std::sync::LazyLock;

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
/// What a field may take where the system does not tell its free memory.
const MOST_TRIED_BYTES: u64 = if crate::platform::IS_BROWSER { 1 << 30 } else { 64 << 30 };
/// Less than this is taken without asking how much is free.
const UNASKED_BYTES: u64 = 1 << 26;
/// Empty blocks are looked for when the blocks have doubled, or grown by this many.
const FEWEST_NEW_BLOCKS: usize = 16;

/// The instruction sets of this machine, the best one first.
pub fn instruction_sets() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let sets = [
        ("AVX-512", best.as_avx512().map(Level::Avx512)),
        ("AVX2", best.as_avx2().map(Level::Avx2)),
        ("SSE2", best.as_sse2().map(Level::Sse2)),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let sets = [(if cfg!(target_arch = "aarch64") { "NEON" } else { "generic" }, Some(best))];
    let mut sets = Vec::from_iter(sets.into_iter().filter_map(|(name, level)| Some((name, level?))));
    let wanted = std::env::var("VIVARIUM_INSTRUCTIONS").unwrap_or_default();
    sets.drain(..sets.iter().position(|(name, _)| name.eq_ignore_ascii_case(&wanted)).unwrap_or(0));
    sets
}

pub fn best_level() -> Level {
    static BEST: LazyLock<Level> =
        LazyLock::new(|| instruction_sets().first().map_or_else(Level::new, |set| set.1));
    *BEST
}

pub struct VectorEngine {
    level: Level,
    keeps_ages: bool,
    rule: Rule,
    gates: Option<Arc<RuleGates>>,
    generation: u64,
    store: BlockStore,
    passes: PassRunner,
    pass_length: u32,
    /// With more blocks than this, the empty ones are freed, and the memory is checked.
    tidy_above: usize,
    /// The most memory that an unbounded field may take, where more is free.
    budget: u64,
    /// The last pass left the ages out.
    are_ages_stale: bool,
}

impl VectorEngine {
    /// An empty field at generation 0.
    pub fn new(grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(best_level(), true, grid, rule)
    }

    /// Takes a quarter of the memory for a rule of two states, whose cells then all count as old.
    pub fn without_ages(grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(best_level(), false, grid, rule)
    }

    /// `level` is one of the [`instruction_sets`].
    pub fn with(level: Level, keeps_ages: bool, grid: Grid, rule: Rule) -> Result<Self> {
        EngineError::check(grid, rule)?;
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

    /// An empty field at generation 0 in an engine like this one.
    pub fn emptied(&self, grid: Grid, rule: Rule) -> Result<Self> {
        Ok(Self::with(self.level, self.keeps_ages, grid, rule)?.with_budget(self.budget))
    }

    /// An unbounded field that needs more bytes is [outgrown](EngineError::Outgrown), even where they are free.
    pub fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// How many of a run's last generations must work out the ages, if [`Self::advance_states`] did the others.
    pub fn aged_generations(&self) -> u64 {
        if self.keeps_ages && self.rule.family == Family::TwoState { AGED_GENERATIONS } else { 0 }
    }

    /// Leaves the ages wrong until [some more generations](Self::aged_generations) have been run by `advance`.
    ///
    /// It stops early after the first pass that ends past the deadline.
    pub fn advance_states(&mut self, generations: u64, deadline: Option<Instant>) -> Result<()> {
        self.generation.checked_add(generations).ok_or(EngineError::CounterFull)?;
        self.run(generations, planes(false, self.rule), deadline)
    }

    /// Whether [`Self::advance_states`] has left ages behind, and nothing has run since.
    pub fn are_ages_stale(&self) -> bool {
        self.are_ages_stale
    }

    /// How many cells its blocks have, empty ones included.
    pub fn stored_cells(&self) -> u64 {
        self.store.blocks.len() as u64 * self.store.layout.block_bytes() * 8
    }

    /// Whether the whole field repeats every two generations, so that any number of them takes no time.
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

    /// Has the cells of `region` with their ages, and may have some more.
    pub fn checkpoint_of(&self, region: Region) -> Checkpoint {
        let blocks = Arc::new(reading::copy_blocks(&self.store, region));
        Checkpoint { blocks, ..Checkpoint::empty(self.grid(), self.rule, self.generation) }
    }

    /// Calls `visit` for each 64×64 square in or beside `region` that is not empty, with its top-left cell and
    /// the rows of each bit of [`Cell::bits`](crate::life::Cell::bits).
    pub fn each_square(&self, region: Region, visit: impl FnMut(Point, [&[u64]; 4])) {
        reading::each_square(&self.store, region, visit);
    }

    pub fn sample_heat(&self, heat: &mut Heat) {
        reading::sample_heat(&self.store, self.rule.family, heat);
    }

    pub fn clear(&mut self, region: Region) {
        let planes = self.planes();
        transfer::clear(&mut self.store, region, self.rule.family, planes);
        self.passes.wake_all();
    }

    /// Each cell that the new grid has keeps its place, and its age unless the family changes.
    pub fn configure(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        let mut next = Self { generation: self.generation, ..self.emptied(grid, rule)? };
        let planes = if rule.family == self.rule.family { self.planes() } else { 1 };
        transfer::restore(&mut next.store, &self.checkpoint_of(grid.region()), planes);
        *self = next;
        Ok(())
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
            let (rule, gates) = (self.rule, self.gates.as_deref());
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

impl Engine for VectorEngine {
    fn grid(&self) -> Grid {
        self.store.layout.grid()
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn set_generation(&mut self, generation: u64) {
        self.generation = generation;
        self.passes.wake_all();
    }

    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        if (grid, rule) == (self.grid(), self.rule) {
            // The check for free memory would count the old cells against the new.
            self.store = BlockStore::new(self.store.layout);
            self.are_ages_stale = false;
            self.set_generation(0);
        } else {
            *self = self.emptied(grid, rule)?;
        }
        Ok(())
    }

    fn fill(&mut self, soup: Soup, size: Size) -> Result<()> {
        let (planes, family) = (self.planes(), self.rule.family);
        if self.grid().size() == Some(size) {
            transfer::fill(&mut self.store, self.level, soup, family, planes);
        } else {
            let mut whole = self.emptied(Grid::new(size, Edge::Wall), self.rule)?;
            whole.fill(soup, size)?;
            self.store.blocks.clear();
            transfer::add_store(&mut self.store, &whole.store, planes);
        }
        self.passes.wake_all();
        Ok(())
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        let planes = self.planes();
        transfer::stamp(&mut self.store, pattern, corner, blend, self.rule.family, planes);
        self.passes.wake_all();
        Ok(())
    }

    fn load(&mut self, cells: &Cells) -> Result<()> {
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

    fn advance(&mut self, generations: u64) -> Result<()> {
        self.generation.checked_add(generations).ok_or(EngineError::CounterFull)?;
        let ageless = match generations.saturating_sub(AGED_GENERATIONS) & !1 {
            ageless @ AGED_GENERATIONS.. if self.aged_generations() > 0 => ageless,
            _ => 0,
        };
        self.run(ageless, 1, None)?;
        self.run(generations - ageless, self.planes(), None)
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    fn count(&mut self) -> Result<Count> {
        Ok(self.count_in(self.grid().region()))
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        Ok(self.cells_in(region).read(region))
    }

    fn cells(&mut self) -> Result<Cells> {
        Ok(self.cells_in(self.grid().region()))
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        Ok(self.checkpoint_of(self.grid().region()))
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.reset(checkpoint.grid, checkpoint.rule)?;
        self.generation = checkpoint.generation;
        let planes = self.planes();
        transfer::restore(&mut self.store, checkpoint, planes);
        if checkpoint.giant.is_empty() { Ok(()) } else { self.load(&checkpoint.giant) }
    }
}
