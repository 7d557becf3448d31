//! Runs a field with an unbounded side, and decides when to test for which ending, and when to give up.

use std::cmp::Ordering;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::growth::{self, SampleLog};
use super::hash_log::HashLog;
use super::paced::PacedEngine;
use super::repeat;
use super::rhythm::Rhythm;
use super::stable::{self, Stability};
use super::timeline::{Keyframe, Timeline};
use crate::life::{Cell, Engine, EngineError, Result, Settled};

/// An engine that computes this many generations has exact ages.
const AGED: u64 = Cell::NEWBORN as u64;
/// An ending shows only some time after it has come. So past its last generation the search does half as much
/// work again, and this much more.
const WORK_BEYOND: u64 = 1 << 20;
/// The periods that parts may have: at the first try, and at most.
const PART_PERIODS: [u64; 2] = [16, 1 << 14];

/// Ships and fuses are taken to close in by a cell in this many generations, unless a budget says otherwise.
const SLOWEST_SHIP: u64 = 32;

#[derive(Clone, Copy)]
pub enum SearchLimit {
    /// It goes on to this generation, whatever that takes.
    Generation(u64),
    /// Whichever is used up first. [`PacedEngine`] has the unit of work.
    Budget { generations: u64, work: u64, slowest_ship: u64 },
}

impl SearchLimit {
    pub const USUAL: Self =
        Self::Budget { generations: 10_000_000, work: 500_000_000, slowest_ship: SLOWEST_SHIP };

    fn slowest_ship(self) -> u64 {
        if let Self::Budget { slowest_ship, .. } = self { slowest_ship } else { SLOWEST_SHIP }
    }

    pub fn last(self, start: u64) -> u64 {
        match self {
            Self::Generation(last) => last.max(start),
            Self::Budget { generations, .. } => start.saturating_add(generations),
        }
    }
}

#[derive(Clone)]
pub struct Conclusion {
    pub settled: Option<Settled>,
    /// The generation at which a run ends.
    pub stop: u64,
    /// The start, or a generation from which the way to `stop` is short but gives exact ages.
    pub approach: Keyframe,
}

pub struct Seeker {
    paced: PacedEngine,
    timeline: Timeline,
    hash_log: HashLog,
    samples: SampleLog,
    farthest: Arc<AtomicU64>,
    /// The generations from which the hash log wants a count, and the rhythm is looked at again.
    hash_due: u64,
    rhythm_due: u64,
    /// The last rhythm that led to no verdict: where it began, and from which generation it gets another try.
    postponed: Option<(u64, u64)>,
    /// The field is known not to be stable up to this generation.
    unstable_until: u64,
}

impl Seeker {
    pub fn new(mut paced: PacedEngine, limit: SearchLimit, farthest: Arc<AtomicU64>) -> Result<Self> {
        let engine = &mut paced.engine;
        let start = engine.generation();
        Ok(Self {
            timeline: Timeline::start(engine)?,
            hash_log: HashLog::new(engine.rule(), start),
            samples: SampleLog::new(engine.count()?, engine.grid(), limit.slowest_ship()),
            paced,
            farthest,
            hash_due: start,
            rhythm_due: start,
            postponed: None,
            unstable_until: start,
        })
    }

    pub async fn run(mut self, limit: SearchLimit) -> Result<Conclusion> {
        let start = self.paced.engine.generation();
        let last = limit.last(start);
        let most_work = if let SearchLimit::Budget { work, .. } = limit { work } else { u64::MAX };
        let mut settled = None;
        while settled.is_none() && self.next().saturating_add(AGED) < last && self.paced.work() < most_work {
            settled = self.step().await?;
        }
        let mut conclusion = Conclusion { settled: None, stop: last, approach: self.paced.keyframe()? };
        if settled.is_none() && self.paced.work() >= most_work {
            conclusion.stop = last.min(conclusion.approach.generation.saturating_add(AGED));
            return Ok(conclusion);
        }
        let is_near_last = settled.is_none();
        let most_work = most_work.min(self.paced.work() / 2 * 3 + WORK_BEYOND);
        while settled.is_none() && self.paced.work() < most_work {
            // Nobody has asked for these generations, so it is no error if they cannot be had.
            let Ok(found) = self.step().await else { break };
            settled = found;
        }
        conclusion.settled = settled.filter(|settled| settled.known_at() <= last);
        if conclusion.settled.is_some() || !is_near_last {
            conclusion.stop = conclusion.settled.map_or(last, Settled::known_at);
            let approach = conclusion.stop.saturating_sub(AGED).max(start);
            self.paced.replay(self.timeline.before(approach), approach).await?;
            conclusion.approach = self.paced.keyframe()?;
        }
        Ok(conclusion)
    }

    /// The generation that is counted next.
    fn next(&self) -> u64 {
        self.hash_due.min(self.samples.due())
    }

    /// Goes on to the next count. Unless that leads to a verdict, the engine is left there.
    async fn step(&mut self) -> Result<Option<Settled>> {
        let now = self.next();
        if now == u64::MAX {
            return Err(EngineError::CounterFull);
        }
        self.paced.advance(now - self.paced.engine.generation()).await?;
        self.farthest.store(now, Relaxed);
        let engine = &mut self.paced.engine;
        let count = engine.count()?;
        if now == self.hash_due {
            if let Some(earlier) = self.hash_log.record(count)
                && let Some(settled) = repeat::confirm(engine, &self.timeline, count.hash, earlier)?
            {
                return Ok(Some(settled));
            }
            self.hash_due = self.hash_log.next(now);
        }
        self.timeline.keep_up(engine)?;
        if now == self.samples.due() {
            self.samples.record(count, engine.grid());
            if now >= self.rhythm_due {
                self.rhythm_due = self.samples.generation(self.samples.populations.len() * 33 / 32);
                self.paced.handle(self.samples.populations.len() / 8).await;
                if let Some(rhythm) = Rhythm::of(&self.samples.populations) {
                    return self.follow(rhythm, now).await;
                }
            }
        }
        Ok(None)
    }

    /// Tests for the ending that the rhythm suggests, if it is time to.
    async fn follow(&mut self, rhythm: Rhythm, now: u64) -> Result<Option<Settled>> {
        let (began, kept_for) = (self.samples.generation(rhythm.first), self.samples.kept_for(rhythm));
        let is_due = match rhythm.trend {
            None | Some(Ordering::Less) => false,
            Some(Ordering::Equal) => now > self.unstable_until,
            Some(Ordering::Greater) => kept_for >= self.samples.wait(rhythm, 1),
        };
        if !is_due || self.postponed.is_some_and(|(tried, until)| tried == began && now < until) {
            return Ok(None);
        }
        let (here, mut wait) = (self.paced.keyframe()?, 2 * kept_for);
        if rhythm.trend == Some(Ordering::Equal) {
            let longest = (kept_for / 24).next_power_of_two().clamp(PART_PERIODS[0], PART_PERIODS[1]);
            match stable::examine(&mut self.paced, &self.timeline, &here, longest).await? {
                Stability::Proved(settled) => return Ok(Some(settled)),
                Stability::NotBefore(generation) => (self.unstable_until, wait) = (generation, 0),
                Stability::Unknown => {}
            }
        } else if let Some(settled) =
            growth::measure(&mut self.paced, &self.timeline, &self.samples, rhythm).await?
        {
            wait = self.samples.wait(rhythm, settled.period);
            if kept_for >= wait {
                return Ok(Some(settled));
            }
        }
        self.postponed = Some((began, began.saturating_add(wait)));
        self.paced.replay(&here, now).await.map(|()| None)
    }
}
