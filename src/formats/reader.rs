//! Takes in what stands above the cells, and hands the rest to its format's reader.

use std::io::Read;

use super::detect::{self, DetectedFormat, Found};
use super::header::{Fallback, FileHeader};
use super::lines::{Line, Lines};
use super::{
    Cause, Document, Note, ReadError, apgcode, life105, life106, macrocell, mcell, plaintext, rle, table,
};

pub fn read(text: &str, fallback: Fallback) -> Result<Document, ReadError> {
    let mut lines = Lines::new(text);
    let found = detect::format(&lines).ok_or_else(|| detect::what_else(text))?;
    let mut header = read_top(&mut lines, found, fallback)?;
    if let DetectedFormat::Plaintext(marks) | DetectedFormat::Life105(marks) = found.kind {
        lines = marks.reading(lines);
    }
    if !matches!(found.kind, DetectedFormat::Rle | DetectedFormat::JoinedRle(_))
        && let Some(further) = detect::further_pattern(lines.clone(), found.kind, header.is_named())
    {
        header.note(Note::FurtherPattern(further));
        lines = lines.before(further);
    }
    match found.kind {
        DetectedFormat::Rle => rle::read(lines, header),
        DetectedFormat::JoinedRle(start) => {
            let joined = lines.split_off(start).ok_or(Cause::CutShort)?;
            // Each ` #` once began a line.
            let starts = joined.text.match_indices(" #").map(|(at, _)| at).chain([joined.text.len()]);
            let mut start = 0;
            for end in starts {
                let text = joined.text[std::mem::replace(&mut start, end)..end].trim();
                above_the_cells(Line { text, ..joined }, found, &mut header)?;
            }
            rle::read(lines, header)
        }
        DetectedFormat::Plaintext(marks) => plaintext::read(lines, header, marks),
        DetectedFormat::Table(table) if table.is_doubtful && !table.repeats => {
            header.note(Note::ReadAsCoordinates);
            life106::read(lines, header)
        }
        DetectedFormat::Table(table) => table::read(lines, header, table),
        DetectedFormat::Life105(marks) => life105::read(lines, header, marks),
        DetectedFormat::Life106 => life106::read(lines, header),
        DetectedFormat::Macrocell => macrocell::read(lines, header),
        DetectedFormat::Mcell => mcell::read(lines, header),
        DetectedFormat::Apgcode => read_apgcode(lines, header),
    }
}

/// Reads an RLE whose `head` ends with its header, and whose body is plain. Anything else is left to [`read`].
pub fn read_arriving(head: &str, fallback: Fallback, body: impl Read + Send, bytes: u64) -> Option<Document> {
    let mut lines = Lines::new(head);
    let found = detect::format(&lines).filter(|it| it.kind == DetectedFormat::Rle && !it.is_guess)?;
    let header = read_top(&mut lines, found, fallback).ok()?;
    let line = lines.next().filter(|_| lines.rest().is_empty())?;
    rle::read_arriving(line, header, body, bytes)
}

/// Takes the lines before the one at which the format's reader starts.
fn read_top(lines: &mut Lines, found: Found, fallback: Fallback) -> Result<FileHeader, ReadError> {
    let mut header = FileHeader::new(fallback);
    for line in lines.take(found.line - 1) {
        above_the_cells(line, found, &mut header)?;
    }
    Ok(header)
}

fn above_the_cells(line: Line, found: Found, header: &mut FileHeader) -> Result<(), ReadError> {
    let is_last = line.number + 1 == found.line;
    if line.is_comment() {
        header.comment(line)?;
        // Right above a picture, it could as well have been a row.
        if is_last
            && line.text.bytes().all(|byte| byte == b'#')
            && matches!(found.kind, DetectedFormat::Plaintext(marks) if marks.looks_like_row("#"))
        {
            header.skip(line);
        }
    } else if rle::is_header(line.text) {
        rle::fields(line, &mut [None; 2], header);
    } else if let Some(rule) = rle::rule_alone(line.text) {
        header.set_rule(line, rule);
    } else if line.is_content() {
        header.title(line);
        if found.is_guess || detect::look(line).is_some() {
            header.skip(line);
        }
    }
    Ok(())
}

fn read_apgcode(mut lines: Lines, mut header: FileHeader) -> Result<Document, ReadError> {
    let line = lines.next().ok_or(Cause::Empty)?;
    let cells = apgcode::cells(line.text).map_err(|error| error.cause.at(line.number))?;
    if let Some(further) = lines.clone().find(|line| apgcode::looks_like(line.text)) {
        header.note(Note::FurtherPattern(further.number));
    }
    header.last_line_of_cells(lines, apgcode::looks_like)?;
    header.states()?;
    Ok(header.finish(cells, None))
}
