//! The cells of a tall patch, rearranged so that no neighbours share a word, and none need shifting.
//!
//! The patch has 64 rows for each *band*. Bit `k` of the word `x` of band `r` is the cell in column `x` and row
//! `r + k × bands`. A cell's neighbours are then the same bit of the words beside it, in its own band and the two next to
//! it. Only from the last band to the first is there a shift.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use super::store::{BLOCK_SIDE, VECTOR_ROWS};

/// A block and the halo of the longest pass need so many bands, and so many columns of words.
pub const MOST_BANDS: usize = BLOCK_SIDE as usize / 64 + 1;
/// Words to spare before the cells of each band.
pub const MARGIN: usize = 64;
pub const BAND_WORDS: usize = MARGIN + 64 * MOST_BANDS + VECTOR_ROWS;

type Eight<S> = [u64x8<S>; 8];

/// Calls `$make` with each of 0 to 7, written out so that the vectors stay in registers.
macro_rules! eight {
    ($index:ident => $make:expr) => { eight!($index => $make; 0 1 2 3 4 5 6 7) };
    ($index:ident => $make:expr; $($value:literal)*) => { [$({ let $index: usize = $value; $make }),*] };
}

/// Writes a column, with a word for each row, into the 64 words of each band from `first` on. It spoils the column.
///
/// With `k = 8 × high + low`, it first puts `high` into the lanes, then `low` into the bits of each byte, and last `high`
/// into the bytes of each word.
#[inline(always)]
pub fn put_column<S: Simd>(simd: S, column: &mut [u64], bands: &mut [u64], first: usize) {
    let (column, count) = (column.as_chunks_mut().0, bands.len() / BAND_WORDS);
    exchange_lanes(simd, column, count);
    for (index, band) in bands.chunks_exact_mut(BAND_WORDS).enumerate() {
        let rows = eight!(low => u64x8::load_array_ref(simd, &column[place(low * count + index, count)]));
        let words = band[first..first + 64].as_chunks_mut().0;
        let mut bytes = exchange_bits(rows);
        for _ in 0..3 {
            let from: [u8x64<S>; 8] = eight!(at => bytes[at].bitcast());
            bytes = eight!(at => unzipped(from[at % 4 * 2], from[at % 4 * 2 + 1], at >= 4).bitcast());
        }
        eight!(at => bytes[at].store_array(&mut words[at]));
    }
}

/// The opposite of [`put_column`].
#[inline(always)]
pub fn take_column<S: Simd>(simd: S, column: &mut [u64], bands: &[u64], first: usize) {
    let (column, count) = (column.as_chunks_mut().0, bands.len() / BAND_WORDS);
    for (index, band) in bands.chunks_exact(BAND_WORDS).enumerate() {
        let words = band[first..first + 64].as_chunks().0;
        let mut bytes: [u8x64<S>; 8] = eight!(at => u64x8::load_array_ref(simd, &words[at]).bitcast());
        for _ in 0..3 {
            bytes = eight!(at => zipped(bytes[at / 2], bytes[at / 2 + 4], at % 2 == 1));
        }
        let rows = exchange_bits(eight!(at => bytes[at].bitcast()));
        eight!(low => rows[low].store_array(&mut column[place(low * count + index, count)]));
    }
    exchange_lanes(simd, column, count);
}

/// After [`exchange_lanes`], the vector that has this row of each eighth of the column.
#[inline(always)]
fn place(row: usize, bands: usize) -> usize {
    row % 8 * bands + row / 8
}

/// Lane `i` of a vector in the column's eighth `j` becomes lane `j` of that vector in the eighth `i`.
#[inline(always)]
fn exchange_lanes<S: Simd>(simd: S, column: &mut [[u64; 8]], bands: usize) {
    for first in 0..bands {
        let mut rows = eight!(at => u64x8::load_array_ref(simd, &column[at * bands + first]));
        for _ in 0..3 {
            rows = eight!(at => zipped(rows[at / 2], rows[at / 2 + 4], at % 2 == 1));
        }
        eight!(at => rows[at].store_array(&mut column[at * bands + first]));
    }
}

/// In each byte, bit `i` of vector `j` becomes bit `j` of vector `i`.
#[inline(always)]
fn exchange_bits<S: Simd>(mut eight: Eight<S>) -> Eight<S> {
    macro_rules! exchange {
        ($distance:literal, $low:literal: $($first:literal),*) => {$(
            let moved = (eight[$first] >> $distance ^ eight[$first + $distance]) & u64::from_ne_bytes([$low; 8]);
            eight[$first + $distance] ^= moved;
            eight[$first] ^= moved << $distance;
        )*};
    }
    exchange!(4, 0x0f: 0, 1, 2, 3);
    exchange!(2, 0x33: 0, 1, 4, 5);
    exchange!(1, 0x55: 0, 2, 4, 6);
    eight
}

#[inline(always)]
fn zipped<S: Simd, V: SimdBase<S>>(left: V, right: V, is_high: bool) -> V {
    if is_high { left.zip_high(right) } else { left.zip_low(right) }
}

#[inline(always)]
fn unzipped<S: Simd, V: SimdBase<S>>(left: V, right: V, is_high: bool) -> V {
    if is_high { left.unzip_high(right) } else { left.unzip_low(right) }
}
