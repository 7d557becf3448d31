//! The game itself: rules, grids, patterns and what an engine must do. No GPU, no UI, no I/O.

mod cell;
mod checkpoint;
mod circuit;
mod engine;
mod fate;
mod grid;
mod notation;
mod pattern;
mod reference;
mod rule;
mod settle;
mod soup;
mod symmetry;
#[cfg(test)]
pub mod testing;

pub use cell::Cell;
pub use checkpoint::{Checkpoint, cells_of, states_in, states_of};
pub use circuit::{Circuit, Gate};
pub use engine::{Blend, Count, Engine, EngineError, Result};
pub use fate::{Fate, Lens, Neighbour, Verdict};
pub use grid::{Edge, Grid, Point, Region, Size};
pub use notation::{Marking, RuleError, ends_in_a_sign, means_another_rule_elsewhere};
pub use pattern::Pattern;
pub use reference::Reference;
pub use rule::{Condition, Family, Neighbourhood, Rule};
pub use settle::{Ending, Settled, run_until_settled};
pub use soup::Soup;
pub use symmetry::{Symmetry, SymmetryError};
