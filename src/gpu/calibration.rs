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

/// Tunes the engines that are made from now on.
pub fn calibrate(gpu: &Gpu) -> Result<()> {
    let Some(cache) = ShapeCache::of_user().filter(|_| gpu.tuning().is_worth_calibrating) else {
        return Ok(());
    };
    let size = sample(gpu);
    let packed_shape = fastest_shape(gpu, &cache, |shape| trial(gpu, shape, size))?;
    gpu.set_tuning(Tuning { packed_shape, ..gpu.tuning() });
    Ok(())
}

fn sample(gpu: &Gpu) -> Size {
    let side = if gpu.tuning().is_worth_calibrating { SAMPLE.width } else { SAMPLE.width / 4 };
    Size::square(side.min(gpu.largest_field().width / 2))
}

/// The cell updates per second of each shape without ages, by its name. The one in use comes first.
pub fn shape_rates(gpu: &Gpu) -> Result<Vec<(String, f64)>> {
    let own = gpu.tuning().packed_shape;
    let shapes = [own].into_iter().chain(Shape::PACKED.into_iter().filter(|&shape| shape != own));
    shapes.map(|shape| Ok((shape.to_string(), trial(gpu, shape, sample(gpu))?))).collect()
}

pub(super) fn fastest_shape(
    gpu: &Gpu,
    cache: &ShapeCache,
    mut rate_of: impl FnMut(Shape) -> Result<f64>,
) -> Result<Shape> {
    let info = gpu.adapter.get_info();
    if let Some(shape) = cache.find(&info) {
        return Ok(shape);
    }
    let mut best = (0.0, gpu.tuning().packed_shape);
    for shape in Shape::PACKED {
        let rate = rate_of(shape)?;
        log::info!("shape {shape}: {rate:.3e} cell updates per second");
        best = if rate > best.0 { (rate, shape) } else { best };
    }
    cache.remember(&info, best.1);
    Ok(best.1)
}

/// Cell updates per second. It is the best of a few runs, since other work on the device only ever slows one down.
pub(super) fn trial(gpu: &Gpu, packed_shape: Shape, size: Size) -> Result<f64> {
    let tuning = Tuning {
        packed_shape,
        small_field_shape: None,
        worth_packing: 0,
        sparse: Sparse::From(u64::MAX),
        ..gpu.tuning()
    };
    let mut engine = GpuEngine::with(gpu, tuning, false, Grid::new(size, Edge::Torus), Rule::LIFE)?;
    let (mut generations, mut best, mut trials) = (256, 0.0, 0);
    engine.prepare(generations)?;
    engine.fill(Soup::new(0.5, 1), engine.grid().region().size())?;
    while trials < 3 {
        let start = Instant::now();
        engine.advance(generations)?;
        engine.finish()?;
        best = f64::max(best, generations as f64 / start.elapsed().as_secs_f64());
        if start.elapsed() < TRIAL { generations *= 2 } else { trials += 1 }
    }
    Ok(best * size.cells() as f64)
}
