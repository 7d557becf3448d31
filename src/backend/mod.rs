//! The engine behind a picture. It is the shader, until a field is so huge and sparse, or a run so long, that the CPU takes over.
//! Beside a device without compute shaders, the CPU has every field. It also has those that need bytes, and
//! borrows the device for their generations.
//!
//! What lies above sees one [`Source`], whose cells, ages and heat outlast every move.

mod choice;
mod loan;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod waiting;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

pub use choice::Processor;

use self::loan::Loan;
use crate::auto::PolledCpuEngine;
use crate::gpu::{Footprint, Gpu, GpuEngine};
use crate::life::{
    Backlog, Change, Checkpoint, EngineError, Grid, Heat, Pending, PolledEngine, Region, Result, Rule,
    needs_bytes,
};
use crate::platform::Instant;
use crate::view::Source;

/// The most cells that the shader is given in one tick.
pub const BAND_CELLS: u64 = 1 << 23;
/// A field that runs on the CPU is looked at this often, to see whether it has become compact.
const REVIEW_SPACING: Duration = Duration::from_millis(500);

enum Active {
    Gpu(Box<GpuEngine>),
    Cpu(Box<PolledCpuEngine>),
}

/// A field on its way to the CPU. Until it is there, it stays on the GPU as it is.
enum Handover {
    Cells(Pending<Checkpoint>, Pending<Option<Heat>>),
    Heat(Checkpoint, Pending<Option<Heat>>),
    Arrived(Checkpoint, Option<Heat>),
}

/// How a backend is made, so that it can be made again on another device.
#[derive(Clone, Copy, Debug, Default)]
pub struct BackendOptions {
    /// Whether its owner feeds the device. If not, work is submitted as it comes.
    pub is_paced: bool,
    /// Keeps every field on one processor.
    pub only: Option<Processor>,
}

pub struct Backend {
    gpu: Gpu,
    options: BackendOptions,
    /// The processor that the options ask for, or that the device leaves.
    only: Option<Processor>,
    active: Active,
    loan: Loan,
    handover: Option<Handover>,
    reviewed: Option<Instant>,
    expected_generations: u64,
}

impl Deref for Backend {
    type Target = dyn Source;

    fn deref(&self) -> &Self::Target {
        match &self.active {
            Active::Gpu(engine) => &**engine,
            Active::Cpu(engine) => &**engine,
        }
    }
}

impl DerefMut for Backend {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match &mut self.active {
            Active::Gpu(engine) => &mut **engine,
            Active::Cpu(engine) => &mut **engine,
        }
    }
}

