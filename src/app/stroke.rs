//! Stamps the brush along a line of cells.

use std::sync::Arc;

use crate::life::{Blend, EngineError, Pattern, Point, Region};
use crate::sim::{Edit, Simulation};
use crate::view::{Camera, Lattice};

/// A long diagonal is stamped in pieces of this length, since each takes a whole rectangle.
const PIECE_CELLS: usize = 256;

/// On the plane, one point of the screen can stand for any number of cells. Beyond this, a stroke could not be seen.
const MOST_CELLS_PER_POINT: f64 = 32.0;

pub fn is_too_far_to_paint(camera: &Camera) -> bool {
    !camera.grid().is_bounded() && camera.pose().scale * MOST_CELLS_PER_POINT < 1.0
}

/// A stroke that is thinner than a point of the screen would change the field unseen.
pub fn is_too_thin_to_see(brush_cells: u32, camera: &Camera) -> bool {
    camera.pose().scale * f64::from(brush_cells) < 1.0 || is_too_far_to_paint(camera)
}

/// Where the camera wraps, the line may run through any copies of the field.
pub fn paint(
    line: &[Point],
    state: u8,
    brush_cells: u32,
    camera: &Camera,
    sim: &mut Simulation,
) -> Result<(), EngineError> {
    // Triangles come in two kinds, and each has a brush of its own.
    let brushes = [Point::ZERO, Point::X].map(|cell| Brush::new(camera.lattice(), cell, brush_cells, state));
    let brush = |cell: Point| &brushes[(cell.element_sum() & 1) as usize];
    let blend = if state == 0 { Blend::Erase } else { Blend::Over };
    let field = sim.grid().region();
    // A piece that is longer than the field would span many copies that it does not touch.
    let longest = if camera.wraps() { field.extent.min_element() as usize } else { PIECE_CELLS };
    for piece in line.chunks(longest.min(PIECE_CELLS)) {
        let covered = around(piece.iter().map(|&cell| brush(cell).region(cell)));
        for shift in camera.shifts(covered, field) {
            let Some(region) = covered.moved(shift).intersection(field) else {
                continue;
            };
            let mut pattern = Pattern::new(region.size());
            for &cell in piece {
                pattern.overlay(&brush(cell).cells, brush(cell).region(cell).corner + shift - region.corner);
            }
            sim.edit(Edit::Stamp { pattern: Arc::new(pattern), corner: region.corner, blend })?;
        }
    }
    Ok(())
}

/// Puts cells down. Where the camera wraps, they may reach over a seam.
pub fn place(
    pattern: Arc<Pattern>,
    corner: Point,
    camera: &Camera,
    sim: &mut Simulation,
) -> Result<(), EngineError> {
    camera.shifts(Region::new(corner, pattern.size()), camera.field()).try_for_each(|shift| {
        sim.edit(Edit::Stamp { pattern: pattern.clone(), corner: corner + shift, blend: Blend::Over })
    })
}

struct Brush {
    cells: Pattern,
    /// From the cell under the pointer to the top-left corner.
    offset: Point,
}

impl Brush {
    fn new(lattice: Lattice, centre: Point, width_cells: u32, state: u8) -> Self {
        let covered = lattice.brush(centre, width_cells);
        let region = around(covered.iter().map(|&cell| Region::of_cell(cell)));
        let mut cells = Pattern::new(region.size());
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
