//! What only the shader does.

use super::on_gpu::suite::{empty, finish};
use crate::life::Edge;
use crate::sim::Status;

#[test]
fn a_tick_submits_only_part_of_a_generation_that_is_too_large() {
    let mut sim = empty(12_000, Edge::Torus);
    finish(&mut sim);
    sim.step().unwrap();
    sim.tick(sim.time()).unwrap();
    assert_eq!((sim.generation(), sim.status()), (0, Status::Replaying));
    finish(&mut sim);
    assert_eq!((sim.generation(), sim.status()), (1, Status::Idle));
}
