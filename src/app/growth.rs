//! Gives a gun or a puffer room, since on a small torus its own output would come round and wreck it.

use crate::cpu::VectorEngine;
use crate::life::{Blend, Edge, Engine, EngineError, Grid, Pattern, Rule, Size};

/// Long enough for a slow gun to fire.
const TRIAL_GENERATIONS: u32 = 512;
/// No oscillator or spaceship outgrows its first phase by this much.
const LEAST_GROWTH_CELLS: u32 = 32;
/// A larger pattern gets room untried.
const MOST_TRIED_CELLS: u64 = 1 << 20;
/// What crashes into a wall this far away hardly ever comes back.
const MARGIN_CELLS: u32 = 1024;

/// Whether the pattern, left alone on the plane, grows well beyond its size.
pub fn spreads(pattern: &Pattern, rule: Rule) -> bool {
    let trial = || -> Result<bool, EngineError> {
        let grid = walled(pattern.size(), TRIAL_GENERATIONS);
        let mut engine = VectorEngine::without_ages(grid, rule)?;
        engine.stamp(pattern, grid.centred(pattern.size()), Blend::Over)?;
        engine.advance(TRIAL_GENERATIONS.into())?;
        let later = engine.read(grid.region())?.bounds().unwrap_or_default();
        Ok(!later.size.fits_in(walled(pattern.size(), LEAST_GROWTH_CELLS / 2).size))
    };
    pattern.size().cells() > MOST_TRIED_CELLS || trial().unwrap_or(false)
}

/// The field for a pattern that spreads, and is seen well in `view`.
pub fn room_around(view: Size) -> Grid {
    walled(view, MARGIN_CELLS)
}

fn walled(size: Size, margin: u32) -> Grid {
    Grid::new(Size::new(size.width + 2 * margin, size.height + 2 * margin), Edge::Wall)
}
