//! Finds a field that comes back in its place. Hashes only propose; every verdict rests on compared cells.

use super::hash_log::HashLog;
use super::timeline::{Keyframe, Timeline};
use crate::life::{Engine, Result, Settled};

/// Leaves the engine at [`Settled::known_at`], or at `last` if the game has not ended by then.
///
/// `progress` hears of each generation that is reached. The search holds five copies of the field's
/// states, at a bit per cell for two states, and up to 300 MiB of older copies and hashes.
pub fn run_until_repeat(
    engine: &mut dyn Engine,
    last: u64,
    mut progress: impl FnMut(u64),
) -> Result<Option<Settled>> {
    let mut timeline = Timeline::start(engine)?;
    let mut hash_log = HashLog::new(engine.rule(), engine.generation());
    let settled = loop {
        let count = engine.count()?;
        let now = count.generation;
        progress(now.min(last));
        if let Some(earlier) = hash_log.record(count)
            && let Some(settled) = confirm(engine, &timeline, count.hash, earlier)?
        {
            break Some(settled);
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

/// The ending, if the engine's field, which had this hash in an `earlier` generation too, really repeats. If it
/// does not, the engine is left where it was.
pub fn confirm(
    engine: &mut dyn Engine,
    timeline: &Timeline,
    hash: u64,
    earlier: u64,
) -> Result<Option<Settled>> {
    let now = engine.generation();
    match least_period(engine, hash, now - earlier)? {
        Some(period) => first_recurrence(engine, timeline, now, period).map(Some),
        None => timeline.go_to(engine, now).map(|()| None),
    }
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
struct PeriodApart(Keyframe, Keyframe);

impl PeriodApart {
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
        let pair = PeriodApart(keyframe.clone(), Keyframe::of(engine)?);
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