impl Backend {
    /// An empty field at generation 0.
    pub fn new(gpu: &Gpu, options: BackendOptions, grid: Grid, rule: Rule) -> Result<Self> {
        let only = if gpu.can_compute() { options.only } else { Some(Processor::Cpu) };
        let active = match only == Some(Processor::Cpu) || needs_bytes(grid, rule) {
            true => Active::Cpu(PolledCpuEngine::new(grid, rule)?.into()),
            false => Active::Gpu(shader(gpu, options, grid, rule)?),
        };
        Ok(Self {
            gpu: gpu.clone(),
            options,
            only,
            active,
            loan: Loan::default(),
            handover: None,
            reviewed: None,
            expected_generations: 0,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn options(&self) -> BackendOptions {
        self.options
    }

    pub fn processor(&self) -> Processor {
        match self.active {
            Active::Gpu(_) => Processor::Gpu,
            Active::Cpu(_) => Processor::Cpu,
        }
    }

    /// How many rows of a large pattern it should be given at once.
    pub fn band_rows(&self, width: i64) -> i64 {
        match self.processor() {
            Processor::Gpu => BAND_CELLS.div_ceil(width as u64) as i64,
            Processor::Cpu => i64::MAX,
        }
    }

    pub fn backlog(&self) -> Backlog {
        (**self).backlog().max(if self.handover.is_some() || self.loan.is_waiting() {
            Backlog::InFlight
        } else {
            Backlog::None
        })
    }

    pub fn has_room(&self, now: Instant) -> bool {
        !self.loan.is_waiting() && self.handover.is_none() && (**self).has_room(now)
    }

    /// Tells how many generations will be wanted soon. For very many, the CPU has shortcuts that the shader lacks.
    pub fn expect(&mut self, generations: u64) {
        self.expected_generations = generations;
    }

    /// See [`PolledCpuEngine::set_leaping`]. The shader takes no notice.
    pub fn set_leaping(&mut self, is_leaping: bool) {
        if let Active::Cpu(engine) = &mut self.active {
            engine.set_leaping(is_leaping);
        }
    }

    fn suiting(&self, grid: Grid, cells: Footprint) -> Processor {
        let chosen = || {
            if choice::is_long_run(grid, self.rule(), cells, self.expected_generations) {
                Processor::Cpu
            } else {
                choice::suiting(grid, cells, self.processor(), || self.gpu.largest_field().cells())
            }
        };
        self.only.unwrap_or_else(chosen)
    }

    /// Like [`Backend::suiting`], for the field that `change` leads to.
    fn suiting_after(&self, change: Change, cells: Footprint) -> Processor {
        let (grid, rule) = change.field().unwrap_or((self.grid(), self.rule()));
        match self.only {
            _ if needs_bytes(grid, rule) => Processor::Cpu,
            Some(only) => only,
            None if grid.is_bounded() => Processor::Gpu,
            None if choice::brings_giant(change, grid) => Processor::Cpu,
            None => self.suiting(grid, cells),
        }
    }

    /// Whether it can make this change now. If not, it moves the field, and should be asked again once it has collected.
    pub fn admits(&mut self, change: Change) -> bool {
        let Active::Gpu(engine) = &self.active else { return true };
        // The field need not move for a change that will be refused.
        if change.field().is_some_and(|(grid, rule)| EngineError::check(grid, rule).is_err()) {
            return self.handover.is_none();
        }
        if self.suiting_after(change, engine.footprint_after(change)) == Processor::Gpu {
            self.handover.take_if(|_| change.is_fresh());
            return self.handover.is_none();
        }
        if self.handover.is_none() && change.is_fresh() {
            // The cells that are about to be replaced need not come along.
            let empty = Checkpoint::empty(Grid::PLANE, Rule::LIFE, 0);
            self.handover = Some(Handover::Heat(empty, self.begin_heat()));
        }
        self.begin_handover();
        false
    }

    /// Makes a change that it [admits](Backend::admits). One that is refused leaves the field as it was.
    pub fn change(&mut self, change: Change) -> Result<()> {
        if let Active::Cpu(engine) = &mut self.active
            && change.is_fresh()
            && let heat = engine.begin_heat().poll().transpose()?.flatten()
            && self.suiting_after(change, GpuEngine::footprint_of(change)) == Processor::Gpu
        {
            return self.move_to_gpu(change, heat);
        }
        self.reviewed = None;
        (**self).change(change)
    }

    pub fn collect(&mut self, now: Instant) -> Result<u64> {
        let generations = (**self).collect(now)?;
        self.loan.collect(&self.gpu, now)?;
        while let Some(handover) = self.handover.take() {
            self.handover = Some(match handover {
                Handover::Cells(mut cells, heat) => match cells.poll().transpose()? {
                    Some(cells) => Handover::Heat(cells, heat),
                    None => return self.wait_for(Handover::Cells(cells, heat), generations),
                },
                Handover::Heat(cells, mut heat) => match heat.poll().transpose()? {
                    Some(heat) => Handover::Arrived(cells, heat),
                    None => return self.wait_for(Handover::Heat(cells, heat), generations),
                },
                // Others may still be reading the field that is about to go.
                arrived if (**self).backlog() > Backlog::None => return self.wait_for(arrived, generations),
                Handover::Arrived(cells, heat) => {
                    let mut engine = PolledCpuEngine::new(cells.grid, cells.rule)?;
                    engine.change(Change::Restore(&cells))?;
                    engine.set_heat(heat);
                    (self.active, self.reviewed) = (Active::Cpu(engine.into()), Some(now));
                    break;
                }
            });
        }
        Ok(generations)
    }

    fn wait_for(&mut self, handover: Handover, generations: u64) -> Result<u64> {
        self.handover = Some(handover);
        Ok(generations)
    }

    pub fn work(&mut self, wanted: u64, run_time: Duration, now: Instant) -> Result<()> {
        self.review(now)?;
        // A software driver would step them on the same cores, and far more slowly.
        let lends = self.only.map_or(!self.gpu.is_software(), |only| only == Processor::Gpu);
        if let Active::Cpu(engine) = &mut self.active
            && lends
            && !choice::is_long_run(
                engine.grid(),
                engine.rule(),
                Footprint::default(),
                self.expected_generations,
            )
            && self.loan.work(&self.gpu, engine, wanted, now)?
        {
            return Ok(());
        }
        let result = if self.handover.is_none() { (**self).work(wanted, run_time, now) } else { Ok(()) };
        self.hand_over_if_outgrown(result)
    }

    /// Begins a move, if the field has come to suit the other processor.
    fn review(&mut self, now: Instant) -> Result<()> {
        let (grid, rule) = (self.grid(), self.rule());
        match &mut self.active {
            _ if needs_bytes(grid, rule) || self.only == Some(Processor::Cpu) => {}
            Active::Gpu(engine) => {
                let cells = engine.footprint();
                if !engine.is_amid_run() && self.suiting(grid, cells) == Processor::Cpu {
                    self.begin_handover();
                }
            }
            Active::Cpu(engine) if engine.engine().vector().is_none() => {}
            Active::Cpu(_) if self.reviewed.is_some_and(|last| now < last + REVIEW_SPACING) => {}
            Active::Cpu(_) => {
                self.reviewed = Some(now);
                let count = self.begin_count(Region::EVERYWHERE).poll().transpose()?.unwrap_or_default();
                let cells = Footprint { region: count.bounds, population: count.population };
                if self.suiting(grid, cells) == Processor::Gpu
                    && let Some((cells, heat)) =
                        self.begin_checkpoint(false).poll().zip(self.begin_heat().poll())
                {
                    match self.move_to_gpu(Change::Restore(&cells?), heat?) {
                        // The field is well where it is.
                        Err(EngineError::TooLarge { .. } | EngineError::TooFar) => {}
                        result => result?,
                    }
                }
            }
        }
        Ok(())
    }

    fn hand_over_if_outgrown(&mut self, result: Result<()>) -> Result<()> {
        match (result, self.processor(), self.only) {
            (Err(EngineError::Outgrown { .. }), Processor::Gpu, None) => self.begin_handover(),
            (result, ..) => result?,
        }
        Ok(())
    }

    fn begin_handover(&mut self) {
        if self.handover.is_none() {
            self.handover = Some(Handover::Cells(self.begin_checkpoint(false), self.begin_heat()));
        }
    }

    /// `fresh` makes the field. The heat goes with it, unless it is a new one.
    fn move_to_gpu(&mut self, fresh: Change, heat: Option<Heat>) -> Result<()> {
        let mut engine = shader(&self.gpu, self.options, Grid::PLANE, Rule::LIFE)?;
        engine.change(fresh)?;
        engine.set_heat(heat.filter(|_| matches!(fresh, Change::Restore(_))));
        self.active = Active::Gpu(engine);
        Ok(())
    }
}

fn shader(gpu: &Gpu, options: BackendOptions, grid: Grid, rule: Rule) -> Result<Box<GpuEngine>> {
    let make = if options.is_paced { GpuEngine::paced } else { GpuEngine::new };
    make(gpu, grid, rule).map(Box::new)
}
