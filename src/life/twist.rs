//! The ways in which Golly joins the sides of a field, other than a plain torus.

use serde::{Deserialize, Serialize};

use super::Point;

/// `axis` is 0 if the top and the bottom are joined in the special way, and 1 for the left and the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Twist {
    /// One pair of sides is joined in reverse. If their length is even, they may also be shifted by a cell.
    Klein { axis: u8, is_shifted: bool },
    /// Both pairs are joined in reverse.
    CrossSurface,
    /// The top is joined to the left, and the right to the bottom.
    Sphere,
    /// A torus on which one pair of sides is shifted.
    Shifted { axis: u8, by: i32 },
}

impl Twist {
    /// The cell that stands for a place just beyond a field of `extent`. Both are counted from its corner.
    pub(super) fn resolve(self, place: Point, extent: Point) -> Point {
        let (turns, nearest) = (place.div_euclid(extent), place.clamp(Point::ZERO, extent - 1));
        let mut moved = place;
        match self {
            Self::Klein { axis, is_shifted } => {
                let axis = usize::from(axis);
                if turns[1 - axis] % 2 != 0 {
                    moved[axis] = -1 - place[axis] - i64::from(is_shifted && extent[axis] % 2 == 0);
                }
            }
            // Beyond a corner lies that corner itself.
            Self::CrossSurface | Self::Sphere if turns.x != 0 && turns.y != 0 => moved = nearest,
            Self::CrossSurface if turns.x != 0 => moved.y = -1 - place.y,
            Self::CrossSurface => moved.x = -1 - place.x,
            Self::Sphere => moved = Point::new(nearest.y, nearest.x),
            Self::Shifted { axis, by } => {
                moved[usize::from(axis)] += turns[usize::from(1 - axis)] * i64::from(by)
            }
        }
        moved.rem_euclid(extent)
    }
}
