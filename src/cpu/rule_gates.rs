//! The gates of any rule but B3/S23, in the fastest form that the machine can run.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::column::{Beside, Parities, Wire, step_circuit};
#[cfg(target_arch = "x86_64")]
use super::compiled::CompiledRule;
use crate::life::{Circuit, Rule};

pub struct RuleGates {
    rule: Rule,
    level: std::mem::Discriminant<Level>,
    circuit: Circuit,
    #[cfg(target_arch = "x86_64")]
    compiled: Option<CompiledRule>,
}

impl RuleGates {
    /// `None` stands for B3/S23, which has gates of its own.
    pub fn of(rule: Rule, level: Level) -> Option<Arc<Self>> {
        /// Engines come and go with every picture, but their rule stays.
        static LAST: Mutex<Option<Arc<RuleGates>>> = Mutex::new(None);
        if rule.counts_like_life() {
            return None;
        }
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|gates| (gates.rule, gates.level) != (rule, std::mem::discriminant(&level)));
        let make = || {
            let circuit = Circuit::of(rule);
            Arc::new(Self {
                #[cfg(target_arch = "x86_64")]
                compiled: CompiledRule::new(rule, &circuit, level),
                rule,
                level: std::mem::discriminant(&level),
                circuit,
            })
        };
        Some(last.get_or_insert_with(make).clone())
    }

    /// One generation of a column. `rows` are whole vectors, and have a row to spare on either side.
    #[inline(always)]
    pub fn step<S: Simd>(
        &self,
        simd: S,
        phase: Parities,
        cells: Beside,
        rows: Range<usize>,
        next: &mut [u64],
        wires: &mut Vec<Wire>,
    ) {
        #[cfg(target_arch = "x86_64")]
        if let Some(compiled) = &self.compiled {
            return compiled.step(simd, phase.is_odd_generation, cells, rows, next, wires);
        }
        step_circuit(simd, (self.rule, &self.circuit, phase), cells, rows, next, wires);
    }
}
