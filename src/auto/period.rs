//! Runs the vector engine, and skips whole periods once the field is proven to repeat.
//!
//! Hashes at even distances suggest a period, by Brent's method. One more period then has to bring back
//! the very same cells.

use std::time::Duration;

use crate::cpu::VectorEngine;
use crate::life::{Cells, Engine, Result};
use crate::platform::Instant;

const FIRST_SPACING: u64 = 1 << 10;
/// The looks move apart until they take less than this share of the time.
const LOOKING_SHARE: u32 = 64;

#[derive(Default)]
enum Finding {
    #[default]
    Nothing,
    /// The cells of a generation, and after how many more they should be back.
    Suspected(Cells, u64, u64),
    Proven(u64),
}

#[derive(Default)]
pub struct PeriodSearch {
    finding: Finding,
    /// How often the spacing of the looks has doubled.
    doublings: u32,
    looks: u64,
    /// The generation and the hash of the last look whose number was a power of two.
    landmark: Option<(u64, u64)>,
    time_since_look: Duration,
}

impl PeriodSearch {
    /// Gets some way towards the generation `goal`, as [`VectorEngine::advance_states`] does.
    pub fn run(&mut self, engine: &mut VectorEngine, goal: u64, deadline: Option<Instant>) -> Result<()> {
        let (now, spacing) = (engine.generation(), FIRST_SPACING << self.doublings);
        let left = goal - now;
        let stop = match self.finding {
            Finding::Proven(period) if left >= period => {
                engine.set_generation(goal - left % period);
                return Ok(());
            }
            Finding::Suspected(_, since, period) if now - since < period => since.checked_add(period),
            Finding::Proven(_) => None,
            _ if left < 4 * spacing || engine.is_asleep() => None,
            _ => (now + 1).checked_next_multiple_of(spacing),
        };
        let (start, stop) = (Instant::now(), stop.filter(|&stop| stop < goal));
        engine.advance_states(stop.unwrap_or(goal) - now, deadline)?;
        self.time_since_look += start.elapsed();
        if stop == Some(engine.generation()) { self.look(engine) } else { Ok(()) }
    }

    fn look(&mut self, engine: &mut VectorEngine) -> Result<()> {
        let (start, now) = (Instant::now(), engine.generation());
        if let Finding::Suspected(cells, since, period) = std::mem::take(&mut self.finding)
            && now - since == period
            && engine.cells()? == cells
        {
            self.finding = Finding::Proven(period);
            return Ok(());
        }
        let hash = engine.count()?.hash;
        if start.elapsed() * LOOKING_SHARE > std::mem::take(&mut self.time_since_look) && self.doublings < 20
        {
            self.doublings += 1;
        }
        self.looks += 1;
        match self.landmark {
            Some((then, known)) if known == hash => {
                // A rule that alternates has the same future only an even number of generations later.
                self.finding = Finding::Suspected(engine.cells()?, now, (now - then).next_multiple_of(2));
                self.landmark = Some((now, hash));
            }
            _ if self.looks.is_power_of_two() => self.landmark = Some((now, hash)),
            _ => {}
        }
        Ok(())
    }
}
