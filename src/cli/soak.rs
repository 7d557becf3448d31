//! `vivarium soak`: the exhibit on a fast clock, without a window.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::console::{self, Failure};
use crate::exhibit::Config;
use crate::exhibit::{Log, Tally};
use crate::gpu::Adapters;
use crate::text::{Describe, Language, tr};
use crate::window::soak::{Plan, SoakReport, UsageSample};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    config: Option<PathBuf>,
    #[arg(long, default_value_t = 72, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    hours: u64,
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=3600))]
    leap: u64,
    // Under the name `seed` it would get the help text of the field's seed.
    #[arg(long = "seed", value_name = "N", default_value_t = 1)]
    visitor_seed: u64,
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let (config, gpu) =
            (Config::load(self.config.as_deref(), Default::default())?, Adapters::headless().open()?);
        let folder = tempfile::tempdir().map_err(|error| {
            Failure::new(move |lang| tr!(lang, "soak-no-folder", cause = error.describe(lang)))
        })?;
        // Made-up visitors do not belong in the real statistics.
        let config = Config { statistics: Some(folder.path().join("visits.csv")), ..config };
        let start = Instant::now();
        let log = Log::new(folder.path().join("exhibit.log"), start);
        let (length, leap) = (Duration::from_hours(self.hours), Duration::from_secs(self.leap));
        let plan = Plan { length, leap, seed: self.visitor_seed };
        let method = tr!(lang, "soak-method", hours = self.hours, leap = self.leap, adapter = gpu.name());
        console::note(lang, &method);
        let report = plan.run(&gpu, config, log, |sample| console::to_stderr(&line(sample)))?;

        let summary = Summary {
            flat: report.is_flat(),
            hours: self.hours,
            leap_seconds: self.leap,
            seed: self.visitor_seed,
            adapter: gpu.name(),
            seconds: start.elapsed().as_secs(),
            report,
        };
        if self.json { console::print_json(&summary) } else { console::print(&summary.text(lang)) }?;
        if summary.flat == Some(false) { Err(Failure::new(|lang| lang.text("soak-grew"))) } else { Ok(()) }
    }
}

/// The names of these fields are promised to scripts.
#[derive(Serialize)]
struct Summary {
    flat: Option<bool>,
    hours: u64,
    leap_seconds: u64,
    seed: u64,
    adapter: String,
    seconds: u64,
    #[serde(flatten)]
    report: SoakReport,
}

impl Summary {
    fn text(&self, lang: Language) -> String {
        let SoakReport { frames, tally: Tally { scenes, visits }, input_events: events, .. } = self.report;
        let done = tr!(lang, "soak-done", frames, scenes, visits, events, seconds = self.seconds);
        let knows_memory = self.report.samples.iter().all(|sample| sample.usage.memory_bytes.is_some());
        match self.flat {
            Some(true) if knows_memory => format!("{done}\n{}", lang.text("soak-flat")),
            Some(true) => format!("{done}\n{}", lang.text("soak-flat-on-gpu")),
            None => format!("{done}\n{}", lang.text("soak-too-short")),
            // Growth is reported as the failure of the command.
            Some(false) => done,
        }
    }
}

/// In the form of the exhibit's log.
fn line(sample: &UsageSample) -> String {
    format!("hour={:.1} {} log_kib={}", sample.hour, sample.usage, sample.log_bytes >> 10)
}
