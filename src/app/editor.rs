//! What the pointers do on the field: strokes, moves, the selection and the ghost.

use std::collections::BTreeMap;

use glam::DVec2;

use super::carry::Carried;
use super::sketch::Sketch;
use super::stroke::{is_too_far_to_paint, is_too_thin_to_see, paint, place};
use super::{Ghost, Notice, PointerId, Tool};
use crate::life::{EngineError, Point, Region, Rule};
use crate::sim::{Edit, Simulation};
use crate::view::Camera;

/// A finger moves less than this in a tap.
const TAP_POINTS: f64 = 8.0;

/// What a pointer has been doing since it went down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Gesture {
    Paint {
        state: u8,
        brush_cells: u32,
    },
    /// Began here.
    Move(DVec2),
    /// Spans a selection from this cell, within the copy of the field that was at this place.
    Select(Point, DVec2),
    /// Drags the selection, and began here.
    CarrySelection(DVec2),
    Sketch,
    CarryGhost,
    Inspect,
}

#[derive(Default)]
pub struct Editor {
    tool: Tool,
    selection: Option<Region>,
    /// What the last move of the selection has left.
    carried: Option<Carried>,
    /// The cells of the selection, to be shown while it is dragged.
    lifted: Option<Ghost>,
    ghost: Option<Ghost>,
    /// How far the arrows have moved the ghost from the pointer.
    nudged: Point,
    sketch: Sketch,
    inspected: Option<Point>,
    inspected_at: DVec2,
    hover: Option<DVec2>,
    brush_state: Option<u8>,
    /// Each with the place where it was last.
    pointers: BTreeMap<PointerId, (Gesture, DVec2)>,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn selection(&self) -> Option<Region> {
        self.selection
    }

    /// The pasted or picked pattern that waits to be placed.
    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn sketch_mut(&mut self) -> &mut Sketch {
        &mut self.sketch
    }

    /// The cell that was last tapped with [`Tool::Lens`].
    pub fn inspected_cell(&self) -> Option<Point> {
        self.inspected
    }

    /// Where on the screen that was, which tells the copy of a field that wraps.
    pub fn inspected_at(&self) -> DVec2 {
        self.inspected_at
    }

    /// Whether a pointer is at work on the field.
    pub fn is_held(&self) -> bool {
        !self.pointers.is_empty()
    }

    /// The cell under the mouse.
    pub fn hovered_cell(&self, camera: &Camera) -> Option<Point> {
        cell_under(self.hover?, camera)
    }

    /// The state that strokes have under this rule.
    pub fn brush_state(&self, rule: Rule) -> u8 {
        // Wire is what one draws in WireWorld.
        let usual = if rule == Rule::wireworld() { 3 } else { 1 };
        self.brush_state
            .filter(|&state| state > 0 && u16::from(state) < rule.family.states())
            .unwrap_or(usual)
    }

    pub fn set_brush_state(&mut self, state: Option<u8>) {
        self.brush_state = state;
    }

    pub fn set_tool(&mut self, tool: Tool) {
        (self.tool, self.ghost, self.inspected) = (tool, None, None);
        self.selection.take_if(|_| !matches!(tool, Tool::Select | Tool::Move));
    }

    pub fn selected(&self) -> Result<Region, Notice> {
        self.selection.ok_or(Notice::NothingSelected)
    }

    pub fn select(&mut self, region: Region) {
        (self.selection, self.carried) = (Some(region), None);
    }

    pub fn deselect(&mut self) {
        self.selection = None;
    }

    pub fn carried(&self) -> Option<&Carried> {
        self.carried.as_ref()
    }

    pub fn select_carried(&mut self, carried: Carried) {
        (self.selection, self.carried, self.lifted) = (Some(carried.cells.region()), Some(carried), None);
    }

    pub fn lift(&mut self, cells: Ghost) {
        self.lifted = Some(cells);
    }

    /// The selection that a pointer has taken hold of, and how far it has been dragged.
    pub fn dragged(&self, camera: &Camera) -> Option<(Region, Point)> {
        let cell = |at| camera.lattice().cell_at(camera.world_at(at));
        let by = self.pointers.values().find_map(|&(gesture, last)| match gesture {
            Gesture::CarrySelection(first) => Some(cell(last) - cell(first)),
            _ => None,
        });
        self.selection.zip(by)
    }

