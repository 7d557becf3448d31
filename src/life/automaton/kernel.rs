//! Any rule in the two forms that the byte engine knows.

use std::borrow::Cow;

use super::{Automaton, DecisionTree, Definition, RangeRule, RangeShape, TreeBuilder};
use crate::life::{Cell, Family, Neighbourhood, Point, Rule};

/// How the byte engine and its shader work out a generation.
#[derive(Clone, Debug)]
pub enum ByteKernel {
    /// It counts the cells of state 1.
    Counting(RangeRule),
    Walking(Cow<'static, DecisionTree>),
}

impl ByteKernel {
    pub fn of(rule: Rule) -> Self {
        let shape = match (rule.automaton.map(Automaton::definition), rule.neighbourhood) {
            (Some(Definition::Range(range)), _) => return Self::Counting(range.clone()),
            (Some(Definition::Table(table)), _) => return Self::Walking(Cow::Borrowed(&table.tree)),
            _ if rule.has_shapes() || rule.birth.holds(0) || rule.family == Family::TwoColour => None,
            (None, Neighbourhood::Moore) => Some(RangeShape::Square),
            (None, Neighbourhood::VonNeumann) => Some(RangeShape::Diamond),
            (None, Neighbourhood::Hexagonal | Neighbourhood::Triangular) => None,
        };
        let Some(shape) = shape else { return Self::Walking(Cow::Owned(tree_of(rule))) };
        let [birth, survival] =
            [rule.birth, rule.survival].map(|it| Vec::from_iter(rule.counts(it).into_iter().map(|n| [n, n])));
        Self::Counting(RangeRule::new(1, shape, birth, survival))
    }
}

/// For a rule without an automaton.
fn tree_of(rule: Rule) -> DecisionTree {
    let offsets = [true, false].map(|points_up| {
        let around = rule.neighbourhood.offsets(points_up).iter().map(|&offset| Point::from(offset));
        around.chain([Point::ZERO]).collect()
    });
    let mut builder = TreeBuilder::new(rule.family.states());
    let roots = [0, 1].map(|generation| branch(&mut builder, rule, generation, Seen::default()));
    builder.finish(offsets, roots)
}

/// What the levels so far have found.
#[derive(Clone, Copy, Default)]
struct Seen {
    levels: u32,
    neighbours: u16,
    second_colour: u8,
}

fn branch(builder: &mut TreeBuilder, rule: Rule, generation: u64, seen: Seen) -> u32 {
    let (family, states) = (rule.family, (0..rule.family.states()).map(|state| state as u8));
    if seen.levels == rule.neighbourhood.count() {
        let verdicts = [false, true].map(|alive| rule.lives(alive, seen.neighbours, generation));
        let next = |cell: Cell| {
            cell.next(verdicts[usize::from(cell.alive)], 1 + u8::from(seen.second_colour >= 2), family)
        };
        return builder
            .add(states.map(|it| next(Cell::from_state(it, family)).state(family).into()).collect());
    }
    let mut follow = |alive: bool, is_second: bool| {
        let neighbours = seen.neighbours | u16::from(alive) << seen.levels;
        let second_colour = seen.second_colour + u8::from(is_second);
        branch(builder, rule, generation, Seen { levels: seen.levels + 1, neighbours, second_colour })
    };
    let (empty, alive) = (follow(false, false), follow(true, false));
    let higher = if family == Family::TwoColour { follow(true, true) } else { empty };
    builder.add(states.map(|state| [empty, alive, higher][usize::from(state.min(2))]).collect())
}
