//! Which engine runs the field.

use std::any::Any;

use clap::ValueEnum;
use serde::Serialize;

use crate::auto::{self, AutoEngine, Choice};
use crate::cli::console::{self, Failure};
use crate::gpu::{self, Adapters, ByteShaderEngine, DeviceClass, Gpu, GpuEngine, GpuError};
use crate::hashlife::HashLife;
use crate::life::{Engine, EngineError, Family, Grid, Point, Reference, Rule, needs_bytes};
use crate::setup::{Content, Setup};
use crate::text::{Describe, Language, tr};

/// Cell updates per second under B3/S23. That of a core lies between those measured for AVX2 and AVX-512;
/// the others are cautious guesses.
const CORE_RATE: f64 = 1.3e11;
const DISCRETE_RATE: f64 = 2e12;
const INTEGRATED_RATE: f64 = 2e11;
/// For opening a device, and for compiling and testing its kernels.
const GPU_START_SECONDS: f64 = 1.0;
/// A job that is expected to take the GPU this long pays for trying the kernel's shapes.
const CALIBRATION_SECONDS: f64 = 10.0;
/// In a sparse pattern of B3/S23, about this many cells are computed for each that lives.
const CELLS_PER_LIVE_CELL: f64 = 64.0;
/// An unbounded field goes to a GPU only if its box cannot grow to more than this many times its busy cells.
const MOST_GROWTH: u64 = 4;
/// What a run without a limit is expected to take.
const GENERATIONS_TO_SETTLE: u64 = 20_000;
/// So many can only be reached by skipping whole periods, which the CPU does.
const ENDLESS_GENERATIONS: u64 = 1 << 28;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EngineKind {
    #[default]
    #[serde(skip)]
    Auto,
    Gpu,
    Cpu,
    Hashlife,
    Reference,
}

/// An empty engine that is ready to run.
pub struct Chosen {
    pub engine: Box<dyn Engine>,
    kind: EngineKind,
    pub gpu: Option<Gpu>,
}

impl Chosen {
    fn automatic(&self) -> Option<&AutoEngine> {
        (&*self.engine as &dyn Any).downcast_ref()
    }

    /// The engine that has done the most generations, which is never `Auto`.
    pub fn busiest(&self) -> EngineKind {
        match self.automatic().map(AutoEngine::busiest) {
            Some(auto::CpuEngineKind::HashLife) => EngineKind::Hashlife,
            Some(auto::CpuEngineKind::Vector) => EngineKind::Cpu,
            None => self.kind,
        }
    }

    /// Frees the field, and passes on what the engine has had to remark.
    pub fn close(self, lang: Language) {
        if self.automatic().is_some_and(AutoEngine::has_thrashed) {
            console::note(lang, &lang.text("cli-run-thrashed"));
        }
        for remark in self.gpu.iter().flat_map(Gpu::take_remarks) {
            console::note(lang, &remark.describe(lang));
        }
    }
}

pub struct Workload<'a> {
    pub setup: &'a Setup,
    /// `None` is a run until the field has settled.
    pub generations: Option<u64>,
    pub needs_ages: bool,
    /// In bytes, for an engine on the CPU.
    pub memory: Option<u64>,
}

/// Why an adapter cannot do the job.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error(transparent)]
    Adapter(#[from] GpuError),
    #[error(transparent)]
    Engine(#[from] EngineError),
}

impl Describe for Unfit {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Adapter(error) => error.describe(lang),
            Self::Engine(error) => error.describe(lang),
        }
    }
}

