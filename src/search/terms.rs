//! Which soups a search runs.

use serde::{Deserialize, Serialize};

use super::long;
use super::soup::{SoupRows, SoupSymmetry};
use crate::life::{Cells, Rule, Settled};
use crate::setup::{Choices, Room, Setup, SetupError};

/// Its soups are numbered from 0. [`check_rule`](crate::census::check_rule) says whether the rule will do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub rule: Rule,
    pub symmetry: SoupSymmetry,
    pub root: String,
}

impl Search {
    /// A root that nobody chose. It ends in a sign, so that a seed shows where its number begins.
    pub fn fresh_root() -> String {
        format!("v{}_", Setup::fresh_seed())
    }

    pub fn seed(&self, soup: u64) -> String {
        format!("{}{soup}", self.root)
    }

    pub(super) fn rows(&self, soup: u64) -> SoupRows {
        self.symmetry.rows(&self.seed(soup))
    }

    pub fn soup(&self, soup: u64) -> Cells {
        self.symmetry.cells(&self.seed(soup))
    }

    /// How a soup ends, and its cells in the generation that shows it, which are those that the search counts.
    pub fn ending(&self, soup: u64) -> Option<(Settled, Cells)> {
        long::ending(&self.soup(soup), 0, self.rule)
    }

    /// The field that `--soup` gives for one of its seeds.
    pub fn setup(&self, soup: u64, room: Room) -> Result<Setup, SetupError> {
        Setup::resolve(Choices::default(), self.symmetry.document(&self.seed(soup), Some(self.rule)), room)
    }
}
