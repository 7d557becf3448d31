//! B3/S23 on a tall patch, with its cells rearranged so that no neighbours share a word, and none need shifting.
//!
//! The patch has 64 × `bands` rows. Bit `k` of the word `x` of band `r` is the cell in column `x` and row
//! `r + k × bands`. A cell's neighbours are then the same bit of the words beside it, in its own band and the two next to
//! it. Only from the last band to the first is there a shift.

use fearless_simd::prelude::*;

use super::gates::{add2, life, ternary_life, vector_add3};

/// Words to spare before each band. A run has at most so many generations.
const MARGIN: usize = 32;
const MOST_LANES: usize = 8;

#[derive(Clone, Copy)]
pub struct BandLayout {
    pub columns: usize,
    pub bands: usize,
    /// The words from one of the patch's columns to the next.
    pub stride: usize,
}

impl BandLayout {
    fn band_words(self) -> usize {
        64 * self.columns + MARGIN + MOST_LANES
    }

    /// What [`advance`] needs to work in.
    pub fn scratch_words(self) -> usize {
        self.bands * self.band_words()
    }
}

/// Advances columns of words. Cells within `generations` of the rim come out wrong.
#[inline(always)]
pub fn advance<S: Simd>(
    simd: S,
    layout: BandLayout,
    cells: &mut [u64],
    scratch: &mut [u64],
    generations: usize,
) {
    assert!(generations <= MARGIN);
    convert::<S, true>(simd, layout, cells, scratch, MARGIN);
    for done in 1..=generations {
        step(simd, layout, scratch, 64 * layout.columns - 2 * done);
    }
    convert::<S, false>(simd, layout, cells, scratch, MARGIN - generations);
}

/// Copies the cells into the bands or back. Column 0 is at the word `first` of each band.
#[inline(always)]
fn convert<S: Simd, const IS_INWARD: bool>(
    simd: S,
    layout: BandLayout,
    cells: &mut [u64],
    bands: &mut [u64],
    first: usize,
) {
    let (lanes, blocks) = (S::u64s::LEN, layout.columns * layout.bands);
    // Each lane takes one block of 64×64 cells.
    let mut square = [S::u64s::splat(simd, 0); 64];
    for group in (0..blocks).step_by(lanes) {
        for is_reading in [true, false] {
            for lane in 0..lanes.min(blocks - group) {
                let (column, band) = ((group + lane) / layout.bands, (group + lane) % layout.bands);
                if is_reading == IS_INWARD {
                    let words = &mut cells[column * layout.stride..][..64 * layout.bands];
                    for (vector, words) in square.iter_mut().zip(words.chunks_exact_mut(layout.bands)) {
                        exchange(is_reading, &mut vector.as_mut_slice()[lane], &mut words[band]);
                    }
                } else {
                    let words = &mut bands[band * layout.band_words() + first + 64 * column..][..64];
                    for (vector, word) in square.iter_mut().zip(words) {
                        exchange(is_reading, &mut vector.as_mut_slice()[lane], word);
                    }
                }
            }
            if is_reading {
                transpose::<S>(&mut square);
            }
        }
    }
}

#[inline(always)]
fn exchange(is_reading: bool, own: &mut u64, other: &mut u64) {
    if is_reading { *own = *other } else { *other = *own }
}

/// Mirrors 64 words of 64 bits at their diagonal, in each lane. Eight vectors at a time stay in registers.
#[inline(always)]
fn transpose<S: Simd>(square: &mut [S::u64s; 64]) {
    macro_rules! swap_within_eights {
        ($spacing:literal, $others:literal) => {
            for start in (0..8).map(|index| index * $others) {
                let mut eight = [square[start]; 8];
                (1..8).for_each(|index| eight[index] = square[start + index * $spacing]);
                swap::<S, 4, { 4 * $spacing }>(&mut eight);
                swap::<S, 2, { 2 * $spacing }>(&mut eight);
                swap::<S, 1, $spacing>(&mut eight);
                (0..8).for_each(|index| square[start + index * $spacing] = eight[index]);
            }
        };
    }
    swap_within_eights!(8, 1);
    swap_within_eights!(1, 8);
}

/// Between the vectors that are `APART`, swaps the upper `BITS` of each 2 × `BITS` with the lower.
#[inline(always)]
fn swap<S: Simd, const APART: usize, const BITS: u32>(eight: &mut [S::u64s; 8]) {
    for pair in 0..4 {
        let low = pair / APART * 2 * APART + pair % APART;
        let difference = (eight[low] >> BITS ^ eight[low + APART]) & (u64::MAX / ((1 << BITS) + 1));
        eight[low + APART] ^= difference;
        eight[low] ^= difference << BITS;
    }
}

/// One generation of `width` words, in place. Each word takes the place of its western neighbour.
#[inline(always)]
fn step<S: Simd>(simd: S, layout: BandLayout, bands: &mut [u64], width: usize) {
    let (lanes, length) = (S::u64s::LEN, layout.band_words());
    let (first, rest) = bands[..layout.scratch_words()].split_at_mut(length);
    for x in (MARGIN..MARGIN + width).step_by(lanes) {
        let (top, bottom) =
            (CountedRow::<S>::of(simd, first, x), CountedRow::<S>::of(simd, &rest[rest.len() - length..], x));
        let (mut over, mut own) = ([bottom.count[0] << 1, bottom.count[1] << 1], top);
        let mut target = &mut first[x..x + lanes];
        for band in rest.chunks_exact_mut(length) {
            let under = CountedRow::of(simd, band, x);
            own.next(simd, over, under.count).store_slice(target);
            (over, own, target) = (own.count, under, &mut band[x..x + lanes]);
        }
        own.next(simd, over, [top.count[0] >> 1, top.count[1] >> 1]).store_slice(target);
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
        Self { cells, sides: add2(west, east), count: vector_add3(simd, west, east, cells) }
    }

    #[inline(always)]
    fn next(self, simd: S, over: [S::u64s; 2], under: [S::u64s; 2]) -> S::u64s {
        match ternary_life(simd, [over, self.count, under], self.cells) {
            Some(lives) => lives,
            None => life(over, self.sides, under, self.cells),
        }
    }
}
