//! The step kernels of one device: their pipelines, and which of them have been found right or wrong.

mod shape;
mod source;

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use shape::Shape;
pub use source::Kernel;

use super::passes::Passes;
use crate::life::{Condition, Rule};

/// Somebody may try new rules all day, so the cache starts afresh when it has this many.
const MOST_PIPELINES: usize = 96;

/// A way of using a kernel, which gets a self-test of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Use {
    Dense,
    Sparse,
}

/// Makes a device play a faulty driver, since no real one fails on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sabotage {
    AllButSimplest,
    All,
}

impl Sabotage {
    pub fn from_environment() -> Option<Self> {
        match std::env::var("VIVARIUM_FAULT").ok()?.as_str() {
            "wrong-shape" => Some(Self::AllButSimplest),
            "wrong-driver" => Some(Self::All),
            _ => None,
        }
    }
}

struct CachedKernel {
    pipeline: wgpu::ComputePipeline,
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
        let mut compiled = self.compiled();
        if compiled.len() >= MOST_PIPELINES && !compiled.contains_key(&kernel) {
            compiled.clear();
        }
        let compile = || {
            let is_spared = self.sabotage == Some(Sabotage::AllButSimplest) && kernel == kernel.simplest();
            let mut built = kernel;
            if self.sabotage.is_some() && !is_spared {
                built.rule.birth = Condition::Counts(0b11110);
            }
            let pipeline = passes.compile("step", built.source(), "main");
            CachedKernel { pipeline, verdicts: HashMap::new() }
        };
        compiled.entry(kernel).or_insert_with(compile).pipeline.clone()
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
