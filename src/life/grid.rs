//! Sizes, places and edges.
//!
//! Field coordinates start at (0, 0) in the top-left cell, and y grows downward. Files use Golly's
//! coordinates, whose origin is the centre: [`Grid::origin`] converts.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place in cells. It may lie outside the field.
pub type Point = glam::I64Vec2;

/// A width and a height in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub const fn square(side: u32) -> Self {
        Self::new(side, side)
    }

    /// Reads `640x480`, or `512` for a square.
    pub fn parse(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        Some(Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?))
    }

    pub const fn cells(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// How many 32-cell words one row takes.
    pub const fn words(self) -> u32 {
        self.width.div_ceil(32)
    }

    pub const fn fits_in(self, other: Self) -> bool {
        self.width <= other.width && self.height <= other.height
    }

    /// With width and height exchanged.
    pub fn transposed(self) -> Self {
        Self::new(self.height, self.width)
    }

    pub fn as_point(self) -> Point {
        Point::new(self.width.into(), self.height.into())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A rectangle of cells. It may reach outside the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    /// The top-left cell.
    pub corner: Point,
    pub size: Size,
}

impl Region {
    pub const fn new(corner: Point, size: Size) -> Self {
        Self { corner, size }
    }

    /// The cells from `start` up to, but without, `end`.
    pub fn between(start: Point, end: Point) -> Self {
        let extent = (end - start).clamp(Point::ZERO, Point::splat(u32::MAX.into()));
        Self::new(start, Size::new(extent.x as u32, extent.y as u32))
    }

    /// One step right of and below the bottom-right cell.
    pub fn end(self) -> Point {
        self.corner + self.size.as_point()
    }

    pub fn contains(self, point: Point) -> bool {
        point.cmpge(self.corner).all() && point.cmplt(self.end()).all()
    }

    /// The cell of this region that is nearest to `point`. The region must not be empty.
    pub fn nearest(self, point: Point) -> Point {
        point.clamp(self.corner, self.end() - 1)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self::between(self.corner.max(other.corner), self.end().min(other.end()));
        (shared.size.cells() > 0).then_some(shared)
    }

    /// The smallest region that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::between(self.corner.min(other.corner), self.end().max(other.end()))
    }

    /// The first of each 32 cells of a row, in reading order.
    pub fn words(self) -> impl Iterator<Item = Point> {
        let words = Self::new(Point::ZERO, Size::new(self.size.words(), self.size.height));
        words.points().map(move |word| self.corner + word * Point::new(32, 1))
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let (start, end) = (self.corner, self.end());
        (start.y..end.y).flat_map(move |y| (start.x..end.x).map(move |x| Point::new(x, y)))
    }
}

/// What lies beyond the last cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edge {
    /// The opposite side of the field.
    #[default]
    Torus,
    /// Cells that stay empty.
    Wall,
}

/// The shape of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub size: Size,
    pub edge: Edge,
}

impl Grid {
    pub const fn new(size: Size, edge: Edge) -> Self {
        Self { size, edge }
    }

    /// The whole field.
    pub const fn region(self) -> Region {
        Region::new(Point::ZERO, self.size)
    }

    /// The cell that Golly calls (0, 0).
    pub fn origin(self) -> Point {
        self.size.as_point() / 2
    }

    /// The top-left corner that centres a pattern of this size the way Golly does.
    pub fn centred(self, size: Size) -> Point {
        self.origin() - size.as_point() / 2
    }

    /// The cell of the field that `point` stands for, or `None` beyond a wall.
    pub fn resolve(self, point: Point) -> Option<Point> {
        if self.region().contains(point) {
            return Some(point);
        }
        (self.edge == Edge::Torus).then(|| point.rem_euclid(self.size.as_point()))
    }

    /// Whether this cell's tip is at the top on the triangular lattice.
    ///
    /// It is counted from the origin, so that a pattern keeps its shape when the field is resized.
    pub fn points_up(self, point: Point) -> bool {
        (point - self.origin()).element_sum() & 1 == 0
    }
}
