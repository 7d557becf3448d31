//! Why a case has no rate.

use crate::life::EngineError;
use crate::text::{Describe, Language};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error("the cells differ from the reference's")]
    WrongCells,
    #[error("the program could not run itself on a temporary file")]
    NoRace,
}

impl Describe for Problem {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Engine(error) => error.describe(lang),
            Self::WrongCells => lang.text("bench-wrong"),
            Self::NoRace => lang.text("bench-no-race"),
        }
    }
}
