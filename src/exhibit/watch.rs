//! Notices when the exhibit's file changes, or one that it names, and reads it again beside the window.

use std::path::PathBuf;
use std::time::Duration;

use super::{Config, ConfigError, Flags};
use crate::platform::{Instant, Job, SystemTime, files};
use crate::text::{Describe, Language};

pub const INTERVAL: Duration = Duration::from_secs(3);

/// The length and the time of each file, as far as it is there.
type Stamps = Vec<Option<(u64, Option<SystemTime>)>>;

type Reading = (Stamps, Result<Config, ConfigError>);

fn stamps(paths: &[PathBuf]) -> Stamps {
    paths.iter().map(|path| files::metadata(path).ok().map(|it| (it.len(), it.modified().ok()))).collect()
}

pub struct Watch {
    sources: Vec<PathBuf>,
    flags: Flags,
    /// From before the last reading, or `None` after one that failed: what it lacked may turn up anywhere.
    stamps: Option<Stamps>,
    job: Option<Job<Option<Reading>>>,
    due: Instant,
    last_fault: Option<String>,
}

impl Watch {
    pub fn new(config: &Config, now: Instant) -> Self {
        let sources = config.sources.clone();
        Self {
            stamps: Some(stamps(&sources)),
            sources,
            flags: config.flags,
            job: None,
            due: now + INTERVAL,
            last_fault: None,
        }
    }

    pub fn is_reading(&self) -> bool {
        self.job.is_some()
    }

    /// Returns new settings, or what is wrong with them if that is news.
    pub fn tick(&mut self, now: Instant) -> Option<Result<Config, String>> {
        let (path, flags) = (self.sources.first()?.clone(), self.flags);
        if !self.is_reading() && now >= self.due {
            let (sources, known) = (self.sources.clone(), self.stamps.clone());
            self.due = now + INTERVAL;
            self.job = Some(Job::start(async move {
                let found = stamps(&sources);
                (known.as_ref() != Some(&found)).then(|| (found, Config::load(Some(&path), flags)))
            }));
        }
        let result = self.job.as_mut()?.poll()?;
        self.job = None;
        match result.ok()?? {
            (found, Ok(config)) => {
                // Other files have no stamps from before. They are read once more, which does no harm.
                self.stamps = (config.sources == self.sources).then_some(found);
                (self.sources, self.last_fault) = (config.sources.clone(), None);
                Some(Ok(config))
            }
            (_, Err(error)) => {
                let fault = error.describe(Language::En);
                self.stamps = None;
                (self.last_fault.replace(fault.clone()).as_ref() != Some(&fault)).then_some(Err(fault))
            }
        }
    }
}
