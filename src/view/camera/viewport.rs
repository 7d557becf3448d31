//! The screen, and the part of it that controls leave free.

use glam::DVec2;

/// The margins of the screen that controls cover, in points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

/// The screen that the field fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size_points: DVec2,
    pub pixels_per_point: f64,
    /// Fitting keeps clear of these. The field is still drawn under them.
    pub insets: Insets,
}

impl Viewport {
    pub fn new(size_points: DVec2) -> Self {
        Self { size_points, pixels_per_point: 1.0, insets: Insets::default() }
    }

    pub fn is_upright(self) -> bool {
        self.size_points.y > self.size_points.x
    }

    /// The centre and size of the uncovered part, which is never less than a quarter of each side.
    pub fn clear_area(self) -> (DVec2, DVec2) {
        let Insets { left, top, right, bottom } = self.insets;
        let size = (self.size_points - DVec2::new(left + right, top + bottom)).max(self.size_points / 4.0);
        (DVec2::new(left, top).min(self.size_points - size) + size / 2.0, size)
    }
}
