//! Counts the field as it runs, without ever waiting for the GPU.

mod period;
mod populations;

use std::time::Duration;

use period::PeriodDetector;
use populations::Populations;

use crate::gpu::{GpuEngine, Pending};
use crate::life::{Count, EngineError, Settled};
use crate::platform::Instant;

/// A count reads every cell. While the GPU is short of time, it waits for this many generations...
const HURRIED_GENERATIONS: u64 = 128;
/// ...and at least this long, or this many times as long as it takes.
const HURRIED_SPACING: Duration = Duration::from_millis(80);
const HURRIED_REST: u32 = 8;
/// But a slow field is counted after this long anyway.
const LONGEST_SPACING: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Monitor {
    count: Count,
    populations: Populations,
    detector: PeriodDetector,
    counting: Option<Pending<Count>>,
    /// The engine's revision and generation at the last count, unless it has been edited since.
    counted: Option<(u64, u64)>,
    counted_at: Option<Instant>,
    /// How many edits the field has had.
    edits: u64,
}

impl Monitor {
    pub fn count(&self) -> Count {
        self.count
    }

    pub fn populations(&self) -> &[Count] {
        self.populations.samples()
    }

    pub fn settled(&self) -> Option<Settled> {
        self.detector.verdict()
    }

    /// The generation that the run must not pass for now.
    pub fn next_stop(&self) -> Option<u64> {
        self.detector.next_stop()
    }

    pub fn is_waiting(&self) -> bool {
        self.counting.is_some() || self.detector.is_waiting()
    }

    /// Forgets the counts from `generation` on. The next one does not wait.
    pub fn rewind(&mut self, generation: u64) {
        self.populations.keep_before(generation);
        (self.detector, self.counted, self.counting, self.counted_at) = Default::default();
    }

    /// Takes in what has arrived. The engine must have had all of the field's `edits`.
    pub fn collect(&mut self, engine: &mut GpuEngine, edits: u64) -> Result<(), EngineError> {
        // An edited field no longer follows from its past.
        if std::mem::replace(&mut self.edits, edits) != edits {
            (self.detector, self.counted) = Default::default();
        }
        if let Some(result) = self.counting.as_mut().and_then(Pending::poll) {
            self.counting = None;
            self.count = result?;
            log::debug!("counted generation {}", self.count.generation);
            self.populations.add(self.count);
            if self.counted.is_some() {
                self.detector.consider(self.count, engine);
            }
        }
        self.detector.advance(engine)
    }

    /// When the next count should begin, if one is needed.
    ///
    /// `hurry` is the time that a count takes from a run, if that is short of time.
    pub fn next_count(&self, engine: &GpuEngine, hurry: Option<Duration>, now: Instant) -> Option<Instant> {
        if self.counting.is_some() || self.counted == Some((engine.revision(), engine.generation())) {
            return None;
        }
        let Some(last) = self.counted_at else { return Some(now) };
        let reading = Duration::from_nanos(engine.grid().size.cells());
        let generations = engine.generation().abs_diff(self.count.generation);
        Some(match (hurry, generations >= HURRIED_GENERATIONS) {
            (None, _) => last + reading,
            (Some(time), true) => last + HURRIED_SPACING.max(HURRIED_REST * time),
            (Some(_), false) => last + LONGEST_SPACING + 2 * reading,
        })
    }

    /// Counts a new field before it runs, so that its curve begins at the beginning.
    pub fn count_if_new(&mut self, engine: &mut GpuEngine, now: Instant) {
        if self.counted_at.is_none() {
            self.count_if_due(engine, None, now);
        }
    }

    pub fn count_if_due(&mut self, engine: &mut GpuEngine, hurry: Option<Duration>, now: Instant) {
        // A new field can drop the building of the last one only as long as no count waits behind that.
        if self.next_count(engine, hurry, now).is_some_and(|due| due <= now) && !engine.is_amid_edit() {
            self.counting = Some(engine.begin_count(engine.grid().region()));
            (self.counted, self.counted_at) = (Some((engine.revision(), engine.generation())), Some(now));
        }
    }
}
