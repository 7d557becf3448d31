//! Reads a body as programs write it, on all cores: reading a large soup would take longer than running it.
//!
//! It knows only `b`, `o`, `$`, counts and line ends. Whatever else a body has is left to `Body`.

use rayon::prelude::*;

use crate::life::{Pattern, Point, Region, Size};

/// Shorter texts are read before another thread has woken.
const BYTES_PER_JOB: usize = 1 << 16;

/// The cells and the rectangle around them, if the body is plain, ends the text and stays within `size`.
pub fn read(text: &str, size: Size) -> Option<(Pattern, Region)> {
    let body = text.trim_ascii_end().strip_suffix('!').filter(|_| size.cells() > 0)?;
    let mut words = vec![0; size.words() as usize * size.height as usize];
    let (mut rows, mut jobs) = ((0..).zip(words.chunks_mut(size.words() as usize)), Vec::new());
    let mut skipped = 0;
    for runs in body.split('$') {
        let (runs, count) =
            runs.split_at(runs.trim_end_matches(|c: char| c == '\n' || c.is_ascii_digit()).len());
        if !runs.is_empty() {
            jobs.push((rows.nth(std::mem::take(&mut skipped))?, runs.as_bytes()));
        } else {
            skipped += 1;
        }
        let mut digits = count.chars().filter_map(|c| c.to_digit(10));
        let count = digits.try_fold(0u32, |count, digit| count.checked_mul(10)?.checked_add(digit))?;
        skipped += count.max(1) as usize - 1;
    }
    let read = |((y, row), runs): ((i64, &mut [u32]), &[u8])| {
        let [start, end] = read_row(runs, row, size.width.into())?.map(|x| x as i64);
        Some((start < end).then(|| Region::between(Point::new(start, y), Point::new(end, y + 1))))
    };
    let rows_per_job = (BYTES_PER_JOB * jobs.len() / body.len().max(1)).max(1);
    let spans: Option<Vec<_>> = if jobs.len() <= rows_per_job {
        jobs.into_iter().map(read).collect()
    } else {
        jobs.into_par_iter().with_min_len(rows_per_job).map(read).collect()
    };
    let bounds = spans?.into_iter().flatten().reduce(Region::union)?;
    Some((Pattern::of_words(size, words), bounds))
}

/// Paints one row, and gives its first live cell and the place after its last.
fn read_row(runs: &[u8], row: &mut [u32], width: u64) -> Option<[u64; 2]> {
    // `word` has the cells from column `32 * index` up to `32 * index + filled`.
    let (mut word, mut filled, mut index, mut count) = (0u64, 0u64, 0, 0u64);
    let (mut first, mut last) = (usize::MAX, 0);
    let mut paint = |index: usize, cells: u32| {
        if cells != 0 {
            *row.get_mut(index)? = cells;
            (first, last) = (first.min(index), index);
        }
        Some(())
    };
    let mut is_plain = true;
    for line in runs.split(|&byte| byte == b'\n') {
        for &byte in line {
            // In a soup the next byte is a toss-up, so nothing here may branch on it.
            let (digit, is_alive) = (u64::from(byte.wrapping_sub(b'0')), byte == b'o');
            let is_digit = digit < 10;
            is_plain &= is_digit | is_alive | (byte == b'b');
            let length = std::hint::select_unpredictable(is_digit, 0, count.max(1));
            count = std::hint::select_unpredictable(is_digit, count * 10 + digit, 0);
            // A run goes on to the left end of the word, until the next one cuts it off.
            let ink = 0u64.wrapping_sub(is_alive.into());
            word = word & !(u64::MAX << filled) | ink << filled;
            filled += length;
            if (filled | count) >= 32 {
                if count > width {
                    return None;
                }
                if filled >= 32 {
                    paint(index, word as u32)?;
                    let whole_words = index + 1..index + filled as usize / 32;
                    if is_alive {
                        whole_words.clone().try_for_each(|index| paint(index, u32::MAX))?;
                    }
                    (word, filled, index) = (ink, filled % 32, whole_words.end);
                }
            }
        }
    }
    paint(index, (word & !(u64::MAX << filled)) as u32)?;
    let start = row.get(first).map_or(0, |cells| 32 * first as u64 + u64::from(cells.trailing_zeros()));
    let end = row.get(first).map_or(0, |_| 32 * (last as u64 + 1) - u64::from(row[last].leading_zeros()));
    (is_plain && end <= width).then_some([start, end])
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
        let soup = Soup { density: 0.5, seed: 1 }.pattern(Size::new(1001, 300), Family::TwoState);
        let text = crate::formats::to_rle(&crate::formats::Document::of_pattern(soup.clone(), Rule::LIFE));
        let body = text.split_once("B3/S23\n").unwrap().1;
        assert_eq!(super::read(body, soup.size()).unwrap().0, soup);
        for body in ["99999999999999999999999o!", "o99999999999$o!", "4294967295$4294967295$o!", "1002o!"] {
            assert_eq!(super::read(body, soup.size()), None, "{body}");
        }
    }
}
