//! A square with its place on the plane.

use super::store::{EMPTY, Id, LOWEST_NODE, NodeTable, middle};
use crate::cpu::Quarter;
use crate::life::{Point, Region};

/// It grows and shrinks around its centre, and may reach far beyond the coordinates.
#[derive(Clone, Copy)]
pub struct Tree {
    pub root: Id,
    /// Above [`LOWEST_NODE`].
    pub level: u32,
    /// The first cell of the root's south-east quarter.
    pub centre: Point,
}

impl Default for Tree {
    fn default() -> Self {
        Self { root: EMPTY, level: LOWEST_NODE + 1, centre: Point::ZERO }
    }
}

impl Tree {
    pub fn corner(self) -> [i128; 2] {
        self.centre.to_array().map(|centre| i128::from(centre) - (1 << (self.level - 1)))
    }

    /// With so much space around it that the root's future has all cells after these generations.
    pub fn padded(mut self, store: &mut NodeTable, generations: u64) -> Self {
        while u128::from(generations) > 1 << (self.level - 1) {
            self = self.doubled(store);
        }
        self.doubled(store).doubled(store)
    }

    fn doubled(self, store: &mut NodeTable) -> Self {
        let [nw, ne, sw, se] = store.node(self.root).quarters;
        let quarters = store.join_all([
            [EMPTY, EMPTY, EMPTY, nw],
            [EMPTY, EMPTY, ne, EMPTY],
            [EMPTY, sw, EMPTY, EMPTY],
            [se, EMPTY, EMPTY, EMPTY],
        ]);
        Self { root: store.join(quarters), level: self.level + 1, ..self }
    }

    /// Without an empty rim.
    pub fn trimmed(mut self, store: &mut NodeTable) -> Self {
        let used = |ids: &[Id]| ids.iter().filter(|&&id| id != EMPTY).count();
        while self.level > LOWEST_NODE + 1 {
            let parts = store.sixteenths(store.node(self.root).quarters);
            if used(parts.as_flattened()) > used(&middle(parts)) {
                break;
            }
            (self.root, self.level) = (store.join(middle(parts)), self.level - 1);
        }
        self
    }

    /// Whether every cell has coordinates.
    pub fn is_on_the_plane(self, store: &NodeTable) -> bool {
        let (corner, side, farthest) = (self.corner(), 1 << self.level, i128::from(Region::FARTHEST));
        (0..2).all(|axis| {
            let beyond = [-farthest - corner[axis], corner[axis] + side - farthest];
            (0..2).all(|end| beyond[end] <= 0 || beyond[end] <= self.margin(store, axis, end))
        })
    }

    /// How many columns (axis 0) or rows are empty at the root's start (end 0) or at its end.
    fn margin(self, store: &NodeTable, axis: usize, end: usize) -> i128 {
        let (mut outermost, mut margin) = (vec![self.root], 0);
        for level in (LOWEST_NODE..self.level).rev() {
            let half = |half: usize| {
                let quarters =
                    outermost.iter().flat_map(|&id| store.node(id).quarters.into_iter().enumerate());
                let found = quarters.filter(|&(index, id)| index >> axis & 1 == half && id != EMPTY);
                found.map(|(_, id)| id).collect::<Vec<_>>()
            };
            let outer = half(end);
            margin += i128::from(outer.is_empty()) << level;
            outermost = if outer.is_empty() { half(1 - end) } else { outer };
            outermost.sort_unstable();
            outermost.dedup();
        }
        let mut used = [0u64; 2];
        for &id in &outermost {
            for (y, row) in Quarter::rows(store.cells_of(store.node(id).quarters)).into_iter().enumerate() {
                used = [used[0] | row, used[1] | u64::from(row != 0) << y];
            }
        }
        margin + i128::from(if end == 0 { used[axis].trailing_zeros() } else { used[axis].leading_zeros() })
    }
}
