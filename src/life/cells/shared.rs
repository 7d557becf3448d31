//! Work on trees whose nodes may be shared. A node that occurs many times is worked on once.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use foldhash::fast::FixedState;

use super::node::offset_of;
use super::{Content, LEAF_LEVEL, LEAF_SIDE, Leaf, Node};
use crate::life::{Point, Region};

type Tree = Option<Arc<Node>>;
type Part<'a> = Option<&'a Arc<Node>>;
/// Its keys are [addresses](Node::address), so the nodes must outlive it.
pub(super) type Memo<K, V> = HashMap<K, V, FixedState>;

fn remembered<K: Eq + std::hash::Hash, V: Clone>(
    memo: &mut Memo<K, V>,
    key: K,
    find: impl FnOnce(&mut Memo<K, V>) -> V,
) -> V {
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let found = find(memo);
    memo.insert(key, found.clone());
    found
}

/// The cells in `region`, which is counted from the node's corner, or else those outside it.
pub(super) fn cut(
    node: &Arc<Node>,
    region: Region,
    keeps_inside: bool,
    memo: &mut Memo<(usize, [Point; 2]), Tree>,
) -> Tree {
    let Some(inside) = node.bounds().intersection(region) else {
        return (!keeps_inside).then(|| node.clone());
    };
    if inside == node.bounds() {
        return keeps_inside.then(|| node.clone());
    }
    remembered(memo, (node.address(), [inside.corner, inside.extent]), |memo| match node.content() {
        Content::Leaf(leaf) => {
            let (mut part, columns) =
                (Leaf::default(), u64::MAX >> (64 - inside.extent.x) << inside.corner.x);
            for y in 0..LEAF_SIDE {
                let within = if (inside.corner.y..inside.end().y).contains(&y) { columns } else { 0 };
                let kept = if keeps_inside { within } else { !within };
                part.add_row(y as usize, leaf.row::<8>(y as usize).map(|bits| bits & kept));
            }
            Node::of_leaf(part)
        }
        Content::Quarters(_) => Node::of_quarters(std::array::from_fn(|index| {
            cut(node.quarter(index)?, inside.moved(-offset_of(index, node.level())), keeps_inside, memo)
        })),
    })
}

/// The square that begins at `offset` within the first of four squares of its size, which lie two by two.
pub(super) fn shifted(mut around: [Part; 4], offset: Point, memo: &mut Memo<[usize; 4], Tree>) -> Tree {
    if offset == Point::ZERO {
        return around[0].cloned();
    } else if offset.x == 0 {
        (around[1], around[3]) = (None, None);
    } else if offset.y == 0 {
        (around[2], around[3]) = (None, None);
    }
    let level = around.iter().flatten().next()?.level();
    remembered(memo, around.map(|part| part.map_or(0, |node| node.address())), |memo| {
        if level == LEAF_LEVEL {
            let mut found = Leaf::default();
            for (index, part) in around.into_iter().enumerate() {
                if let Some(Content::Leaf(leaf)) = part.map(|node| node.content()) {
                    found.overlay(leaf, offset_of(index, level + 1) - offset);
                }
            }
            return Node::of_leaf(found);
        }
        let (first, rest) = (offset >> (level - 1), offset & ((1 << (level - 1)) - 1));
        let sixteenth = |at: Point| {
            around[(at.y / 2 * 2 + at.x / 2) as usize]?.quarter((at.y % 2 * 2 + at.x % 2) as usize)
        };
        Node::of_quarters(std::array::from_fn(|index| {
            let corner = first + offset_of(index, 1);
            shifted(std::array::from_fn(|part| sixteenth(corner + offset_of(part, 1))), rest, memo)
        }))
    })
}

/// The cells of two squares of one size, which have none in the same place.
pub(super) fn joined(pair: [Part; 2], memo: &mut Memo<[usize; 2], Tree>) -> Tree {
    let [Some(a), Some(b)] = pair else { return pair[0].or(pair[1]).cloned() };
    remembered(memo, [a.address(), b.address()], |memo| match (a.content(), b.content()) {
        (Content::Leaf(a), Content::Leaf(b)) => {
            let mut both = a.clone();
            both.overlay(b, Point::ZERO);
            Node::of_leaf(both)
        }
        _ => {
            Node::of_quarters(std::array::from_fn(|index| joined([a.quarter(index), b.quarter(index)], memo)))
        }
    })
}

/// Of two squares of one size.
pub(super) fn are_equal(pair: [Part; 2], memo: &mut Memo<[usize; 2], bool>) -> bool {
    let [Some(a), Some(b)] = pair else { return pair[0].or(pair[1]).is_none() };
    match (a.content(), b.content()) {
        _ if Arc::ptr_eq(a, b) => true,
        (Content::Leaf(a), Content::Leaf(b)) => a == b,
        _ => remembered(memo, [a.address(), b.address()], |memo| {
            (0..4).all(|index| are_equal([a.quarter(index), b.quarter(index)], memo))
        }),
    }
}

pub(super) fn with_states(node: &Node, new_state: &impl Fn(u8) -> u8, memo: &mut Memo<usize, Tree>) -> Tree {
    remembered(memo, node.address(), |memo| match node.content() {
        Content::Leaf(leaf) => {
            let mut changed = Leaf::default();
            for (place, state) in leaf.cells().map(|(place, state)| (place, new_state(state))) {
                changed.add_state(place.y as usize, 1 << place.x, state);
            }
            Node::of_leaf(changed)
        }
        Content::Quarters(_) => {
            Node::of_quarters(std::array::from_fn(|index| with_states(node.quarter(index)?, new_state, memo)))
        }
    })
}

/// How many of its squares of this level are not empty.
pub(super) fn squares(node: &Node, level: u32, memo: &mut Memo<usize, u64>) -> u64 {
    if node.level() <= level.max(LEAF_LEVEL) {
        return 1;
    }
    remembered(memo, node.address(), |memo| {
        node.quarters(Point::ZERO).fold(0, |sum, (_, part)| squares(part, level, memo).saturating_add(sum))
    })
}

/// The memory of the nodes that have not been `seen`.
pub(super) fn new_bytes(node: &Arc<Node>, seen: &mut HashSet<usize, FixedState>) -> usize {
    match node.content() {
        _ if Arc::strong_count(node) > 1 && !seen.insert(node.address()) => 0,
        Content::Leaf(_) => node.bytes(),
        Content::Quarters(parts) => {
            size_of::<Node>() + parts.iter().flatten().map(|part| new_bytes(part, seen)).sum::<usize>()
        }
    }
}
