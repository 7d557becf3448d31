//! The built-in patterns and named rules. Their cells are in assets/library/.

mod catalogue;
mod display;
mod gates;
pub mod lesson;
mod search;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

pub use display::Display;
pub use gates::{Gate, Inputs, Signals};
pub use search::{find, find_any, parse_rule, search};

use crate::life::{Grid, Pattern, Rule, Size};
use crate::text::Language;

/// Every pattern, sorted by group.
pub static PATTERNS: LazyLock<Vec<Entry>> =
    LazyLock::new(|| catalogue::read(include_str!("../../assets/library/patterns.toml")));

/// The gallery of named rules. An entry's pattern is a start that shows its rule off.
pub static RULES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| catalogue::read(include_str!("../../assets/library/rules.toml")));

/// A pattern with all that it takes to show it: put it at `grid.centred(..)` and run it by `rule`.
#[derive(Debug)]
pub struct Entry {
    /// The name on the command line. No two entries share one, across patterns and rules.
    pub id: String,
    pub group: Group,
    pub rule: Rule,
    /// A field on which the pattern does what its line says.
    pub grid: Grid,
    /// The middle part of that field, if the rest is only room for gliders to fly off.
    pub view: Option<Size>,
    /// A speed at which that can be followed.
    pub generations_per_second: u32,
    /// Set if the pattern is a logic gate.
    pub gate: Option<Gate>,
    /// Discoverer and year, as far as they are known, such as "Bill Gosper, 1970".
    pub credit: Option<String>,
    cells: catalogue::Cells,
}

impl Entry {
    /// The cells. On triangles, the top-left cell and the centre cell both point up.
    pub fn pattern(&self) -> Pattern {
        match &self.gate {
            Some(gate) => gate.pattern(Gate::FIRST_INPUTS),
            None => self.cells.pattern(self.rule, self.grid),
        }
    }

    pub fn name(&self, lang: Language) -> String {
        lang.text(&format!("library-{}", self.id))
    }

    /// A sentence or two on what to watch for.
    pub fn line(&self, lang: Language) -> String {
        lang.text(&format!("library-{}-line", self.id))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Entry {}

/// The kinds of pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Methuselah,
    Growth,
    Gate,
    Hexagonal,
    Triangular,
    /// The entries of [`RULES`].
    #[default]
    Rule,
}

impl Group {
    /// The groups of [`PATTERNS`], in their order.
    pub const ALL: [Self; 9] = [
        Self::StillLife,
        Self::Oscillator,
        Self::Spaceship,
        Self::Gun,
        Self::Methuselah,
        Self::Growth,
        Self::Gate,
        Self::Hexagonal,
        Self::Triangular,
    ];

    /// The heading, in the plural.
    pub fn name(self, lang: Language) -> String {
        lang.text(match self {
            Self::StillLife => "library-group-still-life",
            Self::Oscillator => "library-group-oscillator",
            Self::Spaceship => "library-group-spaceship",
            Self::Gun => "library-group-gun",
            Self::Methuselah => "library-group-methuselah",
            Self::Growth => "library-group-growth",
            Self::Gate => "library-group-gate",
            Self::Hexagonal => "library-group-hexagonal",
            Self::Triangular => "library-group-triangular",
            Self::Rule => "library-group-rule",
        })
    }

    pub fn patterns(self) -> impl Iterator<Item = &'static Entry> {
        PATTERNS.iter().filter(move |entry| entry.group == self)
    }
}
