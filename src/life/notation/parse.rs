//! Reads `B3/S23`, `23/3`, `345/2/4`, `B2/S345/C4`, `b2-a/s12`, `B2/S34H` and their kin.

use super::hensel;
use crate::life::{Condition, Family, Neighbourhood, Rule};

/// Neighbour counts as they are written. Only triangles have more than eight neighbours.
pub const COUNT_MARKS: &str = "0123456789XYZ";
const TRIANGULAR_SUFFIXES: [&str; 6] = ["le", "lv", "li", "lo", "lb", "lr"];

/// Why a text is no rule that we can run. text/rule.rs puts it into words.
///
/// `kind` is the proper name of a family of rules, the same in every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleError {
    Empty,
    Unknown(String),
    Unsupported {
        rule: String,
        kind: &'static str,
    },
    TooManyNeighbours {
        rule: String,
        count: u32,
        most: u32,
    },
    BadLetter {
        rule: String,
        count: u32,
        letter: char,
        valid: String,
    },
    Unexpected {
        rule: String,
        found: char,
    },
    Parts(String),
    States(String),
    /// The range of a Larger than Life rule is too long, or 0.
    Range(String),
    RangePart {
        rule: String,
        part: String,
    },
    Map(String),
    Wolfram(String),
}

pub fn rule(text: &str) -> Result<Rule, RuleError> {
    let compact: String = text.to_lowercase().chars().filter(|c| !c.is_whitespace()).collect();
    if let Some(kind) = foreign_family(&compact) {
        return Err(RuleError::Unsupported { rule: text.to_owned(), kind });
    }
    if !looks_like_notation(&compact) {
        return Err(RuleError::Unknown(text.to_owned()));
    }
    let (body, neighbourhood) = split_neighbourhood(&compact);
    let parts = RuleParts::of(&body).ok_or_else(|| RuleError::Parts(text.to_owned()))?;
    let birth = condition(parts.birth, neighbourhood, text)?;
    let survival = condition(parts.survival, neighbourhood, text)?;
    with_states(Rule { neighbourhood, birth, survival, ..Rule::LIFE }, parts.states, text)
}

/// Gives a rule of two states the number of states that its `text` ends with.
pub fn with_states(rule: Rule, states: Option<&str>, text: &str) -> Result<Rule, RuleError> {
    let family = match states.map(str::parse) {
        None | Some(Ok(2)) => Family::TwoState,
        Some(Ok(states @ 3..=Family::MAX_STATES)) => Family::Generations(states),
        Some(_) => return Err(RuleError::States(text.to_owned())),
    };
    if family != Family::TwoState && rule.birth.holds(0) {
        return Err(RuleError::Unsupported { rule: text.to_owned(), kind: "Generations B0" });
    }
    Ok(Rule { family, ..rule })
}

/// The name of a well-known notation that we recognise only to refuse it.
fn foreign_family(compact: &str) -> Option<&'static str> {
    let number_after = |tag| compact.strip_prefix(tag).is_some_and(|rest| rest.starts_with(char::is_numeric));
    if number_after('m') && compact.contains(',') {
        Some("Margolus")
    } else if compact.contains('/') && TRIANGULAR_SUFFIXES.iter().any(|suffix| compact.ends_with(suffix)) {
        Some("Triangular (LE, LV, LI, LO, LB, LR)")
    } else {
        None
    }
}

/// Whether the text was meant as a notation, however mistyped, and not as a name.
fn looks_like_notation(compact: &str) -> bool {
    let untagged = compact.strip_prefix(['b', 's', 'g', 'c']).unwrap_or(compact);
    compact.contains('/')
        || untagged.starts_with(char::is_numeric)
        || matches!(untagged, "" | "s")
        || untagged.strip_prefix('s').is_some_and(|rest| rest.starts_with(char::is_numeric))
}

/// Takes off the lattice's letter, which ends the rule or stands before the number of states.
fn split_neighbourhood(compact: &str) -> (String, Neighbourhood) {
    let before_states = compact.rfind('/').filter(|_| compact.matches('/').count() == 2);
    for end in [Some(compact.len()), before_states].into_iter().flatten() {
        let neighbourhood = match compact[..end].chars().last() {
            Some('v') => Neighbourhood::VonNeumann,
            Some('h') => Neighbourhood::Hexagonal,
            Some('l') => Neighbourhood::Triangular,
            _ => continue,
        };
        return ([&compact[..end - 1], &compact[end..]].concat(), neighbourhood);
    }
    (compact.to_owned(), Neighbourhood::Moore)
}

