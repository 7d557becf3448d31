//! What the pointers do on the field: strokes, moves, the selection and the ghost.

mod ghost;
mod selection;
mod stroke;

use std::collections::BTreeMap;

pub use ghost::Ghost;
use glam::DVec2;

use super::{App, PointerId, Tool};
use crate::life::{EngineError, Point, Region};

/// What a pointer has been doing since it went down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    /// Gives cells this state.
    Paint(u8),
    Move,
    /// Spans a selection from this cell.
    Select(Point),
    CarryGhost,
    Inspect,
}

#[derive(Clone, Copy, Debug)]
struct Pointer {
    action: Action,
    at: DVec2,
}

#[derive(Debug, Default)]
pub struct Editor {
    pub tool: Tool,
    pub selection: Option<Region>,
    pub ghost: Option<Ghost>,
    pub inspected: Option<Point>,
    pub hover: Option<DVec2>,
    /// Whether strokes have the second colour, on a field that has two.
    pub draws_second_colour: bool,
    pointers: BTreeMap<PointerId, Pointer>,
}

impl Editor {
    /// Ends every stroke, so that none runs on into another field.
    pub fn let_go(&mut self) {
        self.pointers.clear();
    }

    /// The middle of the pointers that move the field, and their mean distance from it.
    fn grip(&self) -> (DVec2, f64) {
        let places = || self.pointers.values().filter(|it| it.action == Action::Move).map(|it| it.at);
        let count = places().count() as f64;
        let middle = places().sum::<DVec2>() / count;
        (middle, places().map(|at| at.distance(middle)).sum::<f64>() / count)
    }
}

impl App {
    pub(super) fn set_tool(&mut self, tool: Tool) {
        let editor = &mut self.editor;
        (editor.tool, editor.ghost, editor.inspected) = (tool, None, None);
        if !matches!(tool, Tool::Select | Tool::Move) {
            editor.selection = None;
        }
    }

    pub(super) fn press(&mut self, id: PointerId, at: DVec2, erase: bool) -> Result<(), EngineError> {
        let Some(at) = self.within_reach(at) else { return Ok(()) };
        if erase && self.editor.ghost.take().is_some() {
            return Ok(());
        }
        let is_second =
            self.editor.draws_second_colour && self.rule().family == crate::life::Family::TwoColour;
        let action = match self.editor.tool {
            _ if self.editor.ghost.is_some() => Action::CarryGhost,
            _ if erase => Action::Paint(0),
            Tool::Draw => Action::Paint(1 + u8::from(is_second)),
            Tool::Erase => Action::Paint(0),
            Tool::Move => Action::Move,
            Tool::Select => Action::Select(self.nearest_cell(at)),
            Tool::Lens => Action::Inspect,
        };
        self.editor.pointers.remove(&id);
        let is_painting = |pointer: &Pointer| matches!(pointer.action, Action::Paint(_));
        let pointer = Pointer { action, at };
        // Fingers that draw together are undone together.
        if is_painting(&pointer) && !self.editor.pointers.values().any(is_painting) {
            self.history.begin_step();
        }
        self.editor.pointers.insert(id, pointer);
        if matches!(action, Action::Select(_)) {
            self.editor.selection = None;
            return Ok(());
        }
        self.drag(id, at)
    }

    pub(super) fn drag(&mut self, id: PointerId, at: DVec2) -> Result<(), EngineError> {
        let (old_middle, old_spread) = self.editor.grip();
        let Some((at, pointer)) = self.within_reach(at).zip(self.editor.pointers.get_mut(&id)) else {
            return Ok(());
        };
        let from = std::mem::replace(&mut pointer.at, at);
        match pointer.action {
            Action::Paint(state) => return self.paint(from, at, state),
            Action::Move => {
                let (middle, spread) = self.editor.grip();
                self.camera.pan(middle - old_middle);
                if old_spread.min(spread) > 1.0 {
                    self.camera.zoom_at(middle, spread / old_spread);
                }
            }
            Action::Select(first) => {
                let last = self.nearest_cell(at);
                self.editor.selection = Some(Region::between(first.min(last), first.max(last) + 1));
            }
            Action::CarryGhost => self.move_ghost(self.camera.cell_at(at)),
            Action::Inspect => {
                self.pause();
                self.editor.inspected = self.cell_under(at);
            }
        }
        Ok(())
    }

    pub(super) fn release(&mut self, id: PointerId) -> Result<(), super::Notice> {
        match self.editor.pointers.remove(&id) {
            Some(Pointer { action: Action::CarryGhost, .. }) => self.place_ghost(),
            _ => Ok(()),
        }
    }

    pub(super) fn hover(&mut self, at: Option<DVec2>) {
        self.editor.hover = at.and_then(|at| self.within_reach(at));
        if let Some(at) = self.editor.hover {
            self.move_ghost(self.camera.cell_at(at));
        }
    }

    pub(super) fn cell_under(&self, at: DVec2) -> Option<Point> {
        Some(self.camera.cell_at(at)).filter(|&cell| self.grid().region().contains(cell))
    }

    fn nearest_cell(&self, at: DVec2) -> Point {
        self.grid().region().nearest(self.camera.cell_at(at))
    }

    /// A drag may leave the window, but a stroke to a wild place would take forever to trace.
    fn within_reach(&self, at: DVec2) -> Option<DVec2> {
        let size = self.camera.viewport().size_points;
        at.is_finite().then(|| at.clamp(-size, 2.0 * size))
    }
}
