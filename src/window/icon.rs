//! The window's icon: a glider on a rounded tile, as in assets/vivarium.svg.

use glam::{Vec2, Vec3};
use winit::window::Icon;

use crate::view::Palette;

const SIDE_PIXELS: u32 = 128;

/// Each cell's place, counted from the centre, and its age from 0 to 1.
const GLIDER: [(f32, f32, f32); 5] =
    [(0.0, -1.0, 0.0), (1.0, 0.0, 0.5), (-1.0, 1.0, 0.0), (0.0, 1.0, 1.0), (1.0, 1.0, 0.5)];

pub fn icon() -> Option<Icon> {
    let colours = Palette::Aurora.colours();
    let [ground, newborn, settled] = [colours.ground, colours.ages[0], colours.settled()]
        .map(|colour| Vec3::from(colour.0.map(f32::from)));
    let rgba = (0..SIDE_PIXELS * SIDE_PIXELS).flat_map(|index| {
        let pixel = Vec2::new((index % SIDE_PIXELS) as f32, (index / SIDE_PIXELS) as f32);
        let from_centre = pixel + 0.5 - SIDE_PIXELS as f32 / 2.0;
        let colour = GLIDER.iter().fold(ground, |colour, &(x, y, age)| {
            colour.lerp(newborn.lerp(settled, age), coverage(from_centre - Vec2::new(x, y) * 32.0, 14.0, 7.0))
        });
        colour.extend(255.0 * coverage(from_centre, 62.0, 26.0)).to_array().map(|channel| channel as u8)
    });
    Icon::from_rgba(rgba.collect(), SIDE_PIXELS, SIDE_PIXELS).ok()
}

/// How much of a pixel a rounded square covers.
fn coverage(from_centre: Vec2, half_side: f32, radius: f32) -> f32 {
    let distance = (from_centre.abs() - (half_side - radius)).max(Vec2::ZERO).length() - radius;
    (0.5 - distance).clamp(0.0, 1.0)
}
