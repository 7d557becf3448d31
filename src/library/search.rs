//! Finds entries by name or by words.

use super::{Entry, PATTERNS, RULES};
use crate::life::{Rule, RuleError, ends_in_a_sign};
use crate::text::Language;

/// The pattern with this id, or with this name in either language.
pub fn find(name: &str) -> Option<&'static Entry> {
    named(&PATTERNS, name)
}

/// Like [`find`], in the gallery of rules.
pub(super) fn find_rule(name: &str) -> Option<&'static Entry> {
    named(&RULES, name)
}

/// Whatever `--pattern` and a scene can name: a pattern, or else the start of a rule of the gallery.
pub fn find_any(name: &str) -> Option<&'static Entry> {
    find(name).or_else(|| find_rule(name))
}

/// Reads a rule that a user typed: in any notation, or by the name that the gallery gives it.
pub fn parse_rule(text: &str) -> Result<Rule, RuleError> {
    text.parse().or_else(|error| {
        find_rule(text).filter(|_| !ends_in_a_sign(text)).map(|entry| entry.rule).ok_or(error)
    })
}

fn named(entries: &'static [Entry], name: &str) -> Option<&'static Entry> {
    let name = folded(name);
    let has_name = |entry: &&Entry| Language::ALL.iter().any(|&lang| folded(&entry.name(lang)) == name);
    entries.iter().find(|entry| folded(&entry.id) == name).or_else(|| entries.iter().find(has_name))
}

/// The patterns that match every word of `query` in either language, in the library's order.
///
/// Names, groups and discoverers are searched. Only if that finds nothing do the lines count too,
/// since half of them mention a glider.
pub fn search(query: &str) -> Vec<&'static Entry> {
    let words: Vec<String> = query.split_whitespace().map(folded).collect();
    let matching = |texts: fn(&Entry) -> Vec<String>| -> Vec<&'static Entry> {
        let has_all = |entry: &&Entry| {
            let texts: Vec<String> = texts(entry).iter().map(|text| folded(text)).collect();
            words.iter().all(|word| texts.iter().any(|text| text.contains(word)))
        };
        PATTERNS.iter().filter(has_all).collect()
    };
    if words.is_empty() {
        return PATTERNS.iter().collect();
    }
    let found = matching(labels);
    if !found.is_empty() {
        return found;
    }
    matching(|entry| labels(entry).into_iter().chain(Language::ALL.map(|lang| entry.line(lang))).collect())
}

fn labels(entry: &Entry) -> Vec<String> {
    let names = Language::ALL.into_iter().flat_map(|lang| [entry.name(lang), entry.group.name(lang)]);
    names.chain([entry.id.clone()]).chain(entry.credit.clone()).collect()
}

/// Lower-case letters and digits only, with "ö", "oe" and "o" all alike.
fn folded(text: &str) -> String {
    let letters: String = text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect();
    let plain = [("ä", "a"), ("ö", "o"), ("ü", "u"), ("ß", "ss"), ("ae", "a"), ("oe", "o"), ("ue", "u")];
    plain.iter().fold(letters, |text, (from, to)| text.replace(from, to))
}
