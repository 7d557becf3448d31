//! The runs of an RLE body.

use std::cell::Cell;

use crate::formats::builder::{MAX_COUNT, Runs};
use crate::formats::header::States;
use crate::formats::lines::Line;
use crate::formats::{Cause, ReadError};
use crate::life::Point;

#[derive(Clone, Copy)]
enum RleSymbol {
    Digit(u8),
    /// A cell, by our number for its state.
    Cell(u8),
    /// A cell whose state the rule lacks, by the file's number for it.
    Refused(u8),
    /// The first letter of a state above 24, with what it adds to the second.
    Prefix(u8),
    RowEnd,
    End,
    Space,
    Unknown,
}

/// How and where a body stopped.
#[derive(Clone, Copy, Default)]
pub struct BodyEnd {
    pub has_mark: bool,
    pub rows: u64,
    pub line: usize,
}

pub struct Body<L> {
    lines: L,
    states: States,
    occurs: [bool; 256],
    ending: Cell<BodyEnd>,
    /// The one that adds 24. Each later letter adds 24 more.
    first_prefix: u8,
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone> Body<L> {
    pub fn new(lines: L, states: States) -> Self {
        let mut body =
            Self { lines, states, occurs: [false; 256], ending: Cell::default(), first_prefix: b'p' };
        for line in body.lines() {
            let (cells, has_end) =
                line.text.split_once('!').map_or((line.text, false), |(cells, _)| (cells, true));
            cells.bytes().for_each(|byte| body.occurs[usize::from(byte)] = true);
            if has_end {
                break;
            }
        }
        body
    }

    pub fn with_first_prefix(self, first_prefix: u8) -> Self {
        Self { first_prefix, ..self }
    }

    fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a, L> {
        self.lines.clone().filter(|line| !line.text.starts_with('#'))
    }

    fn has_any(&self, bytes: &[u8]) -> bool {
        bytes.iter().any(|&byte| self.occurs[usize::from(byte)])
    }

    fn marks(&self) -> [RleSymbol; 256] {
        self.marks_by(|state| {
            self.states.ours(state.into()).map_or(RleSymbol::Refused(state), RleSymbol::Cell)
        })
    }

    /// What each byte means, where `cell` tells that for a state's number. Two alphabets are in use,
    /// `b o` and `. A B C …`, and both come in either case. So whether a B is empty or state 2 depends on
    /// the letters around it.
    fn marks_by(&self, cell: impl Fn(u8) -> RleSymbol) -> [RleSymbol; 256] {
        // From 16 states on, O is one of them.
        let has_o = self.has_any(b"o") || self.states.count() < 16 && self.has_any(b"O");
        let is_lettered = self.states.count() >= 16
            || self.has_any(b"ACDEFGH")
            || !has_o && (!self.states.are_two() || self.has_any(b"."));
        let is_lower_lettered = !has_o && !self.has_any(b"ABCDEFGH") && self.has_any(b".acdefgh");
        let is_mixed = !self.states.are_two() && self.has_any(b"o");
        std::array::from_fn(|byte| match byte as u8 {
            byte @ b'0'..=b'9' => RleSymbol::Digit(byte - b'0'),
            byte if self.states.count() > 25
                && (self.first_prefix..self.first_prefix + 10).contains(&byte) =>
            {
                RleSymbol::Prefix(24 * (byte - self.first_prefix + 1))
            }
            byte @ b'a'..=b'h' if is_lower_lettered => cell(byte - b'a' + 1),
            b'B' if !is_lettered && !is_mixed => RleSymbol::Cell(0),
            b'X' if self.states.are_super() => cell(24),
            // It adds 24 to the next state, which stays odd or even.
            b'p' if self.states.are_super() => RleSymbol::Space,
            b'O' | b'X' if !is_lettered => RleSymbol::Cell(1),
            b'b' | b'.' => RleSymbol::Cell(0),
            b'o' | b'*' | b'x' | b'y' => RleSymbol::Cell(1),
            byte @ b'A'..=b'X' => cell(byte - b'A' + 1),
            b'$' => RleSymbol::RowEnd,
            b'!' => RleSymbol::End,
            b' ' | b'\t' => RleSymbol::Space,
            _ => RleSymbol::Unknown,
        })
    }

    /// Known once the runs have been read.
    pub fn ending(&self) -> BodyEnd {
        self.ending.get()
    }

    /// Whether it has marks of a History or Super rule, which are read as plain cells.
    pub fn loses_marks(&self) -> bool {
        let mut bytes = self.marks_by(RleSymbol::Cell).into_iter().zip(self.occurs);
        self.states.are_marks()
            && (self.has_any(b"p")
                || bytes.any(|(mark, occurs)| occurs && matches!(mark, RleSymbol::Cell(2..))))
    }

    /// A letter that other programs may not take for a live cell.
    pub fn odd_letter(&self) -> Option<char> {
        let is_odd = |&letter: &u8| {
            self.has_any(&[letter]) && matches!(self.marks()[usize::from(letter)], RleSymbol::Cell(1))
        };
        [b'x', b'y', b'X'].into_iter().find(is_odd).map(char::from)
    }

    #[cold]
    fn refusal(&self, line: Line, index: usize, mark: RleSymbol) -> ReadError {
        let cause = match mark {
            RleSymbol::Refused(state) => self.states.ours(state.into()).err(),
            _ => None,
        };
        let found = line.text.get(index..).and_then(|rest| rest.chars().next()).unwrap_or('?');
        cause.unwrap_or(Cause::Character(found)).at(line.number)
    }
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone> Runs for Body<L> {
    fn each(&self, mut run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError> {
        let marks = self.marks();
        // A count may be cut in two by a line end, and a count of 0 is 1, both as in Golly.
        let (mut at, mut count) = (Point::ZERO, 0_i64);
        let mut ending = BodyEnd::default();
        'lines: for line in self.lines().filter(|line| !line.text.is_empty()) {
            ending.line = line.number;
            let (bytes, mut index) = (line.text.as_bytes(), 0);
            while index < bytes.len() {
                // In a soup it is unpredictable whether a run has a count, so its first digit takes no branch.
                let digit = i64::from(bytes[index].wrapping_sub(b'0'));
                let is_first_digit = (digit < 10) & (count == 0) & (index + 1 < bytes.len());
                count = std::hint::select_unpredictable(is_first_digit, digit, count);
                index += usize::from(is_first_digit);
                match marks[usize::from(bytes[index])] {
                    RleSymbol::Digit(digit) => {
                        count = count.saturating_mul(10).saturating_add(digit.into());
                        if count >= MAX_COUNT {
                            return Err(Cause::CountTooLarge.at(line.number));
                        }
                    }
                    RleSymbol::Cell(state) => {
                        let length = std::mem::take(&mut count).max(1);
                        if state != 0 {
                            run(at, length, state);
                        }
                        at.x = at.x.saturating_add(length);
                    }
                    RleSymbol::Prefix(base) => {
                        let Some(letter @ b'A'..=b'X') = bytes.get(index + 1) else {
                            return Err(self.refusal(line, index, RleSymbol::Unknown));
                        };
                        let state = self
                            .states
                            .ours(u32::from(base) + u32::from(letter - b'A') + 1)
                            .map_err(|cause| cause.at(line.number))?;
                        let length = std::mem::take(&mut count).max(1);
                        run(at, length, state);
                        (at.x, index) = (at.x.saturating_add(length), index + 1);
                    }
                    RleSymbol::RowEnd => {
                        at = Point::new(0, at.y.saturating_add(std::mem::take(&mut count).max(1)))
                    }
                    RleSymbol::End => {
                        ending.has_mark = true;
                        break 'lines;
                    }
                    RleSymbol::Space => {}
                    mark @ (RleSymbol::Refused(_) | RleSymbol::Unknown) => {
                        return Err(self.refusal(line, index, mark));
                    }
                }
                index += 1;
            }
        }
        if count > 0 && !ending.has_mark {
            return Err(Cause::CutShort.at(ending.line));
        }
        self.ending.set(BodyEnd { rows: at.y as u64 + u64::from(at.x > 0), ..ending });
        Ok(())
    }
}
