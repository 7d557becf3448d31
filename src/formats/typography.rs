//! Undoes what word processors and web pages do to a pattern: odd spaces, long dashes and ellipses.

use std::borrow::Cow;

use super::comment::Comment;

pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\u{85}', '\u{2028}', '\u{2029}']) {
        if line.is_ascii() {
            plain.push_str(line);
            continue;
        }
        // What people wrote for each other keeps its dashes, and the joiners that some scripts need.
        let is_prose = (line.starts_with('!') || line.starts_with('#') && line.contains(char::is_alphabetic))
            && !["#L ", "#l ", "#GOLLY", "#RULE"].iter().any(|tag| line.starts_with(tag))
            && Comment::of(&simplified(line, false)).is_for_people();
        plain.push_str(&simplified(line, is_prose));
    }
    Cow::Owned(plain)
}

fn simplified(line: &str, is_prose: bool) -> String {
    let mut text = String::new();
    for c in line.chars() {
        match c {
            '\0'..='\x7f' => text.push(c),
            '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => {}
            _ if c.is_whitespace() => text.push(' '),
            _ if is_prose => text.push(c),
            '\u{200c}'..='\u{200f}' | '\u{fe0f}' => {}
            '\u{2010}'..='\u{2013}' | '\u{2212}' => text.push('-'),
            '…' => text.push_str("..."),
            _ => text.push(c),
        }
    }
    text
}
