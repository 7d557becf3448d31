//! What the pointers do on the field: strokes, moves, the selection and the ghost.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec2;

use super::{Ghost, Notice, PointerId, Tool};
use crate::life::{Blend, EngineError, Family, Pattern, Point, Region};
use crate::sim::{Edit, Simulation};
use crate::view::{Camera, Lattice};

/// A long diagonal is stamped in pieces of this length, since each takes a whole rectangle.
const PIECE_CELLS: usize = 256;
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
    /// Spans a selection from this cell.
    Select(Point),
    CarryGhost,
    Inspect,
}

#[derive(Debug, Default)]
pub struct Editor {
    tool: Tool,
    selection: Option<Region>,
    ghost: Option<Ghost>,
    inspected: Option<Point>,
    hover: Option<DVec2>,
    draws_second_colour: bool,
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

    /// The cell that was last tapped with [`Tool::Lens`].
    pub fn inspected_cell(&self) -> Option<Point> {
        self.inspected
    }

    /// The cell under the mouse.
    pub fn hovered_cell(&self, camera: &Camera) -> Option<Point> {
        cell_under(self.hover?, camera)
    }

    /// Whether strokes have the second colour, on a field that has two.
    pub fn draws_second_colour(&self) -> bool {
        self.draws_second_colour
    }

    pub fn set_second_colour(&mut self, is_second: bool) {
        self.draws_second_colour = is_second;
    }

    pub fn set_tool(&mut self, tool: Tool) {
        (self.tool, self.ghost, self.inspected) = (tool, None, None);
        self.selection.take_if(|_| !matches!(tool, Tool::Select | Tool::Move));
    }

    pub fn selected(&self) -> Result<Region, Notice> {
        self.selection.ok_or(Notice::NothingSelected)
    }

    pub fn select(&mut self, region: Region) {
        self.selection = Some(region);
    }

