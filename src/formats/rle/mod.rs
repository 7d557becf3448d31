//! Run-length encoding: a header such as `x = 3, y = 3, rule = B3/S23` and a body such as `bo$2bo$3o!`.

mod body;
mod plain;
mod row;
mod write;

pub use body::Body;
pub use write::write;

use std::cmp::Ordering;
use std::io::Read;

use super::about::MAX_COMMENTS;
use super::builder::Runs;
use super::comment::RULE_LABELS;
use super::header::{Fallback, FileHeader, States};
use super::lines::{Line, Lines, strip_prefix_ignoring_case};
use super::values::coordinates;
use super::{Cause, Document, Note, ReadError, apgcode, picture};
use crate::life::{Cells, Neighbourhood, Point, Region, Rule, Size};

pub fn read(mut lines: Lines, mut header: FileHeader) -> Result<Document, ReadError> {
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
    let size = stated_size(stated);
    // The plain reader would find out only at the end that something follows the mark.
    let body = Some(unread.as_bytes()).filter(|body| body.trim_ascii_end().ends_with(b"!"));
    let cells = match body.and_then(|body| plain::read(body, body.len() as u64, size)) {
        Some(pattern) => Cells::of(&pattern, Point::ZERO),
        None => read_body(std::iter::once(first).chain(lines), states, size, &mut header)?,
    };
    Ok(placed(cells, size, states, header))
}

/// Reads a plain body of about so many `bytes` as it arrives. `line` is the header, and must end with its fields.
pub fn read_arriving(
    line: Line,
    mut header: FileHeader,
    body: impl Read + Send,
    bytes: u64,
) -> Option<Document> {
    let mut stated = [None; 2];
    let states = fields(line, &mut stated, &mut header).is_empty().then(|| header.states().ok())??;
    let pattern = plain::read(body, bytes, stated_size(stated))?;
    Some(placed(Cells::of(&pattern, Point::ZERO), pattern.size(), states, header))
}

fn stated_size([width, height]: [Option<u32>; 2]) -> Size {
    Size::new(width.unwrap_or(0), height.unwrap_or(0))
}

fn placed(cells: Cells, stated: Size, states: States, header: FileHeader) -> Document {
    // Golly centres the header's box. Where that is just the box around the cells, there is nothing to say.
    let Region { corner, extent: size } = cells.bounds();
    let whole = Region::new(Point::ZERO, stated).extent.max(corner + size);
    let mut centred = -(whole / 2);
    if states.rule().neighbourhood == Neighbourhood::Triangular && !header.has_grid() {
        // The body's first triangle points up.
        centred.x += centred.element_sum() & 1;
    }
    let origin = header.body_corner().or((whole != size).then_some(centred));
    header.finish(cells, origin)
}

/// Reads a body that has nothing around it, if its cells take no more than so much memory.
pub fn read_bare(body: &str, rule: Rule, most_bytes: usize) -> Result<Cells, ReadError> {
    let states = FileHeader::new(Fallback { rule: Some(rule), ..Fallback::default() }).states()?;
    Ok(Body::new(Lines::new(body), states).cells_within(most_bytes)?.at_origin())
}

fn read_body<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    states: States,
    stated: Size,
    header: &mut FileHeader,
) -> Result<Cells, ReadError> {
    let body = Body::new(lines.clone(), states);
    let cells = body.cells()?;
    let ending = body.ending();
    if !ending.has_mark {
        let (found, expected) = (ending.rows, u64::from(stated.height));
        if found < expected {
            return Err(Cause::RowsMissing { found, expected }.at(ending.line));
        }
        header.note(Note::NoFinalMark);
    }
    if body.loses_marks() {
        header.note(Note::MarksDropped);
    }
    body.odd_letter().into_iter().for_each(|letter| header.note(Note::LetterReadAsAlive(letter)));
    let (mut below, mut further) = (Vec::new(), None);
    for line in lines.filter(|line| !line.text.is_empty()) {
        let text = match line.number.cmp(&ending.line) {
            Ordering::Less if line.text.starts_with('#') => {
                header.afterword(line);
                continue;
            }
            Ordering::Less => continue,
            Ordering::Equal => {
                line.text.split_once('!').map_or("", |(_, rest)| rest.trim_start_matches([' ', '!']))
            }
            Ordering::Greater => line.text,
        };
        let line = Line { text, ..line };
        if starts_pattern(line) {
            further = Some(line.number);
            break;
        }
        // One more than is kept, so that the cut is noted.
        if !text.is_empty() && below.len() <= MAX_COMMENTS {
            below.push(line);
        }
    }
    match further {
        // The comments between two patterns are the second one's.
        Some(line) => header.note(Note::FurtherPattern(line)),
        None => below.into_iter().for_each(|line| header.afterword(line)),
    }
    Ok(cells)
}

fn starts_pattern(line: Line) -> bool {
    let text = line.text;
    let has_cells = || {
        is_header(text)
            || find_header(text).is_some()
            || text.contains(['$', '!']) && looks_like_body(text)
            || apgcode::looks_like(text)
            || picture::is_clearly_a_row(text)
            || coordinates(text).is_some()
    };
    line.is_content() && has_cells()
        || ["[m2]", "#mcell"].iter().any(|mark| line.starts_with_ignoring_case(mark))
}

/// Splits `key = rest` where the key is one of a header's.
fn field(text: &str) -> Option<(&'static str, &str)> {
    ["x", "y"].into_iter().chain(RULE_LABELS).find_map(|key| {
        let rest = strip_prefix_ignoring_case(text, key)?.trim_start();
        let key = if key.len() > 1 { "rule" } else { key };
        Some((key, rest.strip_prefix('=').or_else(|| rest.strip_prefix(':'))?.trim_start()))
    })
}

/// Where `x = 3, y = 3` starts after other words.
pub fn find_header(text: &str) -> Option<usize> {
    let after_side = |text, wanted| {
        let (_, rest) =
            field(text).filter(|(key, rest)| *key == wanted && rest.starts_with(char::is_numeric))?;
        Some(rest.trim_start_matches(char::is_numeric).trim_start_matches([',', ' ']))
    };
    let mut starts = text.match_indices(['x', 'X']).map(|(at, _)| at);
    starts.find(|&at| after_side(&text[at..], "x").and_then(|rest| after_side(rest, "y")).is_some())
}

pub fn is_header(text: &str) -> bool {
    field(text).is_some_and(|(key, rest)| key != "rule" || rest.contains('='))
}

/// The rule of a line such as `Rule: B36/S23`, which may stand above any format.
pub fn rule_alone(text: &str) -> Option<&str> {
    field(text).filter(|(key, _)| *key == "rule").map(|(_, rule)| rule)
}

/// Takes in a header line. What is left of it is the body, in a paste that has lost its line ends.
pub fn fields<'a>(line: Line<'a>, stated: &mut [Option<u32>; 2], header: &mut FileHeader) -> &'a str {
    let is_separator = |c: char| c == ',' || c == ';' || c.is_whitespace();
    let has_body = line.text.contains(['$', '!']);
    let mut rest = line.text;
    // After the size, even a rule without its `=` can be nothing else.
    let bare_rule = |rest: &'a str| {
        let rule = strip_prefix_ignoring_case(rest, "rule ").filter(|_| rest.len() < line.text.len())?;
        Some(("rule", rule.trim_start()))
    };
    while let Some((key, text)) = field(rest).or_else(|| bare_rule(rest)) {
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
