//! A rule's gates, in the fastest form that the machine can run.

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::band_life;
#[cfg(target_arch = "x86_64")]
use super::bands::BAND_WORDS;
use super::column::{Beside, Parities, Wire, step_circuit};
#[cfg(target_arch = "x86_64")]
use super::compiled::CompiledRule;
use crate::life::{Circuit, Rule};

pub struct RuleGates {
    rule: Rule,
    /// B3/S23 has gates of its own for columns.
    pub is_life: bool,
    level: std::mem::Discriminant<Level>,
    circuit: OnceLock<Circuit>,
    #[cfg(target_arch = "x86_64")]
    compiled: Option<CompiledRule>,
}

impl RuleGates {
    pub fn of(rule: Rule, level: Level) -> Arc<Self> {
        /// Engines come and go with every picture, but their rule stays. The first is for B3/S23.
        static LAST: [Mutex<Option<Arc<RuleGates>>>; 2] = [const { Mutex::new(None) }; 2];
        let is_life = rule.counts_like_life();
        let rule = if is_life { Rule::LIFE } else { rule };
        let mut last = LAST[usize::from(!is_life)].lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|gates| (gates.rule, gates.level) != (rule, std::mem::discriminant(&level)));
        let make = || {
            Arc::new(Self {
                #[cfg(target_arch = "x86_64")]
                compiled: CompiledRule::new(rule, level),
                rule,
                is_life,
                level: std::mem::discriminant(&level),
                circuit: OnceLock::new(),
            })
        };
        last.get_or_insert_with(make).clone()
    }

    /// One generation of a column. `rows` are whole vectors, and have a row to spare on either side.
    #[inline(always)]
    pub fn step_column<S: Simd>(
        &self,
        simd: S,
        phase: Parities,
        cells: Beside,
        rows: Range<usize>,
        next: &mut [u64],
        wires: &mut Vec<Wire>,
    ) {
        #[cfg(target_arch = "x86_64")]
        if let Some(code) = self.compiled.as_ref().and_then(|it| it.code(0, phase.is_odd_generation)) {
            return code.step_column(simd, cells, rows, next, wires);
        }
        let circuit = self.circuit.get_or_init(|| Circuit::of(self.rule));
        step_circuit(simd, (self.rule, circuit, phase), cells, rows, next, wires);
    }

    /// Whether [`Self::step_bands`] works for so many.
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn steps_bands(&self, count: usize) -> bool {
        #[cfg(target_arch = "x86_64")]
        if let Some(compiled) = &self.compiled
            && [false, true].into_iter().all(|is_odd| compiled.code(count, is_odd).is_some())
        {
            return true;
        }
        self.is_life
    }

    /// One generation of `words` of each band, in place. Each word takes the place of its western neighbour.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, clippy::ptr_arg))]
    pub fn step_bands<S: Simd>(
        &self,
        simd: S,
        is_odd: bool,
        (bands, words): (&mut [u64], Range<usize>),
        wires: &mut Vec<Wire>,
    ) {
        #[cfg(target_arch = "x86_64")]
        if let Some(code) = self.compiled.as_ref().and_then(|it| it.code(bands.len() / BAND_WORDS, is_odd)) {
            return code.step_bands(bands, words, wires);
        }
        band_life::step_life(simd, bands, words);
    }
}
