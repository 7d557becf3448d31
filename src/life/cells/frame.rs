//! Puts cells into trees that have other corners.

use std::sync::Arc;

use super::node::offset_of;
use super::shared::{self, Memo};
use super::{Cells, LEAF_LEVEL, Node};
use crate::life::{Point, Region};

/// A square of this level around the origin holds the whole plane.
const HIGHEST_LEVEL: u32 = 63;

impl Cells {
    /// The cells of any square whose level is from [`LEAF_LEVEL`] to 63, as one node.
    pub fn square(&self, corner: Point, level: u32) -> Option<Arc<Node>> {
        let (own_corner, mut root) = self.root.clone()?;
        while root.level() < level {
            root = Node::of_quarters([Some(root), None, None, None])?;
        }
        let offset = [0, 1].map(|axis| i128::from(corner[axis]) - i128::from(own_corner[axis]));
        let around = std::array::from_fn(|index| {
            let [x, y] = [0, 1].map(|axis| (offset[axis] >> level) + i128::from(offset_of(index, 1)[axis]));
            let depth = root.level() - level;
            let quarter = |bit: u32| ((y >> bit & 1) * 2 + (x >> bit & 1)) as usize;
            let inside = ((x | y) >> depth == 0).then_some(&root)?;
            (0..depth).rev().try_fold(inside, |node, bit| node.quarter(quarter(bit)))
        });
        let inside = offset.map(|offset| (offset & ((1 << level) - 1)) as i64);
        shared::shifted(around, inside.into(), &mut Memo::default())
    }

    /// The smallest square around `centre` that holds all cells and is more than a leaf. There is none
    /// without cells, or if they lie too far away.
    pub fn around(&self, centre: Point) -> Option<Arc<Node>> {
        let bounds = self.bounds();
        let reach =
            centre.saturating_sub(bounds.corner).max(bounds.end().saturating_sub(centre)).max_element();
        let level = (LEAF_LEVEL + 1..=HIGHEST_LEVEL).find(|level| reach <= 1 << (level - 1))?;
        self.square(centre.checked_sub(Point::splat(1 << (level - 1)))?, level)
    }

    /// The cells of a tree of numbered squares, in which 0 is empty. Its root is given by number, level and
    /// corner, and may be wider than the plane, as long as all its cells lie on that.
    ///
    /// `node` is asked for squares that are small enough to be one, by number and level.
    pub fn of_wide_tree(
        (number, level, corner): (u32, u32, [i128; 2]),
        quarters: &impl Fn(u32) -> [u32; 4],
        node: &mut impl FnMut(u32, u32) -> Option<Arc<Node>>,
    ) -> Self {
        if number == 0 {
            return Self::default();
        } else if level < HIGHEST_LEVEL {
            return Self::of_tree(corner.map(|place| place as i64).into(), node(number, level));
        }
        quarters(number).into_iter().enumerate().fold(Self::default(), |whole, (index, number)| {
            let corner =
                [0, 1].map(|axis| corner[axis] + (i128::from(offset_of(index, 1)[axis]) << (level - 1)));
            whole.joined(&Self::of_wide_tree((number, level - 1, corner), quarters, node))
        })
    }

    /// With the cells of `other` too, whose places must be empty here.
    pub fn joined(&self, other: &Self) -> Self {
        let Some((corner, root)) = self.tree() else { return other.clone() };
        let (corner, level) = grown(corner, root.level(), other.bounds());
        let parts = [self, other].map(|cells| cells.square(corner, level));
        Self::of_tree(corner, shared::joined(parts.each_ref().map(Option::as_ref), &mut Memo::default()))
    }
}

/// Doubles a square until it holds `region` too, so that its nodes stay as they are if possible.
fn grown(mut corner: Point, level: u32, region: Region) -> (Point, u32) {
    for level in level..HIGHEST_LEVEL {
        let side = Point::splat(1 << level);
        if Region::between(corner, corner.saturating_add(side)).encloses(region) {
            return (corner, level);
        }
        corner = Point::select(region.corner.cmplt(corner), corner.saturating_sub(side), corner);
    }
    // Golly's root has its middle one row below the origin.
    (Point::Y - (1 << (HIGHEST_LEVEL - 1)), HIGHEST_LEVEL)
}
