//! `vivarium run`: a field without a window.

mod choice;
mod output;
mod plan;
mod progress;
mod report;

use std::path::PathBuf;

use clap::ValueHint;

pub use self::choice::{Chosen, EngineKind, Workload};
use self::output::Output;
pub use self::plan::RunPlan;
pub use self::progress::ProgressLine;
pub use self::report::Report;
use super::console::{self, Failure};
use super::overwrite::Overwrite;
use crate::text::Language;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    plan: RunPlan,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        self.output.iter().try_for_each(|path| self.overwrite.check(path, self.plan.field.inputs()))?;
        let mut setup = self.plan.setup()?;
        let output = self.output.as_deref().map(|path| Output::prepare(path, &setup)).transpose()?;
        let mut chosen = self.plan.start(&setup, output.as_ref().is_some_and(Output::shows_ages), lang)?;
        if !output.as_ref().is_some_and(Output::replays_the_run) {
            setup.forget_cells();
        }
        let report = self.plan.step(&mut chosen, &setup, Some(lang))?;
        if let Some(output) = output {
            output.write(chosen.engine.as_mut(), &setup, lang)?;
        }
        chosen.close(lang);
        let printed = if self.json {
            console::print_json(&report)
        } else {
            console::print(&report.text(self.plan.until_settled, lang))
        };
        printed.map_err(|failure| failure.after_saving(self.output))
    }
}
