//! Decides when the field is stored, and reads it for that.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::archive::{Archive, Reopened};
use super::shelf::{FieldCopy, Shelf, StoreOutcome};
use crate::app::files::{Done, FieldFile, Files, NamedField};
use crate::app::obstacle::Obstacle;
use crate::platform::{IS_BROWSER, Instant, Progress, aside};
use crate::setup::Origin;
use crate::sim::history::{Stage, Work};
use crate::sim::{Simulation, Status};
use crate::text::Language;

/// An edit is stored at once. Other changes wait this long, which is short in a page since that ends without warning...
pub const DELAY: Duration = Duration::from_millis(if IS_BROWSER { 200 } else { 2000 });
/// ...or this long while the field runs...
const RUNNING_DELAY: Duration = Duration::from_secs(if IS_BROWSER { 1 } else { 20 });
/// ...and longer on a field that is large or full.
const NANOS_PER_CELL: u64 = 50;
const NANOS_PER_LIVE_CELL: u64 = 5000;
/// A stroke is stored when it ends, or after this long.
const LONGEST_STROKE: Duration = Duration::from_secs(2);
/// After storing, the field is left alone for this many times as long as that took, up to the limit.
const REST: u32 = 4;
const LONGEST_REST: Duration = Duration::from_secs(10);
/// More would take gigabytes, or far more than a browser stores.
const MOST_LIVE_CELLS: u64 = if IS_BROWSER { 1 << 23 } else { 1 << 29 };
/// So many are written sooner than a page's worker starts.
const FEW_LIVE_CELLS: u64 = 1 << 14;

/// A giant's tree holds far fewer cells than it has.
fn stored_population(sim: &Simulation) -> u64 {
    sim.count().population.min(sim.stored_cells().into()) as u64
}

/// While it stays, so does the field.
#[derive(Clone, Copy, PartialEq)]
struct FieldVersion {
    work: Work,
    changes: u64,
    generation: u64,
}

impl FieldVersion {
    fn of(sim: &Simulation) -> Self {
        let now = sim.history().now();
        Self { work: now.work, changes: sim.changes(), generation: now.generation }
    }
}

/// How a command takes the field away from its present state.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    /// It runs, or goes back in its history.
    ForAnotherMoment,
    ForAnotherField,
}

#[derive(Clone, Copy, PartialEq)]
enum Cargo {
    Edit,
    /// A later state of something edited, or a second try.
    Work,
    Viewed,
}

pub struct Keeper {
    archive: Archive,
    shelf: Arc<Mutex<Shelf>>,
    /// The field that was last read.
    taken: Option<FieldVersion>,
    /// The id of a piece of work, its entry, and whether that is this window's own.
    entry: Option<(u64, PathBuf, bool)>,
    changed_at: Option<Instant>,
    due: Option<Instant>,
    /// For each job that has yet to report, what it has to store.
    jobs: VecDeque<Cargo>,
    began: Option<Instant>,
    rested: Option<Instant>,
    /// Whether the last job held nobody's work. An edit waits neither for such a job, nor for the rest after it.
    was_only_viewed: bool,
}

impl Keeper {
    pub fn new(archive: Archive) -> Self {
        let shelf = Arc::new(Mutex::new(Shelf::new(archive.clone())));
        let (taken, entry, changed_at, due, jobs, began, rested) = Default::default();
        Self { archive, shelf, taken, entry, changed_at, due, jobs, began, rested, was_only_viewed: false }
    }

    /// The first field, left to run by itself, is not worth an entry.
    fn is_behind(&self, sim: &Simulation) -> bool {
        sim.changes() > 0 && self.taken != Some(FieldVersion::of(sim))
    }

    fn lacks_edit(&self, sim: &Simulation) -> bool {
        let edit = sim.history().now().work.edit;
        edit != 0 && self.taken.is_none_or(|taken| taken.work.edit != edit)
    }

    pub fn lacks_work(&self, sim: &Simulation) -> bool {
        self.is_behind(sim) && sim.history().now().work.stage != Stage::Untouched
    }

    /// Whether an edit has yet to reach its entry.
    pub fn is_missing_edit(&self, sim: &Simulation) -> bool {
        self.lacks_edit(sim) && self.is_newer(sim) || self.jobs.contains(&Cargo::Edit)
    }

    pub fn is_writing_work(&self) -> bool {
        self.jobs.iter().any(|&cargo| cargo != Cargo::Viewed)
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// The entry that has the present field, and whether it is this window's own.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn entry(&self, sim: &Simulation) -> Option<(PathBuf, bool)> {
        let (id, path, is_own) = self.entry.clone()?;
        (id == sim.history().now().work.id).then_some((path, is_own))
    }

    /// The field may have been on its way when its device was lost.
    pub fn forget_field(&mut self) {
        self.taken = None;
    }

