//! Run-length encoding: a header such as `x = 3, y = 3, rule = B3/S23` and a body such as `bo$2bo$3o!`.

mod body;
mod plain;
mod write;

pub use body::Body;
pub use write::write;

use super::builder::{PatternBuilder, expected_size};
use super::header::Header;
use super::lines::{Line, Lines, strip_prefix_ignoring_case};
use super::{Cause, Document, Note, ReadError};
use crate::life::{Neighbourhood, Point};

pub fn read(mut lines: Lines, mut header: Header) -> Result<Document, ReadError> {
    let mut stated = [None; 2];
    let (first, unread) = loop {
        let unread = lines.rest();
        let line = lines.next().ok_or_else(|| header.states().err().unwrap_or(Cause::CutShort.into()))?;
        let text = fields(line, &mut stated, &mut header);
        if text.starts_with('#') {
            header.comment(line)?;
        } else if !text.is_empty() {
            break (Line { text, ..line }, unread);
        }
    };
    let states = header.states()?;
    let stated = Point::from(stated.map(|side| side.map_or(0, i64::from)));
    let builder = match plain::read(unread, expected_size(stated)) {
        Some((pattern, bounds)) => PatternBuilder::cut_from(pattern, bounds),
        None => read_body(Body::new(std::iter::once(first).chain(lines), states), stated, &mut header)?,
    };

    // Golly centres the header's box. Where that is just the box around the cells, there is nothing to say.
    let (corner, size) = builder.bounds();
    let whole = stated.max(corner + size);
    let mut centred = -(whole / 2);
    if states.rule().neighbourhood == Neighbourhood::Triangular && !header.has_grid() {
        // The body's first triangle points up.
        centred.x += centred.element_sum() & 1;
    }
    let origin = header.body_corner().or((whole != size).then_some(centred));
    Ok(header.finish(builder, origin))
}

fn read_body<'a>(
    body: Body<impl Iterator<Item = Line<'a>> + Clone>,
    stated: Point,
    header: &mut Header,
) -> Result<PatternBuilder, ReadError> {
    let builder = PatternBuilder::expecting(&body, stated)?;
    let ending = body.ending();
    if !ending.has_mark {
        let (found, expected) = (ending.rows, stated.y as u64);
        if found < expected {
            return Err(Cause::RowsMissing { found, expected }.at(ending.line));
        }
        header.note(Note::NoFinalMark);
    }
    let starts_pattern = |text: &str| is_header(text) || text.contains('$') && looks_like_body(text);
    body.notes(starts_pattern).for_each(|note| header.note(note));
    Ok(builder)
}

/// Splits `key = rest` where the key is one of a header's.
fn field(text: &str) -> Option<(&'static str, &str)> {
    ["x", "y", "rule"].into_iter().find_map(|key| {
        let rest = strip_prefix_ignoring_case(text, key)?.trim_start();
        Some((key, rest.strip_prefix('=').or_else(|| rest.strip_prefix(':'))?.trim_start()))
    })
}

pub fn is_header(text: &str) -> bool {
    field(text).is_some_and(|(key, rest)| key != "rule" || rest.contains('='))
}

/// The rule of a line such as `Rule: B36/S23`, which may stand above any format.
pub fn rule_alone(text: &str) -> Option<&str> {
    field(text).filter(|(key, _)| *key == "rule").map(|(_, rule)| rule)
}

/// Takes in a header line. What is left of it is the body, in a paste that has lost its line ends.
fn fields<'a>(line: Line<'a>, stated: &mut [Option<u32>; 2], header: &mut Header) -> &'a str {
    let is_separator = |c: char| c == ',' || c == ';' || c.is_whitespace();
    let has_body = line.text.contains(['$', '!']);
    let mut rest = line.text;
    while let Some((key, text)) = field(rest) {
        let end = match key {
            "rule" if has_body => text.find(char::is_whitespace),
            // A rule may hold commas and spaces, so only another key ends it.
            "rule" => text.find('=').and_then(|equals| text[..equals].trim_end().rfind(is_separator)),
            _ => text.find(is_separator),
        };
        let (value, after) = text.split_at(end.unwrap_or(text.len()));
        match key {
            "rule" => header.set_rule(line, value),
            _ => stated[usize::from(key == "y")] = value.parse().ok(),
        }
        rest = after.trim_start_matches(is_separator);
        // Other programs add keys of their own.
        if field(rest).is_none() && rest.contains('=') {
            let mut tails = rest.match_indices(is_separator).map(|(at, gap)| &rest[at + gap.len()..]);
            let next = tails.find(|text| field(text).is_some());
            rest = next.unwrap_or(if has_body { rest } else { "" });
        }
    }
    rest
}

/// Whether a line without a header above it is, or nearly is, the start of a body.
pub fn looks_like_body(text: &str) -> bool {
    let cells = text.split('!').next().unwrap_or(text);
    let count = |wanted: fn(u8) -> bool| cells.bytes().filter(|&byte| wanted(byte)).count();
    let has_runs = count(|byte| byte.is_ascii_digit() || byte == b'$') > 0;
    let marks = count(|byte| !byte.is_ascii_whitespace());
    let plain = count(|byte| byte.is_ascii_digit() || b"boBO$".contains(&byte));
    let lettered = count(|byte| byte.is_ascii_digit() || b".ABCDEFGH$".contains(&byte));
    if cells.contains('$') {
        plain.max(lettered) * 4 >= marks * 3
    } else if has_runs {
        count(|byte| b"boO".contains(&byte)) > 0 && plain * 10 >= marks * 9
    } else {
        // Neither `Bob` nor a plaintext row such as `ooo`.
        marks > 0 && count(|byte| b"bo".contains(&byte)) == marks && text.contains(['b', '!'])
    }
}

pub fn is_end_of_body(line: Line) -> bool {
    line.is_content() && line.text.contains('$') && line.text.contains('!') && looks_like_body(line.text)
}
