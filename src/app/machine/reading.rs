//! What a machine's cells say. No answer on the screen comes from anywhere else.

use std::sync::Arc;
use std::time::Duration;

use crate::life::{Cells, Pattern, Pending};
use crate::machine::{Bits, Stream};
use crate::platform::Instant;
use crate::setup::{Design, Origin};
use crate::sim::{Simulation, Status};

/// A field that runs should lose little time to readings.
const PAUSE: Duration = Duration::from_millis(80);

/// What a reading depends on.
#[derive(Clone)]
struct Subject {
    origin: Arc<Origin>,
    is_intact: bool,
    version: (u64, u64),
}

impl Subject {
    fn of(sim: &Simulation) -> Self {
        let now = sim.history().now();
        Self { origin: now.origin.clone(), is_intact: now.is_intact, version: sim.version() }
    }

    /// Whether the field has at most run on since.
    fn leads_to(&self, sim: &Simulation) -> bool {
        let now = sim.history().now();
        Arc::ptr_eq(&self.origin, &now.origin)
            && self.is_intact == now.is_intact
            && self.version.1 <= now.generation
    }
}

#[derive(Default)]
struct Signs {
    generation: u64,
    inputs: Bits,
    outputs: Bits,
    flow: Vec<&'static Stream>,
    lamps: Pattern,
}

impl Signs {
    fn read(design: &Design, cells: &Cells, generation: u64) -> Self {
        match design {
            Design::Circuit(kind, _) => {
                let machine = kind.machine();
                Self {
                    generation,
                    inputs: machine.read_inputs(cells),
                    outputs: machine.read_outputs(cells),
                    flow: machine.streams.iter().filter(|stream| stream.is_on(cells)).collect(),
                    ..Self::default()
                }
            }
            Design::Life(life) => Self { generation, lamps: life.read(cells), ..Self::default() },
        }
    }
}

#[derive(Default)]
pub struct Reader {
    latest: Option<(Subject, Signs)>,
    arriving: Option<(Subject, Pending<Signs>)>,
    begun: Option<Instant>,
}

impl Reader {
    pub fn is_waiting(&self) -> bool {
        self.arriving.is_some()
    }

    /// The field's status must be readable.
    pub fn tick(&mut self, sim: &mut Simulation, now: Instant) {
        self.collect();
        let Some(design) = sim.origin().design().filter(|_| sim.is_intact_machine()).cloned() else {
            return *self = Self::default();
        };
        let is_resting = sim.is_running() && self.begun.is_some_and(|begun| now < begun + PAUSE);
        let is_fresh =
            |(read, _): &(Subject, _)| read.leads_to(sim) && (is_resting || read.version == sim.version());
        if self.is_waiting() || sim.status() == Status::Editing || self.latest.as_ref().is_some_and(is_fresh)
        {
            return;
        }
        let (generation, cells) = (sim.generation(), sim.begin_cells(design.bounds()));
        let signs = cells.map(move |cells| Signs::read(&design, &cells, generation));
        (self.arriving, self.begun) = (Some((Subject::of(sim), signs)), Some(now));
        self.collect();
    }

    fn collect(&mut self) {
        if let Some(result) = self.arriving.as_mut().and_then(|(_, signs)| signs.poll()) {
            // The simulation reports a device that has failed.
            self.latest = self.arriving.take().map(|(subject, _)| subject).zip(result.ok());
        }
    }

    pub fn state<'a>(&'a self, sim: &'a Simulation) -> Option<MachineState<'a>> {
        let signs = self.latest.as_ref().filter(|(read, _)| read.leads_to(sim)).map(|(_, signs)| signs);
        Some(MachineState { design: sim.origin().design()?, is_intact: sim.is_intact_machine(), signs })
    }
}

/// The machine on the field, as far as it has been read. One that is broken says nothing.
#[derive(Clone, Copy)]
pub struct MachineState<'a> {
    pub design: &'a Design,
    pub is_intact: bool,
    signs: Option<&'a Signs>,
}

impl<'a> MachineState<'a> {
    /// The switches and the lamps of a circuit, once it has had its time.
    pub fn answer(self) -> Option<(Bits, Bits)> {
        self.signs
            .filter(|signs| signs.generation >= self.design.ready())
            .map(|signs| (signs.inputs, signs.outputs))
    }

    /// How much of that time has passed, from 0 to 1.
    pub fn progress(self) -> f32 {
        let generation = self.signs.map_or(0, |signs| signs.generation);
        (generation as f32 / self.design.ready().max(1) as f32).min(1.0)
    }

    /// The streams along which gliders are flying.
    pub fn flow(self) -> &'a [&'static Stream] {
        self.signs.map_or(&[], |signs| &signs.flow)
    }

    /// The field that Life in Life plays, and its generation.
    pub fn large_field(self) -> Option<(&'a Pattern, u64)> {
        let Design::Life(life) = self.design else { return None };
        self.signs
            .map(|signs| (&signs.lamps, signs.generation.saturating_sub(life.ready).div_ceil(life.period)))
    }
}
