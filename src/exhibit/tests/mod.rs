//! The exhibit on a made-up clock.

mod housekeeping;
mod scenes;
mod visits;

use std::path::Path;
use std::time::Duration;

use super::{Config, Event, Exhibit};
use crate::app::{self, App};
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
        self.exhibit.take_events()
    }

    fn touch(&mut self) {
        let now = self.app.time();
        self.exhibit.touch(&mut self.app, None, now);
    }

    fn seconds_until_next_scene(&mut self) -> usize {
        (1..).find(|_| !self.wait(1.0).is_empty()).unwrap()
    }
}
