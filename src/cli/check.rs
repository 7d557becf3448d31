//! `vivarium check`: compares the adapter's cells with the reference's.

use indicatif::{ProgressBar, ProgressFinish, ProgressIterator};
use serde::Serialize;

use super::console::{self, Failure};
use crate::gpu::{Adapters, ByteCase, Case, SoupShader};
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
struct CheckReport {
    adapter: String,
    backend: &'static str,
    cases: usize,
    failed: Vec<String>,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let gpu = Adapters::headless().open()?;
        let (cases, byte_cases) = (Case::all(&gpu), ByteCase::all());
        let (adapter, backend) = (gpu.name(), gpu.adapter.get_info().backend.to_str());
        let mut report =
            CheckReport { adapter, backend, cases: cases.len() + byte_cases.len(), failed: Vec::new() };
        let bar = ProgressBar::new(cases.len() as u64).with_finish(ProgressFinish::AndClear);
        for (case, seed) in cases.into_iter().progress_with(bar).zip(1..) {
            if !case.passes(&gpu, seed)? {
                report.failed.push(case.to_string());
            }
        }
        for rule in SEARCH_RULES.iter().filter_map(|text| text.parse().ok()) {
            report.cases += 1;
            if !search::check_shader(&SoupShader::new(&gpu, rule)?, rule)? {
                report.failed.push(format!("{rule} search"));
            }
        }
        for (case, seed) in byte_cases.into_iter().zip(1..) {
            if !case.begin(&gpu, seed)?.wait()? {
                report.failed.push(case.to_string());
            }
        }
        if self.json { console::print_json(&report) } else { console::print(&report.text(lang)) }?;
        let wrong = EngineError::WrongCells { adapter: report.adapter };
        if report.failed.is_empty() { Ok(()) } else { Err(wrong.into()) }
    }
}

impl CheckReport {
    fn text(&self, lang: Language) -> String {
        let Self { adapter, backend, cases, failed } = self;
        let summary = tr!(lang, "check-summary", adapter, backend, right = cases - failed.len(), cases);
        let failed = failed.iter().map(|case| tr!(lang, "check-wrong", case));
        failed.chain([summary]).collect::<Vec<_>>().join("\n")
    }
}
