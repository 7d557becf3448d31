//! Machines made of nothing but Life's cells. A stream of gliders is a 1, and no stream is a 0.
//!
//! A `circuit` says where its gates stand, the `router` joins them with wires, the `layout` gives each piece one of the
//! `tiles`, and the `compiler` makes a [`Machine`] of that. docs/machines.md has more.

mod circuit;
mod compiler;
mod kind;
mod layout;
mod life_in_life;
mod mosaic;
mod router;
#[cfg(test)]
mod tests;
mod tiles;

pub use circuit::Logic;
pub use compiler::{Gate, Port, Stream};
pub use kind::{Bits, Kind};
pub use life_in_life::{LifeInLife, TooLarge};
