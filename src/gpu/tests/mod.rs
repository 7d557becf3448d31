//! The GPU engine against the reference, cells and ages alike.

mod ageless;
mod edits;
mod plane;
mod queue;
mod radeon;
mod shaders;
mod skipping;
mod steps;
mod trust;

use proptest::prelude::*;

use super::kernels::Shape;
use super::stepper::Allowance;
use super::testing::{gpu, gpu_with_texture_limit};
use super::tuning::{Sparse, Tuning};
use super::{Gpu, GpuEngine};
use crate::life::testing::{GLIDER, edges, hashes, rule, seeded};
use crate::life::{Blend, Edge, Engine, EngineError, Grid, Pattern, Point, Rule, Size, Soup};

type Pair = crate::life::testing::Pair<GpuEngine>;

const FAMILIES: [&str; 10] = Rule::SAMPLES;
const UNLIMITED: Allowance = Allowance { run: u64::MAX, batch: u64::MAX };

/// Packs the rows of even the smallest field, in the shapes of a real GPU.
fn like_hardware(gpu: &Gpu) -> Tuning {
    Tuning { packed_shape: Shape::PACKED[0], aged_shape: Shape::AGED, ..packing(gpu) }
}

/// The same in the device's own shapes.
fn packing(gpu: &Gpu) -> Tuning {
    Tuning { worth_packing: 0, least_cells: 0, ..gpu.tuning() }
}

/// Fails if a self-test has made the engine fall back, which would hide a fault from the comparison.
fn tuned(gpu: &Gpu, tuning: Tuning, size: Size, edge: Edge, rule: Rule) -> Pair {
    let mut pair = Pair::of(size, edge, rule, |grid| GpuEngine::with(gpu, tuning, false, grid, rule));
    pair.tested.prepare(1000).unwrap();
    assert_eq!(gpu.take_remarks(), []);
    pair
}

fn pair(gpu: &Gpu, size: Size, edge: Edge, rule: Rule) -> Pair {
    tuned(gpu, like_hardware(gpu), size, edge, rule)
}

/// Records and submits one call's worth of work, and brings the reference to where the field then is.
fn plan(pair: &mut Pair, wanted: u64, allowance: Allowance) -> u64 {
    pair.tested
        .finish()
        .and_then(|()| crate::life::PolledEngine::collect(&mut pair.tested, std::time::Instant::now()))
        .unwrap();
    pair.tested.plan(wanted, allowance).unwrap();
    let progress = pair.tested.generation() - pair.reference.generation();
    pair.reference.advance(progress).unwrap();
    pair.compare();
    progress
}
