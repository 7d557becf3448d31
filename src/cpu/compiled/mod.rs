//! A rule's gates as machine code, which keeps their results in registers. It is made for AVX-512 and AVX2.
//!
//! `netlist` puts the adders before the rule's circuit, and merges gates where the CPU has some of three inputs.
//! `x86` gives them registers and writes the instructions.

mod netlist;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod x86;

use std::ops::Range;

use fearless_simd::Level;
use fearless_simd::prelude::*;

use self::netlist::{Netlist, Tap};
use self::x86::{Address, Base, Width};
use super::column::{Beside, Wire, row, store};
use super::gates::vector_add3;
use crate::life::{Circuit, Neighbourhood, Rule};

/// So many rows are prepared, and then go through the code.
const ROWS: usize = 256;
/// The words from one prepared plane to the next, with a vector to spare at either end.
const STRIDE: usize = ROWS + 16;
const PLANES_WORDS: usize = 2 * STRIDE;
/// After the planes come a vector of ones, one that is set in odd generations, and what the registers cannot hold.
const VECTOR_WORDS: usize = 8;

/// The planes, the result, the number of vectors, the constants and spills, and the cells.
type Entry = unsafe extern "sysv64" fn(*const u64, *mut u64, usize, *mut u64, *const u64);

pub struct CompiledRule {
    code: memmap2::Mmap,
    width: Width,
    is_counted: bool,
    scratch_words: usize,
}

/// Whether the planes are the digits of each row's count, and not its cells to the west and to the east.
fn is_counted(rule: Rule) -> bool {
    rule.neighbourhood == Neighbourhood::Moore && !rule.has_shapes()
}

/// With the number of vectors that it uses after the planes.
fn machine_code(rule: Rule, circuit: &Circuit, width: Width) -> Option<(Vec<u8>, usize)> {
    let netlist = Netlist::of(rule, circuit)?;
    let gates = if width == Width::Avx512 { netlist.merged() } else { netlist.plain() };
    let address = |tap| {
        let (base, words) = match tap {
            Tap::Cells(down) => (Base::Cells, down),
            Tap::Plane(plane, down) => (Base::Planes, (plane * STRIDE + VECTOR_WORDS) as i32 + down),
            Tap::Ones => (Base::Fixed, 0),
            Tap::IsOdd => (Base::Fixed, VECTOR_WORDS as i32),
        };
        Address { base, bytes: 8 * words }
    };
    let inputs = Vec::from_iter(netlist.taps.iter().copied().map(address));
    Some(x86::assemble(width, &inputs, &gates, 2))
}

impl CompiledRule {
    /// There is none for triangles, for other instruction sets, or where the system forbids making code.
    pub fn new(rule: Rule, circuit: &Circuit, level: Level) -> Option<Self> {
        let width = level.as_avx512().map(|_| Width::Avx512).or(level.as_avx2().map(|_| Width::Avx2))?;

        let (bytes, fixed_vectors) = machine_code(rule, circuit, width)?;
        let mut code = memmap2::MmapMut::map_anon(bytes.len()).ok()?;
        code.copy_from_slice(&bytes);
        let scratch_words = PLANES_WORDS + fixed_vectors * VECTOR_WORDS;
        Some(Self { code: code.make_exec().ok()?, width, is_counted: is_counted(rule), scratch_words })
    }

    /// `rows` are whole vectors, and have a row to spare on either side.
    #[inline(always)]
    pub fn step<S: Simd>(
        &self,
        simd: S,
        is_odd: bool,
        cells: Beside,
        rows: Range<usize>,
        next: &mut [u64],
        wires: &mut Vec<Wire>,
    ) {
        let (lanes, own_lanes) = (S::u64s::LEN, self.width.bytes() / 8);
        wires.resize((8 * self.scratch_words).div_ceil(size_of::<Wire>()), bytemuck::Zeroable::zeroed());
        let (planes, fixed) = bytemuck::cast_slice_mut::<Wire, u64>(wires).split_at_mut(PLANES_WORDS);
        fixed[..VECTOR_WORDS].fill(u64::MAX);
        fixed[VECTOR_WORDS..2 * VECTOR_WORDS].fill(if is_odd { u64::MAX } else { 0 });
        for top in rows.clone().step_by(ROWS) {
            let height = ROWS.min(rows.end - top);
            let (first, second) = planes.split_at_mut(STRIDE);
            let around = [
                &cells[0][top - 1..top + height + 1],
                &cells[1][top - 1..top + height + 1],
                &cells[2][top - 1..top + height + 1],
            ];
            let (first, second) =
                (&mut first[VECTOR_WORDS - 1..][..height + 2], &mut second[VECTOR_WORDS - 1..][..height + 2]);
            for y in [0, height + 2 - lanes] {
                self.prepare(simd, around, y, [first, second]);
            }
            let inner = |words| <[u64]>::chunks_exact(words, lanes);
            let sources = inner(&around[0][1..]).zip(inner(&around[1][1..])).zip(inner(&around[2][1..]));
            let targets = first[1..].chunks_exact_mut(lanes).zip(second[1..].chunks_exact_mut(lanes));
            for (((west, centre), east), (first, second)) in sources.zip(targets) {
                self.prepare(simd, [west, centre, east], 0, [first, second]);
            }
            assert!(height.is_multiple_of(own_lanes));
            let result = next[top..top + height].as_mut_ptr();
            // SAFETY: the code is a function of this type, for an instruction set that `level` has proved. For each of
            // `height` rows it reads that row and its two neighbours in `around` and `planes`, and writes one of
            // `result`. Of `fixed` it uses the vectors that `scratch_words` has room for.
            unsafe {
                let entry = std::mem::transmute::<*const u8, Entry>(self.code.as_ptr());
                entry(
                    planes.as_ptr(),
                    result,
                    height / own_lanes,
                    fixed.as_mut_ptr(),
                    around[1].as_ptr().add(1),
                );
            }
        }
    }

    #[inline(always)]
    fn prepare<S: Simd>(&self, simd: S, cells: Beside, y: usize, [first, second]: [&mut [u64]; 2]) {
        let row = row(simd, cells, y);
        let planes = if self.is_counted {
            vector_add3(simd, row.west, row.east, row.centre)
        } else {
            [row.west, row.east]
        };
        store::<S>(planes[0], first, y);
        store::<S>(planes[1], second, y);
    }
}
