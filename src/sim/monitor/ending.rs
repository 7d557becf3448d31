//! Looks ahead for the end of a game on an unbounded field, where ships fly off and nothing need repeat.

use std::sync::{Arc, Weak};

use crate::life::{Cells, EngineError, Grid, Pending, PolledEngine, Region, Rule, Settled};
use crate::platform::{self, Job};
use crate::settle::{OpenSearch, SearchState};

/// A larger field would keep a core busy for long, and the search would give up before it ends.
const MOST_STORED_CELLS: u64 = 1 << 23;

#[derive(Default)]
pub enum EndingSearch {
    #[default]
    Unstarted,
    /// With the generation of the cells.
    Copying(Pending<Cells>, u64),
    /// The job ends when its token is dropped.
    Running {
        job: Job<Option<Settled>>,
        _token: Arc<()>,
    },
    Over(Option<Settled>),
}

impl EndingSearch {
    /// Begins with the cells as they are now, unless it has begun.
    pub fn begin(&mut self, engine: &mut dyn PolledEngine) {
        if matches!(self, Self::Unstarted)
            && !engine.grid().is_bounded()
            && engine.stored_cells() <= MOST_STORED_CELLS
        {
            *self = Self::Copying(engine.begin_cells(Region::EVERYWHERE), engine.generation());
        }
    }

    /// Takes in what has arrived. A search that fails finds nothing.
    pub fn advance(&mut self, grid: Grid, rule: Rule) {
        match self {
            Self::Copying(cells, generation) => match cells.poll() {
                Some(Ok(cells)) => {
                    let (token, generation) = (Arc::new(()), *generation);
                    let wanted = Arc::downgrade(&token);
                    let job = Job::start(async move {
                        search(&cells, grid, rule, generation, wanted).await.ok().flatten()
                    });
                    *self = Self::Running { job, _token: token };
                }
                Some(Err(_)) => *self = Self::Over(None),
                None => {}
            },
            Self::Running { job, .. } => {
                if let Some(result) = job.poll() {
                    *self = Self::Over(result.ok().flatten());
                }
            }
            Self::Unstarted | Self::Over(_) => {}
        }
    }

    /// The ending, if it has shown itself by this generation.
    pub fn verdict(&self, generation: u64) -> Option<Settled> {
        match *self {
            Self::Over(settled) => settled.filter(|settled| settled.known_at() <= generation),
            _ => None,
        }
    }
}

async fn search(
    cells: &Cells,
    grid: Grid,
    rule: Rule,
    generation: u64,
    wanted: Weak<()>,
) -> Result<Option<Settled>, EngineError> {
    let mut search = OpenSearch::new(cells, grid, rule, generation)?;
    while wanted.strong_count() > 0 {
        match search.advance()? {
            SearchState::Open => platform::nap().await,
            SearchState::Settled(settled) => return Ok(Some(settled)),
            SearchState::GivenUp => break,
        }
    }
    Ok(None)
}
