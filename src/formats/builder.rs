//! Where readers put cells. They go over a file twice: to measure it, and then to paint it.

use super::{Cause, ReadError};
use crate::life::{Pattern, Point, Region, Size};

/// The most cells in the rectangle around a pattern, which then takes 2 GiB per plane, or 256 MiB in a page.
pub const MAX_CELLS: u64 = if crate::platform::IS_BROWSER { 1 << 31 } else { 1 << 34 };
pub const MAX_SIDE: u32 = 1 << 22;
/// No run and no row reaches this far, and no sum of runs in a file of any size overflows with it.
pub const MAX_COUNT: i64 = 1 << 32;
/// A header may be wrong, so no more than this is allocated before the cells are measured.
const MAX_EXPECTED_CELLS: i64 = 1 << 30;

pub fn is_within_limits(width: u128, height: u128) -> bool {
    width.max(height) <= MAX_SIDE.into() && width * height <= MAX_CELLS.into()
}

/// What to set aside for a header's width and height, which is nothing if they are beyond the limits.
pub fn expected_size(stated: Point) -> Size {
    let is_modest = stated.max_element() <= MAX_SIDE.into() && stated.element_product() <= MAX_EXPECTED_CELLS;
    if is_modest { Size::new(stated.x as u32, stated.y as u32) } else { Size::default() }
}

/// A format's cells.
pub trait Runs {
    /// Calls `run(start, length, state)` for each row of equal, non-empty cells.
    fn each(&self, run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError>;
}

pub struct PatternBuilder {
    pattern: Pattern,
    corner: Point,
    /// Cells are collected a word at a time, since most runs are only a cell or two long.
    word: (u32, u32),
    digits: [u32; Pattern::PLANES],
}

impl PatternBuilder {
    pub fn of(runs: &impl Runs) -> Result<Self, ReadError> {
        Self::expecting(runs, Point::ZERO)
    }

    /// Paints while it measures, which saves the second pass if the cells span just `size` from (0, 0).
    pub fn expecting(runs: &impl Runs, size: Point) -> Result<Self, ReadError> {
        let size = expected_size(size).as_point();
        let mut builder = Self::new(Point::ZERO, size.x as u128, size.y as u128)?;
        let (mut start, mut end) = (Point::MAX, Point::MIN);
        runs.each(|point, length, state| {
            start = start.min(point);
            end = end.max(point + Point::new(length, 1));
            if start.min_element() >= 0 && end.cmple(size).all() {
                builder.paint(point, length, state);
            }
        })?;
        let (start, end) = if start.x > end.x { (Point::ZERO, Point::ZERO) } else { (start, end) };
        if (start, end) != (Point::ZERO, size) {
            builder = Self::new(start, (end.x - start.x) as u128, (end.y - start.y) as u128)?;
            runs.each(|point, length, state| builder.paint(point, length, state))?;
        }
        Ok(builder)
    }

    /// Takes over cells that are already painted. `bounds` is the rectangle around them.
    pub fn cut_from(pattern: Pattern, bounds: Region) -> Self {
        let pattern = if bounds.size == pattern.size() { pattern } else { pattern.cropped(bounds) };
        Self { pattern, corner: bounds.corner, word: (0, 0), digits: [0; Pattern::PLANES] }
    }

    pub fn new(corner: Point, width: u128, height: u128) -> Result<Self, Cause> {
        if !is_within_limits(width, height) {
            return Err(Cause::Extent { width, height });
        }
        let pattern = Pattern::new(Size::new(width as u32, height as u32));
        Ok(Self { pattern, corner, word: (0, 0), digits: [0; Pattern::PLANES] })
    }

    /// The run must lie inside the pattern.
    #[inline]
    pub fn paint(&mut self, start: Point, length: i64, state: u8) {
        let (mut x, y) = ((start.x - self.corner.x) as u32, (start.y - self.corner.y) as u32);
        let end = x + length as u32;
        while x < end {
            if self.word != (x / 32, y) {
                self.flush();
                self.word = (x / 32, y);
            }
            let count = (32 - x % 32).min(end - x);
            let mask = u32::MAX >> (32 - count) << (x % 32);
            for (plane, digit) in self.digits.iter_mut().enumerate() {
                *digit |= mask * u32::from(state >> plane & 1);
            }
            x += count;
        }
    }

    fn flush(&mut self) {
        let digits = std::mem::take(&mut self.digits);
        let mask = digits.iter().fold(0, |mask, digit| mask | digit);
        self.pattern.set_word(self.word.0, self.word.1, digits, mask);
    }

    /// The smallest rectangle around the non-empty cells, by its top-left corner and its size.
    pub fn bounds(&self) -> (Point, Point) {
        (self.corner, self.pattern.size().as_point())
    }

    pub fn finish(mut self) -> (Pattern, Point) {
        self.flush();
        (self.pattern, self.corner)
    }
}
