use proptest::prelude::*;

use super::stepper::ByteJob;
use super::{ByteCase, ByteStepper};
use crate::cpu::VectorEngine;
use crate::gpu::passes::Pass;
use crate::gpu::testing::{assert_same_layout, gpu, translate_everywhere};
use crate::life::testing::{Pair, byte_fields, seeded};
use crate::life::{Engine, Soup};

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_family_and_edge_equals_the_reference((grid, rule, size) in byte_fields(), seed in any::<u64>()) {
        let mut pair = Pair::on(grid, rule, |grid| VectorEngine::new(grid, rule));
        pair.both(|engine| engine.fill(Soup::new(0.4, seed), size));
        for generations in [1, 2] {
            let field = pair.tested.bytes_mut().unwrap();
            ByteStepper { gpu: &gpu(), field }.begin(generations).unwrap().wait().unwrap().put_on(field);
            pair.reference.advance(generations).unwrap();
            pair.compare();
        }
    }
}

#[test]
fn every_case_of_the_check_passes() {
    let cases = ByteCase::all();
    assert_eq!(cases.len(), 26);
    assert!(cases.into_iter().all(|case| case.begin(&gpu(), 2).unwrap().wait().unwrap()));
}

#[test]
fn the_job_has_the_shaders_layout() {
    let module = translate_everywhere(&Pass::WalkBytes.source().0);
    assert_same_layout!(
        &module,
        "Job",
        ByteJob { size, wraps, rim, mask, states, depth, first, second, is_square, padding }
    );
}