    /// Tells whether the field should be taken now. `is_held` tells that a stroke is going on.
    pub fn is_due(&mut self, sim: &Simulation, is_held: bool, is_quitting: bool, now: Instant) -> bool {
        if !self.is_behind(sim) || sim.status() == Status::Failed {
            (self.changed_at, self.due) = (None, None);
            return false;
        }

        let delay = if self.lacks_edit(sim) {
            if is_held { LONGEST_STROKE } else { Duration::ZERO }
        } else {
            let is_known = self.taken.is_some_and(|it| it.work.id == sim.history().now().work.id);
            let nanos = sim.stored_cells().saturating_mul(NANOS_PER_CELL);
            let size = nanos.saturating_add(stored_population(sim).saturating_mul(NANOS_PER_LIVE_CELL));
            Duration::from_nanos(size) + if is_known && sim.is_running() { RUNNING_DELAY } else { DELAY }
        };
        let is_urgent = self.lacks_edit(sim) && self.was_only_viewed;
        let due = (*self.changed_at.get_or_insert(now) + delay)
            .max(self.rested.filter(|_| !is_urgent).unwrap_or(now));
        self.due = Some(due);
        let is_ready = sim.status() != Status::Replaying
            && sim.counters().1.is_some()
            && (is_urgent || self.jobs.is_empty());
        is_ready && (is_quitting || due <= now)
    }

    /// Takes what would otherwise be gone.
    pub fn secure(&mut self, leaving: Leaving, sim: &mut Simulation, files: &mut Files, lang: Language) {
        let is_for_good = leaving == Leaving::ForAnotherField;
        if !matches!(sim.status(), Status::Replaying | Status::Failed) {
            if self.lacks_edit(sim) || is_for_good && self.lacks_work(sim) {
                self.take(sim, files, lang);
            }
        } else if is_for_good && self.lacks_edit(sim) && self.is_newer(sim) {
            let work = sim.history().now().work;
            self.start(Cargo::Edit, files, async move {
                move |shelf: &mut Shelf| shelf.put(work, Err(Obstacle::Unreadable))
            });
        }
    }

    /// After an undo, the entry has all that the field has.
    fn is_newer(&self, sim: &Simulation) -> bool {
        self.taken.is_none_or(|taken| taken.work.edit < sim.history().now().work.edit)
    }

    pub fn take(&mut self, sim: &mut Simulation, files: &mut Files, lang: Language) {
        let (mark, is_nameless) = (FieldVersion::of(sim), *sim.origin() == Origin::Drawing);
        let cargo = match mark.work.stage {
            Stage::Untouched => Cargo::Viewed,
            _ if self.lacks_edit(sim) => Cargo::Edit,
            _ => Cargo::Work,
        };
        (self.taken, self.changed_at, self.due) = (Some(mark), None, None);
        let file = (stored_population(sim) <= MOST_LIVE_CELLS).then(|| FieldFile::of(sim, lang));
        // What was only opened or generated can be had again.
        if file.is_none() && cargo == Cargo::Viewed {
            return;
        }
        let is_small = stored_population(sim) <= FEW_LIVE_CELLS;
        let snapshot = async move {
            let mut field = file.ok_or(Obstacle::TooManyCells)?.arrival().await.map_err(Obstacle::Engine)?;
            field.name.take_if(|_| is_nameless);
            let copy = |field: NamedField, _: &Progress| FieldCopy::of(&field.document());
            if is_small {
                Ok(copy(field, &Progress::default()))
            } else {
                aside(field, copy).await.map_err(|_| Obstacle::TooManyCells)
            }
        };
        self.start(cargo, files, async move {
            let snapshot = snapshot.await;
            move |shelf: &mut Shelf| shelf.put(mark.work, snapshot)
        });
    }

    /// The field is now that of this entry.
    pub fn adopt(&mut self, entry: Reopened, is_own: bool, sim: &Simulation, files: &mut Files) {
        let work = self.taken.insert(FieldVersion::of(sim)).work;
        self.start(
            Cargo::Viewed,
            files,
            async move { move |shelf: &mut Shelf| shelf.adopt(work, entry, is_own) },
        );
    }

    pub fn try_again(&mut self, files: &mut Files) {
        self.start(Cargo::Work, files, async { |_: &mut Shelf| () });
    }

    fn start<F: FnOnce(&mut Shelf)>(
        &mut self,
        cargo: Cargo,
        files: &mut Files,
        change: impl Future<Output = F> + Send + 'static,
    ) {
        let shelf = self.shelf.clone();
        self.jobs.push_back(cargo);
        self.was_only_viewed = cargo == Cargo::Viewed;
        files.start(None, self.archive.folder(), async move {
            let change = change.await;
            let mut shelf = shelf.lock().unwrap_or_else(PoisonError::into_inner);
            change(&mut shelf);
            Ok(Done::WorkStored(shelf.write()))
        });
    }

    /// Keeps the time of the jobs, which tells how long to rest after them.
    pub fn tick(&mut self, files: &Files, now: Instant) {
        // A job that has panicked never reports.
        self.jobs.truncate(files.jobs_on(self.archive.folder()));
        if !self.jobs.is_empty() {
            self.began.get_or_insert(now);
        } else if let Some(began) = self.began.take() {
            self.rested = Some(now + ((now - began) * REST).min(LONGEST_REST));
        }
    }

    pub fn conclude(&mut self, outcome: &StoreOutcome) {
        self.jobs.pop_front();
        self.entry.clone_from(&outcome.entry);
    }
}
