//! Which part of the world the screen shows, and smooth moves from one part to another.

mod flight;
mod viewport;

use std::time::Duration;

use flight::Flight;
pub use flight::Pose;
use glam::{BVec2, DVec2};
pub use viewport::{Insets, Viewport};

use super::Lattice;
use crate::life::{Edge, Grid, Point, Region, Rule, Size};
use crate::platform::Instant;

/// The closest zoom, in points per cell.
const MAX_SCALE: f64 = 240.0;
/// Fitting stops here, so that a tiny pattern is seen with its surroundings.
const MAX_FIT_SCALE: f64 = 64.0;
/// How far one may zoom out, relative to the whole field.
const MIN_SHARE_OF_FIT: f64 = 0.5;
/// How far the field may be moved from the middle, as a share of the uncovered part of the screen.
const REACH: f64 = 0.3;
/// Within this, a place can be wrapped into the field without losing its cell.
const FARTHEST: DVec2 = DVec2::splat(1e12);
const LEAST_WRAPPED_SIDE: i64 = 8;
const MOST_WRAPPED_ASPECT: i64 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    lattice: Lattice,
    field: Size,
    edge: Edge,
    may_wrap: bool,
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

    /// Shows the whole field, once and in a frame.
    pub fn new(grid: Grid, rule: Rule, viewport: Viewport) -> Self {
        let mut camera = Self {
            lattice: Lattice::new(grid, rule),
            field: grid.size,
            edge: grid.edge,
            may_wrap: false,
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

    /// Lets a torus repeat without end, now and on every field that the camera follows.
    pub fn wrapping(self) -> Self {
        Self { may_wrap: true, ..self }
    }

    /// Whether the field repeats. A thin one does not, since it would take countless copies to fill a screen.
    pub fn wraps(&self) -> bool {
        let size = self.field.as_point();
        let least_side = LEAST_WRAPPED_SIDE.max(size.max_element() / MOST_WRAPPED_ASPECT);
        self.may_wrap && self.edge == Edge::Torus && size.min_element() >= least_side
    }

    /// Shows the whole of another field.
    pub fn start_over(&mut self, grid: Grid, rule: Rule) {
        *self = Self { may_wrap: self.may_wrap, ..Self::new(grid, rule, self.viewport) };
    }

    /// Follows the field. If its size or lattice changed, the whole of it is shown.
    pub fn set_field(&mut self, grid: Grid, rule: Rule) {
        if (self.field, self.lattice) != (grid.size, Lattice::new(grid, rule)) {
            self.start_over(grid, rule);
        } else if std::mem::replace(&mut self.edge, grid.edge) != grid.edge {
            // A flight may lead to a copy that is gone.
            match self.fitted {
                Some(region) => self.fit(region),
                None => self.set_pose(self.pose),
            }
        }
    }

    /// Follows the window. One without area, such as a minimised one, is ignored.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        if viewport == self.viewport || !viewport.size_points.cmpge(DVec2::ONE).all() {
            return;
        }
        self.viewport = viewport;
        let goal = self.flight.map_or(self.pose, |flight| flight.to);
        let pose = self.fitted.map_or_else(|| self.in_sight(goal), |region| self.fitting(region));
        match self.flight {
            Some(flight) => self.flight = Some(Flight { to: self.nearest(pose, goal), ..flight }),
            None => self.pose = self.wrapped(pose),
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

    /// The cell under a point of the screen. It may lie outside a field that does not wrap.
    pub fn cell_at(&self, screen: DVec2) -> Point {
        let cell = self.lattice.cell_at(self.world_at(screen));
        if self.wraps() { cell.rem_euclid(self.field.as_point()) } else { cell }
    }

    /// The cell of the world that shows `cell` of the field, in the copy that is nearest to `screen`.
    pub fn copy_near(&self, cell: Point, screen: DVec2) -> Point {
        let size = self.field.as_point();
        let away = (self.lattice.cell_at(self.world_at(screen)) - cell).as_dvec2() / size.as_dvec2();
        if self.wraps() { cell + away.round().as_i64vec2() * size } else { cell }
    }

    /// The part of the world that holds every visible cell, in the field or around it.
    pub fn sight(&self) -> Region {
        let size = self.viewport.size_points;
        let corners = [DVec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)];
        let [a, b, c, d] = corners.map(|at| self.lattice.cell_at(self.world_at(at)));
        let rim = i64::from(self.lattice != Lattice::Square);
        Region::between(a.min(b).min(d) - rim, c.max(b).max(d) + 1 + rim)
    }

    /// The axes along which a wrapping field is in sight from end to end.
    pub(super) fn repeats(&self) -> BVec2 {
        self.sight().size.as_point().cmpge(self.field.as_point()) & BVec2::splat(self.wraps())
    }

    /// The part of the field that holds every visible cell on this side of a seam. It may be empty.
    pub fn visible(&self) -> Region {
        let (sight, field, repeats) = (self.sight(), self.whole_field(), self.repeats());
        let start = Point::select(repeats, field.corner, sight.corner);
        let seen = Region::between(start, Point::select(repeats, field.end(), sight.end()));
        seen.intersection(field).unwrap_or_default()
    }

    /// The moves by whole fields that make `region` touch `goal`. Without wrapping, only the move by nothing.
    pub fn shifts(&self, region: Region, goal: Region) -> impl Iterator<Item = Point> + use<> {
        let size = self.field.as_point();
        let first = (goal.corner - region.end()).div_euclid(size) + 1;
        let end = (goal.end() - 1 - region.corner).div_euclid(size) + 1;
        let turns = if self.wraps() {
            Region::between(first, end)
        } else {
            Region::new(Point::ZERO, Size::square(1))
        };
        turns.points().map(move |turn| turn * size)
    }

    /// The camera that shows the field where this one shows its copy `shift` cells away.
    pub fn shifted(&self, shift: Point) -> Self {
        let centre = self.pose.centre - self.lattice.world_from_field() * shift.as_dvec2();
        Self { pose: Pose { centre, ..self.pose }, flight: None, fitted: None, ..*self }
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

    /// The view for a picture, which has no controls: the middle of the uncovered part becomes the middle of all.
    pub fn uncovered(mut self) -> Self {
        let centre = self.middle(self.pose);
        self.viewport.insets = Insets::default();
        self.set_pose(Pose { centre, ..self.pose });
        self
    }

    /// Jumps to a pose, as far as the field stays in sight.
    pub fn set_pose(&mut self, pose: Pose) {
        (self.pose, self.flight, self.fitted) = (self.wrapped(self.allowed(pose)), None, None);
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
        self.fly(self.allowed(self.zoomed(screen, scale)), Self::ZOOM_GLIDE, false, now);
    }

    /// Starts a smooth move, which [`Camera::tick`] carries out. It takes the short way round a torus.
    pub fn fly_to(&mut self, pose: Pose, duration: Duration, now: Instant) {
        self.fly(self.nearest(self.allowed(pose), self.pose), duration, true, now);
    }

    /// Where a flight of this length would be after so many seconds. Any `now` gives the same.
    pub fn between(mut self, [from, to]: [Pose; 2], length: Duration, seconds: f64, now: Instant) -> Pose {
        self.set_pose(from);
        self.fly_to(to, length, now);
        self.tick(now + Duration::from_secs_f64(seconds.max(0.0)));
        self.pose
    }

    /// Like [`Camera::fit`] in a smooth move.
    pub fn fly_to_fit(&mut self, region: Region, duration: Duration, now: Instant) {
        self.fly_to(self.fitting(region), duration, now);
        self.fitted = Some(region);
    }

    pub fn fly_to_cell(&mut self, cell: Point, scale: f64, now: Instant) {
        self.fly_to(self.looking_at(self.lattice.centre(cell), self.allowed_scale(scale)), Self::GLIDE, now);
    }

    /// Moves along with something on a field of squares, also round a torus, without ending a smooth move.
    pub fn carry(&mut self, mut by_cells: DVec2) {
        if self.edge == Edge::Torus {
            let back = self.whole_turns(self.middle(self.pose) + by_cells, DVec2::floor);
            by_cells -= DVec2::select(by_cells.cmpeq(DVec2::ZERO), DVec2::ZERO, back);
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
            (self.pose, self.flight) = (self.wrapped(flight.to), None);
        } else {
            self.pose = self.wrapped(flight.pose(elapsed.div_duration_f64(flight.duration), self.viewport));
        }
    }

    pub fn whole_field(&self) -> Region {
        Region::new(Point::ZERO, self.field)
    }

    /// A camera that shows `world` at `screen` on a single field, however small that then is.
    pub(super) fn pinned(&self, world: DVec2, screen: DVec2, scale: f64) -> Self {
        Self {
            pose: self.pinning(world, screen, scale),
            flight: None,
            fitted: None,
            may_wrap: false,
            ..*self
        }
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

    /// The nearest pose in which some of the field is in the uncovered part of the screen.
    fn allowed(&self, pose: Pose) -> Pose {
        let is_finite = pose.centre.is_finite() && pose.scale.is_finite();
        if is_finite {
            self.in_sight(Pose { scale: self.allowed_scale(pose.scale), ..pose })
        } else {
            self.pose
        }
    }

    fn in_sight(&self, pose: Pose) -> Pose {
        if self.wraps() {
            return Pose { centre: pose.centre.clamp(-FARTHEST, FARTHEST), ..pose };
        }
        let (middle, world_from_field) = (self.middle(pose), self.lattice.world_from_field());
        let reach = self.viewport.clear_area().1 * REACH / pose.scale;
        let in_field =
            (world_from_field.inverse() * middle).clamp(DVec2::ZERO, self.field.as_point().as_dvec2());
        let nearest = world_from_field * in_field;
        let kept = middle.clamp(nearest - reach, nearest + reach);
        if kept == middle { pose } else { self.looking_at(kept, pose.scale) }
    }

    /// The point of the world in the middle of the uncovered part of the screen.
    pub fn middle(&self, pose: Pose) -> DVec2 {
        pose.centre + (self.viewport.clear_area().0 - self.viewport.size_points / 2.0) / pose.scale
    }

    /// A way through the world, rounded to whole fields.
    fn whole_turns(&self, way: DVec2, round: fn(DVec2) -> DVec2) -> DVec2 {
        let (world_from_field, size) = (self.lattice.world_from_field(), self.field.as_point().as_dvec2());
        world_from_field * (round(world_from_field.inverse() * way / size) * size)
    }

    /// The pose that looks the same and has its middle in the field.
    fn wrapped(&self, pose: Pose) -> Pose {
        let centre = pose.centre - self.whole_turns(self.middle(pose), DVec2::floor);
        if self.wraps() { Pose { centre, ..pose } } else { pose }
    }

    /// The pose that looks the same and is nearest to `other`.
    fn nearest(&self, pose: Pose, other: Pose) -> Pose {
        let centre = pose.centre - self.whole_turns(self.middle(pose) - self.middle(other), DVec2::round);
        if self.wraps() { Pose { centre, ..pose } } else { pose }
    }

    fn fly(&mut self, to: Pose, duration: Duration, eases_in: bool, now: Instant) {
        self.flight = Some(Flight { from: self.pose, to, start: now, duration, eases_in });
        self.fitted = None;
    }
}

#[cfg(test)]
mod tests;
