//! Cells as a list of nodes, for serde. What the tree shares is listed once, and is shared again afterwards.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::RandomState;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cells, Content, Leaf, Node};
use crate::life::Point;
use crate::platform::Raw;

#[derive(Serialize, Deserialize)]
enum FlatNode {
    Leaf(Raw<[u64; 64]>),
    /// By their places earlier in the list.
    Quarters([Option<usize>; 4]),
}

/// Returns the node's place in the list.
fn add(node: &Node, list: &mut Vec<FlatNode>, places: &mut HashMap<usize, usize, RandomState>) -> usize {
    if let Some(&place) = places.get(&node.address()) {
        return place;
    }
    let flat = match node.content() {
        Content::Leaf(leaf) => FlatNode::Leaf(Raw(leaf.bit_planes().to_vec())),
        Content::Quarters(quarters) => {
            FlatNode::Quarters(quarters.each_ref().map(|it| Some(add(it.as_ref()?, list, places))))
        }
    };
    places.insert(node.address(), list.len());
    list.push(flat);
    list.len() - 1
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = Vec::new();
        let corner = self.tree().map_or(Point::ZERO, |(corner, root)| {
            add(root, &mut list, &mut HashMap::default());
            corner
        });
        (corner, list).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (corner, list) = <(Point, Vec<FlatNode>)>::deserialize(deserializer)?;
        let mut nodes: Vec<Option<Arc<Node>>> = Vec::with_capacity(list.len());
        for flat in list {
            nodes.push(match flat {
                FlatNode::Leaf(planes) => Node::of_leaf(Leaf::of_planes(planes.0.into_iter())),
                FlatNode::Quarters(places) => {
                    Node::of_quarters(places.map(|place| nodes.get(place?)?.clone()))
                }
            });
        }
        Ok(Self::of_tree(corner, nodes.pop().flatten()))
    }
}

#[test]
fn a_copy_has_the_same_cells_and_shares_as_much() {
    let mut leaf = Leaf::default();
    leaf.add_row(5, [0b101, 0b110, 0, 1 << 63]);
    let giant =
        (0..40).fold(Node::of_leaf(leaf), |it, _| Node::of_quarters([it.clone(), None, it.clone(), it]));
    for cells in [Cells::default(), Cells::of_tree(Point::new(-7, 3), giant)] {
        let copy: Cells = postcard::from_bytes(&postcard::to_allocvec(&cells).unwrap()).unwrap();
        assert_eq!((copy.distinct_bytes(), &copy), (cells.distinct_bytes(), &cells));
    }
}