    /// The cells that are being dragged, where they would come to lie.
    pub fn lifted(&self, camera: &Camera) -> Option<Ghost> {
        let (region, by) = self.dragged(camera)?;
        self.lifted.as_ref().filter(|it| it.region() == region)?.moved(region.middle() + by, camera).ok()
    }

    /// Whether a press at this place would take hold of the selection.
    pub fn is_on_selection(&self, at: DVec2, camera: &Camera) -> bool {
        self.tool == Tool::Select && self.selection.is_some_and(|it| it.contains(camera.cell_at(at)))
    }

    /// Whether a drag with the present tool moves the view.
    pub fn moves_view(&self, brush_cells: u32, sim: &Simulation, camera: &Camera) -> bool {
        self.ghost.is_none() && moves_view(self.tool, brush_cells, sim, camera)
    }

    /// Ends every stroke, so that none runs on into another field.
    pub fn let_go(&mut self) {
        self.pointers.clear();
        self.sketch.clear();
    }

    pub fn drop_ghost(&mut self) -> Option<Ghost> {
        self.ghost.take()
    }

    /// Takes back the ghost, or else the selection, or else the lens. Tells whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.ghost.take().is_some() || self.selection.take().is_some() || self.inspected.take().is_some()
    }

    /// Places on a field of another size or lattice mean nothing on this one.
    pub fn forget_places(&mut self) {
        (self.selection, self.ghost, self.inspected) = Default::default();
        self.let_go();
    }

    pub fn press(
        &mut self,
        (id, at): (PointerId, DVec2),
        erase: bool,
        brush_cells: u32,
        sim: &mut Simulation,
        camera: &mut Camera,
    ) -> Result<(), EngineError> {
        let Some(at) = within_reach(at, camera) else { return Ok(()) };
        if erase && self.ghost.take().is_some() {
            return Ok(());
        }
        let tool = if erase { Tool::Erase } else { self.tool };
        let gesture = match tool {
            _ if self.ghost.is_some() => Gesture::CarryGhost,
            _ if moves_view(tool, brush_cells, sim, camera) => Gesture::Move(at),
            Tool::Draw => Gesture::Paint { state: self.brush_state(sim.rule()), brush_cells },
            Tool::Finger => Gesture::Sketch,
            Tool::Erase => Gesture::Paint { state: 0, brush_cells },
            Tool::Move | Tool::Identify => Gesture::Move(at),
            Tool::Select if self.is_on_selection(at, camera) => Gesture::CarrySelection(at),
            Tool::Select => Gesture::Select(camera.field().nearest(camera.cell_at(at)), at),
            Tool::Lens => Gesture::Inspect,
        };
        self.pointers.remove(&id);
        let is_painting = |gesture| matches!(gesture, Gesture::Paint { .. });
        // Fingers that draw together are undone together.
        if is_painting(gesture) && !self.pointers.values().any(|&(other, _)| is_painting(other)) {
            sim.begin_step();
        }
        self.pointers.insert(id, (gesture, at));
        if matches!(gesture, Gesture::Select(..)) {
            self.selection = None;
            return Ok(());
        }
        self.drag((id, at), sim, camera)
    }

    pub fn drag(
        &mut self,
        (id, at): (PointerId, DVec2),
        sim: &mut Simulation,
        camera: &mut Camera,
    ) -> Result<(), EngineError> {
        let Some((at, (gesture, last))) = within_reach(at, camera).zip(self.pointers.get_mut(&id)) else {
            return Ok(());
        };
        let from = std::mem::replace(last, at);
        match *gesture {
            Gesture::Paint { brush_cells, .. } if is_too_thin_to_see(brush_cells, camera) => {}
            Gesture::CarrySelection(_) => {}
            Gesture::Paint { state, brush_cells } => {
                let line = camera.lattice().line(camera.world_at(from), camera.world_at(at));
                return paint(&line, state, brush_cells, camera, sim);
            }
            Gesture::Move(_) => camera.pan(at - from),
            Gesture::Select(first, began) => {
                let shift = camera.copy_near(first, began) - first;
                let last = camera.field().nearest(camera.lattice().cell_at(camera.world_at(at)) - shift);
                self.select(Region::between(first.min(last), first.max(last) + 1));
            }
            Gesture::Sketch => self.sketch.extend(id, at),
            Gesture::CarryGhost => self.move_ghost(at, camera),
            Gesture::Inspect => {
                sim.pause();
                (self.inspected, self.inspected_at) = (cell_under(at, camera), at);
            }
        }
        Ok(())
    }

    /// Where this pointer taps, if it could have dragged the view or the selection, has hardly moved, and is the only one.
    pub fn tap(&self, id: PointerId) -> Option<DVec2> {
        let &(Gesture::Move(first) | Gesture::CarrySelection(first), last) = self.pointers.get(&id)? else {
            return None;
        };
        (self.pointers.len() == 1 && first.distance(last) < TAP_POINTS).then_some(last)
    }

    pub fn release(
        &mut self,
        id: PointerId,
        sim: &mut Simulation,
        camera: &Camera,
    ) -> Result<(), EngineError> {
        match self.pointers.remove(&id) {
            Some((Gesture::CarryGhost, _)) => self.place_ghost(sim, camera),
            Some((Gesture::Sketch, _)) => {
                self.sketch.lift(id, sim, camera);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    pub fn hover(&mut self, at: Option<DVec2>, camera: &Camera) {
        self.hover = at.and_then(|at| within_reach(at, camera));
        if let Some(at) = self.hover {
            self.move_ghost(at, camera);
        }
    }

    /// Takes up a pattern, under the mouse or else in the middle of the screen.
    pub fn take_up(&mut self, ghost: Ghost, camera: &Camera) -> Result<(), Notice> {
        let at = self.hover.unwrap_or(camera.viewport().size_points / 2.0);
        (self.ghost, self.selection) = (Some(ghost.carried(camera.cell_at(at), camera)?), None);
        self.nudged = Point::ZERO;
        Ok(())
    }

    /// The mouse may have moved on while the new one was made.
    pub fn replace_ghost(&mut self, ghost: Ghost, camera: &Camera) {
        self.ghost = Some(ghost);
        self.hover(self.hover, camera);
    }

    pub fn nudge_ghost(&mut self, by: Point, camera: &Camera) {
        if let Some(ghost) = &self.ghost
            && let Ok(next) = ghost.carried(ghost.region().middle() + by, camera)
        {
            self.nudged += next.corner - ghost.corner;
            self.ghost = Some(next);
        }
    }

    pub fn place_ghost(&mut self, sim: &mut Simulation, camera: &Camera) -> Result<(), EngineError> {
        let Some(ghost) = self.ghost.take() else { return Ok(()) };
        sim.begin_step();
        place(ghost.pattern, ghost.corner, camera, sim)
    }

    /// Drops the ghost, or else clears the selected cells.
    pub fn delete(&mut self, sim: &mut Simulation) -> Result<(), Notice> {
        if self.ghost.take().is_none() {
            let region = self.selected()?;
            sim.begin_step();
            sim.edit(Edit::Clear(region))?;
        }
        Ok(())
    }

    fn move_ghost(&mut self, at: DVec2, camera: &Camera) {
        let centre = camera.cell_at(at) + self.nudged;
        self.ghost = self.ghost.take().and_then(|ghost| ghost.carried(centre, camera).ok());
    }
}

fn moves_view(tool: Tool, brush_cells: u32, sim: &Simulation, camera: &Camera) -> bool {
    match tool {
        Tool::Move | Tool::Identify => true,
        // A stray tap must not wreck a machine.
        Tool::Draw | Tool::Erase | Tool::Finger if sim.is_intact_machine() => true,
        Tool::Draw | Tool::Erase => is_too_thin_to_see(brush_cells, camera),
        Tool::Finger => is_too_far_to_paint(camera),
        Tool::Select | Tool::Lens => false,
    }
}

pub fn cell_under(at: DVec2, camera: &Camera) -> Option<Point> {
    Some(camera.cell_at(at)).filter(|&cell| camera.field().contains(cell))
}

/// A drag may leave the window, but a stroke to a wild place would take forever to trace.
fn within_reach(at: DVec2, camera: &Camera) -> Option<DVec2> {
    let size = camera.viewport().size_points;
    at.is_finite().then(|| at.clamp(-size, 2.0 * size))
}
