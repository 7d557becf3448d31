//! Paints what the pointer is about to do: the selection, the ghost, the brush and a visitor's strokes.

use egui::{Color32, Id, LayerId, Mesh, Order, Painter, Pos2, Shape, Stroke, Ui};
use glam::DVec2;

use super::theme::Colours;
use super::widgets::{colour, on_screen};
use crate::app::sketch::{CLEARING_CELLS, PEN_CELLS};
use crate::app::{App, Ghost, Tool};
use crate::life::{Point, Region};
use crate::platform::Instant;
use crate::view::{Camera, Lattice};

/// A wider brush is shown as a circle.
const WIDEST_EXACT_BRUSH_CELLS: u32 = 15;
/// Beyond these, a ghost would slow the frame down. Its outline is always there.
const MOST_GHOST_AREA_CELLS: u64 = 1 << 24;
const MOST_GHOST_CELLS: usize = 30_000;
const MOST_SKETCHED_CELLS: usize = 8000;
const RING_POINTS: f32 = 56.0;
const RINGS_PER_SECOND: f64 = 1.2;
const CLOCK_POINTS: f32 = 26.0;
const MOST_COPIES: usize = 256;
/// The cells of a ghost are never painted smaller than this.
const SMALLEST_CELL_POINTS: f64 = 1.5;

/// `fingers` are those that have landed and done nothing yet.
pub fn paint(ui: &Ui, app: &App, fingers: impl Iterator<Item = DVec2>, now: Instant) {
    let (camera, colours) = (app.camera(), Colours::of(ui));
    // A mark stands on every copy of a field that wraps.
    let copies = |region: Region| {
        let shifts = camera.shifts(region, camera.sight()).take(MOST_COPIES);
        shifts.map(|shift| MarkPainter { painter: ui.painter(), camera: camera.shifted(shift) })
    };
    let outline = |region, colour| copies(region).for_each(|marks| marks.region(region, colour));
    let paint_ghost = |ghost: &Ghost| {
        let count = copies(ghost.region()).count();
        copies(ghost.region())
            .for_each(|marks| marks.ghost(ghost, count, colours.warning.gamma_multiply(0.75)));
    };
    if let Some(selection) = app.editor().selection() {
        outline(selection, colours.blue);
    }
    if let Some((region, by)) = app.editor().dragged(camera).filter(|&(_, by)| by != Point::ZERO) {
        let lifted = app.editor().lifted(camera);
        outline(lifted.as_ref().map_or(region.moved(by), Ghost::region), colours.warning.gamma_multiply(0.7));
        lifted.iter().for_each(paint_ghost);
    }
    if let Some(found) = app.guide().finder().find().and_then(|find| find.bounds(app.sim())) {
        outline(Region::between(found.corner - 1, found.end() + 1), colours.warning);
    }
    MarkPainter { painter: ui.painter(), camera: *camera }.sketch(app, fingers, ui.time());
    if let Some((end, share)) = app.editor().sketch().patience(now) {
        waiting_clock(ui, end, share);
    }
    if let Some(ghost) = app.editor().ghost() {
        outline(ghost.region(), colours.warning.gamma_multiply(0.7));
        paint_ghost(ghost);
    } else if let Some(cell) = app.editor().hovered_cell(camera) {
        let (width_cells, colour) = match app.editor().tool() {
            Tool::Draw | Tool::Erase
                if app.editor().moves_view(app.settings().brush_cells, app.sim(), camera) =>
            {
                return;
            }
            Tool::Draw => (app.settings().brush_cells, colours.text),
            Tool::Erase => (app.settings().brush_cells, colours.danger),
            Tool::Select | Tool::Lens | Tool::Identify => (1, colours.blue),
            Tool::Move | Tool::Finger => return,
        };
        let reach = i64::from(width_cells);
        copies(Region::between(cell - reach, cell + reach))
            .for_each(|marks| marks.brush(cell, width_cells, colour));
    }
}

/// A ring beside the `end` of a visitor's last stroke. When it is full, the strokes come to life.
fn waiting_clock(ui: &Ui, end: DVec2, share: f32) {
    let (colours, end) = (Colours::of(ui), Pos2::from(end.as_vec2().to_array()));
    let room = ui.ctx().content_rect().shrink(1.5 * CLOCK_POINTS);
    let centre = (end + egui::vec2(2.4, -1.2) * CLOCK_POINTS).max(room.min).min(room.max);
    let on_ring = |step: u8| {
        centre
            + CLOCK_POINTS
                * egui::Vec2::angled((share * f32::from(step) / 48.0 - 0.25) * std::f32::consts::TAU)
    };
    // A stroke may end under the advice.
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("waiting clock")));
    painter.circle_filled(centre, CLOCK_POINTS + 9.0, colours.glass);
    painter.circle_stroke(centre, CLOCK_POINTS - 4.0, Stroke::new(8.0, colours.weak.gamma_multiply(0.3)));
    painter.add(Shape::line((0..=48).map(on_ring).collect(), Stroke::new(8.0, colours.warning)));
    ui.ctx().request_repaint();
}

