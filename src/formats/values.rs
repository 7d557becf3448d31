//! Small pieces of a line that several formats read or quote.

use crate::life::{Point, Region};

/// Reads two whole numbers with spaces, a comma or a semicolon between them.
pub fn coordinates(text: &str) -> Option<Point> {
    let mut numbers = text.split([' ', '\t', ',', ';', '"']).filter(|part| !part.is_empty());
    let mut next =
        || numbers.next()?.parse::<i64>().ok().filter(|n| (-Region::FARTHEST..=Region::FARTHEST).contains(n));
    let point = Point::new(next()?, next()?);
    numbers.next().is_none().then_some(point)
}

/// The start of a text, short and plain enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text, 60)
}

/// No rule that we run is this long, even with all its letters spelt out.
pub fn excerpt_of_rule(text: &str) -> String {
    shortened(text, 400)
}

fn shortened(text: &str, most_chars: usize) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(most_chars).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

/// A rule's name must be a plain file name on every system, so it cannot lead out of a folder.
pub fn is_rule_name(name: &str) -> bool {
    let is_plain = |mark: char| mark.is_ascii_alphanumeric() || "-_+.,".contains(mark);
    (1..=120).contains(&name.len()) && name.chars().all(is_plain) && !name.starts_with('.')
}
