//! How the exhibit was used: one row of counts for each day, in a table that a German spreadsheet opens.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::sheet::Spreadsheet;
use crate::app::{App, Panel, Tool};
use crate::formats::{self, Fault, FileError};
use crate::platform::{Date, Instant, Job};
use crate::setup::Design;
use crate::text::Language;

/// A spreadsheet program may keep the file to itself. The counts then wait, and are tried again this often.
const RETRY: Duration = Duration::from_secs(60);

/// A thing that a visit may include.
#[derive(Clone, Copy)]
enum VisitorUse {
    Drawing,
    AllControls,
    OtherLanguage,
    Lens,
    Machine,
    Panel(Panel),
}

/// With the keys of their headings. Files that exist have these columns, so a new one goes at the end.
const USES: [(&str, VisitorUse); 16] = [
    ("statistics-drawing", VisitorUse::Drawing),
    ("statistics-language", VisitorUse::OtherLanguage),
    ("ui-nim", VisitorUse::Panel(Panel::Nim)),
    ("ui-duel", VisitorUse::Panel(Panel::Duel)),
    ("ui-explainer", VisitorUse::Panel(Panel::Explainer)),
    ("ui-menu", VisitorUse::AllControls),
    ("ui-lens", VisitorUse::Lens),
    ("ui-patterns", VisitorUse::Panel(Panel::Patterns)),
    ("ui-rules", VisitorUse::Panel(Panel::Rules)),
    ("ui-field", VisitorUse::Panel(Panel::Field)),
    ("ui-look", VisitorUse::Panel(Panel::Look)),
    ("ui-population", VisitorUse::Panel(Panel::Population)),
    ("guide-title", VisitorUse::Panel(Panel::Guide)),
    ("ui-settings", VisitorUse::Panel(Panel::Settings)),
    ("puzzles-title", VisitorUse::Panel(Panel::Puzzles)),
    ("statistics-machines", VisitorUse::Machine),
];
/// Older files lack so many of the last columns.
const NEWER_USES: usize = 2;
const TOTALS: [&str; 4] =
    ["statistics-visits", "statistics-seconds", "statistics-mean", "statistics-longest"];

/// What one visit has included so far.
pub struct Uses {
    first_language: Language,
    /// The machine that the scene had on show, with its switches.
    first_machine: Option<Design>,
    has_used: [bool; USES.len()],
}

impl Uses {
    pub fn new(app: &App) -> Self {
        Self {
            first_language: app.settings().language,
            first_machine: app.sim().origin().design().cloned(),
            has_used: Default::default(),
        }
    }

    pub fn observe(&mut self, app: &App) {
        for ((_, thing), has_used) in USES.iter().zip(&mut self.has_used) {
            *has_used |= match *thing {
                VisitorUse::Drawing => app.editor().sketch().last_drawing().is_some(),
                VisitorUse::AllControls => app.panels().shows_all(),
                VisitorUse::OtherLanguage => app.settings().language != self.first_language,
                VisitorUse::Lens => app.editor().tool() == Tool::Lens,
                VisitorUse::Machine => app
                    .machine()
                    .is_some_and(|it| !it.is_intact || Some(it.design) != self.first_machine.as_ref()),
                VisitorUse::Panel(panel) => app.panels().is_open(panel),
            };
        }
    }

    pub fn counts(&self, length: Duration) -> Counts {
        let seconds = length.as_secs();
        Counts { visits: 1, seconds, longest_seconds: seconds, uses: self.has_used.map(u64::from) }
    }
}

/// Of any number of visits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    visits: u64,
    seconds: u64,
    longest_seconds: u64,
    uses: [u64; USES.len()],
}

impl Counts {
    fn plus(self, other: Self) -> Self {
        Self {
            visits: self.visits.saturating_add(other.visits),
            seconds: self.seconds.saturating_add(other.seconds),
            longest_seconds: self.longest_seconds.max(other.longest_seconds),
            uses: std::array::from_fn(|index| self.uses[index].saturating_add(other.uses[index])),
        }
    }

