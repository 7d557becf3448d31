//! How fast a machine runs. From afar it hurries to its answer, and close up single gliders can be followed.

use crate::setup::Design;
use crate::view::Camera;

/// A circuit that is seen whole has its answer after this long.
pub const ANSWER_SECONDS: f64 = 6.0;
/// The screen's shorter side spans so many cells in a close-up.
pub const CLOSE_UP_CELLS: f64 = 72.0;
/// In generations a second: in a close-up, and once the answer is there.
const CLOSE_SPEED: f64 = 20.0;
const IDLE_SPEED: f64 = 60.0;

/// In generations a second.
pub fn top_speed(design: &Design) -> f64 {
    match design {
        Design::Circuit(..) => (design.ready() as f64 / ANSWER_SECONDS).max(IDLE_SPEED),
        // A little more than one large generation, so that rounding leaves a whole one.
        Design::Life(life) => 1.2 * life.period as f64,
    }
}

/// In points a cell. Even the smallest gate has a close-up.
pub fn close_scale(design: &Design, camera: &Camera) -> f64 {
    let whole = camera.fitting(design.view()).scale;
    (camera.viewport().size_points.min_element() / CLOSE_UP_CELLS).max(2.0 * whole)
}

/// From 0, where the whole machine is in view, to 1 in a close-up. Each doubling of the zoom adds the same.
pub fn closeness(design: &Design, camera: &Camera) -> f64 {
    let whole = camera.fitting(design.view()).scale;
    ((camera.pose().scale / whole).ln() / (close_scale(design, camera) / whole).ln()).clamp(0.0, 1.0)
}

/// It has one digit and zeros, so that it seldom changes and reads well on the slider.
pub(super) fn speed(design: &Design, closeness: f64, is_idle: bool) -> f64 {
    let far = if is_idle { IDLE_SPEED } else { top_speed(design) };
    let speed = far.powf(1.0 - closeness) * CLOSE_SPEED.powf(closeness);
    let unit = 10_f64.powi(speed.log10() as i32);
    (speed / unit).round() * unit
}
