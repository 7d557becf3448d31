//! The CPU's engines behind a window. They work in the caller's thread, in slices that leave time for frames.

use std::time::Duration;

use super::{AutoEngine, AutoOptions, CpuEngineKind};
use crate::cpu::ByteField;
use crate::life::{
    Backlog, Cells, Change, Checkpoint, Chore, Count, Engine, Grid, Heat, HeatClock, Pattern, Pending,
    PolledEngine, Region, Result, Rule, next_revision,
};
use crate::platform::{IS_BROWSER, Instant};

/// How long the engine may work between two calls of `collect`.
const SLICE: Duration = Duration::from_millis(12);
/// A count, or a sample for the heat map, reads a stored cell in about this many picoseconds.
const READING_PICOS: u64 = if IS_BROWSER { 300 } else { 15 };

const BYTE_READING_PICOS: u64 = if IS_BROWSER { 2000 } else { 500 };
/// The picture may stand still for twice as long as the slower engine's trial.
const LONGEST_TRIAL: Duration = Duration::from_millis(60);
/// A deadline is looked at between passes. With fewer generations in a slice, those are too long for that.
const FEWEST_TIMED_GENERATIONS: u64 = 64;
/// However many cells a giant has, a copy or a count of its tree costs no more than one of so many.
const MOST_COUNTED_CELLS: u64 = 1 << 24;
/// So many of HashLife's cells are expanded at most for a sample of the heat map.
const MOST_WARMED_CELLS: u64 = 1 << 22;

pub struct PolledCpuEngine {
    engine: AutoEngine,
    revision: u64,
    /// With the number of samples that it has had.
    heat: Option<(Heat, u64)>,
    /// The heat is that of a field which has been cleared, unless a checkpoint brings it back.
    is_heat_stale: bool,
    /// How many generations took a slice, the last time that was tried.
    stride: u64,
    /// The time and the generations since the last call of `collect`.
    spent: (Duration, u64),
}

impl PolledCpuEngine {
    pub fn new(grid: Grid, rule: Rule) -> Result<Self> {
        let options = AutoOptions { keeps_ages: true, ..AutoOptions::default() };
        let (mut engine, revision) = (AutoEngine::new(grid, rule, options)?, next_revision());
        engine.trial_times[1] = LONGEST_TRIAL;
        engine.start_afresh();
        Ok(Self { engine, revision, heat: None, is_heat_stale: false, stride: 2, spent: Default::default() })
    }

    pub fn engine(&self) -> &AutoEngine {
        &self.engine
    }

    /// Whether HashLife is to do each run in one leap, with no trial of other lengths or of the vector engine.
    pub fn set_leaping(&mut self, is_leaping: bool) {
        if std::mem::replace(&mut self.engine.is_leaping, is_leaping) != is_leaping {
            self.engine.start_afresh();
        }
    }

    /// With the number of its samples. There is one only while somebody keeps warming it.
    pub fn heat(&self) -> Option<&(Heat, u64)> {
        self.heat
            .as_ref()
            .filter(|(heat, _)| !self.is_heat_stale && heat.clock.at(self.generation()).is_some())
    }

    /// Lets a field of bytes take over a later generation.
    pub fn advance_bytes(&mut self, advance: impl FnMut(&mut ByteField)) {
        let first = self.generation();
        self.engine.vector.bytes_mut().into_iter().for_each(advance);
        self.engine.start_afresh();
        (self.revision, self.spent.1) = (next_revision(), self.spent.1 + self.generation() - first);
    }

    /// Runs to the end, however long that takes.
    pub fn advance(&mut self, generations: u64) -> Result<()> {
        self.revision = next_revision();
        self.engine.advance(generations)
    }
}

impl PolledEngine for PolledCpuEngine {
    fn grid(&self) -> Grid {
        self.engine.grid()
    }

    fn rule(&self) -> Rule {
        self.engine.rule()
    }

