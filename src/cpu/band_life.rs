//! B3/S23 in [`bands`](super::bands), for processors and systems that get no code of the engine's own making.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::bands::BAND_WORDS;
use super::gates::{add2, add3, life};

/// One generation of `words` of each band, in place. Each word takes the place of its western neighbour.
#[inline(always)]
pub fn step_life<S: Simd>(simd: S, bands: &mut [u64], words: Range<usize>) {
    let lanes = S::u64s::LEN;
    let (first, rest) = bands.split_at_mut(BAND_WORDS);
    for x in words.step_by(lanes) {
        let (top, bottom) = (
            CountedRow::<S>::of(simd, first, x),
            CountedRow::<S>::of(simd, &rest[rest.len() - BAND_WORDS..], x),
        );
        let (mut over, mut own) = ([bottom.count[0] << 1, bottom.count[1] << 1], top);
        let mut target = &mut first[x..x + lanes];
        for band in rest.chunks_exact_mut(BAND_WORDS) {
            let under = CountedRow::of(simd, band, x);
            life(over, own.sides, under.count, own.cells).store_slice(target);
            (over, own, target) = (own.count, under, &mut band[x..x + lanes]);
        }
        life(over, own.sides, [top.count[0] >> 1, top.count[1] >> 1], own.cells).store_slice(target);
    }
}

#[derive(Clone, Copy)]
struct CountedRow<S: Simd> {
    cells: S::u64s,
    /// How many of the two beside each cell are alive, and how many of all three.
    sides: [S::u64s; 2],
    count: [S::u64s; 2],
}

impl<S: Simd> CountedRow<S> {
    #[inline(always)]
    fn of(simd: S, band: &[u64], x: usize) -> Self {
        let (lanes, words) = (S::u64s::LEN, &band[x..x + S::u64s::LEN + 2]);
        let west = S::u64s::from_slice(simd, &words[..lanes]);
        let cells = S::u64s::from_slice(simd, &words[1..=lanes]);
        let east = S::u64s::from_slice(simd, &words[2..]);
        Self { cells, sides: add2(west, east), count: add3(west, east, cells) }
    }
}
