//! `vivarium run`: a field without a window.

mod choice;
mod output;
mod progress;
mod report;

use std::path::PathBuf;
use std::time::Instant;

use clap::ValueHint;

use self::choice::{Chosen, EngineKind, Job};
use self::output::Output;
use self::progress::Progress;
use self::report::Report;
use super::console::{self, Failure};
use super::field::FieldOptions;
use crate::app::{Room, Setup};
use crate::gpu::Gpu;
use crate::life::{Engine, EngineError, Settled, run_until_settled};
use crate::text::{Describe, Language, tr};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    field: FieldOptions,
    #[arg(long, value_name = "N")]
    generations: Option<u64>,
    #[arg(long)]
    until_settled: bool,
    #[arg(long, ignore_case = true)]
    engine: Option<EngineKind>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let planned = if self.until_settled { u64::MAX } else { self.generations.unwrap_or(0) };
        let mut setup = self.field.setup(Room::Plane { generations: planned })?;
        let output = self.output.as_deref().map(|path| Output::prepare(path, setup.rule)).transpose()?;
        let last =
            self.generations.map(|count| setup.generation.checked_add(count).ok_or(EngineError::CounterFull));
        let last = last.transpose().map_err(|error| self.field.blame(error))?;

        let generations = self.generations.or((!self.until_settled).then_some(0));
        let job =
            Job { setup: &setup, generations, needs_ages: output.as_ref().is_some_and(Output::shows_ages) };
        let Chosen { mut engine, kind, gpu } =
            job.choose(self.engine.unwrap_or_default(), lang).map_err(|failure| self.field.blame(failure))?;
        setup
            .populate(engine.as_mut())
            .and_then(|()| engine.finish())
            .map_err(|error| self.field.blame(error))?;
        self.give_notes(&setup, planned, lang);
        if !output.as_ref().is_some_and(Output::replays_the_run) {
            setup.forget_cells();
        }

        let clock = Instant::now();
        let settled = self.step(engine.as_mut(), last, lang)?;
        let report = Report::new(engine.as_mut(), &setup, (kind, gpu.as_ref()), clock.elapsed(), settled)?;
        if let Some(output) = output {
            output.write(engine.as_mut(), &setup, lang)?;
        }
        for remark in gpu.iter().flat_map(Gpu::take_remarks) {
            console::note(lang, &remark.describe(lang));
        }
        if self.json {
            console::print_json(&report)
        } else {
            console::print(&report.text(self.until_settled, lang))
        }
    }

    fn give_notes(&self, setup: &Setup, planned: u64, lang: Language) {
        let subject = self.field.file_name().map_or(String::new(), |name| name + ": ");
        for note in &setup.notes {
            console::note(lang, &(subject.clone() + &note.describe(lang)));
        }
        if !self.field.has_cells() {
            console::note(lang, &lang.text("cli-run-no-cells"));
        } else if setup.plane.is_used() && planned > setup.plane.exact_generations() {
            let (field, exact) = (report::describe_grid(setup.grid, lang), setup.plane.exact_generations());
            console::note(lang, &tr!(lang, "cli-run-not-the-plane", field = field, exact = exact));
        }
    }

    fn step(
        &self,
        engine: &mut dyn Engine,
        last: Option<u64>,
        lang: Language,
    ) -> Result<Option<Settled>, EngineError> {
        let first = engine.generation();
        let progress = Progress::new(self.generations, "cli-run-stepping", lang);
        let settled = if self.until_settled {
            run_until_settled(engine, last, |generation| progress.show(generation - first))?
        } else {
            progress.advance(engine, self.generations.unwrap_or(0))?;
            None
        };
        engine.finish()?;
        Ok(settled)
    }
}
