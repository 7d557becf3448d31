//! Work of several ticks, during which the field does not run.

use std::path::PathBuf;
use std::sync::Arc;

use super::carry::{Carried, Move};
use super::machine::build_from_life;
use super::reading;
use super::rule_finder::{self, FoundRule};
use super::{
    Command, EditCommand, FieldCommand, FileCommand, FileJob, Ghost, MachineCommand, Notice, Task, Transform,
    ViewCommand,
};
use crate::formats::Note;
use crate::gpu::Gpu;
use crate::life::{Family, Grid, Pending, Point, Region, Rule, Size, Soup};
use crate::platform::{Instant, Job, aside};
use crate::setup::{Choices, Design, Room, Setup, within_family};
use crate::sim::Simulation;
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
    /// The cells of a selection that is being dragged.
    Lifted(Ghost),
    SelectionMoved(Box<Move>),
    /// A field of this size would lose so many cells.
    CutCounted(Size, u128),
    /// The command needed the box around the live cells.
    Counted(Command, Region),
    /// What was pasted needs a field of its own.
    Opened(Box<Setup>),
    RuleFound(FoundRule),
    /// Life in Life, which plays this part of the field.
    Built(Design, Region),
    Nothing,
}

enum OperationWork {
    /// The renderer's work comes in slices, each of which begins when the fence after the last has passed.
    Screenshot(Box<Exposure>, PathBuf, Pending<()>),
    Search(Pending<()>),
    Job(Job<Result<Outcome, Notice>>),
}

pub struct Operation {
    work: OperationWork,
    task: Task,
    /// What begins it again, on another device.
    command: Command,
}

impl Operation {
    pub fn screenshot(path: PathBuf, gpu: &Gpu, camera: Camera, look: Look) -> Self {
        let exposure = Box::new(Exposure::new(gpu, camera.uncovered(), look, SCREENSHOT_PIXELS_PER_POINT));
        let command = FileCommand::UsePath(FileJob::ViewPicture, path.clone()).into();
        Self { work: OperationWork::Screenshot(exposure, path, gpu.fence()), task: Task::Saving, command }
    }

    pub fn search(gpu: &Gpu) -> Self {
        let command = ViewCommand::FlyToActivity.into();
        Self { work: OperationWork::Search(gpu.fence()), task: Task::Searching, command }
    }

    pub fn paste(text: String, grid: Grid, rule: Rule) -> Self {
        Self::job(Task::Loading, EditCommand::Paste(text.clone()), async move {
            let mut document = reading::parse_pasted(text, rule).await?;
            let mut cells = document.cells.clone();
            if document.is_only_a_rule
                || cells.bounds().extent.cmpgt(grid.region().extent).any()
                || Ghost::room_for(cells.bounds(), grid).is_err()
            {
                let setup = Setup::resolve(Choices::default(), document, Room::SCREEN);
                return setup.map(|setup| Outcome::Opened(setup.into())).map_err(Notice::refused);
            }
            if let Some(kept) = within_family(&cells, document.rule.unwrap_or(rule).family, rule.family) {
                cells = kept;
                document.notes.push(Note::StatesDropped);
            }
            Ok(Outcome::Pasted(Ghost::new(&cells)?, document.rule, document.notes))
        })
    }

