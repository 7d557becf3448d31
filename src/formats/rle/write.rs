//! Writes RLE the way Golly does.

use std::io::{self, Write};

use crate::formats::Document;
use crate::formats::about::one_line;
use crate::life::{Pattern, Point, Region};

const LINE_CHARS: usize = 70;

pub fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    let bounds = document.pattern.bounds().unwrap_or_default();
    // Golly reads this line only if it is the first.
    if let Some(line) = document.extended_line(bounds) {
        writeln!(out, "#{line}")?;
    }
    if let Some(name) = &document.name {
        writeln!(out, "#N {}", one_line(name))?;
    }
    document.about.write_rle(out)?;
    writeln!(out, "x = {}, y = {}, rule = {}", bounds.size.width, bounds.size.height, document.rule_line())?;

    let has_two_states = document.rule.unwrap_or_default().family.states() == 2;
    let letters = if has_two_states { b"booooooooooooooo" } else { b".ABCDEFGHIJKLMNO" };
    let mut text = Wrapped::default();
    let mut row = bounds.corner.y;
    for y in bounds.corner.y..bounds.end().y {
        each_run(&document.pattern, bounds, y, |length, state| {
            if row < y {
                text.push((y - row) as u32, b'$');
                row = y;
            }
            text.push(length, letters[usize::from(state)]);
        });
        out.write_all(&text.bytes)?;
        text.bytes.clear();
    }
    text.push(1, b'!');
    out.write_all(&text.bytes)?;
    writeln!(out)
}

/// Calls `run(length, state)` along one row, except for the empty cells at its end.
fn each_run(pattern: &Pattern, bounds: Region, y: i64, mut run: impl FnMut(u32, u8)) {
    let (mut start, mut state) = (0, 0);
    // One word more than the row needs, so that its last run ends inside a word too.
    for word in 0..=bounds.size.width / 32 {
        let digits = pattern.word_at(Point::new(bounds.corner.x + i64::from(word) * 32, y));
        let planes = digits.iter().enumerate();
        let mut changes = planes.clone().fold(0, |changes, (plane, digit)| {
            changes | digit ^ (digit << 1 | u32::from(state >> plane & 1))
        });
        while changes != 0 {
            let bit = changes.trailing_zeros();
            changes &= changes - 1;
            let x = word * 32 + bit;
            if x > start {
                run(x - start, state);
            }
            start = x;
            state =
                planes.clone().fold(0, |state, (plane, digit)| state | ((digit >> bit & 1) as u8) << plane);
        }
    }
}

/// Runs on their way out, broken into lines.
#[derive(Default)]
struct Wrapped {
    bytes: Vec<u8>,
    column: usize,
}

impl Wrapped {
    #[inline]
    fn push(&mut self, count: u32, letter: u8) {
        let digits = if count > 1 { count.ilog10() + 1 } else { 0 };
        if self.column + digits as usize >= LINE_CHARS {
            self.bytes.push(b'\n');
            self.column = 0;
        }
        match digits {
            0 => {}
            1 => self.bytes.push(b'0' + count as u8),
            _ => {
                self.bytes.extend((0..digits).rev().map(|place| b'0' + (count / 10u32.pow(place) % 10) as u8))
            }
        }
        self.bytes.push(letter);
        self.column += digits as usize + 1;
    }
}
