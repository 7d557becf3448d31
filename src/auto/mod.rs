//! The engine on the CPU that nobody has to choose: it moves a field between the vector engine and HashLife.
//!
//! `engine` holds the field, and `run` advances it in the `turns` that measured speed gives each of the two.
//! `recent` supplies the ages that HashLife lacks, and `period` skips repeats where HashLife cannot run.
//! `interface` makes it an `Engine`, and `polled` puts it behind a window.

mod engine;
mod interface;
mod period;
mod polled;
mod recent;
mod run;
#[cfg(test)]
mod tests;
mod turns;

pub use engine::AutoEngine;
pub use polled::PolledCpuEngine;

/// Which engines may run a field. One that [HashLife cannot run](crate::hashlife::HashLife::runs) is always
/// the vector engine's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choice {
    #[default]
    Auto,
    Only(CpuEngineKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CpuEngineKind {
    Vector,
    HashLife,
}

impl CpuEngineKind {
    fn other(self) -> Self {
        match self {
            Self::Vector => Self::HashLife,
            Self::HashLife => Self::Vector,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct AutoOptions {
    pub choice: Choice,
    /// Without ages, the cells of a rule of two states all count as old.
    pub keeps_ages: bool,
    /// The bytes that each of the two may take on an unbounded field. The default is half of what is free.
    pub budget: Option<u64>,
}