impl Workload<'_> {
    pub fn choose(&self, kind: EngineKind, lang: Language) -> Result<Chosen, Failure> {
        let Setup { grid, rule, .. } = *self.setup;
        match kind {
            EngineKind::Reference => {
                Ok(Chosen { engine: Box::new(Reference::new(grid, rule)?), kind, gpu: None })
            }
            EngineKind::Hashlife if !HashLife::runs(grid, rule) => {
                Err(Failure::new(|lang| lang.text("cli-run-no-hashlife")))
            }
            EngineKind::Cpu | EngineKind::Hashlife => Ok(self.on_cpu(kind)?),
            EngineKind::Gpu => Ok(self.on_gpu(&Adapters::headless(), lang)?),
            EngineKind::Auto => self.on_fastest(lang),
        }
    }

    fn on_fastest(&self, lang: Language) -> Result<Chosen, Failure> {
        let (estimate, cpu) = (self.estimate(), self.on_cpu(EngineKind::Auto));
        // The shader stores the whole box around the cells, which on an unbounded field grows with the run.
        let spread = self.generations.map(|it| Point::splat(it.min(1 << 40) as i64));
        let (grid, start) = (self.setup.grid, self.setup.grid.across(self.setup.bounds()));
        let stays_compact = grid.is_bounded() && self.generations.is_none_or(|it| it < ENDLESS_GENERATIONS)
            || !grid.is_bounded()
                && spread.is_some_and(|spread| {
                    grid.across(start.grown(spread)).cells() / MOST_GROWTH <= start.cells()
                })
                && estimate.cell_updates * MOST_GROWTH as f64
                    >= start.cells() as f64 * self.generations.unwrap_or(0) as f64;
        let is_faster = |class| cpu.is_err() || stays_compact && estimate.is_faster_on(class);
        // Merely listing the adapters takes longer than most jobs.
        if !is_faster(DeviceClass::Discrete) {
            return Ok(cpu?);
        }
        let adapters = Adapters::headless().only(|adapter| is_faster(DeviceClass::of(&adapter.get_info())));
        match (self.on_gpu(&adapters, lang), cpu) {
            (Ok(chosen), _) => Ok(chosen),
            (Err(Unfit::Adapter(GpuError::NoAdapter)), cpu) | (Err(_), cpu @ Err(_)) => Ok(cpu?),
            (Err(unfit), Ok(cpu)) => {
                console::note(lang, &tr!(lang, "cli-run-on-cpu", cause = unfit.describe(lang)));
                Ok(cpu)
            }
        }
    }

    pub fn on_cpu(&self, kind: EngineKind) -> Result<Chosen, EngineError> {
        let choice = match kind {
            EngineKind::Cpu => Choice::Only(auto::CpuEngineKind::Vector),
            EngineKind::Hashlife => Choice::Only(auto::CpuEngineKind::HashLife),
            _ => Choice::Auto,
        };
        let options = auto::AutoOptions { choice, keeps_ages: self.needs_ages, budget: self.memory };
        Ok(Chosen {
            engine: Box::new(AutoEngine::new(self.setup.grid, self.setup.rule, options)?),
            kind,
            gpu: None,
        })
    }

    /// An empty engine on the first adapter that can do the job.
    pub fn on_gpu(&self, adapters: &Adapters, lang: Language) -> Result<Chosen, Unfit> {
        let Setup { grid, rule, .. } = *self.setup;
        let attempt = |gpu: Gpu| {
            let mut engine: Box<dyn Engine> = if needs_bytes(grid, rule) {
                Box::new(ByteShaderEngine::new(&gpu, grid, rule)?)
            } else {
                if self.estimate().seconds_on(DeviceClass::of(&gpu.adapter.get_info())) >= CALIBRATION_SECONDS
                {
                    gpu::calibrate(&gpu)?;
                }
                let (engine, fills) =
                    (GpuEngine::new(&gpu, grid, rule)?, matches!(self.setup.content, Content::Soup(..)));
                Box::new(if self.needs_ages { engine } else { engine.without_ages(fills) })
            };
            engine.prepare(self.generations.unwrap_or(GENERATIONS_TO_SETTLE))?;
            Ok(Chosen { gpu: Some(gpu), engine, kind: EngineKind::Gpu })
        };
        let passed_over = |unfit: Unfit| {
            console::note(lang, &tr!(lang, "cli-run-next-adapter", cause = unfit.describe(lang)))
        };
        adapters.first_working(attempt, passed_over)
    }

    /// The device that a picture of the field should be made on.
    pub fn first_device(&self, lang: Language) -> Result<Gpu, Unfit> {
        self.on_gpu(&Adapters::headless(), lang)?.gpu.ok_or(GpuError::NoAdapter.into())
    }

    fn estimate(&self) -> Estimate {
        let generations = self.generations.unwrap_or(GENERATIONS_TO_SETTLE) as f64;
        let field = self.setup.grid.across(self.setup.bounds()).extent.as_dvec2().element_product();
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let whole = Estimate { cell_updates: field * generations, rule: self.setup.rule, cores };
        match &self.setup.content {
            Content::Cells(cells) => {
                // Under other rules a few cells may spread at the speed of light.
                let busy = field.min(if whole.rule.counts_like_life() {
                    cells.population() as f64 * CELLS_PER_LIVE_CELL
                } else {
                    (cells.bounds().extent.as_dvec2() + 2.0 * generations).element_product()
                });
                Estimate { cell_updates: busy * generations, ..whole }
            }
            Content::Soup(..) => whole,
        }
    }
}

#[derive(Clone, Copy)]
struct Estimate {
    cell_updates: f64,
    rule: Rule,
    cores: usize,
}

impl Estimate {
    /// How many times as long as B3/S23 the rule takes on the CPU, and on a GPU.
    fn slowness(self) -> [f64; 2] {
        match self.rule {
            rule if needs_bytes(Grid::PLANE, rule) => [65.0, 100.0],
            rule if rule.family != Family::TwoState || rule.neighbourhood.reach() > 1 => [6.0, 3.0],
            rule if rule.has_shapes() => [3.0, 3.0],
            Rule::LIFE => [1.0, 1.0],
            _ => [1.5, 1.5],
        }
    }

    fn seconds_on(self, class: DeviceClass) -> f64 {
        let rate = match class {
            DeviceClass::Discrete => DISCRETE_RATE,
            DeviceClass::Integrated => INTEGRATED_RATE,
            // A software driver runs on the same cores as the vector engine, and is slower under nearly every rule.
            DeviceClass::Software => return f64::INFINITY,
        };
        GPU_START_SECONDS + self.cell_updates * self.slowness()[1] / rate
    }

    fn is_faster_on(self, class: DeviceClass) -> bool {
        self.seconds_on(class) < self.cell_updates * self.slowness()[0] / (CORE_RATE * self.cores as f64)
    }
}

#[test]
fn only_a_large_job_goes_to_a_gpu_and_only_to_one_that_beats_the_cores() {
    let classes = [DeviceClass::Discrete, DeviceClass::Integrated, DeviceClass::Software];
    let winners = |side: f64, cores| {
        classes.map(|class| {
            Estimate { cell_updates: side * side * 1024.0, rule: Rule::LIFE, cores }.is_faster_on(class)
        })
    };
    assert_eq!(winners(4096.0, 2), [false; 3]);
    assert_eq!(winners(65536.0, 1), [true, true, false]);
    assert_eq!(winners(65536.0, 4), [true, false, false]);
}
