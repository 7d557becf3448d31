//! Which part of the world the screen shows, and smooth moves from one part to another.

mod aim;
mod flight;
mod framing;
mod viewport;

use std::time::Duration;

use aim::Framing;
use flight::Flight;
pub use flight::Pose;
use glam::{BVec2, DVec2};
pub use viewport::{Insets, Viewport};

use super::Lattice;
use crate::life::{Grid, Point, Region, Rule, Size};
use crate::platform::Instant;

/// The closest zoom, in points per cell.
const MAX_SCALE: f64 = 240.0;
/// Fitting stops here, so that a tiny pattern is seen with its surroundings.
const MAX_FIT_SCALE: f64 = 64.0;
/// How far one may zoom out, relative to the whole field.
const MIN_SHARE_OF_FIT: f64 = 0.5;
/// How far the field may be moved from the middle, as a share of the uncovered part of the screen.
const REACH: f64 = 0.3;
/// Within this, a pose still tells the cells apart.
const FARTHEST: DVec2 = DVec2::splat(Camera::FARTHEST_CELL as f64);
/// One can zoom out of an unbounded field until this much is seen, however small its pattern.
const LEAST_OPEN_SIGHT: Size = Size::square(4096);
/// What an unbounded field shows of itself while it is empty.
const EMPTY_SIGHT: Size = Size::new(160, 90);
const LEAST_WRAPPED_SIDE: i64 = 8;
const MOST_WRAPPED_ASPECT: i64 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    lattice: Lattice,
    grid: Grid,
    /// The cells that it draws: all of the grid, or what a minimap has of it.
    field: Region,
    /// The box around the live cells, as far as it is known.
    bounds: Region,
    may_wrap: bool,
    viewport: Viewport,
    pose: Pose,
    flight: Option<Flight>,
    framing: Framing,
}

impl Camera {
    /// A good length for a move that the user asked for.
    pub const FARTHEST_CELL: u64 = 1 << 50;
    pub const GLIDE: Duration = Duration::from_millis(600);
    const ZOOM_GLIDE: Duration = Duration::from_millis(160);

