//! The field on the GPU: its textures, and the passes that step, edit, fill, count and read it.

mod apron;
mod backlog;
mod baseline;
mod calibration;
mod census;
mod circuit;
mod device;
mod edit;
mod engine;
mod kernel;
mod laps;
mod memory;
mod passes;
mod pending;
mod readiness;
mod shape;
mod skipping;
mod stepping;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tile;
mod transfer;

pub use backlog::Load;
pub use baseline::Baseline;
pub use device::{Gpu, GpuError};
pub use engine::GpuEngine;
pub use pending::{GPU_POLL, Pending};
pub use stepping::Allowance;
pub use tile::{PRELUDE, TileView, family_code};
