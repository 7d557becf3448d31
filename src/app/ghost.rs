//! A pasted or picked pattern, which follows the pointer until it is placed.

use std::sync::Arc;

use super::{Notice, Transform};
use crate::cpu::VectorEngine;
use crate::life::{Blend, Edge, Engine, Grid, Pattern, Point, Region, Rule, Size};
use crate::sim::Edit;
use crate::view::{Camera, Lattice};

/// Farther than any rule reaches in a generation, with a cell to spare.
const STEP_MARGIN: u32 = 4;

/// A pattern and its place. While it waits to be placed, it lies inside the field or across a seam.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub pattern: Arc<Pattern>,
    /// The top-left cell.
    pub corner: Point,
}

impl Ghost {
    /// `position` is that of the top-left cell in a file's coordinates. It tells how triangles point.
    pub fn new(pattern: &Pattern, position: Point, grid: Grid) -> Result<Self, Notice> {
        let bounds = pattern.bounds().ok_or(Notice::NothingToPaste)?;
        let corner = grid.origin() + position + bounds.corner;
        Ok(Self { pattern: Arc::new(pattern.cropped(bounds)), corner })
    }

    pub fn region(&self) -> Region {
        Region::new(self.corner, self.pattern.size())
    }

    fn centre(&self) -> Point {
        self.corner + self.pattern.size().as_point() / 2
    }

    /// Moved as near to `centre` as the field's sides and the triangles' directions allow.
    pub fn moved(&self, centre: Point, camera: &Camera) -> Result<Self, Notice> {
        let (size, field, lattice) = (self.pattern.size(), camera.whole_field(), camera.lattice());
        let corners = Region::between(Point::ZERO, field.end() - size.as_point() + 1);
        let wanted = (centre - size.as_point() / 2).min(corners.end() - 1).max(Point::ZERO);
        [Point::ZERO, Point::X, Point::NEG_X, Point::Y, Point::NEG_Y]
            .into_iter()
            .map(|nudge| wanted + nudge)
            .find(|&corner| corners.contains(corner) && lattice.aligned(corner, self.corner) == corner)
            .map(|corner| Self { pattern: self.pattern.clone(), corner })
            .ok_or(Notice::DoesNotFit { pattern: size, field: field.size })
    }

    /// Like [`Ghost::moved`], but it passes the seams of a field that wraps.
    pub fn carried(&self, centre: Point, camera: &Camera) -> Result<Self, Notice> {
        let inside = self.moved(centre, camera)?;
        let corner = camera.lattice().aligned(centre - self.pattern.size().as_point() / 2, self.corner);
        Ok(if camera.wraps() { Self { corner, ..inside } } else { inside })
    }

    /// Turned or flipped around its centre.
    pub fn transformed(&self, transform: Transform, camera: &Camera) -> Result<Self, Notice> {
        let lattice = camera.lattice();
        let half_turn = if lattice == Lattice::Square { 2 } else { 3 };
        let (mirrors_first, turns, mirrors_last) = match transform {
            Transform::Clockwise => (false, 1, false),
            Transform::Anticlockwise => (true, 1, true),
            Transform::FlipLeftRight => (true, 0, false),
            Transform::FlipTopBottom => (true, half_turn, false),
        };
        let mut placed = (Pattern::clone(&self.pattern), self.corner);
        if mirrors_first {
            placed = lattice.mirrored(&placed.0, placed.1);
        }
        for _ in 0..turns {
            placed = lattice.turned(&placed.0, placed.1);
        }
        if mirrors_last {
            placed = lattice.mirrored(&placed.0, placed.1);
        }
        Self { pattern: Arc::new(placed.0), corner: placed.1 }.moved(self.centre(), camera)
    }

    /// One generation on, alone in empty space.
    pub fn stepped(&self, rule: Rule, camera: &Camera) -> Result<Self, Notice> {
        let size = self.pattern.size();
        let grid =
            Grid::new(Size::new(size.width + 2 * STEP_MARGIN, size.height + 2 * STEP_MARGIN), Edge::Wall);
        let field = Grid::new(camera.whole_field().size, Edge::Wall);
        // Each triangle must point the way that it does on the field.
        let mut corner = Point::splat(STEP_MARGIN.into());
        corner.x += i64::from(grid.points_up(corner) != field.points_up(self.corner));
        let mut engine = VectorEngine::new(grid, rule)?;
        engine.stamp(&self.pattern, corner, Blend::Over)?;
        engine.advance(1)?;
        let cells = engine.read(grid.region())?;
        let bounds = cells.bounds().ok_or(Notice::GhostWouldDie)?;
        let next =
            Self { pattern: Arc::new(cells.cropped(bounds)), corner: self.corner + bounds.corner - corner };
        next.carried(next.centre(), camera)
    }

    pub fn stamp(&self, blend: Blend) -> Edit {
        Edit::Stamp { pattern: self.pattern.clone(), corner: self.corner, blend }
    }
}
