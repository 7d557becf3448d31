//! Finds the fastest shape for a real GPU by trying them, once.
//!
//! Only commands without a window do this, since frames would disturb the measurement. The window takes
//! what they have found.

use std::time::Duration;

use super::kernels::Shape;
use super::tuning::{ShapeCache, Sparse, Tuning};
use super::{Gpu, GpuEngine};
use crate::life::{Edge, Engine, Grid, Result, Rule, Size, Soup};
use crate::platform::Instant;

/// Long enough to rise above the noise of submitting.
const TRIAL: Duration = Duration::from_millis(40);
/// Enough to fill a large card.
const SAMPLE: Size = Size::square(16384);

/// Tunes the engines that are made from now on. A software driver needs no trial: CPUs are much alike.
pub fn calibrate(gpu: &Gpu) -> Result<()> {
    let Some(cache) = ShapeCache::of_user().filter(|_| !gpu.is_software()) else { return Ok(()) };
    let size = Size::square(SAMPLE.width.min(gpu.largest_field().width / 2));
    let packed_shape = fastest_shape(gpu, &Shape::PACKED, size, &cache)?;
    gpu.set_tuning(Tuning { packed_shape, ..gpu.tuning() });
    Ok(())
}

pub(super) fn fastest_shape(gpu: &Gpu, shapes: &[Shape], size: Size, cache: &ShapeCache) -> Result<Shape> {
    let info = gpu.adapter.get_info();
    if let Some(shape) = cache.find(&info) {
        return Ok(shape);
    }
    let (grid, mut best) = (Grid::new(size, Edge::Torus), (0.0, gpu.tuning().packed_shape));
    for &packed_shape in shapes {
        let tuning =
            Tuning { packed_shape, worth_packing: 0, sparse: Sparse::From(u64::MAX), ..gpu.tuning() };
        let rate = generations_per_second(GpuEngine::with(gpu, tuning, false, grid, Rule::LIFE)?)?;
        log::info!("shape {packed_shape}: {:.3e} cell updates per second", rate * size.cells() as f64);
        best = if rate > best.0 { (rate, packed_shape) } else { best };
    }
    cache.remember(&info, best.1);
    Ok(best.1)
}

/// The best of a few trials, since other work on the device only ever slows one down.
fn generations_per_second(mut engine: GpuEngine) -> Result<f64> {
    let (mut generations, mut best, mut trials) = (256, 0.0, 0);
    engine.prepare(generations)?;
    engine.fill(Soup::new(0.5, 1))?;
    while trials < 3 {
        let start = Instant::now();
        engine.advance(generations)?;
        engine.finish()?;
        best = f64::max(best, generations as f64 / start.elapsed().as_secs_f64());
        if start.elapsed() < TRIAL { generations *= 2 } else { trials += 1 }
    }
    Ok(best)
}
