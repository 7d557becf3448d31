//! The few cells that the overlay speaks of: those around the lens, and those of a gate on show.

use std::time::{Duration, Instant};

use super::{App, Title};
use crate::gpu::Pending;
use crate::library::{Gate, Inputs, Signals};
use crate::life::{Engine, EngineError, Fate, Lens, Point, Rule};

/// A run at full speed is too fast to follow, and should lose little time to readings.
const PAUSE_WHEN_FLAT_OUT: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Probes {
    fate: Option<Fate>,
    signals: Option<Signals>,
    last_read: Option<(Subject, Instant)>,
    reading: Option<Pending<(Option<Fate>, Option<Signals>)>>,
}

impl Probes {
    pub fn is_waiting(&self) -> bool {
        self.reading.is_some()
    }
}

/// All that the readings depend on.
#[derive(Clone, Copy, PartialEq)]
struct Subject {
    cell: Option<Point>,
    gate: Option<Gate>,
    revision: u64,
    generation: u64,
    rule: Rule,
    grid: crate::life::Grid,
}

impl App {
    /// What will become of the cell that was last tapped with the lens.
    pub fn inspected_fate(&self) -> Option<&Fate> {
        self.inspected_cell().and(self.probes.fate.as_ref())
    }

    /// The gate on the field, and what its cells say at the inputs and the output.
    pub fn gate(&self) -> Option<(Gate, Signals)> {
        self.shown_gate().zip(self.probes.signals)
    }

    fn shown_gate(&self) -> Option<Gate> {
        let Title::Library(entry) = self.title() else { return None };
        entry.gate.filter(|gate| self.rule() == entry.rule && gate.size().fits_in(self.grid().size))
    }

    /// Starts the gate afresh. An eater that was dropped into a flying stream could blow up.
    pub(super) fn set_gate_inputs(&mut self, inputs: Inputs) -> Result<(), EngineError> {
        let Some(gate) = self.shown_gate() else { return Ok(()) };
        let origin = super::history::Origin { title: self.title().clone(), ..Default::default() };
        self.replace(self.grid(), self.rule(), 0, origin)?;
        self.stamp(gate.pattern(inputs), self.grid().centred(gate.size()))?;
        self.start();
        Ok(())
    }

    pub(super) fn probe(&mut self) -> Result<(), EngineError> {
        if let Some(result) = self.probes.reading.as_mut().and_then(Pending::poll) {
            self.probes.reading = None;
            let (fate, signals) = result?;
            self.is_changed |= fate != self.probes.fate || signals != self.probes.signals;
            (self.probes.fate, self.probes.signals) = (fate, signals);
        }
        let engine = &self.engine;
        let subject = Subject {
            cell: self.inspected_cell(),
            gate: self.shown_gate(),
            revision: engine.revision(),
            generation: engine.generation(),
            rule: engine.rule(),
            grid: engine.grid(),
        };
        let is_hurried = self.is_flat_out && self.is_running();
        let is_fresh = |(last, time): (Subject, Instant)| {
            last == subject
                || is_hurried && last.gate == subject.gate && self.now < time + PAUSE_WHEN_FLAT_OUT
        };
        if !self.is_at_rest() || self.probes.is_waiting() || self.probes.last_read.is_some_and(is_fresh) {
            return Ok(());
        }
        self.probes.last_read = Some((subject, self.now));
        let (lens, gate) = (subject.cell.map(|cell| Lens::new(engine, cell)), subject.gate);
        let mut regions = lens.map(Lens::windows).unwrap_or_default();
        regions.extend(gate.map(|gate| gate.region(subject.grid)));
        if regions.is_empty() {
            (self.probes.fate, self.probes.signals) = (None, None);
            return Ok(());
        }
        let readings = regions.into_iter().map(|region| self.engine.begin_reading(region)).collect();
        self.probes.reading = Some(Pending::all(&self.gpu, readings).map(move |cells| {
            let signals = gate.zip(cells.last()).map(|(gate, circuit)| gate.signals(circuit));
            (lens.map(|lens| lens.fate(&cells)), signals)
        }));
        Ok(())
    }
}
