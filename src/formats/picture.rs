//! Rows of cells as people draw them. A picture shows which marks it uses.

use super::builder::MAX_COUNT;
use super::lines::{Line, Lines};
use super::{Cause, ReadError};
use crate::life::Point;

/// The marks that mean something else unless the picture shows otherwise: a comment, a rule between
/// paragraphs, or damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PictureMarks {
    /// `#` is a live cell.
    has_hashes: bool,
    /// `-` and `_` are empty cells.
    has_dashes: bool,
    /// How many rows repeat a mark by a number before it, as in dblife's `3.2O`.
    pub counted_rows: usize,
}

fn is_alive(mark: char) -> bool {
    matches!(mark, 'O' | 'o' | '*' | 'X' | 'x' | '@' | '█' | '■' | '●' | '◼' | '⬛')
}

fn is_dot(mark: char) -> bool {
    matches!(mark, '.' | '·' | '░' | '□' | '○' | '◻' | '⬜')
}

fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '_')
}

/// Whether a line has nothing but the marks of some kind of picture.
fn is_drawn(text: &str) -> bool {
    let is_mark = |c| is_alive(c) || is_dot(c) || is_dash(c) || matches!(c, '#' | ' ' | '\t');
    !text.is_empty() && text.chars().all(is_mark)
}

fn is_counted(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.contains(['O', 'o', '*'])
        && text.ends_with(['.', 'O', 'o', '*'])
        && text.chars().all(|c| matches!(c, '0'..='9' | '.' | 'O' | 'o' | '*'))
}

/// Whether a line can only be a row, with live and empty cells.
pub fn is_clearly_a_row(text: &str) -> bool {
    is_drawn(text) && text.contains(is_dot) && text.contains(|c| is_alive(c) || c == '#')
}

/// Refuses two marks for live cells beside none for empty ones, as in `X` on `o`: one is probably the ground.
/// Each cell comes with its line, and an empty one has no mark.
pub fn check_ground(cells: impl Iterator<Item = (usize, Option<char>)>) -> Result<(), ReadError> {
    let (mut first, mut fault) = (None, None);
    for (line, mark) in cells {
        let Some(mark) = mark else { return Ok(()) };
        let first = *first.get_or_insert(mark);
        if mark != first {
            fault.get_or_insert_with(|| Cause::AmbiguousMarks([first, mark]).at(line));
        }
    }
    fault.map_or(Ok(()), Err)
}

/// The marks of the picture among these lines, and the number of its first line.
pub fn find(lines: &Lines) -> Option<(PictureMarks, usize)> {
    let marks = PictureMarks::of(lines);
    let head: Vec<Line> = marks.reading(lines.clone()).head().collect();
    let is_row = |line: &Line| line.is_content() && marks.looks_like_row(line.text);
    // Comments are often framed by lines of `#`, which are seldom just as wide as the picture.
    let is_frame = |index: usize| {
        let is_comment = |line: &Line| line.is_comment() && line.text.starts_with('#');
        let (text, after) = (head[index].text, &head[index + 1..]);
        let is_other_width = || match after.iter().find(|line| is_row(line)) {
            Some(next) => next.text.len() != text.len(),
            None => text == "#",
        };
        text.bytes().all(|byte| byte == b'#')
            && (after.first().is_some_and(is_comment)
                || head[..index].last().is_some_and(is_comment) && is_other_width())
    };
    // A lone x is what is left of a header.
    let first =
        (0..head.len()).find(|&index| is_row(&head[index]) && head[index].text != "x" && !is_frame(index))?;
    // Alone, it is what is left of a comment.
    let is_stump = head[first].text == "#" && !head[first + 1..].iter().any(is_row);
    (!is_stump).then_some((marks, head[first].number))
}

impl PictureMarks {
    fn of(lines: &Lines) -> Self {
        let counted_rows = lines.head().filter(|line| is_counted(line.text)).count();
        let drawn: Vec<&str> = lines.head().map(|line| line.text).filter(|text| is_drawn(text)).collect();
        let has_letters = drawn.iter().any(|text| !text.starts_with('#') && text.contains(is_alive));
        let is_hash_row = |text: &&str| text.contains('#') && !text.contains(is_alive);
        let has_hashes = !has_letters && counted_rows == 0 && drawn.iter().any(is_hash_row);
        let rows = || drawn.iter().filter(|text| has_hashes || !text.starts_with('#'));
        let is_mixed = |text: &&str| text.contains(is_dash) && text.contains(|c| is_alive(c) || c == '#');
        let is_even = rows().all(|text| text.len() == drawn[0].len() && !text.contains(' '));
        let has_dashes = rows().any(|text| text.contains(is_dash))
            && !rows().any(|text| text.contains(is_dot))
            && (is_even || rows().any(is_mixed));
        Self { has_hashes, has_dashes, counted_rows }
    }

    /// The lines, of which those that are rows no longer pass for comments.
    pub fn reading(self, lines: Lines) -> Lines {
        if self.has_hashes {
            lines.with_rows(|text| is_drawn(text) && !text.contains(is_alive))
        } else {
            lines
        }
    }

    fn is_alive(self, mark: char) -> bool {
        is_alive(mark) || self.has_hashes && mark == '#'
    }

    pub fn is_empty(self, mark: char) -> bool {
        is_dot(mark) || self.has_dashes && is_dash(mark)
    }

    /// [`check_ground`] for these rows. Damage counts as empty here, and is named when the rows are read.
    pub fn check<'a>(self, lines: impl Iterator<Item = Line<'a>>) -> Result<(), ReadError> {
        check_ground(lines.filter(Line::is_content).flat_map(|line| {
            let marks = line.text.chars().filter(|mark| !mark.is_ascii_whitespace());
            marks.map(move |mark| (line.number, self.is_alive(mark).then_some(mark)))
        }))
    }

    /// Whether a line is a row, or so nearly one that it must be a damaged row and not prose.
    pub fn looks_like_row(self, text: &str) -> bool {
        let is_count = |mark: char| self.counted_rows > 0 && mark.is_ascii_digit();
        let marks = text.chars().filter(|&mark| !mark.is_ascii_whitespace() && !is_count(mark));
        let (all, cells) = marks.fold((0, 0), |(all, cells), mark| {
            (all + 1, cells + u64::from(self.is_empty(mark) | self.is_alive(mark)))
        });
        all > 0 && cells * 3 >= all * 2
    }

    /// Calls `run` for the live cells of a row that starts at `start`.
    pub fn row(
        self,
        line: Line,
        start: Point,
        spaces_are_cells: bool,
        run: &mut impl FnMut(Point, i64, u8),
    ) -> Result<(), ReadError> {
        let mut at = start + Point::X * if spaces_are_cells { line.indent() as i64 } else { 0 };
        let mut count = 0_i64;
        for mark in line.text.chars() {
            match mark {
                _ if self.is_empty(mark) => {}
                _ if self.is_alive(mark) => run(at, count.max(1), 1),
                ' ' | '\t' if !spaces_are_cells => continue,
                ' ' => {}
                '0'..='9' if self.counted_rows > 0 && (count > 0 || mark != '0') => {
                    count = count.saturating_mul(10).saturating_add(i64::from(mark as u8 - b'0'));
                    if count >= MAX_COUNT {
                        return Err(Cause::CountTooLarge.at(line.number));
                    }
                    continue;
                }
                _ => return Err(Cause::Character(mark).at(line.number)),
            }
            at.x = at.x.saturating_add(std::mem::take(&mut count).max(1));
        }
        if count > 0 { Err(Cause::CutShort.at(line.number)) } else { Ok(()) }
    }
}
