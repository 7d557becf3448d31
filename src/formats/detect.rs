//! Tells the formats apart by their content.

use super::header::{Fallback, Header};
use super::lines::{Line, Lines};
use super::values::coordinates;
use super::{Cause, Document, Note, ReadError, apgcode, life105, life106, macrocell, mcell, plaintext, rle};

/// A header is looked for only among this many lines of content, so that a huge file is not read twice.
const LINES_BEFORE_A_HEADER: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Rle,
    Plaintext,
    Life105,
    Life106,
    Macrocell,
    Mcell,
    Apgcode,
    Foreign(&'static str),
}

pub fn read(text: &str, fallback: Fallback) -> Result<Document, ReadError> {
    let mut lines = Lines::new(text);
    let declared = declaration(lines.clone());
    let (kind, first_line) = declared.or_else(|| guess(lines.clone())).ok_or_else(|| what_else(text))?;
    let mut header = Header::new(fallback);
    for line in lines.by_ref().take(first_line - 1) {
        if line.is_comment() {
            header.comment(line)?;
        } else if let Some(rule) = rle::rule_alone(line.text) {
            header.set_rule(line, rule);
        } else if line.is_content() {
            header.title(line);
            // Without a header, only a guess says that the pattern starts further down.
            if declared.is_none() && !header.has_skipped_a_line() {
                header.note(Note::SkippedLine(line.number));
            }
        }
    }
    match kind {
        Kind::Rle => rle::read(lines, header),
        Kind::Plaintext => plaintext::read(lines, header),
        Kind::Life105 => life105::read(lines, header),
        Kind::Life106 => life106::read(lines, header),
        Kind::Macrocell => macrocell::read(lines, header),
        Kind::Mcell => mcell::read(lines, header),
        Kind::Apgcode => read_apgcode(lines, header),
        Kind::Foreign(name) => Err(Cause::Format(name).into()),
    }
}

/// The format that a line names or implies, and that line's number.
fn declaration(lines: Lines) -> Option<(Kind, usize)> {
    let (mut content_lines, mut life105) = (0, None);
    for line in lines {
        let version = line.text.get(..12).unwrap_or(line.text).to_lowercase().replace(' ', "");
        let kind = match () {
            () if rle::is_header(line.text) => Kind::Rle,
            () if version.starts_with("[m2]") => Kind::Macrocell,
            () if version.starts_with("#life1.06") => Kind::Life106,
            () if version.starts_with("#mcell") => Kind::Mcell,
            () if version.starts_with("@rule") => Kind::Foreign("Golly .rule"),
            () => {
                // RLE files carry these lines too, so they count only if no header follows.
                if version.starts_with("#life1.05") || life105::block_corner(line).is_some() {
                    life105 = life105.or(Some((Kind::Life105, line.number)));
                }
                content_lines += usize::from(line.is_content());
                if content_lines > LINES_BEFORE_A_HEADER || rle::is_end_of_body(line) {
                    return life105.filter(|_| !rle::is_end_of_body(line));
                }
                continue;
            }
        };
        return Some((kind, line.number));
    }
    life105
}

/// The format of the first line that looks like cells, and that line's number.
fn guess(lines: Lines) -> Option<(Kind, usize)> {
    let mut content = lines.clone().filter(Line::is_content).take(LINES_BEFORE_A_HEADER);
    let (kind, first) = content.find_map(|line| Some((look(line)?, line.number)))?;
    // A row such as `ooo` could be either, and then the rows after it decide.
    let is_rle = kind == Kind::Plaintext && content.map_while(look).any(|kind| kind == Kind::Rle);
    let kind = if is_rle { Kind::Rle } else { kind };
    // With no header, no row end and no final mark, `bob` is only a word.
    let is_word = kind == Kind::Rle && !lines.skip(first - 1).any(|line| line.text.contains(['$', '!']));
    (!is_word).then_some((kind, first))
}

/// A damaged row must not pass for a title, so it is enough that most of a line looks like cells.
fn look(line: Line) -> Option<Kind> {
    if apgcode::looks_like(line.text) {
        Some(Kind::Apgcode)
    } else if coordinates(line.text).is_some() {
        Some(Kind::Life106)
    } else if rle::looks_like_body(line.text) {
        Some(Kind::Rle)
    } else {
        // A lone x is what is left of a header.
        (plaintext::looks_like_row(line.text) && line.text != "x").then_some(Kind::Plaintext)
    }
}

fn read_apgcode(mut lines: Lines, mut header: Header) -> Result<Document, ReadError> {
    let line = lines.next().ok_or(Cause::Empty)?;
    let builder = apgcode::paint(line.text).map_err(|error| error.cause.at(line.number))?;
    if let Some(further) = lines.clone().find(|line| apgcode::looks_like(line.text)) {
        header.note(Note::FurtherPattern(further.number));
    }
    header.last_line_of_cells(lines, apgcode::looks_like)?;
    header.states()?;
    Ok(header.finish(builder, None))
}

fn what_else(text: &str) -> Cause {
    let head: String = text.chars().take(2000).collect::<String>().to_lowercase();
    if text.trim().is_empty() {
        Cause::Empty
    } else if head.contains("<html") || head.contains("<!doctype html") {
        Cause::WebPage
    } else {
        Cause::NoPattern
    }
}
