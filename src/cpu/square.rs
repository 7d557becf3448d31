//! Steps a square of 64×64 cells on its own, as HashLife needs it for its leaves.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::column::{Parities, Wire};
use super::gates::{add2, life, ternary_life, vector_add3};
use super::rule_gates::RuleGates;
use crate::life::Rule;
use std::sync::Arc;

/// Eight vectors. Lane `i` of vector `j` is row `8i + j`, so that a row's neighbours are in the same lane.
type Square = [[u64; 8]; 8];

/// 32×32 cells of two states, with their rows in the order in which a square needs them.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Quarter([[u32; 4]; 8]);

impl PartialEq for Quarter {
    /// A derived one would call the C library.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.0.as_flattened().iter().zip(other.0.as_flattened()).fold(0, |any, (a, b)| any | a ^ b) == 0
    }
}

impl Quarter {
    pub const EMPTY: Self = Self([[0; 4]; 8]);

    /// The north-west, north-east, south-west and south-east of 64 rows.
    pub fn split(rows: &[u64; 64]) -> [Self; 4] {
        use std::array::from_fn;
        from_fn(|part| {
            Self(from_fn(|j| from_fn(|i| (rows[part / 2 * 32 + 8 * i + j] >> (part % 2 * 32)) as u32)))
        })
    }

    /// The opposite of [`Quarter::split`].
    #[inline(always)]
    pub fn rows(quarters: [&Self; 4]) -> [u64; 64] {
        let square = square_of(quarters);
        std::array::from_fn(|y| square[y % 8][y / 8])
    }
}

#[inline(always)]
fn square_of([nw, ne, sw, se]: [&Quarter; 4]) -> Square {
    let mut square = [[0; 8]; 8];
    for (j, vector) in square.iter_mut().enumerate() {
        for i in 0..4 {
            vector[i] = u64::from(nw.0[j][i]) | u64::from(ne.0[j][i]) << 32;
            vector[i + 4] = u64::from(sw.0[j][i]) | u64::from(se.0[j][i]) << 32;
        }
    }
    square
}

#[inline(always)]
fn middle_of(square: &Square) -> Quarter {
    let mut middle = Quarter::EMPTY;
    for (rows, vector) in middle.0.iter_mut().zip(square) {
        for i in 0..4 {
            rows[i] = (vector[i + 2] >> 16) as u32;
        }
    }
    middle
}

/// For a rule of two states in which a cell sees one cell far.
pub struct SquareStepper {
    level: Level,
    /// `None` stands for B3/S23.
    gates: Option<Arc<RuleGates>>,
    wires: Vec<Wire>,
}

impl SquareStepper {
    /// `level` is one of the [`instruction_sets`](crate::platform::instruction_sets).
    pub fn new(level: Level, rule: Rule) -> Self {
        Self {
            level,
            gates: (!rule.counts_like_life()).then(|| RuleGates::of(rule, level)),
            wires: Vec::new(),
        }
    }

    /// The middle of a square after up to 16 generations. Nothing outside the square can reach it so soon.
    pub fn middle_after(&mut self, quarters: [&Quarter; 4], generations: u32, is_odd: bool) -> Quarter {
        if self.gates.is_some() {
            return middle_of(&self.run_gates(square_of(quarters), generations, is_odd));
        }
        dispatch!(self.level, simd => middle_of(&run_life(simd, square_of(quarters), generations)))
    }

    /// A square of 8×8 blocks after some generations, in each of which one more cell at its rim comes out wrong.
    ///
    /// A vector is a column of blocks, and a block has a byte for each row. With `TRACES`, it also gives the
    /// cells that have lived on the way. The rule must not alternate.
    #[inline(always)]
    pub fn blocks_after<S: Simd, const TRACES: bool>(
        &mut self,
        simd: S,
        blocks: [u64x8<S>; 8],
        generations: u32,
    ) -> ([u64x8<S>; 8], [u64x8<S>; 8]) {
        let mut rows = exchange_bytes(simd, blocks);
        let (mut traces, mut square) = (rows, [[0; 8]; 8]);
        let (runs, length) = if TRACES { (generations, 1) } else { (1, generations) };
        for _ in 0..runs {
            for (rows, words) in rows.iter().zip(&mut square) {
                rows.store_array(words);
            }
            square = if self.gates.is_some() {
                self.run_gates(square, length, false)
            } else {
                run_life(simd, square, length)
            };
            for ((rows, traces), words) in rows.iter_mut().zip(&mut traces).zip(&square) {
                *rows = u64x8::load_array_ref(simd, words);
                *traces |= *rows;
            }
        }
        (exchange_bytes(simd, rows), exchange_bytes(simd, traces))
    }

