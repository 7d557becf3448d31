//! What a visitor's tap drops: a few cells that are lively under the field's rule, whichever that is.

use crate::cpu::VectorEngine;
use crate::life::{Blend, Edge, Engine, Grid, Pattern, Region, Result, Rule, Size, Soup, Symmetry};

pub const SIZE: Size = Size::square(9);
/// Each candidate is tried here, in the middle.
pub const TRIAL: Grid = Grid::new(Size::square(40), Edge::Wall);
/// Rules differ in the crowding that they like.
const DENSITIES: [f64; 8] = [0.4, 0.4, 0.4, 0.5, 0.5, 0.3, 0.15, 0.75];
const MOST_TRIALS: u64 = 32;
/// More places than a few gliders change.
const ENOUGH_STIR: usize = 30;
const TRIAL_GENERATIONS: u64 = 30;
/// Whatever stands still, or has a period of 2 or 3, is the same again after this many.
const COMMON_PERIOD: u64 = 6;

/// The first small soup that is lively enough, or else the liveliest. Where the lattice allows, they are mirrored, which makes them bloom.
pub fn spark(rule: Rule, seed: u64) -> Result<Pattern> {
    let symmetry = Symmetry::D2.check(SIZE, rule).map_or(Symmetry::C1, |()| Symmetry::D2);
    let mut best = (0, 0, Pattern::new(SIZE));
    for (number, density) in (0..MOST_TRIALS).zip(DENSITIES.into_iter().cycle()) {
        let seed = seed.wrapping_mul(MOST_TRIALS).wrapping_add(number);
        let cells = Soup { density, seed, symmetry }.pattern(SIZE, rule.family);
        let (stir, population) = (stir(&cells, rule)?, cells.population());
        if (stir, population) > (best.0, best.1) {
            best = (stir, population, cells);
        }
        if stir >= ENOUGH_STIR {
            break;
        }
    }
    Ok(best.2)
}

/// How many places still change at the end of a trial.
fn stir(cells: &Pattern, rule: Rule) -> Result<usize> {
    let mut engine = VectorEngine::without_ages(TRIAL, rule)?;
    engine.stamp(cells, Region::centred(SIZE).corner, Blend::Over)?;
    engine.advance(TRIAL_GENERATIONS - COMMON_PERIOD)?;
    let before = engine.read(TRIAL.region())?;
    engine.advance(COMMON_PERIOD)?;
    let after = engine.read(TRIAL.region())?;
    let places = TRIAL.region().points().map(|it| (it - TRIAL.anchor()).as_uvec2().into());
    Ok(places.filter(|&(x, y)| before.get(x, y) != after.get(x, y)).count())
}
