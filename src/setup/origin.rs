//! Where a field came from.

use super::Design;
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
    Machine(Design),
    /// With the name that the file gives, or else its own.
    File(String, About),
}

impl Origin {
    /// What a file said besides its name, if anything.
    pub fn about(&self) -> Option<&About> {
        let Self::File(_, about) = self else { return None };
        (about.author.is_some() || about.has_prose()).then_some(about)
    }

    /// What a file of the field says besides its name.
    pub fn record(&self) -> About {
        match self {
            Self::File(_, about) => about.clone(),
            Self::Soup(soup, size) => About::of_soup(*soup, *size),
            _ => About::default(),
        }
    }

    pub fn entry(&self) -> Option<&'static Entry> {
        match self {
            Self::Library(entry) => Some(entry),
            _ => self.design()?.entry(),
        }
    }

    pub fn design(&self) -> Option<&Design> {
        if let Self::Machine(design) = self { Some(design) } else { None }
    }

    pub fn soup_size(&self) -> Option<Size> {
        if let Self::Soup(_, size) = self { Some(*size) } else { None }
    }

    pub fn soup(&self) -> Option<Soup> {
        if let Self::Soup(soup, _) = self { Some(*soup) } else { None }
    }
}
