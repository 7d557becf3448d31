//! The long way to a soup's objects: what `vivarium census --until-settled` does, with a lower limit.

use crate::census::{self, Census, Progress};
use crate::cpu::VectorEngine;
use crate::life::{Cells, Engine, Grid, Rule, Settled};
use crate::settle::{SearchLimit, run_until_ending};

/// docs/endings.md has the unit of work.
const LIMIT: SearchLimit = SearchLimit::Budget { generations: 1_000_000, work: 50_000_000 };

/// How a soup ends, and the field in the generation that shows it.
pub fn ending(soup: &Cells, rule: Rule) -> Option<(Settled, Cells)> {
    let mut engine = VectorEngine::without_ages(Grid::PLANE, rule).ok()?;
    engine.load(soup).ok()?;
    Some((run_until_ending(&mut engine, LIMIT, |_| ()).ok()??, engine.cells().ok()?))
}

pub fn run(soup: &Cells, rule: Rule) -> Option<(Settled, Census)> {
    let (settled, cells) = ending(soup, rule)?;
    Some((settled, census::take(&cells, Grid::PLANE, rule, &Progress::default()).ok()?))
}
