mod life_in_life;
mod machines;
mod tiles;

use crate::cpu::VectorEngine;
use crate::hashlife::HashLife;
use crate::life::{Cells, Engine, Grid, Rule};

fn engine(cells: &Cells) -> VectorEngine {
    let mut engine = VectorEngine::without_ages(Grid::PLANE, Rule::LIFE).unwrap();
    engine.load(cells).unwrap();
    engine
}

/// One engine serves many starts, since they share most of their future.
fn hashlife() -> HashLife {
    HashLife::new(Rule::LIFE, 1 << 30)
}
