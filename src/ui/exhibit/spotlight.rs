//! What points at the field: the ring around a marked thing, and the cell whose neighbours are counted.

use egui::accesskit::{Live, Role};
use egui::{
    Align2, Area, Color32, Context, Id, LayerId, Order, Painter, Pos2, Rect, RichText, Stroke, Vec2, vec2,
};
use glam::DVec2;

use crate::app::App;
use crate::exhibit::Lit;
use crate::life::{Point, Region};
use crate::text::{Describe, tr};
use crate::ui::lens::picture::{Pen, counted, fill_and_ink};
use crate::ui::lens::words::LensWords;
use crate::ui::theme::{self, Colours, GAP, MARGIN};
use crate::ui::widgets::{colour, float, image_space, on_screen, wrapped};

/// Smaller cells cannot carry numbers that are read from afar, so a card shows them enlarged.
const LARGE_CELL_POINTS: f64 = 48.0;
const LEAST_RING_POINTS: f32 = 22.0;
/// Colours are told apart if a channel differs by this much.
const DISTINCT_COLOUR: u8 = 70;
const MARK_CELLS: f32 = 4.0;
const CARD_WIDTH: f32 = 720.0;
const LOUPE_SIDE: f32 = 190.0;
const LANDMARK_SPACING_CELLS: i64 = 5;
const MOST_LANDMARKS: u64 = 4000;

fn position(at: DVec2) -> Pos2 {
    at.as_vec2().to_array().into()
}

/// Gold, unless the cells are.
fn pointing_ink(ctx: &Context, app: &App) -> Color32 {
    let (colours, cells) = (Colours::for_theme(ctx.theme()), colour(app.look().palette.colours().plain));
    let distance = (0..3).map(|channel| cells[channel].abs_diff(colours.warning[channel])).max();
    if distance >= Some(DISTINCT_COLOUR) { colours.warning } else { colours.text }
}

/// It has a rim of the ground's colour, so that it shows among any cells.
fn ring(painter: &Painter, app: &App, centre: Pos2, radius: f32, width: f32) {
    let ground = colour(app.look().palette.colours().ground);
    painter.circle_stroke(centre, radius - width / 2.0, Stroke::new(2.0 * width, ground));
    painter.circle_stroke(centre, radius, Stroke::new(width, pointing_ink(painter.ctx(), app)));
}

pub fn mark(ctx: &Context, app: &App, world: DVec2) {
    let camera = app.camera();
    let cell = camera.lattice().cell_at(world);
    let copy = camera.copy_near(cell, camera.viewport().size_points / 2.0);
    let centre = camera.screen_at(world + camera.lattice().centre(copy) - camera.lattice().centre(cell));
    let radius = (MARK_CELLS * camera.pose().scale as f32).max(LEAST_RING_POINTS);
    ring(&ctx.layer_painter(LayerId::background()), app, position(centre), radius, 5.0);
}

/// Dots that stay where they are on the field. Without them, a spaceship that is followed seems to stand.
pub fn landmarks(ctx: &Context, app: &App) {
    let (camera, painter) = (app.camera(), ctx.layer_painter(LayerId::background()));
    let (sight, spacing) = (camera.sight(), Point::splat(LANDMARK_SPACING_CELLS));
    let marks = Region::between(sight.corner.div_euclid(spacing), sight.end().div_euclid(spacing) + 1);
    let ink = Colours::for_theme(ctx.theme()).weak.gamma_multiply(0.6);
    for mark in marks.points().take_while(|_| marks.cells() <= MOST_LANDMARKS) {
        let corner = camera.lattice().corners(mark * spacing)[0];
        painter.circle_filled(on_screen(camera, corner), 0.11 * camera.pose().scale as f32, ink);
    }
}

pub fn show(ctx: &Context, app: &App, lit: Lit) {
    let (camera, painter) = (app.camera(), ctx.layer_painter(LayerId::background()));
    let cell = camera.copy_near(lit.fate.cell, camera.viewport().size_points / 2.0);
    let (origin, cell_points) = (camera.screen_at(DVec2::ZERO), camera.pose().scale);
    let pen = Pen { painter: &painter, lattice: camera.lattice(), origin, cell_points };
    if cell_points >= LARGE_CELL_POINTS {
        count(&pen, app, lit, cell);
        tag(ctx, app, lit, pen.centre(cell) + vec2(0.0, 1.5 * cell_points as f32 + GAP));
    } else {
        let radius = (2.6 * cell_points as f32).max(LEAST_RING_POINTS);
        let (centre, ink) = (pen.centre(cell), pointing_ink(ctx, app));
        let nearest = card(ctx, app, lit, centre).clamp(centre);
        let start = centre + (nearest - centre).normalized() * radius;
        painter.line_segment([start, nearest], Stroke::new(3.0, ink));
        pen.cell(cell, 1.0, Color32::TRANSPARENT, Stroke::new(2.0, ink));
        ring(&painter, app, centre, radius, 4.0);
    }
}

