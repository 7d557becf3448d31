//! What an automaton is, and the handle by which a rule has one.

use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{DecisionTree, RangeRule};

/// A rule that Golly would read from a `.rule` file.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleTable {
    pub name: String,
    pub tree: DecisionTree,
    /// For each state, if the file gives one.
    pub colours: Vec<Option<[u8; 3]>>,
    /// The file without its comments and icons. A built-in rule has none.
    pub source: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Definition {
    Range(RangeRule),
    Table(RuleTable),
}

/// A handle that is as cheap to copy and compare as the rest of a rule.
///
/// Each distinct definition is kept once, for as long as the program runs.
#[derive(Clone, Copy)]
pub struct Automaton(&'static Definition);

impl Automaton {
    pub fn new(definition: Definition) -> Self {
        static KNOWN: Mutex<Vec<&'static Definition>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&found) = known.iter().find(|it| ***it == definition) {
            return Self(found);
        }
        let kept = &*Box::leak(Box::new(definition));
        known.push(kept);
        Self(kept)
    }

    pub fn definition(self) -> &'static Definition {
        self.0
    }
}

impl PartialEq for Automaton {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Automaton {}

impl std::hash::Hash for Automaton {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl std::fmt::Debug for Automaton {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            Definition::Range(range) => range.fmt(f),
            Definition::Table(table) => table.name.fmt(f),
        }
    }
}

impl Serialize for Automaton {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Automaton {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Definition::deserialize(deserializer).map(Self::new)
    }
}
