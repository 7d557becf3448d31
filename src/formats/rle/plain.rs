//! Reads a body as programs write it, on all cores: reading a large soup would take longer than running it.
//!
//! It knows only `b`, `o`, `$`, counts and line ends. Whatever else a body has is left to `Body`.

use rayon::prelude::*;

use crate::life::{Pattern, Size};

/// For shorter texts, waking other threads costs more than it saves.
const BYTES_PER_JOB: usize = 1 << 16;

/// A header may be wrong, and a pattern sparse, so only this many cells are set aside for a byte of text.
const MOST_CELLS_PER_BYTE: u64 = 256;

/// The cells, if the body is plain, ends the text and stays within `size`.
pub fn read(text: &str, size: Size) -> Option<Pattern> {
    let body = text.trim_ascii_end().strip_suffix('!')?;
    if size.cells() == 0
        || u64::from(size.words()) * u64::from(size.height) > MOST_CELLS_PER_BYTE / 32 * body.len() as u64
    {
        return None;
    }
    let mut words = vec![0; size.words() as usize * size.height as usize];
    let (mut rows, mut jobs) = (words.chunks_mut(size.words() as usize), Vec::new());
    let mut skipped = 0;
    for runs in body.split('$').map(str::as_bytes) {
        let (runs, count) =
            runs.split_at(runs.iter().rposition(|byte| !is_part_of_count(byte)).map_or(0, |at| at + 1));
        if runs.is_empty() {
            skipped += 1;
        } else {
            jobs.push((rows.nth(std::mem::take(&mut skipped))?, runs));
        }
        skipped += read_count(count)? as usize - 1;
    }
    let read = |(row, runs): (&mut [u32], &[u8])| read_row(runs, row, size.width.into()).is_some();
    let rows_per_job = (BYTES_PER_JOB * jobs.len() / body.len().max(1)).max(1);
    let is_plain = if jobs.len() <= rows_per_job {
        jobs.into_iter().all(read)
    } else {
        jobs.into_par_iter().with_min_len(rows_per_job).all(read)
    };
    is_plain.then(|| Pattern::of_words(size, words))
}

/// How many bytes are read in one go. They make three runs of nine cells at most, which fit in a word.
const GROUP: usize = 6;
/// In [`RUNS`]: the pair needs a closer look.
const IRREGULAR: u16 = 1 << 15;

/// For each byte, after the byte before it: the length of its run in the low six bits, and its cells above.
static RUNS: [u16; 1 << 16] = {
    let (mut runs, mut index) = ([IRREGULAR; 1 << 16], 0);
    while index < runs.len() {
        let [before, byte] = (index as u16).to_le_bytes();
        let length = if before > b'0' && before <= b'9' { (before - b'0') as u16 } else { 1 };
        runs[index] = match byte {
            b'b' => length,
            b'o' => length | ((1 << length) - 1) << 6,
            b'0'..=b'9' | b'\n' if !before.is_ascii_digit() => 0,
            _ => IRREGULAR,
        };
        index += 1;
    }
    runs
};

/// Paints one row, unless it is irregular or too wide.
fn read_row(mut runs: &[u8], row: &mut [u32], width: u64) -> Option<()> {
    // `word` has the cells from the last multiple of 32 up to `x`.
    let (mut x, mut word) = (0, 0);
    while !runs.is_empty() {
        // In a soup the next byte is unpredictable, so nothing here may branch on it.
        if let (Some(group), Some(painted)) = (runs.first_chunk::<GROUP>(), row.get_mut(x as usize / 32)) {
            let (mut cells, mut filled, mut flags, mut before) = (word, x % 32, 0, b'b');
            for &byte in group {
                let run = RUNS[usize::from(u16::from_le_bytes([before, byte]))];
                cells |= u64::from(run >> 6) << filled;
                (filled, flags, before) = (filled + u64::from(run & 63), flags | run, byte);
            }
            if flags & IRREGULAR == 0 {
                *painted = cells as u32;
                (x, word) = (x - x % 32 + filled, cells >> (filled & 32));
                runs = &runs[GROUP - usize::from(before.is_ascii_digit())..];
                continue;
            }
        }
        let (count, rest) = runs.split_at(runs.iter().position(|byte| !is_part_of_count(byte))?);
        let end = x + u64::from(read_count(count)?);
        if end > width || !b"bo".contains(&rest[0]) {
            return None;
        }
        let ink = if rest[0] == b'o' { u64::from(u32::MAX) } else { 0 };
        word |= ink << (x % 32) & ink;
        if end / 32 > x / 32 {
            // Writing zeros would only make the system hand out their pages.
            let words = &mut row[x as usize / 32..end as usize / 32];
            words.iter_mut().take_while(|_| ink != 0).for_each(|cells| *cells = u32::MAX);
            if word != 0 {
                words[0] = word as u32;
            }
            word = ink;
        }
        (x, word, runs) = (end, word & !(u64::MAX << (end % 32)), &rest[1..]);
    }
    if word != 0 {
        *row.get_mut(x as usize / 32)? = word as u32;
    }
    let used = &row[..row.len().min(x.div_ceil(32) as usize)];
    let last = used.iter().rposition(|&cells| cells != 0);
    let end = last.map_or(0, |last| 32 * (last as u64 + 1) - u64::from(row[last].leading_zeros()));
    (end <= width).then_some(())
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
        let count = prop_oneof![6 => "", 6 => "[0-9]", 2 => "[0-9]\n?[0-9]", 1 => "1[0-9][0-9]"];
        (count, prop_oneof![8 => "b", 8 => "o", 3 => "\\$", 1 => "\no"])
            .prop_map(|(count, mark)| count + &mark)
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn it_agrees_with_the_general_reader(
            runs in prop::collection::vec(run(), 0..40), width in 0..400u32, height in 0..60u32,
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