    fn run_gates(&mut self, square: Square, generations: u32, is_odd: bool) -> Square {
        let Self { level, gates: Some(gates), wires } = self else { return square };
        // A row to spare at either end.
        let (mut both, empty) = ([[0; 66]; 2], [0; 66]);
        let [mut rows, mut next] = both.each_mut();
        rows[1..65].copy_from_slice(&std::array::from_fn::<_, 64, _>(|y| square[y % 8][y / 8]));
        dispatch!(*level, simd => for done in 0..generations {
            let phase = Parities { is_odd_generation: is_odd != (done % 2 == 1), points_up: false };
            gates.step_column(simd, phase, [&empty, &rows[..], &empty], 1..65, next, wires);
            std::mem::swap(&mut rows, &mut next);
        });
        std::array::from_fn(|j| std::array::from_fn(|i| rows[1 + 8 * i + j]))
    }
}

/// In each lane, byte `i` of vector `j` becomes byte `j` of vector `i`. That turns blocks into rows, and back.
#[inline(always)]
fn exchange_bytes<S: Simd>(simd: S, mut vectors: [u64x8<S>; 8]) -> [u64x8<S>; 8] {
    macro_rules! exchange {
        ($distance:literal, $low:literal: $($first:literal),*) => {$(
            let (a, b, low) = (vectors[$first], vectors[$first + $distance], u64x8::splat(simd, $low));
            vectors[$first] = (a & low) | (b << (8 * $distance) & !low);
            vectors[$first + $distance] = (a >> (8 * $distance) & low) | (b & !low);
        )*};
    }
    exchange!(4, 0x0000_0000_ffff_ffff: 0, 1, 2, 3);
    exchange!(2, 0x0000_ffff_0000_ffff: 0, 1, 4, 5);
    exchange!(1, 0x00ff_00ff_00ff_00ff: 0, 2, 4, 6);
    vectors
}

#[inline(always)]
fn run_life<S: Simd>(simd: S, mut square: Square, generations: u32) -> Square {
    let mut rows = [u64x8::splat(simd, 0); 8];
    for (rows, words) in rows.iter_mut().zip(&square) {
        *rows = u64x8::load_array_ref(simd, words);
    }
    for _ in 0..generations {
        let (first, last) = (count_row(simd, rows[0]), count_row(simd, rows[7]));
        let mut over = [last[0].rotate_elements_right::<1>(), last[1].rotate_elements_right::<1>()];
        let mut own = first;
        // Written out, so that the rows stay in registers.
        macro_rules! step {
            ($($j:literal: $under:expr),*) => {$(
                let (cells, under) = (rows[$j], $under);
                rows[$j] = match ternary_life(simd, [over, own, under], cells) {
                    Some(lives) => lives,
                    None => life(over, add2(cells << 1, cells >> 1), under, cells),
                };
                over = std::mem::replace(&mut own, under);
            )*};
        }
        step!(
            0: count_row(simd, rows[1]), 1: count_row(simd, rows[2]), 2: count_row(simd, rows[3]),
            3: count_row(simd, rows[4]), 4: count_row(simd, rows[5]), 5: count_row(simd, rows[6]), 6: last,
            7: [first[0].rotate_elements_left::<1>(), first[1].rotate_elements_left::<1>()]
        );
        _ = over;
    }
    for (rows, words) in rows.iter().zip(&mut square) {
        rows.store_array(words);
    }
    square
}

/// How many of each cell and the two beside it are alive.
#[inline(always)]
fn count_row<S: Simd>(simd: S, cells: u64x8<S>) -> [u64x8<S>; 2] {
    vector_add3(simd, cells << 1, cells >> 1, cells)
}
