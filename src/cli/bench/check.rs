//! Checks a field that is too large for the reference, through small windows.
//!
//! In n generations a cell feels only what lay within n steps of it, so a window with that margin can be
//! run on its own.

use super::problem::Problem;
use crate::life::{
    Blend, Edge, Engine, EngineError, Grid, Pattern, Point, Reference, Region, Size, points_up,
};

const HALF_WINDOW: i64 = 20;

/// Places in a field, each with the cells that the reference expects there later.
pub struct Windows(Vec<(Region, Pattern)>);

impl Windows {
    /// Looks at the field's centre and far corner, and at `seams`.
    pub fn take(engine: &mut dyn Engine, seams: &[Point], generations: u64) -> Result<Self, EngineError> {
        let grid = engine.grid();
        let centres = seams.iter().copied().chain([Point::ZERO, grid.region().end()]);
        let windows = centres.map(|centre| {
            let window = clipped(grid, Region::between(centre - HALF_WINDOW, centre + HALF_WINDOW));
            Ok((window, predict(engine, window, generations)?))
        });
        windows.collect::<Result<_, _>>().map(Self)
    }

    pub fn compare(&self, engine: &mut dyn Engine) -> Result<(), Problem> {
        for (window, expected) in &self.0 {
            if read_wrapped(engine, *window)? != *expected {
                return Err(Problem::WrongCells);
            }
        }
        Ok(())
    }
}

fn clipped(grid: Grid, region: Region) -> Region {
    match grid.edge() {
        Edge::Torus => region,
        _ => region.intersection(grid.region()).unwrap_or_default(),
    }
}

fn predict(engine: &mut dyn Engine, window: Region, generations: u64) -> Result<Pattern, EngineError> {
    let (grid, rule) = (engine.grid(), engine.rule());
    let margin = Point::new(rule.neighbourhood.reach().into(), 1) * generations as i64;
    let around = clipped(grid, window.grown(margin));
    // Triangles must point the same way in both fields. Two more columns move a field's corner by one.
    let (walled, place) = (Grid::new(around.size(), Edge::Wall), Region::centred(around.size()).corner);
    let is_turned = rule.neighbourhood.reach() > 1 && points_up(place) != points_up(around.corner);
    let walled = if is_turned {
        Grid::new(Size::new(around.size().width + 2, around.size().height), Edge::Wall)
    } else {
        walled
    };
    let mut reference = Reference::new(walled, rule)?;
    reference.set_generation(engine.generation());
    reference.stamp(
        &read_wrapped(engine, Region { corner: around.corner, ..walled.region() })?,
        walled.anchor(),
        Blend::Over,
    )?;
    reference.advance(generations)?;
    reference.read(window.moved(walled.anchor() - around.corner))
}

/// Like `read`, but a torus goes on beyond its edges.
fn read_wrapped(engine: &mut dyn Engine, region: Region) -> Result<Pattern, EngineError> {
    let (grid, mut cells) = (engine.grid(), Pattern::new(region.size()));
    for shift in grid.shifts(region, grid.region()) {
        cells.overlay(&engine.read(region.moved(shift))?, Point::ZERO);
    }
    Ok(cells)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gpu::GpuEngine;
    use crate::gpu::testing::gpu_with_texture_limit;
    use crate::life::{Rule, Soup};

    #[test]
    fn one_wrong_cell_at_a_seam_is_noticed() {
        let grid = Grid::new(Size::new(200, 300), Edge::Torus);
        let mut engine = GpuEngine::new(&gpu_with_texture_limit(200), grid, Rule::LIFE).unwrap();
        engine.fill(Soup::new(0.5, 1), grid.region().size()).unwrap();
        let seams: Vec<_> = engine.tiles().map(|(tile, _)| tile.corner).collect();
        let windows = Windows::take(&mut engine, &seams, 8).unwrap();
        engine.advance(8).unwrap();
        assert_eq!(windows.compare(&mut engine), Ok(()));

        let place = engine.tiles().last().unwrap().0.corner + Point::new(198, -1);
        let is_alive = engine.read(Region::new(place, Size::square(1))).unwrap().population() == 1;
        let opposite = Pattern::from_picture(if is_alive { "." } else { "O" });
        engine.stamp(&opposite, place, Blend::Replace).unwrap();
        assert_eq!(windows.compare(&mut engine), Err(Problem::WrongCells));
    }
}
