//! A whole pass over a tall patch of two states, in [`bands`].

use fearless_simd::prelude::*;

use super::bands::{self, BAND_WORDS, MARGIN, MOST_BANDS};
use super::patch::{PatchSpec, Scratch};
use super::store::{BlockStore, VECTOR_ROWS};
use super::tiles::{TILE_SIDE, Tiles};
use crate::life::{Point, Region};

/// With fewer rows or generations, a patch gains less by being transposed than that costs.
const FEWEST_ROWS: i64 = 64;
const FEWEST_GENERATIONS: u32 = 14;

pub struct TransposedPatch<'a> {
    region: Region,
    /// The cell in the lowest bit of the first band's first word.
    corner: Point,
    bands: &'a mut [u64],
    /// The bands two generations before the end.
    earlier: &'a mut [u64],
    /// A word for each row, on the way in or out.
    column: &'a mut [u64],
}

fn band_count(work: PatchSpec, region: Region) -> usize {
    (region.grown(work.reach()).extent.y as usize).div_ceil(64)
}

impl<'a> TransposedPatch<'a> {
    /// Whether the rule can run in this way, and gains by it.
    #[inline(always)]
    pub fn suits(work: PatchSpec, region: Region) -> bool {
        work.planes == 1
            && region.extent.y >= FEWEST_ROWS
            && work.generations >= FEWEST_GENERATIONS
            && work.gates.steps_bands(band_count(work, region))
    }

    /// Loads `region` with its halo, and runs all of the pass's generations. Only if it `is_compared` can it
    /// tell [its changes](Self::add_changes).
    #[inline(always)]
    pub fn run<S: Simd>(
        simd: S,
        store: &BlockStore,
        work: PatchSpec,
        region: Region,
        is_compared: bool,
        scratch: &'a mut Scratch,
    ) -> Self {
        let (count, around) = (band_count(work, region), region.grown(work.reach()));
        let (words, wires) = scratch.take(2 * count * BAND_WORDS + 64 * MOST_BANDS);
        let (bands, rest) = words.split_at_mut(count * BAND_WORDS);
        let (earlier, rest) = rest.split_at_mut(count * BAND_WORDS);
        let column = &mut rest[..64 * count];
        for x in (0..around.extent.x).step_by(64) {
            column.fill(0);
            store.load_column(simd, 0, around.corner + Point::new(x, 0), column);
            bands::put_column(simd, column, bands, MARGIN + x as usize);
        }
        let (mut corner, walled) =
            (around.corner - Point::new(MARGIN as i64, 0), store.layout.walls_within(around));
        for done in 1..=work.generations as usize {
            if is_compared && done + 1 == work.generations as usize {
                earlier.copy_from_slice(bands);
            }
            // Each word takes the place of its western neighbour. So those that are right keep their start, and get fewer.
            let (words, is_odd) = (
                MARGIN..MARGIN + around.extent.x as usize - 2 * done,
                (work.generation + done as u64).is_multiple_of(2),
            );
            work.gates.step_bands(simd, is_odd, (bands, words), wires);
            corner.x += 1;
            if let Some(field) = walled {
                clear_beyond_walls(bands, field.moved(-corner));
            }
        }
        Self { region, corner, bands, earlier, column }
    }

    /// The word that has the field's column `x`.
    fn word_of(&self, x: i64) -> usize {
        (x - self.corner.x) as usize
    }

    /// The rectangle's rows of the 64 words from `first` on, in whole vectors.
    #[inline(always)]
    fn rows_at<S: Simd>(&mut self, simd: S, first: usize) -> &[[u64; VECTOR_ROWS]] {
        bands::take_column(simd, self.column, self.bands, first);
        let rows = (self.region.extent.y as usize).next_multiple_of(VECTOR_ROWS);
        self.column[(self.region.corner.y - self.corner.y) as usize..][..rows].as_chunks().0
    }

    /// The rectangle's rows of the 64 cells from the field's column `x` on. Only those in the rectangle have a meaning.
    #[inline(always)]
    pub fn column<S: Simd>(&mut self, simd: S, x: i64) -> &[[u64; VECTOR_ROWS]] {
        self.rows_at(simd, self.word_of(x))
    }

    /// Adds the tiles that differ from two generations before. `block` is the corner of the rectangle's block.
    ///
    /// It joins the differences of each eight words, and reads them as one more column.
    #[inline(always)]
    pub fn add_changes<S: Simd>(&mut self, simd: S, block: Point, changed: &mut Tiles) {
        let (region, lanes, tile) = (self.region, S::u64s::LEN, TILE_SIDE as usize);
        let own = self.word_of(region.corner.x)..self.word_of(region.end().x);
        let end = own.start + own.len().next_multiple_of(tile * lanes);
        let pairs = self.bands.chunks_exact_mut(BAND_WORDS).zip(self.earlier.chunks_exact(BAND_WORDS));
        for (band, earlier) in pairs {
            let earlier = &earlier[2..];
            band[own.end..end].copy_from_slice(&earlier[own.end..end]);
            let (now, tiles) = band[own.start..end + 64].split_at_mut(end - own.start);
            let groups = now.chunks_exact(tile * lanes).zip(earlier[own.start..].chunks_exact(tile * lanes));
            tiles.fill(0);
            for ((now, earlier), tiles) in groups.zip(tiles.chunks_exact_mut(lanes)) {
                differing_tiles(simd, now, earlier).store_slice(tiles);
            }
        }
        let first = (region.corner - block) / i64::from(TILE_SIDE);
        let rows = &self.rows_at(simd, end).as_flattened()[..region.extent.y as usize];
        for (row, words) in (first.y as usize..).zip(rows.chunks(tile)) {
            changed.add_row(row, words.iter().fold(0, |any, word| any | word) << first.x);
        }
    }
}

/// Empties the cells that touch a wall from outside. `field` is counted in words and rows.
#[inline(always)]
fn clear_beyond_walls(bands: &mut [u64], field: Region) {
    let count = bands.len() / BAND_WORDS;
    for place in [field.corner - 1, field.end()] {
        if let Some(x) = usize::try_from(place.x).ok().filter(|&x| x < BAND_WORDS) {
            bands.chunks_exact_mut(BAND_WORDS).for_each(|band| band[x] = 0);
        }
        if let Some(y) = usize::try_from(place.y).ok().filter(|&y| y < 64 * count) {
            let kept = !(1 << (y / count));
            bands[y % count * BAND_WORDS..][..BAND_WORDS].iter_mut().for_each(|word| *word &= kept);
        }
    }
}

/// From eight vectors of each, a word for each eight words.
#[inline(always)]
fn differing_tiles<S: Simd>(simd: S, now: &[u64], earlier: &[u64]) -> S::u64s {
    let mut vectors = [S::u64s::splat(simd, 0); TILE_SIDE as usize];
    for (index, vector) in vectors.iter_mut().enumerate() {
        let part = index * S::u64s::LEN..(index + 1) * S::u64s::LEN;
        *vector = S::u64s::from_slice(simd, &now[part.clone()]) ^ S::u64s::from_slice(simd, &earlier[part]);
    }
    for pairs in [4, 2, 1] {
        for pair in 0..pairs {
            let (left, right) = (vectors[2 * pair], vectors[2 * pair + 1]);
            vectors[pair] = left.unzip_low(right) | left.unzip_high(right);
        }
    }
    vectors[0]
}
