//! HashLife: a quadtree in which equal squares are stored once, and remember their future.
//!
//! `arena` and `store` keep the squares, `recursion` works out their future, and `garbage` makes room.
//! `tree` places a square on the plane, and `conversion` leads from and to [`Cells`]. See docs/hashlife.md.

mod arena;
mod conversion;
mod garbage;
mod pages;
mod recursion;
mod store;
#[cfg(test)]
mod tests;
mod tree;

use fearless_simd::Level;

use self::conversion::TreeConverter;
use self::garbage::Collector;
use self::recursion::{Recursion, Stop};
use self::store::NodeTable;
use self::tree::Tree;
use crate::cpu::{SquareStepper, free_bytes};
use crate::life::{Cells, EngineError, Family, Grid, Neighbourhood, Result, Rule};
use crate::platform::{IS_BROWSER, Instant, best_level};

/// For a system that does not tell its free memory.
const USUAL_BUDGET: u64 = if IS_BROWSER { 1 << 29 } else { 1 << 31 };
/// More would use up the squares' numbers, or the addresses.
const LARGEST_BUDGET: u64 = if usize::BITS < 64 { 1 << 30 } else { 1 << 35 };

/// Half of the memory that is free.
pub fn default_budget() -> u64 {
    free_bytes().map_or(USUAL_BUDGET, |free| free / 2)
}

/// A pattern on the plane, with all that has been learnt about its rule.
pub struct HashLife {
    rule: Rule,
    generation: u64,
    tree: Tree,
    store: NodeTable,
    stepper: SquareStepper,
    collector: Collector,
    converter: TreeConverter,
}

impl HashLife {
    /// Whether it can run such a field.
    pub fn runs(grid: Grid, rule: Rule) -> bool {
        grid == Grid::PLANE
            && !crate::life::needs_bytes(grid, rule)
            && rule.family == Family::TwoState
            && rule.neighbourhood != Neighbourhood::Triangular
    }

    /// An empty plane, for a rule that it [runs](Self::runs). Its squares take up to `budget` bytes.
    pub fn new(rule: Rule, budget: u64) -> Self {
        Self::with(best_level(), rule, budget)
    }

    fn with(level: Level, rule: Rule, budget: u64) -> Self {
        Self {
            rule,
            generation: 0,
            tree: Tree::default(),
            store: NodeTable::new(budget.min(LARGEST_BUDGET) as usize),
            stepper: SquareStepper::new(level, rule),
            collector: Collector::default(),
            converter: TreeConverter::default(),
        }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Whether it has had to work out again much of what it forgot for lack of memory.
    pub fn has_thrashed(&self) -> bool {
        self.collector.has_thrashed
    }

    /// Replaces the pattern, and takes over the squares into which its tree cuts the plane. Any state is alive.
    pub fn load(&mut self, cells: &Cells, generation: u64) {
        self.tree = self.converter.import(&mut self.store, cells, None);
        self.generation = generation;
    }

    /// Like [`Self::load`] for a pattern that is much like the last one. It is cut into the same squares,
    /// so that their future is known.
    pub fn reload(&mut self, cells: &Cells, generation: u64) {
        self.tree = self.converter.import(&mut self.store, cells, Some(self.tree.centre));
        self.generation = generation;
    }

    pub fn cells(&mut self) -> Cells {
        self.converter.export(&self.store, self.tree)
    }

    /// What the cells will be. The pattern stays where it is.
    pub fn cells_after(&mut self, generations: u64) -> Result<Cells> {
        let end = self.generation.checked_add(generations).ok_or(EngineError::CounterFull)?;
        let mut state = (self.tree, self.generation);
        while state.1 < end {
            state = self.leap(state, end, None)?;
        }
        Ok(self.converter.export(&self.store, state.0))
    }

    /// Runs any number of generations in one leap. If the deadline comes first, the pattern stays behind, and
    /// the same call goes on where this one stopped. So look at [`Self::generation`] afterwards.
    ///
    /// After [`EngineError::Outgrown`], fewer generations at a time may still fit.
    pub fn advance(&mut self, generations: u64, deadline: Option<Instant>) -> Result<()> {
        let end = self.generation.checked_add(generations).ok_or(EngineError::CounterFull)?;
        while self.generation < end {
            let start = self.generation;
            (self.tree, self.generation) = self.leap((self.tree, start), end, deadline)?;
            if self.generation == start {
                break;
            }
        }
        Ok(())
    }

    /// Towards the generation `end`. Past the deadline, it gives back the pattern that it got.
    fn leap(
        &mut self,
        (mut tree, start): (Tree, u64),
        end: u64,
        deadline: Option<Instant>,
    ) -> Result<(Tree, u64)> {
        // Squares remember their future from an even generation on.
        let is_odd = self.rule.alternates() && start % 2 == 1;
        let generations = if is_odd { 1 } else { end - start };
        loop {
            let padded = tree.padded(&mut self.store, generations);
            let mut recursion = Recursion::new(&mut self.store, &mut self.stepper, is_odd, deadline);
            match recursion.future(padded.root, padded.level, generations) {
                Ok(root) => {
                    let next = Tree { root, level: padded.level - 1, ..padded }.trimmed(&mut self.store);
                    return if next.is_on_the_plane(&self.store) {
                        Ok((next, start + generations))
                    } else {
                        Err(EngineError::TooFar)
                    };
                }
                Err(Stop::Deadline) => return Ok((tree, start)),
                Err(Stop::Full) => {
                    let in_use = recursion.into_unfinished();
                    self.converter = TreeConverter::default();
                    let roots = [&mut self.tree.root, &mut tree.root];
                    if !self.collector.collect(&mut self.store, roots, &in_use) {
                        return Err(EngineError::Outgrown { generation: self.generation });
                    }
                }
            }
        }
    }
}
