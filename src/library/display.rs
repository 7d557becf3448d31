//! How an entry is laid out for a window, upright or not.

use super::{Entry, Group};
use crate::life::{Grid, Neighbourhood, Pattern, Size};

/// An entry's cells, to be put at `grid.centred(..)`.
pub struct Display {
    pub grid: Grid,
    pub view: Option<Size>,
    pub pattern: Pattern,
}

impl Entry {
    /// An upright window gets field and pattern mirrored in the diagonal, which on squares changes nothing
    /// in their course. Gates stay as they are, for their labels.
    pub fn display(&self, is_upright: bool) -> Display {
        let (grid, view, pattern) = (self.grid, self.view, self.pattern());
        let is_on_squares =
            !matches!(self.rule.neighbourhood, Neighbourhood::Hexagonal | Neighbourhood::Triangular);
        if !is_upright || !is_on_squares || self.gate.is_some() {
            return Display { grid, view, pattern };
        }
        let grid = Grid { size: grid.size.transposed(), ..grid };
        // What stays in place and has room keeps its familiar look.
        let stays = matches!(self.group, Group::StillLife | Group::Oscillator)
            && 2 * pattern.size().width <= grid.size.width;
        let pattern =
            if stays { pattern } else { pattern.rearranged(pattern.size().transposed(), |x, y| (y, x)) };
        Display { grid, view: view.map(Size::transposed), pattern }
    }
}
