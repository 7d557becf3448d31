use proptest::prelude::*;

use crate::cpu::VectorEngine;
use crate::life::testing::{GLIDER, Pair, byte_fields, rule, seeded};
use crate::life::{Blend, Edge, Engine, EngineError, Grid, Pattern, Point, Size, Soup, Twist};
use crate::platform::instruction_sets;

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_family_and_edge_equals_the_reference((grid, rule, size) in byte_fields(), seed in any::<u64>()) {
        let sets = instruction_sets();
        let mut pair = Pair::on(grid, rule, |grid| VectorEngine::with(sets[seed as usize % sets.len()].1, true, grid, rule));
        pair.both(|engine| engine.fill(Soup::new(0.4, seed), size)).advance(1).advance(3);
        let (patch, checkpoint) = (Soup::new(0.5, !seed).pattern(Size::square(7), rule.family), pair.tested.checkpoint().unwrap());
        for blend in [Blend::Over, Blend::Erase, Blend::Replace] {
            pair.both(|engine| engine.stamp(&patch, Point::new(-3, -2 - blend as i64), blend));
        }
        pair.advance(1).both(|engine| engine.restore(&checkpoint)).advance(1);
    }
}

#[test]
fn a_glider_wakes_the_tiles_beyond_every_twisted_edge() {
    let twists = [
        Twist::Klein { axis: 0, is_shifted: true },
        Twist::CrossSurface,
        Twist::Sphere,
        Twist::Shifted { axis: 1, by: 70 },
    ];
    for twist in twists {
        let (grid, rule) = (Grid::new(Size::square(130), Edge::Twisted(twist)), rule("B3/S23-k"));
        let mut pair = Pair::on(grid, rule, |grid| VectorEngine::new(grid, rule));
        let glider = Pattern::from_picture(GLIDER);
        pair.put(&glider, Point::new(126, 10)).put(&glider, Point::new(20, 126)).advance(24);
        assert_eq!(pair.tested.count().unwrap().population, 10, "{twist:?}");
    }
}

#[test]
fn long_ranges_count_as_the_reference_does() {
    for text in [
        "R70,C3,S7000-8000,B7500-8100",
        "R130,C2,S26000-27300,B27000-28000",
        "R130,C2,S20000-21400,B21000-22000,NC",
    ] {
        let (grid, rule) = (Grid::new(Size::new(9, 7), Edge::Torus), rule(text));
        Pair::on(grid, rule, |grid| VectorEngine::new(grid, rule)).soup(0.4, 3).advance(1);
    }
}

#[test]
fn cells_outlast_a_change_of_rule_or_edge() {
    let (size, wide) = (Size::new(70, 20), rule("345/2/25"));
    let (torus, klein) = (Grid::new(size, Edge::Torus), Grid::new(size, Edge::Twisted(Twist::CrossSurface)));
    let mut pair = Pair::on(torus, rule("B3/S23"), |grid| VectorEngine::new(grid, rule("B3/S23")));
    pair.soup(0.4, 1).advance(5);
    for grid in [klein, torus] {
        pair.tested
            .configure(grid, rule("B36/S23"))
            .and(pair.reference.configure(rule("B36/S23"), grid))
            .unwrap();
        pair.advance(2);
    }
    pair.tested.configure(torus, wide).and(pair.reference.configure(wide, torus)).unwrap();
    let alive = pair.advance(12).tested.cells().unwrap().with_states(|state| (state == 1).into());
    pair.tested.configure(torus, rule("B3/S23")).unwrap();
    assert_eq!(pair.tested.cells().unwrap(), alive);
}

#[test]
fn a_pattern_that_outgrows_its_budget_stops_whole() {
    let mut engine = VectorEngine::new(Grid::PLANE, rule("/2/12")).unwrap().with_budget(1 << 19);
    engine.stamp(&Pattern::from_picture("OO"), Point::ZERO, Blend::Over).unwrap();
    assert_eq!(engine.advance(10_000), Err(EngineError::Outgrown { generation: engine.generation() }));
    assert!(engine.generation() > 30 && engine.count().unwrap().population > 30);
}