struct MarkPainter<'a> {
    painter: &'a Painter,
    camera: Camera,
}

impl MarkPainter<'_> {
    fn region(&self, region: Region, colour: Color32) {
        let lattice = self.camera.lattice();
        let outline: Vec<Pos2> =
            lattice.outline(region).into_iter().map(|at| on_screen(&self.camera, at)).collect();
        // egui fills only convex shapes, and the other lattices have jagged sides.
        if lattice == Lattice::Square {
            self.painter.add(Shape::convex_polygon(
                outline.clone(),
                colour.gamma_multiply(0.1),
                Stroke::NONE,
            ));
        }
        self.painter.add(Shape::closed_line(outline, Stroke::new(1.5, colour)));
    }

    fn ghost(&self, ghost: &Ghost, copies: usize, colour: Color32) {
        if ghost.pattern.size().cells() > MOST_GHOST_AREA_CELLS / copies as u64 {
            return;
        }
        let visible = self.camera.sight();
        let cells = ghost.pattern.cells().map(|(x, y, _)| ghost.corner + Point::new(x.into(), y.into()));
        self.cells(cells.filter(|&cell| visible.contains(cell)).take(MOST_GHOST_CELLS / copies), colour);
    }

    /// Strokes lie on a clearing, as they will when they come to life. Rings spread from each finger.
    fn sketch(&self, app: &App, waiting: impl Iterator<Item = DVec2>, seconds: f64) {
        let (lines, palette) = (app.editor().sketch().lines(), app.look().palette.colours());
        let (lattice, scale) = (self.camera.lattice(), self.camera.pose().scale);
        let middles: Vec<Point> =
            lines.iter().flat_map(|line| line.cells(&self.camera)).take(MOST_SKETCHED_CELLS).collect();
        for &cell in &middles {
            let radius = f64::from(CLEARING_CELLS) / 2.0 * scale;
            self.painter.circle_filled(
                on_screen(&self.camera, lattice.centre(cell)),
                radius as f32,
                colour(palette.ground),
            );
        }
        self.cells(middles.iter().flat_map(|&cell| lattice.brush(cell, PEN_CELLS)), colour(palette.plain));
        let drawing =
            lines.iter().filter(|line| line.pointer.is_some()).filter_map(|line| line.places.last());
        let has_rings = app.editor().tool() == Tool::Finger && !app.look().reduced_motion;
        for at in drawing.copied().chain(waiting).filter(|_| has_rings) {
            for phase in [0.0, 0.5].map(|lag| (seconds * RINGS_PER_SECOND + lag).fract() as f32) {
                let ring = Stroke::new(3.0, colour(palette.plain).gamma_multiply(1.0 - phase));
                self.painter.circle_stroke(at.as_vec2().to_array().into(), RING_POINTS * (0.4 + phase), ring);
            }
            self.painter.ctx().request_repaint();
        }
    }

    fn cells(&self, cells: impl Iterator<Item = Point>, colour: Color32) {
        let (lattice, size) =
            (self.camera.lattice(), (SMALLEST_CELL_POINTS / self.camera.pose().scale).max(0.85));
        let mut mesh = Mesh::default();
        for cell in cells {
            let (first, centre) = (mesh.vertices.len() as u32, lattice.centre(cell));
            for corner in lattice.corners(cell) {
                mesh.colored_vertex(on_screen(&self.camera, centre.lerp(corner, size)), colour);
            }
            for last in first + 2..mesh.vertices.len() as u32 {
                mesh.add_triangle(first, last - 1, last);
            }
        }
        self.painter.add(mesh);
    }

    fn brush(&self, cell: Point, width_cells: u32, colour: Color32) {
        let (lattice, stroke) = (self.camera.lattice(), Stroke::new(1.25, colour.gamma_multiply(0.7)));
        if width_cells > WIDEST_EXACT_BRUSH_CELLS {
            let radius = f64::from(width_cells) / 2.0 * self.camera.pose().scale;
            self.painter.circle_stroke(on_screen(&self.camera, lattice.centre(cell)), radius as f32, stroke);
            return;
        }
        for side in rim(lattice, &lattice.brush(cell, width_cells)) {
            self.painter.line_segment(side.map(|end| on_screen(&self.camera, end)), stroke);
        }
    }
}

/// The sides of these cells that have none of them beyond.
fn rim(lattice: Lattice, cells: &[Point]) -> Vec<[DVec2; 2]> {
    let sides = |&cell: &Point| {
        let corners = lattice.corners(cell);
        let sides =
            (0..corners.len()).map(move |index| [corners[index], corners[(index + 1) % corners.len()]]);
        sides.filter(move |&[from, to]| !cells.contains(&lattice.cell_at(from + to - lattice.centre(cell))))
    };
    cells.iter().flat_map(sides).collect()
}

#[test]
fn two_neighbours_share_one_side_that_is_no_part_of_the_rim() {
    let pair = [Point::new(4, 4), Point::new(5, 4)];
    let sides =
        [Lattice::Square, Lattice::Hexagonal, Lattice::Triangular].map(|lattice| rim(lattice, &pair).len());
    assert_eq!(sides, [6, 10, 4]);
}
