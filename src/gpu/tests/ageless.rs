//! Engines that leave the ages out, and the kernel that streams.

use super::*;
use crate::gpu::kernels::{Harm, Kernel, Sabotage, Use};
use crate::gpu::testing::own_gpu;
use crate::life::testing::{any_rule, open_grids};
use crate::life::{Cells, Family, Reference};

/// Runs both from the same cells, and compares the states after each run.
#[track_caller]
fn agree(gpu: &Gpu, (grid, rule): (Grid, Rule), cells: &Cells, runs: &[u64]) {
    let mut engine = GpuEngine::with(gpu, packing(gpu), false, grid, rule).unwrap().without_ages(false);
    let mut reference = Reference::new(grid, rule).unwrap();
    engine.load(cells).and(reference.load(cells)).unwrap();
    for &generations in runs {
        engine.advance(generations).and(reference.advance(generations)).unwrap();
        assert_eq!(
            engine.cells(),
            reference.cells(),
            "{rule} on {grid:?}, generation {}",
            engine.generation()
        );
    }
}

fn soup(size: Size, seed: u64) -> Cells {
    Cells::centred(&Soup::new(0.4, seed).pattern(size, Family::TwoState))
}

fn aged_verdict(gpu: &Gpu) -> Option<bool> {
    let kernel = Kernel { rule: Rule::LIFE, edge: Edge::Wall, shape: gpu.tuning().aged_shape, is_aged: true };
    gpu.kernels().verdict(kernel, Use::Dense)
}

#[test]
fn only_a_short_run_needs_the_kernel_with_ages() {
    let (gpu, cells) = (own_gpu(2048, None), soup(Size::new(200, 90), 1));
    agree(&gpu, (Grid::PLANE, Rule::LIFE), &cells, &[17, 100]);
    assert_eq!(aged_verdict(&gpu), None);
    agree(&gpu, (Grid::PLANE, Rule::LIFE), &cells, &[40, 3, 40]);
    assert_eq!((aged_verdict(&gpu), gpu.take_remarks()), (Some(true), Vec::new()));
}

#[test]
fn getting_ready_on_the_empty_plane_leaves_out_the_kernel_with_ages() {
    let gpu = own_gpu(2048, None);
    let tuning = Tuning { worth_packing: 1 << 30, ..packing(&gpu) };
    let mut engine =
        GpuEngine::with(&gpu, tuning, false, Grid::PLANE, Rule::LIFE).unwrap().without_ages(false);
    engine.prepare(64).unwrap();
    assert_eq!(aged_verdict(&gpu), None);
}

#[test]
fn a_wrong_kernel_is_found_out_without_ages_too() {
    for harm in [Harm::WrongCells, Harm::CompileError] {
        let gpu = own_gpu(2048, Some(Sabotage { harm, spares_simplest: true }));
        agree(&gpu, (Grid::PLANE, Rule::LIFE), &soup(Size::square(60), 1), &[50]);
        assert_eq!(gpu.take_remarks().len(), 2);
    }
}

#[test]
fn cells_cross_strips_tiles_and_empty_blocks() {
    let glider = Pattern::from_picture(GLIDER);
    let (down, up) = (
        Cells::of(&glider, Point::new(-20, -60)),
        Cells::of(&glider.rotated().rotated(), Point::new(-190, -490)),
    );
    for gpu in [gpu(), gpu_with_texture_limit(300)] {
        for edge in [Edge::Torus, Edge::Wall] {
            let space = (Grid::new(Size::new(421, 1003), edge), Rule::LIFE);
            agree(&gpu, space, &down.joined(&up), &[33, 200]);
            agree(&gpu, space, &soup(Size::new(421, 1003), 2), &[21]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_rule_of_two_states_agrees(
        rule in any_rule(), generations in 17..50u64, seed: u64,
        grid in prop_oneof![open_grids(), (edges(), 1..130u32, 1..30u32).prop_map(|(edge, x, y)| Grid::new(Size::new(2 * x, 2 * y), edge))],
    ) {
        let cells = soup(Size::new(230, 40), seed).cropped(grid.region());
        agree(&gpu(), (grid, Rule { family: Family::TwoState, ..rule }), &cells, &[generations]);
    }
}
