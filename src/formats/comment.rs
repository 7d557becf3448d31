//! What a line that starts with `#` or `!` means. The formats share most of these.

use super::lines::strip_prefix_ignoring_case;
use super::values::coordinates;
use crate::life::Point;

/// The words under which people state a rule. A word comes before those that it starts with.
pub const RULE_LABELS: [&str; 4] = ["rulestring", "rules", "rule", "regel"];
/// In plaintext, it starts a comment that would otherwise be read as something else.
pub const VERBATIM: &str = "!#C ";

#[derive(Debug, PartialEq, Eq)]
pub enum Comment<'a> {
    /// The fields after `CXRLE`.
    Extended(&'a str),
    Offset(Point),
    Rule(&'a str),
    Generation(&'a str),
    Name(&'a str),
    Author(&'a str),
    Prose(&'a str),
    /// It only gives the file its shape, as `#Life 1.05` does.
    Structure,
}

impl<'a> Comment<'a> {
    pub fn of(line: &'a str) -> Self {
        let after = |tag| strip_prefix_ignoring_case(line, tag);
        // In `#R-pentomino` and `#Comment`, the letter belongs to a word.
        let after_letter = |tag| {
            after(tag).filter(|rest| !rest.strip_prefix('-').unwrap_or(rest).starts_with(char::is_alphabetic))
        };
        let labelled = |label| value_of(label, &line[1..]);
        let prose = ["#c", "#d"].into_iter().find_map(after_letter).unwrap_or(&line[1..]);
        let is_version = after("#life").is_some_and(|rest| rest.trim_start().starts_with("1.0"));
        if let Some(text) = line.strip_prefix(VERBATIM) {
            Self::Prose(text)
        } else if let Some(fields) = after("#cxrle").or_else(|| after("!cxrle")) {
            Self::Extended(fields)
        } else if let Some(text) = labelled("name").or_else(|| after_letter("#n")) {
            Self::Name(text)
        } else if let Some(offset) = after("#p").or_else(|| after("#r")).and_then(coordinates) {
            Self::Offset(offset)
        } else if let Some(text) = labelled("rule").or_else(|| after_letter("#r")) {
            Self::Rule(text)
        } else if let Some(digits) = after("#g ").map(str::trim).filter(|it| it.starts_with(char::is_numeric))
        {
            Self::Generation(digits)
        } else if let Some(text) =
            after_letter("#o").or_else(|| value_of("author", prose)).or_else(|| value_of("autor", prose))
        {
            Self::Author(text)
        } else if is_version || after("#p") == Some("") {
            Self::Structure
        } else {
            // Further spaces may belong to a table or a drawing.
            Self::Prose(prose.strip_prefix(' ').unwrap_or(prose))
        }
    }

    pub fn is_for_people(&self) -> bool {
        match self {
            Self::Prose(text) => mentioned_rule(text).is_none_or(|rule| !rule.contains('/')),
            other => matches!(other, Self::Name(_) | Self::Author(_)),
        }
    }
}

/// What may be a rule in prose such as `Rule B36/S23`, `Regel: HighLife` or just `B36/S23`.
pub fn mentioned_rule(prose: &str) -> Option<&str> {
    let prose = prose.trim();
    let Some(rest) = RULE_LABELS.into_iter().find_map(|label| strip_prefix_ignoring_case(prose, label))
    else {
        let (birth, survival) = prose.strip_prefix(['B', 'b'])?.split_once('/')?;
        return (birth.starts_with(char::is_numeric) && survival.starts_with(['S', 's'])).then_some(prose);
    };
    Some(rest.strip_prefix([' ', '\t', ':', '='])?.trim_start_matches([' ', '\t', ':', '=']))
}

/// What follows `label:` or `label =` at the start of `text`.
fn value_of<'a>(label: &str, text: &'a str) -> Option<&'a str> {
    strip_prefix_ignoring_case(text.trim_start(), label)?.trim_start().strip_prefix([':', '='])
}
