mod endings;
mod history;
mod pacing;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::backend::{Backend, BackendOptions, Processor};
use crate::gpu::testing::gpu;
use crate::life::{Blend, Edge, Engine, Grid, Pattern, Point, Rule, Size, Soup};
use crate::setup::Origin;
use crate::sim::*;

const SECOND: Duration = Duration::from_secs(1);

pub fn finish(sim: &mut Simulation) {
    wait(sim, Duration::ZERO);
}

pub fn wait(sim: &mut Simulation, time: Duration) {
    sim.tick(sim.time() + time).unwrap();
    while let Some(due) = sim.unfinished() {
        gpu().fence().wait().unwrap();
        sim.tick(due).unwrap();
    }
}

pub fn step(sim: &mut Simulation) {
    sim.step().unwrap();
    finish(sim);
}

pub fn seek(sim: &mut Simulation, to: Seek) {
    sim.seek(to);
    finish(sim);
}

pub fn go_to(sim: &mut Simulation, generation: u64) {
    seek(sim, Seek::Generation(generation));
}

pub fn edit(sim: &mut Simulation, edit: Edit) {
    sim.begin_step();
    sim.edit(edit).unwrap();
    finish(sim);
}

pub fn stamp(picture: &str, corner: Point) -> Edit {
    Edit::Stamp { pattern: Arc::new(Pattern::from_picture(picture)), corner, blend: Blend::Over }
}

pub fn empty(side: u32, edge: Edge) -> Simulation {
    let grid = Grid::new(Size::square(side), edge);
    let options = BackendOptions { is_paced: true, only: Some(super::PROCESSOR) };
    Simulation::on(Backend::new(&gpu(), options, grid, Rule::LIFE).unwrap(), Instant::now())
}

pub fn with(picture: &str, side: u32, edge: Edge) -> Simulation {
    let mut sim = empty(side, edge);
    let corner = crate::life::Region::centred(Pattern::from_picture(picture).size()).corner;
    edit(&mut sim, stamp(picture, corner));
    sim
}

pub fn soup(side: u32) -> Simulation {
    let mut sim = empty(side, Edge::Torus);
    edit(&mut sim, Edit::Fill(Soup::new(0.35, 42), Size::square(side)));
    sim
}

/// Generation, rule, grid and every cell with its age.
pub fn state(sim: &mut Simulation) -> impl PartialEq + use<> {
    let field = sim.engine_mut().checkpoint().unwrap();
    (field.generation, field.rule, field.grid, crate::life::testing::aged(&field))
}
