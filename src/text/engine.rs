//! The engines' errors in words.

use super::{Describe, Language, tr};
use crate::life::{EngineError, Region, SymmetryError};

impl Describe for EngineError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::EmptyField => lang.text("engine-empty-field"),
            Self::TooLarge { requested, largest } => {
                tr!(lang, "engine-too-large", requested, largest)
            }
            Self::Outgrown { generation } => tr!(lang, "plane-outgrown", generation),
            Self::TooFar => tr!(lang, "plane-too-far", limit = Region::FARTHEST),
            Self::OddTorus(size) => tr!(lang, "engine-odd-torus", size),
            Self::Twist => lang.text("engine-twist"),
            Self::OblongSphere(size) => tr!(lang, "engine-oblong-sphere", size),
            Self::FillsSpace => lang.text("engine-fills-space"),
            Self::CounterFull => tr!(lang, "engine-counter-full", limit = u64::MAX),
            Self::Device(cause) => tr!(lang, "engine-device", cause),
            Self::WrongCells { adapter } => tr!(lang, "engine-wrong-cells", adapter),
        }
    }
}

impl Describe for SymmetryError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::NotSquare(symmetry, size) => {
                tr!(lang, "engine-symmetry-square", symmetry = symmetry.to_string(), size = size)
            }
            Self::Rule(symmetry) => tr!(lang, "engine-symmetry-rule", symmetry = symmetry.to_string()),
            Self::Lattice(symmetry) => tr!(lang, "engine-symmetry-lattice", symmetry = symmetry.to_string()),
        }
    }
}
