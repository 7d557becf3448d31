//! Work of several ticks, during which the field does not run.

use std::path::PathBuf;
use std::sync::Arc;

use super::setup::within_family;
use super::{
    Command, EditCommand, FieldCommand, FileCommand, FileJob, Ghost, Notice, Task, Transform, ViewCommand,
};
use crate::formats::{self, Note};
use crate::gpu::{GpuEngine, Pending};
use crate::life::{Family, Grid, Region, Rule, Size, Soup};
use crate::platform::{Instant, Job};
use crate::view::{ActivityMap, ActivityScout, Camera, Exposure, Look, Photo};

const SCREENSHOT_PIXELS_PER_POINT: f64 = 2.0;

pub enum Outcome {
    Screenshot(PathBuf, Pending<Photo>),
    Activity(ActivityMap),
    /// With the rule that the text names, and remarks on reading it.
    Pasted(Ghost, Option<Rule>, Vec<Note>),
    GhostChanged(Ghost),
    /// The new cells of the selection.
    Filled(Ghost),
    SelectionTurned {
        old: Ghost,
        new: Ghost,
    },
    /// A field of this size would lose so many cells.
    CutCounted(Size, u64),
    Nothing,
}

enum Work {
    /// The renderer's work comes in slices, each of which begins when the fence after the last has passed.
    Screenshot(Box<Exposure>, PathBuf, Pending<()>),
    Search(Pending<()>),
    Job(Job<Result<Outcome, Notice>>),
}

pub struct Operation {
    work: Work,
    task: Task,
    /// What begins it again, on another device.
    command: Command,
}

impl Operation {
    pub fn screenshot(path: PathBuf, engine: &GpuEngine, camera: Camera, look: Look) -> Self {
        let exposure =
            Box::new(Exposure::new(engine.gpu(), camera.uncovered(), look, SCREENSHOT_PIXELS_PER_POINT));
        let command = FileCommand::UsePath(FileJob::ViewPicture, path.clone()).into();
        Self { work: Work::Screenshot(exposure, path, engine.gpu().fence()), task: Task::Saving, command }
    }

    pub fn search(engine: &GpuEngine) -> Self {
        let command = ViewCommand::FlyToActivity.into();
        Self { work: Work::Search(engine.gpu().fence()), task: Task::Searching, command }
    }

    pub fn paste(text: String, grid: Grid, rule: Rule) -> Self {
        Self::job(Task::Loading, EditCommand::Paste(text.clone()), async move {
            let mut document = formats::read(text.as_bytes()).map_err(Notice::NotPasted)?;
            // A few characters can span billions of cells, which must not be looked through.
            if !document.pattern.size().fits_in(grid.size) {
                return Err(Notice::DoesNotFit { pattern: document.pattern.size(), field: grid.size });
            }
            let family = document.rule.unwrap_or(rule).family;
            if let Some(kept) = within_family(&document.pattern, family, rule.family) {
                document.pattern = kept;
                document.notes.push(Note::StatesDropped);
            }
            let ghost = Ghost::new(&document.pattern, document.position.unwrap_or_default(), grid)?;
            Ok(Outcome::Pasted(ghost, document.rule, document.notes))
        })
    }

    pub fn turn_ghost(transform: Transform, ghost: Ghost, camera: Camera) -> Self {
        let work = async move { ghost.transformed(transform, &camera).map(Outcome::GhostChanged) };
        Self::job(Task::Turning, EditCommand::Transform(transform), work)
    }

    pub fn step_ghost(ghost: Ghost, rule: Rule, camera: Camera) -> Self {
        let work = async move { ghost.stepped(rule, &camera).map(Outcome::GhostChanged) };
        Self::job(Task::Building, EditCommand::StepGhost, work)
    }

    pub fn fill(region: Region, soup: Soup, family: Family) -> Self {
        Self::job(Task::Building, EditCommand::FillAtRandom, async move {
            Ok(Outcome::Filled(Ghost {
                pattern: Arc::new(soup.pattern(region.size, family)),
                corner: region.corner,
            }))
        })
    }

    pub fn turn_cells(transform: Transform, region: Region, engine: &mut GpuEngine, camera: Camera) -> Self {
        let cells = engine.begin_reading(region);
        Self::job(Task::Turning, EditCommand::Transform(transform), async move {
            let old = Ghost { pattern: Arc::new(cells.arrival().await?), corner: region.corner };
            if old.pattern.population() == 0 {
                return Ok(Outcome::Nothing);
            }
            Ok(Outcome::SelectionTurned { new: old.transformed(transform, &camera)?, old })
        })
    }

    pub fn count_cut(size: Size, engine: &mut GpuEngine) -> Self {
        let regions = [engine.grid().region(), Region::new(engine.grid().centred(size), size)];
        let [all, kept] = regions.map(|region| engine.begin_count(region));
        Self::job(Task::Turning, FieldCommand::Resize(size), async move {
            Ok(Outcome::CutCounted(size, all.arrival().await?.population - kept.arrival().await?.population))
        })
    }

    fn job(
        task: Task,
        command: impl Into<Command>,
        work: impl Future<Output = Result<Outcome, Notice>> + Send + 'static,
    ) -> Self {
        Self { work: Work::Job(Job::start(work)), task, command: command.into() }
    }

    pub fn task(&self) -> Task {
        self.task
    }

    /// Whether commands have to wait for it. A search starts over by itself after an edit.
    pub fn holds_commands(&self) -> bool {
        !matches!(self.work, Work::Search(_))
    }

    /// Whether it reads the field slice by slice, with the renderer.
    pub fn draws(&self) -> bool {
        !matches!(self.work, Work::Job(_))
    }

    pub fn into_command(self) -> Command {
        self.command
    }

    /// Does the next slice of the work, if the last is done. `scout` is made at the first search.
    pub fn poll(
        &mut self,
        engine: &mut GpuEngine,
        scout: &mut Option<ActivityScout>,
        now: Instant,
    ) -> Result<Option<Outcome>, Notice> {
        Ok(match &mut self.work {
            Work::Job(job) => job.poll().transpose()?.transpose()?,
            Work::Screenshot(exposure, path, fence) => {
                let photo = next_slice(fence, engine, |engine| exposure.advance(engine, now))?;
                photo.map(|photo| Outcome::Screenshot(path.clone(), photo))
            }
            Work::Search(fence) => {
                let scout = scout.get_or_insert_with(|| ActivityScout::new(engine.gpu()));
                let map = next_slice(fence, engine, |engine| scout.poll(engine))?.transpose()?;
                map.map(Outcome::Activity)
            }
        })
    }
}

fn next_slice<T>(
    fence: &mut Pending<()>,
    engine: &mut GpuEngine,
    slice: impl FnOnce(&mut GpuEngine) -> Option<T>,
) -> Result<Option<T>, Notice> {
    if engine.is_changing() || fence.poll().transpose()?.is_none() {
        return Ok(None);
    }
    let result = slice(engine);
    *fence = engine.gpu().fence();
    Ok(result)
}
