//! An engine that keeps account of its work, and pauses after each slice of it.

use std::task::Poll;

use super::timeline::Keyframe;
use crate::cpu::VectorEngine;
use crate::life::cells::LEAF_SIDE;
use crate::life::{Cells, Engine, Grid, Result, Rule};

/// The unit of work is one generation of a square of 64×64 cells that is not empty.
const SLICE: u64 = 1 << 14;
/// What a generation costs however little lives.
const LEAST_WORK: u64 = 4;
/// Starting a run and looking at its result costs about as much as this many generations.
const OVERHEAD: u64 = 16;
/// The longest run between two pauses.
const LONGEST_RUN: u64 = 64;
/// The squares are counted again after this many generations.
const SQUARES_HOLD_FOR: u64 = 4 * LEAF_SIDE as u64;
/// Sorting or looking up this many single cells is a unit of work.
const CELLS_IN_A_UNIT: u64 = 2;

pub struct PacedEngine {
    pub engine: VectorEngine,
    /// How many are not empty, and in which generation that was so.
    squares: Option<(u64, u64)>,
    work: u64,
    slice_end: u64,
}

impl PacedEngine {
    pub fn new(cells: &Cells, grid: Grid, rule: Rule, generation: u64) -> Result<Self> {
        let mut engine = VectorEngine::without_ages(grid, rule)?;
        engine.set_generation(generation);
        engine.load(cells)?;
        Ok(Self { engine, squares: None, work: 0, slice_end: SLICE })
    }

    /// All that has been done. It is the same on every machine.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Accounts for work on this many single cells, or on things that cost as much.
    pub async fn handle(&mut self, cells: usize) {
        self.spend(cells as u64 / CELLS_IN_A_UNIT + 1).await;
    }

    async fn spend(&mut self, work: u64) {
        self.work = self.work.saturating_add(work);
        let mut is_due = self.work >= self.slice_end;
        if is_due {
            self.slice_end = self.work.saturating_add(SLICE);
        }
        std::future::poll_fn(|_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) })
            .await;
    }

    fn squares(&mut self) -> u64 {
        let now = self.engine.generation();
        let known = self.squares.filter(|&(_, counted)| now - counted < SQUARES_HOLD_FOR);
        let count = || {
            let mut squares = 0;
            self.engine.each_square(self.engine.grid().region(), |_, _| squares += 1);
            (squares, now)
        };
        self.squares.insert(known.unwrap_or_else(count)).0
    }

    pub async fn advance(&mut self, mut generations: u64) -> Result<()> {
        while let run @ 1.. = generations.min(LONGEST_RUN) {
            let work = self.squares().max(LEAST_WORK) * run.max(OVERHEAD);
            self.engine.advance(run)?;
            self.spend(work).await;
            generations -= run;
        }
        Ok(())
    }

    /// Goes back to `keyframe`, and runs on to `generation`.
    pub async fn replay(&mut self, keyframe: &Keyframe, generation: u64) -> Result<()> {
        keyframe.replay(&mut self.engine, keyframe.generation)?;
        self.squares = None;
        self.advance(generation - keyframe.generation).await
    }

    pub fn keyframe(&mut self) -> Result<Keyframe> {
        Keyframe::of(&mut self.engine)
    }
}
