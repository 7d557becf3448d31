//! What tables and trees write alike.

use crate::formats::lines::strip_prefix_ignoring_case;

/// A line's number, and its text without a comment.
pub type RuleLine<'a> = (usize, &'a str);

/// The value of a line such as `n_states:4` or `num_states=4`.
pub fn setting<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    Some(strip_prefix_ignoring_case(line, key)?.trim_start().strip_prefix([':', '='])?.trim())
}

pub fn state_count(text: &str) -> Option<u16> {
    text.parse().ok().filter(|states| (2..=crate::life::Family::MAX_STATES).contains(states))
}
