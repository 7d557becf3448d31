//! A text's lines, without the indentation and markup that forums, chats and mail put around them.

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    /// How many spaces stood right before `text`.
    pub indent: usize,
}

impl Line<'_> {
    /// A `!` alone, or with prose after it, can also be the end of an RLE body. Its reader knows.
    pub fn is_comment(&self) -> bool {
        self.text.starts_with(['#', '!'])
    }

    pub fn is_content(&self) -> bool {
        !self.text.is_empty() && !self.is_comment()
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
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        // DOS editors end a file with Ctrl+Z.
        Self { rest: text.trim_end_matches(['\0', '\x1a']), number: 0 }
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
        Some(Line { number: self.number, text: bare, indent: text.len() - bare.len() })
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
