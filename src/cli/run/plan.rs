//! The options that say which field runs, how far and on what. `run` and `census` share them.

use std::time::Instant;

use super::choice::{Chosen, EngineKind, Workload};
use super::progress::ProgressLine;
use super::report::Report;
use crate::cli::console::Failure;
use crate::cli::field::FieldOptions;
use crate::cli::values;
use crate::life::EngineError;
use crate::settle::run_until_settled;
use crate::setup::{Room, Setup};
use crate::text::Language;

#[derive(Clone, Debug, clap::Args)]
pub struct RunPlan {
    #[command(flatten)]
    pub field: FieldOptions,
    #[arg(long, value_name = "N", value_parser = values::generations)]
    pub generations: Option<u64>,
    #[arg(long)]
    pub until_settled: bool,
    #[arg(long, ignore_case = true)]
    pub engine: Option<EngineKind>,
    #[arg(long, value_name = "SIZE", value_parser = values::memory)]
    pub memory: Option<u64>,
}

impl RunPlan {
    pub fn setup(&self) -> Result<Setup, Failure> {
        let setup = self.field.setup(Room::Headless)?;
        let last = setup.generation.checked_add(self.generations.unwrap_or(0));
        last.map(|_| setup).ok_or_else(|| self.field.blame(EngineError::CounterFull))
    }

    /// An engine with the field on it.
    pub fn start(&self, setup: &Setup, needs_ages: bool, lang: Language) -> Result<Chosen, Failure> {
        let generations = self.generations.or((!self.until_settled).then_some(0));
        let chosen = Workload { setup, generations, needs_ages, memory: self.memory }
            .choose(self.engine.unwrap_or_default(), lang);
        let mut chosen = chosen.map_err(|failure| self.field.blame(failure))?;
        let engine = chosen.engine.as_mut();
        setup.populate(engine).and_then(|()| engine.finish()).map_err(|error| self.field.blame(error))?;
        self.field.give_notes(setup, lang);
        Ok(chosen)
    }

    /// Runs to the end, under a bar in the language `shown`, if there is one.
    pub fn step(
        &self,
        chosen: &mut Chosen,
        setup: &Setup,
        shown: Option<Language>,
    ) -> Result<Report, EngineError> {
        let (first, clock) = (setup.generation, Instant::now());
        let engine = chosen.engine.as_mut();
        let mut progress = shown.map(|lang| ProgressLine::new(self.generations, "cli-run-stepping", lang));
        let (count, mut settled) = (self.generations.unwrap_or(0), None);
        if self.until_settled {
            let show = |generation| progress.iter().for_each(|progress| progress.show(generation - first));
            settled = run_until_settled(engine, self.generations.map(|count| first + count), show)?;
        } else if let Some(progress) = progress.take() {
            progress.advance(count, |batch| engine.advance(batch).and_then(|()| engine.finish()))?;
        } else {
            engine.advance(count)?;
        }
        engine.finish()?;
        drop(progress);
        let (stepping, kind) = (clock.elapsed(), chosen.busiest());
        Report::new(chosen.engine.as_mut(), setup, (kind, chosen.gpu.as_ref()), stepping, settled)
    }
}
