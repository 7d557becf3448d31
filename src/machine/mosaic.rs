//! Joins many copies of a few patterns, so that whatever repeats is stored once.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::FixedState;

use crate::life::cells::{LEAF_LEVEL, Node, offset_of};
use crate::life::{Cells, Point, Region};

/// A square of one of the copies, with its corner.
type Part<'a> = (Point, &'a Arc<Node>);
/// By level, and by the corners and addresses of the parts.
type Known = HashMap<(u32, Vec<(Point, usize)>), Option<Arc<Node>>, FixedState>;

/// The copies have no cell in common, and their leaves all lie on the grid that the origin does.
pub fn mosaic(copies: &[Cells]) -> Cells {
    let all = copies.iter().map(Cells::bounds).reduce(Region::union).unwrap_or_default();
    let corner = all.corner >> LEAF_LEVEL << LEAF_LEVEL;
    let level = (2 * (all.end() - corner).max_element()).max(1 << LEAF_LEVEL).ilog2();
    let parts = Vec::from_iter(copies.iter().filter_map(Cells::tree));
    Cells::of_tree(corner, square(&parts, corner, level, &mut Known::default()))
}

fn square(around: &[Part], corner: Point, level: u32, known: &mut Known) -> Option<Arc<Node>> {
    let mut parts = Vec::new();
    around.iter().for_each(|&(place, node)| gather((place - corner, node), level, &mut parts));
    if parts.is_empty() || level == LEAF_LEVEL {
        let leaves = parts.into_iter().map(|(_, leaf)| Cells::of_tree(Point::ZERO, Some(leaf.clone())));
        return Some(leaves.reduce(|all, leaf| all.joined(&leaf))?.tree()?.1.clone());
    }
    let key = (level, Vec::from_iter(parts.iter().map(|(place, node)| (*place, node.address()))));
    if let Some(found) = known.get(&key) {
        return found.clone();
    }
    let found =
        Node::of_quarters(std::array::from_fn(|it| square(&parts, offset_of(it, level), level - 1, known)));
    known.insert(key, found.clone());
    found
}

/// Cuts a part down to those of at most this level that reach into such a square at the origin.
fn gather<'a>((place, node): Part<'a>, level: u32, parts: &mut Vec<Part<'a>>) {
    let within = Region::between(Point::ZERO, Point::splat(1 << level));
    match node.bounds().moved(place).intersection(within) {
        None => {}
        Some(_) if node.level() <= level => parts.push((place, node)),
        Some(_) => node.quarters(place).for_each(|quarter| gather(quarter, level, parts)),
    }
}
