//! What a file says to people, on its way in and out.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::comment::{Comment, VERBATIM};
use crate::life::{Size, Soup};

pub const MAX_COMMENTS: usize = 10_000;
pub const MAX_COMMENT_CHARS: usize = 4000;
/// The window lays out all that it shows at once.
const SHOWN_COMMENTS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub author: Option<String>,
    /// Line by line, without control characters, and with any scripts for LifeViewer.
    pub comments: Vec<String>,
}

impl About {
    /// Records what it takes to make the soup again.
    pub fn of_soup(soup: Soup, size: Size) -> Self {
        let Soup { density, seed, symmetry } = soup;
        let line =
            format!("Began as a random field of {size}: seed {seed}, density {density}, symmetry {symmetry}");
        Self { author: None, comments: vec![line] }
    }

    /// The first comments, without the scripts.
    pub fn prose(&self) -> impl Iterator<Item = String> {
        let mut scripts = Scripts::default();
        self.comments.iter().take(SHOWN_COMMENTS).filter_map(move |line| {
            let (prose, script) = scripts.split(line);
            (script.is_empty() || !prose.trim().is_empty()).then(|| prose.trim().to_owned())
        })
    }

    pub fn has_prose(&self) -> bool {
        self.prose().any(|line| !line.is_empty())
    }

    pub(super) fn write_rle(&self, out: &mut dyn Write) -> io::Result<()> {
        self.author.iter().try_for_each(|author| writeln!(out, "#O {}", one_line(author)))?;
        self.comments
            .iter()
            .try_for_each(|text| writeln!(out, "{}", format!("#C {}", one_line(text)).trim_end()))
    }

    pub(super) fn write_plaintext(&self, out: &mut dyn Write) -> io::Result<()> {
        self.author.iter().try_for_each(|author| writeln!(out, "!Author: {}", one_line(author)))?;
        self.comments.iter().map(|text| one_line(text)).try_for_each(|text| {
            let line = format!("!{}{text}", if text.starts_with(' ') { " " } else { "" });
            let is_safe = Comment::of(&line) == Comment::Prose(&text);
            if is_safe { writeln!(out, "{line}") } else { writeln!(out, "{VERBATIM}{text}") }
        })
    }
}

/// Without what would end the line, or command a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ")
}

/// Follows LifeViewer's `[[ scripts ]]`, which may span lines.
#[derive(Default)]
pub struct Scripts {
    is_open: bool,
}

impl Scripts {
    /// The next line's text outside and inside scripts.
    pub fn split(&mut self, line: &str) -> (String, String) {
        let (mut prose, mut script) = (String::new(), String::new());
        // The brackets count only as words of their own, unlike those of a [[wiki link]].
        for word in line.split_inclusive(' ') {
            self.is_open |= word.trim_end() == "[[";
            if self.is_open { &mut script } else { &mut prose }.push_str(word);
            self.is_open &= !word.trim_end().ends_with("]]");
        }
        (prose, script)
    }
}
