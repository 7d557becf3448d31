//! Where a field came from.

use crate::library::Entry;
use crate::life::{Size, Soup};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Origin {
    /// It began empty.
    #[default]
    Drawing,
    /// With the size that it filled.
    Soup(Soup, Size),
    Duel,
    Library(&'static Entry),
    /// The name that a file gives, or else the file's own.
    Named(String),
}

impl Origin {
    pub fn soup(&self) -> Option<Soup> {
        if let Self::Soup(soup, _) = self { Some(*soup) } else { None }
    }
}
