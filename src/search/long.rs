//! The long way to a soup's objects: what `vivarium census --until-settled` does, with a lower limit.

use crate::census::{self, Census, Progress};
use crate::cpu::VectorEngine;
use crate::life::{Cells, Engine, Grid, Rule, Settled};
use crate::settle::{SearchLimit, run_until_ending};

/// docs/endings.md has the unit of work. Under other rules one soup in a hundred may hold a replicator, which uses it all.
fn limit(rule: Rule) -> SearchLimit {
    let work = if rule == Rule::LIFE { 10_000_000 } else { 1_000_000 };
    // The slowest chase in a soup is a glider's after a switch engine, at c/6.
    SearchLimit::Budget { generations: 150_000, work, slowest_ship: 8 }
}

/// How a field of this generation ends, and its cells in the generation that shows it.
pub fn ending(cells: &Cells, generation: u64, rule: Rule) -> Option<(Settled, Cells)> {
    let mut engine = VectorEngine::without_ages(Grid::PLANE, rule).ok()?;
    engine.set_generation(generation);
    engine.load(cells).ok()?;
    Some((run_until_ending(&mut engine, limit(rule), |_| ()).ok()??, engine.cells().ok()?))
}

pub fn run(soup: &Cells, rule: Rule) -> Option<(Settled, Census)> {
    let (settled, cells) = ending(soup, 0, rule)?;
    Some((settled, census::take(&cells, Grid::PLANE, rule, &Progress::default()).ok()?))
}
