//! Counts the field as it runs, without ever waiting for the GPU.

mod ending;
mod period;
mod populations;

use std::time::Duration;

use ending::EndingSearch;
use period::PeriodDetector;
use populations::Populations;

use crate::backend::Backend;
use crate::life::{Backlog, Count, EngineError, Pending, Region, Settled};
use crate::platform::Instant;

/// A count reads every cell. While the GPU is short of time, it waits for this many generations...
const BUSY_GENERATIONS: u64 = 128;
/// ...and at least this long, or this many times as long as it takes.
const BUSY_SPACING: Duration = Duration::from_millis(80);
const BUSY_REST: u32 = 8;
/// But a slow field is counted after this long anyway.
const LONGEST_SPACING: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Monitor {
    count: Count,
    /// Whether that is a count of the present field, however many generations and edits ago.
    has_count: bool,
    populations: Populations,
    detector: PeriodDetector,
    ending: EndingSearch,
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

    pub fn bounds(&self) -> Option<Region> {
        self.has_count.then_some(self.count.bounds)
    }

    pub fn populations(&self) -> &[Count] {
        self.populations.samples()
    }

    pub fn settled(&self) -> Option<Settled> {
        self.ending.verdict(self.count.generation).or(self.detector.verdict())
    }

    /// To be called before the field runs on.
    pub fn look_for_ending(&mut self, engine: &mut Backend) {
        self.ending.begin(&mut **engine);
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
        self.ending = EndingSearch::Unstarted;
        (self.detector, self.counted, self.counting, self.counted_at, self.has_count) = Default::default();
    }

    /// Takes in what has arrived. The engine must have had all of the field's `edits`.
    pub fn collect(
        &mut self,
        engine: &mut Backend,
        edits: u64,
        seeks_period: bool,
    ) -> Result<(), EngineError> {
        // An edited field no longer follows from its past.
        if std::mem::replace(&mut self.edits, edits) != edits {
            (self.detector, self.ending, self.counted) = Default::default();
        }
        if let Some(result) = self.counting.as_mut().and_then(Pending::poll) {
            self.counting = None;
            (self.count, self.has_count) = (result?, true);
            log::debug!("counted generation {}", self.count.generation);
            self.populations.add(self.count);
            if seeks_period && self.counted.is_some() {
                self.detector.consider(self.count, &mut **engine);
            }
        }
        self.ending.advance(engine.grid(), engine.rule());
        self.detector.advance(&mut **engine)
    }

    /// When the next count should begin, if one is needed.
    ///
    /// `cost` is the time that a count takes from a run, if that is short of time.
    pub fn next_count(&self, engine: &Backend, cost: Option<Duration>, now: Instant) -> Option<Instant> {
        if self.counting.is_some() || self.counted == Some((engine.revision(), engine.generation())) {
            return None;
        }
        let Some(last) = self.counted_at else { return Some(now) };
        let reading = Duration::from_nanos(engine.stored_cells());
        let generations = engine.generation().abs_diff(self.count.generation);
        Some(match (cost, generations >= BUSY_GENERATIONS) {
            (None, _) => last + reading,
            (Some(time), true) => last + BUSY_SPACING.max(BUSY_REST * time),
            (Some(_), false) => last + LONGEST_SPACING + 2 * reading,
        })
    }

    /// Counts a new field before it runs, so that its curve begins at the beginning.
    pub fn count_if_new(&mut self, engine: &mut Backend, now: Instant) {
        if self.counted_at.is_none() {
            self.count_if_due(engine, None, now);
        }
    }

    pub fn count_if_due(&mut self, engine: &mut Backend, cost: Option<Duration>, now: Instant) {
        // A new field can drop the building of the last one only as long as no count waits behind that.
        if self.next_count(engine, cost, now).is_some_and(|due| due <= now)
            && engine.backlog() < Backlog::Edits
        {
            self.counting = Some(engine.begin_count(Region::EVERYWHERE));
            (self.counted, self.counted_at) = (Some((engine.revision(), engine.generation())), Some(now));
        }
    }
}
