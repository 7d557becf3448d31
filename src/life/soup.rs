//! Random fields. Users store seeds, so the cells that a seed gives must never change.

use super::{Family, Pattern, Size};

/// The recipe for a random field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Soup {
    /// The chance that a cell lives, from 0 to 1.
    pub density: f64,
    pub seed: u64,
}

impl Soup {
    /// A cell lives if its random number of this many bits is below [`Soup::threshold`].
    pub const DIGITS: u32 = 24;

    pub fn threshold(self) -> u32 {
        (self.density.clamp(0.0, 1.0) * f64::from(1 << Self::DIGITS)).round() as u32
    }

    /// The seed, stirred into one key for rows and one for columns.
    pub fn keys(self) -> [u32; 2] {
        let (low, high) = (self.seed as u32, (self.seed >> 32) as u32);
        let rows = mix(low ^ mix(high ^ 0x5eed_1e55));
        [rows, mix(high.wrapping_add(mix(rows ^ 0x00c0_ffee)))]
    }

    /// The cells of a field of this size. Where the family has two colours, each is equally likely.
    pub fn pattern(self, size: Size, family: Family) -> Pattern {
        let mut pattern = Pattern::new(size);
        for y in 0..size.height {
            for word in 0..size.words() {
                let [[alive], [second]] = self.words(word, y);
                let second = if family == Family::TwoColour { second } else { 0 };
                pattern.set_word(word, y, [alive & !second, second, 0, 0], u32::MAX);
            }
        }
        pattern
    }

    /// The live cells of `N` words of row `y`, and which of them have the second colour.
    // Inlined, it takes on the vector instructions of its caller.
    #[inline(always)]
    pub fn words<const N: usize>(self, first_word: u32, y: u32) -> [[u32; N]; 2] {
        let ([row_key, column_key], threshold) = (self.keys(), self.threshold());
        let key = |place: u32| mix(mix(y ^ row_key).wrapping_add(place.wrapping_mul(0x9e37_79b9)));
        let mut columns = [0; N];
        for (i, column) in columns.iter_mut().enumerate() {
            *column = mix((first_word + i as u32) ^ column_key);
        }
        // A word's 32 numbers are compared with the threshold at once, from its lowest 1 up.
        let mut alive = [if threshold >> Self::DIGITS == 1 { u32::MAX } else { 0 }; N];
        for place in threshold.trailing_zeros()..Self::DIGITS {
            let (key, is_set) = (key(place), threshold >> place & 1 == 1);
            for (below, column) in alive.iter_mut().zip(&columns) {
                let zeros = !mix(key ^ column);
                *below = if is_set { *below | zeros } else { *below & zeros };
            }
        }
        let (key, mut second) = (key(Self::DIGITS), alive);
        for (second, column) in second.iter_mut().zip(&columns) {
            *second &= mix(key ^ column);
        }
        [alive, second]
    }
}

/// A bijection in which every input bit affects every output bit (the MurmurHash3 constants).
#[inline(always)]
fn mix(value: u32) -> u32 {
    let value = (value ^ value >> 16).wrapping_mul(0x85eb_ca6b);
    let value = (value ^ value >> 13).wrapping_mul(0xc2b2_ae35);
    value ^ value >> 16
}
