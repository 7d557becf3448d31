//! The vector engine: bit-sliced generations on all of the CPU's cores, in which quiet regions sleep.
//!
//! A *pass* advances the field by up to 32 generations. It cuts what is awake into rectangles (`tiles`),
//! runs each with a halo in the cache (`patch`, or `transposed` if it is tall), and then writes all results back (`update`).
//! The rules and edges that do not fit into `bits` run in `bytes`.

mod band_life;
mod bands;
mod bits;
mod bytes;
mod column;
#[cfg(target_arch = "x86_64")]
mod compiled;
mod engine;
mod gates;
mod memory;
mod pass;
mod patch;
mod reading;
mod rule_gates;
mod small_torus;
mod square;
mod store;
#[cfg(test)]
mod tests;
mod tiles;
mod transfer;
mod transposed;
mod update;

pub use bytes::ByteField;
pub use engine::VectorEngine;
pub use gates::{add_rows, add2, add3, life};
pub use memory::{free_bytes, largest_square};
pub use small_torus::step_small_torus;
pub use square::{Quarter, SquareStepper};
pub use store::BLOCK_LEVEL;
