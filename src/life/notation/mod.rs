//! Rules as text: every usual spelling in, Golly's canonical one out.

mod hensel;
mod names;
mod parse;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use parse::COUNT_MARKS;
pub use parse::RuleError;

use super::{Condition, Family, Neighbourhood, Rule};

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(RuleError::Empty);
        }
        if let Some(plain) = without_history(text).and_then(|plain| plain.parse::<Self>().ok())
            && plain.family == Family::TwoState
        {
            return Ok(plain);
        }
        names::find(text).map_or_else(|| parse::rule(text), Ok)
    }
}

/// Whether `text` names a rule such as LifeHistory, whose files mark live cells by odd states.
pub fn is_history_notation(text: &str) -> bool {
    without_history(text.trim()).is_some()
}

fn without_history(text: &str) -> Option<&str> {
    let (plain, suffix) = text.split_at_checked(text.len().checked_sub("history".len())?)?;
    (suffix.eq_ignore_ascii_case("history") && !plain.to_lowercase().contains("history")).then_some(plain)
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (birth, survival) = (spell(self.birth), spell(self.survival));
        let suffix = match self.neighbourhood {
            Neighbourhood::Moore => "",
            Neighbourhood::VonNeumann => "V",
            Neighbourhood::Hexagonal => "H",
            Neighbourhood::Triangular => "L",
        };
        match self.family {
            Family::TwoState => write!(f, "B{birth}/S{survival}{suffix}"),
            Family::Generations(states) => write!(f, "{survival}/{birth}/{states}{suffix}"),
            Family::TwoColour => f.write_str("Immigration"),
        }
    }
}

fn spell(condition: Condition) -> String {
    match condition {
        Condition::Counts(counts) => {
            COUNT_MARKS.char_indices().filter(|(count, _)| counts >> count & 1 == 1).map(|(_, c)| c).collect()
        }
        Condition::Shapes(_) => (0..=8).map(|count| hensel::spell(condition, count)).collect(),
    }
}
