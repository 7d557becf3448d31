//! The few cells around the lens.

use std::time::Duration;

use crate::life::{Fate, Lens, Pending, Point};
use crate::platform::Instant;
use crate::sim::{Simulation, Status};

/// A run at full speed is too fast to follow, and should lose little time to readings.
const PAUSE_WHEN_FLAT_OUT: Duration = Duration::from_millis(250);

/// All that a reading depends on: the cell and the field's version.
type Key = (Point, (u64, u64));

#[derive(Default)]
pub struct Probes {
    fate: Option<Fate>,
    last_read: Option<(Key, Instant)>,
    arriving: Option<Pending<Fate>>,
}

impl Probes {
    /// What will become of the cell that was last tapped with the lens.
    pub fn fate(&self) -> Option<&Fate> {
        self.fate.as_ref()
    }

    pub fn is_waiting(&self) -> bool {
        self.arriving.is_some()
    }

    pub fn tick(&mut self, sim: &mut Simulation, cell: Option<Point>, now: Instant) {
        let Some(cell) = cell.filter(|_| sim.rule().automaton.is_none()) else {
            return *self = Self::default();
        };
        if let Some(result) = self.arriving.as_mut().and_then(Pending::poll) {
            // The simulation reports a device that has failed.
            (self.fate, self.arriving) = (result.ok(), None);
        }
        let key = (cell, sim.version());
        let is_racing = sim.status().is_flat_out() && sim.is_running();
        let is_fresh =
            |(last, time): (Key, Instant)| last == key || is_racing && now < time + PAUSE_WHEN_FLAT_OUT;
        if sim.status() == Status::Editing || self.is_waiting() || self.last_read.is_some_and(is_fresh) {
            return;
        }
        self.last_read = Some((key, now));
        let lens = Lens::new(sim.grid(), sim.rule(), sim.generation(), cell);
        let parts = lens.windows().into_iter().map(|region| sim.begin_reading(region)).collect();
        self.arriving = Some(Pending::all(parts).map(move |cells| lens.fate(&cells)));
    }
}
