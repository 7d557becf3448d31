//! An exhibit with its housekeeping: the log, the statistics, new settings, and freeing what visitors have left.

use std::time::Duration;

use super::{Config, Event, Exhibit, Log, Statistics, Usage, Watch};
use crate::app::App;
use crate::life::{EngineError, Rule};
use crate::platform::{Calendar, Instant};
use crate::text::{Describe, Language};

const USAGE_INTERVAL: Duration = Duration::from_secs(60);

pub struct Installation {
    exhibit: Exhibit,
    log: Log,
    calendar: Calendar,
    statistics: Statistics,
    watch: Watch,
    tally: Tally,
    usage_due: Instant,
}

#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Tally {
    pub scenes: u64,
    pub visits: u64,
}

impl Installation {
    pub fn new(
        config: Config,
        log: Log,
        calendar: Calendar,
        app: &mut App,
        now: Instant,
    ) -> Result<Self, EngineError> {
        let (watch, mut statistics) = (Watch::new(&config, now), Statistics::default());
        statistics.set_file(config.statistics.as_deref(), config.settings().language);
        let exhibit = Exhibit::new(config, calendar, app, now)?;
        Ok(Self { exhibit, log, calendar, statistics, watch, tally: Tally::default(), usage_due: now })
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
        match self.watch.tick(now) {
            Some(Ok(config)) => self.exhibit.set_config(config),
            Some(Err(fault)) => self.log.write(format_args!("the old settings stay: {fault}"), now),
            None => {}
        }
        let is_changed = self.exhibit.tick(app, now)?;
        let gpu = app.sim().gpu();
        for event in self.exhibit.take_events() {
            let config = self.exhibit.config();
            match event {
                Event::Scene { .. } => self.tally.scenes += 1,
                Event::Visit => self.tally.visits += 1,
                Event::Reset(counts) => self.statistics.add(self.calendar.at(now).date(), counts),
                Event::NewSettings => {
                    self.statistics.set_file(config.statistics.as_deref(), config.settings().language)
                }
                Event::SceneRefused(_) | Event::Closed | Event::Evening(_) => {}
            }
            if matches!(event, Event::Reset(_) | Event::NewSettings) {
                // Or the rules that visitors have tried would pile up for days.
                let rules: Vec<Rule> =
                    config.scenes.iter().map(|scene| scene.setup.rule).chain([Rule::LIFE]).collect();
                gpu.keep_kernels_of(&rules);
            }
            self.log.write(event, now);
        }
        if let Some(error) = self.statistics.tick(now) {
            self.log.write(format_args!("the statistics wait: {}", error.describe(Language::En)), now);
        }
        if now >= self.usage_due {
            self.log.write(format_args!("usage {}", Usage::measure(gpu)), now);
            self.usage_due = now + USAGE_INTERVAL;
        }
        Ok(is_changed)
    }
}

impl Drop for Installation {
    fn drop(&mut self) {
        let today = self.calendar.at(Instant::now()).date();
        self.exhibit.counts().into_iter().for_each(|counts| self.statistics.add(today, counts));
        crate::platform::block_until(self.statistics.last_try());
    }
}
