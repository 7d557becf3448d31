//! The few cells that the overlay speaks of: those around the lens, and those of a gate on show.

use std::time::Duration;

use crate::library::Entry;
use crate::life::{Cells, Fate, Lens, Pending, Point};
use crate::machine::{Bits, Kind};
use crate::platform::Instant;
use crate::setup::Origin;
use crate::sim::{Simulation, Status};

/// A run at full speed is too fast to follow, and should lose little time to readings.
const PAUSE_WHEN_FLAT_OUT: Duration = Duration::from_millis(250);

#[derive(Clone, Default, PartialEq)]
pub struct Readings {
    /// What will become of the cell that was last tapped with the lens.
    pub fate: Option<Fate>,
    /// The gate on the field, and what its cells say at the inputs and the output.
    pub gate: Option<(Kind, [Bits; 2])>,
}

/// All that the readings depend on: the cell, the gate, and the field's version.
type Key = (Option<Point>, Option<Kind>, (u64, u64));

#[derive(Default)]
pub struct Probes {
    readings: Readings,
    last_read: Option<(Key, Instant)>,
    arriving: Option<Pending<Readings>>,
}

impl Probes {
    pub fn gate_of(sim: &Simulation) -> Option<(&'static Entry, Kind)> {
        let &Origin::Library(entry) = sim.origin() else { return None };
        let gate = entry
            .machine
            .filter(|gate| sim.rule() == entry.rule && sim.grid().region().encloses(gate.machine().bounds))?;
        Some((entry, gate))
    }

    pub fn readings(&self) -> &Readings {
        &self.readings
    }

    pub fn is_waiting(&self) -> bool {
        self.arriving.is_some()
    }

    pub fn tick(&mut self, sim: &mut Simulation, cell: Option<Point>, now: Instant) {
        if let Some(result) = self.arriving.as_mut().and_then(Pending::poll) {
            // The simulation reports a device that has failed.
            (self.readings, self.arriving) = (result.unwrap_or_default(), None);
        }
        let gate = Self::gate_of(sim).map(|(_, gate)| gate);
        self.readings.fate.take_if(|_| cell.is_none());
        self.readings.gate.take_if(|(shown, _)| Some(*shown) != gate);
        let key = (cell, gate, sim.version());
        let is_racing = sim.status().is_flat_out() && sim.is_running();
        let is_fresh = |(last, time): (Key, Instant)| {
            last == key || is_racing && last.1 == gate && now < time + PAUSE_WHEN_FLAT_OUT
        };
        if sim.status() == Status::Editing || self.is_waiting() || self.last_read.is_some_and(is_fresh) {
            return;
        }
        self.last_read = Some((key, now));
        let lens = cell
            .filter(|_| sim.rule().automaton.is_none())
            .map(|cell| Lens::new(sim.grid(), sim.rule(), sim.generation(), cell));
        let mut regions = lens.map(Lens::windows).unwrap_or_default();
        let ports = gate.map(Kind::machine).into_iter().flat_map(|it| it.inputs.iter().chain(&it.outputs));
        regions.extend(ports.map(|port| port.region));
        let corners = Vec::from_iter(regions.iter().map(|region| region.corner));
        let parts: Vec<_> = regions.into_iter().map(|region| sim.begin_reading(region)).collect();
        self.arriving = (!parts.is_empty()).then(|| {
            Pending::all(parts).map(move |cells| Readings {
                fate: lens.map(|lens| lens.fate(&cells)),
                gate: gate.map(|gate| {
                    let parts = cells.iter().zip(&corners).map(|(part, &corner)| Cells::of(part, corner));
                    let cells = parts.fold(Cells::default(), |cells, part| cells.joined(&part));
                    (gate, [gate.machine().read_inputs(&cells), gate.machine().read_outputs(&cells)])
                }),
            })
        });
    }
}
