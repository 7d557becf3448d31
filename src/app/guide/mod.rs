//! The field guide: it says what is out there, and takes the camera to it.
//!
//! The census and the finder work on copies of the cells, so neither holds up the field or a command.

mod census_taker;
mod finder;
mod rarity;
mod tour;
mod watch;

use std::sync::Arc;

use census_taker::CensusTaker;
use finder::Finder;
pub use finder::{Find, Target};
pub use rarity::Rarity;
use tour::Tour;
use watch::Watch;

use super::messages::Messages;
use super::{GuideCommand, Notice, Task, ViewCommand};
use crate::census;
use crate::gpu::GPU_POLL;
use crate::life::{Grid, Point, Region, Rule, Size};
use crate::platform::Instant;
use crate::setup::Origin;
use crate::sim::Simulation;
use crate::view::{ActivityMap, Camera};

/// An object is visited with at least this many points per cell.
const VISIT_SCALE: f64 = 10.0;

/// A field is large from this size on, and on the plane from the population that its ash would have.
const LARGE_FIELD: Size = Size::square(1024);
const LARGE_POPULATION: u128 = 30_000;

#[derive(Default)]
pub struct Guide {
    census_taker: CensusTaker,
    finder: Finder,
    tour: Tour,
    watch: Watch,
    /// The cell whose object is to be named when the field has reached its goal.
    awaited: Option<Point>,
    is_needed: bool,
    /// The field that all this is about.
    field: Option<(Arc<Origin>, Grid, Rule)>,
}

impl Guide {
    pub fn census_taker(&self) -> &CensusTaker {
        &self.census_taker
    }

    pub fn finder(&self) -> &Finder {
        &self.finder
    }

    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    /// Whether the field is, or has been, so large that one needs the guide to find anything on it.
    pub fn is_needed(&self) -> bool {
        self.is_needed
    }

    /// Whether there could be a census of this field, and has been none.
    pub fn wants_census(&self, sim: &Simulation) -> bool {
        self.census_taker.census().is_none() && self.opening(sim).is_some()
    }

    /// What to do when its panel opens. A large field that runs is not stopped for a census.
    pub fn opening(&self, sim: &Simulation) -> Option<GuideCommand> {
        census::check_rule(sim.rule()).ok()?;
        if self.watch.is_on() {
            return None;
        } else if self.is_needed && sim.is_running() && Rarity::is_known_under(sim.rule()) {
            return Some(GuideCommand::Watch(true));
        }
        let is_current = self.census_taker.census().is_some() && !self.census_taker.is_outdated(sim);
        (!is_current && self.task().is_none()).then_some(GuideCommand::TakeCensus)
    }

    pub fn task(&self) -> Option<Task> {
        self.census_taker.progress().map(|share| Task::Counting { percent: (share * 100.0) as u32 })
    }

    pub fn apply(
        &mut self,
        command: GuideCommand,
        selection: Option<Region>,
        sim: &mut Simulation,
        camera: &mut Camera,
        now: Instant,
    ) -> Result<(), Notice> {
        match command {
            GuideCommand::TakeCensus => {
                self.watch.set_on(false);
                self.census_taker.begin(sim, camera.middle_cell())?;
            }
            GuideCommand::Watch(is_on) => {
                self.census_taker.cancel();
                self.watch.set_on(is_on && Rarity::is_known_under(sim.rule()));
            }
            GuideCommand::VisitRarity(code) => {
                let sighting = self.watch.sightings().iter().find(|it| it.species.apgcode() == code);
                let Some((find, cell)) = sighting.and_then(|it| Some((&it.find, it.find.cell(sim)?))) else {
                    return Ok(());
                };
                camera.fly_to_cell(cell, camera.pose().scale.max(VISIT_SCALE), now);
                self.finder.recall(find.clone());
                self.interrupt_tour();
            }
            GuideCommand::CancelCensus => _ = self.census_taker.cancel(),
            GuideCommand::Visit(entry) => {
                let Some(cell) = self.census_taker.visit(entry) else { return Ok(()) };
                camera.fly_to_cell(cell, camera.pose().scale.max(VISIT_SCALE), now);
                self.identify(Target::Cell(cell), sim)?;
            }
            GuideCommand::IdentifySelection => {
                self.identify(Target::Region(selection.ok_or(Notice::NothingSelected)?), sim)?
            }
            GuideCommand::Meet(cell) => self.awaited = Some(cell),
            GuideCommand::Follow(true) => self.finder.follow(sim, camera, now),
            GuideCommand::Follow(false) => self.finder.stop_following(),
            GuideCommand::Dismiss => _ = self.finder.dismiss() | self.tour.interrupt(),
        }
        Ok(())
    }

