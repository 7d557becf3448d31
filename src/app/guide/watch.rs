//! Looks for rare objects while the field runs on.
//!
//! It takes the census of one patch after another, so that no reading is large. What is rare there is looked for
//! once more some generations later, since a fire makes many things that it burns again.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::finder::{self, Find, Target};
use super::rarity::Rarity;
use crate::app::Notice;
use crate::census::{self, Progress, Species};
use crate::life::{Point, Region};
use crate::platform::{Instant, Job, aside_watched};
use crate::sim::Simulation;

/// A patch has about so many live cells, and this margin for the objects on its border.
const PATCH_POPULATION: f64 = 20_000.0;
const MARGIN: Point = Point::splat(64);
/// After a patch it rests twice as long as that took, and at least this long.
const LEAST_REST: Duration = Duration::from_millis(60);
/// An object has to last this long, unless the field is paused before.
const PROOF_GENERATIONS: u64 = 60;
/// The others of a patch get their turn in the next round.
const MOST_CANDIDATES: usize = 8;

/// A rare object, as it was last seen.
pub struct Sighting {
    pub species: Species,
    pub rarity: Rarity,
    pub find: Find,
}

enum Look {
    /// It began at this time.
    Patch(Job<Result<Vec<Sighting>, Notice>>, Arc<Progress>, Instant),
    Again(Job<Result<Find, Notice>>, Box<Sighting>),
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.set_on(false);
    }
}

#[derive(Default)]
pub struct Watch {
    is_on: bool,
    look: Option<Look>,
    rests_until: Option<Instant>,
    patches_seen: u64,
    /// The version of the field at the last patch, and how many patches in a row have had it.
    unchanged: ((u64, u64), u64),
    candidates: Vec<Sighting>,
    /// In the order of their discovery.
    sightings: Vec<Sighting>,
}

impl Watch {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn sightings(&self) -> &[Sighting] {
        &self.sightings
    }

    pub fn is_looking(&self) -> bool {
        self.look.is_some()
    }

    pub fn set_on(&mut self, is_on: bool) {
        if let Some(Look::Patch(_, progress, _)) = self.look.take() {
            progress.cancel();
        }
        (self.is_on, self.unchanged) = (is_on, Default::default());
    }

    /// When there is another patch to look at. A field that stands still is gone through only once.
    pub fn next_patch(&self, sim: &Simulation, now: Instant) -> Option<Instant> {
        let is_done = self.unchanged.0 == sim.version() && self.unchanged.1 >= patches_across(sim).pow(2);
        (self.is_on && self.look.is_none() && !is_done).then(|| self.rests_until.unwrap_or(now))
    }

    /// Tells of an object that is rarer than all before it. The engine must be at the history's cursor.
    pub fn tick(&mut self, sim: &mut Simulation, now: Instant) -> Result<Option<Notice>, Notice> {
        let news = self.collect(now).inspect_err(|_| self.set_on(false))?;
        let is_due = |it: &Sighting| {
            !sim.is_running() || sim.generation().abs_diff(it.find.generation()) >= PROOF_GENERATIONS
        };
        if !self.is_on || self.look.is_some() {
            return Ok(news);
        } else if let Some(index) = self.candidates.iter().position(is_due) {
            let candidate = self.candidates.remove(index);
            self.look =
                Some(Look::Again(finder::read(candidate.find.next_target(sim), sim), candidate.into()));
        } else if self.next_patch(sim, now).is_some_and(|due| due <= now) {
            self.look = Some(self.survey(sim, now));
        }
        Ok(news)
    }

    fn collect(&mut self, now: Instant) -> Result<Option<Notice>, Notice> {
        match &mut self.look {
            Some(Look::Patch(job, _, began)) => {
                let Some(found) = job.poll() else { return Ok(None) };
                self.rests_until = Some(now + LEAST_REST.max(2 * now.saturating_duration_since(*began)));
                self.look = None;
                self.candidates.extend(found??);
            }
            Some(Look::Again(job, _)) => {
                let Some(find) = job.poll() else { return Ok(None) };
                let (find, Some(Look::Again(_, candidate))) = (find??, self.look.take()) else {
                    return Ok(None);
                };
                if find.object().is_some_and(|it| it.species.apgcode() == candidate.species.apgcode()) {
                    return Ok(self.note(Sighting { find, ..*candidate }));
                }
            }
            None => {}
        }
        Ok(None)
    }

    fn note(&mut self, sighting: Sighting) -> Option<Notice> {
        if let Some(known) =
            self.sightings.iter_mut().find(|it| it.species.apgcode() == sighting.species.apgcode())
        {
            *known = sighting;
            return None;
        }
        let is_record = self.sightings.iter().all(|it| it.rarity <= sighting.rarity);
        let news = Notice::Rarity(sighting.species.clone().into(), sighting.rarity);
        self.sightings.push(sighting);
        is_record.then_some(news)
    }

    fn survey(&mut self, sim: &mut Simulation, now: Instant) -> Look {
        let (grid, rule, version, across) = (sim.grid(), sim.rule(), sim.version(), patches_across(sim));
        let whole = grid.across(sim.bounds().unwrap_or_default());
        let extent = whole.extent / across as i64 + 1;
        let index =
            Point::new((self.patches_seen % across) as i64, (self.patches_seen / across % across) as i64);
        let patch = Region { corner: whole.corner + index * extent, extent };
        self.patches_seen += 1;
        self.unchanged = (version, if self.unchanged.0 == version { self.unchanged.1 + 1 } else { 1 });

        // What has been listed for long may be gone, so it is not passed over for ever.
        let is_recent = |it: &&Sighting| it.find.generation().abs_diff(version.1) < 100 * PROOF_GENERATIONS;
        let known = self.candidates.iter().chain(self.sightings.iter().filter(is_recent));
        let known = BTreeSet::from_iter(known.map(|it| it.species.apgcode().to_owned()));
        let cells = sim.begin_cells(patch.grown(MARGIN).intersection(grid.region()).unwrap_or_default());
        let progress = Arc::<Progress>::default();
        let shared = progress.clone();
        let job = Job::start(async move {
            let cells = cells.arrival().await?;
            let census =
                aside_watched(&shared, (cells.clone(), grid, rule), |(cells, grid, rule), progress| {
                    census::take(&cells, grid, rule, progress)
                });
            let entries = census.await?.map_err(Notice::refused)?.entries;
            let rare =
                entries.into_iter().filter(|it| !known.contains(it.species.apgcode())).filter_map(|it| {
                    let rarity = Rarity::of(&it.species, rule).filter(|it| it.is_notable())?;
                    Some((rarity, it.places.into_iter().find(|&place| patch.contains(place))?, it.species))
                });
            let mut rare = Vec::from_iter(rare);
            rare.sort_by_key(|&(rarity, ..)| std::cmp::Reverse(rarity));
            let mut candidates = Vec::new();
            for (rarity, place, species) in rare.into_iter().take(MOST_CANDIDATES) {
                let target = Target::Cell(place);
                let find = Find::among(cells.read(target.window()), target, rule, version).await?;
                candidates.push(Sighting { species, rarity, find });
            }
            Ok(candidates)
        });
        Look::Patch(job, progress, now)
    }
}

/// The field is cut into the square of this many patches.
fn patches_across(sim: &Simulation) -> u64 {
    ((sim.count().population as f64 / PATCH_POPULATION).sqrt().ceil() as u64).clamp(1, 1 << 30)
}