    /// Ends every stroke, so that none runs on into another field.
    pub fn let_go(&mut self) {
        self.pointers.clear();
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
        (self.selection, self.ghost, self.inspected, self.pointers) = Default::default();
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
        let is_second = self.draws_second_colour && sim.rule().family == Family::TwoColour;
        let gesture = match if erase { Tool::Erase } else { self.tool } {
            _ if self.ghost.is_some() => Gesture::CarryGhost,
            Tool::Draw => Gesture::Paint { state: 1 + u8::from(is_second), brush_cells },
            Tool::Erase => Gesture::Paint { state: 0, brush_cells },
            Tool::Move | Tool::Identify => Gesture::Move(at),
            Tool::Select => Gesture::Select(camera.whole_field().nearest(camera.cell_at(at))),
            Tool::Lens => Gesture::Inspect,
        };
        self.pointers.remove(&id);
        let is_painting = |gesture| matches!(gesture, Gesture::Paint { .. });
        // Fingers that draw together are undone together.
        if is_painting(gesture) && !self.pointers.values().any(|&(other, _)| is_painting(other)) {
            sim.begin_step();
        }
        self.pointers.insert(id, (gesture, at));
        if matches!(gesture, Gesture::Select(_)) {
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
        let (old_middle, old_spread) = self.grip();
        let Some((at, (gesture, last))) = within_reach(at, camera).zip(self.pointers.get_mut(&id)) else {
            return Ok(());
        };
        let from = std::mem::replace(last, at);
        match *gesture {
            Gesture::Paint { state, brush_cells } => {
                let line = camera.lattice().line(camera.world_at(from), camera.world_at(at));
                return paint(&line, state, brush_cells, camera.lattice(), sim);
            }
            Gesture::Move(_) => {
                let (middle, spread) = self.grip();
                camera.pan(middle - old_middle);
                if old_spread.min(spread) > 1.0 {
                    camera.zoom_at(middle, spread / old_spread);
                }
            }
            Gesture::Select(first) => {
                let last = camera.whole_field().nearest(camera.cell_at(at));
                self.select(Region::between(first.min(last), first.max(last) + 1));
            }
            Gesture::CarryGhost => self.move_ghost(at, camera),
            Gesture::Inspect => {
                sim.pause();
                self.inspected = cell_under(at, camera);
            }
        }
        Ok(())
    }

    /// The cell that this pointer is about to identify, if it has hardly moved and is the only one.
    pub fn tapped_cell(&self, id: PointerId, camera: &Camera) -> Option<Point> {
        let &(Gesture::Move(first), last) = self.pointers.get(&id)? else { return None };
        let is_tap =
            self.tool == Tool::Identify && self.pointers.len() == 1 && first.distance(last) < TAP_POINTS;
        cell_under(last, camera).filter(|_| is_tap)
    }

    pub fn release(&mut self, id: PointerId, sim: &mut Simulation) -> Result<(), EngineError> {
        match self.pointers.remove(&id) {
            Some((Gesture::CarryGhost, _)) => self.place_ghost(sim),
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
        (self.ghost, self.selection) = (Some(ghost.moved(camera.cell_at(at), camera)?), None);
        Ok(())
    }

    /// The mouse may have moved on while the new one was made.
    pub fn replace_ghost(&mut self, ghost: Ghost, camera: &Camera) {
        self.ghost = Some(ghost);
        self.hover(self.hover, camera);
    }

    pub fn place_ghost(&mut self, sim: &mut Simulation) -> Result<(), EngineError> {
        let Some(ghost) = self.ghost.take() else { return Ok(()) };
        sim.begin_step();
        sim.edit(ghost.stamp(Blend::Over))
    }

    /// Drops the ghost, or else clears the selected cells.
    pub fn delete(&mut self, sim: &mut Simulation) -> Result<(), Notice> {
        if self.ghost.take().is_none() {
            let Region { corner, size } = self.selected()?;
            sim.begin_step();
            sim.edit(Edit::Stamp { pattern: Arc::new(Pattern::new(size)), corner, blend: Blend::Replace })?;
        }
        Ok(())
    }

    fn move_ghost(&mut self, at: DVec2, camera: &Camera) {
        self.ghost = self.ghost.take().and_then(|ghost| ghost.moved(camera.cell_at(at), camera).ok());
    }

    /// The middle of the pointers that move the field, and their mean distance from it.
    fn grip(&self) -> (DVec2, f64) {
        let places = || {
            self.pointers.values().filter(|(gesture, _)| matches!(gesture, Gesture::Move(_))).map(|it| it.1)
        };
        let count = places().count() as f64;
        let middle = places().sum::<DVec2>() / count;
        (middle, places().map(|at| at.distance(middle)).sum::<f64>() / count)
    }
}

fn cell_under(at: DVec2, camera: &Camera) -> Option<Point> {
    Some(camera.cell_at(at)).filter(|&cell| camera.whole_field().contains(cell))
}

/// A drag may leave the window, but a stroke to a wild place would take forever to trace.
fn within_reach(at: DVec2, camera: &Camera) -> Option<DVec2> {
    let size = camera.viewport().size_points;
    at.is_finite().then(|| at.clamp(-size, 2.0 * size))
}

fn paint(
    line: &[Point],
    state: u8,
    brush_cells: u32,
    lattice: Lattice,
    sim: &mut Simulation,
) -> Result<(), EngineError> {
    // Triangles come in two kinds, and each has a brush of its own.
    let brushes = [Point::ZERO, Point::X].map(|cell| Brush::new(lattice, cell, brush_cells, state));
    let brush = |cell: Point| &brushes[(cell.element_sum() & 1) as usize];
    let blend = if state == 0 { Blend::Erase } else { Blend::Over };
    for piece in line.chunks(PIECE_CELLS) {
        let covered = around(piece.iter().map(|&cell| brush(cell).region(cell)));
        let Some(region) = covered.intersection(sim.grid().region()) else { continue };
        let mut pattern = Pattern::new(region.size);
        for &cell in piece {
            pattern.overlay(&brush(cell).cells, brush(cell).region(cell).corner - region.corner);
        }
        sim.edit(Edit::Stamp { pattern: Arc::new(pattern), corner: region.corner, blend })?;
    }
    Ok(())
}

struct Brush {
    cells: Pattern,
    /// From the cell under the pointer to the top-left corner.
    offset: Point,
}

impl Brush {
    fn new(lattice: Lattice, centre: Point, width_cells: u32, state: u8) -> Self {
        let covered = lattice.brush(centre, width_cells);
        let region = around(covered.iter().map(|&cell| Region::between(cell, cell + 1)));
        let mut cells = Pattern::new(region.size);
        for inside in covered.into_iter().map(|cell| cell - region.corner) {
            cells.set(inside.x as u32, inside.y as u32, state.max(1));
        }
        Self { cells, offset: region.corner - centre }
    }

    fn region(&self, centre: Point) -> Region {
        Region::new(centre + self.offset, self.cells.size())
    }
}

fn around(regions: impl Iterator<Item = Region>) -> Region {
    regions.reduce(Region::union).unwrap_or_default()
}
