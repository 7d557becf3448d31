//! Moves cells between the store and soups, patterns and checkpoints, and counts them.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::store::{BLOCK_SIDE, Block, BlockStore};
use crate::life::{Blend, Checkpoint, Count, Family, Pattern, Point, Region, Soup, cells_of, states_in};

const BLOCK_WORDS: usize = BLOCK_SIDE as usize / 32;
/// For fewer cells, waking other threads costs more than it saves.
const WORTH_THREADS: u64 = 1 << 22;

/// The bits of the word that begins in column `x` which lie in the columns of `region`.
fn columns_in(region: Region, x: i64) -> u32 {
    let below = |end: i64| ((1u64 << (end - x).clamp(0, 32)) - 1) as u32;
    below(region.end().x) & !below(region.corner.x)
}

/// Calls `edit` for each block that has cells of `region`, with all its cells and with those.
fn edit_blocks(store: &mut BlockStore, region: Region, edit: impl Fn(&mut Block, Region, Region) + Sync) {
    let layout = store.layout;
    let Some(region) = layout.grid().region().intersection(region) else { return };
    let [first, last] =
        [region.corner, region.end() - 1].map(|cell| layout.index(cell.x as u32, cell.y as u32));
    let visit = |(offset, block): (usize, &mut Block)| {
        let whole = layout.region(first + offset);
        whole.intersection(region).into_iter().for_each(|part| edit(block, whole, part));
    };
    if region.size.cells() < WORTH_THREADS {
        store.blocks[first..=last].iter_mut().enumerate().for_each(visit);
    } else {
        store.blocks[first..=last].par_iter_mut().enumerate().for_each(visit);
    }
}

/// Replaces every cell. Here and below, only the first `planes` planes are written.
pub fn fill(store: &mut BlockStore, level: Level, soup: Soup, family: Family, planes: usize) {
    let (shape, size) = (store.layout.shape(), store.layout.grid().size);
    edit_blocks(store, store.layout.grid().region(), |block, whole, _| {
        *block = Block::default();
        for y in 0..whole.size.height {
            let (first_word, row) = (whole.corner.x as u32 / 32, whole.corner.y as u32 + y);
            let [alive, second] = dispatch!(level, _ => soup.words::<BLOCK_WORDS>(size, first_word, row));
            for word in 0..whole.size.words() as usize {
                let alive = alive[word] & columns_in(whole, whole.corner.x + 32 * word as i64);
                let last = if family == Family::TwoColour { alive & second[word] } else { alive };
                block.toggle(shape, word, y as usize, &[alive, alive, alive, last][..planes]);
            }
        }
    });
}

pub fn stamp(
    store: &mut BlockStore,
    pattern: &Pattern,
    corner: Point,
    blend: Blend,
    family: Family,
    planes: usize,
) {
    let shape = store.layout.shape();
    edit_blocks(store, Region::new(corner, pattern.size()), |block, whole, part| {
        let (start, end) = (part.corner - whole.corner, part.end() - whole.corner);
        let was_blank = block.is_blank();
        for y in start.y..end.y {
            let row_start = Point::new(part.corner.x, whole.corner.y + y) - corner;
            if blend != Blend::Replace && pattern.is_blank(row_start, part.size.width) {
                continue;
            }
            // The fast path, which large files take.
            if let Some(row) =
                pattern.plain_row(row_start.y as u32).filter(|_| was_blank && blend != Blend::Erase)
            {
                let newborn = &cells_of([1, 0, 0, 0], family)[..planes];
                for column in 0..shape.columns {
                    let x = whole.corner.x + 64 * column as i64;
                    let inside = u64::from(columns_in(part, x)) | u64::from(columns_in(part, x + 32)) << 32;
                    let cells = long_word(row, x - corner.x) & inside;
                    for plane in (0..planes).filter(|&plane| cells != 0 && newborn[plane] != 0) {
                        block.column_mut(shape, plane, column)[y as usize] = cells;
                    }
                }
                continue;
            }
            for word in start.x as usize / 32..(end.x as usize).div_ceil(32) {
                let place = whole.corner + Point::new(32 * word as i64, y);
                let given = cells_of(pattern.word_at(place - corner), family);
                let occupied = if blend == Blend::Replace { u32::MAX } else { any(given) };
                let placed = if blend == Blend::Erase { [0; 4] } else { given };
                let old = if was_blank { [0; 4] } else { block.word(shape, word, y as usize) };
                let differing = any(xor(states_in(old, family), states_in(placed, family)));
                let changed = differing & occupied & columns_in(part, place.x);
                block.toggle(shape, word, y as usize, &xor(old, placed).map(|bits| bits & changed)[..planes]);
            }
        }
    });
}

