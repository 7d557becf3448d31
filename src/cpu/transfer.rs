//! Writes soups, patterns and checkpoints into the store.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::reading::{by_halves, columns_in, each_square};
use super::store::{BLOCK_SIDE, Block, BlockStore};
use crate::life::cells::{LEAF_SIDE, Leaf};
use crate::life::{
    Blend, Cells, Checkpoint, Family, Pattern, Point, Region, Size, Soup, cells_of, states_in,
};

const BLOCK_WORDS: usize = BLOCK_SIDE as usize / 32;
/// For fewer cells, waking other threads costs more than it saves.
const WORTH_THREADS: u64 = 1 << 22;

/// Calls `edit` for each of these blocks, with all its cells and with those in `region`.
fn edit_blocks(
    store: &mut BlockStore,
    keys: impl Iterator<Item = Point>,
    region: Region,
    edit: impl Fn(&mut Block, Region, Region) + Sync,
) {
    let layout = store.layout;
    let mut blocks: Vec<_> = keys.map(|key| (key, store.blocks.remove(&key).unwrap_or_default())).collect();
    let visit = |(key, block): &mut (Point, Block)| {
        let whole = layout.region(*key);
        whole.intersection(region).into_iter().for_each(|part| edit(block, whole, part));
    };
    if region.cells() < WORTH_THREADS {
        blocks.iter_mut().for_each(visit);
    } else {
        blocks.par_iter_mut().for_each(visit);
    }
    blocks.into_iter().for_each(|(key, block)| store.put(key, block));
}

