//! A simulation that chooses its backend, and that outlives its device.

use std::time::Instant;

use super::on_gpu::suite::{edit, finish, go_to, seek, stamp, state};
use crate::backend::Processor;
use crate::gpu::testing::gpu;
use crate::life::testing::GLIDER;
use crate::life::{Edge, Engine, EngineError, Grid, Point, Region, Rule, Size};
use crate::sim::{Edit, Seek, Simulation, Status};

fn plane(picture: &str) -> Simulation {
    let mut sim = Simulation::new(&gpu(), Grid::PLANE, Rule::LIFE, Instant::now()).unwrap();
    edit(&mut sim, stamp(picture, Point::NEG_ONE));
    sim
}

#[test]
fn undo_and_step_back_cross_growth_and_a_change_of_backend() {
    let mut sim = plane(".OO/OO./.O.");
    go_to(&mut sim, 1103);
    let early = state(&mut sim);
    assert_eq!((sim.count().population, sim.engine_mut().processor()), (116, Processor::Gpu));
    go_to(&mut sim, 40_000);
    let late = state(&mut sim);
    assert_eq!((sim.count().population, sim.engine_mut().processor()), (116, Processor::Cpu));
    go_to(&mut sim, 39_999);
    go_to(&mut sim, 40_000);
    assert!(state(&mut sim) == late);
    go_to(&mut sim, 1103);
    assert!(state(&mut sim) == early);
    assert_eq!(sim.engine_mut().processor(), Processor::Gpu);
}

#[test]
fn an_edit_far_away_moves_the_field_and_can_be_undone() {
    let mut sim = plane(GLIDER);
    go_to(&mut sim, 8);
    let before = state(&mut sim);
    edit(&mut sim, stamp("OO/OO", Point::splat(-(1 << 40))));
    assert_eq!(sim.bounds(), Some(Region::between(Point::splat(-(1 << 40)), Point::splat(4))));
    go_to(&mut sim, 12);
    assert_eq!(sim.count().population, 9);
    (0..2).for_each(|_| seek(&mut sim, Seek::Undo));
    assert!(state(&mut sim) == before);
}

#[test]
fn a_field_keeps_its_cells_when_it_gets_ends_and_loses_them() {
    let mut sim = plane(GLIDER);
    edit(&mut sim, stamp("OO/OO", Point::splat(1 << 30)));
    edit(&mut sim, Edit::Configure { grid: Grid::new(Size::square(8), Edge::Torus), rule: Rule::LIFE });
    go_to(&mut sim, 32);
    assert_eq!(sim.engine_mut().processor(), Processor::Gpu);
    edit(&mut sim, Edit::Configure { grid: Grid::PLANE, rule: Rule::LIFE });
    go_to(&mut sim, 432);
    assert_eq!(sim.bounds(), Some(Region::new(Point::splat(99), Size::square(3))));
}

#[test]
fn a_pattern_that_outgrows_its_limit_pauses_whole() {
    let mut sim = plane("O");
    edit(&mut sim, Edit::Configure { grid: Grid::PLANE, rule: "B12345678/S012345678".parse().unwrap() });
    sim.set_limit(Size::square(64));
    sim.seek(Seek::Generation(100_000));
    let error = std::iter::repeat_with(|| sim.tick(sim.time())).find_map(Result::err);
    let (generation, side) = (sim.generation(), 2 * sim.generation() + 1);
    assert_eq!((error, sim.is_running()), (Some(EngineError::Outgrown { generation }), false));
    assert_eq!(sim.engine_mut().count().unwrap().population as u64, side * side);
}

#[test]
fn a_lost_device_loses_nothing() {
    let (doomed, grid) =
        (crate::gpu::testing::gpu_with_texture_limit(2048), Grid::new(Size::square(99), Edge::Wall));
    let mut sim = Simulation::new(&doomed, grid, Rule::LIFE, Instant::now()).unwrap();
    edit(&mut sim, stamp(".OO/OO./.O.", Point::ZERO));
    go_to(&mut sim, 700);
    edit(&mut sim, stamp("OOOOO", Point::ONE));
    let before = (sim.engine_mut().read(grid.region()).unwrap(), 700);
    doomed.device.destroy();
    sim.step().unwrap();
    while sim.tick(sim.time()).is_ok() {}
    assert_eq!((sim.status(), sim.next_tick()), (Status::Failed, None));
    sim.seek(Seek::Undo);
    sim.recover(&gpu(), sim.time()).unwrap();
    finish(&mut sim);
    assert_eq!((sim.engine_mut().read(grid.region()).unwrap(), sim.generation()), before);
}
