//! `vivarium check`: compares the adapter's cells with the reference's.

use indicatif::{ProgressBar, ProgressFinish, ProgressIterator};
use serde::Serialize;

use super::console::{self, Failure};
use crate::gpu::{Adapters, ByteCase, Case, Gpu, SoupShader};
use crate::life::EngineError;
use crate::search;
use crate::text::{Language, tr};

/// One for each way in which the search's shader counts neighbours.
const SEARCH_RULES: [&str; 4] = ["B3/S23", "B36/S125", "B3/S2-i34q", "B3/S12V"];

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(long)]
    json: bool,
}

/// The names of these fields are promised to scripts.
#[derive(Serialize)]
pub struct CheckReport {
    adapter: String,
    backend: &'static str,
    pub cases: usize,
    pub failed: Vec<String>,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let report = CheckReport::of(&Adapters::headless().open()?, usize::MAX)?;
        if self.json { console::print_json(&report) } else { console::print(&report.text(lang)) }?;
        let wrong = EngineError::WrongCells { adapter: report.adapter };
        if report.failed.is_empty() { Ok(()) } else { Err(wrong.into()) }
    }
}

impl CheckReport {
    /// Runs the cases in their order, but no more than `most`.
    pub fn of(gpu: &Gpu, most: usize) -> Result<Self, Failure> {
        let cases = Case::all(gpu);
        let bar = ProgressBar::new(cases.len() as u64).with_finish(ProgressFinish::AndClear);
        let bits = cases.into_iter().progress_with(bar).zip(1..);
        let bits = bits.map(|(case, seed)| Ok::<_, Failure>((case.passes(gpu, seed)?, case.to_string())));
        let searches = SEARCH_RULES.iter().filter_map(|text| text.parse().ok()).map(|rule| {
            Ok((search::check_shader(&SoupShader::new(gpu, rule)?, rule)?, format!("{rule} search")))
        });
        let bytes = ByteCase::all().into_iter().zip(1..);
        let bytes = bytes.map(|(case, seed)| Ok((case.begin(gpu, seed)?.wait()?, case.to_string())));
        let (adapter, backend) = (gpu.name(), gpu.adapter.get_info().backend.to_str());
        let mut report = Self { adapter, backend, cases: 0, failed: Vec::new() };
        for verdict in bits.chain(searches).chain(bytes).take(most) {
            let (passes, name) = verdict?;
            report.cases += 1;
            if !passes {
                report.failed.push(name);
            }
        }
        Ok(report)
    }

    fn text(&self, lang: Language) -> String {
        let Self { adapter, backend, cases, failed } = self;
        let summary = tr!(lang, "check-summary", adapter, backend, right = cases - failed.len(), cases);
        let failed = failed.iter().map(|case| tr!(lang, "check-wrong", case));
        failed.chain([summary]).collect::<Vec<_>>().join("\n")
    }
}
