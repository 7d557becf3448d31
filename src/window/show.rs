//! An exhibit with its housekeeping: the log, the tally, and freeing what visitors have left on the device.

use std::time::Duration;

use super::{Log, Usage};
use crate::app::App;
use crate::app::exhibit::{Config, Event, Exhibit};
use crate::life::{EngineError, Rule};
use crate::platform::Instant;

const USAGE_INTERVAL: Duration = Duration::from_secs(60);

pub struct Show {
    exhibit: Exhibit,
    log: Log,
    tally: Tally,
    usage_due: Instant,
}

#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Tally {
    pub scenes: u64,
    pub visits: u64,
}

impl Show {
    pub fn new(config: Config, log: Log, app: &mut App, now: Instant) -> Result<Self, EngineError> {
        Ok(Self { exhibit: Exhibit::new(config, app, now)?, log, tally: Tally::default(), usage_due: now })
    }

    pub fn exhibit(&self) -> &Exhibit {
        &self.exhibit
    }

    pub fn exhibit_mut(&mut self) -> &mut Exhibit {
        &mut self.exhibit
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn log(&mut self, message: impl std::fmt::Display, now: Instant) {
        self.log.write(message, now);
    }

    pub fn log_bytes(&self) -> u64 {
        self.log.bytes()
    }

    /// Tells whether the picture has changed.
    pub fn tick(&mut self, app: &mut App, now: Instant) -> Result<bool, EngineError> {
        let is_changed = self.exhibit.tick(app, now)?;
        let gpu = app.sim().engine().gpu();
        for event in self.exhibit.take_events() {
            match event {
                Event::Scene { .. } => self.tally.scenes += 1,
                Event::Visit => self.tally.visits += 1,
                Event::Reset => {
                    // Or the rules that visitors have tried would pile up for days.
                    let scenes = self.exhibit.config().scenes.iter();
                    let rules: Vec<Rule> = scenes.map(|scene| scene.setup.rule).chain([Rule::LIFE]).collect();
                    gpu.keep_kernels_of(&rules);
                }
                Event::SceneRefused(_) => {}
            }
            self.log.write(event, now);
        }
        if now >= self.usage_due {
            self.log.write(format_args!("usage {}", Usage::measure(gpu)), now);
            self.usage_due = now + USAGE_INTERVAL;
        }
        Ok(is_changed)
    }
}
