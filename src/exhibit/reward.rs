//! What becomes of a drawing, worked out for it alone on the plane, where nothing else has a share in it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::sketch::Drawing;
use crate::census;
use crate::cpu::VectorEngine;
use crate::life::{Cells, Ending, Engine, Grid, Pattern, Rule, Settled};
use crate::platform::{self, Job, Progress};
use crate::settle::{OpenSearch, SearchState};

const GLIDER: &str = "xq4_153";
/// The search for the end stops here. It needs some time beyond an end to be sure of it.
const LAST_GENERATION: u64 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destiny {
    Dies {
        generations: u64,
    },
    /// After so many generations, all that is left stands, blinks or flies away.
    Settles {
        generations: u64,
        gliders: u64,
    },
    GrowsForEver,
    /// No end was found in all the generations that were looked at.
    Endures,
}

impl Destiny {
    pub fn lifespan(self) -> Option<u64> {
        match self {
            Self::Dies { generations } | Self::Settles { generations, .. } => Some(generations),
            Self::GrowsForEver | Self::Endures => None,
        }
    }

    /// Under Conway's rule.
    pub(super) fn of(drawing: Pattern, progress: &Progress) -> Option<Self> {
        let cells = Cells::centred(&drawing);
        let mut search = OpenSearch::new(&cells, Grid::PLANE, Rule::LIFE, 0).ok()?;
        let Settled { kind, since: generations, .. } = loop {
            match search.advance().ok()? {
                SearchState::Settled(settled) => break settled,
                _ if progress.is_cancelled() => return None,
                SearchState::Open if search.generation() < LAST_GENERATION => {}
                SearchState::Open | SearchState::GivenUp => return Some(Self::Endures),
            }
        };
        Some(match kind {
            Ending::Extinct => Self::Dies { generations },
            Ending::Growing => Self::GrowsForEver,
            Ending::Full | Ending::Still | Ending::Cycle => Self::Settles { generations, gliders: 0 },
            Ending::Stable => Self::Settles { generations, gliders: gliders_after(generations, &cells)? },
        })
    }
}

fn gliders_after(generations: u64, cells: &Cells) -> Option<u64> {
    let mut engine = VectorEngine::without_ages(Grid::PLANE, Rule::LIFE).ok()?;
    engine.load(cells).ok()?;
    // By then the last one has left the ash behind.
    engine.advance(generations + 256).ok()?;
    let census = census::take(&engine.cells().ok()?, Grid::PLANE, Rule::LIFE, &Progress::default()).ok()?;
    Some(
        census
            .entries
            .iter()
            .filter(|entry| entry.species.apgcode() == GLIDER)
            .map(|entry| entry.count)
            .sum(),
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    pub destiny: Destiny,
    /// It has outlived every earlier drawing of the visit.
    pub is_record: bool,
}

/// Follows the drawings of one visit.
#[derive(Default)]
pub struct Rewards {
    /// That of the drawing which the rest is about.
    number: Option<u64>,
    work: Option<(Job<Option<Destiny>>, Arc<Progress>)>,
    reward: Option<Reward>,
    longest: Option<u64>,
}

impl Rewards {
    pub fn follow(&mut self, drawing: Option<&Drawing>) {
        let number = drawing.map(|it| it.number);
        if std::mem::replace(&mut self.number, number) != number {
            self.cancel();
            self.reward = None;
            self.work = drawing.and_then(|it| it.cells.clone()).map(|cells| {
                let progress = Arc::<Progress>::default();
                let watched = progress.clone();
                let work = async move { platform::aside_watched(&watched, cells, Destiny::of).await.ok()? };
                (Job::start(work), progress)
            });
        }
        if let Some(result) = self.work.as_mut().and_then(|(job, _)| job.poll()) {
            self.work = None;
            self.reward = result.ok().flatten().map(|destiny| {
                let is_record = self.longest.is_some() && destiny.lifespan() > self.longest;
                self.longest = self.longest.max(destiny.lifespan());
                Reward { destiny, is_record }
            });
        }
    }

    pub fn reward(&self) -> Option<Reward> {
        self.reward
    }

    pub fn is_waiting(&self) -> bool {
        self.work.is_some()
    }

    fn cancel(&mut self) {
        if let Some((_, progress)) = self.work.take() {
            progress.cancel();
        }
    }
}

impl Drop for Rewards {
    fn drop(&mut self) {
        self.cancel();
    }
}
