//! A giant from afar. Its blocks are counted from its tree, and what moves in it counts as young.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::BlockCounts;
use crate::life::cells::{Content, LEAF_LEVEL, LEAF_SIDE, Leaf, Node, offset_of};
use crate::life::{Cells, Point};
use crate::view::cover::Cover;

/// The youth of a cell that was just born.
const NEWBORN: u32 = 3;

/// Of a node, and of the one that was in its place earlier.
type Addresses = (usize, Option<usize>);

struct Counter {
    cover: Cover,
    words: Vec<u32>,
    moving: HashMap<Addresses, u128, RandomState>,
    /// For blocks that are smaller than a leaf: the middle and the counts of each that has cells.
    parts: HashMap<Addresses, Vec<(Point, [u32; 3])>, RandomState>,
}

/// Without `earlier` cells, all are newborn.
pub fn block_counts(cells: &Cells, earlier: Option<&Cells>, cover: Cover) -> BlockCounts {
    let mut counter =
        Counter { cover, words: cover.no_counts(), moving: HashMap::default(), parts: HashMap::default() };
    if let Some((corner, root)) = cells.tree() {
        counter.visit(corner, root, earlier.and_then(|it| it.square(corner, root.level())).as_deref());
    }
    BlockCounts { words: counter.words, unit: 1 << cover.unit_level() }
}

fn addresses(node: &Node, earlier: Option<&Node>) -> Addresses {
    (node.address(), earlier.map(Node::address))
}

/// Each quarter that has cells, with its corner and with what was there earlier.
fn quarters<'a>(
    node: &'a Node,
    earlier: Option<&'a Node>,
) -> impl Iterator<Item = (Point, &'a Node, Option<&'a Node>)> {
    (0..4).filter_map(move |index| {
        let corner = offset_of(index, node.level());
        Some((corner, &**node.quarter(index)?, earlier.and_then(|it| it.quarter(index)).map(|it| &**it)))
    })
}

/// The rows of a leaf's cells, and of those among them that were not there earlier.
fn rows(leaf: &Leaf, earlier: Option<&Node>) -> [[u64; LEAF_SIDE as usize]; 2] {
    let (alive, before) = match earlier.map(Node::content) {
        Some(Content::Leaf(before)) => (leaf.occupied(), before.occupied()),
        _ => (leaf.occupied(), [0; _]),
    };
    [alive, std::array::from_fn(|y| alive[y] & !before[y])]
}

fn parts(rows: [[u64; LEAF_SIDE as usize]; 2], side: i64) -> Vec<(Point, [u32; 3])> {
    let corners =
        (0..LEAF_SIDE / side).flat_map(|y| (0..LEAF_SIDE / side).map(move |x| Point::new(x, y) * side));
    let part = |corner: Point| {
        let mask = u64::MAX >> (LEAF_SIDE - side) << corner.x;
        let [alive, moving] = rows.each_ref().map(|rows| {
            rows[corner.y as usize..][..side as usize]
                .iter()
                .map(|row| (row & mask).count_ones())
                .sum::<u32>()
        });
        (alive > 0).then_some((corner + side / 2, [alive, NEWBORN * moving, 0]))
    };
    corners.filter_map(part).collect()
}

impl Counter {
    /// A tree need not be aligned with the blocks, so a square counts for the block that its middle lies in.
    fn visit(&mut self, corner: Point, node: &Node, earlier: Option<&Node>) {
        let cover = self.cover;
        match node.content() {
            _ if node.bounds().moved(corner).intersection(cover.region).is_none() => {}
            Content::Leaf(leaf) if cover.level < LEAF_LEVEL => {
                let known = self.parts.entry(addresses(node, earlier));
                for &(middle, counts) in
                    &*known.or_insert_with(|| parts(rows(leaf, earlier), cover.block_side()))
                {
                    cover.add(&mut self.words, corner + middle, counts);
                }
            }
            _ if node.level() <= cover.level => {
                // The smallest count still shows.
                let units = |count: u128| count.div_ceil(1 << (2 * cover.unit_level())) as u32;
                let counts = [units(node.population()), NEWBORN * units(self.moving(node, earlier)), 0];
                cover.add(&mut self.words, corner + node.bounds().middle(), counts);
            }
            _ => quarters(node, earlier)
                .for_each(|(offset, node, earlier)| self.visit(corner + offset, node, earlier)),
        }
    }

    /// How many of a node's cells were not there earlier.
    fn moving(&mut self, node: &Node, earlier: Option<&Node>) -> u128 {
        match earlier {
            None => return node.population(),
            Some(earlier) if earlier.is_like(node) => return 0,
            Some(_) => {}
        }
        if let Some(&known) = self.moving.get(&addresses(node, earlier)) {
            return known;
        }
        let moving = match node.content() {
            Content::Leaf(leaf) => {
                rows(leaf, earlier)[1].iter().map(|row| u128::from(row.count_ones())).sum()
            }
            Content::Quarters(_) => {
                quarters(node, earlier).map(|(_, node, earlier)| self.moving(node, earlier)).sum()
            }
        };
        self.moving.insert(addresses(node, earlier), moving);
        moving
    }
}

#[test]
fn every_cell_is_counted_once_and_only_what_moves_is_young() {
    use crate::life::{Pattern, Region};
    let at = |picture, x| Cells::of(&Pattern::from_picture(picture), Point::new(x, 64));
    let (block, far) = (at("OO/OO", 0), 64 * 9);
    let (earlier, cells) = (block.joined(&at("OOO", far)), block.joined(&at("O/O/O", far)));
    for level in [3, 5, 6, 8, 40] {
        let cover =
            Cover { region: Region { corner: Point::ZERO, extent: Point::splat(128 << level) }, level };
        let counts = cover.unpack(block_counts(&cells, Some(&earlier), cover).words.as_chunks().0);
        let found: Vec<_> = counts.into_iter().filter(|block| block[0] > 0).collect();
        assert_eq!(
            found,
            if level == 40 { vec![[1, 3, 0]] } else { vec![[4, 0, 0], [3, 6, 0]] },
            "level {level}"
        );
    }
}
