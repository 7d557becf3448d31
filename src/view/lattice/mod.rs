//! Where the cells of each lattice lie in the world.
//!
//! Hexagons are stored as Golly stores them, in a sheared square grid, so each row is drawn half a
//! cell left of the row above it and a field is a parallelogram. Triangles alternate along a row.

use glam::{DMat2, DVec2};

use crate::life::{Neighbourhood, Pattern, Point, Region, Rule, Size, points_up};

/// The height of an equilateral triangle with sides of 1.
const HEIGHT: f64 = 0.866_025_403_784_438_6;
/// This gives a triangle nearly the area of a square cell.
const TRIANGLE_SIDE: f64 = 1.5;
/// An outline follows the cells' edges up to this many cells a side, and is straight beyond.
const EXACT_OUTLINE_CELLS: u32 = 1024;

/// The shape of the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lattice {
    #[default]
    Square,
    Hexagonal,
    Triangular,
}

impl Lattice {
    pub fn of(rule: Rule) -> Self {
        match rule.neighbourhood {
            Neighbourhood::Moore | Neighbourhood::VonNeumann => Self::Square,
            Neighbourhood::Hexagonal => Self::Hexagonal,
            Neighbourhood::Triangular => Self::Triangular,
        }
    }

    /// Maps continuous field coordinates, in which cell (x, y) spans x..x+1 and y..y+1, to the world.
    pub fn world_from_field(self) -> DMat2 {
        match self {
            Self::Square => DMat2::IDENTITY,
            Self::Hexagonal => DMat2::from_cols(DVec2::X, DVec2::new(-0.5, HEIGHT)),
            Self::Triangular => DMat2::from_diagonal(DVec2::new(0.5, HEIGHT) * TRIANGLE_SIDE),
        }
    }

    /// Whether the cell is a triangle with its tip at the top.
    pub fn points_up(self, cell: Point) -> bool {
        self == Self::Triangular && points_up(cell)
    }

    /// The cell's centre of gravity.
    pub fn centre(self, cell: Point) -> DVec2 {
        let down = match self {
            Self::Triangular if self.points_up(cell) => 2.0 / 3.0,
            Self::Triangular => 1.0 / 3.0,
            _ => 0.5,
        };
        self.world_from_field() * (cell.as_dvec2() + DVec2::new(0.5, down))
    }

    /// The cell's corners, clockwise on the screen, from the leftmost of the topmost.
    pub fn corners(self, cell: Point) -> Vec<DVec2> {
        let sixths: &[(i32, i32)] = match self {
            Self::Square => &[(0, 0), (6, 0), (6, 6), (0, 6)],
            Self::Hexagonal => &[(1, -1), (5, 1), (7, 5), (5, 7), (1, 5), (-1, 1)],
            Self::Triangular if self.points_up(cell) => &[(3, 0), (9, 6), (-3, 6)],
            Self::Triangular => &[(-3, 0), (9, 0), (3, 6)],
        };
        let corner = |&(x, y): &(i32, i32)| cell.as_dvec2() + DVec2::new(x.into(), y.into()) / 6.0;
        sixths.iter().map(|sixths| self.world_from_field() * corner(sixths)).collect()
    }

    /// The cell that covers a point of the world. It may lie outside the field.
    pub fn cell_at(self, world: DVec2) -> Point {
        let near = (self.world_from_field().inverse() * world).floor().as_i64vec2();
        if self == Self::Square {
            return near;
        }
        // In a tiling by regular polygons, a point belongs to the cell with the nearest centre.
        let candidates =
            Region::new(near.clamp(-Point::splat(1 << 60), Point::splat(1 << 60)) - 1, Size::square(3));
        let distance = |cell: &Point| self.centre(*cell).distance_squared(world);
        candidates.points().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(near)
    }

    /// The cells under the segment between two points of the world, each touching the one before.
    pub fn line(self, from: DVec2, to: DVec2) -> Vec<Point> {
        // One sample per column or row keeps a diagonal of squares thin. The other lattices are
        // sampled finely, since a missed triangle would look like a gap.
        let (from, to, steps) = if self == Self::Square {
            let (from, to) = (self.centre(self.cell_at(from)), self.centre(self.cell_at(to)));
            (from, to, (to - from).abs().max_element())
        } else {
            (from, to, (from.distance(to) * 4.0).ceil())
        };
        let sample = |step: u64| self.cell_at(from.lerp(to, step as f64 / steps.max(1.0)));
        let mut cells: Vec<Point> = (0..=steps as u64).map(sample).collect();
        cells.dedup();
        cells
    }

    /// The cells under a round brush that is about `diameter` cells wide. A diameter of 1 is one cell.
    pub fn brush(self, cell: Point, diameter: u32) -> Vec<Point> {
        if diameter <= 1 {
            return vec![cell];
        }
        // An even width is centred on a corner of the cell, or it could not differ from an odd one.
        let centre = if diameter % 2 == 1 { self.centre(cell) } else { self.corners(cell)[0] };
        let around = Region::new(cell - i64::from(diameter), Size::square(2 * diameter + 1));
        let radius = f64::from(diameter) / 2.0;
        around.points().filter(|&other| self.centre(other).distance(centre) <= radius + 1e-6).collect()
    }

