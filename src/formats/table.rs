//! Tables of 0 and 1, as programs print them and spreadsheets save them.

use std::collections::HashSet;

use super::builder::Runs;
use super::header::FileHeader;
use super::lines::{Line, Lines};
use super::values::{coordinates, excerpt};
use super::{Cause, Document, Note, ReadError, picture};
use crate::life::Point;

/// In the order in which they are tried, since `0, 1` has spaces too. With none, each digit is a cell.
const SEPARATORS: [Option<char>; 6] = [Some(';'), Some(','), Some('|'), Some('\t'), Some(' '), None];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellTable {
    separator: Option<char>,
    /// It has two columns of 0 and 1, which could be coordinates too.
    pub is_doubtful: bool,
    /// Two of its rows are the same, as coordinates would not be.
    pub repeats: bool,
}

/// The table among these lines, and the number of its first line. Most lines that have cells must be its rows.
pub fn find(lines: &Lines, has_cells: impl Fn(Line) -> bool) -> Option<(CellTable, usize)> {
    let content: Vec<Line> =
        lines.clone().with_rows(starts_with_error).head().filter(Line::is_content).collect();
    SEPARATORS.into_iter().find_map(|separator| {
        let table = CellTable { separator, is_doubtful: false, repeats: false };
        let (rows, others): (Vec<Line>, Vec<Line>) = content.iter().partition(|line| table.is_row(line.text));
        let shows_separator = |line: &Line| match separator {
            Some(separator) => {
                line.text.contains(separator)
                    || line.margin.contains('\t') && separator == '\t' && line.text == "1"
            }
            None => line.text.len() > 1 && rows.len() > 1,
        };
        if !rows.iter().any(shows_separator)
            || !rows.iter().any(|line| line.text.contains(char::is_alphanumeric) || line.text.contains('*'))
        {
            return None;
        }
        let others: Vec<Line> = others.into_iter().filter(|&line| has_cells(line)).collect();
        let is_pair = |line: &Line| {
            coordinates(line.text).is_some() && table.fields(line.text).take(2).all(|field| !field.is_empty())
        };
        let are_pairs = rows.iter().all(is_pair);
        // A list of coordinates may begin with their number.
        let are_coordinates =
            !others.is_empty() && rows.iter().filter(|line| shows_separator(line)).all(is_pair);
        if rows.len() <= others.len() || are_coordinates {
            return None;
        }
        let repeats =
            rows.iter().map(|line| coordinates(line.text)).collect::<HashSet<_>>().len() < rows.len();
        // A damaged row must not pass for a title.
        let first = content.iter().find(|line| table.is_mostly_a_row(line.text))?;
        Some((CellTable { is_doubtful: are_pairs, repeats, ..table }, first.number))
    })
}

pub fn read(lines: Lines, mut header: FileHeader, table: CellTable) -> Result<Document, ReadError> {
    let lines = lines.with_rows(starts_with_error);
    let has_cells = |text: &str| table.is_mostly_a_row(text) || !text.starts_with(char::is_alphabetic);
    let last_row = header.last_line_of_cells(lines.clone(), has_cells)?;
    header.states()?;
    picture::check_ground(lines.up_to(last_row).filter(Line::is_content).flat_map(|line| {
        let fields = rows(line.text).flat_map(move |row| table.fields(row));
        fields.filter_map(move |field| match table.is_alive(field)? {
            true => field.parse().ok().map(|mark| (line.number, Some(mark))),
            false => Some((line.number, None)),
        })
    }))?;
    if table.is_doubtful {
        header.note(Note::ReadAsTable);
    }
    // Only where tabs stand around empty cells does an empty row look like a blank line.
    let has_zeros = lines.up_to(last_row).any(|line| line.is_content() && line.text.contains('0'));
    let blanks_are_rows = table.separator == Some('\t') && !has_zeros;
    Ok(header.finish(TableRows { lines, last_row, table, blanks_are_rows }.cells()?, None))
}

/// A spreadsheet's errors, such as `#DIV/0!` and `#NV`, start like comments.
fn starts_with_error(text: &str) -> bool {
    let name = text.strip_prefix('#').and_then(|rest| rest.split([';', ',', '\t']).next()).unwrap_or("");
    ["N/A", "NV"].contains(&name)
        || name.ends_with(['!', '?']) && !name.contains(|c: char| c.is_lowercase() || c == ' ')
}

/// The rows on a line: itself, or the lists in a program's `field = [[0, 1], [1, 1]]`.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    let list =
        text.split_once('=').map(|(_, list)| list.trim_start()).filter(|it| it.starts_with(['[', '{']));
    let pieces = list.unwrap_or(text).split([']', '}']).enumerate().map(|(index, piece)| {
        let piece = if index > 0 { piece.trim_start_matches([',', ';', ' ']) } else { piece };
        piece.trim_start_matches(['[', '{', ' '])
    });
    pieces.filter(|piece| !piece.is_empty())
}

impl CellTable {
    fn fields(self, row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self.separator {
            None => Box::new(row.matches(|_| true)),
            Some(' ') => Box::new(row.split_ascii_whitespace()),
            Some(separator) => {
                Box::new(row.split(separator).map(|field| field.trim_matches([' ', '"', '\''])))
            }
        }
    }

    fn is_alive(self, field: &str) -> Option<bool> {
        let is_any = |words: [&str; 2]| words.iter().any(|word| word.eq_ignore_ascii_case(field));
        // Between spaces, or with nothing between them, such marks make a picture.
        let takes_marks = !matches!(self.separator, None | Some(' '));
        match field {
            "" | "0" => Some(false),
            "1" => Some(true),
            "x" | "X" | "o" | "O" | "*" if takes_marks => Some(true),
            "." | "-" | "_" if takes_marks && self.separator != Some('\t') => Some(false),
            _ if is_any(["true", "wahr"]) => Some(true),
            _ if is_any(["false", "falsch"]) => Some(false),
            _ if field.starts_with(['0', '1']) && field[1..].starts_with(['.', ',', 'e', 'E']) => {
                let number: f64 = field.replace(',', ".").parse().ok()?;
                (number == 0.0 || number == 1.0).then_some(number == 1.0)
            }
            _ => None,
        }
    }

    fn is_mostly_a_row(self, text: &str) -> bool {
        let filled = rows(text).flat_map(|row| self.fields(row)).filter(|field| !field.is_empty());
        let (cells, others): (Vec<_>, Vec<_>) = filled.partition(|field| self.is_alive(field).is_some());
        others.is_empty() || self.separator.is_some() && cells.len() > others.len()
    }

    fn is_row(self, text: &str) -> bool {
        rows(text).flat_map(|row| self.fields(row)).all(|field| self.is_alive(field).is_some())
    }
}

struct TableRows<'a> {
    lines: Lines<'a>,
    last_row: usize,
    table: CellTable,
    blanks_are_rows: bool,
}

impl Runs for TableRows<'_> {
    fn each(&self, mut run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError> {
        let mut y = 0;
        for line in self.lines.up_to(self.last_row).filter(|line| !line.is_comment()) {
            y += i64::from(line.text.is_empty() && self.blanks_are_rows);
            let first =
                line.margin.chars().filter(|&gap| gap == '\t' && self.table.separator == Some(gap)).count();
            for row in rows(line.text) {
                for (x, field) in (first as i64..).zip(self.table.fields(row)) {
                    if self
                        .table
                        .is_alive(field)
                        .ok_or_else(|| Cause::TableCell(excerpt(field)).at(line.number))?
                    {
                        run(Point::new(x, y), 1, 1);
                    }
                }
                y += 1;
            }
        }
        Ok(())
    }
}
