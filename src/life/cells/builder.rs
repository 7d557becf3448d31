//! Collects cells in any order.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::RandomState;

use super::{Cells, LEAF_LEVEL, LEAF_SIDE, Leaf, Node};
use crate::life::{Pattern, Point, Region};

/// No place may be given two states.
pub struct CellsBuilder {
    /// A leaf begins here. Rows that begin whole leaves from it are added fastest.
    anchor: Point,
    /// Each with its column and row among the leaves.
    leaves: Vec<(Point, Leaf)>,
    numbers: HashMap<Point, usize, RandomState>,
    /// The number of the leaf that was used last.
    last: usize,
}

impl CellsBuilder {
    pub fn new(anchor: Point) -> Self {
        Self { anchor, leaves: Vec::new(), numbers: HashMap::default(), last: 0 }
    }

    /// About the memory that cells of two states would take, with a run of this length added.
    pub fn bytes_with_run(&self, length: i64) -> u64 {
        let leaf_bytes = size_of::<Node>() + size_of::<[u64; LEAF_SIDE as usize]>();
        (self.leaves.len() as u64 + (length / LEAF_SIDE) as u64).saturating_mul(leaf_bytes as u64)
    }

    #[inline]
    fn leaf(&mut self, key: Point) -> &mut Leaf {
        if self.leaves.get(self.last).is_none_or(|(last, _)| *last != key) {
            self.last = *self.numbers.entry(key).or_insert_with(|| {
                self.leaves.push((key, Leaf::default()));
                self.leaves.len() - 1
            });
        }
        &mut self.leaves[self.last].1
    }

    /// Adds the 64 cells from `start` rightward, given by the binary digits of their states.
    #[inline]
    pub fn add_row<const N: usize>(&mut self, start: Point, digits: [u64; N]) {
        let (key, inside) = ((start - self.anchor) >> LEAF_LEVEL, (start - self.anchor) & (LEAF_SIDE - 1));
        let halves = [digits.map(|bits| bits << inside.x), digits.map(|bits| bits >> 1 >> (63 - inside.x))];
        for (column, half) in (0..).zip(halves).filter(|(_, half)| *half != [0; N]) {
            self.leaf(key + Point::new(column, 0)).add_row(inside.y as usize, half);
        }
    }

    /// Adds `length` cells of one state from `start` rightward.
    #[inline]
    pub fn add_run(&mut self, start: Point, length: i64, state: u8) {
        for done in (0..length).step_by(64) {
            let bits = u64::MAX >> (64 - (length - done).min(64));
            match start + Point::new(done, 0) {
                start if state == 1 => self.add_row(start, [bits]),
                start => self
                    .add_row::<8>(start, std::array::from_fn(|digit| bits * u64::from(state >> digit & 1))),
            }
        }
    }

    pub fn add_leaf(&mut self, corner: Point, leaf: Leaf) {
        let key = (corner - self.anchor) >> LEAF_LEVEL;
        if self.anchor + (key << LEAF_LEVEL) == corner && !self.numbers.contains_key(&key) {
            *self.leaf(key) = leaf;
        } else {
            (0..LEAF_SIDE).for_each(|y| self.add_row(corner + Point::new(0, y), leaf.row::<8>(y as usize)));
        }
    }

    pub fn add_pattern(&mut self, pattern: &Pattern, corner: Point) {
        let (words, height) = (pattern.size().words() as usize, pattern.size().height as usize);
        let mut used = vec![0; words];
        for top in (0..height).step_by(LEAF_SIDE as usize).filter(|_| words > 0) {
            let band = top * words..height.min(top + LEAF_SIDE as usize) * words;
            let planes = || pattern.bit_planes().iter().map(|plane| plane[band.clone()].chunks_exact(words));
            used.fill(0);
            planes().flatten().for_each(|row| used.iter_mut().zip(row).for_each(|(any, word)| *any |= word));
            for word in (0..)
                .step_by(2)
                .zip(used.chunks(2))
                .filter(|(_, pair)| pair.iter().any(|&it| it != 0))
                .map(|it| it.0)
            {
                let leaf = Leaf::of_planes(planes().map(|plane| {
                    let mut rows = [0; _];
                    for (bits, row) in rows.iter_mut().zip(plane) {
                        *bits =
                            u64::from(row.get(word + 1).copied().unwrap_or(0)) << 32 | u64::from(row[word]);
                    }
                    rows
                }));
                self.add_leaf(corner + Point::new(32 * word as i64, top as i64), leaf);
            }
        }
    }

    pub fn finish(self) -> Cells {
        let nodes = self.leaves.into_iter().filter_map(|(key, leaf)| Some((key, Node::of_leaf(leaf)?)));
        let mut nodes: Vec<(Point, Arc<Node>)> = nodes.collect();
        let first = nodes.iter().map(|(key, _)| *key).reduce(Point::min).unwrap_or_default();
        nodes.iter_mut().for_each(|(key, _)| *key -= first);
        while nodes.iter().any(|(key, _)| *key != Point::ZERO) {
            let mut parents: HashMap<Point, [Option<Arc<Node>>; 4], RandomState> = HashMap::default();
            for (key, node) in nodes {
                parents.entry(key >> 1).or_default()[(key.y % 2 * 2 + key.x % 2) as usize] = Some(node);
            }
            nodes = parents
                .into_iter()
                .filter_map(|(key, parts)| Some((key, Node::of_quarters(parts)?)))
                .collect();
        }
        Cells::of_tree(self.anchor + (first << LEAF_LEVEL), nodes.pop().map(|(_, root)| root))
    }
}

impl Cells {
    /// The cells of a pattern whose top-left one is at `corner`.
    pub fn of(pattern: &Pattern, corner: Point) -> Self {
        let mut builder = CellsBuilder::new(corner);
        builder.add_pattern(pattern, corner);
        builder.finish()
    }

    /// The cells of a pattern, placed as Golly centres it.
    pub fn centred(pattern: &Pattern) -> Self {
        Self::of(pattern, Region::centred(pattern.size()).corner)
    }
}

impl FromIterator<(Point, u8)> for Cells {
    fn from_iter<I: IntoIterator<Item = (Point, u8)>>(cells: I) -> Self {
        let mut builder = CellsBuilder::new(Point::ZERO);
        cells.into_iter().for_each(|(place, state)| builder.add_run(place, 1, state));
        builder.finish()
    }
}
