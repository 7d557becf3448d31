//! Runs an engine to the end of its game. Hashes only propose; every verdict rests on compared cells.

use super::Settled;
use super::hash_log::HashLog;
use super::timeline::{Keyframe, Timeline};
use crate::life::{Engine, Result};

/// Leaves the engine at [`Settled::known_at`], or at `last` if the game has not ended by then.
///
/// `progress` hears of each generation that is reached. The search holds five copies of the field's
/// states, at a bit per cell for two states, and up to 300 MiB of older copies and hashes.
pub fn run_until_settled(
    engine: &mut dyn Engine,
    last: Option<u64>,
    mut progress: impl FnMut(u64),
) -> Result<Option<Settled>> {
    let last = last.unwrap_or(u64::MAX);
    let mut timeline = Timeline::start(engine)?;
    let mut hash_log = HashLog::new(engine.rule(), engine.generation());
    let settled = loop {
        let count = engine.count()?;
        let now = count.generation;
        progress(now.min(last));
        if let Some(earlier) = hash_log.record(count) {
            if let Some(period) = least_period(engine, count.hash, now - earlier)? {
                break Some(first_recurrence(engine, &timeline, now, period)?);
            }
            timeline.go_to(engine, now)?;
        }
        timeline.keep_up(engine)?;
        // A burst past the limit finds any repeat that fell between the counts before it.
        if now >= last.saturating_add(hash_log.stride()) {
            break None;
        }
        engine.advance(if now < last { hash_log.next(now).min(last) - now } else { 1 })?;
    };
    let settled = settled.filter(|settled| settled.known_at() <= last);
    timeline.go_to(engine, settled.map_or(last, Settled::known_at))?;
    Ok(settled)
}

/// The least period of the engine's field, if it has one that divides `distance`.
fn least_period(engine: &mut dyn Engine, hash: u64, distance: u64) -> Result<Option<u64>> {
    let start = Keyframe::of(engine)?;
    for period in Settled::possible_periods(distance, engine.rule()) {
        engine.advance(period - (engine.generation() - start.generation))?;
        if engine.count()?.hash == hash && Keyframe::of(engine)?.cells == start.cells {
            return Ok(Some(period));
        }
    }
    Ok(None)
}

/// A generation, and the one a period after it.
struct Pair(Keyframe, Keyframe);

impl Pair {
    fn recurs(&self) -> bool {
        self.0.cells == self.1.cells
    }

    /// Both run on separately, so that a long period need not be crossed again.
    fn later(&self, engine: &mut dyn Engine, generations: u64) -> Result<Self> {
        let mut advance = |keyframe: &Keyframe| {
            keyframe.replay(engine, keyframe.generation + generations)?;
            Keyframe::of(engine)
        };
        Ok(Self(advance(&self.0)?, advance(&self.1)?))
    }
}

/// Once a generation recurs, all later ones do. So the first is found by halving, below `recurring`.
fn first_recurrence(
    engine: &mut dyn Engine,
    timeline: &Timeline,
    mut recurring: u64,
    period: u64,
) -> Result<Settled> {
    let mut before = None;
    for keyframe in timeline.keyframes().iter().rev() {
        keyframe.replay(engine, keyframe.generation + period)?;
        let pair = Pair(keyframe.clone(), Keyframe::of(engine)?);
        if !pair.recurs() {
            before = Some(pair);
            break;
        }
        recurring = keyframe.generation;
    }
    while let Some(pair) = before.as_ref().filter(|pair| recurring - pair.0.generation > 1) {
        let middle = pair.later(engine, (recurring - pair.0.generation) / 2)?;
        if middle.recurs() {
            recurring = middle.0.generation;
        } else {
            before = Some(middle);
        }
    }
    before.as_ref().map_or(&timeline.keyframes()[0], |pair| &pair.0).replay(engine, recurring)?;
    Ok(Settled::new(recurring, period, engine.count()?.population, engine.grid()))
}