/// Outlines the neighbours of `cell`, numbers the living ones, and rings it.
fn count(pen: &Pen, app: &App, lit: Lit, cell: Point) {
    let (colours, side) = (Colours::for_theme(pen.painter.ctx().theme()), pen.cell_points as f32);
    for neighbour in lit.fate.neighbours.iter().filter(|_| !lit.has_happened) {
        let stroke = Stroke::new((side / 40.0).max(1.0), colours.weak.gamma_multiply(0.7));
        pen.cell(cell + neighbour.offset, 1.0, Color32::TRANSPARENT, stroke);
    }
    // Each size fills the font atlas anew, so a camera that zooms passes through few.
    let font = theme::bold(2.0_f32.powf(((0.55 * side).log2() * 4.0).round() / 4.0).max(6.0));
    for (number, neighbour) in counted(lit.fate).take(lit.counted).filter(|_| !lit.has_happened) {
        let centre = pen.centre(cell + neighbour.offset);
        pen.painter.circle_filled(centre, 0.36 * side, colours.well);
        pen.painter.text(centre, Align2::CENTER_CENTER, number, font.clone(), colours.text);
    }
    ring(pen.painter, app, pen.centre(cell), 0.56 * side, (side / 14.0).max(2.0));
}

/// The count, and then the fate, under a giant cell.
fn tag(ctx: &Context, app: &App, lit: Lit, top: Pos2) {
    let (lang, colours) = (app.language(), Colours::for_theme(ctx.theme()));
    if !lit.is_named {
        return;
    }
    let text = tr!(lang, "exhibit-fate", count = lit.fate.count(), fate = lit.fate.verdict.describe(lang));
    let size = (ctx.content_rect().size().min_elem() / 22.0).round().min(40.0);
    let area = Area::new(Id::unique(("fate", text.len()))).interactable(false).accessible_name(&text);
    let frame = colours.floating().inner_margin(vec2(22.0, 8.0));
    float(ctx, area.pivot(Align2::CENTER_TOP).fixed_pos(top), frame, |ui| {
        ui.add(egui::Label::new(RichText::new(text).font(theme::bold(size)).color(colours.warning)).extend());
    });
}

/// The cell enlarged, with its fate in words, clear of the `ringed` place. Returns its own place.
fn card(ctx: &Context, app: &App, lit: Lit, ringed: Pos2) -> Rect {
    let (lang, colours, fate) = (app.language(), Colours::for_theme(ctx.theme()), lit.fate);
    let screen = ctx.content_rect().shrink(MARGIN);
    let width = CARD_WIDTH.min(screen.width());
    let size = (width / CARD_WIDTH).max(0.64);
    let (height, clearance) = (LOUPE_SIDE * size + 34.0, 70.0 * size);
    // Beside the ring if there is room, and else above or below it.
    let (pivot, offset) = match (ringed.x - screen.left(), screen.right() - ringed.x) {
        (_, right) if right >= width + 2.0 * clearance => {
            (Align2::LEFT_CENTER, vec2(2.0 * clearance, -clearance))
        }
        (left, _) if left >= width + 2.0 * clearance => {
            (Align2::RIGHT_CENTER, vec2(-2.0 * clearance, -clearance))
        }
        _ if ringed.y - screen.top() >= height + clearance => (Align2::CENTER_BOTTOM, vec2(0.0, -clearance)),
        _ => (Align2::CENTER_TOP, vec2(0.0, clearance)),
    };
    let area = Area::new(Id::unique("lesson"))
        .order(Order::Foreground)
        .interactable(false)
        .role(Role::Status)
        .constrain_to(screen);
    let frame = colours.floating();
    let shown = float(ctx, area.pivot(pivot).fixed_pos(ringed + offset), frame, |ui| {
        ui.set_width(width - frame.total_margin().sum().x);
        ui.horizontal_top(|ui| {
            let (rect, _) =
                image_space(ui, Vec2::splat(LOUPE_SIDE * size), &lang.text("exhibit-lesson-picture"));
            loupe(ui.painter(), app, lit, rect);
            ui.add_space(GAP * size);
            ui.vertical(|ui| {
                let title = if lit.is_named {
                    fate.verdict.describe(lang)
                } else {
                    lang.text("exhibit-lesson-counting")
                };
                let title =
                    wrapped(ui, RichText::new(title).font(theme::bold(32.0 * size)).color(colours.warning));
                ctx.accesskit_node_builder(title.id, |node| node.set_live(Live::Polite));
                // The words are those of the generation that was counted.
                let generation = app.sim().generation().saturating_sub(lit.has_happened.into());
                let reason = LensWords { fate, rule: app.sim().rule(), generation, lang }.reason();
                if lit.is_named {
                    wrapped(ui, RichText::new(reason).font(theme::regular(22.0 * size)).color(colours.text));
                }
            });
        });
    });
    shown.response.rect
}

/// The neighbourhood in `rect`. Once the fate has happened, the cell has its new state among faded neighbours.
fn loupe(painter: &Painter, app: &App, lit: Lit, rect: Rect) {
    let (fate, lattice) = (lit.fate, app.camera().lattice());
    let middle = lattice.centre(fate.cell);
    let corners = fate.neighbours.iter().flat_map(|neighbour| lattice.corners(fate.cell + neighbour.offset));
    let reach = corners.map(|corner| (corner - middle).abs().max_element()).fold(0.5, f64::max);
    let cell_points = f64::from(rect.width()) / 2.0 / reach;
    let origin = DVec2::new(rect.center().x.into(), rect.center().y.into()) - middle * cell_points;
    let pen = Pen { painter, lattice, origin, cell_points };
    let (state, opacity) = if lit.has_happened { (fate.next_state, 0.25) } else { (fate.state, 1.0) };
    for neighbour in fate.neighbours.iter().filter(|neighbour| neighbour.cell.is_some()) {
        let fill = fill_and_ink(app, neighbour.state).0.gamma_multiply(opacity);
        pen.cell(fate.cell + neighbour.offset, 0.92, fill, Stroke::NONE);
    }
    pen.cell(fate.cell, 0.92, fill_and_ink(app, state).0, Stroke::NONE);
    count(&pen, app, lit, fate.cell);
}
