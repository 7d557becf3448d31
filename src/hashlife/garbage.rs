//! Makes room: keeps the squares that are in use, moves them together, and forgets the others.

use std::collections::VecDeque;

use super::arena::Item;
use super::store::{EMPTY, Id, LEAF_BIT, NodeTable, UNKNOWN};
use crate::cpu::Quarter;

/// About so many of the forgotten leaves are kept aside, to see whether they come back.
const SAMPLES: usize = 64;
/// For so many collections.
const WATCHED_COLLECTIONS: usize = 32;

#[derive(Default)]
pub struct Collector {
    /// For each collection, how many samples it took, and those that have not come back.
    forgotten: VecDeque<(usize, Vec<Quarter>)>,
    pub has_thrashed: bool,
}

impl Collector {
    /// Keeps the roots, which get new numbers, and the `unfinished` nodes with their futures. It tells whether
    /// that has left enough room to go on.
    pub fn collect(&mut self, store: &mut NodeTable, roots: [&mut Id; 2], unfinished: &[Id]) -> bool {
        for (taken, missing) in &mut self.forgotten {
            missing.retain(|leaf| store.leaves.find(leaf, Quarter::hash(leaf)).is_err());
            self.has_thrashed |= missing.len() < *taken / 2;
        }

        let futures =
            unfinished.iter().flat_map(|&id| [store.node(id).far_future, store.node(id).near_future]);
        let needed: Vec<Id> =
            futures.chain(unfinished.iter().copied()).chain([*roots[0], *roots[1]]).collect();
        let mut marks = LiveMarks::of(store, &needed, true);
        if marks.bytes() > store.budget / 2 {
            marks = LiveMarks::of(store, &needed, false);
        }

        let leaves = store.leaves.items.iter().zip(&marks.leaves);
        let dropped = leaves.filter(|(_, new)| **new == UNKNOWN).map(|(leaf, _)| *leaf);
        let samples: Vec<_> = dropped.step_by(marks.leaves.len() / SAMPLES + 1).collect();
        self.forgotten.push_front((samples.len(), samples));
        self.forgotten.truncate(WATCHED_COLLECTIONS);
        marks.compact(store);
        roots.into_iter().for_each(|root| *root = marks.new_id(*root));
        marks.bytes() <= store.budget / 4 * 3
    }
}

/// For each node and leaf, [`UNKNOWN`] if it is to go. The others get their new numbers here.
struct LiveMarks {
    nodes: Vec<Id>,
    leaves: Vec<Id>,
    kept_nodes: usize,
    kept_leaves: usize,
}

impl LiveMarks {
    fn of(store: &NodeTable, needed: &[Id], keeps_futures: bool) -> Self {
        let [nodes, leaves] = [store.nodes.items.len(), store.leaves.items.len()].map(|it| vec![UNKNOWN; it]);
        let mut marks = Self { nodes, leaves, kept_nodes: 1, kept_leaves: 1 };
        (marks.nodes[0], marks.leaves[0]) = (EMPTY, EMPTY);
        needed.iter().for_each(|&id| marks.keep(store, id, keeps_futures));
        marks
    }

    fn bytes(&self) -> usize {
        NodeTable::bytes_of(self.kept_nodes, self.kept_leaves)
    }

    fn keep(&mut self, store: &NodeTable, id: Id, keeps_futures: bool) {
        if id == UNKNOWN || self.new_id(id) != UNKNOWN {
            return;
        } else if id & LEAF_BIT != 0 {
            self.leaves[(id & !LEAF_BIT) as usize] = EMPTY;
            self.kept_leaves += 1;
            return;
        }
        self.nodes[id as usize] = EMPTY;
        self.kept_nodes += 1;
        let node = store.node(id);
        node.quarters.into_iter().for_each(|quarter| self.keep(store, quarter, keeps_futures));
        if keeps_futures {
            [node.far_future, node.near_future].into_iter().for_each(|future| self.keep(store, future, true));
        }
    }

    fn new_id(&self, id: Id) -> Id {
        match id {
            UNKNOWN => UNKNOWN,
            LEAF_BIT.. => self.leaves[(id & !LEAF_BIT) as usize] | LEAF_BIT,
            _ => self.nodes[id as usize],
        }
    }

    fn compact(&mut self, store: &mut NodeTable) {
        close_gaps(&mut store.nodes.items, &mut self.nodes);
        close_gaps(&mut store.leaves.items, &mut self.leaves);
        for node in &mut store.nodes.items {
            node.quarters = node.quarters.map(|quarter| self.new_id(quarter));
            (node.far_future, node.near_future) =
                (self.new_id(node.far_future), self.new_id(node.near_future));
        }
        store.nodes.reindex();
        store.leaves.reindex();
    }
}

fn close_gaps<T: Copy>(items: &mut Vec<T>, numbers: &mut [Id]) {
    let mut kept = 0;
    for (old, number) in numbers.iter_mut().enumerate().filter(|(_, number)| **number != UNKNOWN) {
        (items[kept], *number) = (items[old], kept as Id);
        kept += 1;
    }
    items.truncate(kept);
}
