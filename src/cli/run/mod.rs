//! `vivarium run`: a field without a window.

mod choice;
mod course;
mod margin;
mod output;
mod progress;
mod report;

use std::path::PathBuf;

use clap::ValueHint;

pub use self::choice::{Chosen, EngineKind, Job};
pub use self::course::Course;
use self::output::Output;
pub use self::progress::Progress;
pub use self::report::Report;
use super::console::{self, Failure};
use crate::text::Language;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    course: Course,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let mut setup = self.course.setup()?;
        let output = self.output.as_deref().map(|path| Output::prepare(path, setup.rule)).transpose()?;
        let mut chosen = self.course.start(&setup, output.as_ref().is_some_and(Output::shows_ages), lang)?;
        if !output.as_ref().is_some_and(Output::replays_the_run) {
            setup.forget_cells();
        }
        let report = self.course.step(&mut chosen, &setup, Some(lang))?;
        if let Some(output) = output {
            output.write(chosen.engine.as_mut(), &setup, &report, lang)?;
        }
        chosen.close(lang);
        let printed = if self.json {
            console::print_json(&report)
        } else {
            console::print(&report.text(self.course.until_settled, lang))
        };
        printed.map_err(|failure| failure.after_saving(self.output))
    }
}
