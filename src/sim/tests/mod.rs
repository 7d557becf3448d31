//! The simulation by itself, on the real device and a made-up clock.

mod endings;
mod history;
mod pacing;

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::*;
use crate::gpu::testing::gpu;
use crate::life::{Blend, Edge, Engine, Grid, Pattern, Point, Rule, Size, Soup};

const SECOND: Duration = Duration::from_secs(1);

fn finish(sim: &mut Simulation) {
    wait(sim, Duration::ZERO);
}

fn wait(sim: &mut Simulation, time: Duration) {
    sim.tick(sim.time() + time).unwrap();
    while let Some(due) = sim.unfinished() {
        gpu().fence().wait().unwrap();
        sim.tick(due).unwrap();
    }
}

fn step(sim: &mut Simulation) {
    sim.step().unwrap();
    finish(sim);
}

fn seek(sim: &mut Simulation, to: Seek) {
    sim.seek(to);
    finish(sim);
}

fn go_to(sim: &mut Simulation, generation: u64) {
    seek(sim, Seek::Generation(generation));
}

fn edit(sim: &mut Simulation, edit: Edit) {
    sim.begin_step();
    sim.edit(edit).unwrap();
    finish(sim);
}

fn stamp(picture: &str, corner: Point) -> Edit {
    Edit::Stamp { pattern: Arc::new(Pattern::from_picture(picture)), corner, blend: Blend::Over }
}

fn empty(side: u32, edge: Edge) -> Simulation {
    Simulation::new(&gpu(), Grid::new(Size::square(side), edge), Rule::LIFE, Instant::now()).unwrap()
}

fn with(picture: &str, side: u32, edge: Edge) -> Simulation {
    let mut sim = empty(side, edge);
    let corner = sim.grid().centred(Pattern::from_picture(picture).size());
    edit(&mut sim, stamp(picture, corner));
    sim
}

fn soup(side: u32) -> Simulation {
    let mut sim = empty(side, Edge::Torus);
    edit(&mut sim, Edit::Fill(Soup::new(0.35, 42)));
    sim
}

/// Generation, rule, grid and every cell with its age.
fn state(sim: &mut Simulation) -> impl PartialEq + use<> {
    let field = sim.engine_mut().checkpoint().unwrap();
    (field.generation, field.rule, field.grid, field.blocks)
}
