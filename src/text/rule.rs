//! Mistakes in a rule, in words.

use super::{Describe, Language, tr};
use crate::life::{Family, RangeRule, RuleError};

impl Describe for RuleError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Empty => lang.text("notation-empty"),
            Self::Unknown(rule) => tr!(lang, "notation-unknown", rule),
            Self::Unsupported { rule, kind } => tr!(lang, "notation-unsupported", rule, kind),
            Self::TooManyNeighbours { rule, count, most } => {
                tr!(lang, "notation-too-many-neighbours", rule, count, most)
            }
            Self::BadLetter { rule, count, letter, valid } => {
                tr!(lang, "notation-bad-letter", rule, count, letter, valid)
            }
            Self::Unexpected { rule, found } => tr!(lang, "notation-unexpected", rule, found),
            Self::Range(rule) => tr!(lang, "notation-range", rule, most = RangeRule::MAX_RANGE),
            Self::RangePart { rule, part } => tr!(lang, "notation-range-part", rule, part),
            Self::Map(rule) => tr!(lang, "notation-map", rule),
            Self::Wolfram(rule) => tr!(lang, "notation-wolfram", rule),
            Self::Parts(rule) => tr!(lang, "notation-parts", rule),
            Self::States(rule) => tr!(lang, "notation-states", rule, most = Family::MAX_STATES),
        }
    }
}
