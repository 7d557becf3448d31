//! The built-in patterns, named rules and puzzles. Their cells are in assets/library/.

mod catalogue;

pub mod lesson;
pub mod puzzle;
mod search;
#[cfg(test)]
mod tests;

pub use catalogue::{Display, Entry, Group, PATTERNS, RULES};

pub use search::{find, find_any, parse_rule, search};
