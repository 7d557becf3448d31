//! How rare an object is, in numbers and in words.

use crate::census::{self, Species};
use crate::life::Rule;
use crate::text::{Describe, Language, tr};

/// From one in so many on, an object is worth pointing out.
const NOTABLE: f64 = 10_000.0;

/// One in so many objects of a soup is of this kind. The rarer is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    OneIn(u64),
    /// The table ends before it.
    Beyond,
}

impl Rarity {
    /// Only B3/S23 has a table.
    pub fn is_known_under(rule: Rule) -> bool {
        rule == Rule::LIFE
    }

    pub fn of(species: &Species, rule: Rule) -> Option<Self> {
        let rarity = species.rarity().map_or(Self::Beyond, |odds| Self::OneIn(odds.round() as u64));
        Self::is_known_under(rule).then_some(rarity)
    }

    pub fn is_notable(self) -> bool {
        self >= Self::OneIn(NOTABLE as u64)
    }
}

impl Describe for Rarity {
    fn describe(&self, lang: Language) -> String {
        // The counts of rare objects are good for no more than two digits.
        let unit = |odds: u64| 10_u64.pow(odds.max(10).ilog10() - 1);
        match (*self, census::rarity_limit() as u64) {
            (Self::OneIn(odds), _) => {
                tr!(lang, "guide-one-in", odds = (odds + unit(odds) / 2) / unit(odds) * unit(odds))
            }
            (Self::Beyond, limit) => tr!(lang, "guide-rarer-than", odds = limit / unit(limit) * unit(limit)),
        }
    }
}

#[test]
fn a_rarity_is_rounded_to_two_digits() {
    let words = [3, 99, 13_971, 2_449_000].map(|odds| Rarity::OneIn(odds).describe(Language::En));
    assert_eq!(words, ["one in 3", "one in 99", "one in 14,000", "one in 2,400,000"]);
}
