//! Where a field came from.

use crate::formats::About;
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
    /// With the name that the file gives, or else its own.
    File(String, About),
}

impl Origin {
    /// What a file said besides its name, if anything.
    pub fn about(&self) -> Option<&About> {
        if let Self::File(_, about) = self { Some(about).filter(|it| **it != About::default()) } else { None }
    }

    pub fn soup(&self) -> Option<Soup> {
        if let Self::Soup(soup, _) = self { Some(*soup) } else { None }
    }
}
