//! Paints the runs of one row of a plain body, in vectors.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64, u64x8};

/// How many bytes are looked at together. Each eight of them are a *group*.
const STRETCH: usize = 64;

/// What each group of a stretch stands for.
struct Groups {
    /// The first cell is the lowest bit. There are 36 at most.
    cells: [u64; 8],
    /// How many cells each byte adds. A digit adds all of its run but the last, and the letter that one.
    lengths: [u64; 8],
    /// Not 0 if there is anything but letters, line ends, and single digits from 1 right before a letter.
    irregular: [u64; 8],
}

impl Groups {
    /// `text` has one byte more than a stretch. In a soup the next byte is unpredictable, so nothing branches on it.
    #[inline(always)]
    fn of<S: Simd>(simd: S, text: &[u8]) -> Self {
        let (own, next) =
            (u8x64::from_slice(simd, &text[..STRETCH]), u8x64::from_slice(simd, &text[1..=STRETCH]));
        let (is_alive, is_next_alive) = (own.simd_eq(b'o'), next.simd_eq(b'o'));
        let is_letter = is_alive | own.simd_eq(b'b');
        let is_count = (own - b'1').simd_lt(9) & (is_next_alive | next.simd_eq(b'b'));
        let lengths: u64x8<S> = is_count.select(own - b'1', ones(simd, is_letter)).bitcast();
        let inks: u64x8<S> = ones(simd, is_alive | is_count & is_next_alive).bitcast();
        let irregular: u64x8<S> = ones(simd, !(is_letter | is_count | own.simd_eq(b'\n'))).bitcast();
        let mut cells = u64x8::splat(simd, 0);
        for shift in [56, 48, 40, 32, 24, 16, 8, 0] {
            // It makes room for the byte's cells, and fills that with the ink.
            let ink = inks >> shift & 1;
            cells = ((cells + ink) << (lengths >> shift & 0xff)) - ink;
        }
        Self { cells: cells.to_array(), lengths: lengths.to_array(), irregular: irregular.to_array() }
    }
}

#[inline(always)]
fn ones<S: Simd>(simd: S, mask: mask8x64<S>) -> u8x64<S> {
    mask.select(u8x64::splat(simd, 1), u8x64::splat(simd, 0))
}

/// Paints one row, with eight cells in each byte, unless it is irregular or too wide.
#[inline(always)]
pub fn read_row<S: Simd>(simd: S, runs: &[u8], row: &mut [u8], width: usize) -> Option<()> {
    // `word` has the cells from the last multiple of 8 up to `x`. Reading the row would have the system map its pages twice.
    let (mut done, mut x, mut word) = (0, 0, 0);
    while done < runs.len() {
        let (start, mut padded) = (done, [b'\n'; STRETCH + 1]);
        let text = runs.get(done..=done + STRETCH).unwrap_or_else(|| {
            padded[..runs.len() - done].copy_from_slice(&runs[done..]);
            &padded
        });
        let Groups { cells, lengths, irregular } = Groups::of(simd, text);
        for group in 0..8 {
            let Some(painted) = row.get_mut(x / 8..x / 8 + 8).filter(|_| irregular[group] == 0) else {
                break;
            };
            let filled = x % 8 + (lengths[group].wrapping_mul(u64::from_ne_bytes([1; 8])) >> 56) as usize;
            word |= cells[group] << (x % 8);
            painted.copy_from_slice(&word.to_le_bytes());
            (x, word, done) = ((x & !7) + filled, word >> (filled & !7), done + 8);
        }
        // Where the very first group was irregular, the next ones are likely to be too.
        let end = if done == start { start + STRETCH } else { (start + STRETCH).min(done + 8) };
        while done < end.min(runs.len()) {
            let count = &runs[done..done + runs[done..].iter().position(|byte| !is_part_of_count(byte))?];
            let end = x.checked_add(read_count(count)? as usize).filter(|&end| end <= width)?;
            word = match runs[done + count.len()] {
                b'o' => paint(row, word as u8, x..end).into(),
                b'b' if end / 8 == x / 8 => word,
                b'b' => 0,
                _ => return None,
            };
            (x, done) = (end, done + count.len() + 1);
        }
    }
    (x <= width).then_some(())
}

/// Brings some cells to life, after those of `first` in the same byte. It returns the byte in which the next cell lies.
#[inline(always)]
fn paint(row: &mut [u8], first: u8, cells: Range<usize>) -> u8 {
    let mut byte = first | u8::MAX << (cells.start % 8);
    for whole in &mut row[cells.start / 8..cells.end / 8] {
        *whole = std::mem::replace(&mut byte, u8::MAX);
    }
    byte &= !(u8::MAX << (cells.end % 8));
    if byte != 0 {
        row[cells.end / 8] = byte;
    }
    byte
}

/// A line may end amid a count.
pub fn is_part_of_count(byte: &u8) -> bool {
    byte.is_ascii_digit() || *byte == b'\n'
}

/// No count, or one of 0, is 1.
pub fn read_count(text: &[u8]) -> Option<u32> {
    let mut digits = text.iter().filter(|byte| byte.is_ascii_digit());
    let count =
        digits.try_fold(0u32, |count, digit| count.checked_mul(10)?.checked_add((digit - b'0').into()))?;
    Some(count.max(1))
}
