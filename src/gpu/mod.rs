//! The field on the GPU: its textures, and the passes that step, edit, fill, count and read it.
//!
//! A [`GpuEngine`] joins a `Field`, a `Stepper` that plans its passes, and the `WorkQueue` in which all
//! work waits for the device. Engines share a [`Gpu`] with its `Kernels`.

mod adapters;
mod baseline;
mod blocking;
mod calibration;
mod check;
mod device;
mod engine;
mod field;
mod kernels;
mod memory;
mod passes;
mod pending;
mod queue;
mod self_test;
mod stepper;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tuning;

pub use adapters::{Adapters, GpuError};
pub use baseline::Baseline;
pub use blocking::advance_warm;
pub use calibration::calibrate;
pub use check::Case;
pub use device::{Gpu, Remark};
pub use engine::{Change, GpuEngine};
pub use field::{COUNT_COST, HeatMap, WARM_COST};
pub use passes::{Binding, PRELUDE, bind, family_code, module};
pub use pending::{GPU_POLL, Pending};
pub use tuning::DeviceClass;
