//! `vivarium exhibit`: the window, locked and unattended.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::console::{self, Failure};
use super::overwrite;
use crate::exhibit::Log;
use crate::exhibit::{Config, Flags};
use crate::formats;
use crate::gpu::Adapters;
use crate::life::{EngineError, Size};
use crate::platform::files::Folders;
use crate::text::{Describe, Language, VISITORS_TEXTS, tr};
use crate::view::Rgb;
use crate::window::{self, Launch};

/// Only for a larger scene does `--check` ask the graphics driver.
const HELD_BY_ANY_DEVICE: Size = Size::square(8192);

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    config: Option<PathBuf>,
    #[arg(long)]
    check: bool,
    #[arg(long, conflicts_with_all = ["config", "check"])]
    print_config: bool,
    #[arg(long, conflicts_with_all = ["config", "check", "print_config"])]
    print_texts: bool,
}

impl Options {
    pub fn run(self, flags: Flags) -> Result<(), Failure> {
        if self.print_config {
            return console::print(
                Config::default_file(flags.language.unwrap_or_else(Language::system)).trim_end(),
            );
        }
        if self.print_texts {
            return console::print(VISITORS_TEXTS.trim_end());
        }
        // A later failure gets no dialog, which would keep an autostart from trying again.
        let config =
            Config::load(self.config.as_deref(), flags).map_err(|it| Failure::from(it).with_dialog())?;
        let folder = Folders::of_user().map_or_else(std::env::temp_dir, |folders| folders.state);
        let log_path = folder.join("exhibit.log");
        if let Some(path) =
            config.statistics.as_ref().filter(|path| overwrite::is_among(path, &config.sources))
        {
            let refusal = Failure::new(|lang| lang.text("exhibit-statistics-in-input"));
            return Err(refusal.about(path.display().to_string()).with_dialog());
        }
        if self.check {
            let lang = config.settings().lang();
            match config.statistics.as_deref().map(|path| (path.exists(), formats::check_writable(path))) {
                // A spreadsheet may have it open, and the exhibit keeps its figures until it can write them.
                Some((true, Err(error))) => console::note(lang, &error.describe(lang)),
                Some((false, Err(error))) => return Err(error.into()),
                _ => {}
            }
            console::print(&report(&config, &log_path, lang))?;
            warnings(&config, lang).iter().for_each(|warning| console::note(lang, warning));
            return Ok(());
        }
        window::run(Launch::Exhibit { config: Box::new(config), log: Log::new(log_path, Instant::now()) })?;
        Ok(())
    }
}

/// What was understood.
fn report(config: &Config, log: &Path, lang: Language) -> String {
    let mut lines = vec![tr!(lang, "exhibit-checked", scenes = config.scenes.len(), log = log.display())];
    lines.push(lang.text(if config.hours.is_some() { "exhibit-hours" } else { "exhibit-always-open" }));
    let weekdays = (1..).zip(config.hours.iter().flat_map(|hours| hours.by_day()));
    let weekdays = weekdays.map(|(day, spans)| (tr!(lang, "exhibit-weekday", day), spans));
    let dates = config.hours.iter().flat_map(|hours| hours.by_date()).map(|(date, spans)| {
        let year = date.year.map(|year| year.to_string()).unwrap_or_default();
        (format!("{:02}.{:02}.{year}", date.day, date.month), spans)
    });
    for (day, spans) in weekdays.chain(dates) {
        let spans = if spans.is_empty() { lang.text("exhibit-day-closed") } else { spans.join(", ") };
        lines.push(format!("  {day:<12}{spans}"));
    }
    if let Some(Language::Third(translation)) = config.lock.third_language {
        let (missing, code) = (translation.missing(), translation.code());
        lines.push(tr!(lang, "exhibit-missing-texts", count = missing.len(), code));
        lines.extend(missing.iter().map(|key| format!("  {key}")));
    }
    lines.join("\n")
}

/// What is allowed, but is probably not what the curator expects.
fn warnings(config: &Config, lang: Language) -> Vec<String> {
    let hex = |Rgb([red, green, blue]): Rgb| format!("#{red:02x}{green:02x}{blue:02x}");
    let paled =
        |&[given, shown]: &[Rgb; 2]| tr!(lang, "exhibit-paled", given = hex(given), shown = hex(shown));
    let mut warnings: Vec<_> = config.paled.iter().map(paled).collect();
    warnings.extend(config.exit.has_none().then(|| lang.text("exhibit-no-way-out")));
    let is_never_open = config.hours.as_ref().is_some_and(|hours| hours.is_never_open());
    warnings.extend(is_never_open.then(|| lang.text("exhibit-never-open")));

    let sizes = config.scenes.iter().map(|scene| scene.setup.grid.size().unwrap_or_default());
    if sizes.clone().any(|size| size.cells() > HELD_BY_ANY_DEVICE.cells())
        && let Ok(largest) = Adapters::headless().open().map(|gpu| gpu.largest_field())
    {
        for (number, requested) in (1..).zip(sizes).filter(|(_, size)| size.cells() > largest.cells()) {
            let cause = EngineError::TooLarge { requested, largest }.describe(lang);
            warnings.push(tr!(lang, "exhibit-scene-too-large-here", number, cause));
        }
    }
    warnings
}
