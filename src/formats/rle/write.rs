//! Writes RLE the way Golly does.

use std::io::{self, Write};

use crate::formats::Document;
use crate::formats::about::one_line;
use crate::life::Point;

const LINE_CHARS: usize = 70;
const BATCH_BYTES: usize = 1 << 16;

pub fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    let bounds = document.cells.bounds();
    // Golly reads this line only if it is the first.
    if let Some(line) = document.extended_line() {
        writeln!(out, "#{line}")?;
    }
    if let Some(name) = &document.name {
        writeln!(out, "#N {}", one_line(name))?;
    }
    document.about.write_rle(out)?;
    writeln!(out, "x = {}, y = {}, rule = {}", bounds.extent.x, bounds.extent.y, document.rule_line())?;

    let has_two_states = document.rule.unwrap_or_default().family.states() == 2;
    let letters = if has_two_states { b"booooooooooooooo" } else { b".ABCDEFGHIJKLMNO" };
    let (mut text, mut at) = (Wrapped::default(), bounds.corner);
    document.cells.each_run(|start, length, state| {
        if at.y < start.y {
            text.push(start.y - at.y, b'$');
            at.x = bounds.corner.x;
        }
        if at.x < start.x {
            text.push(start.x - at.x, letters[0]);
        }
        text.push(length, letters[usize::from(state)]);
        at = start + Point::new(length, 0);
        if text.bytes.len() >= BATCH_BYTES {
            out.write_all(text.bytes.drain(..).as_slice())?;
        }
        Ok::<_, io::Error>(())
    })?;
    text.push(1, b'!');
    out.write_all(&text.bytes)?;
    writeln!(out)
}

/// Runs on their way out, broken into lines.
#[derive(Default)]
struct Wrapped {
    bytes: Vec<u8>,
    column: usize,
}

impl Wrapped {
    #[inline]
    fn push(&mut self, count: i64, letter: u8) {
        let digits = if count > 1 { count.ilog10() + 1 } else { 0 };
        if self.column + digits as usize >= LINE_CHARS {
            self.bytes.push(b'\n');
            self.column = 0;
        }
        match digits {
            0 => {}
            1 => self.bytes.push(b'0' + count as u8),
            _ => {
                self.bytes.extend((0..digits).rev().map(|place| b'0' + (count / 10i64.pow(place) % 10) as u8))
            }
        }
        self.bytes.push(letter);
        self.column += digits as usize + 1;
    }
}