/// The 64 cells of a pattern's row from column `x` on.
fn long_word(row: &[u32], x: i64) -> u64 {
    let word = |index: i64| u128::from(row.get(((x >> 5) + index) as usize).copied().unwrap_or(0));
    ((word(0) | word(1) << 32 | word(2) << 64) >> (x & 31)) as u64
}

fn any(planes: [u32; 4]) -> u32 {
    planes[0] | planes[1] | planes[2] | planes[3]
}

fn xor(a: [u32; 4], b: [u32; 4]) -> [u32; 4] {
    std::array::from_fn(|plane| a[plane] ^ b[plane])
}

/// Writes a checkpoint's cells into an empty store.
pub fn restore(store: &mut BlockStore, checkpoint: &Checkpoint, planes: usize) {
    let shape = store.layout.shape();
    for (region, words) in checkpoint.blocks.iter() {
        edit_blocks(store, *region, |block, whole, part| {
            for place in part.words() {
                let (from, to) = (place - region.corner, place - whole.corner);
                let cells = words[(from.y * i64::from(region.size.words()) + from.x / 32) as usize];
                block.toggle(shape, to.x as usize / 32, to.y as usize, &cells[..planes]);
            }
        });
    }
}

/// Each block that is not blank, with its cells.
fn used_blocks(store: &BlockStore) -> impl Iterator<Item = (Region, &Block)> {
    let used = store.blocks.iter().enumerate().filter(|(_, block)| !block.is_blank());
    used.map(|(index, block)| (store.layout.region(index), block))
}

/// The blocks of a [`Checkpoint`].
pub fn copy_blocks(store: &BlockStore) -> Vec<(Region, Vec<[u32; 4]>)> {
    let copy = |(whole, block): (Region, &Block)| {
        let word = |at: Point| block.word(store.layout.shape(), at.x as usize / 32, at.y as usize);
        (whole, Region::new(Point::ZERO, whole.size).words().map(word).collect())
    };
    used_blocks(store).map(copy).collect()
}

pub fn read(store: &BlockStore, region: Region, family: Family) -> Pattern {
    let mut pattern = Pattern::new(region.size);
    for (whole, block) in used_blocks(store) {
        let Some(part) = whole.intersection(region) else { continue };
        for place in Region::between(Point::new(part.corner.x & !31, part.corner.y), part.end()).words() {
            let (from, to) = (place - whole.corner, place - region.corner);
            let cells = block.word(store.layout.shape(), from.x as usize / 32, from.y as usize);
            if cells != [0; 4] {
                pattern.overlay_word(to, states_in(cells, family));
            }
        }
    }
    pattern
}

/// All of a count but its generation.
pub fn count(store: &BlockStore, level: Level, family: Family) -> Count {
    let (mut count, shape) = (Count::default(), store.layout.shape());
    let blank = [0; BLOCK_SIDE as usize];
    // Which of the countdown's planes belong to the state, in live cells and in dead ones.
    let (colour_mask, dying_mask) = match family {
        Family::TwoState => (0, 0),
        Family::Generations(_) => (0, u64::MAX),
        Family::TwoColour => (u64::MAX, 0),
    };
    for (whole, block) in used_blocks(store) {
        for column in 0..shape.columns {
            let [alive, low, middle, high] = std::array::from_fn(|plane| {
                &block.column(shape, plane, column).unwrap_or(&blank)[..shape.rows]
            });
            let key = stir((whole.corner.x as u64 + 64 * column as u64) << 32 | whole.corner.y as u64);
            dispatch!(level, _ => {
                let (mut population, mut second_colour, mut hash) = (0, 0, 0u64);
                for (y, (((alive, low), middle), high)) in alive.iter().zip(low).zip(middle).zip(high).enumerate() {
                    let (dying, colour) = (!alive & dying_mask, high & colour_mask);
                    let occupied = alive | (low | middle | high) & dying;
                    population += u64::from(occupied.count_ones());
                    second_colour += u64::from(colour.count_ones());
                    let others = stir(low & dying ^ stir(middle & dying ^ stir(high & dying | colour)));
                    let word = stir(stir(key.wrapping_add(y as u64)) ^ alive ^ others);
                    hash = hash.wrapping_add(if occupied == 0 { 0 } else { word });
                }
                count.population += population;
                count.second_colour += second_colour;
                count.hash = count.hash.wrapping_add(hash);
            });
        }
    }
    count
}

/// A bijection that spreads each bit over many.
#[inline(always)]
fn stir(value: u64) -> u64 {
    let product = (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}
