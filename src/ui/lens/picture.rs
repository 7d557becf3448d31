//! A cell and its neighbours, outlined on the field and enlarged on the lens's card.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};
use glam::DVec2;

use crate::app::App;
use crate::life::{Family, Fate, Neighbour, Point};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{arrow, colour, image_space};
use crate::view::Lattice;

const SIDE: f32 = 84.0;
const ARROW_WIDTH: f32 = 24.0;
/// Smaller cells have no room for a number.
const NUMBERED_CELL_POINTS: f64 = 18.0;
/// Around smaller cells, a ring shows where the lens is.
const VISIBLE_CELL_POINTS: f64 = 12.0;

/// Paints the cells of a lattice, with the world's origin at `origin`.
pub struct Pen<'a> {
    pub painter: &'a Painter,
    pub lattice: Lattice,
    pub origin: DVec2,
    pub cell_points: f64,
}

impl Pen<'_> {
    fn at(&self, world: DVec2) -> Pos2 {
        (self.origin + world * self.cell_points).as_vec2().to_array().into()
    }

    pub fn centre(&self, cell: Point) -> Pos2 {
        self.at(self.lattice.centre(cell))
    }

    /// The cell's shape, shrunk to `size`.
    pub fn cell(&self, cell: Point, size: f64, fill: Color32, stroke: Stroke) {
        let centre = self.lattice.centre(cell);
        let corners = self.lattice.corners(cell).into_iter().map(|corner| self.at(centre.lerp(corner, size)));
        self.painter.add(Shape::convex_polygon(corners.collect(), fill, stroke));
    }

    fn number(&self, cell: Point, number: usize, ink: Color32) {
        let font = theme::bold(theme::legible(
            self.painter.ctx(),
            (self.cell_points as f32 * 0.5).clamp(10.0, 28.0),
        ));
        self.painter.text(self.centre(cell), Align2::CENTER_CENTER, number, font, ink);
    }
}

/// The neighbours that count, numbered from 1.
pub fn counted(fate: &Fate) -> impl Iterator<Item = (usize, &Neighbour)> {
    (1..).zip(fate.neighbours.iter().filter(|neighbour| neighbour.counts))
}

/// The cell's colour, and one that can be read on it.
pub fn fill_and_ink(app: &App, state: u8) -> (Color32, Color32) {
    let palette = app.look().palette.colours();
    let fill = match (app.sim().rule().family, state) {
        (_, 0) => palette.ground,
        (Family::TwoColour, _) => palette.players[usize::from(state > 1)],
        (Family::Generations(states), 2..) => {
            palette.dying.mix(palette.ground, f32::from(state - 2) / f32::from(states))
        }
        _ => palette.plain,
    };
    (colour(fill), if fill.luminance() > 0.2 { Color32::BLACK } else { Color32::WHITE })
}

/// Outlines the cell and its neighbours where they are, and returns the place around the cell.
pub fn mark_on_field(ui: &Ui, app: &App, fate: &Fate) -> Rect {
    let (camera, colours) = (app.camera(), Colours::of(ui));
    let (origin, cell_points) = (camera.screen_at(DVec2::ZERO), camera.pose().scale);
    let pen = Pen { painter: ui.painter(), lattice: camera.lattice(), origin, cell_points };
    let tapped = camera.copy_near(fate.cell, app.editor().inspected_at());
    let beside = |cell| camera.copy_near(cell, camera.place_of(tapped));
    let thickness = (cell_points as f32 / 10.0).clamp(1.0, 4.0);
    for neighbour in &fate.neighbours {
        let Some(cell) = neighbour.cell.map(beside) else { continue };
        let ink = if neighbour.counts { colours.warning } else { colours.weak.gamma_multiply(0.7) };
        pen.cell(cell, 0.92, Color32::TRANSPARENT, Stroke::new(thickness * 0.75, ink));
    }
    for (number, neighbour) in counted(fate).filter(|_| cell_points >= NUMBERED_CELL_POINTS) {
        // On a tiny torus one cell is several neighbours, and its last number covers the others.
        if let Some(cell) = neighbour.cell.map(beside) {
            pen.painter.circle_filled(pen.centre(cell), cell_points as f32 * 0.3, colours.well);
            pen.number(cell, number, colours.text);
        }
    }
    pen.cell(tapped, 1.0, Color32::TRANSPARENT, Stroke::new(thickness * 1.5, colours.blue));
    let (centre, radius) = (pen.centre(tapped), (cell_points as f32 * 2.5).max(22.0));
    if cell_points < VISIBLE_CELL_POINTS {
        pen.painter.circle_stroke(centre, radius, Stroke::new(2.0, colours.blue));
    }
    Rect::from_center_size(centre, egui::Vec2::splat(2.0 * radius))
}

/// The neighbourhood now, and beside it the cell's next state among faded neighbours.
pub fn before_and_after(ui: &mut Ui, app: &App, fate: &Fate) {
    let (rect, _) =
        image_space(ui, vec2(2.0 * SIDE + ARROW_WIDTH, SIDE), &app.language().text("lens-picture"));
    let (colours, lattice) = (Colours::of(ui), app.camera().lattice());
    let corners = fate.neighbours.iter().flat_map(|neighbour| lattice.corners(fate.cell + neighbour.offset));
    let (low, high) =
        corners.fold((DVec2::INFINITY, DVec2::NEG_INFINITY), |(low, high), at| (low.min(at), high.max(at)));
    let cell_points = f64::from(SIDE) / (high - low).max_element();

    arrow(ui, rect.center());
    for (side, state, opacity) in [(-1.0, fate.state, 1.0), (1.0, fate.next_state, 0.3)] {
        let middle = rect.center() + vec2(side * (SIDE + ARROW_WIDTH) / 2.0, 0.0);
        let origin = DVec2::new(middle.x.into(), middle.y.into()) - (low + high) / 2.0 * cell_points;
        let pen = Pen { painter: ui.painter(), lattice, origin, cell_points };
        for neighbour in &fate.neighbours {
            // A place beyond a wall is no cell, so it is only hinted at.
            let size = if neighbour.cell.is_some() { 0.9 } else { 0.25 };
            let fill = fill_and_ink(app, neighbour.state).0.gamma_multiply(opacity);
            let stroke = Stroke::new(1.0, colours.weak.gamma_multiply(0.5 * opacity));
            pen.cell(fate.cell + neighbour.offset, size, fill, stroke);
        }
        for (number, neighbour) in counted(fate).filter(|_| side < 0.0) {
            pen.number(fate.cell + neighbour.offset, number, fill_and_ink(app, neighbour.state).1);
        }
        pen.cell(fate.cell, 0.92, fill_and_ink(app, state).0, Stroke::new(2.5, colours.blue));
    }
}