struct RuleParts<'a> {
    birth: &'a str,
    survival: &'a str,
    states: Option<&'a str>,
}

impl<'a> RuleParts<'a> {
    /// Parts without a letter take the roles that are left, in the order survival, birth, states.
    fn of(body: &'a str) -> Option<Self> {
        let mut roles = [None; 3];
        let mut untagged = Vec::new();
        for part in body.split(['/', '\\', '_', ';', '|']).flat_map(split_at_tags) {
            let role = match part.chars().next() {
                Some('s') => 0,
                Some('b') => 1,
                Some('c' | 'g') => 2,
                _ => {
                    untagged.push(part);
                    continue;
                }
            };
            if roles[role].replace(part[1..].trim_start_matches([':', '='])).is_some() {
                return None;
            }
        }
        // A bare number says neither birth nor survival.
        if roles[..2] == [None, None] && untagged.len() < 2 {
            return None;
        }
        // A slash may trail, as in `B3/S23/` or `B2/S34/H`.
        if untagged.last() == Some(&"") && untagged.len() + roles.iter().flatten().count() > 2 {
            untagged.pop();
        }
        for part in untagged {
            *roles.iter_mut().find(|role| role.is_none())? = Some(part);
        }
        let [survival, birth, states] = roles;
        Some(Self { birth: birth.unwrap_or(""), survival: survival.unwrap_or(""), states })
    }
}

/// Cuts `b3s23` or `b3-s23` in two. `c` does not cut, since it is a Hensel letter too.
fn split_at_tags(part: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (cut, _) in part.match_indices(['b', 's', 'g']).filter(|&(cut, _)| cut > 0) {
        pieces.push(part[start..cut].trim_end_matches(['-', ',']));
        start = cut;
    }
    pieces.push(&part[start..]);
    pieces
}

/// One neighbour count, with the Hensel letters that it is limited to or that it leaves out.
struct Term {
    count: u32,
    letters: String,
    is_negated: bool,
}

fn condition(part: &str, neighbourhood: Neighbourhood, text: &str) -> Result<Condition, RuleError> {
    let terms = terms(part, neighbourhood, text)?;
    if terms.iter().all(|term| term.letters.is_empty()) {
        return Ok(Condition::Counts(terms.iter().fold(0, |counts, term| counts | 1 << term.count)));
    }
    Ok(Condition::of(neighbourhood, |mask| {
        let (count, letter) = (mask.count_ones(), hensel::letter_of(neighbourhood, mask));
        terms.iter().filter(|term| term.count == count).any(|term| {
            term.letters.is_empty() || letter.is_some_and(|c| term.letters.contains(c) != term.is_negated)
        })
    }))
}

fn terms(part: &str, neighbourhood: Neighbourhood, text: &str) -> Result<Vec<Term>, RuleError> {
    let rule = || text.to_owned();
    let most = neighbourhood.count();
    let marks = if neighbourhood == Neighbourhood::Triangular { COUNT_MARKS } else { &COUNT_MARKS[..10] };
    let has_letters = matches!(neighbourhood, Neighbourhood::Moore | Neighbourhood::Hexagonal);
    let mut terms: Vec<Term> = Vec::new();
    let mut chars = part.chars().filter(|&c| c != ',').peekable();
    while let Some(found) = chars.next() {
        if let Some(count) = marks.find(found.to_ascii_uppercase()).map(|count| count as u32) {
            if count > most {
                return Err(RuleError::TooManyNeighbours { rule: rule(), count, most });
            }
            let is_negated = has_letters && chars.next_if_eq(&'-').is_some();
            if is_negated && !chars.peek().is_some_and(char::is_ascii_alphabetic) {
                return Err(RuleError::Unexpected { rule: rule(), found: '-' });
            }
            terms.push(Term { count, letters: String::new(), is_negated });
        } else if let Some(term) = terms.last_mut().filter(|_| has_letters && found.is_ascii_alphabetic()) {
            let valid: String =
                hensel::letters(neighbourhood, term.count).map(|(letter, _)| letter).collect();
            if valid.is_empty() {
                return Err(RuleError::Unexpected { rule: rule(), found });
            } else if !valid.contains(found) {
                return Err(RuleError::BadLetter { rule: rule(), count: term.count, letter: found, valid });
            }
            term.letters.push(found);
        } else {
            return Err(RuleError::Unexpected { rule: rule(), found });
        }
    }
    Ok(terms)
}