    /// These counts added to a row's, in the order of the [`headings`] after the date.
    fn added_to(self, [visits, seconds, _, longest_seconds, uses @ ..]: Numbers) -> Numbers {
        let sum = self.plus(Self { visits, seconds, longest_seconds, uses });
        let totals = [sum.visits, sum.seconds, sum.seconds / sum.visits.max(1), sum.longest_seconds];
        std::array::from_fn(|index| {
            totals.get(index).map_or_else(|| sum.uses[index - TOTALS.len()], |&it| it)
        })
    }
}

type Numbers = [u64; TOTALS.len() + USES.len()];

fn headings(lang: Language) -> Vec<String> {
    let keys = ["statistics-date"].into_iter().chain(TOTALS).chain(USES.map(|(key, _)| key));
    keys.map(|key| lang.text(key)).collect()
}

type Days = BTreeMap<Date, Counts>;

/// Adds visits to the file, beside the window.
#[derive(Default)]
pub struct Statistics {
    /// The file, and the language of a new one's headings.
    target: Option<(PathBuf, Language)>,
    unwritten: Days,
    writing: Option<Job<Result<(), (Days, FileError)>>>,
    retry_due: Option<Instant>,
}

impl Statistics {
    pub fn set_file(&mut self, path: Option<&Path>, lang: Language) {
        // A curator's own translation could put a formula into a heading.
        let lang = if lang.is_german() { Language::De } else { Language::En };
        (self.target, self.retry_due) = (path.map(|path| (path.into(), lang)), None);
    }

    pub fn add(&mut self, date: Date, counts: Counts) {
        if self.target.is_some() {
            let day = self.unwritten.entry(date).or_default();
            *day = day.plus(counts);
        }
    }

    /// Returns a failure, unless it only goes on.
    pub fn tick(&mut self, now: Instant) -> Option<FileError> {
        let mut failure = None;
        if let Some(result) = self.writing.as_mut().and_then(Job::poll) {
            self.writing = None;
            let was_failing = self.retry_due.take().is_some();
            if let Ok(Err((days, error))) = result {
                days.into_iter().for_each(|(date, counts)| self.add(date, counts));
                (failure, self.retry_due) = ((!was_failing).then_some(error), Some(now + RETRY));
            }
        }
        let is_due = self.writing.is_none()
            && !self.unwritten.is_empty()
            && self.retry_due.is_none_or(|due| due <= now);
        if let Some((path, lang)) = self.target.clone().filter(|_| is_due) {
            let days = std::mem::take(&mut self.unwritten);
            self.writing =
                Some(Job::start(async move { write(&path, lang, &days).map_err(|error| (days, error)) }));
        }
        failure
    }

    /// For a program that ends: lets the write that is going on end, and then makes one last try.
    /// The caller asks the returned function until that says that it is done.
    pub fn last_try(&mut self) -> impl FnMut() -> bool {
        let mut has_tried = false;
        move || {
            self.tick(Instant::now());
            if self.writing.is_none() && !std::mem::replace(&mut has_tried, true) {
                self.retry_due = None;
                self.tick(Instant::now());
            }
            self.writing.is_none()
        }
    }
}

/// Rows that are not of these days stay as they are, also if a spreadsheet has saved them.
fn write(path: &Path, lang: Language, days: &Days) -> Result<(), FileError> {
    let text = match formats::read_text(path) {
        Err(FileError { fault: Fault::Read(error), .. }) if error.kind() == ErrorKind::NotFound => {
            String::new()
        }
        text => text?,
    };
    let mut sheet = Spreadsheet::read(&text, &[lang, Language::De, Language::En].map(headings), NEWER_USES);
    for (&date, counts) in days {
        sheet.change(date, |numbers| counts.added_to(numbers));
    }
    formats::write_whole(path, |out| sheet.write(out))
}
