//! Drivers that are wrong.

use super::*;
use crate::gpu::calibration::{fastest_shape, trial};
use crate::gpu::compiler::REFUSAL;
use crate::gpu::kernels::{Harm, Kernel, Sabotage, Use};
use crate::gpu::testing::own_gpu;
use crate::gpu::tuning::ShapeCache;
use crate::gpu::{Case, Remark};

const HARMS: [Harm; 2] = [Harm::WrongCells, Harm::CompileError];

fn faulty(harm: Harm, spares_simplest: bool) -> Gpu {
    own_gpu(2048, Some(Sabotage { harm, spares_simplest }))
}

fn on(gpu: &Gpu, tuning: Tuning) -> Pair {
    Pair::of(Size::new(150, 90), Edge::Torus, Rule::LIFE, |grid| {
        GpuEngine::with(gpu, tuning, false, grid, Rule::LIFE)
    })
}

#[test]
fn a_wrong_shape_gives_way_to_a_simpler_one_and_says_so_once() {
    for gpu in HARMS.map(|harm| faulty(harm, true)) {
        for remarks in [2, 0] {
            on(&gpu, packing(&gpu)).soup(0.4, 1).advance(50);
            let found = gpu.take_remarks();
            assert_eq!(found.len(), remarks, "{found:?}");
            assert!(found.iter().all(|it| matches!(it, Remark::SlowerKernel { .. })), "{found:?}");
        }
    }
}

#[test]
fn a_wrong_driver_computes_no_generation() {
    for gpu in HARMS.map(|harm| faulty(harm, false)) {
        let mut pair = on(&gpu, gpu.tuning());
        let wrong = Err(EngineError::WrongCells { adapter: gpu.name() });
        assert_eq!((pair.soup(0.4, 1).tested.advance(1), pair.tested.generation()), (wrong.clone(), 0));
        assert_eq!(pair.tested.count().map(drop), wrong);
    }
}

#[test]
fn the_full_check_finds_what_is_wrong_and_nothing_else() {
    for gpu in HARMS.map(|harm| faulty(harm, true)) {
        let is_small_life = |name: &str| name.starts_with("B3/S23 torus aged") && name.ends_with("458x42");
        let cases = Case::all(&gpu).into_iter().filter(|case| is_small_life(&case.to_string()));
        let verdicts: Vec<_> = cases.map(|case| case.passes(&gpu, 1).unwrap()).collect();
        assert_eq!(verdicts, [false, false, true, true]);
    }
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
fn a_pass_that_does_not_compile_hands_over_to_the_next_adapter() {
    let gpu = own_gpu(2048, None);
    gpu.passes().build("broken", "const_assert false;".into(), "main", None);
    assert_eq!(gpu.failure(), Some(EngineError::WrongCells { adapter: gpu.name() }));
}

#[test]
fn a_shader_that_has_cost_a_device_merely_fails_on_the_next() {
    assert_eq!(REFUSAL, wgpu::hal::DeviceError::Unexpected.to_string());
    for (cause, compiles_later) in [("Device is lost", true), (REFUSAL, false)] {
        let source = format!("{}// {cause}", crate::gpu::baseline::SOURCE);
        let (first, next) = (own_gpu(2048, None), own_gpu(2048, None));
        first.compiler().attempt("fatal", source.clone(), |_| first.fail(cause));
        next.passes().build("fatal", source, "main", None);
        let passed_over = EngineError::WrongCells { adapter: next.name() };
        assert_eq!(next.failure(), (!compiles_later).then_some(passed_over));
    }
}

/// Calibrates a device on which `fastest` is so.
fn calibrate(cache: &ShapeCache, fastest: Shape) -> Shape {
    fastest_shape(&gpu(), cache, |shape| Ok(if shape == fastest { 3.0 } else { 2.0 })).unwrap()
}

#[test]
fn calibration_picks_the_fastest_shape() {
    for fastest in Shape::PACKED {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(calibrate(&ShapeCache::in_folder(folder.path()), fastest), fastest);
    }
}

#[test]
fn a_trial_runs_the_shape_that_it_is_given() {
    let (gpu, shape) = (own_gpu(2048, None), Shape::SIMPLEST_PACKED);
    assert!(trial(&gpu, shape, Size::square(512)).unwrap().is_normal());
    let kernel = |shape| Kernel { rule: Rule::LIFE, edge: Edge::Torus, shape, is_aged: false };
    let verdicts = [shape, gpu.tuning().packed_shape].map(|it| gpu.kernels().verdict(kernel(it), Use::Dense));
    assert_eq!(verdicts, [Some(true), None]);
}

#[test]
fn calibration_is_remembered_and_survives_a_damaged_cache() {
    let folder = tempfile::tempdir().unwrap();
    let cache = ShapeCache::in_folder(&folder.path().join("new"));
    let [first, second] = [Shape::PACKED[1], Shape::SIMPLEST_PACKED];
    assert_eq!([calibrate(&cache, first), calibrate(&cache, second)], [first; 2]);
    std::fs::write(folder.path().join("new/calibration.toml"), "\0 = [").unwrap();
    assert_eq!([calibrate(&cache, second), calibrate(&cache, first)], [second; 2]);
}
