//! How the step kernel's work is divided among invocations.

use std::fmt;

/// How lanes get their neighbours' cells. The first two are the files in shaders/exchange/.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Exchange {
    Workgroup,
    /// It needs subgroups of just as many lanes as the workgroup has.
    Subgroup,
    /// So does this, in which the lanes lie side by side: shaders/stream.wgsl. It keeps no ages.
    Stream,
}

/// The parameters of shaders/step.wgsl. Lanes times rows are 64 at least, of which 32 are halo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Words per row of a lane: 2, 4 or 8, of which one is halo. With ages it is 4, which fits a chunk.
    /// A stream has one less than its lanes.
    pub words: u32,
    /// Rows per lane: a power of two, and without ages 4 at least. A stream's strip has them times its lanes.
    pub rows: u32,
    /// Invocations per workgroup.
    pub lanes: u32,
    pub exchange: Exchange,
}

impl Shape {
    /// For a real GPU. Until calibration has chosen among all, an integrated one gets the first. A card
    /// gets the second, which has less halo and takes twice the registers.
    pub const PACKED: [Self; 4] =
        [Self::new(4, 8, 64), Self::new(8, 8, 64), Self::new(4, 4, 64), Self::SIMPLEST_PACKED];
    /// Ages take four times the registers.
    pub const AGED: Self = Self::new(4, 4, 64);

    /// For a software driver, without ages and with them. It keeps registers in a fast cache and pays
    /// dearly for an exchange, so its lanes are tall. Taller ones would take too long to compile.
    pub const IN_SOFTWARE: [Self; 2] = [Self::new(4, 16, 32), Self::AGED];
    /// The same, where its vectors make subgroups of eight lanes.
    pub const IN_SUBGROUPS: [Self; 2] = [
        Self { exchange: Exchange::Stream, ..Self::new(7, 64, 8) },
        Self { exchange: Exchange::Subgroup, ..Self::new(4, 8, 8) },
    ];

    /// For a GPU with few registers, and for a driver that gets the other shapes wrong.
    pub const SIMPLEST_PACKED: Self = Self::new(2, 4, 64);
    pub const SIMPLEST_AGED: Self = Self::new(4, 1, 64);

    const fn new(words: u32, rows: u32, lanes: u32) -> Self {
        Self { words, rows, lanes, exchange: Exchange::Workgroup }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exchange {
            Exchange::Stream => f.write_str("stream"),
            _ => write!(f, "{}x{}x{}", self.words, self.rows, self.lanes),
        }
    }
}