/// Fills a bounded field. Here and below, only the first `planes` bit planes are written.
pub fn fill(store: &mut BlockStore, level: Level, soup: Soup, family: Family, planes: usize) {
    let (shape, field) = (store.layout.shape(), store.layout.field());
    store.blocks.clear();
    edit_blocks(store, store.layout.keys(field).points(), field, |block, whole, _| {
        let (start, size): (Point, Size) = (whole.corner - field.corner, field.size());
        for y in 0..whole.size().height {
            let (first_word, row) = (start.x as u32 / 32, start.y as u32 + y);
            let [alive, second] = dispatch!(level, _ => soup.words::<BLOCK_WORDS>(size, first_word, row));
            for word in 0..whole.size().words() as usize {
                let alive = alive[word] & columns_in(whole, whole.corner.x + 32 * word as i64) as u32;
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
    let (shape, region) = (store.layout.shape(), Region::new(corner, pattern.size()));
    edit_blocks(store, store.layout.keys(region).points(), region, |block, whole, part| {
        let (start, end) = (part.corner - whole.corner, part.end() - whole.corner);
        let was_blank = block.is_blank();
        for y in start.y..end.y {
            let row_start = Point::new(part.corner.x, whole.corner.y + y) - corner;
            if blend != Blend::Replace && pattern.is_blank(row_start, part.extent.x as u32) {
                continue;
            }
            for word in start.x as usize / 32..(end.x as usize).div_ceil(32) {
                let place = whole.corner + Point::new(32 * word as i64, y);
                let given = cells_of(pattern.word_at(place - corner), family);
                let occupied = if blend == Blend::Replace { u32::MAX } else { any(given) };
                let placed = if blend == Blend::Erase { [0; 4] } else { given };
                let old = if was_blank { [0; 4] } else { block.word(shape, word, y as usize) };
                let differing = any(xor(states_in(old, family), states_in(placed, family)));
                let changed = differing & occupied & columns_in(part, place.x) as u32;
                block.toggle(shape, word, y as usize, &xor(old, placed).map(|bits| bits & changed)[..planes]);
            }
        }
    });
}

/// Empties the cells that have a state. Trails stay.
pub fn clear(store: &mut BlockStore, region: Region, family: Family, planes: usize) {
    let (layout, shape) = (store.layout, store.layout.shape());
    let keys: Vec<_> = store.within(region).iter().map(|(whole, ..)| layout.key(whole.corner)).collect();
    edit_blocks(store, keys.into_iter(), region, |block, whole, part| {
        for place in part.snapped(whole.corner, Point::new(32, 1)).words() {
            let (word, y) = ((place.x - whole.corner.x) as usize / 32, (place.y - whole.corner.y) as usize);
            let old = block.word(shape, word, y);
            let cleared = any(states_in(old, family)) & columns_in(part, place.x) as u32;
            block.toggle(shape, word, y, &old.map(|bits| bits & cleared)[..planes]);
        }
    });
}

fn any(planes: [u32; 4]) -> u32 {
    planes[0] | planes[1] | planes[2] | planes[3]
}

fn xor(a: [u32; 4], b: [u32; 4]) -> [u32; 4] {
    std::array::from_fn(|plane| a[plane] ^ b[plane])
}

/// Adds one bit plane of 64×64 cells to empty space. What lies outside the field is dropped.
fn add_square(store: &mut BlockStore, corner: Point, plane: usize, rows: &[u64; LEAF_SIDE as usize]) {
    let (layout, square) = (store.layout, Region { corner, extent: Point::splat(LEAF_SIDE) });
    for key in layout.keys(square).points() {
        let whole = layout.region(key);
        let Some(part) = whole.intersection(square) else { continue };
        let rows = &rows[(part.corner.y - corner.y) as usize..][..part.extent.y as usize];
        let any = rows.iter().fold(0, |any, row| any | row);
        for column in (part.corner.x - whole.corner.x) / 64..=(part.end().x - 1 - whole.corner.x) / 64 {
            let x = whole.corner.x + 64 * column;
            let (left, right, inside) = ((corner.x - x).max(0), (x - corner.x).max(0), columns_in(part, x));
            if any << left >> right & inside != 0 {
                let words =
                    store.blocks.entry(key).or_default().column_mut(layout.shape(), plane, column as usize);
                let words = words[(part.corner.y - whole.corner.y) as usize..].iter_mut();
                words.zip(rows).for_each(|(word, row)| *word |= row << left >> right & inside);
            }
        }
    }
}

/// Adds fresh cells with a leaf's states to empty space.
pub fn add_leaf(store: &mut BlockStore, corner: Point, leaf: &Leaf, family: Family, planes: usize) {
    if let ([rows], Family::TwoState) = (leaf.bit_planes(), family) {
        return (0..planes).for_each(|plane| add_square(store, corner, plane, rows));
    }
    let rows: [_; LEAF_SIDE as usize] =
        std::array::from_fn(|y| by_halves(leaf.row(y), |it| cells_of(it, family)));
    (0..planes).for_each(|plane| add_square(store, corner, plane, &rows.map(|row| row[plane])));
}

/// Adds the cells of another store to empty space.
pub fn add_store(store: &mut BlockStore, other: &BlockStore, planes: usize) {
    each_square(other, other.layout.field(), |corner, columns| {
        for (plane, words) in columns[..planes].iter().enumerate() {
            let mut rows = [0; LEAF_SIDE as usize];
            rows[..words.len()].copy_from_slice(words);
            add_square(store, corner, plane, &rows);
        }
    });
}

/// How many blocks the cells would take, or some number above `most`.
pub fn blocks_for(store: &BlockStore, cells: &Cells, most: usize) -> usize {
    let mut keys = std::collections::HashSet::new();
    for (corner, _) in cells.leaves(store.layout.field()) {
        keys.insert(store.layout.key(corner));
        if keys.len() > most {
            break;
        }
    }
    keys.len()
}

/// Writes the cells that the field has of a checkpoint into an empty store.
pub fn restore(store: &mut BlockStore, checkpoint: &Checkpoint, planes: usize) {
    for (region, words) in checkpoint.blocks.iter() {
        let across = i64::from(region.size().words());
        for corner in region.lattice(Point::splat(LEAF_SIDE)) {
            let Point { x, y } = corner - region.corner;
            for plane in 0..planes {
                let word = |column: i64, row: usize| {
                    let found =
                        words.get(((y + row as i64) * across + column) as usize).filter(|_| column < across);
                    found.map_or(0, |word| u64::from(word[plane]))
                };
                let rows = std::array::from_fn(|row| word(x / 32, row) | word(x / 32 + 1, row) << 32);
                add_square(store, corner, plane, &rows);
            }
        }
    }
}
