//! Larger than Life: a cell counts the live cells within a range of itself.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RangeShape {
    Square,
    Diamond,
    Circle,
}

impl RangeShape {
    /// How many cells to either side belong to it in the row at `distance`, which is within the range.
    pub fn half_width(self, range: u32, distance: u32) -> u32 {
        match self {
            Self::Square => range,
            Self::Diamond => range - distance,
            // The radius is half a cell longer than the range.
            Self::Circle => (range * range + range - distance * distance).isqrt(),
        }
    }

    /// Without the middle cell.
    pub fn neighbours(self, range: u32) -> u32 {
        (0..=2 * range).map(|row| 2 * self.half_width(range, row.abs_diff(range)) + 1).sum::<u32>() - 1
    }
}

/// The first and the last of some counts.
type Span = [u32; 2];

/// Its counts leave the middle cell out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RangeRule {
    pub range: u32,
    pub shape: RangeShape,
    pub birth: Vec<Span>,
    pub survival: Vec<Span>,
}

impl RangeRule {
    pub const MAX_RANGE: u32 = 500;

    /// Spans that touch are joined, so that equal rules are equal.
    pub fn new(range: u32, shape: RangeShape, birth: Vec<Span>, survival: Vec<Span>) -> Self {
        let most = shape.neighbours(range);
        let [birth, survival] = [birth, survival].map(|mut spans| {
            spans.retain(|&[first, last]| first <= last.min(most));
            spans.iter_mut().for_each(|[_, last]| *last = most.min(*last));
            spans.sort_unstable();
            spans.dedup_by(|next, kept| {
                let touches = next[0] <= kept[1] + 1;
                kept[1] = if touches { kept[1].max(next[1]) } else { kept[1] };
                touches
            });
            spans
        });
        Self { range, shape, birth, survival }
    }

    pub fn gives_birth(&self, neighbours: u32) -> bool {
        self.birth.iter().any(|&[first, last]| (first..=last).contains(&neighbours))
    }

    pub fn lets_survive(&self, neighbours: u32) -> bool {
        self.survival.iter().any(|&[first, last]| (first..=last).contains(&neighbours))
    }

    /// For each row from the top.
    pub fn half_widths(&self) -> impl Iterator<Item = u32> {
        (0..=2 * self.range).map(|row| self.shape.half_width(self.range, row.abs_diff(self.range)))
    }
}
