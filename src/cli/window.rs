//! `vivarium [FILE]`: the window.

use clap::builder::PossibleValuesParser;

use super::console::{Expected, Failure};
use super::field::FieldOptions;
use super::values;
use crate::app::{self, App, Autosave, FileCommand, Panel, RunCommand, Settings, UiCommand, puzzles};
use crate::formats;
use crate::library::puzzle::{PUZZLES, Puzzle};
use crate::life::{EngineError, Region};
use crate::platform::files::Folders;
use crate::setup::Room;
use crate::sim::Speed;
use crate::text::Language;
use crate::window::{self, Launch, WindowError};

#[derive(Debug, clap::Args)]
#[group(id = "window")]
pub struct Options {
    #[command(flatten)]
    field: FieldOptions,
    #[arg(long)]
    fullscreen: bool,
    #[arg(long, value_name = "GPS|max", value_parser = speed)]
    speed: Option<Speed>,
    #[arg(long)]
    paused: bool,
    #[arg(long, value_name = "N", value_parser = values::generations)]
    generations: Option<u64>,
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true, value_parser = values::region)]
    region: Option<Region>,
    #[arg(long, value_name = "LINK", conflicts_with_all = ["FieldOptions", "generations", "region", "open", "puzzle"])]
    link: Option<String>,
    #[arg(long, value_name = "PANEL")]
    open: Option<Opening>,
    #[arg(long, value_name = "ID", value_parser = puzzle_ids(), conflicts_with = "open")]
    puzzle: Option<String>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Opening {
    Nim,
    Duel,
    Explainer,
    Puzzles,
}

impl From<Opening> for Panel {
    fn from(opening: Opening) -> Self {
        match opening {
            Opening::Nim => Self::Nim,
            Opening::Duel => Self::Duel,
            Opening::Explainer => Self::Explainer,
            Opening::Puzzles => Self::Puzzles,
        }
    }
}

impl Options {
    pub fn run(self, lang: Option<Language>, du: bool) -> Result<(), Failure> {
        let is_chosen = self.field != FieldOptions::default();
        let mut setup = is_chosen.then(|| self.field.setup(Room::SCREEN)).transpose()?;
        if let Some((setup, path)) = setup.as_mut().zip(self.field.inputs().first()) {
            setup.name = setup.name.take().or_else(|| formats::title_of(path));
        }
        let first = setup.as_ref().map_or(0, |setup| setup.generation);
        let goal = self
            .generations
            .map(|count| first.checked_add(count).ok_or(EngineError::CounterFull))
            .transpose()?;
        let keys = self.link.as_deref().map(app::keys_of_link).transpose()?;
        let (autosave, stored) = Folders::of_user().as_ref().map(Autosave::new).unzip();
        let make_app = Box::new(move |gpu: &_, now| {
            let settings = stored.unwrap_or_default();
            let (language, du) = (lang.unwrap_or(settings.language), du || settings.du);
            let mut app = App::new(gpu, Settings { language, du, ..settings }, now)?;
            setup.map(|setup| app.load(setup)).transpose()?;
            if let Some(speed) = self.speed {
                app.apply(RunCommand::SetSpeed(speed), now);
            }
            app.apply(if self.paused { RunCommand::Pause } else { RunCommand::Start }, now);
            app.turn_to(goal, self.region);
            keys.into_iter().for_each(|keys| app.apply(FileCommand::OpenLink(keys), now));
            if let Some(opening) = self.open {
                app.apply(UiCommand::OpenPanel(opening.into()), now);
            }
            if let Some(puzzle) = self.puzzle.as_deref().and_then(Puzzle::find) {
                app.apply(puzzles::Action::Open(puzzle), now);
            }
            autosave.into_iter().for_each(|autosave| app.attach(autosave));
            Ok(app)
        });
        match window::run(Launch::Desktop { make_app, is_fullscreen: self.fullscreen }) {
            Ok(problem) => problem.map_or(Ok(()), |problem| Err(problem.into())),
            Err(WindowError::Engine(error)) => Err(self.field.blame(error)),
            Err(error) => Err(error.into()),
        }
    }
}

fn puzzle_ids() -> PossibleValuesParser {
    PossibleValuesParser::new(PUZZLES.iter().map(|puzzle| puzzle.id.as_str()))
}

fn speed(text: &str) -> Result<Speed, Expected> {
    if text.eq_ignore_ascii_case("max") {
        return Ok(Speed::Max);
    }
    let rate = text.replace(',', ".").parse().ok().filter(|rate: &f64| rate.is_finite() && *rate > 0.0);
    rate.map(Speed::PerSecond).ok_or(Expected("usage-expected-speed"))
}

#[test]
fn a_speed_is_a_positive_number_or_max() {
    assert_eq!(speed("MAX"), Ok(Speed::Max));
    assert_eq!(speed("0,5"), Ok(Speed::PerSecond(0.5)));
    assert!(["0", "-1", "NaN", "inf", "fast", ""].iter().all(|text| speed(text).is_err()));
}