    pub fn identify(&mut self, target: Target, sim: &mut Simulation) -> Result<(), Notice> {
        self.interrupt_tour();
        self.finder.identify(target, sim)
    }

    pub fn fly_to_fire(
        &mut self,
        map: &ActivityMap,
        camera: &mut Camera,
        now: Instant,
    ) -> Result<(), Notice> {
        let fire = self.tour.advance(map, now).ok_or(Notice::NothingActive)?;
        camera.fly_to(
            camera.fitting(fire.intersection(camera.field()).unwrap_or(fire)),
            2 * Camera::GLIDE,
            now,
        );
        self.finder.dismiss();
        Ok(())
    }

    pub fn dismiss_find(&mut self) {
        self.finder.dismiss();
    }

    pub fn interrupt_tour(&mut self) {
        self.tour.interrupt();
    }

    /// Whoever moves the view has stopped the tour, and whoever goes elsewhere has left the spaceship.
    pub fn note_view(&mut self, command: &ViewCommand) {
        use ViewCommand::*;
        if !matches!(command, SetViewport(_) | FlyToActivity) {
            self.interrupt_tour();
        }
        if matches!(command, LookAt(_) | Fit | ToggleAutoFit | FlyTo(..) | FlyToActivity) {
            self.finder.stop_following();
        }
    }

    /// Takes back the count under way, or else the tour or the find. Tells whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.census_taker.cancel() || self.tour.interrupt() || self.finder.dismiss()
    }

    /// Forgets what it knows of another field, or of this one in another shape or under another rule.
    pub fn follow_field(&mut self, sim: &Simulation) {
        let (origin, grid, rule) = (&sim.history().now().origin, sim.grid(), sim.rule());
        if !self.field.as_ref().is_some_and(|it| Arc::ptr_eq(&it.0, origin) && (it.1, it.2) == (grid, rule)) {
            let size = grid.size().or(origin.soup_size()).unwrap_or_default();
            let is_needed = size.cells() >= LARGE_FIELD.cells() && census::check_rule(rule).is_ok();
            *self = Self { field: Some((origin.clone(), grid, rule)), is_needed, ..Self::default() };
        }
    }

    /// The engine must be at the history's cursor.
    pub fn tick(&mut self, sim: &mut Simulation, camera: &mut Camera, messages: &mut Messages, now: Instant) {
        self.is_needed |= !sim.grid().is_bounded()
            && sim.counters().1 >= Some(LARGE_POPULATION)
            && census::check_rule(sim.rule()).is_ok();
        if let Some(cell) = self.awaited.take_if(|_| sim.goal().is_none()) {
            messages.tell_failure(self.identify(Target::Cell(cell), sim));
        }
        messages.tell_failure(self.census_taker.tick().and(self.finder.tick(sim, camera, now)));
        if let Some(notice) = self.watch.tick(sim, now).unwrap_or_else(Some) {
            messages.tell(notice);
        }
    }

    /// When the tour moves on by itself.
    pub fn next_stop(&self, sim: &Simulation) -> Option<Instant> {
        self.tour.next_due().filter(|_| sim.is_running())
    }

    pub fn is_waiting(&self) -> bool {
        self.finder.is_waiting() || self.watch.is_looking() || self.awaited.is_some() || self.task().is_some()
    }

    pub fn next_tick(&self, sim: &Simulation, now: Instant) -> Option<Instant> {
        let due = self
            .finder
            .next_check(sim, now)
            .into_iter()
            .chain(self.next_stop(sim))
            .chain(self.watch.next_patch(sim, now))
            .min();
        due.map(|due| due.max(now + GPU_POLL))
    }
}
