//! A small picture of a pattern, on any lattice.

use egui::{Color32, ColorImage, Id, Pos2, Rect, TextureHandle, TextureOptions, Ui, pos2};
use glam::DVec2;

use crate::life::{Pattern, Point};
use crate::ui::theme::Colours;
use crate::view::Lattice;

/// Even a block is shown with this many cells a side, so that it looks small.
const LEAST_EXTENT: f64 = 5.0;
const SAMPLES: [(f64, f64); 4] = [(0.375, 0.125), (0.875, 0.375), (0.625, 0.875), (0.125, 0.625)];

/// Paints a pattern into the square `rect`. The picture is kept under `name`, so `source` seldom runs.
pub fn thumbnail(ui: &Ui, rect: Rect, name: &str, source: impl FnOnce() -> (Pattern, Lattice)) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let id = Id::unique(("thumbnail", name));
    let inner = rect.shrink(rect.width() * 0.1);
    let side_pixels = (inner.width() * ui.pixels_per_point()).round().clamp(8.0, 256.0) as usize;
    let kept = ui.data(|data| data.get_temp::<TextureHandle>(id));
    let texture = kept.filter(|texture| texture.resolution()[0] == side_pixels).unwrap_or_else(|| {
        let (pattern, lattice) = source();
        let texture =
            ui.ctx().load_texture(name, picture(&pattern, lattice, side_pixels), TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    let colours = Colours::of(ui);
    ui.painter().rect_filled(rect, 10, colours.well);
    ui.painter().image(texture.id(), inner, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), colours.accent);
}

/// White cells on nothing, to be tinted by the theme.
fn picture(pattern: &Pattern, lattice: Lattice, side_pixels: usize) -> ColorImage {
    let cells = || pattern.cells().map(|(x, y, state)| (Point::new(x.into(), y.into()), state));
    let (low, high) = cells()
        .map(|(cell, _)| lattice.centre(cell))
        .fold((DVec2::INFINITY, DVec2::NEG_INFINITY), |(low, high), at| (low.min(at), high.max(at)));
    let extent = ((high - low).max_element() + 1.4).max(LEAST_EXTENT);
    let (corner, pixels_per_cell) = ((low + high - extent) / 2.0, side_pixels as f64 / extent);

    let mut cover = vec![0.0_f32; side_pixels * side_pixels];
    for (cell, state) in cells() {
        let strength = if state == 1 { 1.0 } else { 0.4 };
        let middle = ((lattice.centre(cell) - corner) * pixels_per_cell).as_usizevec2();
        // A cell smaller than a pixel still lights one, so that a lone glider is not lost.
        let reach = if pixels_per_cell < 1.5 { 0 } else { pixels_per_cell.ceil() as usize };
        let span = |middle: usize| middle.saturating_sub(reach)..(middle + reach + 1).min(side_pixels);
        for (x, y) in span(middle.y).flat_map(|y| span(middle.x).map(move |x| (x, y))) {
            let hits = SAMPLES.iter().filter(|(dx, dy)| {
                let world = corner + DVec2::new(x as f64 + dx, y as f64 + dy) / pixels_per_cell;
                reach == 0 || covers(lattice, cell, world, pixels_per_cell)
            });
            cover[y * side_pixels + x] += strength * hits.count() as f32 / 4.0;
        }
    }
    let pixels = cover.iter().map(|cover| Color32::from_white_alpha((cover * 255.0) as u8));
    ColorImage::new([side_pixels; 2], pixels.collect())
}

/// Whether a cell's shape covers a point. Cells that are large enough get a gap and soft corners.
fn covers(lattice: Lattice, cell: Point, world: DVec2, pixels_per_cell: f64) -> bool {
    let offset = world - lattice.centre(cell);
    if pixels_per_cell < 4.0 {
        lattice.cell_at(world) == cell
    } else if lattice == Lattice::Square {
        (offset.abs() - 0.26).max(DVec2::ZERO).length() < 0.18
    } else {
        lattice.cell_at(world + offset * 0.14) == cell
    }
}
