//! The vector engine's state, and how it cuts a run into passes.

use std::sync::Arc;

use fearless_simd::Level;

use super::pass::PassRunner;
use super::patch::PatchSpec;
use super::store::{BlockStore, Layout};
use super::{free_bytes, largest_square, transfer};
use crate::life::{
    Blend, Checkpoint, Circuit, Count, Engine, EngineError, Family, Grid, Pattern, Point, Region, Result,
    Rule, Soup,
};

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
const MOST_TRIED_BYTES: u64 = 64 << 30;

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
    sets.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}

pub struct VectorEngine {
    level: Level,
    keeps_ages: bool,
    rule: Rule,
    circuit: Option<Circuit>,
    generation: u64,
    store: BlockStore,
    passes: PassRunner,
    pass_length: u32,
}

impl VectorEngine {
    /// An empty field at generation 0.
    pub fn new(grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(Level::new(), true, grid, rule)
    }

    /// Takes a quarter of the memory for a rule of two states, whose cells then all count as old.
    pub fn without_ages(grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(Level::new(), false, grid, rule)
    }

    /// `level` is one of the [`instruction_sets`].
    pub fn with(level: Level, keeps_ages: bool, grid: Grid, rule: Rule) -> Result<Self> {
        EngineError::check(grid, rule)?;
        let layout = Layout::new(grid);
        check_memory(layout, planes(keeps_ages, rule))?;
        let (store, passes, circuit) =
            (BlockStore::new(layout), PassRunner::new(level, layout), circuit(rule));
        Ok(Self { level, keeps_ages, rule, circuit, generation: 0, store, passes, pass_length: LONGEST_PASS })
    }

    fn planes(&self) -> usize {
        planes(self.keeps_ages, self.rule)
    }

    fn run_with_ages_at_the_end(&mut self, generations: u64) {
        let ageless = generations.saturating_sub(AGED_GENERATIONS) & !1;
        if self.rule.family == Family::TwoState && self.keeps_ages && ageless >= AGED_GENERATIONS {
            self.run(ageless, 1);
            // The ages have fallen behind, even where the cells are still.
            self.passes.wake_all();
            self.run(generations - ageless, 4);
        } else {
            self.run(generations, self.planes());
        }
    }

    fn run(&mut self, generations: u64, planes: usize) {
        let end = self.generation + generations;
        while let left @ 1.. = end - self.generation {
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
            let (rule, circuit) = (self.rule, self.circuit.as_ref());
            let work = PatchSpec { rule, circuit, planes, generation: self.generation, generations };
            self.passes.run(&mut self.store, work);
            self.generation += u64::from(generations);
            if self.passes.crowding() < CROWDING[0] {
                self.pass_length = SHORTEST_PASS.max(self.pass_length / 2);
            } else if self.passes.crowding() > CROWDING[1] {
                self.pass_length = LONGEST_PASS.min(self.pass_length * 2);
            }
        }
    }
}

fn planes(keeps_ages: bool, rule: Rule) -> usize {
    if keeps_ages || rule.family != Family::TwoState { 4 } else { 1 }
}

fn circuit(rule: Rule) -> Option<Circuit> {
    (!rule.counts_like_life()).then(|| Circuit::of(rule))
}

/// A system that overcommits would grant too much, and end the program when the field fills it.
fn check_memory(layout: Layout, planes: usize) -> Result<()> {
    // A pass holds its results beside the field, and keeps lists for each block.
    let cells = layout.plane_bytes().saturating_mul(2 * planes as u64);
    let needed = cells.saturating_add(layout.block_count() as u64 * BOOKKEEPING_BYTES);
    let available = if needed < 1 << 26 { needed } else { free_bytes().unwrap_or(MOST_TRIED_BYTES) };
    if needed > available {
        let largest = largest_square(available / (planes as u64 * 22) * 80);
        return Err(EngineError::TooLarge { requested: layout.grid().size, largest });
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
            self.set_generation(0);
        } else {
            *self = Self::with(self.level, self.keeps_ages, grid, rule)?;
        }
        Ok(())
    }

    fn fill(&mut self, soup: Soup) -> Result<()> {
        let planes = self.planes();
        transfer::fill(&mut self.store, self.level, soup, self.rule.family, planes);
        self.passes.wake_all();
        Ok(())
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        let planes = self.planes();
        transfer::stamp(&mut self.store, pattern, corner, blend, self.rule.family, planes);
        self.passes.wake_all();
        Ok(())
    }

    fn advance(&mut self, generations: u64) -> Result<()> {
        self.generation.checked_add(generations).ok_or(EngineError::CounterFull)?;
        let cell_updates = self.grid().size.cells().saturating_mul(generations);
        if self.store.blocks.len() > 1 && cell_updates >= WORTH_THE_POOL {
            rayon::scope(|_| self.run_with_ages_at_the_end(generations));
        } else {
            self.run_with_ages_at_the_end(generations);
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    fn count(&mut self) -> Result<Count> {
        let count = transfer::count(&self.store, self.level, self.rule.family);
        Ok(Count { generation: self.generation, ..count })
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        Ok(transfer::read(&self.store, region, self.rule.family))
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        let blocks = Arc::new(transfer::copy_blocks(&self.store));
        Ok(Checkpoint { grid: self.grid(), rule: self.rule, generation: self.generation, blocks })
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.reset(checkpoint.grid, checkpoint.rule)?;
        self.generation = checkpoint.generation;
        let planes = self.planes();
        transfer::restore(&mut self.store, checkpoint, planes);
        Ok(())
    }
}
