//! Cells in space. They cost what lives, however far apart that is.

mod builder;
mod fingerprint;
mod flat;
mod frame;
mod node;
mod shared;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub use builder::CellsBuilder;
pub use fingerprint::Fingerprint;
pub use node::{Content, LEAF_LEVEL, LEAF_SIDE, Leaf, Node, offset_of};

use self::shared::Memo;
use super::{Pattern, Point, Region};

/// The states of some cells, with their places: a quadtree in which empty squares are left out.
///
/// It never changes, so clones share it, and so may equal parts of it.
#[derive(Clone, Default)]
pub struct Cells {
    /// With the place of its top-left cell.
    root: Option<(Point, Arc<Node>)>,
    distinct_bytes: Arc<OnceLock<usize>>,
}

impl Cells {
    pub fn of_tree(corner: Point, root: Option<Arc<Node>>) -> Self {
        Self { root: root.map(|root| (corner, root)), distinct_bytes: Arc::default() }
    }

    pub fn tree(&self) -> Option<(Point, &Arc<Node>)> {
        self.root.as_ref().map(|(corner, root)| (*corner, root))
    }

    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// The number of non-empty cells.
    pub fn population(&self) -> u128 {
        self.tree().map_or(0, |(_, root)| root.population())
    }

    /// The smallest rectangle around the non-empty cells. Without any, it is empty.
    pub fn bounds(&self) -> Region {
        self.tree().map_or_else(Region::default, |(corner, root)| root.bounds().moved(corner))
    }

    /// The memory that it takes, if it shares none.
    pub fn bytes(&self) -> usize {
        self.tree().map_or(0, |(_, root)| root.bytes())
    }

    /// The memory that it really takes, with each shared node counted once.
    pub fn distinct_bytes(&self) -> usize {
        let count = |(_, root)| shared::new_bytes(root, &mut Default::default());
        *self.distinct_bytes.get_or_init(|| self.tree().map_or(0, count))
    }

    /// Whether most of its squares are shared.
    pub fn is_repetitive(&self) -> bool {
        self.bytes() / 4 > self.distinct_bytes()
    }

    /// How many of its tree's squares with a side of 2 to the power of `level` have cells, at most [`u64::MAX`].
    pub fn squares(&self, level: u32) -> u64 {
        self.tree().map_or(0, |(_, root)| shared::squares(root, level, &mut Memo::default()))
    }

    /// Equal cells have equal hashes, wherever their trees' corners lie. It takes no time.
    pub fn hash(&self) -> u64 {
        self.tree()
            .map_or_else(Fingerprint::default, |(corner, root)| root.fingerprint().moved(corner))
            .hash()
    }

    pub fn moved(&self, by: Point) -> Self {
        Self { root: self.root.clone().map(|(corner, root)| (corner + by, root)), ..self.clone() }
    }

    /// With the top-left corner of their box at the origin.
    pub fn at_origin(&self) -> Self {
        self.moved(-self.bounds().corner)
    }

    /// The box around them, which must be small enough to be stored cell by cell.
    pub fn pattern(&self) -> Pattern {
        self.read(self.bounds())
    }

    /// A picture of their box with sides of at most so many cells. From afar it shows where any cells are.
    pub fn miniature(&self, most_side: u32) -> Pattern {
        let bounds = self.bounds();
        let scale = (bounds.extent.max_element() - 1) / i64::from(most_side) + 1;
        let extent = (bounds.extent - 1).div_euclid(Point::splat(scale)) + 1;
        let mut picture = Pattern::new(Region { extent, ..bounds }.size());
        let mut mark = |place: Point, state| {
            let place = ((place - bounds.corner) / scale).as_uvec2();
            picture.set(place.x, place.y, state);
        };
        for (corner, node) in self.nodes(bounds, scale.ilog2()) {
            match node.content() {
                Content::Leaf(leaf) if scale < LEAF_SIDE => {
                    leaf.cells().for_each(|(place, state)| mark(corner + place, state))
                }
                _ => mark(corner + node.bounds().middle(), 1),
            }
        }
        picture
    }

    /// The leaves whose cells may reach into `region`, each with the place of its top-left cell.
    pub fn leaves(&self, region: Region) -> impl Iterator<Item = (Point, &Leaf)> {
        self.nodes(region, LEAF_LEVEL).filter_map(|(corner, node)| match node.content() {
            Content::Leaf(leaf) => Some((corner, leaf)),
            Content::Quarters(_) => None,
        })
    }

