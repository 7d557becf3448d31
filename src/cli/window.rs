//! `vivarium [FILE]`: the window.

use super::console::{Expected, Failure};
use super::field::FieldOptions;
use crate::app::{App, Command, Settings, Setup, Speed, Store};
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
}

impl Options {
    pub fn run(self, lang: Option<Language>) -> Result<(), Failure> {
        let is_chosen = self.field != FieldOptions::default();
        let setup = is_chosen.then(|| self.field.setup(Setup::SCREEN)).transpose()?;
        let make_app = Box::new(move |gpu, now| {
            let default = Settings::default();
            let mut app =
                App::new(gpu, Settings { language: lang.unwrap_or(default.language), ..default }, now)?;
            if let Some(setup) = setup {
                app.load(setup, now)?;
            }
            if let Some(speed) = self.speed {
                app.apply(Command::SetSpeed(speed), now);
            }
            app.apply(if self.paused { Command::Pause } else { Command::Start }, now);
            if let Some(store) = Store::of_user() {
                app.attach(store, lang);
            }
            Ok(app)
        });
        match window::run(Launch::Desktop { make_app, is_fullscreen: self.fullscreen }) {
            Ok(problem) => problem.map_or(Ok(()), |problem| Err(problem.into())),
            Err(WindowError::Engine(error)) => Err(self.field.blame(error)),
            Err(error) => Err(error.into()),
        }
    }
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
