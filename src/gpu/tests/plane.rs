//! Unbounded fields, whose textures move and grow.

use super::*;
use crate::cpu::VectorEngine;
use crate::life::testing::{open_grids, places};
use crate::life::{Cells, Region};

fn open(grid: Grid, rule: Rule) -> Pair {
    Pair::on(grid, rule, |grid| GpuEngine::with(&gpu(), like_hardware(&gpu()), false, grid, rule))
}

#[test]
fn ships_at_the_speed_of_light_never_meet_an_edge() {
    for domino in ["O/O", "OO"] {
        let mut pair = open(Grid::PLANE, rule("B2/S"));
        let start = pair.put(&Pattern::from_picture(domino), Point::ZERO).tested.field.region();
        pair.advance(150).advance(150);
        assert!(!start.encloses(pair.tested.count().unwrap().bounds));
    }
}

#[test]
fn the_textures_follow_a_glider_and_stay_small() {
    let mut pair = open(Grid::PLANE, Rule::LIFE);
    pair.put(&Pattern::from_picture(GLIDER), Point::new(-7, 3)).advance(6001);
    assert!(pair.tested.field.region().fits_in(Size::square(1024)));
}

#[test]
fn a_soup_in_open_space_agrees_with_the_vector_engine_through_packed_and_sparse_passes() {
    for sparse in [Sparse::From(u64::MAX), Sparse::Always] {
        let mut shader =
            GpuEngine::with(&gpu(), Tuning { sparse, ..packing(&gpu()) }, false, Grid::PLANE, Rule::LIFE)
                .unwrap();
        let mut vector = VectorEngine::new(Grid::PLANE, Rule::LIFE).unwrap();
        let [found, expected] = [&mut shader as &mut dyn Engine, &mut vector].map(|engine| {
            engine.fill(Soup::new(0.4, 5), Size::new(333, 190)).and_then(|()| engine.advance(1500)).unwrap();
            crate::life::testing::aged(&engine.checkpoint().unwrap())
        });
        assert!(found == expected && !expected.bounds().fits_in(Size::square(700)));
    }
}

#[test]
fn cells_that_no_texture_can_span_are_refused_and_the_field_stays() {
    let mut pair = open(Grid::PLANE, Rule::LIFE);
    pair.put(&Pattern::from_picture(GLIDER), Point::ZERO);
    let far = Cells::of(&Pattern::from_picture(GLIDER), Point::splat(1 << 40));
    assert!(matches!(pair.tested.load(&far), Err(EngineError::TooLarge { .. })));
    pair.advance(4);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_family_agrees_near_and_far(
        text in prop::sample::select(&FAMILIES[..]), grid in open_grids(), far in places(), seed: u64,
        offset in (-400..400i64, -400..400i64), runs in prop::array::uniform2(0..20u64),
    ) {
        let (mut pair, open_only) = (open(grid, rule(text)), |place| Point::select(grid.bounded(), Point::ZERO, place));
        let patch = Soup::new(0.4, seed).pattern(Size::square(9), rule(text).family);
        pair.put(&patch, open_only(far)).advance(runs[0]).put(&patch, open_only(far + Point::from(offset))).advance(runs[1]);
        let checkpoint = pair.tested.checkpoint().unwrap();
        let size = grid.across(Region::centred(Size::new(13, 10))).size();
        pair.both(|engine| engine.fill(Soup::new(0.3, seed), size)).advance(3);
        pair.both(|engine| engine.restore(&checkpoint)).advance(1);
    }
}
