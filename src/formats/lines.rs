//! A text's lines, without the indentation and markup that forums, chats and mail put around them.

/// A format is looked for only among this many lines of content, so that a huge file is not read twice.
pub const HEAD_LINES: usize = 2000;
const HEAD_BYTES: usize = 1 << 22;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    /// The indentation and markup that stood before `text`.
    pub margin: &'a str,
    /// It is a row of cells, even if it starts like a comment.
    pub is_row: bool,
}

impl Line<'_> {
    /// A `!` alone, or with prose after it, can also be the end of an RLE body. Its reader knows.
    pub fn is_comment(&self) -> bool {
        self.text.starts_with(['#', '!']) && !self.is_row
    }

    pub fn is_content(&self) -> bool {
        !self.text.is_empty() && !self.is_comment()
    }

    /// How many spaces stood right before the text.
    pub fn indent(&self) -> usize {
        self.margin.len() - self.margin.trim_ascii_end().len()
    }

    pub fn starts_with_ignoring_case(&self, prefix: &str) -> bool {
        strip_prefix_ignoring_case(self.text, prefix).is_some()
    }
}

/// Cloning it is cheap, which is how readers look ahead and make a second pass.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
    is_row: fn(&str) -> bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        // DOS editors end a file with Ctrl+Z.
        Self { rest: text.trim_end_matches(['\0', '\x1a']), number: 0, is_row: |_| false }
    }

    /// The same lines, of which those that pass `is_row` are no comments.
    pub fn with_rows(self, is_row: fn(&str) -> bool) -> Self {
        Self { is_row, ..self }
    }

    /// The lines after the one with this number.
    pub fn after(&self, number: usize) -> Self {
        let mut lines = self.clone();
        while lines.number < number && lines.next().is_some() {}
        lines
    }

    /// The lines to come before the one with this number.
    pub fn before(&self, number: usize) -> Self {
        Self { rest: &self.rest[..self.rest.len() - self.after(number - 1).rest.len()], ..self.clone() }
    }

    /// As many of the lines to come as it takes to tell their format.
    pub fn head(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let (mut lines, mut bytes) = (0, 0);
        self.clone().take_while(move |line| {
            let is_within = lines < HEAD_LINES && bytes < HEAD_BYTES;
            if line.is_content() {
                (lines, bytes) = (lines + 1, bytes + line.text.len());
            }
            is_within
        })
    }

    /// Takes the first `bytes` off the next line's text.
    pub fn split_off(&mut self, bytes: usize) -> Option<Line<'a>> {
        let line = self.clone().next()?;
        self.rest = &self.rest[line.margin.len() + bytes..];
        Some(Line { text: &line.text[..bytes], ..line })
    }

    /// The lines to come, up to and with the one numbered `last`.
    pub fn up_to(&self, last: usize) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.clone().take_while(move |line| line.number <= last)
    }

    /// The lines to come, as they stand in the text.
    pub fn rest(&self) -> &'a str {
        self.rest
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let line = self.rest.split_inclusive('\n').next()?;
        self.rest = &self.rest[line.len()..];
        let mut text = line.trim_ascii_end();
        self.number += 1;
        while let Some(inner) = without_opening(text.trim_ascii_start()).or_else(|| without_closing(text)) {
            text = inner.trim_ascii_end();
        }
        let bare = text.trim_ascii_start();
        let margin = if bare.is_empty() { "" } else { &line[..bare.as_ptr().addr() - line.as_ptr().addr()] };
        Some(Line { number: self.number, text: bare, margin, is_row: (self.is_row)(bare) })
    }
}

pub fn strip_prefix_ignoring_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

fn without_opening(text: &str) -> Option<&str> {
    match text.as_bytes().first()? {
        // A fence may name a language, as in ```rle.
        b'`' | b'~' if is_fence(text) => Some(""),
        b'>' | b'`' | b'"' => Some(&text[1..]),
        b'[' => text.split_once(']').filter(|(tag, _)| is_tag(&tag[1..])).map(|(_, rest)| rest),
        b'<' => text.split_once('>').filter(|(tag, _)| is_tag(&tag[1..])).map(|(_, rest)| rest),
        b'c' | b'C' => strip_prefix_ignoring_case(text, "code:"),
        b's' | b'S' => strip_prefix_ignoring_case(text, "select all"),
        b'a' | b'A' => strip_prefix_ignoring_case(text, "alles auswählen"),
        b'&' => text.strip_prefix("&gt;").or_else(|| text.strip_prefix("&nbsp;")),
        _ => None,
    }
}

fn without_closing(text: &str) -> Option<&str> {
    let opening = match text.as_bytes().last()? {
        // Quote marks in a comment belong to its text.
        b'`' | b'"' if !text.trim_ascii_start().starts_with(['#', '!']) => {
            return Some(&text[..text.len() - 1]);
        }
        b']' => '[',
        b'>' => '<',
        _ => return None,
    };
    text[..text.len() - 1].rsplit_once(opening).filter(|(_, tag)| is_tag(tag)).map(|(rest, _)| rest)
}

fn is_fence(text: &str) -> bool {
    let Some(rest) = text.strip_prefix("```").or_else(|| text.strip_prefix("~~~")) else { return false };
    rest.trim_start_matches(['`', '~']).bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn is_tag(inside: &str) -> bool {
    const TAGS: &str = "code pre quote blockquote spoiler br p div span tt html body viewer textarea";
    let name = inside.trim_start_matches('/').split([' ', '=', '/']).next().unwrap_or("");
    TAGS.split(' ').any(|tag| tag.eq_ignore_ascii_case(name))
}
