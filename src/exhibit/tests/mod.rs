//! The exhibit on a made-up clock.

mod housekeeping;
mod lesson;
mod scenes;
mod visits;

use std::path::Path;
use std::time::Duration;

use super::{Config, Event, Exhibit};
use crate::app::{self, App, EditCommand};
use crate::platform::Calendar;
use crate::text::{Describe, Language};

fn parse(text: &str) -> Config {
    Config::parse(text, Path::new(""))
        .unwrap_or_else(|fault| panic!("{}", fault.cause.describe(Language::En)))
}

struct Hall {
    app: App,
    exhibit: Exhibit,
}

impl Hall {
    /// It is noon.
    fn new(config: Config) -> Self {
        let mut app = app::testing::app();
        let now = app.time();
        let mut exhibit = Exhibit::new(
            config,
            Calendar::Simulated(now, "2026-06-01T12:00".parse().unwrap()),
            &mut app,
            now,
        )
        .unwrap();
        exhibit.take_events();
        Self { app, exhibit }
    }

    fn wait(&mut self, seconds: f64) -> Vec<Event> {
        self.app.wait(Duration::from_secs_f64(seconds));
        let now = self.app.time();
        self.exhibit.tick(&mut self.app, now).unwrap();
        while self.exhibit.is_waiting() {
            self.app.finish();
            self.app.sim().gpu().fence().wait().unwrap();
            self.exhibit.tick(&mut self.app, now).unwrap();
        }
        self.exhibit.take_events()
    }

    fn touch(&mut self) {
        let now = self.app.time();
        self.exhibit.touch(&mut self.app, None, now);
    }

    /// During a visit to an empty field.
    fn empty(rule: &str) -> Self {
        let mut hall = Self::new(parse(&format!("[[scene]]\nrandom = 0\nrule = '{rule}'\nsize = '160x90'")));
        hall.touch();
        hall.wait(1.0);
        hall
    }

    /// Puts a finger down and moves it.
    fn drag(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.touch();
        self.app.perform(EditCommand::Press { pointer: 1, at: from.into(), erase: false });
        self.app.perform(EditCommand::Drag { pointer: 1, at: to.into() });
    }

    fn stroke(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.drag(from, to);
        self.app.perform(EditCommand::Release { pointer: 1 });
        self.wait(0.0);
    }

    fn seconds_until_next_scene(&mut self) -> usize {
        (1..).find(|_| !self.wait(1.0).is_empty()).unwrap()
    }
}
