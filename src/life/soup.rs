//! Random fields. Users store seeds, so the cells that a seed gives must never change.

use super::{Family, Pattern, Size, Symmetry};

/// The recipe for a random field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Soup {
    /// The chance that a cell lives, from 0 to 1.
    pub density: f64,
    pub seed: u64,
    /// See [`Symmetry::check`] for the fields that it suits.
    pub symmetry: Symmetry,
}

impl Soup {
    /// A cell lives if its random number of this many bits is below [`Soup::threshold`].
    pub const DIGITS: u32 = 24;

    /// A soup without symmetry.
    pub const fn new(density: f64, seed: u64) -> Self {
        Self { density, seed, symmetry: Symmetry::C1 }
    }

    pub fn threshold(self) -> u32 {
        (self.density.clamp(0.0, 1.0) * f64::from(1 << Self::DIGITS)).round() as u32
    }

    /// The seed, stirred into one key for rows and one for columns.
    pub fn keys(self) -> [u32; 2] {
        let (low, high) = (self.seed as u32, (self.seed >> 32) as u32);
        let rows = mix(low ^ mix(high ^ 0x5eed_1e55));
        [rows, mix(high.wrapping_add(mix(rows ^ 0x00c0_ffee)))]
    }

    /// The cells of a field of this size. Where the family has two colours or a table's states, each is equally likely.
    pub fn pattern(self, size: Size, family: Family) -> Pattern {
        let mut pattern = Pattern::new(size);
        for y in 0..size.height {
            for word in 0..size.words() {
                let [[alive], [second]] = self.words(size, word, y);
                let second = if family == Family::TwoColour { second } else { 0 };
                pattern.set_word(word, y, [alive & !second, second], u32::MAX);
            }
        }
        if let Family::Table(states) = family {
            let [row_key, column_key] = self.keys();
            for (x, y, _) in pattern.clone().cells() {
                pattern.set(
                    x,
                    y,
                    (1 + mix(mix(y ^ row_key) ^ x.wrapping_add(column_key)) % u32::from(states - 1)) as u8,
                );
            }
        }
        pattern
    }

    /// The live cells of `N` words of row `y`, and which of them have the second colour.
    // Inlined, it takes on the vector instructions of its caller.
    #[inline(always)]
    pub fn words<const N: usize>(self, size: Size, first_word: u32, y: u32) -> [[u32; N]; 2] {
        if self.symmetry != Symmetry::C1 {
            return self.symmetric_words(size, first_word, y);
        }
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

    /// Each cell draws a number of its own, which its images share.
    #[inline(always)]
    fn symmetric_words<const N: usize>(self, size: Size, first_word: u32, y: u32) -> [[u32; N]; 2] {
        let ([row_key, column_key], threshold) = (self.keys(), self.threshold());
        // In half cells, since the centre of an even side lies between two cells.
        let centred = |place: u32, side: u32| place.wrapping_mul(2).wrapping_add(1).wrapping_sub(side) as i32;
        let (mut alive, mut second) = ([0; N], [0; N]);
        for (word, (alive, second)) in (first_word..size.words()).zip(alive.iter_mut().zip(&mut second)) {
            for bit in 0..32 {
                let point = [centred(32 * word + bit, size.width), centred(y, size.height)];
                let [x, y] = self.symmetry.representative(point);
                let number = mix(mix(mix(y as u32 ^ row_key)) ^ mix(x as u32 ^ column_key));
                let lives = u32::from(number >> (32 - Self::DIGITS) < threshold);
                *alive |= lives << bit;
                *second |= (lives & number) << bit;
            }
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

#[test]
fn a_soup_has_its_symmetry_and_no_other() {
    for symmetry in Symmetry::ALL {
        for side in [100, 101] {
            let soup =
                Soup { density: 0.35, seed: 42, symmetry }.pattern(Size::square(side), Family::TwoColour);
            let half_turn = soup.rotated().rotated();
            let images = [soup.rotated(), half_turn.mirrored(), soup.mirrored(), half_turn];
            let expected = match symmetry {
                Symmetry::C1 => [false, false, false, false],
                Symmetry::C2 => [false, false, false, true],
                Symmetry::C4 => [true, false, false, true],
                Symmetry::D2 => [false, false, true, false],
                Symmetry::D4 => [false, true, true, true],
                Symmetry::D8 => [true, true, true, true],
            };
            assert_eq!(images.map(|image| image == soup), expected, "{symmetry} on {side}");
            assert!((3100..4000).contains(&soup.population()), "{symmetry}: {soup:?}");
        }
    }
}