    /// The corners of the polygon around a region, clockwise. It need not be convex.
    pub fn outline(self, region: Region) -> Vec<DVec2> {
        let (first, last) = (region.corner, region.end() - 1);
        let is_exact = !region.is_empty() && region.fits_in(Size::square(EXACT_OUTLINE_CELLS));
        let (columns, rows) = (first.x..=last.x, first.y..=last.y);
        let corners = |x: i64, y: i64, which: [usize; 2]| {
            let all = self.corners(Point::new(x, y));
            which.map(|index| all[index])
        };
        let mut outline: Vec<DVec2> = match self {
            Self::Hexagonal if is_exact => {
                let top = columns.clone().flat_map(|x| corners(x, first.y, [0, 1]));
                let right = rows.clone().flat_map(|y| corners(last.x, y, [1, 2]));
                let bottom = columns.rev().flat_map(|x| corners(x, last.y, [3, 4]));
                let left = rows.rev().flat_map(|y| corners(first.x, y, [4, 5]));
                top.chain(right).chain(bottom).chain(left).collect()
            }
            Self::Triangular if is_exact => {
                let side = |x: i64, y: i64, up: [usize; 2], down: [usize; 2]| {
                    corners(x, y, if self.points_up(Point::new(x, y)) { up } else { down })
                };
                let right = rows.clone().flat_map(|y| side(last.x, y, [0, 1], [1, 2]));
                right.chain(rows.rev().flat_map(|y| side(first.x, y, [2, 0], [2, 0]))).collect()
            }
            _ => self.frame(region).into(),
        };
        outline.dedup_by(|a, b| a.distance(*b) < 1e-6);
        outline
    }

    /// The parallelogram that a region's rows and columns span, clockwise.
    fn frame(self, region: Region) -> [DVec2; 4] {
        let (start, end) = (region.corner.as_dvec2(), region.end().as_dvec2());
        [start, start.with_x(end.x), end, end.with_x(start.x)].map(|corner| self.world_from_field() * corner)
    }

    /// The top-left and bottom-right corners of an upright box around a region's cells.
    pub fn bounds(self, region: Region) -> (DVec2, DVec2) {
        let overhang = match self {
            Self::Square => DVec2::ZERO,
            Self::Hexagonal => DVec2::new(0.0, HEIGHT / 6.0),
            Self::Triangular => DVec2::new(TRIANGLE_SIDE / 4.0, 0.0),
        };
        let [a, b, c, d] = self.frame(region);
        (a.min(d) - overhang, b.max(c) + overhang)
    }

    /// The place at or next to `corner` where a pattern looks as it did at `home`.
    ///
    /// Moved by an odd number of cells, every triangle would be turned upside down.
    pub fn aligned(self, corner: Point, home: Point) -> Point {
        corner + Point::X * i64::from(self.points_up(corner) != self.points_up(home))
    }

    /// The pattern that lies at `corner`, turned clockwise by the least angle that maps the lattice
    /// to itself: 90° for squares, else 60°. Returns it with a new corner close by.
    pub fn turned(self, pattern: &Pattern, corner: Point) -> (Pattern, Point) {
        match self {
            Self::Square => (pattern.rotated(), corner),
            _ => self.mapped(pattern, corner, DMat2::from_angle(std::f64::consts::FRAC_PI_3)),
        }
    }

    /// Like [`Lattice::turned`], with left and right exchanged as they are seen.
    pub fn mirrored(self, pattern: &Pattern, corner: Point) -> (Pattern, Point) {
        match self {
            Self::Square => (pattern.mirrored(), corner),
            _ => self.mapped(pattern, corner, DMat2::from_diagonal(DVec2::new(-1.0, 1.0))),
        }
    }

    /// Applies a symmetry of the lattice around a point near the pattern's middle.
    fn mapped(self, pattern: &Pattern, corner: Point, symmetry: DMat2) -> (Pattern, Point) {
        let middle = corner + pattern.size().as_point() / 2;
        // Six triangles meet at a corner, but only three hexagons.
        let pivot = if self == Self::Hexagonal { self.centre(middle) } else { self.corners(middle)[0] };
        let image = |x: u32, y: u32| {
            let centre = self.centre(corner + Point::new(x.into(), y.into()));
            self.cell_at(pivot + symmetry * (centre - pivot))
        };
        let cells = pattern.cells().map(|(x, y, _)| Region::of_cell(image(x, y)));
        let bounds = cells.reduce(Region::union).unwrap_or(Region::new(corner, Size::default()));
        let place = |x, y| (image(x, y) - bounds.corner).as_uvec2().into();
        (pattern.rearranged(bounds.size(), place), bounds.corner)
    }
}

#[cfg(test)]
mod tests;
