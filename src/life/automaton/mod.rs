//! The rules that are more than a birth and a survival among the nearest cells: long ranges, and tables.

mod definition;
mod kernel;
mod range;
mod tree;
mod wireworld;

pub use definition::{Automaton, Definition, RuleTable};
pub use kernel::ByteKernel;
pub use range::{RangeRule, RangeShape};
pub use tree::{DecisionTree, TreeBuilder};

use super::{Family, Neighbourhood, Point, Rule};

impl Rule {
    pub fn of_range(range: RangeRule, states: u16) -> Self {
        let family = if states > 2 { Family::Generations(states) } else { Family::TwoState };
        Self { family, automaton: Some(Automaton::new(Definition::Range(range))), ..Self::LIFE }
    }

    /// `neighbourhood` only says on which lattice it is drawn.
    pub fn of_table(table: RuleTable, neighbourhood: Neighbourhood) -> Self {
        let is_plain = table.tree.states == 2 && table.colours.iter().all(Option::is_none);
        let family = if is_plain { Family::TwoState } else { Family::Table(table.tree.states) };
        Self {
            neighbourhood,
            family,
            automaton: Some(Automaton::new(Definition::Table(table))),
            ..Self::LIFE
        }
    }

    pub fn range(self) -> Option<&'static RangeRule> {
        if let Definition::Range(range) = self.automaton?.definition() { Some(range) } else { None }
    }

    pub fn table(self) -> Option<&'static RuleTable> {
        if let Definition::Table(table) = self.automaton?.definition() { Some(table) } else { None }
    }

    /// How far a change travels in a generation, in columns and rows.
    pub fn reach(self) -> Point {
        let nearest = Point::new(self.neighbourhood.reach().into(), 1);
        self.range().map_or(nearest, |it| Point::splat(it.range.into()))
    }

    /// Whether cells appear in empty space. Unlike with B0, no inverted field can stand for that.
    pub fn fills_space(self) -> bool {
        match self.automaton.map(Automaton::definition) {
            Some(Definition::Range(range)) => range.gives_birth(0),
            Some(Definition::Table(table)) => table.tree.next(0, true, |_| 0) != 0,
            None => false,
        }
    }
}
