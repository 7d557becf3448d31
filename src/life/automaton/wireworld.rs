//! WireWorld: the head of an electron becomes its tail, the tail wire, and wire beside one or two heads a head.

use std::sync::LazyLock;

use super::{RuleTable, TreeBuilder};
use crate::life::{Neighbourhood, Point, Rule};

const HEAD: u32 = 1;
const TAIL: u32 = 2;
const WIRE: u32 = 3;

impl Rule {
    pub fn wireworld() -> Self {
        static RULE: LazyLock<Rule> = LazyLock::new(|| {
            let mut builder = TreeBuilder::new(4);
            // One node on each level for none, one, two and more heads so far.
            let mut level = [WIRE, HEAD, HEAD, WIRE].map(|wire| builder.add(vec![0, TAIL, WIRE, wire]));
            let around = Neighbourhood::Moore.offsets(true);
            for _ in around {
                level = std::array::from_fn(|heads| {
                    builder.add(vec![level[heads], level[(heads + 1).min(3)], level[heads], level[heads]])
                });
            }
            let offsets = Vec::from_iter(around.iter().map(|&it| Point::from(it)).chain([Point::ZERO]));
            let tree = builder.finish([offsets.clone(), offsets], [level[0]; 2]);
            let table = RuleTable { name: "WireWorld".into(), tree, colours: Vec::new(), source: None };
            Rule::of_table(table, Neighbourhood::Moore)
        });
        *RULE
    }
}
