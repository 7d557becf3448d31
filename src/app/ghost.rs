//! A pasted or picked pattern, which follows the pointer until it is placed.

use std::sync::Arc;

use super::{Notice, Transform};
use crate::cpu::VectorEngine;
use crate::life::{Blend, Cells, Engine, Grid, Pattern, Point, Region, Rule, Size};
use crate::sim::Edit;
use crate::view::{Camera, Lattice};

/// On an unbounded field, no larger rectangle is pasted, turned or filled, since that takes every cell of it.
const LARGEST: Size = Size::square(16384);

/// A pattern and its place. While it waits to be placed, it lies inside the field or across a seam.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub pattern: Arc<Pattern>,
    /// The top-left cell.
    pub corner: Point,
}

impl Ghost {
    /// Their place tells how triangles point.
    pub fn new(cells: &Cells) -> Result<Self, Notice> {
        let bounds =
            Some(cells.bounds()).filter(|bounds| !bounds.is_empty()).ok_or(Notice::NothingToPaste)?;
        Ok(Self { pattern: Arc::new(cells.read(bounds)), corner: bounds.corner })
    }

    /// Refuses a region that is too large to be worked on cell by cell.
    pub fn room_for(region: Region, grid: Grid) -> Result<Region, Notice> {
        let fits = grid.is_bounded() || region.cells() <= LARGEST.cells();
        if fits { Ok(region) } else { Err(Notice::SelectionTooLarge(LARGEST)) }
    }

    pub fn region(&self) -> Region {
        Region::new(self.corner, self.pattern.size())
    }

    /// That of a cell of the field. It is 0 outside the ghost.
    pub fn state(&self, cell: Point) -> u8 {
        let inside = cell - self.corner;
        if self.region().contains(cell) { self.pattern.get(inside.x as u32, inside.y as u32) } else { 0 }
    }

    fn centre(&self) -> Point {
        self.corner + self.pattern.size().as_point() / 2
    }

    /// Moved as near to `centre` as the field's sides and the triangles' directions allow.
    pub fn moved(&self, centre: Point, camera: &Camera) -> Result<Self, Notice> {
        Ok(Self { pattern: self.pattern.clone(), corner: Self::corner_near(self.region(), centre, camera)? })
    }

    /// Where the corner of a ghost in `region` would be after that.
    pub fn corner_near(region: Region, centre: Point, camera: &Camera) -> Result<Point, Notice> {
        let (field, lattice) = (camera.field(), camera.lattice());
        let corners = Region::between(field.corner, field.end() - region.extent + 1);
        let wanted = (centre - region.extent / 2).min(corners.end() - 1).max(field.corner);
        [Point::ZERO, Point::X, Point::NEG_X, Point::Y, Point::NEG_Y]
            .into_iter()
            .map(|nudge| wanted + nudge)
            .find(|&corner| corners.contains(corner) && lattice.aligned(corner, region.corner) == corner)
            .ok_or_else(|| Notice::DoesNotFit { pattern: region.size(), field: camera.grid() })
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
        let mut engine = VectorEngine::without_ages(Grid::PLANE, rule)?;
        engine.stamp(&self.pattern, self.corner, Blend::Over)?;
        engine.advance(1)?;
        let next = Self::new(&engine.cells()?).map_err(|_| Notice::GhostWouldDie)?;
        next.carried(next.centre(), camera)
    }

    pub fn stamp(&self, blend: Blend) -> Edit {
        Edit::Stamp { pattern: self.pattern.clone(), corner: self.corner, blend }
    }
}
