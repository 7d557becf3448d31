//! A pasted or picked pattern, which follows the pointer until it is placed.

use std::sync::Arc;

use crate::app::history::Edit;
use crate::app::{App, Notice, Transform};
use crate::library::Entry;
use crate::life::{Blend, Grid, Pattern, Point, Region, Rule};
use crate::view::Lattice;

/// A pattern and its place. While it waits to be placed, it always lies wholly inside the field.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub pattern: Arc<Pattern>,
    /// The top-left cell.
    pub corner: Point,
}

impl Ghost {
    pub fn region(&self) -> Region {
        Region::new(self.corner, self.pattern.size())
    }

    fn centre(&self) -> Point {
        self.corner + self.pattern.size().as_point() / 2
    }

    /// Moved as near to `centre` as the field's sides and the triangles' directions allow.
    pub(super) fn moved(&self, centre: Point, grid: Grid, lattice: Lattice) -> Result<Self, Notice> {
        let size = self.pattern.size();
        let corners = Region::between(Point::ZERO, grid.region().end() - size.as_point() + 1);
        let wanted = (centre - size.as_point() / 2).min(corners.end() - 1).max(Point::ZERO);
        [Point::ZERO, Point::X, Point::NEG_X, Point::Y, Point::NEG_Y]
            .into_iter()
            .map(|nudge| wanted + nudge)
            .find(|&corner| corners.contains(corner) && lattice.aligned(corner, self.corner) == corner)
            .map(|corner| Self { pattern: self.pattern.clone(), corner })
            .ok_or(Notice::DoesNotFit { pattern: size, field: grid.size })
    }

    /// Turned or flipped around its centre.
    pub(super) fn transformed(
        &self,
        transform: Transform,
        grid: Grid,
        lattice: Lattice,
    ) -> Result<Self, Notice> {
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
        Self { pattern: Arc::new(placed.0), corner: placed.1 }.moved(self.centre(), grid, lattice)
    }

    pub(super) fn stamp(&self, blend: Blend) -> Edit {
        Edit::Stamp { pattern: self.pattern.clone(), corner: self.corner, blend }
    }
}

impl App {
    /// `position` is that of the top-left cell in a file's coordinates. It tells how triangles point.
    pub(in crate::app) fn take_up(
        &mut self,
        pattern: Pattern,
        position: Point,
        rule: Option<Rule>,
    ) -> Result<(), Notice> {
        let bounds = pattern.bounds().ok_or(Notice::NothingToPaste)?;
        let corner = self.grid().origin() + position + bounds.corner;
        let ghost = Ghost { pattern: Arc::new(pattern.cropped(bounds)), corner };
        let at = self.editor.hover.unwrap_or(self.camera.viewport().size_points / 2.0);
        self.editor.ghost = Some(ghost.moved(self.camera.cell_at(at), self.grid(), self.lattice())?);
        self.editor.selection = None;
        if let Some(rule) = rule.filter(|&rule| !self.rule().runs_patterns_of(rule)) {
            self.tell(Notice::MadeForRule(rule));
        }
        Ok(())
    }

    /// A pattern that cannot do here what its line promises gets a field of its own.
    pub(in crate::app) fn pick(&mut self, entry: &'static Entry) -> Result<(), Notice> {
        let pattern = entry.pattern();
        let is_at_home = self.rule().runs_patterns_of(entry.rule);
        let position = entry.grid.centred(pattern.size()) - entry.grid.origin();
        if is_at_home && entry.gate.is_none() && self.take_up(pattern, position, None).is_ok() {
            return Ok(());
        }
        Ok(self.show(entry)?)
    }

    pub(in crate::app) fn move_ghost(&mut self, centre: Point) {
        let (grid, lattice) = (self.grid(), self.lattice());
        self.editor.ghost =
            self.editor.ghost.take().and_then(|ghost| ghost.moved(centre, grid, lattice).ok());
    }

    pub(in crate::app) fn place_ghost(&mut self) -> Result<(), Notice> {
        if let Some(ghost) = self.editor.ghost.take() {
            self.history.begin_step();
            self.edit(ghost.stamp(Blend::Over))?;
        }
        Ok(())
    }
}
