//! A rectangle of cell states, packed 32 to a word.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Point, Region, Size};

/// Cell states from 0 to 255, as one bit plane per binary digit.
///
/// A two-state pattern takes one bit per cell. Planes come zeroed from the allocator, so the empty
/// parts of a sparse pattern cost no memory until they are written.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pattern {
    size: Size,
    /// Rows of `size.words()` words. Bit 0 is the leftmost cell, and bits past the width are 0.
    planes: Vec<Vec<u32>>,
}

impl Pattern {
    pub const PLANES: usize = 8;

    /// An empty pattern. The caller bounds `size`: a plane takes an eighth of a byte per cell.
    pub fn new(size: Size) -> Self {
        Self { size, planes: Vec::new() }
    }

    /// A pattern of two states, from rows of `size.words()` words whose bits past the width are 0.
    pub fn of_words(size: Size, words: Vec<u32>) -> Self {
        debug_assert_eq!(words.len() as u64, u64::from(size.words()) * u64::from(size.height));
        Self { size, planes: vec![words] }
    }

    /// Reads a picture such as `".O./..O/OOO"`: `/` ends a row, `O` is alive, and a digit is that state.
    pub fn from_picture(picture: &str) -> Self {
        let width = picture.split('/').map(str::len).max().unwrap_or(0);
        let mut pattern = Self::new(Size::new(width as u32, picture.split('/').count() as u32));
        for (y, row) in (0..).zip(picture.split('/')) {
            for (x, mark) in (0..).zip(row.chars()) {
                pattern.set(x, y, mark.to_digit(10).unwrap_or((mark == 'O').into()) as u8);
            }
        }
        pattern
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The state of a cell, which is 0 outside the pattern.
    pub fn get(&self, x: u32, y: u32) -> u8 {
        let Some(index) = self.index(x / 32, y) else { return 0 };
        self.planes.iter().rfold(0, |state, words| state << 1 | (words[index] >> (x % 32) & 1) as u8)
    }

    /// Sets a cell. A place outside the pattern is ignored.
    pub fn set(&mut self, x: u32, y: u32, state: u8) {
        let digits: [u32; Self::PLANES] =
            std::array::from_fn(|plane| u32::from(state >> plane & 1) << (x % 32));
        self.set_word(x / 32, y, digits, 1 << (x % 32));
    }

    /// The lowest binary digits of the 32 cells from column `32 * word` on. Outside, they are 0.
    #[inline]
    pub fn word<const N: usize>(&self, word: u32, y: u32) -> [u32; N] {
        let Some(index) = self.index(word, y) else { return [0; N] };
        std::array::from_fn(|plane| self.planes.get(plane).map_or(0, |words| words[index]))
    }

    /// Like [`Pattern::word`], for the 32 cells from any column on.
    #[inline]
    pub fn word_at<const N: usize>(&self, start: Point) -> [u32; N] {
        let fetch = |word: i64| match (u32::try_from(word), u32::try_from(start.y)) {
            (Ok(word), Ok(y)) => self.word(word, y),
            _ => [0; N],
        };
        let (low, high) = (fetch(start.x >> 5), fetch((start.x >> 5) + 1));
        std::array::from_fn(|plane| {
            ((u64::from(high[plane]) << 32 | u64::from(low[plane])) >> (start.x & 31)) as u32
        })
    }

    /// True only if `length` cells from `start` rightward are empty. It looks at whole words.
    #[inline]
    pub fn is_blank(&self, start: Point, length: u32) -> bool {
        let words = i64::from(self.size.words());
        if !(0..self.size.height.into()).contains(&start.y) {
            return true;
        }
        let [first, end] = [start.x >> 5, (start.x + i64::from(length) + 31) >> 5]
            .map(|word| (start.y * words + word.clamp(0, words)) as usize);
        self.planes.iter().all(|plane| plane[first..end].iter().fold(0, |any, word| any | word) == 0)
    }

    /// For each binary digit that any state has had: the rows of words.
    pub fn bit_planes(&self) -> &[Vec<u32>] {
        &self.planes
    }

    /// Writes the cells of one word that `mask` selects.
    #[inline]
    pub fn set_word<const N: usize>(&mut self, word: u32, y: u32, digits: [u32; N], mask: u32) {
        let Some(index) = self.index(word, y) else { return };
        let mask = mask & u32::MAX >> 32u32.saturating_sub(self.size.width - word * 32);
        for (plane, digit) in digits.into_iter().enumerate() {
            while digit & mask != 0 && self.planes.len() <= plane {
                self.planes.push(vec![0; self.size.words() as usize * self.size.height as usize]);
            }
            // Writing only what differs leaves untouched memory pages untouched.
            if let Some(words) = self.planes.get_mut(plane)
                && (words[index] ^ digit) & mask != 0
            {
                words[index] = words[index] & !mask | digit & mask;
            }
        }
    }

    #[inline]
    fn index(&self, word: u32, y: u32) -> Option<usize> {
        (word < self.size.words() && y < self.size.height)
            .then(|| y as usize * self.size.words() as usize + word as usize)
    }

    /// Every word with a non-empty cell, in reading order, as (word, y, mask of those cells).
    fn occupied_words(&self) -> impl Iterator<Item = (u32, u32, u32)> + '_ {
        let words = self.size.words() as usize;
        (0..self.planes.first().map_or(0, Vec::len)).filter_map(move |index| {
            let mask = self.planes.iter().fold(0, |mask, plane| mask | plane[index]);
            (mask != 0).then(|| ((index % words) as u32, (index / words) as u32, mask))
        })
    }

