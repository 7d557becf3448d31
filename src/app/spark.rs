//! What a visitor's tap drops: a few cells that are lively under the field's rule, whichever that is.

use crate::cpu::VectorEngine;
use crate::life::{Blend, Edge, Engine, Grid, Pattern, Region, Result, Rule, Size, Soup, Symmetry};

/// The sides of a spark, and of the field in whose middle it is tried.
const SIDES: [u32; 2] = [9, 40];
/// Under a long range, living things are larger and faster.
const LONG_RANGE_SIDES: [u32; 2] = [13, 80];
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
    let [size, room] =
        if rule.range().is_some_and(|it| it.range > 2) { LONG_RANGE_SIDES } else { SIDES }.map(Size::square);
    let symmetry = Symmetry::D2.check(size, rule).map_or(Symmetry::C1, |()| Symmetry::D2);
    let mut best = (0, 0, Pattern::new(size));
    for (number, density) in (0..MOST_TRIALS).zip(DENSITIES.into_iter().cycle()) {
        let seed = seed.wrapping_mul(MOST_TRIALS).wrapping_add(number);
        let cells = Soup { density, seed, symmetry }.pattern(size, rule.family);
        let (stir, population) = (stir(&cells, Grid::new(room, Edge::Wall), rule)?, cells.population());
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
fn stir(cells: &Pattern, trial: Grid, rule: Rule) -> Result<usize> {
    let mut engine = VectorEngine::without_ages(trial, rule)?;
    engine.stamp(cells, Region::centred(cells.size()).corner, Blend::Over)?;
    engine.advance(TRIAL_GENERATIONS - COMMON_PERIOD)?;
    let before = engine.read(trial.region())?;
    engine.advance(COMMON_PERIOD)?;
    let after = engine.read(trial.region())?;
    let places = trial.region().points().map(|it| (it - trial.anchor()).as_uvec2().into());
    Ok(places.filter(|&(x, y)| before.get(x, y) != after.get(x, y)).count())
}
