//! The scene that names a field's objects: the camera goes from one kind to the next.

use std::time::Duration;

use crate::app::{App, GuideCommand, RunCommand};
use crate::census::{Entry, Kind};
use crate::platform::Instant;
use crate::view::Pose;

/// The whole field is seen for this long, and then each object.
const OPENING_SECONDS: f64 = 3.0;
const STOP_SECONDS: f64 = 3.0;
const FLIGHT: Duration = Duration::from_millis(1000);
/// The cells along the screen's shorter side, beyond the object's own.
const SURROUNDING_CELLS: f64 = 22.0;

#[derive(Debug, Default)]
pub struct Naming {
    /// The entries of the census to go to, once it has been taken.
    route: Option<Vec<usize>>,
    stop: Option<NamingStop>,
}

#[derive(Debug)]
struct NamingStop {
    number: usize,
    from: Pose,
    /// The second at which the guide had found the object's bounds, and the pose that shows them.
    flight: Option<(f64, Pose)>,
}

impl Naming {
    /// `second` is the place in a script that is `length` seconds long.
    pub fn advance(&mut self, app: &mut App, second: f64, length: f64, now: Instant) {
        if app.guide().wants_census(app.sim()) {
            app.direct(GuideCommand::TakeCensus, now);
            app.direct(RunCommand::Start, now);
        }
        let Some((census, _)) = app.guide().census_taker().census() else { return };
        let stops = ((length - OPENING_SECONDS) / STOP_SECONDS) as usize;
        let route = self.route.get_or_insert_with(|| route(&census.entries, stops));
        let number = ((second - OPENING_SECONDS) / STOP_SECONDS).floor();
        let Some(&entry) = route.get(number as usize).filter(|_| number >= 0.0) else { return };
        let camera = *app.camera();
        let Some(stop) = self.stop.as_mut().filter(|stop| stop.number == number as usize) else {
            self.stop = Some(NamingStop { number: number as usize, from: camera.pose(), flight: None });
            app.direct(GuideCommand::Dismiss, now);
            return app.direct(GuideCommand::Visit(entry), now);
        };
        if let (None, Some(bounds)) =
            (stop.flight, app.guide().finder().find().and_then(|it| it.bounds(app.sim())))
        {
            let (low, high) = camera.lattice().bounds(bounds);
            let span = (high - low).max_element() + SURROUNDING_CELLS;
            let scale = camera.viewport().size_points.min_element() / span;
            // The caption takes the bottom of the screen.
            let centre = low.midpoint(high) + glam::DVec2::Y * span / 10.0;
            stop.flight = Some((second, Pose { centre, scale }));
        }
    }

    /// The camera's pose, from the first stop on.
    pub fn pose(&self, app: &App, second: f64, now: Instant) -> Option<Pose> {
        let NamingStop { from, flight, .. } = *self.stop.as_ref()?;
        Some(flight.map_or(from, |(start, to)| app.camera().between([from, to], FLIGHT, second - start, now)))
    }

    /// The kind that the camera is at.
    pub fn entry<'a>(&self, app: &'a App) -> Option<&'a Entry> {
        let entry = *self.route.as_ref()?.get(self.stop.as_ref()?.number)?;
        app.guide().census_taker().census()?.0.entries.get(entry)
    }
}

/// The commonest kinds that keep their place, and the rarest one to end with.
fn route(entries: &[Entry], stops: usize) -> Vec<usize> {
    let mut route: Vec<usize> =
        (0..entries.len()).filter(|&it| entries[it].species.kind() != Kind::Spaceship).collect();
    route.drain(stops.saturating_sub(1).min(route.len().saturating_sub(1))..route.len().saturating_sub(1));
    route
}
