//! Where the minimap lies, and what a tap on it means.

use glam::DVec2;

use super::{Camera, Viewport};

/// A smaller field is easy to get around without a minimap.
const SMALLEST_FIELD_CELLS: u64 = 256 * 256;
const MARGIN_POINTS: f64 = 16.0;

/// The whole field, or the pattern of an unbounded one, in the bottom-right corner of the uncovered screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Minimap {
    /// Its top-left and bottom-right corners on the screen.
    pub corners: [DVec2; 2],
    /// Shows the whole field between those corners.
    pub camera: Camera,
}

impl Minimap {
    /// How far from the right a minimap of this field would reach, whether it is shown now or not.
    pub fn reach_points(camera: &Camera) -> f64 {
        let is_large = camera.whole_field().cells() >= SMALLEST_FIELD_CELLS;
        if is_large { longest_side(camera.viewport().size_points) + MARGIN_POINTS } else { 0.0 }
    }

    /// The minimap that `camera` calls for: there is one when it sees under half of a large field.
    pub fn of(camera: &Camera) -> Option<Self> {
        let field = camera.whole_field();
        let seen = if camera.wraps() {
            camera.sight()
        } else {
            camera.sight().intersection(field).unwrap_or_default()
        };
        let share_seen =
            (seen.extent.min(field.extent).as_dvec2() / field.extent.as_dvec2()).element_product();
        if field.cells() < SMALLEST_FIELD_CELLS || share_seen > 0.5 {
            return None;
        }
        let Viewport { size_points, insets, .. } = camera.viewport();
        let (low, high) = camera.lattice().bounds(field);
        let end = size_points - DVec2::new(insets.right, insets.bottom) - MARGIN_POINTS;
        let scale = longest_side(size_points) / (high - low).max_element();
        let start = end - ((high - low) * scale).max(DVec2::splat(8.0));
        let overview = camera.pinned(low.midpoint(high), start.midpoint(end), scale);
        start.cmpge(DVec2::ZERO).all().then_some(Self { corners: [start, end], camera: overview })
    }

    /// The point of the world that a point of the screen stands for, if it is on the minimap.
    pub fn world_at(&self, screen: DVec2) -> Option<DVec2> {
        (screen == screen.clamp(self.corners[0], self.corners[1])).then(|| self.camera.world_at(screen))
    }

    /// The corners of the mark for what `camera` sees. It never shrinks out of sight.
    pub(super) fn mark(&self, camera: &Camera) -> [DVec2; 2] {
        let [start, end] = [DVec2::ZERO, camera.viewport().size_points].map(|corner| {
            let place = self.camera.screen_at(camera.world_at(corner));
            if camera.wraps() { place } else { place.clamp(self.corners[0], self.corners[1]) }
        });
        let half = ((end - start) / 2.0).max(DVec2::splat(2.5));
        [start.midpoint(end) - half, start.midpoint(end) + half]
    }
}

fn longest_side(screen_points: DVec2) -> f64 {
    (screen_points.min_element() * 0.2).min(200.0)
}
