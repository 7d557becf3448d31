//! How large the overlay is drawn.

use glam::{UVec2, Vec2};

/// The least room that the overlay is laid out for. In less height, pages that must be seen whole would scroll.
const SMALLEST_POINTS: Vec2 = Vec2::splat(600.0);

/// An upright window that is narrower than that is a phone's. It has a layout of its own, which scrolls.
const SMALLEST_PHONE_POINTS: Vec2 = Vec2::new(360.0, 480.0);

/// A window with more room than this, upright or not, shows the overlay larger.
const ROOMY_POINTS: Vec2 = Vec2::new(1536.0, 864.0);

/// The least room for a game that has the screen to itself.
const STAGE_POINTS: Vec2 = Vec2::new(600.0, 500.0);

/// Pixels per point, from the system's scale factor and the user's text size.
pub fn pixels_per_point(size_pixels: UVec2, system_scale: f32, text_size: f32) -> f32 {
    let size = size_pixels.as_vec2();
    let lying = Vec2::new(size.max_element(), size.min_element());

    let wanted = system_scale.max(stepped(lying / ROOMY_POINTS)) * text_size;
    let is_phone = size.x < size.y && size.x < SMALLEST_POINTS.x * system_scale;
    wanted.min(stepped(size / if is_phone { SMALLEST_PHONE_POINTS } else { SMALLEST_POINTS })).max(0.5)
}

/// The same for a game on an exhibit's stage, which is as large as it fits, up to twice the `usual`.
pub fn on_stage(size_pixels: UVec2, usual: f32) -> f32 {
    stepped(size_pixels.as_vec2() / STAGE_POINTS).clamp(usual, 2.0 * usual)
}

/// Each new value fills the font atlas anew, so a window that is dragged larger moves in twentieths.
fn stepped(scale: Vec2) -> f32 {
    (scale.min_element() * 20.0 + 1e-3).floor() / 20.0
}

#[test]
fn a_staged_game_is_as_large_as_it_fits() {
    for (size, expected) in
        [((1920, 1080), 2.15), ((1080, 1920), 1.8), ((3840, 2160), 4.3), ((390, 844), 1.0)]
    {
        assert_eq!(on_stage(size.into(), pixels_per_point(size.into(), 1.0, 1.0)), expected, "{size:?}");
    }
}

#[test]
fn the_overlay_suits_the_window() {
    for (size, system_scale, text_size, expected) in [
        ((800, 600), 1.0, 1.0, 1.0),
        ((1920, 1080), 1.0, 1.0, 1.25),
        ((1920, 1080), 1.5, 1.0, 1.5),
        ((3840, 2160), 1.0, 1.0, 2.5),
        ((3840, 2160), 2.0, 1.0, 2.5),
        ((2160, 3840), 1.0, 1.0, 2.5),
        // Fitting comes before the wish for large text.
        ((1280, 720), 1.0, 1.3, 1.2),
        ((1920, 1080), 1.0, 1.5, 1.8),
        ((800, 600), 2.0, 1.5, 1.0),
        // On a phone, a point is one of the browser's pixels, with or without its bars.
        ((390, 844), 1.0, 1.0, 1.0),
        ((1170, 2532), 3.0, 1.0, 3.0),
        ((1170, 1992), 3.0, 1.0, 3.0),
        ((1080, 1680), 3.0, 1.0, 3.0),
        ((1170, 2532), 3.0, 1.5, 3.25),
        ((0, 0), 1.0, 1.0, 0.5),
    ] {
        assert_eq!(pixels_per_point(size.into(), system_scale, text_size), expected, "{size:?}");
    }
}
