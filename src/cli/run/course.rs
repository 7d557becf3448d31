//! The options that say which field runs, how far and on what. `run` and `census` share them.

use std::time::Instant;

use super::choice::{Chosen, EngineKind, Job};
use super::margin::MarginWatch;
use super::progress::Progress;
use super::report::{self, Report};
use crate::app::{Room, Setup};
use crate::cli::console::{self, Failure};
use crate::cli::field::FieldOptions;
use crate::life::{Engine, EngineError, run_until_settled};
use crate::text::{Describe, Language, tr};

#[derive(Debug, clap::Args)]
pub struct Course {
    #[command(flatten)]
    pub field: FieldOptions,
    #[arg(long, value_name = "N")]
    pub generations: Option<u64>,
    #[arg(long)]
    pub until_settled: bool,
    #[arg(long, ignore_case = true)]
    pub engine: Option<EngineKind>,
}

impl Course {
    fn planned(&self) -> u64 {
        if self.until_settled { u64::MAX } else { self.generations.unwrap_or(0) }
    }

    pub fn setup(&self) -> Result<Setup, Failure> {
        let setup = self.field.setup(Room::Plane { generations: self.planned() })?;
        let last = setup.generation.checked_add(self.generations.unwrap_or(0));
        last.map(|_| setup).ok_or_else(|| self.field.blame(EngineError::CounterFull))
    }

    /// An engine with the field on it.
    pub fn start(&self, setup: &Setup, needs_ages: bool, lang: Language) -> Result<Chosen, Failure> {
        let generations = self.generations.or((!self.until_settled).then_some(0));
        let chosen = Job { setup, generations, needs_ages }.choose(self.engine.unwrap_or_default(), lang);
        let mut chosen = chosen.map_err(|failure| self.field.blame(failure))?;
        let engine = chosen.engine.as_mut();
        setup.populate(engine).and_then(|()| engine.finish()).map_err(|error| self.field.blame(error))?;
        self.give_notes(setup, lang);
        Ok(chosen)
    }

    pub fn give_notes(&self, setup: &Setup, lang: Language) {
        let subject = self.field.file_name().map_or(String::new(), |name| name + ": ");
        for note in &setup.notes {
            console::note(lang, &(subject.clone() + &note.describe(lang)));
        }
        if !self.field.has_cells() {
            console::note(lang, &lang.text("cli-run-no-cells"));
        }
    }

    /// Runs to the end, under a bar in the language `shown`, if there is one.
    pub fn step(
        &self,
        chosen: &mut Chosen,
        setup: &Setup,
        shown: Option<Language>,
    ) -> Result<Report, EngineError> {
        let (first, clock) = (setup.generation, Instant::now());
        let engine = &mut MarginWatch::new(chosen.engine.as_mut(), setup.plane);
        let mut progress = shown.map(|lang| Progress::new(self.generations, "cli-run-stepping", lang));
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
        let mut report =
            Report::new(engine, setup, (chosen.kind, chosen.gpu.as_ref()), clock.elapsed(), settled)?;
        report.left_the_plane = engine.left_the_plane();
        if let Some((last, lang)) = report.left_the_plane.zip(shown).filter(|_| self.field.has_cells()) {
            let (field, exact) = (report::describe_grid(setup.grid, lang), last - first);
            console::note(lang, &tr!(lang, "cli-run-not-the-plane", field, exact));
        }
        Ok(report)
    }
}
