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
use super::console::Expected;
use super::console::{self, Failure};
use super::run::{Course, Progress};
use crate::app::{Content, Setup};
use crate::census::{self, Census, CensusError};
use crate::formats;
use crate::life::{Grid, Pattern, Point, Region, Rule};
use crate::text::Language;

const BAR_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    course: Course,
    #[arg(long, value_name = "N", requires = "random", value_parser = soup_count)]
    soups: Option<NonZeroU64>,
    #[arg(long, value_name = "FILE.csv", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let setup = self.course.setup()?;
        census::check_rule(setup.rule).map_err(|error| self.course.field.blame(error))?;
        self.output.as_deref().map(check_output).transpose()?;
        let shows_ending = self.course.until_settled && self.soups.is_none();
        let listing = match (self.soups, &setup.content) {
            (Some(count), &Content::Soup(first)) => soups::search(self.course, &setup, first, count, lang)?,
            _ => one_field(&self.course, setup, lang)?,
        };
        if let Some(path) = &self.output {
            formats::write_whole(path, |out| out.write_all(table::csv(&listing, lang).as_bytes()))?;
        }
        let printed = if self.json {
            console::print_json(&listing)
        } else {
            console::print(&table::text(&listing, shows_ending, lang))
        };
        printed.map_err(|failure| failure.after_saving(self.output))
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

fn one_field(course: &Course, mut setup: Setup, lang: Language) -> Result<Listing, Failure> {
    let mut chosen = course.start(&setup, false, lang)?;
    if matches!(setup.content, Content::Soup(_)) && course.generations.is_none() && !course.until_settled {
        console::note(lang, &lang.text("census-fresh-soup"));
    }
    setup.forget_cells();
    let report = course.step(&mut chosen, &setup, Some(lang))?;
    // A field that stands in for the plane has room for the run, but not for the census's look ahead.
    let is_open = setup.plane.open_sides(chosen.engine.generation() - setup.generation);
    let margin = Point::from(is_open.map(|is_open| if is_open { census::HORIZON as i64 } else { 0 }));
    let field = chosen.engine.read(Region::between(-margin, setup.grid.region().end() + margin))?;
    chosen.close(lang);
    let grid = Grid { size: field.size(), ..setup.grid };
    let census = take_under_a_bar(&field, grid, setup.rule, lang)?;
    Ok(Listing::new(report, census, grid.origin() - setup.plane.offset(), None, lang))
}

fn take_under_a_bar(field: &Pattern, grid: Grid, rule: Rule, lang: Language) -> Result<Census, CensusError> {
    let (progress, (running, watching)) = (&census::Progress::default(), mpsc::channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || {
            let cells = grid.size.cells();
            let bar = Progress::new(Some(cells), "census-cells", lang);
            while watching.recv_timeout(BAR_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                bar.show((f64::from(progress.fraction()) * cells as f64) as u64);
            }
        });
        let census = census::take(field, grid, rule, progress);
        drop(running);
        census
    })
}
