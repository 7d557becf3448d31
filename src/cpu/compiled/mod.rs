//! A rule's gates as machine code, which keeps their results in registers. It is made for AVX-512 and AVX2.
//!
//! `logic` puts a rule's gates into a `netlist`, and `merge` makes use of gates of three inputs. `x86` gives them
//! registers and writes the instructions. The code steps either a column or the bands of a transposed patch.

mod logic;
mod merge;
mod netlist;
mod program;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod x86;

use std::ops::Range;
use std::sync::OnceLock;

use fearless_simd::Level;
use fearless_simd::prelude::*;

use self::logic::{Logic, is_counted};
use self::program::{PLANE_WORDS, ROWS, machine_code};
use self::x86::Width;
use super::bands::{BAND_WORDS, MOST_BANDS};
use super::column::{Beside, Wire, row, store};
use super::gates::vector_add3;
use super::store::VECTOR_ROWS;
use crate::life::{Neighbourhood, Rule};

/// The planes, the result, the number of vectors, the ones and the spills, and the cells.
type Entry = unsafe extern "sysv64" fn(*const u64, *mut u64, usize, *mut u64, *const u64);

pub struct Code {
    code: memmap2::Mmap,
    lanes: usize,
    bands: usize,
    is_counted: bool,
    fixed_words: usize,
}

/// Compiles each piece of code when it is first needed.
pub struct CompiledRule {
    rule: Rule,
    width: Width,
    /// For even and odd generations.
    logic: [OnceLock<Logic>; 2],
    /// For each of those: that for a column, and then that for each number of bands.
    codes: [[OnceLock<Option<Code>>; MOST_BANDS + 1]; 2],
}

impl CompiledRule {
    /// There is none for triangles, or for other instruction sets.
    pub fn new(rule: Rule, level: Level) -> Option<Self> {
        let width = level.as_avx512().map(|_| Width::Avx512).or(level.as_avx2().map(|_| Width::Avx2))?;
        (rule.neighbourhood != Neighbourhood::Triangular).then(|| Self {
            rule,
            width,
            logic: Default::default(),
            codes: Default::default(),
        })
    }

    /// The code for so many bands, or with 0 for a column, unless the system forbids making code.
    #[inline]
    pub fn code(&self, bands: usize, is_odd: bool) -> Option<&Code> {
        let is_odd = is_odd && self.rule.alternates();
        let compile = || {
            let logic = self.logic[usize::from(is_odd)].get_or_init(|| Logic::new(self.rule, is_odd.into()));
            let (bytes, fixed_vectors) = machine_code(logic, self.width, bands);
            let mut code = memmap2::MmapMut::map_anon(bytes.len()).ok()?;
            code.copy_from_slice(&bytes);
            let (lanes, is_counted) = (self.width.bytes() / 8, is_counted(self.rule));
            Some(Code {
                code: code.make_exec().ok()?,
                lanes,
                bands,
                is_counted,
                fixed_words: fixed_vectors * VECTOR_ROWS,
            })
        };
        self.codes[usize::from(is_odd)][bands].get_or_init(compile).as_ref()
    }
}

impl Code {
    /// The code's own words, and `more`.
    #[inline(always)]
    fn scratch<'a>(&self, wires: &'a mut Vec<Wire>, more: usize) -> (&'a mut [u64], &'a mut [u64]) {
        let wanted = (8 * (self.fixed_words + more)).div_ceil(size_of::<Wire>());
        wires.resize(wanted.max(wires.len()), bytemuck::Zeroable::zeroed());
        let words = bytemuck::cast_slice_mut::<Wire, u64>(wires);
        words[..VECTOR_ROWS].fill(u64::MAX);
        words.split_at_mut(self.fixed_words)
    }

    fn entry(&self) -> Entry {
        // SAFETY: the code is a function of this type.
        unsafe { std::mem::transmute::<*const u8, Entry>(self.code.as_ptr()) }
    }

    /// One generation of `words` of each band, in place. Each word takes the place of its western neighbour.
    #[inline(always)]
    pub fn step_bands(&self, bands: &mut [u64], words: Range<usize>, wires: &mut Vec<Wire>) {
        assert!(
            bands.len() == self.bands * BAND_WORDS
                && !words.is_empty()
                && words.end + VECTOR_ROWS + 2 <= BAND_WORDS
        );
        let (fixed, first) = (self.scratch(wires, 0).0.as_mut_ptr(), bands[words.start..].as_mut_ptr());
        // SAFETY: a `Level` has proved the instruction set. In each band the code reads and writes `words`, rounded up to
        // whole vectors, and reads two more. Of `fixed` it uses `fixed_words`.
        unsafe { self.entry()(first, first, words.len().div_ceil(self.lanes), fixed, first) }
    }

    /// `rows` are whole vectors, and have a row to spare on either side.
    #[inline(always)]
    pub fn step_column<S: Simd>(
        &self,
        simd: S,
        cells: Beside,
        rows: Range<usize>,
        next: &mut [u64],
        wires: &mut Vec<Wire>,
    ) {
        let (lanes, (fixed, planes)) = (S::u64s::LEN, self.scratch(wires, 2 * PLANE_WORDS));
        for top in rows.clone().step_by(ROWS) {
            let height = ROWS.min(rows.end - top);
            let (first, second) = planes.split_at_mut(PLANE_WORDS);
            let around = [
                &cells[0][top - 1..top + height + 1],
                &cells[1][top - 1..top + height + 1],
                &cells[2][top - 1..top + height + 1],
            ];
            let (first, second) =
                (&mut first[VECTOR_ROWS - 1..][..height + 2], &mut second[VECTOR_ROWS - 1..][..height + 2]);
            for y in [0, height + 2 - lanes] {
                self.prepare(simd, around, y, [first, second]);
            }
            let inner = |words| <[u64]>::chunks_exact(words, lanes);
            let sources = inner(&around[0][1..]).zip(inner(&around[1][1..])).zip(inner(&around[2][1..]));
            let targets = first[1..].chunks_exact_mut(lanes).zip(second[1..].chunks_exact_mut(lanes));
            for (((west, centre), east), (first, second)) in sources.zip(targets) {
                self.prepare(simd, [west, centre, east], 0, [first, second]);
            }
            assert!(self.bands == 0 && height.is_multiple_of(self.lanes));
            let (result, cells) = (next[top..top + height].as_mut_ptr(), around[1].as_ptr().wrapping_add(1));
            // SAFETY: a `Level` has proved the instruction set. For each of `height` rows the code reads that row and its
            // two neighbours in `around` and `planes`, and writes one of `result`. Of `fixed` it uses `fixed_words`.
            unsafe { self.entry()(planes.as_ptr(), result, height / self.lanes, fixed.as_mut_ptr(), cells) }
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
