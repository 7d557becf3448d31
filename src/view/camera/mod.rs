//! Which part of the world the screen shows, and smooth moves from one part to another.

use std::time::Duration;

use glam::DVec2;

use super::Lattice;
use crate::life::{Grid, Point, Region, Rule, Size};
use crate::platform::Instant;

/// The closest zoom, in points per cell.
const MAX_SCALE: f64 = 240.0;
/// Fitting stops here, so that a tiny pattern is seen with its surroundings.
const MAX_FIT_SCALE: f64 = 64.0;
/// How far one may zoom out, relative to the whole field.
const MIN_SHARE_OF_FIT: f64 = 0.5;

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
    fn clear_area(self) -> (DVec2, DVec2) {
        let Insets { left, top, right, bottom } = self.insets;
        let size = (self.size_points - DVec2::new(left + right, top + bottom)).max(self.size_points / 4.0);
        (DVec2::new(left, top).min(self.size_points - size) + size / 2.0, size)
    }
}

/// Where a camera stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The point of the world in the middle of the screen.
    pub centre: DVec2,
    /// Points per world unit, which is about one cell.
    pub scale: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Flight {
    from: Pose,
    to: Pose,
    start: Instant,
    duration: Duration,
    /// Whether it starts gently. A zoom that answers a key or the wheel must not.
    eases_in: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    lattice: Lattice,
    field: Size,
    viewport: Viewport,
    pose: Pose,
    flight: Option<Flight>,
    /// Stays fitted when the viewport changes, until the camera is moved in another way.
    fitted: Option<Region>,
}

impl Camera {
    /// A good length for a move that the user asked for.
    pub const GLIDE: Duration = Duration::from_millis(600);
    const ZOOM_GLIDE: Duration = Duration::from_millis(160);

