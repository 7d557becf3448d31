//! Drivers that are wrong.

use super::*;
use crate::gpu::calibration::fastest_shape;
use crate::gpu::kernels::Sabotage;
use crate::gpu::testing::own_gpu;
use crate::gpu::tuning::ShapeCache;
use crate::gpu::{Case, Remark};

fn on(gpu: &Gpu, tuning: Tuning) -> Pair {
    Pair::of(Size::new(150, 90), Edge::Torus, Rule::LIFE, |grid| {
        GpuEngine::with(gpu, tuning, false, grid, Rule::LIFE)
    })
}

#[test]
fn a_wrong_shape_gives_way_to_a_simpler_one_and_says_so_once() {
    let gpu = own_gpu(2048, Some(Sabotage::AllButSimplest));
    for remarks in [2, 0] {
        on(&gpu, packing(&gpu)).soup(0.4, 1).advance(50);
        let found = gpu.take_remarks();
        assert_eq!(found.len(), remarks, "{found:?}");
        assert!(found.iter().all(|it| matches!(it, Remark::SlowerKernel { .. })), "{found:?}");
    }
}

#[test]
fn a_wrong_driver_computes_no_generation() {
    let gpu = own_gpu(2048, Some(Sabotage::All));
    let mut pair = on(&gpu, gpu.tuning());
    let wrong = Err(EngineError::WrongCells { adapter: gpu.name() });
    assert_eq!((pair.soup(0.4, 1).tested.advance(1), pair.tested.generation()), (wrong.clone(), 0));
    assert_eq!(pair.tested.count().map(drop), wrong);
}

#[test]
fn the_full_check_finds_what_is_wrong_and_nothing_else() {
    let gpu = own_gpu(2048, Some(Sabotage::AllButSimplest));
    let is_small_life = |name: &str| name.starts_with("B3/S23 torus aged") && name.ends_with("458x42");
    let cases = Case::all(&gpu).into_iter().filter(|case| is_small_life(&case.to_string()));
    let verdicts: Vec<_> = cases.map(|case| case.passes(&gpu, 1).unwrap()).collect();
    assert_eq!(verdicts, [false, false, true, true]);
}

#[test]
fn a_submission_that_the_driver_drops_in_silence_is_an_error() {
    let gpu = own_gpu(2048, None);
    let mut pair = on(&gpu, gpu.tuning());
    pair.soup(0.4, 1);
    gpu.lose_a_submission();
    assert!(matches!(pair.tested.count(), Err(EngineError::Device(_))));
    assert!(gpu.failure().is_some());
}

#[test]
fn calibration_is_remembered_and_survives_a_damaged_cache() {
    let folder = tempfile::tempdir().unwrap();
    let cache = ShapeCache::in_folder(&folder.path().join("new"));
    let calibrate = |shape: Shape| fastest_shape(&gpu(), &[shape], Size::square(512), &cache).unwrap();
    let [first, second] = [Shape::PACKED[0], Shape::SIMPLEST_PACKED];
    assert_eq!([calibrate(first), calibrate(second)], [first; 2]);
    std::fs::write(folder.path().join("new/calibration.toml"), "\0 = [").unwrap();
    assert_eq!([calibrate(second), calibrate(first)], [second; 2]);
}
