//! The game itself: rules, grids, patterns and what an engine must do. No GPU, no UI, no I/O.

mod automaton;
mod cell;
pub mod cells;
mod checkpoint;
mod circuit;
mod engine;
mod fate;
mod grid;
mod heat;
mod notation;
mod pattern;
mod pending;
mod polled;
mod reference;
mod region;
mod rule;
mod settle;
mod soup;
mod symmetry;
#[cfg(test)]
pub mod testing;
mod twist;

pub use automaton::{Automaton, ByteKernel, DecisionTree, RangeRule, RangeShape, RuleTable, TreeBuilder};
pub use cell::Cell;
pub use cells::{Cells, CellsBuilder};
pub use checkpoint::{Checkpoint, cells_of, states_in, states_of};
pub use circuit::{Circuit, LogicGate};
pub use engine::{Blend, Count, Engine, EngineError, LARGEST_IN_BYTES, Result, needs_bytes};
pub use fate::{Fate, Lens, Neighbour, Verdict};
pub use grid::{Edge, Grid, points_up};
pub use heat::{Heat, HeatClock};
pub use notation::{Marking, RuleError, ends_in_a_sign, hensel, means_another_rule_elsewhere};
pub use pattern::Pattern;
pub use pending::Pending;
pub use polled::{Backlog, Change, Chore, PolledEngine, next_revision};
pub use reference::Reference;
pub use region::{Point, Region, Size};
pub use rule::{Condition, Family, Neighbourhood, Rule};
pub use settle::{Ending, Settled};
pub use soup::Soup;
pub use symmetry::{Symmetry, SymmetryError};
pub use twist::Twist;
