//! The machines that are built in.

use serde::Deserialize;

/// Bit `i` belongs to a machine's input or output `i`.
pub type Bits = u32;

/// | Kind | Inputs | Outputs |
/// |---|---|---|
/// | `Not` | a | out |
/// | `And`, `Or` | a b | out |
/// | `Adder` | a1 a2 a4 a8 b1 b2 b4 b8 | sum1 sum2 sum4 sum8 sum16 |
/// | `Nim` | a1 a2 a4 b1 b2 b4 c1 c2 c4 | sum1 sum2 sum4 row1 row2 row3 |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Not,
    And,
    Or,
    Adder,
    Nim,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Not, Self::And, Self::Or, Self::Adder, Self::Nim];

    /// The inputs with which it is first shown: 7 + 5 for the adder, and the rows 3, 4 and 5 for Nim.
    pub fn first_inputs(self) -> Bits {
        match self {
            Self::Not | Self::And | Self::Or => 1,
            Self::Adder => 7 | 5 << 4,
            Self::Nim => 3 | 4 << 3 | 5 << 6,
        }
    }

    pub(super) fn circuit(self) -> &'static str {
        match self {
            Self::Not => include_str!("../../assets/machine/not.txt"),
            Self::And => include_str!("../../assets/machine/and.txt"),
            Self::Or => include_str!("../../assets/machine/or.txt"),
            Self::Adder => include_str!("../../assets/machine/adder.txt"),
            Self::Nim => include_str!("../../assets/machine/nim.txt"),
        }
    }
}
