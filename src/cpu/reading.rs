//! Copies cells out of the store, counts them, and finds where they stir.

use fearless_simd::{Level, dispatch};

use super::store::{Block, BlockShape, BlockStore};
use crate::life::cells::{Fingerprint, LEAF_SIDE, Leaf};
use crate::life::{Cells, CellsBuilder, Count, Family, Heat, Point, Region, states_in};

/// Calls `visit` for each 64×64 square in which something is, with its top-left cell and its bit planes.
///
/// It may reach out of `region`, and be lower at the field's end.
pub fn each_square(store: &BlockStore, region: Region, mut visit: impl FnMut(Point, [&[u64]; 4])) {
    for (whole, part, block) in store.within(region) {
        squares_of(block, store.layout.shape(), (whole, part), &mut visit);
    }
}

fn squares_of(
    block: &Block,
    shape: BlockShape,
    (whole, part): (Region, Region),
    mut visit: impl FnMut(Point, [&[u64]; 4]),
) {
    for corner in part.snapped(whole.corner, Point::splat(LEAF_SIDE)).lattice(Point::splat(LEAF_SIDE)) {
        let (column, top) = ((corner.x - whole.corner.x) as usize / 64, (corner.y - whole.corner.y) as usize);
        let rows = top..shape.rows.min(top + LEAF_SIDE as usize);
        let mut used = (0..4).filter_map(|plane| block.column(shape, plane, column));
        if used.any(|words| words[rows.clone()].iter().fold(0, |any, word| any | word) != 0) {
            visit(corner, block.columns(shape, column).map(|words| &words[rows.clone()]));
        }
    }
}

/// The blocks of a [`Checkpoint`](crate::life::Checkpoint), with all cells of `region` and some around it.
pub fn copy_blocks(store: &BlockStore, region: Region) -> Vec<(Region, Vec<[u32; 4]>)> {
    let shape = store.layout.shape();
    let copy = |(whole, part, block): (Region, Region, &Block)| {
        let (mut used, extent) = (Region::default(), Point::splat(LEAF_SIDE));
        squares_of(block, shape, (whole, part), |corner, _| used = used.union(Region { corner, extent }));
        let used = used.intersection(whole)?;
        let word = |at: Point| block.word(shape, at.x as usize / 32, at.y as usize);
        Some((used, used.moved(-whole.corner).words().map(word).collect()))
    };
    store.within(region).into_iter().filter_map(copy).collect()
}

pub fn cells(store: &BlockStore, region: Region, family: Family) -> Cells {
    let mut builder = CellsBuilder::new(store.layout.grid().anchor());
    each_square(store, region, |corner, planes| {
        let mut leaf = Leaf::default();
        match planes[0].try_into() {
            Ok(rows) if family == Family::TwoState => leaf = Leaf::of_rows(rows),
            _ => (0..planes[0].len()).for_each(|y| {
                leaf.add_row(y, by_halves(planes.map(|words| words[y]), |cells| states_in(cells, family)));
            }),
        }
        builder.add_leaf(corner, leaf);
    });
    builder.finish().cropped(region)
}

/// Marks where a square stirs.
pub fn warm(heat: &mut Heat, family: Family, corner: Point, planes: [&[u64]; 4]) {
    let (side, mark) = (1 << heat.level().min(6), heat.clock.mark());

    for top in (0..planes[0].len()).step_by(side) {
        let rows = (top..planes[0].len().min(top + side)).map(|y| planes.map(|words| words[y]));
        let mut left = rows.fold(0, |any, cells| any | Heat::stirring(cells, family));
        while left != 0 {
            let x = left.trailing_zeros() as usize / side * side;
            heat.set(corner + Point::new(x as i64, top as i64), mark);
            left &= !(u64::MAX >> (64 - side) << x);
        }
    }
}

/// All of a count but its generation. With two states, its hash is that of the [`Cells`].
pub fn count(store: &BlockStore, level: Level, region: Region, family: Family) -> Count {
    let mut count = Count::default();
    let blocks = store.within(region).into_iter().map(|(whole, part, block)| {
        let mut sum = Fingerprint::default();
        squares_of(block, store.layout.shape(), (whole, part), |corner, planes| {
            let found = dispatch!(level, _ => count_square(&mut count, (corner, planes), region, family));
            sum = [sum, found.moved(corner - whole.corner)].into_iter().sum();
        });
        sum.moved(whole.corner)
    });
    let hash = blocks.sum::<Fingerprint>().hash();
    Count { hash, ..count }
}

/// Adds a square's cells in `region` to the count. Their fingerprint is counted from its corner.
#[inline(always)]
fn count_square(
    count: &mut Count,
    (corner, planes): (Point, [&[u64]; 4]),
    region: Region,
    family: Family,
) -> Fingerprint {
    let place = |y: i64| y.saturating_sub(corner.y).clamp(0, planes[0].len() as i64) as usize;
    let (rows, inside) = (place(region.corner.y)..place(region.end().y), columns_in(region, corner.x));
    let alive = &planes[0][rows.clone()];
    // The bit planes that belong to the state, and whether they count only where a cell is dead.
    let (others, hidden) = match family {
        Family::TwoState => (0..0, 0),
        Family::Generations(_) | Family::Table(_) => (1..4, u64::MAX),
        Family::TwoColour => (3..4, 0),
    };
    let mut occupied = [0; LEAF_SIDE as usize];
    occupied[rows.clone()].iter_mut().zip(alive).for_each(|(row, alive)| *row = alive & inside);
    let mut fingerprint = Fingerprint::of_rows(0, occupied.iter().copied());
    for plane in others {
        let mut bits = [0; LEAF_SIDE as usize];
        for ((bits, word), alive) in
            bits[rows.clone()].iter_mut().zip(&planes[plane][rows.clone()]).zip(alive)
        {
            *bits = word & !(alive & hidden) & inside;
        }
        occupied.iter_mut().zip(&bits).for_each(|(row, bits)| *row |= bits);
        if family == Family::TwoColour {
            count.second_colour += u128::from(bits.iter().map(|row| row.count_ones()).sum::<u32>());
        }
        fingerprint = [fingerprint, Fingerprint::of_rows(plane, bits.iter().copied())].into_iter().sum();
    }
    let (mut population, mut used) = (0, [0u64; 2]);
    for (y, &row) in occupied.iter().enumerate() {
        population += u64::from(row.count_ones());
        used = [used[0] | row, used[1] | u64::from(row != 0) << y];
    }
    let [first, end] = [used.map(u64::trailing_zeros), used.map(|bits| 64 - bits.leading_zeros())];
    let at = |[x, y]: [u32; 2]| corner + Point::new(x.into(), y.into());
    count.bounds = count.bounds.union(Region::between(at(first), at(end)));
    count.population += u128::from(population);
    fingerprint
}

/// Converts both halves of 64 cells, given as bit planes.
#[inline]
pub fn by_halves(planes: [u64; 4], convert: impl Fn([u32; 4]) -> [u32; 4]) -> [u64; 4] {
    let [low, high] = [0, 32].map(|shift| convert(planes.map(|bits| (bits >> shift) as u32)));
    std::array::from_fn(|plane| u64::from(high[plane]) << 32 | u64::from(low[plane]))
}

/// The bits of the word that begins in column `x` which lie in the columns of `region`.
pub fn columns_in(region: Region, x: i64) -> u64 {
    let below = |end: i64| ((1u128 << end.saturating_sub(x).clamp(0, 64)) - 1) as u64;
    below(region.end().x) & !below(region.corner.x)
}