    fn generation(&self) -> u64 {
        self.engine.generation()
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn stored_cells(&self) -> u64 {
        match self.engine.trees() {
            Some((cells, _)) => (cells.bytes() as u64).saturating_mul(8).min(MOST_COUNTED_CELLS),
            None => self.engine.vector().map_or(0, |vector| vector.stored_cells()),
        }
    }

    fn backlog(&self) -> Backlog {
        if self.spent.1 > 0 { Backlog::InFlight } else { Backlog::None }
    }

    fn time_for(&self, chore: Chore) -> Duration {
        match chore {
            Chore::Generation => SLICE.div_f64(self.stride as f64),
            Chore::Count if self.engine.vector().is_none() => Duration::ZERO,
            Chore::Warming if self.engine.vector().is_none() => {
                if self.stored_cells() <= MOST_WARMED_CELLS {
                    SLICE / 4
                } else {
                    Duration::ZERO
                }
            }
            Chore::Count | Chore::Warming if self.engine.vector.bytes().is_some() => {
                Duration::from_nanos(self.stored_cells() * BYTE_READING_PICOS / 1000)
            }
            Chore::Count | Chore::Warming => Duration::from_nanos(self.stored_cells() * READING_PICOS / 1000),
        }
    }

    fn change(&mut self, change: Change) -> Result<()> {
        let (anchor, engine) = (self.grid().anchor(), &mut self.engine);
        match change {
            Change::Reset(grid, rule, generation) => {
                engine.reset(grid, rule)?;
                engine.set_generation(generation);
                self.is_heat_stale = true;
            }
            Change::Restore(checkpoint) => {
                engine.restore(checkpoint)?;
                self.is_heat_stale = false;
            }
            Change::Configure(grid, rule) => engine.configure(grid, rule)?,
            Change::Fill(soup, size) => engine.fill(soup, size)?,
            Change::Stamp(pattern, corner, blend) => engine.stamp(pattern, corner, blend)?,
            Change::Load(cells, part) => engine.load(&cells.cropped(part))?,
            Change::Clear(region) => engine.clear(region),
        }
        self.heat.take_if(|_| anchor != engine.grid().anchor());
        // The new cells may take far longer than the old.
        (self.revision, self.stride) = (next_revision(), self.stride.min(16));
        Ok(())
    }

    fn collect(&mut self, _: Instant) -> Result<u64> {
        Ok(std::mem::take(&mut self.spent).1)
    }

    fn feed(&mut self, _: Instant) {}

    fn track(&mut self, _: Instant) {}

    fn has_room(&self, _: Instant) -> bool {
        self.spent.0 < SLICE / 2
    }

    fn work(&mut self, wanted: u64, _: Duration, _: Instant) -> Result<()> {
        // The work holds up the caller, so it is the real clock that counts.
        let (start, first) = (Instant::now(), self.generation());
        self.engine.demand = wanted;
        let generations = match self.engine.choose(wanted) {
            CpuEngineKind::Vector if self.stride < FEWEST_TIMED_GENERATIONS => wanted.min(self.stride),
            CpuEngineKind::Vector => wanted,
            CpuEngineKind::HashLife if self.engine.is_leaping => wanted,
            // It is far faster at powers of two.
            CpuEngineKind::HashLife => wanted.checked_ilog2().map_or(0, |power| 1 << power),
        };
        let result = self.engine.advance_until(generations, Some(start + SLICE * 2 / 3));
        let (time, done) = (start.elapsed(), self.generation().saturating_sub(first));
        if done > 0 {
            self.revision = next_revision();
            if time > SLICE {
                self.stride = (done / 2).max(1);
            } else if time < SLICE / 3 && done >= self.stride {
                self.stride = done.saturating_mul(2);
            } else if done < generations {
                self.stride = done;
            }
        }
        self.spent = (self.spent.0 + time, self.spent.1.saturating_add(done));
        result
    }

    fn prepare_look_ahead(&mut self) -> Result<()> {
        Ok(())
    }

    fn begin_count(&mut self, region: Region) -> Pending<Count> {
        Pending::ready(Ok(self.engine.count_in(region)))
    }

    fn begin_reading(&mut self, region: Region) -> Pending<Pattern> {
        Pending::ready(self.engine.read(region))
    }

    fn begin_cells(&mut self, region: Region) -> Pending<Cells> {
        Pending::ready(Ok(self.engine.cells_in(region)))
    }

    fn begin_comparing(&mut self, cells: Cells) -> Pending<bool> {
        Pending::ready(self.engine.cells().map(|own| own == cells))
    }

    fn begin_checkpoint(&mut self, _: bool) -> Pending<Checkpoint> {
        Pending::ready(self.engine.checkpoint())
    }

    fn warm(&mut self) {
        let (generation, anchor) = (self.generation(), self.grid().anchor());
        let is_small = self.engine.vector().is_none() && self.stored_cells() <= MOST_WARMED_CELLS;
        let expanded = is_small.then(|| self.engine.excerpt(Region::EVERYWHERE).ok()).flatten();
        if expanded.is_none() && self.engine.vector().is_none() {
            return self.set_heat(None);
        } else if self.heat().is_none() {
            self.set_heat(Some(Heat::new(
                HeatClock::new(generation),
                Heat::finest_level(self.grid().region()),
                anchor,
            )));
        }
        if let (Some((heat, samples)), Some(source)) =
            (&mut self.heat, expanded.as_ref().or(self.engine.vector()))
        {
            (heat.clock, *samples) = (heat.clock.at(generation).unwrap_or(heat.clock), *samples + 1);
            source.sample_heat(heat);
        }
    }

    fn begin_heat(&mut self) -> Pending<Option<Heat>> {
        Pending::ready(Ok(self.heat().map(|(heat, _)| heat.clone())))
    }

    fn set_heat(&mut self, heat: Option<Heat>) {
        (self.heat, self.is_heat_stale) = (heat.map(|heat| (heat, 0)), false);
    }
}
