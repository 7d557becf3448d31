//! The search on a grid with an unbounded side, in slices.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, Waker};

use super::paced::PacedEngine;
use super::seeker::{Conclusion, SearchLimit, Seeker};
use crate::life::{Cells, Engine, Grid, Result, Rule, Settled};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchState {
    /// There is more to do.
    Open,
    Settled(Settled),
    /// The limit has come, and no ending.
    GivenUp,
}

/// It runs a copy of the field on the CPU. How it is cut into slices changes nothing in its verdict.
pub struct OpenSearch {
    /// It waits for nothing, and is pending only at the end of a slice.
    task: Pin<Box<dyn Future<Output = Result<Conclusion>> + Send>>,
    conclusion: Option<Result<Conclusion>>,
    farthest: Arc<AtomicU64>,
}

impl OpenSearch {
    pub fn new(cells: &Cells, grid: Grid, rule: Rule, generation: u64) -> Result<Self> {
        Self::within(SearchLimit::USUAL, cells, grid, rule, generation)
    }

    fn within(limit: SearchLimit, cells: &Cells, grid: Grid, rule: Rule, generation: u64) -> Result<Self> {
        let farthest = Arc::new(AtomicU64::new(generation));
        let seeker = Seeker::new(PacedEngine::new(cells, grid, rule, generation)?, limit, farthest.clone())?;
        Ok(Self { task: Box::pin(seeker.run(limit)), conclusion: None, farthest })
    }

    /// Does one short slice of work. Once the search is over, it gives the same answer again.
    pub fn advance(&mut self) -> Result<SearchState> {
        Ok(match self.slice()? {
            Some(conclusion) => conclusion.settled.map_or(SearchState::GivenUp, SearchState::Settled),
            None => SearchState::Open,
        })
    }

    /// How far it has looked.
    pub fn generation(&self) -> u64 {
        self.farthest.load(Relaxed)
    }

    fn slice(&mut self) -> Result<Option<Conclusion>> {
        if self.conclusion.is_none()
            && let Poll::Ready(conclusion) = self.task.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.conclusion = Some(conclusion);
        }
        self.conclusion.clone().transpose()
    }
}

/// Searches to the end, and has `engine` compute the last generations, which gives it their ages.
pub fn run_until_ending(
    engine: &mut dyn Engine,
    limit: SearchLimit,
    mut progress: impl FnMut(u64),
) -> Result<Option<Settled>> {
    let start = engine.generation();
    let mut search = OpenSearch::within(limit, &engine.cells()?, engine.grid(), engine.rule(), start)?;
    let Conclusion { settled, stop, approach } = loop {
        let conclusion = search.slice()?;
        progress(search.generation().min(limit.last(start)));
        if let Some(conclusion) = conclusion {
            break conclusion;
        }
    };
    if approach.generation == start {
        engine.advance(stop - start)?;
    } else {
        approach.replay(engine, stop)?;
    }
    Ok(settled)
}
