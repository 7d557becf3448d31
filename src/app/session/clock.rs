//! What goes on between commands: ticks, and the outcomes of operations.

use super::Session;
use std::path::PathBuf;
use std::time::Duration;

use crate::app::messages::Messages;
use crate::app::operation::{Operation, Outcome};
use crate::app::rule_finder::{self, FoundRule};
use crate::app::{Command, FieldCommand, Notice, Question, Tool, ViewCommand};
use crate::gpu::GPU_POLL;
use crate::life::{Blend, Edge, Grid, Pending, Region, Soup};
use crate::platform::Instant;
use crate::setup::{Content, Room, Setup, room_around};
use crate::sim::Status;
use crate::view::Photo;

const CAMERA_PACE: Duration = Duration::from_millis(8);

impl Session {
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
}
