//! `vivarium search`: runs Catagolue's soups, and counts what they leave.

mod crew;
mod listing;
mod news;
mod table;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use self::crew::{Crew, SearchEngine};
use self::listing::{Listing, Results};
use self::news::News;
use super::console::{self, Expected, Failure};
use crate::census;
use crate::formats;
use crate::library;
use crate::platform::Shutdown;
use crate::search::{Search, SoupSymmetry, Tally, Worker};
use crate::text::{Language, parse_count, tr};

/// The file is written this often, or less if that would take more than a share of the time.
const SAVE_SPACING: Duration = Duration::from_secs(1);
const SAVE_SHARE: u32 = 50;
/// So many soups may wait for their lifespans, which keeps the memory flat.
const MOST_UNMEASURED: usize = 1 << 18;

#[derive(Debug, clap::Args)]
#[group(id = "search")]
pub struct Options {
    #[arg(long = "rule", value_name = "RULE")]
    soup_rule: Option<String>,
    #[arg(long = "symmetry", value_name = "NAME", ignore_case = true, value_parser = symmetry())]
    soup_symmetry: Option<SoupSymmetry>,
    #[arg(long, value_name = "TEXT")]
    root: Option<String>,
    #[arg(long, value_name = "N", value_parser = soup_count)]
    soups: Option<u64>,
    #[arg(long, ignore_case = true)]
    engine: Option<SearchEngine>,
    #[arg(long, value_name = "FILE.json", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[arg(long = "force", requires = "output")]
    starts_over: bool,
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let mut results = self.beginning(lang)?;
        let (earlier, clock, shutdown) = (results.seconds, Instant::now(), Shutdown::listen());
        let soups = results.tally.soups..self.soups.unwrap_or(u64::MAX);
        let mut crew = Crew::start(&results, soups.clone(), self.engine.unwrap_or_default(), lang)?;
        if self.soups.is_none() {
            console::note(lang, &tr!(lang, "soups-endless", root = results.search.root));
        }
        let (mut news, mut save_due) = (News::new(&results, self.soups, lang), Duration::ZERO);
        let (mut outcome, mut measurer) = (Ok(()), Worker::new(results.search.clone())?);
        while results.tally.soups < soups.end && outcome.is_ok() && !Shutdown::is_requested() {
            let is_saving = self.output.is_some() && clock.elapsed() >= save_due;
            if is_saving || results.tally.unmeasured.len() > MOST_UNMEASURED {
                measurer.measure(&mut results.tally);
            }
            if is_saving {
                let start = clock.elapsed();
                outcome = self.save(&results, lang);
                save_due = start + SAVE_SPACING.max((clock.elapsed() - start) * SAVE_SHARE);
            }
            match crew.next_tally(&results.tally) {
                Ok(tally) => {
                    tally.into_iter().for_each(|tally| results.tally.merge(news.read(tally, &results.tally)))
                }
                Err(error) => outcome = Err(error.into()),
            }
            results.seconds = earlier + clock.elapsed().as_secs_f64();
            news.tell(results.tally.soups);
        }
        let engines = crew.dismiss(&results.tally);
        measurer.measure(&mut results.tally);
        results.seconds = earlier + clock.elapsed().as_secs_f64();
        drop(news);
        let saved = self.save(&results, lang);
        let printed = match self.json {
            true => console::print_json(&Listing::new(&results, lang)),
            false => console::print(&table::text(&results, engines, lang)),
        };
        let printed =
            printed.map_err(|failure| failure.after_saving(self.output.clone().filter(|_| saved.is_ok())));
        match outcome.and(saved).and(printed) {
            // Dropping the shutdown ends the program.
            Err(failure) if Shutdown::is_requested() => _ = failure.report(lang),
            outcome => outcome?,
        }
        drop(shutdown);
        Ok(())
    }

    /// What the output file holds, or else an empty tally.
    fn beginning(&self, lang: Language) -> Result<Results, Failure> {
        let rule = self.soup_rule.as_deref().map(library::parse_rule).transpose()?;
        rule.map(census::check_rule).transpose()?;
        let stored = self.output.as_deref().map(|path| self.stored(path)).transpose()?.flatten();
        let known = stored.as_ref().map(|stored| &stored.search);
        let search = Search {
            rule: rule.or(known.map(|it| it.rule)).unwrap_or_default(),
            symmetry: self.soup_symmetry.or(known.map(|it| it.symmetry)).unwrap_or_default(),
            root: self.root.clone().or(known.map(|it| it.root.clone())).unwrap_or_else(Search::fresh_root),
        };
        let Some((stored, path)) = stored.zip(self.output.clone()) else {
            return Ok(Results { search, tally: Tally::default(), seconds: 0.0 });
        };
        let (Search { rule, symmetry, root }, soups) = (stored.search.clone(), stored.tally.soups);
        let refusal = if stored.search != search {
            let (rule, symmetry) = (rule.to_string(), symmetry.name());
            Failure::new(move |lang| tr!(lang, "soups-other-search", rule, symmetry, root))
        } else if self.soups.is_some_and(|wanted| wanted < soups) {
            Failure::new(move |lang| tr!(lang, "soups-has-more", soups))
        } else {
            console::note(lang, &tr!(lang, "soups-resumed", path = path.display(), soups));
            return Ok(stored);
        };
        Err(refusal.about(path.display().to_string()))
    }

    fn stored(&self, path: &Path) -> Result<Option<Results>, Failure> {
        let refusal = |key| Failure::new(move |lang| lang.text(key)).about(path.display().to_string());
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"))
            || path.exists() && !path.is_file()
        {
            return Err(refusal("soups-needs-file"));
        }
        formats::check_writable(path)?;
        if self.starts_over || path.metadata().is_ok_and(|file| file.len() == 0) || !path.exists() {
            return Ok(None);
        }
        Listing::read(path).map(Some).ok_or_else(|| refusal("soups-no-search-file"))
    }

    fn save(&self, results: &Results, lang: Language) -> Result<(), Failure> {
        let Some(path) = &self.output else { return Ok(()) };
        let listing = Listing::new(results, lang);
        Ok(formats::write_whole(path, |out| {
            serde_json::to_writer(&mut *out, &listing).map_err(Into::into).and_then(|()| writeln!(out))
        })?)
    }
}

fn symmetry() -> impl TypedValueParser<Value = SoupSymmetry> {
    PossibleValuesParser::new(SoupSymmetry::all().map(SoupSymmetry::name))
        .map(|name| SoupSymmetry::named(&name).unwrap_or_default())
}

fn soup_count(text: &str) -> Result<u64, Expected> {
    parse_count(text).filter(|&count| count > 0).ok_or(Expected("soups-expected-count"))
}
