//! An exhibit with its housekeeping: the log, the tally, and freeing what visitors have left on the device.

use std::time::{Duration, Instant};

use super::{Log, Usage};
use crate::app::App;
use crate::app::exhibit::{Config, Event, Exhibit};
use crate::gpu::Gpu;
use crate::life::{EngineError, Rule};

const USAGE_INTERVAL: Duration = Duration::from_secs(60);

pub struct Show {
    pub exhibit: Exhibit,
    pub log: Log,
    pub tally: Tally,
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

    /// Tells whether the picture has changed.
    pub fn tick(&mut self, app: &mut App, gpu: &Gpu, now: Instant) -> Result<bool, EngineError> {
        let is_changed = self.exhibit.tick(app, now)?;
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
