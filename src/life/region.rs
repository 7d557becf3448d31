//! Places, sizes and rectangles.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place in cells. These are Golly's coordinates: (0, 0) is the middle of a field, and y grows downward.
pub type Point = glam::I64Vec2;

/// The width and the height of something whose every cell is stored.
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

/// A rectangle of cells. It may reach outside the field, and be as wide as the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    /// The top-left cell.
    pub corner: Point,
    /// Width and height, neither of them negative.
    pub extent: Point,
}

impl Region {
    /// No cell lies this far from the origin. The width of any region then fits its number.
    pub const FARTHEST: i64 = (1 << 62) - (1 << 20);
    pub const EVERYWHERE: Self =
        Self { corner: Point::splat(-Self::FARTHEST), extent: Point::splat(2 * Self::FARTHEST) };

    pub const fn new(corner: Point, size: Size) -> Self {
        Self { corner, extent: Point::new(size.width as i64, size.height as i64) }
    }

    /// Around the origin, the way Golly centres a pattern or a grid.
    pub const fn centred(size: Size) -> Self {
        Self::new(Point::new(-(size.width as i64 / 2), -(size.height as i64 / 2)), size)
    }

    pub const fn of_cell(cell: Point) -> Self {
        Self { corner: cell, extent: Point::ONE }
    }

    /// The cells from `start` up to, but without, `end`.
    pub fn between(start: Point, end: Point) -> Self {
        Self { corner: start, extent: end.saturating_sub(start).max(Point::ZERO) }
    }

    /// For a region that is known to be small enough to be stored cell by cell.
    pub fn size(self) -> Size {
        debug_assert!(self.extent.max_element() <= u32::MAX.into(), "{self:?} has no size");
        let side = |cells: i64| u32::try_from(cells).unwrap_or(u32::MAX);
        Size::new(side(self.extent.x), side(self.extent.y))
    }

    /// How many cells it has, or the largest number if they are more.
    pub fn cells(self) -> u64 {
        (self.extent.x as u64).saturating_mul(self.extent.y as u64)
    }

    pub fn is_empty(self) -> bool {
        self.extent.min_element() == 0
    }

    pub fn fits_in(self, size: Size) -> bool {
        self.extent.cmple(size.as_point()).all()
    }

    /// One step right of and below the bottom-right cell.
    pub fn end(self) -> Point {
        self.corner + self.extent
    }

    pub fn middle(self) -> Point {
        self.corner + self.extent / 2
    }

    pub fn moved(self, by: Point) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// With a margin on either side.
    pub fn grown(self, margin: Point) -> Self {
        Self::between(self.corner.saturating_sub(margin), self.end().saturating_add(margin))
    }

    /// Grown until its sides lie a multiple of `unit` from `anchor`.
    pub fn snapped(self, anchor: Point, unit: Point) -> Self {
        let floor = |point: Point| point - (point - anchor).rem_euclid(unit);
        Self::between(floor(self.corner), floor(self.end().saturating_add(unit - 1)))
    }

    pub fn contains(self, point: Point) -> bool {
        point.cmpge(self.corner).all() && point.cmplt(self.end()).all()
    }

    pub fn encloses(self, other: Self) -> bool {
        other.is_empty() || other.corner.cmpge(self.corner).all() && other.end().cmple(self.end()).all()
    }

    /// The cell of this region that is nearest to `point`. The region must not be empty.
    pub fn nearest(self, point: Point) -> Point {
        point.clamp(self.corner, self.end() - 1)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self::between(self.corner.max(other.corner), self.end().min(other.end()));
        (!shared.is_empty()).then_some(shared)
    }

    /// The smallest region that holds the cells of both.
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (_, true) => self,
            (true, _) => other,
            _ => Self::between(self.corner.min(other.corner), self.end().max(other.end())),
        }
    }

    /// The first of each 32 cells of a row, in reading order.
    pub fn words(self) -> impl Iterator<Item = Point> {
        self.lattice(Point::new(32, 1))
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.lattice(Point::ONE)
    }

    /// Its outermost cells: the top row, the bottom row, and what is left of the first and the last column.
    pub fn rim(self) -> impl Iterator<Item = Point> {
        let (start, last) = (self.corner, self.end() - 1);
        let rows = [start.y, last.y]
            .into_iter()
            .flat_map(move |y| (start.x..=last.x).map(move |x| Point::new(x, y)));
        rows.chain(
            [start.x, last.x]
                .into_iter()
                .flat_map(move |x| (start.y + 1..last.y).map(move |y| Point::new(x, y))),
        )
    }

    /// Where one of its cells comes in reading order.
    #[inline]
    pub fn index_of(self, cell: Point) -> usize {
        ((cell.y - self.corner.y) * self.extent.x + cell.x - self.corner.x) as usize
    }

    /// The cells that lie whole `steps` from the corner, in reading order.
    pub fn lattice(self, steps: Point) -> impl Iterator<Item = Point> {
        let (start, end) = (self.corner, self.end());
        let row = move |y| (start.x..end.x).step_by(steps.x as usize).map(move |x| Point::new(x, y));
        (start.y..end.y).step_by(steps.y as usize).flat_map(row)
    }
}

impl fmt::Display for Region {
    /// Its width and height.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.extent.x, self.extent.y)
    }
}
