//! Takes the census of the field in a job, and leads through the places of each kind.

use std::sync::Arc;

use crate::app::Notice;
use crate::census::{self, Census, Progress};
use crate::life::Point;
use crate::platform::{Job, aside_watched};
use crate::sim::Simulation;

struct Counting {
    job: Job<Result<Census, Notice>>,
    progress: Arc<Progress>,
    version: (u64, u64),
}

impl Drop for Counting {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

#[derive(Default)]
pub struct CensusTaker {
    counting: Option<Counting>,
    /// With the [version](Simulation::version) of the field that it describes.
    census: Option<(Census, (u64, u64))>,
    /// The entry that was visited last, and which of its places.
    visited: Option<(usize, usize)>,
}

impl CensusTaker {
    /// From 0 to 1, while it counts.
    pub fn progress(&self) -> Option<f32> {
        self.counting.as_ref().map(|counting| counting.progress.fraction())
    }

    /// The latest census, and the generation at which it was taken.
    pub fn census(&self) -> Option<(&Census, u64)> {
        self.census.as_ref().map(|(census, (_, generation))| (census, *generation))
    }

    pub fn is_outdated(&self, sim: &Simulation) -> bool {
        self.census.as_ref().is_some_and(|(_, version)| *version != sim.version())
    }

    pub fn visited(&self) -> Option<(usize, usize)> {
        self.visited
    }

    /// Pauses the field, so that a spaceship is still where the census has seen it.
    ///
    /// The places of each kind will be those nearest to the cell `here`.
    pub fn begin(&mut self, sim: &mut Simulation, here: Point) -> Result<(), Notice> {
        let (grid, rule, progress) = (sim.grid(), sim.rule(), Arc::<Progress>::default());
        census::check_rule(rule).map_err(Notice::refused)?;
        sim.pause();
        let (cells, shared) = (sim.begin_cells(grid.region()), progress.clone());
        let count = async move {
            let order = (cells.arrival().await?, grid, rule, here.as_dvec2());
            let census = aside_watched(&shared, order, |(cells, grid, rule, here), progress| {
                let nearness =
                    |place: Point| (place.as_dvec2().distance_squared(here) as u128, place.y, place.x);
                census::take_ordered(&cells, grid, rule, progress, nearness)
            });
            census.await?.map_err(Notice::refused)
        };
        self.counting = Some(Counting { job: Job::start(count), progress, version: sim.version() });
        Ok(())
    }

    /// Tells whether it was counting.
    pub fn cancel(&mut self) -> bool {
        self.counting.take().is_some()
    }

    /// The next place of this entry of the census, or after its last the first again.
    pub fn visit(&mut self, entry: usize) -> Option<Point> {
        let places = &self.census.as_ref()?.0.entries.get(entry)?.places;
        let next = self
            .visited
            .filter(|&(last, _)| last == entry)
            .map_or(0, |(_, place)| (place + 1) % places.len());
        self.visited = Some((entry, next));
        places.get(next).copied()
    }

    pub fn tick(&mut self) -> Result<(), Notice> {
        let Some(counting) = &mut self.counting else { return Ok(()) };
        let (Some(result), version) = (counting.job.poll(), counting.version) else { return Ok(()) };
        self.counting = None;
        (self.census, self.visited) = (Some((result??, version)), None);
        Ok(())
    }
}