    /// The non-empty cells in reading order, as (x, y, state).
    pub fn cells(&self) -> impl Iterator<Item = (u32, u32, u8)> + '_ {
        self.occupied_words().flat_map(move |(word, y, mask)| {
            let columns = (0..32).filter(move |bit| mask >> bit & 1 == 1);
            columns.map(move |bit| (word * 32 + bit, y, self.get(word * 32 + bit, y)))
        })
    }

    /// The number of non-empty cells.
    pub fn population(&self) -> u64 {
        self.occupied_words().map(|(_, _, mask)| u64::from(mask.count_ones())).sum()
    }

    /// The smallest rectangle around the non-empty cells, if there are any.
    pub fn bounds(&self) -> Option<Region> {
        let spans = self.occupied_words().map(|(word, y, mask)| {
            let (first, end) = (mask.trailing_zeros(), u32::BITS - mask.leading_zeros());
            Region::new(Point::new((word * 32 + first).into(), y.into()), Size::new(end - first, 1))
        });
        spans.reduce(Region::union)
    }

    /// The cells of `region`, which is empty where it reaches outside the pattern.
    pub fn cropped(&self, region: Region) -> Self {
        let mut part = Self::new(region.size());
        part.overlay(self, -region.corner);
        part
    }

    /// The pattern without its empty margins.
    pub fn trimmed(&self) -> Self {
        self.cropped(self.bounds().unwrap_or_default())
    }

    /// Copies the non-empty cells of `other`, with its top-left corner at `corner`.
    pub fn overlay(&mut self, other: &Self, corner: Point) {
        let whole = Region::new(Point::ZERO, self.size);
        let Some(shared) = whole.intersection(Region::new(corner, other.size)) else { return };
        for y in shared.corner.y..shared.end().y {
            for word in shared.corner.x / 32..=(shared.end().x - 1) / 32 {
                let digits: [u32; Self::PLANES] = other.word_at(Point::new(word * 32, y) - corner);
                let occupied = digits.iter().fold(0, |mask, digit| mask | digit);
                if occupied != 0 {
                    self.set_word(word as u32, y as u32, digits, occupied);
                }
            }
        }
    }

    /// Copies the non-empty ones among 32 cells, given by their binary digits, from `start` rightward.
    #[inline]
    pub fn overlay_word<const N: usize>(&mut self, start: Point, digits: [u32; N]) {
        let shifted = digits.map(|digit| u64::from(digit) << (start.x & 31));
        for half in 0..2 {
            let digits = shifted.map(|digit| (digit >> (32 * half)) as u32);
            let occupied = digits.iter().fold(0, |mask, digit| mask | digit);
            if let (Ok(word), Ok(y), 1..) =
                (u32::try_from((start.x >> 5) + half), u32::try_from(start.y), occupied)
            {
                self.set_word(word, y, digits, occupied);
            }
        }
    }

    /// A pattern of `size` in which each non-empty cell has moved to `place(x, y)`.
    pub fn rearranged(&self, size: Size, place: impl Fn(u32, u32) -> (u32, u32)) -> Self {
        let mut moved = Self::new(size);
        for (x, y, state) in self.cells() {
            let (x, y) = place(x, y);
            moved.set(x, y, state);
        }
        moved
    }

    /// Turned clockwise by a quarter.
    pub fn rotated(&self) -> Self {
        self.rearranged(self.size.transposed(), |x, y| (self.size.height - 1 - y, x))
    }

    /// With left and right exchanged.
    pub fn mirrored(&self) -> Self {
        self.rearranged(self.size, |x, y| (self.size.width - 1 - x, y))
    }

    /// The memory that the planes take at most.
    pub fn bytes(&self) -> usize {
        self.planes.iter().map(|plane| size_of_val(plane.as_slice())).sum()
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && (0..Self::PLANES).all(|plane| match (self.planes.get(plane), other.planes.get(plane)) {
                (Some(ours), Some(theirs)) => ours == theirs,
                (Some(words), None) | (None, Some(words)) => words.iter().all(|&word| word == 0),
                (None, None) => true,
            })
    }
}

impl Eq for Pattern {}

impl fmt::Debug for Pattern {
    /// Small patterns are drawn, so that a failing test shows them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {} cells", self.size, self.population())?;
        if self.size.fits_in(Size::new(100, 50)) {
            for y in 0..self.size.height {
                let marks =
                    (0..self.size.width).map(|x| b".O23456789abcdef"[usize::from(self.get(x, y).min(15))]);
                write!(f, "\n{}", marks.map(char::from).collect::<String>())?;
            }
        }
        Ok(())
    }
}
