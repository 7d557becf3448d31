//! A field as somebody works on it: the simulation, the camera, the editor and the commands that wait.

mod clock;
mod editing;
mod field;
mod machines;

use std::collections::VecDeque;
use std::path::PathBuf;

use super::editor::Editor;
use super::guide::Guide;
use super::machine::{MachineState, Operator};
use super::operation::Operation;
use super::policy::{Policy, WaitsFor};
use super::probes::Probes;
use super::{Command, EditCommand, GuideCommand, Notice, Task, ViewCommand};
use crate::gpu::Gpu;
use crate::life::{EngineError, Family, Grid, Rule};
use crate::platform::Instant;
use crate::sim::{Simulation, Status};
use crate::view::{ActivityScout, Camera, Look};

pub struct Session {
    sim: Simulation,
    camera: Camera,
    editor: Editor,
    probes: Probes,
    operator: Operator,
    guide: Guide,
    operation: Option<Operation>,
    waiting: VecDeque<Command>,
    /// Kept from one search to the next, since it has shaders to compile.
    scout: Option<ActivityScout>,
    /// That of the rule under which the ghost was taken up.
    family: Family,
}

impl Session {
    pub fn new(gpu: &Gpu, grid: Grid, rule: Rule, camera: Camera, now: Instant) -> Result<Self, EngineError> {
        let sim = Simulation::new(gpu, grid, rule, now)?;
        let (editor, probes, operator, guide, operation, waiting, scout) = Default::default();
        Ok(Self {
            sim,
            camera,
            editor,
            probes,
            operator,
            guide,
            operation,
            waiting,
            scout,
            family: rule.family,
        })
    }

    pub fn sim(&self) -> &Simulation {
        &self.sim
    }

    pub fn sim_mut(&mut self) -> &mut Simulation {
        &mut self.sim
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        &mut self.editor
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    pub fn guide_mut(&mut self) -> &mut Guide {
        &mut self.guide
    }

    pub fn probes(&self) -> &Probes {
        &self.probes
    }

    pub fn machine(&self) -> Option<MachineState<'_>> {
        self.operator.state(&self.sim)
    }

    /// What the user is waiting for.
    pub fn task(&self) -> Option<Task> {
        let replay = self.sim.goal().map(|generation| Task::Replaying { generation });
        let building = (self.sim.status() == Status::Editing).then_some(Task::Building);
        self.operation.as_ref().map(Operation::task).or(replay).or(building).or(self.guide.task())
    }

    /// Whether a change to the field would be in its turn now.
    pub fn is_free(&self) -> bool {
        self.waiting.is_empty() && self.is_ready_for(WaitsFor::ItsTurn)
    }

    /// Whether a file that was asked for has yet to get its cells, and can.
    pub fn owes_file(&self) -> bool {
        let is_waiting = self.waiting.iter().any(|command| matches!(command, Command::File(_)));
        (is_waiting || self.task() == Some(Task::Saving)) && self.sim.status() != Status::Failed
    }

    fn is_ready_for(&self, wait: WaitsFor) -> bool {
        !self.operation.as_ref().is_some_and(Operation::holds_commands)
            && (wait != WaitsFor::Cells || self.sim.status().is_readable())
    }

    /// Hands the command back if it can be carried out now, and else keeps it for [`Session::next_command`].
    pub fn admit(&mut self, command: Command) -> Option<Command> {
        let is_stroke =
            |it: &Command| matches!(it, Command::Edit(EditCommand::Press { .. } | EditCommand::Drag { .. }));
        let must_wait = match Policy::of(&command).waits_for() {
            WaitsFor::Nothing => false,
            WaitsFor::Strokes => self.waiting.iter().any(is_stroke),
            wait => !self.waiting.is_empty() || !self.is_ready_for(wait),
        };
        if !must_wait {
            return Some(command);
        }
        self.waiting.push_back(command);
        None
    }

    /// The command whose wait is over.
    pub fn next_command(&mut self) -> Option<Command> {
        let wait = Policy::of(self.waiting.front()?).waits_for();
        self.is_ready_for(wait).then(|| self.waiting.pop_front())?
    }

    /// Calls off the commands that wait, or else an operation that is no file's. Tells whether there was any.
    pub fn cancel(&mut self) -> bool {
        if self.waiting.is_empty() {
            return self.operation.take_if(|operation| operation.task() != Task::Saving).is_some();
        }
        self.waiting.clear();
        // The release of a pointer may have been among them.
        self.editor.let_go();
        true
    }

    pub fn begin_screenshot(&mut self, path: PathBuf, look: Look) {
        self.operation = Some(Operation::screenshot(path, self.sim.gpu(), self.camera, look));
    }

    pub fn consult(&mut self, command: GuideCommand, now: Instant) -> Result<(), Notice> {
        if matches!(command, GuideCommand::Visit(_) | GuideCommand::VisitRarity(_)) {
            self.editor.deselect();
        }
        self.guide.apply(command, self.editor.selection(), &mut self.sim, &mut self.camera, now)
    }

    pub fn look(&mut self, command: ViewCommand, now: Instant) {
        self.guide.note_view(&command);
        if !matches!(command, ViewCommand::SetViewport(_)) {
            self.operator.note_view();
        }
        let camera = &mut self.camera;
        match command {
            ViewCommand::SetViewport(viewport) => camera.set_viewport(viewport),
            ViewCommand::Zoom { factor, at } => camera.zoom_at(at, factor),
            ViewCommand::GlideZoom { factor, at } => {
                camera.glide_zoom_at(at.unwrap_or(camera.viewport().size_points / 2.0), factor, now);
            }
            ViewCommand::Pan(by_points) => camera.pan(by_points),
            ViewCommand::LookAt(cell) => {
                camera.set_pose(camera.looking_at(camera.lattice().centre(cell), camera.pose().scale))
            }
            ViewCommand::SetCamera(new) => *camera = *new,
            ViewCommand::Fit => camera.fly_to_pattern(now),
            ViewCommand::ToggleAutoFit => camera.set_tracking(!camera.is_tracking(), now),
            ViewCommand::ActualSize => {
                camera.fly_to_cell(camera.middle_cell(), camera.viewport().pixels_per_point.recip(), now)
            }
            ViewCommand::FlyTo(cell, scale) => camera.fly_to_cell(cell, scale, now),
            ViewCommand::FlyToActivity => self.operation = Some(Operation::search(self.sim.gpu())),
        }
    }

    /// Lets the camera and the editor follow a field of another size, lattice or family.
    pub fn follow_field(&mut self) {
        self.operator.follow(&mut self.sim, &mut self.camera);
        let (rule, before) = (self.sim.rule(), (self.camera.field(), self.camera.lattice()));
        self.sim.bounds().into_iter().for_each(|bounds| self.camera.set_bounds(bounds));
        self.camera.set_field(self.sim.grid(), rule);
        if before != (self.camera.field(), self.camera.lattice()) {
            self.editor.forget_places();
        }
        self.guide.follow_field(&self.sim);
        // The ghost's states would mean something else now.
        if std::mem::replace(&mut self.family, rule.family) != rule.family {
            self.editor.drop_ghost();
            self.editor.set_brush_state(None);
        }
    }

    /// Moves to a new device after the old one was lost.
    pub fn recover(&mut self, gpu: &Gpu, now: Instant) -> Result<(), EngineError> {
        self.sim.recover(gpu, now)?;
        (self.probes, self.scout) = Default::default();
        self.operator.forget_readings();
        self.guide.cancel();
        if let Some(operation) = self.operation.take() {
            self.waiting.push_front(operation.into_command());
        }
        Ok(())
    }
}
