//! Proves that a field has fallen apart into things that recur and never meet, and finds when it did.

use super::courses::Courses;
use super::paced::PacedEngine;
use super::parts;
use super::timeline::{Keyframe, Timeline};
use crate::life::{Ending, Engine, Result, Settled};

/// For how many generations in all parts may pass close by each other in the future. Each is computed.
const LONGEST_PASSING: u64 = 1 << 18;

pub enum Stability {
    Proved(Settled),
    /// The field is known not to be stable up to this generation.
    NotBefore(u64),
    Unknown,
}

/// Looks at the field from `now` on for parts with periods up to `longest`. It leaves the engine anywhere.
pub async fn examine(
    paced: &mut PacedEngine,
    timeline: &Timeline,
    now: &Keyframe,
    longest: u64,
) -> Result<Stability> {
    let Some(parts) = parts::find(paced, now, longest).await? else { return Ok(Stability::Unknown) };
    let found_at = now.generation + longest;
    let courses = Courses::new(parts, paced.engine.grid(), paced.engine.rule(), found_at);
    // Parts of one velocity that were seen apart for their common period stay apart.
    let period = match (courses.fleet_periods().max(), courses.period()) {
        (None, _) => return Ok(Stability::NotBefore(u64::MAX)),
        (Some(seen), Some(period)) if seen <= longest => period,
        _ => return Ok(Stability::Unknown),
    };
    let Some(ahead) = courses.encounters(paced, 0..i64::MAX, LONGEST_PASSING).await else {
        return Ok(Stability::Unknown);
    };
    if let Some(time) = courses.first_clash(paced, ahead.into_iter()).await? {
        return Ok(Stability::NotBefore(found_at.saturating_add_signed(time)));
    }
    let mut since = first_explained(paced, &courses, timeline.keyframes(), found_at).await?;
    // Parts may have disturbed each other since then, and gone on as if nothing had happened.
    let past = since.wrapping_sub(found_at) as i64..0;
    let behind = courses.encounters(paced, past, u64::MAX).await.unwrap_or_default();
    if let Some(time) = courses.first_clash(paced, behind.into_iter().rev()).await? {
        let after = found_at.saturating_add_signed(time + 1);
        paced.replay(timeline.before(after), after).await?;
        let after = [paced.keyframe()?];
        since = first_explained(paced, &courses, &after, found_at).await?;
    }
    Ok(Stability::Proved(Settled { kind: Ending::Stable, since, period }))
}

/// A generation that the courses explain, though not the one before it, or else the first of the keyframes.
async fn first_explained(
    paced: &mut PacedEngine,
    courses: &Courses,
    keyframes: &[Keyframe],
    mut explained: u64,
) -> Result<u64> {
    for keyframe in keyframes.iter().rev() {
        paced.handle(keyframe.cells.population() as usize).await;
        if courses.explain(keyframe) {
            explained = keyframe.generation;
            continue;
        }
        let mut before = keyframe.clone();
        while explained - before.generation > 1 {
            paced.replay(&before, before.generation.midpoint(explained)).await?;
            let middle = paced.keyframe()?;
            paced.handle(middle.cells.population() as usize).await;
            if courses.explain(&middle) {
                explained = middle.generation;
            } else {
                before = middle;
            }
        }
        break;
    }
    Ok(explained)
}
