//! A bar on a terminal, once a job has taken long enough to need one.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::life::EngineError;
use crate::text::Language;

const PATIENCE: Duration = Duration::from_secs(1);
/// Batches grow until they take this long, since the engine is fastest on long ones.
const BATCH: Duration = Duration::from_millis(250);

pub struct ProgressLine {
    bar: ProgressBar,
    start: Instant,
    lang: Language,
}

impl ProgressLine {
    /// A bar over `generations`, if their number is known, under the message `key`.
    pub fn new(generations: Option<u64>, key: &str, lang: Language) -> Self {
        let (bar, template) = match generations {
            Some(length) => (ProgressBar::new(length), "{prefix} {msg} {wide_bar} {percent}% {eta_precise}"),
            None => (ProgressBar::no_length(), "{prefix} {msg} {elapsed_precise}"),
        };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = bar.with_style(style).with_prefix(lang.text(key)).with_finish(ProgressFinish::AndClear);
        Self { bar, start: Instant::now(), lang }
    }

    pub fn show(&self, generations_done: u64) {
        if self.start.elapsed() > PATIENCE {
            self.bar.update(|state| state.set_pos(generations_done));
            self.bar.set_message(self.lang.number(generations_done));
        }
    }

    /// Has `print` write lines while the bar is out of the way.
    pub fn above(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }

    /// Takes the bar away for good, while others may still be showing it.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    /// Has `step` compute the generations, in batches if anybody is watching.
    pub fn advance(
        &self,
        generations: u64,
        mut step: impl FnMut(u64) -> Result<(), EngineError>,
    ) -> Result<(), EngineError> {
        let (mut done, mut batch) = (0, if io::stderr().is_terminal() { 64 } else { generations });
        while done < generations {
            let (count, clock) = (batch.min(generations - done), Instant::now());
            step(count)?;
            done += count;
            self.show(done);
            if clock.elapsed() < BATCH {
                batch = batch.saturating_mul(2);
            }
        }
        Ok(())
    }
}
