//! `vivarium check`: compares the adapter's cells with the reference's.

use indicatif::{ProgressBar, ProgressFinish, ProgressIterator};
use serde::Serialize;

use super::console::{self, Failure};
use crate::gpu::{Adapters, Case};
use crate::life::EngineError;
use crate::text::{Language, tr};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(long)]
    json: bool,
}

/// The names of these fields are promised to scripts.
#[derive(Serialize)]
struct Report {
    adapter: String,
    backend: &'static str,
    cases: usize,
    failed: Vec<String>,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let gpu = Adapters::headless().open()?;
        let cases = Case::all(&gpu);
        let (adapter, backend) = (gpu.name(), gpu.adapter.get_info().backend.to_str());
        let mut report = Report { adapter, backend, cases: cases.len(), failed: Vec::new() };
        let bar = ProgressBar::new(cases.len() as u64).with_finish(ProgressFinish::AndClear);
        for (case, seed) in cases.into_iter().progress_with(bar).zip(1..) {
            if !case.passes(&gpu, seed)? {
                report.failed.push(case.to_string());
            }
        }
        if self.json {
            console::print_json(&report)?
        } else {
            console::print(&report.text(lang))?
        }
        if report.failed.is_empty() {
            Ok(())
        } else {
            Err(EngineError::WrongCells { adapter: report.adapter }.into())
        }
    }
}

impl Report {
    fn text(&self, lang: Language) -> String {
        let right = self.cases - self.failed.len();
        let (adapter, backend) = (&self.adapter, self.backend);
        let summary = tr!(
            lang,
            "check-summary",
            adapter = adapter,
            backend = backend,
            right = right,
            cases = self.cases
        );
        let failed = self.failed.iter().map(|case| tr!(lang, "check-wrong", case = case));
        failed.chain([summary]).collect::<Vec<_>>().join("\n")
    }
}
