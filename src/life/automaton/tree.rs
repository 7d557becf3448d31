//! A rule as a decision tree: each level looks at one cell, and the last gives the next state.

use std::collections::HashMap;

use foldhash::fast::RandomState;
use serde::{Deserialize, Serialize};

use crate::life::Point;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DecisionTree {
    pub states: u16,
    /// The cell that each level looks at, for a cell that [points up](crate::life::points_up) and for the others.
    pub offsets: [Vec<Point>; 2],
    /// A node has an entry for each state: where the next node begins, or on the last level the result.
    pub nodes: Vec<u32>,
    /// Where the first node begins, in even and in odd generations.
    pub roots: [u32; 2],
}

impl DecisionTree {
    /// The next state of a cell, given the state at each offset from it.
    pub fn next(&self, generation: u64, points_up: bool, state_at: impl Fn(Point) -> u8) -> u8 {
        let follow = |node: u32, &offset: &Point| self.nodes[node as usize + usize::from(state_at(offset))];
        self.offsets[usize::from(!points_up)].iter().fold(self.roots[generation as usize % 2], follow) as u8
    }
}

/// Collects nodes, children first, and keeps equal ones once.
pub struct TreeBuilder {
    states: u16,
    nodes: Vec<u32>,
    known: HashMap<Vec<u32>, u32, RandomState>,
}

impl TreeBuilder {
    pub fn new(states: u16) -> Self {
        Self { states, nodes: Vec::new(), known: HashMap::default() }
    }

    /// Takes an entry for each state, and tells where the node begins.
    pub fn add(&mut self, entries: Vec<u32>) -> u32 {
        *self.known.entry(entries).or_insert_with_key(|entries| {
            self.nodes.extend(entries);
            (self.nodes.len() - entries.len()) as u32
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice())
    }

    pub fn finish(self, offsets: [Vec<Point>; 2], roots: [u32; 2]) -> DecisionTree {
        DecisionTree { states: self.states, offsets, nodes: self.nodes, roots }
    }
}
