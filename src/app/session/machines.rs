//! What can be done to a machine on the field.

use std::sync::Arc;

use super::Session;
use crate::app::machine::Operator;
use crate::app::operation::Operation;
use crate::app::{MachineCommand, Notice};
use crate::life::{Blend, Cells, EngineError, Region, Size, Soup};
use crate::platform::Instant;
use crate::setup::{Content, Design, Setup};
use crate::sim::{Edit, Seek};
use crate::view::{Camera, Pose};

/// What is thrown at a machine to break it.
const RUBBLE: Size = Size::square(32);
const RUBBLE_DENSITY: f64 = 0.4;

impl Session {
    pub fn operate(&mut self, command: MachineCommand, now: Instant) -> Result<(), Notice> {
        match (command, self.sim.origin().design().cloned()) {
            (MachineCommand::Show(kind, inputs), shown) => {
                let design = Design::Circuit(kind, inputs);
                let is_there = shown.is_some_and(|shown| shown.entry() == design.entry());
                self.restart(design.clone())?;
                if !is_there {
                    let whole = self.camera.pose();
                    self.camera.set_pose(Pose { scale: whole.scale / 2.0, ..whole });
                }
                self.camera.fly_to_fit(design.view(), 2 * Camera::GLIDE, now);
            }
            (MachineCommand::BuildFromLife, _) => {
                let region = self.editor.selection().unwrap_or(Region::EVERYWHERE);
                self.operation = Some(Operation::build_from_life(region, &mut self.sim));
            }
            // An eater that was dropped into a flying stream could blow up.
            (MachineCommand::Switch(inputs), Some(Design::Circuit(kind, _))) => {
                self.restart(Design::Circuit(kind, inputs))?
            }
            (MachineCommand::Mend, Some(design)) => self.restart(design)?,
            (MachineCommand::Break, Some(design)) => {
                let rubble =
                    Soup::new(RUBBLE_DENSITY, self.sim.generation()).pattern(RUBBLE, self.sim.rule().family);
                let corner =
                    design.workplace_near(self.camera.middle_cell()) + Region::centred(RUBBLE).corner;
                self.sim.begin_step();
                self.sim.edit(Edit::Stamp { pattern: Arc::new(rubble), corner, blend: Blend::Over })?;
                self.sim.start();
            }
            (MachineCommand::Fly { is_inward }, Some(design)) => {
                self.operator.note_view();
                Operator::fly(&design, &mut self.camera, is_inward, now);
            }
            (MachineCommand::Leave, Some(_)) => self.leave()?,
            (MachineCommand::Switch(_), _) | (_, None) => {}
        }
        Ok(())
    }

    /// The camera stays where it is, unless this is another machine.
    fn restart(&mut self, design: Design) -> Result<(), EngineError> {
        self.editor.forget_places();
        self.install(Setup::of_machine(design))?;
        self.operator.hurry(&mut self.sim);
        Ok(())
    }

    /// Goes back to the field that was there before, or to an empty one if the history no longer has that.
    fn leave(&mut self) -> Result<(), EngineError> {
        let was_running = self.operator.was_running();
        while self.sim.origin().design().is_some() && self.sim.history().can_undo() {
            self.seek(Seek::Undo);
        }
        if self.sim.origin().design().is_some() {
            self.sim.pause();
            self.install(Setup::new(self.sim.grid(), self.sim.rule(), Content::Cells(Cells::default())))?;
        } else if was_running {
            self.sim.start();
        }
        Ok(())
    }

    /// Each machine of `life` takes the place on the screen that its cell of `frame` had.
    pub(super) fn show_built(
        &mut self,
        life: Design,
        frame: Region,
        now: Instant,
    ) -> Result<(), EngineError> {
        let (old, bounds) = (self.camera.pose(), life.bounds());
        let pitch = (bounds.extent.x / frame.extent.x) as f64;
        let centre = bounds.corner.as_dvec2() + (old.centre - frame.corner.as_dvec2()) * pitch;
        let view = life.view();
        self.editor.forget_places();
        self.install(Setup::of_machine(life))?;
        self.sim.start();
        self.camera.set_pose(Pose { centre, scale: old.scale / pitch });
        self.camera.fly_to_fit(view, 2 * Camera::GLIDE, now);
        self.operator.begin_tour(now);
        Ok(())
    }
}
