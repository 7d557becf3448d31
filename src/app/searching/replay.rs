//! Finds out when and where a soup leaves an object, and how fast to show its way there.

use crate::app::Notice;
use crate::census::{self, Progress};
use crate::life::{Grid, Point, Region, Size};
use crate::platform::{Job, aside};
use crate::search::Search;
use crate::sim::Speed;

const SECONDS: f64 = 4.0;
const SLOWEST_PER_SECOND: f64 = 60.0;
/// The last stretch is gone in one leap, since a running field stops at no given generation.
const LEAP_SECONDS: f64 = 0.15;
/// The view holds this much around the soup, and around the object.
const STAGE: Size = Size::square(120);

/// The way of a soup of the search onto the field.
#[derive(Default)]
pub struct SoupOnField {
    pub plan: Option<Job<Result<Replay, Notice>>>,
    /// With the speed to go back to.
    pub replay: Option<(Replay, Speed)>,
    /// The command line of the soup, which holds while the field's count of changes stays the same.
    pub line: Option<(String, u64)>,
}

impl SoupOnField {
    pub fn is_waiting(&self) -> bool {
        self.plan.is_some()
    }
}

/// The soup has the object at `cell` in this generation.
#[derive(Clone, Copy)]
pub struct Replay {
    pub soup: u64,
    pub generation: u64,
    pub cell: Point,
}

impl Replay {
    pub fn plan(search: Search, soup: u64, code: String) -> Job<Result<Self, Notice>> {
        Job::start(async move {
            let (generation, cell) = aside((search, soup, code), locate).await?.ok_or(Notice::JobFailed)?;
            Ok(Self { soup, generation, cell })
        })
    }

    pub fn speed(self) -> Speed {
        Speed::PerSecond((self.generation as f64 / SECONDS).max(SLOWEST_PER_SECOND).round())
    }

    pub fn is_near_end(self, generation: u64) -> bool {
        generation as f64 + LEAP_SECONDS * self.speed().per_second() >= self.generation as f64
    }

    pub fn view(self) -> Region {
        Region::centred(STAGE).union(Region::centred(STAGE).moved(self.cell))
    }
}

fn locate((search, soup, code): (Search, u64, String), progress: &Progress) -> Option<(u64, Point)> {
    let (settled, cells) = search.ending(soup)?;
    let nearness = |place: Point| place.abs().max_element();
    let census = census::take_ordered(&cells, Grid::PLANE, search.rule, progress, nearness).ok()?;
    let entry = census.entries.into_iter().find(|entry| entry.species.apgcode() == code)?;
    Some((settled.known_at(), *entry.places.first()?))
}
