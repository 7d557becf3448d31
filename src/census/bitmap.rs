//! Live cells at a place on the plane, 64 to a word.

use crate::life::cells::LEAF_SIDE;
use crate::life::{Cells, Grid, Pattern, Point, Region, Size};

/// Cells outside its region are dead.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitmap {
    corner: Point,
    size: Size,
    /// Row by row. Bit 0 is the leftmost cell, and bits past the width are 0.
    words: Vec<u64>,
}

impl Bitmap {
    /// `word` gives the 64 cells from a point rightward.
    #[inline]
    pub fn from_fn(region: Region, mut word: impl FnMut(Point) -> u64) -> Self {
        let (corner, size) = (region.corner, region.size());
        let stride = size.width.div_ceil(64) as usize;
        let mut words = Vec::with_capacity(stride * size.height as usize);
        for y in 0..i64::from(size.height) {
            for x in (0..size.width).step_by(64) {
                let inside = u64::MAX >> 64u32.saturating_sub(size.width - x);
                words.push(word(corner + Point::new(x.into(), y)) & inside);
            }
        }
        Self { corner, size, words }
    }

    pub fn empty(region: Region) -> Self {
        let size = region.size();
        Self {
            corner: region.corner,
            size,
            words: vec![0; size.width.div_ceil(64) as usize * size.height as usize],
        }
    }

    /// The cells that the points of `region` stand for. A torus is laid out side by side, as often as it takes.
    pub fn read(field: &Cells, grid: Grid, region: Region) -> Self {
        let mut bitmap = Self::empty(region);
        for shift in grid.shifts(grid.region(), region) {
            let Some(part) = region.moved(-shift).intersection(grid.region()) else { continue };
            for (corner, leaf) in field.leaves(part) {
                let square = Region { corner, extent: Point::splat(LEAF_SIDE) };
                if let (Some(shared), [rows, ..]) = (square.intersection(part), leaf.bit_planes()) {
                    let (skipped, inside) = (shared.corner - corner, u64::MAX >> (64 - shared.extent.x));
                    let rows = &rows[skipped.y as usize..][..shared.extent.y as usize];
                    bitmap.add_rows(shared.corner + shift, rows.iter().map(|row| row >> skipped.x & inside));
                }
            }
        }
        bitmap
    }

    /// Adds rows of up to 64 cells, from `start` downward. Their live cells must lie in the region.
    pub fn add_rows(&mut self, start: Point, rows: impl Iterator<Item = u64>) {
        let (Point { x, y }, stride) = (start - self.corner, self.stride());
        for (words, row) in self.words[y as usize * stride..].chunks_mut(stride).zip(rows) {
            words[x as usize / 64] |= row << (x & 63);
            if let Some(next) = words.get_mut(x as usize / 64 + 1) {
                *next |= row >> 1 >> (63 - (x & 63));
            }
        }
    }

    /// The smallest bitmap with these cells.
    pub fn of_points(points: impl Iterator<Item = Point> + Clone) -> Self {
        let cells = points.clone().map(Region::of_cell);
        let mut bitmap = Self::empty(cells.reduce(Region::union).unwrap_or_default());
        points.for_each(|point| bitmap.set(point, true));
        bitmap
    }

    /// Other cells in the same region, laid out as [`Bitmap::words`] are.
    pub fn with_words(&self, words: Vec<u64>) -> Self {
        Self { corner: self.corner, size: self.size, words }
    }

