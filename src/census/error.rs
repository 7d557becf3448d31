//! Why there is no census.

use serde::{Deserialize, Serialize};

use crate::life::{Family, Neighbourhood, Rule};
use crate::text::{Describe, Language, tr};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum CensusError {
    #[error("there is no census for {0}")]
    Rule(Box<Rule>),
    #[error("the pattern is too large for a census")]
    TooLarge,
    #[error("the census was cancelled")]
    Cancelled,
}

impl Describe for CensusError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Rule(rule) => tr!(lang, "census-no-rule", rule = rule.to_string()),
            Self::TooLarge => lang.text("census-too-large"),
            Self::Cancelled => lang.text("census-cancelled"),
        }
    }
}

/// Apgcodes describe two states on squares, in empty space that stays empty.
pub fn check_rule(rule: Rule) -> Result<(), CensusError> {
    let has_squares = matches!(rule.neighbourhood, Neighbourhood::Moore | Neighbourhood::VonNeumann);
    if has_squares
        && rule.family == Family::TwoState
        && !rule.birth.holds(0)
        && rule.automaton.is_none()
        && rule.is_isotropic()
    {
        Ok(())
    } else {
        Err(CensusError::Rule(Box::new(rule)))
    }
}
