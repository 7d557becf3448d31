//! Why there can be no such field.

use crate::life::{EngineError, Grid, Region, SymmetryError};
use crate::text::{Describe, Language, tr};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a pattern of {pattern} does not fit on its field")]
    DoesNotFit { pattern: Region, field: Grid },
    #[error("the unbounded plane has no size")]
    SizeOfThePlane,
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Symmetry(#[from] SymmetryError),
}

impl Describe for SetupError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::DoesNotFit { pattern, field } => {
                tr!(lang, "files-does-not-fit", pattern, field)
            }
            Self::SizeOfThePlane => lang.text("plane-has-no-size"),
            Self::Engine(error) => error.describe(lang),
            Self::Symmetry(error) => error.describe(lang),
        }
    }
}
