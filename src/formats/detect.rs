//! Tells the formats apart by their content.

use super::lines::{HEAD_LINES, Line, Lines};
use super::picture::{self, PictureMarks};
use super::table::{self, CellTable};
use super::values::coordinates;
use super::{Cause, apgcode, life105, rle};

#[derive(Clone, Copy, PartialEq)]
pub enum DetectedFormat {
    Rle,
    /// An RLE that has lost line ends, so that its header starts at this byte of a line.
    JoinedRle(usize),
    Plaintext(PictureMarks),
    Table(CellTable),
    Life105(PictureMarks),
    Life106,
    Macrocell,
    Mcell,
    Apgcode,
}

#[derive(Clone, Copy)]
pub struct Found {
    pub kind: DetectedFormat,
    /// The number of the line at which its reader starts.
    pub line: usize,
    /// No header says that the pattern starts there.
    pub is_guess: bool,
}

/// Where the header says one thing and the body another, the body wins.
pub fn format(lines: &Lines) -> Option<Found> {
    let Some(declared) = declaration(lines.clone()) else {
        let guessed = guess(lines);
        return joined_rle(lines, guessed).or(guessed);
    };
    let body = lines.after(declared.line);
    let mut content = body.clone().filter(Line::is_content);
    let overruled = match declared.kind {
        DetectedFormat::Life105(_) | DetectedFormat::Life106
            if coordinates(content.next().map_or("", |it| it.text)).is_none() =>
        {
            guess(&body).and_then(|found| match found.kind {
                DetectedFormat::Plaintext(marks) => {
                    Some(Found { kind: DetectedFormat::Life105(marks), ..declared })
                }
                DetectedFormat::Life106 => None,
                _ => Some(found),
            })
        }
        DetectedFormat::Rle if content.nth(1).is_some() && !has_rle_marks(lines.after(declared.line - 1)) => {
            guess(&body)
        }
        _ => None,
    };
    overruled.or(Some(declared))
}

/// The format that a line names or implies.
fn named_by(line: Line) -> Option<DetectedFormat> {
    let version = line.text.get(..12).unwrap_or(line.text).to_lowercase().replace(' ', "");
    match () {
        () if rle::is_header(line.text) => Some(DetectedFormat::Rle),
        () if version.starts_with("[m2]") => Some(DetectedFormat::Macrocell),
        () if version.starts_with("#life1.05") => Some(DetectedFormat::Life105(PictureMarks::default())),
        () if version.starts_with("#life1.06") => Some(DetectedFormat::Life106),
        () if version.starts_with("#mcell") => Some(DetectedFormat::Mcell),

        () => None,
    }
}

fn declaration(lines: Lines) -> Option<Found> {
    let (mut content_lines, mut life105) = (0, None);
    for line in lines {
        let kind = named_by(line)
            .or(life105::block_corner(line).map(|_| DetectedFormat::Life105(PictureMarks::default())));
        let found = kind.map(|kind| Found { kind, line: line.number, is_guess: false });
        match kind {
            // RLE files carry these lines too, so they count only if no header follows.
            Some(DetectedFormat::Life105(_)) => life105 = life105.or(found),
            Some(_) => return found,
            None if rle::is_end_of_body(line) => return None,
            None => content_lines += usize::from(line.is_content()),
        }
        if content_lines > HEAD_LINES {
            break;
        }
    }
    life105
}

/// The format of the first lines that look like cells.
fn guess(lines: &Lines) -> Option<Found> {
    let found = |kind, line| Found { kind, line, is_guess: true };
    if let Some((table, line)) = table::find(lines, |line| look(line).is_some()) {
        return Some(found(DetectedFormat::Table(table), line));
    }
    let mut content = lines.head().filter(Line::is_content);
    let first = content.find_map(|line| Some(found(look(line)?, line.number))).map(|first| {
        // A row such as `ooo` could be either, and then the rows after it decide.
        let is_row = matches!(first.kind, DetectedFormat::Plaintext(_));
        let is_rle = is_row && content.map_while(look).any(|kind| kind == DetectedFormat::Rle);
        if is_rle { found(DetectedFormat::Rle, first.line) } else { first }
    });
    let first = first.filter(|first| match first.kind {
        DetectedFormat::Plaintext(_) => false,
        // With no header, no row end and no final mark, `bob` is only a word, and `3O` a row of dblife.
        DetectedFormat::Rle => has_rle_marks(lines.after(first.line - 1)),
        _ => true,
    });
    first.or_else(|| picture::find(lines).map(|(marks, line)| found(DetectedFormat::Plaintext(marks), line)))
}

fn has_rle_marks(mut lines: Lines) -> bool {
    lines.any(|line| line.text == "!" || line.is_content() && line.text.contains(['$', '!']))
}

/// A damaged row must not pass for a title, so it is enough that most of a line looks like cells.
pub fn look(line: Line) -> Option<DetectedFormat> {
    if apgcode::looks_like(line.text) {
        Some(DetectedFormat::Apgcode)
    } else if coordinates(line.text).is_some() {
        Some(DetectedFormat::Life106)
    } else if rle::looks_like_body(line.text) {
        Some(DetectedFormat::Rle)
    } else {
        // A lone x is what is left of a header.
        (PictureMarks::default().looks_like_row(line.text) && line.text != "x")
            .then_some(DetectedFormat::Plaintext(PictureMarks::default()))
    }
}

/// A header in the middle of a line. Beside other cells than its own body, it is only quoted.
fn joined_rle(lines: &Lines, guessed: Option<Found>) -> Option<Found> {
    let (line, start) = lines.head().find_map(|line| Some((line, rle::find_header(line.text)?)))?;
    let is_open = !line.text[start..].contains('!');
    let is_its_body = |cells: Found| {
        cells.line == line.number
            || cells.kind == DetectedFormat::Rle && cells.line == line.number + 1 && is_open
    };
    let found = Found { kind: DetectedFormat::JoinedRle(start), line: line.number, is_guess: false };
    guessed.is_none_or(is_its_body).then_some(found)
}

/// The line at which a second pattern starts, in the formats that have no mark for their end.
pub fn further_pattern(lines: Lines, kind: DetectedFormat, is_named: bool) -> Option<usize> {
    let has_cells = |line: &Line| match kind {
        DetectedFormat::Mcell => line.starts_with_ignoring_case("#l "),
        _ => line.is_content() && named_by(*line).is_none(),
    };
    // A single line above the first name, such as `* * *`, is only an ornament.
    let second_row = lines.clone().filter(has_cells).nth(1).map_or(usize::MAX, |line| line.number);
    let names_another = |line: &Line| {
        matches!(kind, DetectedFormat::Plaintext(_) | DetectedFormat::Table(_))
            && (is_named || line.number > second_row)
            && (line.starts_with_ignoring_case("!name:") || line.starts_with_ignoring_case("#n "))
    };
    let mut rest = lines.skip_while(|line| !has_cells(line));
    let start = rest.find(|line| {
        line.text.starts_with(['#', '!', '[', 'x', 'X']) && (named_by(*line).is_some() || names_another(line))
    })?;
    rest.any(|line| has_cells(&line) || line.is_content() && look(line).is_some()).then_some(start.number)
}

/// Why a text has no format.
pub fn what_else(text: &str) -> Cause {
    let head: String = text.chars().take(2000).collect::<String>().to_lowercase();
    if text.trim().is_empty() {
        Cause::Empty
    } else if head.contains("<html") || head.contains("<!doctype html") {
        Cause::WebPage
    } else {
        Cause::NoPattern
    }
}
