//! Joins groups that share an island, as two tables do that lean on one block.

use std::collections::{HashMap, HashSet};

use foldhash::fast::RandomState;

use super::group::IslandGroup;
use crate::life::{Grid, Point};

/// The joined groups, and the anchors of all their islands. Each island of the field occurs once, even if
/// groups have met it on both sides of a torus's seam.
pub fn merge(groups: &[IslandGroup], grid: Grid) -> (Vec<IslandGroup>, HashSet<Point, RandomState>) {
    let home = |anchor: Point| grid.resolve(anchor).unwrap_or(anchor);
    let mut holders: HashMap<Point, Vec<(usize, Point)>, RandomState> = HashMap::default();
    for (index, group) in groups.iter().enumerate() {
        for anchor in group.iter().map(|island| island.anchor()) {
            holders.entry(home(anchor)).or_default().push((index, anchor));
        }
    }
    let anchors = holders.keys().copied().collect();
    let (mut merged, mut is_taken) = (Vec::new(), vec![false; groups.len()]);
    for first in 0..groups.len() {
        let (mut joined, mut waiting) = (IslandGroup::new(), vec![(first, Point::ZERO)]);
        while let Some((index, shift)) = waiting.pop() {
            if std::mem::replace(&mut is_taken[index], true) {
                continue;
            }
            for island in &groups[index] {
                let anchor = island.anchor() + shift;
                if let Some(holders) = holders.remove(&home(anchor)) {
                    waiting.extend(holders.into_iter().map(|(index, theirs)| (index, anchor - theirs)));
                    joined.push(island.clone().moved(shift));
                }
            }
        }
        if !joined.is_empty() {
            merged.push(joined);
        }
    }
    (merged, anchors)
}
