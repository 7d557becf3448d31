//! The step kernels of one device: their pipelines, and which of them have been found right or wrong.

mod shape;
mod source;

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use shape::{Exchange, Shape};
pub use source::{Kernel, rule_source};

use super::compiler::Compilation;
use super::passes::Passes;
use crate::life::{Condition, Rule};

/// Somebody may try new rules all day, so the cache starts afresh when it has this many.
const MOST_PIPELINES: usize = 96;

/// A way of using a kernel, which gets a self-test of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Use {
    Dense,
    Sparse,
    /// A kernel without ages, in runs that no kernel with ages ends. The test loads its cells, unless the job `fills` its own.
    Alone {
        fills: bool,
    },
}

/// Makes a device play a faulty driver, since no real one fails on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sabotage {
    pub harm: Harm,
    pub spares_simplest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    WrongCells,
    CompileError,
}

impl Sabotage {
    pub fn from_environment() -> Option<Self> {
        let (harm, spares_simplest) = match std::env::var("VIVARIUM_FAULT").ok()?.as_str() {
            "wrong-shape" => (Harm::WrongCells, true),
            "wrong-driver" => (Harm::WrongCells, false),
            "refused-shape" => (Harm::CompileError, true),
            "refusing-driver" => (Harm::CompileError, false),
            _ => return None,
        };
        Some(Self { harm, spares_simplest })
    }
}

struct CachedKernel {
    pipeline: wgpu::ComputePipeline,
    compilation: Compilation,
    /// Whether the self-test was passed, for those uses that have had one.
    verdicts: HashMap<Use, bool>,
}

pub struct Kernels {
    compiled: Mutex<HashMap<Kernel, CachedKernel>>,
    sabotage: Option<Sabotage>,
}

impl Kernels {
    pub fn new(sabotage: Option<Sabotage>) -> Self {
        Self { compiled: Mutex::default(), sabotage }
    }

    fn compiled(&self) -> MutexGuard<'_, HashMap<Kernel, CachedKernel>> {
        self.compiled.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The kernel's pipeline, compiled now if need be.
    pub fn pipeline(&self, kernel: Kernel, passes: &Passes) -> wgpu::ComputePipeline {
        self.with(kernel, passes, |cached| cached.pipeline.clone())
    }

    /// Whether the pipeline may be run, once that is known.
    pub fn has_compiled(&self, kernel: Kernel, passes: &Passes) -> Option<bool> {
        self.with(kernel, passes, |cached| cached.compilation.has_succeeded())
    }

    fn with<T>(&self, kernel: Kernel, passes: &Passes, look: impl FnOnce(&mut CachedKernel) -> T) -> T {
        let mut compiled = self.compiled();
        if compiled.len() >= MOST_PIPELINES && !compiled.contains_key(&kernel) {
            compiled.clear();
        }
        let compile = || {
            let sabotage = self.sabotage.filter(|it| !it.spares_simplest || kernel != kernel.simplest());
            let source = match sabotage.map(|it| it.harm) {
                None => kernel.source(),
                Some(Harm::WrongCells) => {
                    Kernel { rule: Rule { birth: Condition::Counts(0b11110), ..kernel.rule }, ..kernel }
                        .source()
                }
                Some(Harm::CompileError) => "const_assert false;".to_owned(),
            };
            let (pipeline, compilation) = passes.attempt(&kernel.to_string(), source);
            CachedKernel { pipeline, compilation, verdicts: HashMap::new() }
        };
        look(compiled.entry(kernel).or_insert_with(compile))
    }

    /// Whether the kernel has passed its self-test, or `None` if it has had none.
    pub fn verdict(&self, kernel: Kernel, usage: Use) -> Option<bool> {
        self.compiled().get(&kernel)?.verdicts.get(&usage).copied()
    }

    pub fn set_verdict(&self, kernel: Kernel, usage: Use, is_right: bool) {
        self.compiled().entry(kernel).and_modify(|compiled| _ = compiled.verdicts.insert(usage, is_right));
    }

    /// Frees the pipelines of all other rules. Each holds megabytes on a software driver.
    pub fn keep(&self, rules: &[Rule]) {
        self.compiled().retain(|kernel, _| rules.contains(&kernel.rule));
    }
}
