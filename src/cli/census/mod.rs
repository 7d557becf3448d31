//! `vivarium census`: runs a field as `run` does, and names what is on it.

mod listing;
mod soups;
mod table;

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::ValueHint;

use self::listing::Listing;
pub use self::table::{aligned, kind_text, share};
use super::console::Expected;
use super::console::{self, Failure};
use super::overwrite::Overwrite;
use super::run::{ProgressLine, RunPlan};
use crate::census::{self, Census, CensusError};
use crate::formats;
use crate::life::{Cells, Grid, Rule};
use crate::setup::{Content, Setup};
use crate::text::Language;

const BAR_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    plan: RunPlan,
    #[arg(long, value_name = "N", requires = "random", conflicts_with = "soup", value_parser = soup_count)]
    soups: Option<NonZeroU64>,
    #[arg(long, value_name = "FILE.csv", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        self.output.iter().try_for_each(|path| self.overwrite.check(path, self.plan.field.inputs()))?;
        let setup = self.plan.setup()?;
        census::check_rule(setup.rule).map_err(|error| self.plan.field.blame(error))?;
        self.output.as_deref().map(check_output).transpose()?;
        match (self.soups, &setup.content) {
            (Some(count), &Content::Soup(first, size)) => {
                soups::search(self.plan.clone(), &setup, (first, size), count, lang, |sum| {
                    self.deliver(&sum, lang)
                })
            }
            _ => self.deliver(&one_field(&self.plan, setup, lang)?, lang),
        }
    }

    fn deliver(&self, listing: &Listing, lang: Language) -> Result<(), Failure> {
        let shows_ending = self.plan.until_settled && self.soups.is_none();
        if let Some(path) = &self.output {
            formats::write_whole(path, |out| table::csv(out, listing, lang))?;
        }
        let printed = if self.json {
            console::print_json(listing)
        } else {
            console::print(&table::text(listing, shows_ending, lang))
        };
        printed.map_err(|failure| failure.after_saving(self.output.clone()))
    }
}

fn soup_count(text: &str) -> Result<NonZeroU64, Expected> {
    text.parse().map_err(|_| Expected("usage-expected-soups"))
}

fn check_output(path: &Path) -> Result<(), Failure> {
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        return Err(Failure::new(|lang| lang.text("census-extension")).about(path.display().to_string()));
    }
    Ok(formats::check_writable(path)?)
}

fn one_field(plan: &RunPlan, mut setup: Setup, lang: Language) -> Result<Listing, Failure> {
    let mut chosen = plan.start(&setup, false, lang)?;
    if matches!(setup.content, Content::Soup(..)) && plan.generations.is_none() && !plan.until_settled {
        console::note(lang, &lang.text("census-fresh-soup"));
    }
    setup.forget_cells();
    let report = plan.step(&mut chosen, &setup, Some(lang))?;
    let cells = chosen.engine.cells()?;
    chosen.close(lang);
    Ok(Listing::new(report, take_under_a_bar(&cells, setup.grid, setup.rule, lang)?, None, lang))
}

fn take_under_a_bar(field: &Cells, grid: Grid, rule: Rule, lang: Language) -> Result<Census, CensusError> {
    let (progress, (running, watching)) = (&census::Progress::default(), mpsc::channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || {
            let cells = u64::try_from(field.population()).unwrap_or(u64::MAX);
            let bar = ProgressLine::new(Some(cells), "census-cells", lang);
            while watching.recv_timeout(BAR_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                bar.show((f64::from(progress.fraction()) * cells as f64) as u64);
            }
        });
        let census = census::take(field, grid, rule, progress);
        drop(running);
        census
    })
}
