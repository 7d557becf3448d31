//! Lends the speed and the camera to a machine, and takes them back when it leaves.

use std::time::Duration;

use super::pace;
use super::reading::{MachineState, Reader};
use crate::life::Region;
use crate::platform::Instant;
use crate::setup::Design;
use crate::sim::{Simulation, Speed};
use crate::view::Camera;

/// A flight takes this long for each doubling of the zoom, so that it is as easy to follow on any machine.
const DOUBLING: Duration = Duration::from_millis(550);
/// A tour rests this long at the whole field, and then in the close-up.
const RESTS: [Duration; 2] = [Duration::from_millis(1500), Duration::from_secs(3)];

/// How things were before a machine came.
#[derive(Clone, Copy)]
struct Before {
    speed: Speed,
    camera: Camera,
    was_running: bool,
}

#[derive(Default)]
pub struct Operator {
    reader: Reader,
    before: Option<Before>,
    /// That of the machine that was there last.
    view: Option<Region>,
    /// The speed that was set here. Whoever sets another keeps it.
    own_speed: Option<Speed>,
    /// A switch was flipped, and the answer is wanted however close the camera is.
    hurries: bool,
    /// The flights of a tour that have begun, and when the next does.
    tour: Option<(usize, Instant)>,
}

impl Operator {
    pub fn state<'a>(&'a self, sim: &'a Simulation) -> Option<MachineState<'a>> {
        self.reader.state(sim)
    }

    pub fn is_waiting(&self) -> bool {
        self.reader.is_waiting()
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.tour.map(|(_, due)| due)
    }

    /// Whether the field ran before the machine came.
    pub fn was_running(&self) -> bool {
        self.before.is_some_and(|before| before.was_running)
    }

    /// After a lost device.
    pub fn forget_readings(&mut self) {
        self.reader = Reader::default();
    }

    /// Takes note of a machine that has come or gone, be it by an undo.
    pub fn follow(&mut self, sim: &mut Simulation, camera: &mut Camera) {
        let view = sim.origin().design().map(Design::view);
        if std::mem::replace(&mut self.view, view) == view {
            return;
        }
        (self.tour, self.hurries) = (None, false);
        let before = self.before.take();
        let before =
            before.unwrap_or(Before { speed: sim.speed(), camera: *camera, was_running: sim.is_running() });
        camera.start_over(sim.grid(), sim.rule());
        if let Some(view) = view {
            (self.before, self.own_speed) = (Some(before), Some(sim.speed()));
            camera.set_bounds(view);
            camera.fit(view);
            return;
        }
        sim.set_speed(before.speed);
        if before.camera.grid() == sim.grid() && before.camera.lattice() == camera.lattice() {
            let viewport = camera.viewport();
            *camera = before.camera;
            camera.set_viewport(viewport);
        }
    }

    /// The machine starts again, at its own speed.
    pub fn hurry(&mut self, sim: &mut Simulation) {
        (self.hurries, self.own_speed) = (true, Some(sim.speed()));
        sim.start();
    }

    /// Somebody has taken the camera.
    pub fn note_view(&mut self) {
        (self.tour, self.hurries) = (None, false);
    }

    /// In to single gliders, and out again.
    pub fn begin_tour(&mut self, now: Instant) {
        self.tour = Some((0, now + RESTS[0]));
    }

    /// Flies to a close-up, or else to the whole machine. Returns how long that takes.
    pub fn fly(design: &Design, camera: &mut Camera, is_inward: bool, now: Instant) -> Duration {
        let close = camera.lattice().centre(design.workplace_near(camera.middle_cell()));
        let close = camera.looking_at(close, pace::close_scale(design, camera));
        let goal = if is_inward { close } else { camera.fitting(design.view()) };
        let length = DOUBLING.mul_f64((goal.scale / camera.pose().scale).log2().abs().max(1.0));
        if is_inward {
            camera.fly_to(close, length, now);
        } else {
            camera.fly_to_fit(design.view(), length, now);
        }
        length
    }

    /// The field's status must be readable.
    pub fn tick(&mut self, sim: &mut Simulation, camera: &mut Camera, now: Instant) {
        self.reader.tick(sim, now);
        let Some(design) = sim.origin().design() else { return };
        if let Some((flights, _)) = self.tour.take_if(|(_, due)| *due <= now) {
            let length = Self::fly(design, camera, flights == 0, now);
            self.tour = (flights == 0).then_some((1, now + length + RESTS[1]));
        }
        let is_done = matches!(design, Design::Circuit(..)) && sim.generation() >= design.ready();
        self.hurries &= !is_done;
        let closeness = if self.hurries { 0.0 } else { pace::closeness(design, camera) };
        let speed = Speed::PerSecond(pace::speed(design, closeness, is_done && sim.is_intact_machine()));
        if self.own_speed == Some(sim.speed()) && sim.speed() != speed {
            sim.set_speed(speed);
            self.own_speed = Some(speed);
        }
    }
}
