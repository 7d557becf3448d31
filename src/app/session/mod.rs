//! A field as somebody works on it: the simulation, the camera, the editor and the commands that wait.

mod machines;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use super::editor::{Editor, cell_under};
use super::guide::{Guide, Target};
use super::machine::{MachineState, Operator};
use super::messages::Messages;
use super::operation::{Operation, Outcome};
use super::policy::{Policy, WaitsFor};
use super::probes::Probes;
use super::rule_finder::{self, FoundRule};
use super::{
    Command, EditCommand, FieldCommand, Ghost, GuideCommand, Notice, Question, RunCommand, Settings, Task,
    Tool, ViewCommand,
};
use crate::gpu::{GPU_POLL, Gpu};
use crate::library::Entry;
use crate::life::{Blend, Cells, Edge, EngineError, Family, Grid, Pending, Point, Region, Rule, Size, Soup};
use crate::platform::Instant;
use crate::setup::{Choices, Content, Origin, Room, Setup, Topology, room_around};
use crate::sim::{Edit, Seek, Simulation, Speed, Status};
use crate::view::{ActivityScout, Camera, Lattice, Look, Photo};

const CAMERA_PACE: Duration = Duration::from_millis(8);

/// Of a larger selection, only the outline follows a drag.
const LARGEST_LIFTED: Size = Size::square(2048);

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

    pub fn run(&mut self, command: RunCommand) -> Result<(), Notice> {
        let sim = &mut self.sim;
        match command {
            RunCommand::ToggleRunning if sim.is_running() => sim.pause(),
            RunCommand::Start | RunCommand::ToggleRunning => sim.start(),
            RunCommand::Pause => sim.pause(),
            RunCommand::Step => sim.step()?,
            RunCommand::StepBack => {
                return self.run(RunCommand::GoTo(self.sim.history().now().generation.saturating_sub(1)));
            }
            RunCommand::GoTo(generation) if generation < sim.history().earliest_generation() => {
                sim.pause();
                return Err(Notice::HistoryBegins { generation: sim.history().earliest_generation() });
            }
            RunCommand::GoTo(generation) => self.seek(Seek::Generation(generation)),
            RunCommand::Reset => {
                self.editor.let_go();
                sim.reset()?;
            }
            RunCommand::ReturnToEdit => self.seek(Seek::LatestEdit),
            RunCommand::SetSpeed(speed) => sim.set_speed(speed),
            RunCommand::Faster => sim.set_speed(sim.speed().faster()),
            RunCommand::Slower => sim.set_speed(sim.speed().slower()),
        }
        Ok(())
    }

    fn seek(&mut self, to: Seek) {
        self.editor.let_go();
        self.sim.seek(to);
    }

    pub fn change(&mut self, command: FieldCommand, settings: &mut Settings) -> Result<(), Notice> {
        let (grid, rule) = (self.sim.grid(), self.sim.rule());
        match command {
            FieldCommand::Undo => self.seek(Seek::Undo),
            FieldCommand::Redo if self.sim.history().can_redo() => self.seek(Seek::Redo),
            FieldCommand::Redo => {}
            FieldCommand::Clear => {
                // Or what is drawn next would die under the pen.
                self.sim.pause();
                self.editor.let_go();
                self.sim.replace(grid, rule, 0, Origin::Drawing)?;
            }
            FieldCommand::Randomise => {
                // A random field is a torus, unless the last one was put into open space.
                let room = Room::screen(self.camera.viewport().is_upright());
                let (grid, size) = match (grid.size(), self.sim.origin()) {
                    (Some(size), _) | (None, &Origin::Soup(_, size))
                        if grid.across(Region::centred(size)) == Region::centred(size) =>
                    {
                        (grid, size)
                    }
                    _ => (Grid::new(room.soup_size(), Edge::Torus), room.soup_size()),
                };
                let soup = settings.soup(size, rule, Setup::fresh_seed());
                self.install(Setup::new(grid, rule, Content::Soup(soup, size)))?;
            }
            FieldCommand::NewSoup { size, density, seed } => {
                let chosen = Settings { density, ..settings.clone() }.clamped();
                let soup = chosen.soup(size, rule, seed.unwrap_or_else(Setup::fresh_seed));
                if grid == Grid::PLANE {
                    self.load(Setup::new(grid, rule, Content::Soup(soup, size)))?;
                } else {
                    self.install(Setup::new(Grid::new(size, grid.edge()), rule, Content::Soup(soup, size)))?;
                }
                *settings = chosen;
            }
            FieldCommand::SetEdge(topology) => match topology.edge() {
                None => self.configure(Grid::PLANE, rule)?,
                Some(edge) if grid != Grid::PLANE => self.configure(grid.with_edge(edge), rule)?,
                Some(_) => {
                    self.operation =
                        Some(Operation::count_all(FieldCommand::SetEdge(topology), &mut self.sim))
                }
            },
            FieldCommand::SetRule(rule) => self.configure(grid, rule)?,
            FieldCommand::FindRule { is_like_this } => {
                self.operation = Some(Operation::find_rule(is_like_this.then_some(rule)))
            }
            FieldCommand::Resize(size) if Region::centred(size).encloses(grid.region()) => {
                self.resize(size)?
            }
            FieldCommand::Resize(size) => {
                EngineError::check(self.sized(size), rule)?;
                self.operation = Some(Operation::count_cut(size, &mut self.sim));
            }
            FieldCommand::Show(entry) => self.show(entry)?,
        }
        Ok(())
    }

    fn configure(&mut self, grid: Grid, rule: Rule) -> Result<(), Notice> {
        let grid = grid.squared_for_sphere();
        if (grid, rule) != (self.sim.grid(), self.sim.rule()) {
            self.sim.begin_step();
        }
        self.sim.configure(grid, rule)?;
        if self.sim.grid() == grid { Ok(()) } else { Err(Notice::GrownForTriangles(self.sim.grid())) }
    }

    /// The plane becomes a torus when it is given a size.
    fn sized(&self, size: Size) -> Grid {
        Grid::new(size, Topology::of(self.sim.grid()).edge().unwrap_or_default())
    }

    pub fn resize(&mut self, size: Size) -> Result<(), EngineError> {
        if Some(size) == self.sim.grid().size() {
            return Ok(());
        }
        self.sim.begin_step();
        self.sim.edit(Edit::Configure { grid: self.sized(size), rule: self.sim.rule() })
    }

    /// Replaces the field, as one undo step. It runs on if it ran.
    fn install(&mut self, setup: Setup) -> Result<(), EngineError> {
        self.sim.replace(setup.grid, setup.rule, setup.generation, setup.origin())?;
        self.operator.follow(&mut self.sim, &mut self.camera);
        self.editor.let_go();
        self.sim.edit(match setup.content {
            Content::Cells(cells) => Edit::Load(cells),
            Content::Soup(soup, size) => Edit::Fill(soup, size),
        })
    }

    /// Replaces the field, and shows the whole of it, or the part that its pattern plays in.
    pub fn load(&mut self, setup: Setup) -> Result<(), EngineError> {
        let (grid, view, auto_fit, bounds) = (setup.grid, setup.view, setup.auto_fit, setup.bounds());
        self.install(setup)?;
        self.editor.forget_places();
        self.guide.follow_field(&self.sim);
        if std::mem::replace(&mut self.family, self.sim.rule().family) != self.family {
            self.editor.set_brush_state(None);
        }
        self.camera.start_over(grid, self.sim.rule());
        self.camera.set_bounds(bounds);
        self.camera.fit(view.unwrap_or(self.camera.whole_field()));
        if auto_fit {
            self.camera.track_from_here();
        }
        Ok(())
    }

    fn show(&mut self, entry: &'static Entry) -> Result<(), Notice> {
        let room = Room::screen(self.camera.viewport().is_upright());
        self.load(Setup::of_entry(Choices::default(), entry, room).map_err(Notice::refused)?)?;
        self.sim.pause();
        if self.machine().is_none() {
            self.sim.set_speed(Speed::PerSecond(entry.generations_per_second.into()));
        }
        self.sim.start();
        Ok(())
    }

    pub fn edit(&mut self, command: EditCommand, settings: &Settings, now: Instant) -> Result<(), Notice> {
        let Self { sim, camera, editor, operation, guide, waiting, .. } = self;
        if matches!(command, EditCommand::Press { .. }) {
            guide.interrupt_tour();
        }
        match command {
            EditCommand::SetTool(tool) => editor.set_tool(tool),
            EditCommand::DrawState(state) => editor.set_brush_state(Some(state)),
            EditCommand::Press { pointer, at, erase } => {
                editor.press((pointer, at), erase, settings.brush_cells, sim, camera)?;
                match editor.dragged(camera) {
                    Some((region, _))
                        if region.cells() <= LARGEST_LIFTED.cells() && sim.status().is_readable() =>
                    {
                        *operation = Some(Operation::lift(region, sim))
                    }
                    // The card would speak of other cells than those that are copied and kept.
                    None if editor.tool() == Tool::Select => guide.dismiss_find(),
                    _ => {}
                }
            }
            EditCommand::Drag { pointer, at } => editor.drag((pointer, at), sim, camera)?,
            EditCommand::Release { pointer } => {
                let (tap, dragged) = (editor.tap(pointer), editor.dragged(camera));
                editor.release(pointer, sim, camera)?;
                match (dragged.filter(|_| editor.dragged(camera).is_none()), tap, editor.tool()) {
                    (Some((_, Point::ZERO)), Some(_), _) => editor.deselect(),
                    (Some((_, by)), ..) => waiting.push_front(EditCommand::Nudge(by).into()),
                    (_, Some(at), Tool::Identify) if let Some(cell) = cell_under(at, camera) => {
                        guide.identify(Target::Cell(cell), sim)?
                    }
                    (_, Some(at), Tool::Draw | Tool::Erase) => {
                        camera.fly_to_cell(camera.cell_at(at), camera.pose().scale, now)
                    }
                    _ => {}
                }
            }
            EditCommand::Hover(at) => editor.hover(at, camera),
            EditCommand::SetStamp(stamp) => editor.sketch_mut().set_stamp(stamp),
            EditCommand::SelectAll => *operation = Some(Operation::count_all(EditCommand::SelectAll, sim)),
            EditCommand::Delete => editor.delete(sim)?,
            EditCommand::Nudge(mut by) => {
                // A triangle has to point the same way afterwards.
                if camera.lattice() == Lattice::Triangular && by.abs().element_sum() == 1 {
                    by *= 2;
                }
                if editor.ghost().is_some() {
                    editor.nudge_ghost(by, camera);
                } else {
                    let last = editor.carried().cloned();
                    *operation = Some(Operation::move_cells(editor.selected()?, by, last, sim, *camera)?);
                }
            }
            EditCommand::FillAtRandom => {
                let region = Ghost::room_for(editor.selected()?, sim.grid())?;
                let soup = settings.soup(region.size(), sim.rule(), Setup::fresh_seed());
                *operation = Some(Operation::fill(region, soup, sim.rule().family));
            }
            EditCommand::StepGhost => {
                *operation =
                    editor.ghost().map(|ghost| Operation::step_ghost(ghost.clone(), sim.rule(), *camera));
            }
            EditCommand::Transform(transform) => {
                *operation = Some(match (editor.ghost(), editor.selection()) {
                    (Some(ghost), _) => Operation::turn_ghost(transform, ghost.clone(), *camera),
                    (_, Some(region)) => {
                        Operation::turn_cells(transform, Ghost::room_for(region, sim.grid())?, sim, *camera)
                    }
                    _ => return Err(Notice::NothingSelected),
                });
            }
            EditCommand::Paste(text) => *operation = Some(Operation::paste(text, sim.grid(), sim.rule())),
            EditCommand::Pick(entry) => {
                let is_at_home = sim.rule().runs_patterns_of(entry.rule) && entry.machine.is_none();
                let ghost = || Ghost::new(&Cells::centred(&entry.pattern()));
                // A pattern that cannot do here what its line promises gets a field of its own.
                if !is_at_home || ghost().and_then(|ghost| editor.take_up(ghost, camera)).is_err() {
                    self.show(entry)?;
                }
            }
            EditCommand::PlaceGhost => editor.place_ghost(sim, camera)?,
        }
        Ok(())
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

    /// A session that is not shown finishes what it has begun, but its field does not run.
    pub fn hold_unless(&mut self, is_shown: bool, now: Instant) {
        self.sim.hold(!is_shown || self.operation.is_some() || !self.waiting.is_empty(), now);
    }

    /// Does what is due, and returns a screenshot that is ready to be written.
    ///
    /// `looks_ahead` tells that the picture is to show what the cells will be.
    pub fn tick(
        &mut self,
        looks_ahead: bool,
        messages: &mut Messages,
        now: Instant,
    ) -> Option<(PathBuf, Pending<Photo>)> {
        if self.is_free() {
            messages.tell_failure(self.editor.sketch_mut().tick(&mut self.sim, &self.camera, now));
        }
        messages.tell_failure(self.sim.tick(now));
        self.sim.bounds().into_iter().for_each(|bounds| self.camera.set_bounds(bounds));
        self.camera.tick(now);
        let is_readable = self.sim.status().is_readable();
        if is_readable {
            if looks_ahead || self.operation.as_ref().is_some_and(Operation::draws) {
                messages.tell_failure(self.sim.prepare_look_ahead());
            }
            self.probes.tick(&mut self.sim, self.editor.inspected_cell(), now);
            self.operator.tick(&mut self.sim, &mut self.camera, now);
            self.guide.tick(&mut self.sim, &mut self.camera, messages, now);
            if self.operation.is_none() && self.guide.next_stop(&self.sim).is_some_and(|due| due <= now) {
                self.look(ViewCommand::FlyToActivity, now);
            }
        }
        let operation = self.operation.as_mut().filter(|it| is_readable || !it.draws())?;
        let outcome =
            operation.poll(&self.sim, self.camera.whole_field(), &mut self.scout, now).transpose()?;
        // After a lost device it is begun again.
        self.operation.take_if(|_| self.sim.gpu().failure().is_none())?;
        match outcome {
            Ok(Outcome::Screenshot(path, photo)) => return Some((path, photo)),
            outcome => {
                let result = outcome.and_then(|outcome| self.conclude(outcome, messages, now));
                messages.tell_failure(result);
            }
        }
        self.follow_field();
        None
    }

    fn conclude(&mut self, outcome: Outcome, messages: &mut Messages, now: Instant) -> Result<(), Notice> {
        match outcome {
            Outcome::Activity(map) => self.guide.fly_to_fire(&map, &mut self.camera, now)?,
            Outcome::Pasted(ghost, rule, notes) => {
                self.editor.take_up(ghost, &self.camera)?;
                if let Some(rule) = rule.filter(|&rule| !self.sim.rule().runs_patterns_of(rule)) {
                    messages.tell(Notice::MadeForRule(rule));
                }
                messages.remark(notes);
            }
            Outcome::GhostChanged(ghost) => self.editor.replace_ghost(ghost, &self.camera),
            Outcome::Filled(cells) => {
                self.sim.begin_step();
                self.sim.edit(cells.stamp(Blend::Replace))?;
            }
            Outcome::SelectionTurned { old, new } => {
                self.sim.begin_step();
                self.sim.edit(old.stamp(Blend::Erase))?;
                self.sim.edit(new.stamp(Blend::Over))?;
                self.editor.select(new.region());
            }
            Outcome::Lifted(cells) => self.editor.lift(cells),
            Outcome::SelectionMoved(step) => {
                self.editor.select_carried(step.make(&mut self.sim)?);
                self.guide.dismiss_find();
            }
            Outcome::Counted(Command::Field(FieldCommand::SetEdge(topology)), bounds) => {
                // The field is centred on the origin, and must not cut the pattern off.
                let reach = bounds.corner.abs().max(bounds.end().abs());
                let size = room_around(Region::between(-reach, reach), self.sim.rule(), Room::SCREEN);
                self.configure(Grid::new(size, topology.edge().unwrap_or_default()), self.sim.rule())?;
            }
            Outcome::Counted(_, bounds) => {
                // A second time, or with nothing alive, it is all that there is to see.
                let is_wanted = !bounds.is_empty() && self.editor.selection() != Some(bounds);
                self.editor.set_tool(Tool::Select);
                self.guide.dismiss_find();
                self.editor.select(if is_wanted { bounds } else { self.camera.whole_field() });
            }
            Outcome::Opened(setup) => {
                messages.remark(setup.notes.clone());
                self.sim.pause();
                self.load(*setup)?;
            }
            Outcome::RuleFound(FoundRule { rule, density }) => {
                let (grid, soup) = (
                    Grid::new(rule_finder::SHOWN_SIZE, Edge::Torus),
                    Soup::new(density, Setup::fresh_seed()),
                );
                self.load(Setup::new(grid, rule, Content::Soup(soup, rule_finder::SHOWN_SIZE)))?;
                self.sim.start();
            }
            Outcome::Built(life, frame) => self.show_built(life, frame, now)?,
            Outcome::CutCounted(size, 0) => self.resize(size)?,
            Outcome::CutCounted(size, cells) => messages.ask(Question::Cut { size, cells }),
            Outcome::Screenshot(..) | Outcome::Nothing => {}
        }
        Ok(())
    }

    /// Whether something is under way that no clock tells the end of.
    pub fn is_waiting(&self) -> bool {
        let has_work = self.operation.is_some()
            || !self.waiting.is_empty()
            || self.probes.is_waiting()
            || self.operator.is_waiting()
            || self.editor.sketch().is_waiting()
            || self.guide.is_waiting();
        has_work && self.sim.status() != Status::Failed
    }

    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        let guide = self.guide.next_tick(&self.sim, now).filter(|_| self.sim.status() != Status::Failed);
        let tour = self.operator.next_tick().filter(|_| self.sim.status().is_readable());
        let camera = self.camera.is_moving().then_some(now + CAMERA_PACE);
        let sketch = self.editor.sketch().next_tick(now).filter(|_| self.is_free());
        [self.sim.next_tick(), self.is_waiting().then_some(now + GPU_POLL), camera, guide, sketch, tour]
            .into_iter()
            .flatten()
            .min()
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
