//! Reads a body as programs write it, on all cores: reading a large soup would take longer than running it.
//!
//! It knows only `b`, `o`, `$`, counts and line ends. Whatever else a body has is left to `Body`.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64, u64x8};
use rayon::prelude::*;

use crate::life::{Pattern, Size};
use crate::platform::best_level;

/// For shorter texts, waking other threads costs more than it saves.
const BYTES_PER_JOB: usize = 1 << 16;

/// A header may be wrong, and a pattern sparse, so only this many cells are set aside for a byte of text.
const MOST_CELLS_PER_BYTE: u64 = 256;

/// The cells, if the body is plain, ends the text and stays within `size`.
pub fn read(text: &str, size: Size) -> Option<Pattern> {
    let body = text.trim_ascii_end().strip_suffix('!')?.as_bytes();
    if size.cells() == 0
        || u64::from(size.words()) * u64::from(size.height) > MOST_CELLS_PER_BYTE / 32 * body.len() as u64
    {
        return None;
    }
    let mut words = vec![0; size.words() as usize * size.height as usize];
    let (mut rows, mut jobs) = (words.chunks_mut(size.words() as usize), Vec::new());
    let (mut start, mut skipped) = (0, 0);
    for end in memchr::memchr_iter(b'$', body).chain([body.len()]) {
        let runs = &body[std::mem::replace(&mut start, end + 1)..end];
        let (runs, count) =
            runs.split_at(runs.iter().rposition(|byte| !is_part_of_count(byte)).map_or(0, |at| at + 1));
        if runs.is_empty() {
            skipped += 1;
        } else {
            jobs.push((rows.nth(std::mem::take(&mut skipped))?, runs));
        }
        skipped += read_count(count)? as usize - 1;
    }
    let read = |(row, runs): (&mut [u32], &[u8])| {
        const { assert!(cfg!(target_endian = "little")) };
        dispatch!(best_level(), simd => read_row(simd, runs, bytemuck::cast_slice_mut(row), size.width as usize)).is_some()
    };
    let rows_per_job = (BYTES_PER_JOB * jobs.len() / body.len().max(1)).max(1);
    let is_plain = if jobs.len() <= rows_per_job {
        jobs.into_iter().all(read)
    } else {
        jobs.into_par_iter().with_min_len(rows_per_job).all(read)
    };
    is_plain.then(|| Pattern::of_words(size, words))
}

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
fn read_row<S: Simd>(simd: S, runs: &[u8], row: &mut [u8], width: usize) -> Option<()> {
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
fn is_part_of_count(byte: &u8) -> bool {
    byte.is_ascii_digit() || *byte == b'\n'
}

/// No count, or one of 0, is 1.
fn read_count(text: &[u8]) -> Option<u32> {
    let mut digits = text.iter().filter(|byte| byte.is_ascii_digit());
    let count =
        digits.try_fold(0u32, |count, digit| count.checked_mul(10)?.checked_add((digit - b'0').into()))?;
    Some(count.max(1))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::life::testing::seeded;

    fn run() -> impl Strategy<Value = String> {
        let count = prop_oneof![20 => "", 20 => "[0-9]", 2 => "[0-9]\n?[0-9]", 1 => "1[0-9][0-9]"];
        (count, prop_oneof![16 => "b", 16 => "o", 1 => "\\$", 1 => "\no"])
            .prop_map(|(count, mark)| count + &mark)
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn it_agrees_with_the_general_reader(
            runs in prop::collection::vec(run(), 0..120), width in 0..900u32, height in 0..60u32,
        ) {
            // A space before the end leaves the body to the general reader.
            let read = |end: &str| {
                crate::formats::read(format!("x = {width}, y = {height}\n{}{end}\n", runs.concat()).as_bytes())
            };
            prop_assert_eq!(read("!"), read(" !"));
        }
    }

    #[test]
    fn a_large_soup_is_plain_and_absurd_counts_are_not() {
        use crate::life::{Family, Rule, Size, Soup};
        let soup = Soup::new(0.5, 1).pattern(Size::new(1001, 300), Family::TwoState);
        let text = crate::formats::to_text(&crate::formats::Document::of_pattern(&soup, Rule::LIFE));
        let body = text.split_once("B3/S23\n").unwrap().1;
        assert_eq!(super::read(body, soup.size()).unwrap(), soup);
        for body in ["99999999999999999999999o!", "o99999999999$o!", "4294967295$4294967295$o!", "1002o!"] {
            assert_eq!(super::read(body, soup.size()), None, "{body}");
        }
    }
}
