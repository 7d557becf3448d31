//! Rules as text: every usual spelling in, Golly's canonical one out.

pub mod hensel;
mod map;
mod names;
mod parse;
mod range;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

pub use names::ends_in_a_sign;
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
        if let Some(plain) = Marking::split(text).and_then(|(plain, _)| plain.parse::<Self>().ok())
            && plain.family == Family::TwoState
            && plain.automaton.is_none()
        {
            return Ok(plain);
        }
        names::find(text)
            .map(Ok)
            .or_else(|| map::parse(text))
            .or_else(|| range::parse(text))
            .unwrap_or_else(|| parse::rule(text))
    }
}

/// The rules such as LifeHistory and LifeSuper run as their plain rule does. Their files have further
/// states to mark cells, of which the odd ones are alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    History,
    Super,
}

impl Marking {
    pub fn of(rule: &str) -> Option<Self> {
        Self::split(rule.trim()).map(|(_, marking)| marking)
    }

    pub fn states(self) -> u32 {
        if self == Self::History { 7 } else { 26 }
    }

    /// The plain rule's text, and the one suffix after it.
    fn split(text: &str) -> Option<(&str, Self)> {
        const SUFFIXES: [(&str, Marking); 2] = [("history", Marking::History), ("super", Marking::Super)];
        SUFFIXES.into_iter().find_map(|(suffix, marking)| {
            let (plain, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
            let is_plain = || !SUFFIXES.iter().any(|(suffix, _)| plain.to_lowercase().contains(suffix));
            // A hyphen here only joins the two words.
            let plain = plain.strip_suffix('-').filter(|it| !it.ends_with(['-', '+'])).unwrap_or(plain);
            (end.eq_ignore_ascii_case(suffix) && is_plain()).then_some((plain, marking))
        })
    }
}

/// Whether LifeViewer, in which the forums show their patterns, knows another rule by this name than we do.
pub fn means_another_rule_elsewhere(name: &str) -> bool {
    names::is_disputed(Marking::split(name.trim()).map_or(name, |(plain, _)| plain))
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(table) = self.table() {
            return f.write_str(&table.name);
        } else if let Some(range) = self.range() {
            return f.write_str(&range::spell(range, self.family.states()));
        } else if !self.is_isotropic() || self.has_shapes() && self.neighbourhood == Neighbourhood::VonNeumann
        {
            return f.write_str(&map::spell(*self));
        }
        let [birth, survival] = [self.birth, self.survival].map(|it| spell(it, self.neighbourhood));
        let suffix = match self.neighbourhood {
            Neighbourhood::Moore => "",
            Neighbourhood::VonNeumann => "V",
            Neighbourhood::Hexagonal => "H",
            Neighbourhood::Triangular => "L",
        };
        match self.family {
            Family::TwoState => write!(f, "B{birth}/S{survival}{suffix}"),
            Family::Generations(states) | Family::Table(states) => {
                write!(f, "{survival}/{birth}/{states}{suffix}")
            }
            Family::TwoColour => f.write_str("Immigration"),
        }
    }
}

fn spell(condition: Condition, neighbourhood: Neighbourhood) -> String {
    match condition {
        Condition::Counts(counts) => {
            COUNT_MARKS.char_indices().filter(|(count, _)| counts >> count & 1 == 1).map(|(_, c)| c).collect()
        }
        Condition::Shapes(_) => {
            (0..=neighbourhood.count()).map(|count| hensel::spell(condition, neighbourhood, count)).collect()
        }
    }
}
