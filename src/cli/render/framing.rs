//! From the regions that were asked for to a camera.

use glam::UVec2;

use crate::cli::console::Failure;
use crate::life::Region;
use crate::setup::Setup;
use crate::text::tr;
use crate::view::{Camera, Viewport};

/// A camera fits no closer than this.
const CLOSEST_POINTS_PER_CELL: f64 = 64.0;

/// At any resolution, a picture looks like a window of this size.
const LONG_SIDE_POINTS: f64 = 1920.0;

/// Refuses a region that has no cell of the field. It may reach beyond it.
pub fn on_field(region: Region, setup: &Setup) -> Result<Region, Failure> {
    let Region { corner, extent } = setup.grid.region();
    let field = format!("{},{},{},{}", corner.x, corner.y, extent.x, extent.y);
    let outside = Failure::new(move |lang| tr!(lang, "film-region-outside", field));
    region.intersection(setup.grid.region()).map(|_| region).ok_or(outside)
}

/// A camera that shows `region`, and that can come close enough for `goal` to fill the picture too.
pub fn camera(setup: &Setup, resolution: UVec2, region: Region, goal: Option<Region>) -> Camera {
    let pixels = resolution.as_dvec2();
    let pixels_per_cell = |region: Region| (pixels / region.extent.as_dvec2()).min_element();
    let closest = pixels_per_cell(region).max(goal.map_or(0.0, pixels_per_cell));
    // A viewport needs a point along either side.
    let usual = (pixels.max_element() / LONG_SIDE_POINTS).min(pixels.min_element());
    let pixels_per_point = (closest / CLOSEST_POINTS_PER_CELL).max(usual);
    let viewport = Viewport { pixels_per_point, ..Viewport::new(pixels / pixels_per_point) };
    let mut camera = Camera::new(setup.grid, setup.rule, viewport).wrapping();
    camera.fit(region);
    camera
}
