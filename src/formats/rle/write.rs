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
    let letters = |state: u8| match state {
        0 => (None, if has_two_states { b'b' } else { b'.' }),
        _ if has_two_states => (None, b'o'),
        _ => ((state > 24).then(|| b'o' + (state - 1) / 24), b'A' + (state - 1) % 24),
    };
    let (mut text, mut at) = (Wrapped::default(), bounds.corner);
    document.cells.each_run(|start, length, state| {
        if at.y < start.y {
            text.push(start.y - at.y, (None, b'$'));
            at.x = bounds.corner.x;
        }
        if at.x < start.x {
            text.push(start.x - at.x, letters(0));
        }
        text.push(length, letters(state));
        at = start + Point::new(length, 0);
        if text.bytes.len() >= BATCH_BYTES {
            out.write_all(text.bytes.drain(..).as_slice())?;
        }
        Ok::<_, io::Error>(())
    })?;
    text.push(1, (None, b'!'));
    out.write_all(&text.bytes)?;
    // Golly stops reading at the mark, and LifeViewer looks for a rule file just here.
    write!(out, "\n{}", document.rule_source())
}

/// Runs on their way out, broken into lines.
#[derive(Default)]
struct Wrapped {
    bytes: Vec<u8>,
    column: usize,
}

impl Wrapped {
    #[inline]
    fn push(&mut self, count: i64, (prefix, letter): (Option<u8>, u8)) {
        let digits = if count > 1 { count.ilog10() + 1 } else { 0 };
        let width = digits as usize + usize::from(prefix.is_some());
        if self.column + width >= LINE_CHARS {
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
        self.bytes.extend(prefix);
        self.bytes.push(letter);
        self.column += width + 1;
    }
}