    /// The same for the largest squares of at most this level, which are never smaller than a leaf.
    pub fn nodes(&self, region: Region, level: u32) -> impl Iterator<Item = (Point, &Node)> {
        let mut waiting = Vec::from_iter(self.tree());
        std::iter::from_fn(move || {
            loop {
                let (corner, node) = waiting.pop()?;
                if node.bounds().moved(corner).intersection(region).is_none() {
                    continue;
                } else if node.level() <= level.max(LEAF_LEVEL) {
                    return Some((corner, &**node));
                }
                waiting.extend(node.quarters(corner).rev());
            }
        })
    }

    /// Every non-empty cell with its state, in no promised order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, u8)> {
        let leaves = self.leaves(self.bounds());
        leaves.flat_map(|(corner, leaf)| leaf.cells().map(move |(place, state)| (corner + place, state)))
    }

    /// Calls `run(start, length, state)` in reading order, for each longest row of equal cells that are not empty.
    pub fn each_run<E>(&self, mut run: impl FnMut(Point, i64, u8) -> Result<(), E>) -> Result<(), E> {
        let mut leaves = Vec::from_iter(self.leaves(self.bounds()));
        leaves.sort_unstable_by_key(|(corner, _)| (corner.y, corner.x));
        let (mut start, mut length, mut state) = (Point::ZERO, 0, 0);
        for band in leaves.chunk_by(|a, b| a.0.y == b.0.y) {
            for (y, &(corner, leaf)) in (0..LEAF_SIDE).flat_map(|y| band.iter().map(move |leaf| (y, leaf))) {
                for (x, next_length, next_state) in leaf.runs(y as usize) {
                    let next_start = corner + Point::new(x, y);
                    if (next_start, next_state) != (start + Point::new(length, 0), state) {
                        if length > 0 {
                            run(start, length, state)?;
                        }
                        (start, length, state) = (next_start, 0, next_state);
                    }
                    length += next_length;
                }
            }
        }
        if length > 0 { run(start, length, state) } else { Ok(()) }
    }

    /// The states in `region`, which must be small enough to be stored cell by cell.
    pub fn read(&self, region: Region) -> Pattern {
        let mut pattern = Pattern::new(region.size());
        for (corner, leaf) in self.leaves(region) {
            let rows = (region.corner.y - corner.y).max(0)..(region.end().y - corner.y).min(LEAF_SIDE);
            for (y, row) in rows.map(|y| (y, leaf.row::<8>(y as usize))).filter(|(_, row)| *row != [0; 8]) {
                let start = corner - region.corner + Point::new(0, y);
                pattern.overlay_word(start, row.map(|bits| bits as u32));
                pattern.overlay_word(start + Point::new(32, 0), row.map(|bits| (bits >> 32) as u32));
            }
        }
        pattern
    }

    /// Only the cells in `region`.
    pub fn cropped(&self, region: Region) -> Self {
        self.cut(region, true)
    }

    /// Only the cells outside `region`.
    pub fn without(&self, region: Region) -> Self {
        self.cut(region, false)
    }

    fn cut(&self, region: Region, keeps_inside: bool) -> Self {
        let Some((corner, root)) = self.tree() else { return Self::default() };
        let inside = self.bounds().intersection(region).map_or_else(Region::default, |it| it.moved(-corner));
        Self::of_tree(corner, shared::cut(root, inside, keeps_inside, &mut Memo::default()))
    }

    /// With each state replaced. An empty cell stays empty.
    pub fn with_states(&self, new_state: impl Fn(u8) -> u8) -> Self {
        let Some((corner, root)) = self.tree() else { return Self::default() };
        Self::of_tree(corner, shared::with_states(root, &new_state, &mut Memo::default()))
    }

    /// The highest state that a cell has.
    pub fn highest_state(&self) -> u8 {
        self.tree().map_or(0, |(_, root)| root.highest_state())
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        let summary = |cells: &Self| (cells.population(), cells.bounds(), cells.hash());
        summary(self) == summary(other)
            && self.tree().is_none_or(|(corner, ours)| {
                let theirs = other.square(corner, ours.level());
                shared::are_equal([Some(ours), theirs.as_ref()], &mut Memo::default())
            })
    }
}

impl Eq for Cells {}

impl Cells {
    /// The square of cells from `corner` on, wherever the tree's own leaves lie.
    pub fn leaf_at(&self, corner: Point) -> Leaf {
        let mut found = Leaf::default();
        for (place, leaf) in self.leaves(Region { corner, extent: Point::splat(LEAF_SIDE) }) {
            found.overlay(leaf, place - corner);
        }
        found
    }
}

impl fmt::Debug for Cells {
    /// Small patterns are drawn, so that a failing test shows them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bounds() {
            bounds if bounds.cells() <= 5000 => write!(f, "at {}: {:?}", bounds.corner, self.read(bounds)),
            bounds => write!(f, "{} cells in {bounds:?}", self.population()),
        }
    }
}
