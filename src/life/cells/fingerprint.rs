//! A hash of cells that does not depend on how they are cut into squares.

use std::iter::Sum;

use crate::life::Point;

/// Half of the number before it is a prime too, so powers repeat only after 10¹⁷ steps.
const PRIME: u64 = 0x03a5_c96e_7b1d_5bab;
/// What a step to the right multiplies by, and a step down. With 2, a row of bits is its own value.
const STEPS: [u64; 2] = [2, 0x01b8_73d4_9e26_c5af];
const BIT_PLANE_FACTORS: [u64; 8] = [
    1,
    0x02f1_6a3c_58d7_904b,
    0x0097_e4b2_c10f_6d35,
    0x0163_0dc8_b7a5_42e9,
    0x0321_9b57_e60c_a4d3,
    0x004e_d2a1_7f93_58c7,
    0x0288_35f6_0bd4_e91d,
    0x01d7_c04a_92e8_6b71,
];

/// For each axis, forward and back, the factors of steps by the powers of two.
const LEAPS: [[[u64; 64]; 2]; 2] = [leaps(STEPS[0]), leaps(STEPS[1])];
const ROW_FACTORS: [u64; 64] = {
    let (mut factors, mut y) = ([1; 64], 1);
    while y < 64 {
        factors[y] = times(factors[y - 1], STEPS[1]);
        y += 1;
    }
    factors
};

const fn times(a: u64, b: u64) -> u64 {
    (a as u128 * b as u128 % PRIME as u128) as u64
}

const fn squares(base: u64) -> [u64; 64] {
    let (mut squares, mut bit) = ([base; 64], 1);
    while bit < 64 {
        squares[bit] = times(squares[bit - 1], squares[bit - 1]);
        bit += 1;
    }
    squares
}

const fn times_power(mut value: u64, squares: &[u64; 64], mut exponent: u64) -> u64 {
    while exponent != 0 {
        value = times(value, squares[exponent.trailing_zeros() as usize]);
        exponent &= exponent - 1;
    }
    value
}

const fn leaps(step: u64) -> [[u64; 64]; 2] {
    [squares(step), squares(times_power(1, &squares(step), PRIME - 2))]
}

/// The sum, modulo a prime, of a factor for each cell's place. That of a whole is the sum of its parts'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Of up to 64 rows of one bit plane, from the origin on.
    #[inline]
    pub fn of_rows(bit_plane: usize, rows: impl Iterator<Item = u64>) -> Self {
        let sum: u128 =
            rows.zip(&ROW_FACTORS).map(|(row, &factor)| u128::from(row) * u128::from(factor)).sum();
        let value = (sum % u128::from(PRIME)) as u64;
        Self(if bit_plane == 0 { value } else { times(value, BIT_PLANE_FACTORS[bit_plane]) })
    }

    #[inline]
    pub fn moved(self, by: Point) -> Self {
        Self((0..2).fold(self.0, |value, axis| {
            times_power(value, &LEAPS[axis][usize::from(by[axis] < 0)], by[axis].unsigned_abs())
        }))
    }

    /// Spread over all 64 bits.
    pub fn hash(self) -> u64 {
        let product = self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    }
}

impl Sum for Fingerprint {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        Self(parts.fold(0, |sum, part| (sum + part.0) % PRIME))
    }
}
