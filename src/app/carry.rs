//! Selected cells on their way across the field.

use std::sync::Arc;

use super::{Ghost, Notice};
use crate::life::{Blend, EngineError, Pattern, Point, Region};
use crate::sim::Simulation;
use crate::view::Camera;

/// Cells that have been moved. While nothing else happens to the field, they move on without taking along, or
/// wiping out, what they pass over.
#[derive(Clone)]
pub struct Carried {
    pub cells: Ghost,
    /// What was in their rectangle before they came.
    covered: Ghost,
    /// The field's count of changes and its generation, once they lay there.
    moment: (u64, u64),
}

/// A move for which the field has been read.
pub struct Move {
    from: Carried,
    to: Carried,
}

impl Move {
    /// Reads what it takes to move the cells of `region`. `last` is what the move before has left.
    pub fn plan(
        region: Region,
        by: Point,
        last: Option<Carried>,
        sim: &mut Simulation,
        camera: Camera,
    ) -> Result<impl Future<Output = Result<Self, Notice>> + use<>, Notice> {
        let moment = (sim.changes(), sim.generation());
        let last = last.filter(|last| (last.moment, last.cells.region()) == (moment, region));
        let corner = Ghost::corner_near(region, region.middle() + by, &camera)?;
        let [here, there] = [region, Region { corner, ..region }].map(|it| sim.begin_reading(it));
        Ok(async move {
            let ghost = |pattern, corner| Ghost { pattern: Arc::new(pattern), corner };
            let (here, there) = (ghost(here.arrival().await?, region.corner), there.arrival().await?);
            let nothing = ghost(Pattern::new(region.size()), region.corner);
            let from = last.unwrap_or(Carried { cells: here, covered: nothing, moment });
            let mut covered = Pattern::new(region.size());
            for (x, y, state) in there.cells() {
                let cell = corner + Point::new(x.into(), y.into());
                covered.set(x, y, if from.cells.state(cell) == 0 { state } else { from.covered.state(cell) });
            }
            let cells = Ghost { corner, ..from.cells.clone() };
            Ok(Self { to: Carried { cells, covered: ghost(covered, corner), moment }, from })
        })
    }

    /// It is one undo step, or none if no cell moves.
    pub fn make(self, sim: &mut Simulation) -> Result<Carried, EngineError> {
        let Self { from, to } = self;
        if from.cells.corner != to.cells.corner && to.cells.pattern.population() > 0 {
            sim.begin_step();
            sim.edit(from.cells.stamp(Blend::Erase))?;
            if from.covered.pattern.population() > 0 {
                sim.edit(from.covered.stamp(Blend::Over))?;
            }
            sim.edit(to.cells.stamp(Blend::Over))?;
        }
        Ok(Carried { moment: (sim.changes(), sim.generation()), ..to })
    }
}