    /// Shows the whole field.
    pub fn new(grid: Grid, rule: Rule, viewport: Viewport) -> Self {
        let mut camera = Self {
            lattice: Lattice::new(grid, rule),
            field: grid.size,
            viewport: Viewport::new(DVec2::ONE),
            pose: Pose { centre: DVec2::ZERO, scale: 1.0 },
            flight: None,
            fitted: None,
        };
        camera.set_viewport(viewport);
        camera.fit(grid.region());
        camera
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Follows the field. If its size or lattice changed, the whole of it is shown.
    pub fn set_field(&mut self, grid: Grid, rule: Rule) {
        if (self.field, self.lattice) != (grid.size, Lattice::new(grid, rule)) {
            *self = Self::new(grid, rule, self.viewport);
        }
    }

    /// Follows the window. One without area, such as a minimised one, is ignored.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        if viewport == self.viewport || !viewport.size_points.cmpge(DVec2::ONE).all() {
            return;
        }
        self.viewport = viewport;
        if let Some(pose) = self.fitted.map(|region| self.fitting(region)) {
            *self.flight.as_mut().map_or(&mut self.pose, |flight| &mut flight.to) = pose;
        }
    }

    pub fn world_at(&self, screen: DVec2) -> DVec2 {
        self.pose.centre + (screen - self.viewport.size_points / 2.0) / self.pose.scale
    }

    pub fn screen_at(&self, world: DVec2) -> DVec2 {
        (world - self.pose.centre) * self.pose.scale + self.viewport.size_points / 2.0
    }

    /// Where the centre of a cell is on the screen.
    pub fn place_of(&self, cell: Point) -> DVec2 {
        self.screen_at(self.lattice.centre(cell))
    }

    /// The cell under a point of the screen. It may lie outside the field.
    pub fn cell_at(&self, screen: DVec2) -> Point {
        self.lattice.cell_at(self.world_at(screen))
    }

    /// The part of the field that holds every visible cell. It is empty if there is none.
    pub fn visible(&self) -> Region {
        let size = self.viewport.size_points;
        let [a, b, c, d] = [DVec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)].map(|at| self.cell_at(at));
        let rim = i64::from(self.lattice != Lattice::Square);
        let seen = Region::between(a.min(b).min(d) - rim, c.max(b).max(d) + 1 + rim);
        seen.intersection(self.whole_field()).unwrap_or_default()
    }

    /// The pose in which `region` fills the uncovered part of the screen.
    pub fn fitting(&self, region: Region) -> Pose {
        let (low, high) = self.lattice.bounds(region);
        let scale = (self.viewport.clear_area().1 / (high - low).max(DVec2::ONE)).min_element();
        self.looking_at(low.midpoint(high), scale.min(MAX_FIT_SCALE))
    }

    /// The pose that has `world` in the middle of the uncovered part of the screen.
    pub fn looking_at(&self, world: DVec2, scale: f64) -> Pose {
        self.pinning(world, self.viewport.clear_area().0, scale)
    }

    /// Jumps to a pose, as far as the field stays in sight.
    pub fn set_pose(&mut self, pose: Pose) {
        (self.pose, self.flight, self.fitted) = (self.allowed(pose), None, None);
    }

    /// Jumps to `region`, and keeps it fitted when the window changes.
    pub fn fit(&mut self, region: Region) {
        (self.pose, self.flight, self.fitted) = (self.fitting(region), None, Some(region));
    }

    /// Moves the field across the screen, as a drag does.
    pub fn pan(&mut self, by_points: DVec2) {
        self.set_pose(Pose { centre: self.pose.centre - by_points / self.pose.scale, ..self.pose });
    }

    /// Magnifies at once. What lies under `screen` stays there.
    pub fn zoom_at(&mut self, screen: DVec2, factor: f64) {
        self.set_pose(self.zoomed(screen, self.pose.scale * factor));
    }

    /// Like [`Camera::zoom_at`] in a short move. Calls in quick succession add up.
    pub fn glide_zoom_at(&mut self, screen: DVec2, factor: f64, now: Instant) {
        let zooming = self.flight.filter(|flight| !flight.eases_in);
        let scale = zooming.map_or(self.pose, |flight| flight.to).scale * factor;
        self.fly_to(self.zoomed(screen, scale), Self::ZOOM_GLIDE, now);
        self.flight.iter_mut().for_each(|flight| flight.eases_in = false);
    }

    /// Starts a smooth move, which [`Camera::tick`] carries out.
    pub fn fly_to(&mut self, pose: Pose, duration: Duration, now: Instant) {
        let to = self.allowed(pose);
        self.flight = Some(Flight { from: self.pose, to, start: now, duration, eases_in: true });
        self.fitted = None;
    }

    /// Like [`Camera::fit`] in a smooth move.
    pub fn fly_to_fit(&mut self, region: Region, duration: Duration, now: Instant) {
        self.fly_to(self.fitting(region), duration, now);
        self.fitted = Some(region);
    }

    pub fn fly_to_cell(&mut self, cell: Point, scale: f64, now: Instant) {
        self.fly_to(self.looking_at(self.lattice.centre(cell), self.allowed_scale(scale)), Self::GLIDE, now);
    }

    /// Moves along with something on a field of squares, without ending a smooth move.
    ///
    /// If the field `wraps`, the camera goes to the other side when the middle of the view leaves it.
    pub fn carry(&mut self, mut by_cells: DVec2, wraps: bool) {
        if wraps && by_cells != DVec2::ZERO {
            let middle = self.world_at(self.viewport.clear_area().0);
            let wrapped = (middle + by_cells).rem_euclid(self.field.as_point().as_dvec2());
            by_cells = DVec2::select(by_cells.cmpeq(DVec2::ZERO), by_cells, wrapped - middle);
        }
        let flight = self.flight.iter_mut().flat_map(|flight| [&mut flight.from, &mut flight.to]);
        flight.chain([&mut self.pose]).for_each(|pose| pose.centre += by_cells);
    }

    /// The cell in the middle of the uncovered part of the screen.
    pub fn middle_cell(&self) -> Point {
        self.cell_at(self.viewport.clear_area().0)
    }

    pub fn is_moving(&self) -> bool {
        self.flight.is_some()
    }

    /// Advances a smooth move.
    pub fn tick(&mut self, now: Instant) {
        let Some(flight) = self.flight else { return };
        let elapsed = now.saturating_duration_since(flight.start);
        if elapsed >= flight.duration {
            (self.pose, self.flight) = (flight.to, None);
        } else {
            self.pose = flight.pose(elapsed.div_duration_f64(flight.duration), self.viewport);
        }
    }

    pub fn whole_field(&self) -> Region {
        Region::new(Point::ZERO, self.field)
    }

    /// A camera that shows `world` at `screen`, however small the field then is.
    pub(super) fn pinned(&self, world: DVec2, screen: DVec2, scale: f64) -> Self {
        Self { pose: self.pinning(world, screen, scale), flight: None, fitted: None, ..*self }
    }

    fn pinning(&self, world: DVec2, screen: DVec2, scale: f64) -> Pose {
        Pose { centre: world - (screen - self.viewport.size_points / 2.0) / scale, scale }
    }

    fn zoomed(&self, screen: DVec2, scale: f64) -> Pose {
        self.pinning(self.world_at(screen), screen, self.allowed_scale(scale))
    }

    fn allowed_scale(&self, scale: f64) -> f64 {
        scale.clamp(self.fitting(self.whole_field()).scale * MIN_SHARE_OF_FIT, MAX_SCALE)
    }

    /// The nearest pose in which some of the field is on the screen.
    fn allowed(&self, pose: Pose) -> Pose {
        if !pose.centre.is_finite() || !pose.scale.is_finite() {
            return self.pose;
        }
        let scale = self.allowed_scale(pose.scale);
        let reach = self.viewport.size_points * 0.45 / scale;
        let world_from_field = self.lattice.world_from_field();
        let in_field =
            (world_from_field.inverse() * pose.centre).clamp(DVec2::ZERO, self.field.as_point().as_dvec2());
        let nearest = world_from_field * in_field;
        Pose { centre: pose.centre.clamp(nearest - reach, nearest + reach), scale }
    }
}

impl Flight {
    fn pose(self, time: f64, viewport: Viewport) -> Pose {
        let eased = if self.eases_in { time * time * (3.0 - 2.0 * time) } else { time * (2.0 - time) };
        let side = viewport.size_points.min_element();
        let (first_span, last_span) = (side / self.from.scale, side / self.to.scale);
        // The zoom is steady, and the pan keeps pace with the span, so one point stands still.
        let span = first_span * (last_span / first_span).powf(eased);
        // A goal far out of sight is reached in an arc, from which both ends can be seen.
        let distance = self.from.centre.distance(self.to.centre);
        let sight = first_span.max(last_span) * viewport.size_points.length() / side;
        let arc = (distance - sight).max(0.0) * (eased * std::f64::consts::PI).sin();
        let is_zoom = arc == 0.0 && (last_span / first_span - 1.0).abs() > 1e-6;
        let way = if is_zoom { (span - first_span) / (last_span - first_span) } else { eased };
        Pose { centre: self.from.centre.lerp(self.to.centre, way), scale: side / (span + arc) }
    }
}

#[cfg(test)]
mod tests;
