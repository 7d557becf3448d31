mod bounded;
mod open;
mod soups;

use super::run_until_settled;
use crate::cpu::VectorEngine;
use crate::life::{Cells, Engine, Grid, Rule, Settled};

const DIEHARD: &str = "......O./OO....../.O...OOO";

fn field(cells: &Cells, grid: Grid, rule: Rule) -> VectorEngine {
    let mut engine = VectorEngine::new(grid, rule).unwrap();
    engine.load(cells).unwrap();
    engine
}

fn in_life(cells: &Cells, last: Option<u64>) -> Option<Settled> {
    settle(&mut field(cells, Grid::PLANE, Rule::LIFE), last)
}

fn settle(engine: &mut dyn Engine, last: Option<u64>) -> Option<Settled> {
    run_until_settled(engine, last, |_| {}).unwrap()
}
