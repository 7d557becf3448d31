//! Lends the device to a field of bytes.
//!
//! The field stays in main memory, where it is edited, read and drawn. A `stepper` takes a copy some generations
//! on, and brings it back. The shader must have passed its `trial` before.

mod blocking;
mod stepper;
#[cfg(test)]
mod tests;
mod trial;

pub use blocking::ByteShaderEngine;
pub use stepper::{ByteStepper, Stepped};
pub use trial::{ByteCase, ByteTrial};