    pub fn region(&self) -> Region {
        Region::new(self.corner, self.size)
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// How many words a row has.
    pub fn stride(&self) -> usize {
        self.size.width.div_ceil(64) as usize
    }

    /// The 64 cells from `start` rightward.
    #[inline]
    pub fn word_at(&self, start: Point) -> u64 {
        let (Point { x, y }, stride) = (start - self.corner, self.stride());
        if y as u64 >= self.size.height.into() {
            return 0;
        }
        let row = &self.words[y as usize * stride..][..stride];
        let word = |index: i64| u128::from(row.get(index as usize).copied().unwrap_or(0));
        ((word((x >> 6) + 1) << 64 | word(x >> 6)) >> (x & 63)) as u64
    }

    #[inline]
    pub fn get(&self, point: Point) -> bool {
        self.word_at(point) & 1 == 1
    }

    /// The point must lie in the region.
    #[inline]
    pub fn set(&mut self, point: Point, is_alive: bool) {
        let (Point { x, y }, stride) = (point - self.corner, self.stride());
        let word = &mut self.words[y as usize * stride + x as usize / 64];
        *word = *word & !(1 << (x & 63)) | u64::from(is_alive) << (x & 63);
    }

    /// The live cells in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + '_ {
        let rows = self.words.chunks(self.stride().max(1)).zip(0..);
        rows.flat_map(move |(row, y)| {
            row.iter().zip(0..).flat_map(move |(&word, column)| {
                ones(word).map(move |bit| self.corner + Point::new(64 * column + bit, y))
            })
        })
    }

    /// The first live cell, by which an island or an object is known.
    pub fn anchor(&self) -> Point {
        self.points().next().unwrap_or(self.corner)
    }

    pub fn population(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// Whether the two differ only in their place.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        self.size == other.size && self.words == other.words
    }

    pub fn is_within(&self, other: &Self) -> bool {
        other.holds(self, Point::ZERO)
    }

    /// Whether all of `other`'s cells are alive here, if they are moved by `shift`.
    pub fn holds(&self, other: &Self, shift: Point) -> bool {
        other.words.chunks(other.stride().max(1)).zip(0..).all(|(row, y)| {
            let start = |column: i64| other.corner + shift + Point::new(64 * column, y);
            row.iter().zip(0..).all(|(word, column)| word & !self.word_at(start(column)) == 0)
        })
    }

    /// Without these cells, and without empty margins.
    pub fn without(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs).trimmed()
    }

    pub fn moved(self, shift: Point) -> Self {
        Self { corner: self.corner + shift, ..self }
    }

    pub fn cropped(&self, region: Region) -> Self {
        Self::from_fn(region, |start| self.word_at(start))
    }

    /// Without empty margins.
    pub fn trimmed(self) -> Self {
        let (stride, is_used) = (self.stride(), |&word: &u64| word != 0);
        let (Some(first), Some(last)) =
            (self.words.iter().position(is_used), self.words.iter().rposition(is_used))
        else {
            return Self::default();
        };
        let (mut left, mut right) = (i64::MAX, 0);
        for column in 0..stride {
            let any = self.words[column..].iter().step_by(stride).fold(0, |any, word| any | word);
            if any != 0 {
                left = left.min(64 * column as i64 + i64::from(any.trailing_zeros()));
                right = 64 * column as i64 + i64::from(any.ilog2());
            }
        }
        let [top, bottom] = [first, last].map(|index| (index / stride) as i64);
        let (start, end) = (Point::new(left, top), Point::new(right, bottom) + 1);
        self.cropped(Region::between(self.corner + start, self.corner + end))
    }

    /// A bitwise operation on both, within this one's region.
    #[inline]
    pub fn combined(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let mut ours = self.words.iter();
        Self::from_fn(self.region(), |start| operation(*ours.next().unwrap_or(&0), other.word_at(start)))
    }

    pub fn union(&self, other: &Self) -> Self {
        let both = self.region().union(other.region());
        Self::from_fn(both, |start| self.word_at(start) | other.word_at(start))
    }

    pub fn pattern(&self) -> Pattern {
        let mut pattern = Pattern::new(self.size);
        for point in self.points().map(|point| point - self.corner) {
            pattern.set(point.x as u32, point.y as u32, 1);
        }
        pattern
    }
}

/// The places of a word's set bits, from the lowest up.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = i64> + Clone {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros().into());
        word &= word.wrapping_sub(1);
        place
    })
}
