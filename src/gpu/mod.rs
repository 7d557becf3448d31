//! The field on the GPU: its textures, and the passes that step, edit, fill, count and read it.
//!
//! A [`GpuEngine`] joins a `Field`, a `Stepper` that plans its passes, and the `WorkQueue` in which all
//! work waits for the device. Engines share a [`Gpu`] with its `Kernels`.

mod adapters;
mod baseline;
mod blocking;
mod bytes;
mod calibration;
mod check;
mod compiler;
mod device;
mod engine;
mod field;
mod growth;
mod kernels;
mod lock;
mod memory;
#[cfg(test)]
mod model;
mod passes;
mod pending;
mod polled;
mod queue;
mod readiness;
mod self_test;
mod soups;
mod stepper;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tuning;

use crate::life::Pending;
pub use adapters::{Adapters, GpuError};
pub use baseline::Baseline;
pub use bytes::{ByteCase, ByteShaderEngine, ByteStepper, ByteTrial, Stepped};
pub use calibration::{calibrate, shape_rates};
pub use check::Case;
pub use device::{Gpu, Remark};
pub use engine::GpuEngine;
pub use field::HeatMap;
pub use growth::Footprint;
#[cfg(test)]
pub use model::{DeviceModel, Machine};
pub use passes::{Binding, HALO, PRELUDE, bind, family_code};
pub use pending::GPU_POLL;
pub use soups::{SoupReports, SoupShader, SoupWord};
pub use tuning::{DeviceClass, DrawingBudget};
