//! The vector engine: bit-sliced generations on all of the CPU's cores, in which quiet regions sleep.
//!
//! A *pass* advances the field by up to 32 generations. It cuts what is awake into rectangles (`tiles`),
//! runs each with a halo in the cache (`patch`, `column`), and then writes all results back (`store`).

mod column;
mod engine;
mod gates;
mod memory;
mod pass;
mod patch;
mod reading;
mod small_torus;
mod square;
mod store;
#[cfg(test)]
mod tests;
mod tiles;
mod transfer;

pub use engine::{VectorEngine, instruction_sets};
pub use gates::{add_rows, add3};
pub use memory::{free_bytes, largest_square};
pub use small_torus::step_small_torus;
pub use square::{Quarter, SquareStepper};
pub use store::BLOCK_LEVEL;