    /// Shows the whole field, once and in a frame.
    pub fn new(grid: Grid, rule: Rule, viewport: Viewport) -> Self {
        let mut camera = Self {
            lattice: Lattice::of(rule),
            grid,
            field: grid.region(),
            bounds: Region::default(),
            may_wrap: false,
            viewport: Viewport::new(DVec2::ONE),
            pose: Pose { centre: DVec2::ZERO, scale: 1.0 },
            flight: None,
            framing: Framing::Free,
        };
        camera.set_viewport(viewport);
        camera.fit(camera.whole_field());
        camera
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub fn grid(&self) -> Grid {
        self.grid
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
        let size = self.field.extent;
        let least_side = LEAST_WRAPPED_SIDE.max(size.max_element() / MOST_WRAPPED_ASPECT);
        self.may_wrap && self.grid.wrapping().all() && size.min_element() >= least_side
    }

    /// Shows the whole of another field.
    pub fn start_over(&mut self, grid: Grid, rule: Rule) {
        *self = Self { may_wrap: self.may_wrap, ..Self::new(grid, rule, self.viewport) };
    }

    /// Follows the field. If it has got another size or lattice, the whole of it is shown.
    pub fn set_field(&mut self, grid: Grid, rule: Rule) {
        let (bounds, is_cut) = (self.bounds, grid.sides() != self.grid.sides() && grid != Grid::PLANE);
        if is_cut || self.lattice != Lattice::of(rule) {
            self.start_over(grid, rule);
            self.bounds = bounds;
            self.fit(self.whole_field());
        } else if std::mem::replace(&mut self.grid, grid) != grid {
            self.field = grid.region();
            // A flight may lead to a copy that is gone.
            match self.framing {
                Framing::Fitted(region) => self.fit(region),
                Framing::Tracking(_) => {}
                Framing::Free => self.set_pose(self.pose),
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
        let pose = match self.framing {
            Framing::Free => self.in_sight(goal),
            Framing::Fitted(region) => self.fitting(region),
            Framing::Tracking(tracking) => self.fitting_box(tracking.window),
        };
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
        self.grid.resolve(cell).filter(|_| self.wraps()).unwrap_or(cell)
    }

    /// The cell of the world that shows `cell` of the field, in the copy that is nearest to `screen`.
    pub fn copy_near(&self, cell: Point, screen: DVec2) -> Point {
        let size = self.field.extent;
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
        self.sight().extent.cmpge(self.field.extent) & BVec2::splat(self.wraps())
    }

    /// The part of the field that holds every visible cell on this side of a seam. It may be empty.
    pub fn visible(&self) -> Region {
        let (sight, field, repeats) = (self.sight(), self.field, self.repeats());
        let start = Point::select(repeats, field.corner, sight.corner);
        let seen = Region::between(start, Point::select(repeats, field.end(), sight.end()));
        seen.intersection(field).unwrap_or_default()
    }

    /// The moves by whole fields that make `region` touch `goal`. Without wrapping, only the move by nothing.
    pub fn shifts(&self, region: Region, goal: Region) -> impl Iterator<Item = Point> + use<> {
        if self.wraps() { self.grid } else { Grid::PLANE }.shifts(region, goal)
    }

    /// The camera that shows the field where this one shows its copy `shift` cells away.
    pub fn shifted(&self, shift: Point) -> Self {
        let centre = self.pose.centre - self.lattice.world_from_field() * shift.as_dvec2();
        Self { pose: Pose { centre, ..self.pose }, flight: None, framing: Framing::Free, ..*self }
    }

    /// The pose in which `region` fills the uncovered part of the screen.
    pub fn fitting(&self, region: Region) -> Pose {
        self.fitting_box(self.lattice.bounds(region).into())
    }

    /// The same for the corners of a box in the world.
    fn fitting_box(&self, [low, high]: [DVec2; 2]) -> Pose {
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
        let is_tracking = self.is_tracking();
        self.viewport.insets = Insets::default();
        self.set_pose(Pose { centre, ..self.pose });
        if is_tracking {
            self.track_from_here();
        }
        self
    }

    /// Jumps to a pose, as far as the field stays in sight.
    pub fn set_pose(&mut self, pose: Pose) {
        (self.pose, self.flight, self.framing) = (self.wrapped(self.allowed(pose)), None, Framing::Free);
    }

    /// Jumps to `region`, and keeps it fitted when the window changes.
    pub fn fit(&mut self, region: Region) {
        (self.pose, self.flight, self.framing) = (self.fitting(region), None, Framing::Fitted(region));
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
        self.fly(self.nearest(self.fitting(region), self.pose), duration, true, now);
        self.framing = Framing::Fitted(region);
    }

    pub fn fly_to_cell(&mut self, cell: Point, scale: f64, now: Instant) {
        self.fly_to(self.looking_at(self.lattice.centre(cell), self.allowed_scale(scale)), Self::GLIDE, now);
    }

    /// Moves along with something on a field of squares, also round a torus, without ending a smooth move.
    pub fn carry(&mut self, mut by_cells: DVec2) {
        let back = self.turns_to(self.middle(self.pose) + by_cells);
        by_cells -= DVec2::select(by_cells.cmpne(DVec2::ZERO) & self.grid.wrapping(), back, DVec2::ZERO);
        let flight = self.flight.iter_mut().flat_map(|flight| [&mut flight.from, &mut flight.to]);
        flight.chain([&mut self.pose]).for_each(|pose| pose.centre += by_cells);
    }

    /// The cell in the middle of the uncovered part of the screen.
    pub fn middle_cell(&self) -> Point {
        self.cell_at(self.viewport.clear_area().0)
    }

    pub fn is_moving(&self) -> bool {
        self.flight.is_some() || self.is_catching_up()
    }

    /// Advances a smooth move.
    pub fn tick(&mut self, now: Instant) {
        self.keep_track(now);
        let Some(flight) = self.flight else { return };
        let elapsed = now.saturating_duration_since(flight.start);
        if elapsed >= flight.duration {
            (self.pose, self.flight) = (self.wrapped(flight.to), None);
        } else {
            self.pose = self.wrapped(flight.pose(elapsed.div_duration_f64(flight.duration), self.viewport));
        }
    }

    /// The cells that it draws.
    pub fn field(&self) -> Region {
        self.field
    }

    /// All that there is to see: the whole of a bounded side, and along an unbounded one the pattern.
    pub fn whole_field(&self) -> Region {
        self.grid.across(self.pattern().unwrap_or(Region::centred(EMPTY_SIGHT)))
    }

    /// A camera that shows `world` at `screen` on a single field, however small that then is.
    pub(super) fn pinned(&self, world: DVec2, screen: DVec2, scale: f64) -> Self {
        Self {
            pose: self.pinning(world, screen, scale),
            flight: None,
            framing: Framing::Free,
            field: self.whole_field(),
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
        let whole = self.whole_field();
        let widest = self.grid.across(whole.union(Region::centred(LEAST_OPEN_SIGHT).moved(whole.middle())));
        // A pattern that has shrunk does not pull the camera in.
        let least = if self.grid.is_bounded() { f64::INFINITY } else { self.pose.scale };
        scale.clamp((self.fitting(widest).scale * MIN_SHARE_OF_FIT).min(least), MAX_SCALE)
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
        let pose = Pose { centre: pose.centre.clamp(-FARTHEST, FARTHEST), ..pose };
        if self.wraps() || self.grid == Grid::PLANE {
            return pose;
        }
        let (middle, world_from_field) = (self.middle(pose), self.lattice.world_from_field());
        let reach = self.viewport.clear_area().1 * REACH / pose.scale;
        let in_field = (world_from_field.inverse() * middle)
            .clamp(self.field.corner.as_dvec2(), self.field.end().as_dvec2());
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
        let (world_from_field, size) = (self.lattice.world_from_field(), self.field.extent.as_dvec2());
        world_from_field * (round(world_from_field.inverse() * way / size) * size)
    }

    /// The way from the field to its copy that has this point of the world.
    fn turns_to(&self, world: DVec2) -> DVec2 {
        self.whole_turns(world - self.lattice.world_from_field() * self.field.corner.as_dvec2(), DVec2::floor)
    }

    /// The pose that looks the same and has its middle in the field.
    fn wrapped(&self, pose: Pose) -> Pose {
        let centre = pose.centre - self.turns_to(self.middle(pose));
        if self.wraps() { Pose { centre, ..pose } } else { pose }
    }

    /// The pose that looks the same and is nearest to `other`.
    fn nearest(&self, pose: Pose, other: Pose) -> Pose {
        let centre = pose.centre - self.whole_turns(self.middle(pose) - self.middle(other), DVec2::round);
        if self.wraps() { Pose { centre, ..pose } } else { pose }
    }

    fn fly(&mut self, to: Pose, duration: Duration, eases_in: bool, now: Instant) {
        self.flight = Some(Flight { from: self.pose, to, start: now, duration, eases_in });
        self.framing = Framing::Free;
    }
}

#[cfg(test)]
mod tests;
