//! From [`Cells`] and back. A node that is shared on one side is shared on the other.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::FixedState;

use super::store::{EMPTY, Id, LOWEST_NODE, NodeTable};
use super::tree::Tree;
use crate::cpu::Quarter;
use crate::life::cells::{Content, Leaf, Node};
use crate::life::{Cells, Point};

/// So many pairs are remembered in any case.
const FEWEST_PAIRS: usize = 1 << 12;

/// Remembers which node is which square, so that a pattern that has changed little is converted quickly.
#[derive(Default)]
pub struct TreeConverter {
    nodes: HashMap<Id, Arc<Node>, FixedState>,
    /// By address. Holding the node keeps that from being used again.
    ids: HashMap<usize, (Id, Arc<Node>), FixedState>,
    /// How many pairs a whole pattern took, the last time that none were known.
    pairs_of_pattern: usize,
}

impl TreeConverter {
    /// The tree has the `centre` that is asked for, if that is near enough.
    pub fn import(&mut self, store: &mut NodeTable, cells: &Cells, centre: Option<Point>) -> Tree {
        let Some((corner, root)) = cells.tree() else { return Tree::default() };
        let own_centre = corner.saturating_add(Point::splat(1 << (root.level().max(LOWEST_NODE + 1) - 1)));
        let mut centres = centre.into_iter().chain([own_centre, Point::ZERO]);
        let found = centres.find_map(|centre| Some((centre, cells.around(centre)?)));
        found.map_or_else(Tree::default, |(centre, root)| Tree {
            root: self.tidily(|converter| converter.id_of(store, &root)),
            level: root.level(),
            centre,
        })
    }

    /// The tree's cells must have coordinates.
    pub fn export(&mut self, store: &NodeTable, tree: Tree) -> Cells {
        self.tidily(|converter| {
            let node = &mut |id, level| converter.node_of(store, id, level);
            Cells::of_wide_tree((tree.root, tree.level, tree.corner()), &|id| store.node(id).quarters, node)
        })
    }

    /// Forgets the pairs once most of them are of patterns that have passed.
    fn tidily<T>(&mut self, convert: impl FnOnce(&mut Self) -> T) -> T {
        if self.ids.len() > 3 * self.pairs_of_pattern + FEWEST_PAIRS {
            *self = Self::default();
        }
        let is_fresh = self.ids.is_empty();
        let result = convert(self);
        if is_fresh {
            self.pairs_of_pattern = self.ids.len();
        }
        result
    }

    fn remember(&mut self, id: Id, node: &Arc<Node>) {
        self.ids.insert(node.address(), (id, node.clone()));
        if node.highest_state() == 1 {
            self.nodes.entry(id).or_insert_with(|| node.clone());
        }
    }

    fn id_of(&mut self, store: &mut NodeTable, node: &Arc<Node>) -> Id {
        if let Some(&(id, _)) = self.ids.get(&node.address()) {
            return id;
        }
        let quarters = match node.content() {
            Content::Leaf(leaf) => Quarter::split(&leaf.occupied()).map(|cells| store.leaf(&cells)),
            Content::Quarters(parts) => {
                parts.each_ref().map(|part| part.as_ref().map_or(EMPTY, |part| self.id_of(store, part)))
            }
        };
        let id = store.join(quarters);
        self.remember(id, node);
        id
    }

    fn node_of(&mut self, store: &NodeTable, id: Id, level: u32) -> Option<Arc<Node>> {
        if id == EMPTY {
            return None;
        } else if let Some(node) = self.nodes.get(&id) {
            return Some(node.clone());
        }
        let quarters = store.node(id).quarters;
        let node = if level == LOWEST_NODE {
            Node::of_leaf(Leaf::of_rows(Quarter::rows(store.cells_of(quarters))))?
        } else {
            Node::of_quarters(quarters.map(|quarter| self.node_of(store, quarter, level - 1)))?
        };
        self.remember(id, &node);
        Some(node)
    }
}
