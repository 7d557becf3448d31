//! A decision tree with several of its levels folded into each table, so that a cell takes few lookups.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use crate::life::{DecisionTree, Point};

/// A larger table would not stay in the nearest cache.
const MOST_ENTRIES: usize = 1 << 14;

pub struct Stage {
    /// The cells that it looks at, for a cell that points up and for the others.
    pub offsets: Vec<[Point; 2]>,
    /// The index has the node's number as its highest digit, and then the cells' states.
    /// An entry is the number of a node of the next stage, or in the last stage the result.
    pub table: Vec<u32>,
}

/// The first stage's nodes are 0 in even generations, and 1 in odd ones.
pub fn of(tree: &DecisionTree) -> Vec<Stage> {
    let (states, [up, down]) = (usize::from(tree.states), &tree.offsets);
    let mut levels = up.iter().zip(down).map(|(&up, &down)| [up, down]).peekable();
    let (mut nodes, mut stages) = (tree.roots.to_vec(), Vec::new());
    while levels.peek().is_some() {
        let (mut table, mut offsets) = (std::mem::take(&mut nodes), Vec::new());
        while let Some(level) = levels.next_if(|_| offsets.is_empty() || table.len() * states <= MOST_ENTRIES)
        {
            table = table.iter().flat_map(|&node| &tree.nodes[node as usize..][..states]).copied().collect();
            offsets.push(level);
        }
        if levels.peek().is_some() {
            let mut numbers = HashMap::<u32, u32, RandomState>::default();
            for entry in &mut table {
                *entry = *numbers.entry(*entry).or_insert_with_key(|&node| {
                    nodes.push(node);
                    nodes.len() as u32 - 1
                });
            }
        }
        stages.push(Stage { offsets, table });
    }
    stages
}
