//! Reads a body as programs write it, on all cores: reading a large soup would take longer than running it.
//!
//! It knows only `b`, `o`, `$`, counts and line ends. Whatever else a body has is left to `Body`.

use std::io::Read;
use std::ops::Range;
use std::slice::ChunksMut;

use fearless_simd::dispatch;
use rayon::prelude::*;

use super::row::{is_part_of_count, read_count, read_row};
use crate::formats::builder::MAX_CELL_BYTES;
use crate::life::{Pattern, Size};
use crate::platform::best_level;

/// A thread takes this much text at a time, which stays in its cache. For less, waking it costs more than it saves.
const PIECE_BYTES: usize = 1 << 16;

/// A header may be wrong, and a pattern sparse, so only this many cells are set aside for a byte of text.
const MOST_CELLS_PER_BYTE: u64 = 256;

/// The cells, if the body is plain, ends the text and stays within `size`. The text has about so many `bytes`.
pub fn read(text: impl Read + Send, bytes: u64, size: Size) -> Option<Pattern> {
    let word_count = u64::from(size.words()) * u64::from(size.height);
    // The words and the tree that is made of them must both fit the limit.
    if word_count == 0 || word_count > (MOST_CELLS_PER_BYTE / 32 * bytes).min(MAX_CELL_BYTES as u64 / 8) {
        return None;
    }
    let mut words = vec![0; word_count as usize];
    let rows = words.chunks_mut(size.words() as usize);
    let mut cutter = Cutter { text, rows, skipped: 0, begun: Vec::new(), has_ended: false };
    let mut pieces = std::iter::from_fn(|| {
        let piece = (!cutter.has_ended).then(|| cutter.piece())?;
        cutter.has_ended |= piece.is_none();
        Some(piece)
    });
    let paint = |piece: Option<Piece>| piece?.paint(size.width as usize);
    if bytes <= PIECE_BYTES as u64 {
        pieces.try_for_each(paint)
    } else {
        pieces.par_bridge().try_for_each(paint)
    }?;
    Some(Pattern::of_words(size, words))
}

/// Cuts a body into pieces at its row ends, and hands out the rows that belong to them.
struct Cutter<'a, R> {
    text: R,
    rows: ChunksMut<'a, u32>,
    /// The empty rows before the next one.
    skipped: usize,
    /// What was read after the last row end.
    begun: Vec<u8>,
    has_ended: bool,
}

impl<'a, R: Read> Cutter<'a, R> {
    /// `None` if the body turns out not to be plain.
    fn piece(&mut self) -> Option<Piece<'a>> {
        let mut text = std::mem::take(&mut self.begun);
        let length = loop {
            let known = text.len();
            text.reserve(PIECE_BYTES);
            if self.text.by_ref().take(PIECE_BYTES as u64).read_to_end(&mut text).ok()? < PIECE_BYTES {
                self.has_ended = true;
                break text.trim_ascii_end().strip_suffix(b"!")?.len();
            }
            if let Some(at) = memchr::memrchr(b'$', &text[known..]) {
                self.begun = text[known + at + 1..].to_vec();
                break known + at;
            }
        };
        let (mut rows, mut next) = (Vec::new(), 0);
        for end in memchr::memchr_iter(b'$', &text[..length]).chain([length]) {
            let start = std::mem::replace(&mut next, end + 1);
            let count = text[start..end].iter().rposition(|byte| !is_part_of_count(byte));
            let count = count.map_or(start, |at| start + at + 1);
            if count > start {
                rows.push((self.rows.nth(std::mem::take(&mut self.skipped))?, start..count));
            }
            let empty_rows = read_count(&text[count..end])? as usize - usize::from(count > start);
            self.skipped = self.skipped.checked_add(empty_rows)?;
        }
        Some(Piece { text, rows })
    }
}

/// Some rows, each with the place of its runs in the text.
struct Piece<'a> {
    text: Vec<u8>,
    rows: Vec<(&'a mut [u32], Range<usize>)>,
}

impl Piece<'_> {
    fn paint(self, width: usize) -> Option<()> {
        const { assert!(cfg!(target_endian = "little")) };
        self.rows.into_iter().try_for_each(|(row, runs)| {
            dispatch!(best_level(), simd => read_row(simd, &self.text[runs], bytemuck::cast_slice_mut(row), width))
        })
    }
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
        let read = |body: &str| super::read(body.as_bytes(), body.len() as u64, soup.size());
        assert_eq!(read(body).unwrap(), soup);
        for body in ["99999999999999999999999o!", "o99999999999$o!", "4294967295$4294967295$o!", "1002o!"] {
            assert_eq!(read(body), None, "{body}");
        }
        // However long the file, its header cannot claim more memory than cells may take.
        assert_eq!(super::read(&b"o!"[..], 1 << 30, Size::square(200_000)), None);
    }
}
