//! The symmetries that a soup can have, all about the centre of the field.

use std::fmt;

use super::region::Size;
use super::rule::{Neighbourhood, Rule};

/// shaders/fill.wgsl knows them by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// None.
    #[default]
    C1,
    /// The half turn.
    C2,
    /// The quarter turns.
    C4,
    /// A mirror between left and right.
    D2,
    /// That, and one between top and bottom.
    D4,
    /// All turns and mirrors of a square.
    D8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SymmetryError {
    #[error("{0} needs a square field, and {1} is not")]
    NotSquare(Symmetry, Size),
    #[error("the lattice does not keep {0}")]
    Lattice(Symmetry),
    #[error("the rule does not keep {0}")]
    Rule(Symmetry),
}

impl Symmetry {
    pub const ALL: [Self; 6] = [Self::C1, Self::C2, Self::C4, Self::D2, Self::D4, Self::D8];

    pub fn needs_square(self) -> bool {
        matches!(self, Self::C4 | Self::D8)
    }

    /// Refuses a symmetry that the field would lose as it runs.
    pub fn check(self, size: Size, rule: Rule) -> Result<(), SymmetryError> {
        match (rule.neighbourhood, self) {
            (_, Self::C1) => Ok(()),
            _ if !rule.is_isotropic() => Err(SymmetryError::Rule(self)),
            (Neighbourhood::Hexagonal, Self::C2) => Ok(()),
            (Neighbourhood::Hexagonal | Neighbourhood::Triangular, _) => Err(SymmetryError::Lattice(self)),
            _ if self.needs_square() && size.width != size.height => {
                Err(SymmetryError::NotSquare(self, size))
            }
            _ => Ok(()),
        }
    }

    /// One point for all that the symmetry maps onto each other. Points are counted from the centre.
    #[inline(always)]
    pub fn representative(self, [x, y]: [i32; 2]) -> [i32; 2] {
        let (a, b) = (x.wrapping_abs(), y.wrapping_abs());
        // Without branches, a row of cells takes vector instructions.
        let is_rising = (x != 0) & (y != 0) & (x ^ y < 0);
        let is_swapped = (self == Self::D8) & (a < b) | (self == Self::C4) & (is_rising | (x == 0));
        let is_above = (self == Self::C2) & is_rising | (self == Self::D2) & (y < 0);
        let folded = if is_swapped { [b, a] } else { [a, if is_above { b.wrapping_neg() } else { b }] };
        if self == Self::C1 { [x, y] } else { folded }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[test]
fn a_symmetry_must_suit_the_sides_and_the_lattice() {
    let suited = |height, rule: &str| {
        Symmetry::ALL.map(|symmetry| symmetry.check(Size::new(64, height), rule.parse().unwrap()).is_ok())
    };
    assert_eq!(suited(64, "B3/S23"), [true; 6]);
    assert_eq!(suited(48, "B3/S23"), [true, true, false, true, true, false]);
    assert_eq!(suited(64, "B2/S34H"), [true, true, false, false, false, false]);
    assert_eq!(suited(64, "B45/S34L"), [true, false, false, false, false, false]);
}
