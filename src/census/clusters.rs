//! Clusters: cells that are linked by steps of up to two, and so may have a neighbour in common.

use super::bitmap::Bitmap;
use crate::life::{Point, Region};

/// Some of the cells in one word of a bitmap.
#[derive(Clone, Copy)]
pub struct Piece {
    column: usize,
    row: usize,
    bits: u64,
}

impl Piece {
    /// The cells as far as they lie in `layout`, cut as its words are.
    pub fn all_of(cells: &Bitmap, layout: &Bitmap) -> Vec<Self> {
        let Some(shared) = cells.region().intersection(layout.region()) else { return Vec::new() };
        let corner = layout.region().corner;
        let piece = |start: Point| {
            let (column, row) = ((start.x - corner.x) as usize / 64, (start.y - corner.y) as usize);
            Self { column, row, bits: cells.word_at(start) }
        };
        let words = Point::new(64, 1);
        shared.snapped(corner, words).lattice(words).map(piece).filter(|piece| piece.bits != 0).collect()
    }

    fn start(self) -> Point {
        Point::new(64 * self.column as i64, self.row as i64)
    }
}

/// Moves the clusters that come within two cells of `seeds` from `land` to `taken`.
pub fn take(land: &mut Bitmap, seeds: &[Piece], taken: &mut Vec<Piece>) {
    let (stride, height) = (land.stride(), land.region().extent.y as usize);
    let words = land.words_mut();
    let mut take_around = |Piece { column, row, bits }, taken: &mut Vec<Piece>| {
        let west = (column.wrapping_sub(1), bits << 62 | bits << 63);
        let own = (column, bits | bits << 1 | bits << 2 | bits >> 1 | bits >> 2);
        for (column, near) in [own, west, (column + 1, bits >> 62 | bits >> 63)] {
            if near == 0 || column >= stride {
                continue;
            }
            for row in row.saturating_sub(2)..height.min(row + 3) {
                let word = &mut words[row * stride + column];
                if let bits @ 1.. = *word & near {
                    *word ^= bits;
                    taken.push(Piece { column, row, bits });
                }
            }
        }
    };
    taken.clear();
    seeds.iter().for_each(|&seed| take_around(seed, taken));
    let mut done = 0;
    while let Some(&piece) = taken.get(done) {
        take_around(piece, taken);
        done += 1;
    }
}

/// Like [`take`], and leaves `land` as it was.
pub fn find(land: &mut Bitmap, seeds: &[Piece]) -> Vec<Piece> {
    let (mut found, stride) = (Vec::new(), land.stride());
    take(land, seeds, &mut found);
    found.iter().for_each(|piece| land.words_mut()[piece.row * stride + piece.column] |= piece.bits);
    found
}

/// Those of `cells` that are among the pieces, without empty margins.
pub fn select(cells: &Bitmap, pieces: &[Piece]) -> Bitmap {
    let (words, stride, corner) = (cells.words(), cells.stride(), cells.region().corner);
    let rows = pieces.iter().filter_map(|&piece| {
        let bits = piece.bits & words[piece.row * stride + piece.column];
        let skipped = bits.trailing_zeros();
        (bits != 0).then(|| (corner + piece.start() + Point::new(skipped.into(), 0), bits >> skipped))
    });
    let span =
        |(corner, bits): (Point, u64)| Region { corner, extent: Point::new(i64::from(bits.ilog2()) + 1, 1) };
    let mut selected = Bitmap::from_fn(rows.clone().map(span).fold(Region::default(), Region::union), |_| 0);
    rows.for_each(|(start, bits)| selected.add_rows(start, [bits].into_iter()));
    selected
}

/// Gives the `cells` in each cluster of `land`. Both have the same region.
pub fn each_cluster(mut land: Bitmap, cells: &Bitmap, mut visit: impl FnMut(Bitmap)) {
    let (mut taken, stride) = (Vec::new(), land.stride());
    for index in 0..land.words().len() {
        while let word @ 1.. = land.words()[index] {
            let first =
                Piece { column: index % stride, row: index / stride, bits: word & word.wrapping_neg() };
            take(&mut land, &[first], &mut taken);
            visit(select(cells, &taken));
        }
    }
}
