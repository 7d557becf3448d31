//! Light over what is too small to be seen from afar: streams that carry a 1, and machines that are live cells.

use egui::{Color32, Mesh, Pos2, Rect, Ui, Vec2};

use crate::app::App;
use crate::app::machine::MachineState;
use crate::life::Point;
use crate::machine::Stream;
use crate::setup::Design;
use crate::ui::theme::Colours;
use crate::ui::widgets::colour;
use crate::ui::widgets::on_screen;

/// A stream's halo and its core: half the width in points and at least in cells, the density, and the scales in points a cell
/// between which it fades as the gliders themselves appear.
const LAYERS: [(f32, f32, f32, [f32; 2]); 2] = [(7.0, 5.0, 0.3, [1.5, 8.0]), (1.6, 0.0, 0.9, [0.6, 2.4])];
/// A stream that carries no named value is part of the works, and so much fainter.
const UNNAMED: f32 = 0.45;
/// A large cell fades between these zooms, relative to the whole field, and shows the machine that it is.
const CELL_ZOOMS: [f32; 2] = [1.0, 5.0];

/// From 1 at the first bound to 0 at the second, evenly with each doubling.
fn fade(value: f32, [full, gone]: [f32; 2]) -> f32 {
    1.0 - ((value / full).ln() / (gone / full).ln()).clamp(0.0, 1.0)
}

pub fn streams(ui: &Ui, app: &App, machine: MachineState) {
    let (camera, colours) = (app.camera(), Colours::of(ui));
    let (scale, mut mesh) = (camera.pose().scale as f32, Mesh::default());

    for &&Stream { from, to, name, .. } in machine.flow() {
        let ends = [from, to].map(|cell| on_screen(camera, camera.lattice().centre(cell)));
        let ink = match name {
            Some(name) if name.starts_with("carry") => colours.danger,
            Some(name) if ["sum", "row", "out"].iter().any(|it| name.starts_with(it)) => colours.warning,
            Some(_) => colours.accent,
            None => colours.accent.gamma_multiply(UNNAMED),
        };
        for (points, cells, density, scales) in LAYERS {
            band(
                &mut mesh,
                ends,
                points.max(cells * scale),
                ink.gamma_multiply(density * fade(scale, scales)),
            );
        }
    }
    ui.painter().add(mesh);
}

/// A line that fades to nothing on both sides.
fn band(mesh: &mut Mesh, [from, to]: [Pos2; 2], half_width: f32, ink: Color32) {
    let (first, across) = (mesh.vertices.len() as u32, (to - from).normalized().rot90() * half_width);
    for (side, ink) in [(-1.0, Color32::TRANSPARENT), (0.0, ink), (1.0, Color32::TRANSPARENT)] {
        mesh.colored_vertex(from + across * side, ink);
        mesh.colored_vertex(to + across * side, ink);
    }
    (first..first + 4).for_each(|corner| mesh.add_triangle(corner, corner + 1, corner + 2));
}

/// Each machine of Life in Life as the cell that its lamp says it is.
pub fn large_cells(ui: &Ui, app: &App, machine: MachineState) {
    let (Design::Life(life), Some((field, _))) = (machine.design, machine.large_field()) else { return };
    let (camera, palette) = (app.camera(), app.look().palette.colours());
    let zoom = camera.pose().scale / camera.fitting(machine.design.view()).scale;
    let (cover, side) = (fade(zoom as f32, CELL_ZOOMS), (life.pitch as f64 * camera.pose().scale) as f32);
    if cover == 0.0 {
        return;
    }
    for (x, y) in (0..life.size.height).flat_map(|y| (0..life.size.width).map(move |x| (x, y))) {
        let corner = life.first.corner + Point::new(x.into(), y.into()) * life.pitch;
        let square = Rect::from_min_size(on_screen(camera, corner.as_dvec2()), Vec2::splat(side));
        ui.painter().rect_filled(square, 0, colour(palette.ground).gamma_multiply(0.7 * cover));
        let (ink, density) =
            if field.get(x, y) == 0 { (Colours::of(ui).weak, 0.08) } else { (colour(palette.plain), 0.9) };
        ui.painter().rect_filled(
            square.shrink(0.05 * side),
            0.16 * side,
            ink.gamma_multiply(density * cover),
        );
    }
}
