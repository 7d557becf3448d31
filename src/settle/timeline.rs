//! Takes an engine back to earlier generations of its run, by copies and replay.

use crate::life::{Cell, Cells, Engine, Result};

/// What the copies along the run may take together, beside that of the start.
const BUDGET_BYTES: usize = 256 << 20;
const MOST_COPIES: usize = 8;
/// Replaying this many generations costs less than taking a copy.
const LEAST_DISTANCE: u64 = 1024;

/// The states of one generation. Leaving out the ages makes it a quarter of a checkpoint's size.
#[derive(Clone)]
pub struct Keyframe {
    pub generation: u64,
    pub cells: Cells,
}

impl Keyframe {
    pub fn of(engine: &mut dyn Engine) -> Result<Self> {
        Ok(Self { generation: engine.generation(), cells: engine.cells()? })
    }

    /// Puts the engine back to this keyframe, and runs it on to `generation`.
    pub fn replay(&self, engine: &mut dyn Engine, generation: u64) -> Result<()> {
        engine.reset(engine.grid(), engine.rule())?;
        engine.set_generation(self.generation);
        engine.load(&self.cells)?;
        engine.advance(generation - self.generation)
    }
}

pub struct Timeline {
    /// Oldest first. The first is the start, and stays.
    keyframes: Vec<Keyframe>,
}

impl Timeline {
    pub fn start(engine: &mut dyn Engine) -> Result<Self> {
        Ok(Self { keyframes: vec![Keyframe::of(engine)?] })
    }

    pub fn keyframes(&self) -> &[Keyframe] {
        &self.keyframes
    }

    /// Takes a copy whenever the run has grown by a quarter.
    pub fn keep_up(&mut self, engine: &mut dyn Engine) -> Result<()> {
        let (start, last) = (&self.keyframes[0], &self.keyframes[self.keyframes.len() - 1]);
        let distance = ((last.generation - start.generation) / 4).max(LEAST_DISTANCE);
        let most = (BUDGET_BYTES / last.cells.bytes().max(1)).min(MOST_COPIES);
        if most > 0 && engine.generation() - last.generation >= distance {
            self.keyframes.drain(1..self.keyframes.len().saturating_sub(most - 1).max(1));
            self.keyframes.push(Keyframe::of(engine)?);
        }
        Ok(())
    }

    /// The last copy that is not later than `generation`, or else the start.
    pub fn before(&self, generation: u64) -> &Keyframe {
        self.keyframes
            .iter()
            .rfind(|keyframe| keyframe.generation <= generation)
            .unwrap_or(&self.keyframes[0])
    }

    /// Goes to `generation` from far enough back that the ages are exact again.
    pub fn go_to(&self, engine: &mut dyn Engine, generation: u64) -> Result<()> {
        self.before(generation.saturating_sub(Cell::NEWBORN.into())).replay(engine, generation)
    }
}
