//! The shape of space, and the one place that knows how it wraps.

use std::fmt;

use glam::BVec2;
use serde::{Deserialize, Serialize};

use super::{Point, Region, Size, Twist};

/// What lies beyond the last cell of a side that is bounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edge {
    /// The opposite side of the field.
    #[default]
    Torus,
    /// Cells that stay empty.
    Wall,
    /// Other cells of the rim. Both sides are bounded.
    Twisted(Twist),
}

/// The shape of a field. It is centred on the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid {
    sides: [Option<u32>; 2],
    edge: Edge,
}

impl Grid {
    /// The unbounded plane.
    pub const PLANE: Self = Self { sides: [None; 2], edge: Edge::Wall };

    /// A field that is bounded all round.
    pub const fn new(size: Size, edge: Edge) -> Self {
        Self { sides: [Some(size.width), Some(size.height)], edge }
    }

    /// A side that is `None` is unbounded.
    pub fn with_sides(sides: [Option<u32>; 2], edge: Edge) -> Self {
        if sides == [None; 2] { Self::PLANE } else { Self { sides, edge } }
    }

    pub fn with_edge(self, edge: Edge) -> Self {
        Self::with_sides(self.sides, edge)
    }

    /// With the shorter side as long as the other, if it is a sphere.
    pub fn squared_for_sphere(self) -> Self {
        let is_sphere = self.edge == Edge::Twisted(Twist::Sphere);
        if is_sphere { Self { sides: [self.sides[0].max(self.sides[1]); 2], ..self } } else { self }
    }

    pub const fn sides(self) -> [Option<u32>; 2] {
        self.sides
    }

    pub const fn edge(self) -> Edge {
        self.edge
    }

    /// There is one only if both sides are bounded.
    pub fn size(self) -> Option<Size> {
        Some(Size::new(self.sides[0]?, self.sides[1]?))
    }

    pub fn is_bounded(self) -> bool {
        self.bounded().all()
    }

    /// The axes along which the field ends.
    pub fn bounded(self) -> BVec2 {
        self.sides.map(|side| side.is_some()).into()
    }

    /// The axes along which the field repeats.
    pub fn wrapping(self) -> BVec2 {
        match self.edge {
            Edge::Torus => self.bounded(),
            Edge::Wall | Edge::Twisted(_) => BVec2::FALSE,
        }
    }

    /// Every cell that there is.
    pub fn region(self) -> Region {
        self.across(Region::EVERYWHERE)
    }

    /// The whole of each bounded side, and of an unbounded one what `open` has.
    pub fn across(self, open: Region) -> Region {
        let own = Region::centred(Size::new(self.sides[0].unwrap_or(0), self.sides[1].unwrap_or(0)));
        let choose = |own, open| Point::select(self.bounded(), own, open);
        Region { corner: choose(own.corner, open.corner), extent: choose(own.extent, open.extent) }
    }

    /// Where engines and pictures begin to count their words and blocks.
    pub fn anchor(self) -> Point {
        self.across(Region::default()).corner
    }

    /// The moves by whole fields that make `region` touch `goal`. Along an axis that does not wrap, there is none.
    pub fn shifts(self, region: Region, goal: Region) -> impl Iterator<Item = Point> + use<> {
        let choose = |wrapping, other| Point::select(self.wrapping(), wrapping, other);
        let period = choose(self.region().extent, Point::ONE);
        let first = goal.corner.saturating_sub(region.end()).div_euclid(period).saturating_add(Point::ONE);
        let last = (goal.end() - 1).saturating_sub(region.corner).div_euclid(period);
        let turns = Region::between(choose(first, Point::ZERO), choose(last, Point::ZERO) + 1);
        turns.points().map(move |turn| turn * period)
    }

    /// The cell of the field that `point` stands for, or `None` beyond a wall.
    #[inline]
    pub fn resolve(self, point: Point) -> Option<Point> {
        if let Edge::Twisted(twist) = self.edge
            && !self.region().contains(point)
        {
            let Region { corner, extent } = self.region();
            return Some(corner + twist.resolve(point.saturating_sub(corner), extent));
        }
        Some(Point::new(self.resolve_along(0, point.x)?, self.resolve_along(1, point.y)?))
    }

    /// Like [`Grid::resolve`], for a column if `axis` is 0, and else for a row. A twist counts as a wall.
    #[inline(always)]
    pub fn resolve_along(self, axis: usize, place: i64) -> Option<i64> {
        let Some(side) = self.sides[axis].map(i64::from) else { return Some(place) };
        match (place.saturating_add(side / 2), self.edge) {
            (inside, _) if (0..side).contains(&inside) => Some(place),
            (outside, Edge::Torus) => Some(outside.rem_euclid(side) - side / 2),
            (_, Edge::Wall | Edge::Twisted(_)) => None,
        }
    }
}

impl fmt::Display for Grid {
    /// Its width and height.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = self.sides.map(|side| side.map_or("∞".into(), |side| side.to_string()));
        write!(f, "{width}x{height}")
    }
}

/// Whether this cell's tip is at the top on the triangular lattice.
pub fn points_up(cell: Point) -> bool {
    (cell.x ^ cell.y) & 1 == 0
}