    pub fn find_rule(like: Option<Rule>) -> Self {
        Self::job(Task::TryingRules, FieldCommand::FindRule { is_like_this: like.is_some() }, async move {
            let found =
                aside((like, Setup::fresh_seed()), |(like, seed), _| rule_finder::find(like, seed)).await?;
            found.map(Outcome::RuleFound).ok_or(Notice::NoRuleFound)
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
                pattern: Arc::new(soup.pattern(region.size(), family)),
                corner: region.corner,
            }))
        })
    }

    pub fn turn_cells(transform: Transform, region: Region, sim: &mut Simulation, camera: Camera) -> Self {
        let cells = sim.begin_reading(region);
        Self::job(Task::Turning, EditCommand::Transform(transform), async move {
            let old = Ghost { pattern: Arc::new(cells.arrival().await?), corner: region.corner };
            if old.pattern.population() == 0 {
                return Ok(Outcome::Nothing);
            }
            Ok(Outcome::SelectionTurned { new: old.transformed(transform, &camera)?, old })
        })
    }

    pub fn lift(region: Region, sim: &mut Simulation) -> Self {
        let cells = sim.begin_reading(region);
        Self::job(Task::Copying, EditCommand::Nudge(Point::ZERO), async move {
            Ok(Outcome::Lifted(Ghost { pattern: Arc::new(cells.arrival().await?), corner: region.corner }))
        })
    }

    pub fn move_cells(
        region: Region,
        by: Point,
        last: Option<Carried>,
        sim: &mut Simulation,
        camera: Camera,
    ) -> Result<Self, Notice> {
        let plan = Move::plan(Ghost::room_for(region, sim.grid())?, by, last, sim, camera)?;
        Ok(Self::job(Task::Building, EditCommand::Nudge(by), async {
            Ok(Outcome::SelectionMoved(plan.await?.into()))
        }))
    }

    pub fn build_from_life(region: Region, sim: &mut Simulation) -> Self {
        let (cells, rule) = (sim.begin_cells(region), sim.rule());
        Self::job(Task::Building, MachineCommand::BuildFromLife, async move {
            let (life, frame) = build_from_life(&cells.arrival().await?, rule).map_err(Notice::refused)?;
            Ok(Outcome::Built(life, frame))
        })
    }

    pub fn count_all(command: impl Into<Command>, sim: &mut Simulation) -> Self {
        let (command, count) = (command.into(), sim.begin_count(Region::EVERYWHERE));
        Self::job(Task::Turning, command.clone(), async move {
            Ok(Outcome::Counted(command, count.arrival().await?.bounds))
        })
    }

    pub fn count_cut(size: Size, sim: &mut Simulation) -> Self {
        let [all, kept] = [Region::EVERYWHERE, Region::centred(size)].map(|region| sim.begin_count(region));
        Self::job(Task::Turning, FieldCommand::Resize(size), async move {
            Ok(Outcome::CutCounted(size, all.arrival().await?.population - kept.arrival().await?.population))
        })
    }

    fn job(
        task: Task,
        command: impl Into<Command>,
        work: impl Future<Output = Result<Outcome, Notice>> + Send + 'static,
    ) -> Self {
        Self { work: OperationWork::Job(Job::start(work)), task, command: command.into() }
    }

    pub fn task(&self) -> Task {
        self.task
    }

    /// Whether commands have to wait for it. A search starts over by itself after an edit.
    pub fn holds_commands(&self) -> bool {
        !matches!(self.work, OperationWork::Search(_))
    }

    /// Whether it reads the field slice by slice, with the renderer.
    pub fn draws(&self) -> bool {
        !matches!(self.work, OperationWork::Job(_))
    }

    pub fn into_command(self) -> Command {
        self.command
    }

    /// Does the next slice of the work, if the last is done. `scout` is made at the first search.
    pub fn poll(
        &mut self,
        sim: &Simulation,
        whole: Region,
        scout: &mut Option<ActivityScout>,
        now: Instant,
    ) -> Result<Option<Outcome>, Notice> {
        Ok(match &mut self.work {
            OperationWork::Job(job) => job.poll().transpose()?.transpose()?,
            OperationWork::Screenshot(exposure, path, fence) => {
                let photo = next_slice(fence, sim, || exposure.advance(sim.source(), now))?;
                photo.map(|photo| Outcome::Screenshot(path.clone(), photo))
            }
            OperationWork::Search(fence) => {
                let scout = scout.get_or_insert_with(|| ActivityScout::new(sim.gpu()));
                let map = next_slice(fence, sim, || scout.poll(sim.source(), whole))?.transpose()?;
                map.map(Outcome::Activity)
            }
        })
    }
}

fn next_slice<T>(
    fence: &mut Pending<()>,
    sim: &Simulation,
    slice: impl FnOnce() -> Option<T>,
) -> Result<Option<T>, Notice> {
    if !sim.source().can_be_read(false) || fence.poll().transpose()?.is_none() {
        return Ok(None);
    }
    let result = slice();
    *fence = sim.gpu().fence();
    Ok(result)
}
