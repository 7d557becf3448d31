//! From Golly's coordinates to a camera.

use glam::UVec2;

use crate::app::Setup;
use crate::cli::console::Failure;
use crate::life::{Point, Region};
use crate::text::tr;
use crate::view::{Camera, Viewport};

/// A camera fits no closer than this.
const CLOSEST_POINTS_PER_CELL: f64 = 64.0;

/// A margin around a pattern that keeps the field's edge out of a picture of `region`.
pub fn margin_for(region: Region) -> u64 {
    let far = region.corner.x.unsigned_abs().max(region.corner.y.unsigned_abs());
    far.saturating_add(3 * u64::from(region.size.width.max(region.size.height)))
}

/// Where a region in Golly's coordinates lies on the field. It may reach beyond it.
pub fn on_field(region: Region, setup: &Setup) -> Result<Region, Failure> {
    let (first, size) = (setup.plane.offset() - setup.grid.origin(), setup.grid.size);
    let corner = region.corner.saturating_sub(first);
    if corner.cmplt(size.as_point()).all() && corner.cmpgt(Point::ZERO - region.size.as_point()).all() {
        return Ok(Region::new(corner, region.size));
    }
    let field = format!("{},{},{},{}", first.x, first.y, size.width, size.height);
    Err(Failure::new(move |lang| tr!(lang, "film-region-outside", field)))
}

/// A camera that shows `region`, and that can come close enough for `goal` to fill the picture too.
pub fn camera(setup: &Setup, resolution: UVec2, region: Region, goal: Option<Region>) -> Camera {
    let pixels = resolution.as_dvec2();
    let pixels_per_cell = |region: Region| (pixels / region.size.as_point().as_dvec2()).min_element();
    let closest = pixels_per_cell(region).max(goal.map_or(0.0, pixels_per_cell));
    let pixels_per_point = (closest / CLOSEST_POINTS_PER_CELL).max(1.0);
    let viewport = Viewport { pixels_per_point, ..Viewport::new(pixels / pixels_per_point) };
    let mut camera = Camera::new(setup.grid, setup.rule, viewport).wrapping();
    camera.fit(region);
    camera
}
