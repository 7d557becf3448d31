//! Bitwise arithmetic on many cells at once. A number is an array of words, lowest binary digit first.
//!
//! Everything here is inlined, so that it takes on the instruction set that its caller was compiled for.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;

/// A word or a vector with one bit for each cell.
pub trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T> + Not<Output = T>> Bits for T {}

#[inline(always)]
pub fn add2<T: Bits>(a: T, b: T) -> [T; 2] {
    [a ^ b, a & b]
}

#[inline(always)]
pub fn add3<T: Bits>(a: T, b: T, c: T) -> [T; 2] {
    let partial = a ^ b;
    [partial ^ c, (a & b) | (partial & c)]
}

/// The sum of three two-digit numbers.
#[inline(always)]
pub fn add_rows<T: Bits>(a: [T; 2], b: [T; 2], c: [T; 2]) -> [T; 4] {
    let (ones, twos) = (add3(a[0], b[0], c[0]), add3(a[1], b[1], c[1]));
    let carried = add2(twos[0], ones[1]);
    let [fours, eights] = add2(twos[1], carried[1]);
    [ones[0], carried[0], fours, eights]
}

/// B3/S23, from the counts of the three neighbours above, the two beside and the three below.
#[inline(always)]
pub fn life<T: Bits>(above: [T; 2], sides: [T; 2], below: [T; 2], alive: T) -> T {
    let ones = add3(above[0], below[0], sides[0]);
    // Exactly one of the four twos must be set: an odd number of them, and not in both pairs.
    let odd_twos = above[1] ^ below[1] ^ sides[1] ^ ones[1];
    let one_pair = (above[1] | below[1]) ^ (sides[1] | ones[1]);
    odd_twos & one_pair & (ones[0] | alive)
}

/// Like [`add3`], in two instructions where the CPU has gates of three inputs.
#[inline(always)]
pub fn vector_add3<S: Simd, V: SimdInt<S, Element = u64>>(simd: S, a: V, b: V, c: V) -> [V; 2] {
    match (ternary::<S, V, 0x96>(simd, a, b, c), ternary::<S, V, 0xe8>(simd, a, b, c)) {
        (Some(parity), Some(majority)) => [parity, majority],
        _ => add3(a, b, c),
    }
}

/// B3/S23 in seven gates of three inputs, if the CPU has them. The middle count includes the cell itself.
///
/// The tables of the last three come from an exhaustive search, which found no circuit with two.
#[inline(always)]
pub fn ternary_life<S: Simd, V: SimdInt<S, Element = u64>>(
    simd: S,
    [a, b, c]: [[V; 2]; 3],
    alive: V,
) -> Option<V> {
    let (ones, twos) = (vector_add3(simd, a[0], b[0], c[0]), vector_add3(simd, a[1], b[1], c[1]));
    let first = ternary::<S, V, 0x16>(simd, twos[1], ones[1], ones[0])?;
    let second = ternary::<S, V, 0x9e>(simd, first, twos[1], twos[0])?;
    ternary::<S, V, 0x0e>(simd, second, alive, ones[0])
}

/// Bit `4a + 2b + c` of `TABLE`, for each cell. Compilers find only a part of these gates by themselves.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn ternary<S: Simd, V: SimdInt<S, Element = u64>, const TABLE: i32>(simd: S, a: V, b: V, c: V) -> Option<V> {
    #[cfg(target_arch = "x86_64")]
    if V::LEN == 8 {
        use std::arch::x86_64::_mm512_ternarylogic_epi64;

        use fearless_simd::u64x8;
        fearless_simd::kernel!(
            #[inline(always)]
            fn gate<const TABLE: i32>(avx512: Avx512, a: &[u64], b: &[u64], c: &[u64]) -> [u64; 8] {
                let a = u64x8::from_slice(avx512, a).into();
                let b = u64x8::from_slice(avx512, b).into();
                let c = u64x8::from_slice(avx512, c).into();
                u64x8::simd_from(avx512, _mm512_ternarylogic_epi64::<TABLE>(a, b, c)).into()
            }
        );
        let result = gate::<TABLE>(simd.level().as_avx512()?, a.as_slice(), b.as_slice(), c.as_slice());
        return Some(V::from_slice(simd, &result));
    }
    None
}

/// One less, stopping at 0, in each of the three-bit counters.
#[inline(always)]
pub fn count_down<T: Bits>([low, middle, high]: [T; 3]) -> [T; 3] {
    let borrows = high & !(low | middle);
    [(middle | high) & !low, (low & middle) | borrows, high ^ borrows]
}

/// The second colour one generation on. A newborn has three parents, so two of a colour are the majority.
#[inline(always)]
pub fn next_colour<T: Bits>(was_alive: T, lives: T, colour: T, coloured_around: [T; 4]) -> T {
    lives & (colour | (coloured_around[1] & !was_alive))
}
