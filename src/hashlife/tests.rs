//! HashLife against the reference and the vector engine, and at the limits of numbers and memory.

use proptest::prelude::*;

use super::HashLife;
use crate::cpu::VectorEngine;
use crate::life::testing::{GLIDER, any_rule, places, rule, seeded};
use crate::life::{
    Cells, Engine, EngineError, Family, Grid, Pattern, Point, Reference, Region, Rule, Size, Soup,
};
use crate::platform::{Instant, instruction_sets};

const AMPLE: u64 = 1 << 28;

fn rules() -> impl Strategy<Value = Rule> {
    let two_states = any_rule().prop_map(|rule| Rule { family: Family::TwoState, ..rule });
    let samples = prop::sample::select(&Rule::SAMPLES[..]).prop_map(rule);
    prop_oneof![Just(Rule::LIFE), two_states, samples]
        .prop_filter("it runs", |&it| HashLife::runs(Grid::PLANE, it))
}

fn soup(side: u32, seed: u64, corner: Point) -> Cells {
    Cells::of(&Soup::new(0.4, seed).pattern(Size::square(side), Family::TwoState), corner)
}

fn loaded(cells: &Cells, budget: u64) -> HashLife {
    let mut hashlife = HashLife::new(Rule::LIFE, budget);
    hashlife.load(cells, 0);
    hashlife
}

fn by_vector_engine(cells: &Cells, generations: u64) -> Cells {
    let mut engine = VectorEngine::without_ages(Grid::PLANE, Rule::LIFE).unwrap();
    engine.load(cells).and_then(|()| engine.advance(generations)).and_then(|()| engine.cells()).unwrap()
}

#[test]
fn a_glider_flies_to_the_last_cell_of_the_plane_and_no_further() {
    let glider = Pattern::from_picture(GLIDER);
    for (turns, heading) in [[1, 1], [-1, 1], [-1, -1], [1, -1]].map(Point::from).into_iter().enumerate() {
        let pattern = (0..turns).fold(glider.clone(), |pattern, _| pattern.rotated());
        for axis in 0..2 {
            // It starts so far back along the other axis that it meets this end first.
            let mut start = -heading * (1 << 61) - 12_345 * heading;
            start[axis] = -heading[axis] * 100;
            let last = if heading[axis] > 0 { Region::FARTHEST - 3 } else { -Region::FARTHEST };
            let (cells, distance) = (Cells::of(&pattern, start), last.abs_diff(start[axis]));
            let mut hashlife = loaded(&cells, AMPLE);
            hashlife.advance(4 * distance, None).unwrap();
            assert_eq!(hashlife.advance(4, None), Err(EngineError::TooFar));
            assert_eq!(hashlife.cells(), cells.moved(heading * distance as i64));
        }
    }
}

#[test]
fn blinkers_at_opposite_ends_of_the_plane_run_to_the_end_of_the_counter() {
    let blinkers = |picture| {
        let ends = [Region::EVERYWHERE.corner, Region::EVERYWHERE.end() - 3];
        let [first, last] = ends.map(|corner| Cells::of(&Pattern::from_picture(picture), corner));
        first.joined(&last)
    };
    let mut hashlife = loaded(&blinkers(".../OOO/..."), AMPLE);
    hashlife.advance(u64::MAX, None).unwrap();
    assert_eq!(hashlife.cells(), blinkers(".O./.O./.O."));
    assert_eq!(hashlife.advance(1, None), Err(EngineError::CounterFull));
}

#[test]
fn a_leap_that_is_always_out_of_time_gets_there_all_the_same() {
    let cells = soup(100, 3, Point::ZERO);
    let (mut hashlife, mut calls) = (loaded(&cells, AMPLE), 0);
    while hashlife.generation() == 0 {
        hashlife.advance(1500, Some(Instant::now())).unwrap();
        calls += 1;
    }
    assert!(calls > 10, "{calls}");
    assert_eq!((hashlife.generation(), hashlife.cells()), (1500, by_vector_engine(&cells, 1500)));
}

#[test]
fn a_lack_of_memory_is_told() {
    // Pentadecathlons, which meet the same squares every 15 generations.
    let rows =
        (0..36).flat_map(|i| (0..10).map(move |x| (Point::new(i % 6 * 41 + x, i / 6 * 43 + i % 6), 1)));
    let cells: Cells = rows.collect();
    let run = |budget| {
        let mut hashlife = loaded(&cells, budget);
        (0..60)
            .try_for_each(|_| hashlife.advance(1, None))
            .map(|()| (hashlife.cells(), hashlife.has_thrashed()))
    };
    let expected = by_vector_engine(&cells, 60);
    assert_eq!(run(AMPLE), Ok((expected.clone(), false)));
    assert_eq!(run(120_000), Ok((expected, true)));
    assert_eq!(run(5000), Err(EngineError::Outgrown { generation: 0 }));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_rule_agrees_with_the_reference_in_any_place_and_generation(
        rule in rules(), far in places(), seed: u64, start in 0..4u64, runs in prop::collection::vec(0..24u64, 1..4),
    ) {
        let (cells, mut reference) = (soup(12, seed, far), Reference::new(Grid::PLANE, rule).unwrap());
        reference.set_generation(start);
        reference.load(&cells).unwrap();
        let mut all: Vec<_> = instruction_sets().into_iter().map(|(_, it)| HashLife::with(it, rule, AMPLE)).collect();
        all.iter_mut().for_each(|hashlife| hashlife.load(&cells, start));
        for generations in runs {
            reference.advance(generations).unwrap();
            for hashlife in &mut all {
                prop_assert_eq!(hashlife.cells_after(generations), reference.cells());
                hashlife.advance(generations, None).unwrap();
                prop_assert_eq!(Ok(hashlife.cells()), reference.cells());
            }
        }
    }

    #[test]
    fn long_leaps_agree_with_the_vector_engine_while_garbage_is_collected_all_the_time(
        rule in rules(), seed: u64, runs in prop::collection::vec(1..150u64, 1..4), budget in 60_000..200_000u64,
    ) {
        let (mut hashlife, mut vector) = (HashLife::new(rule, budget), VectorEngine::new(Grid::PLANE, rule).unwrap());
        vector.load(&soup(60, seed, Point::splat(-7))).unwrap();
        for generations in runs {
            hashlife.reload(&vector.cells().unwrap(), vector.generation());
            match hashlife.advance(generations, None) {
                // A rule that explodes may need more.
                Err(EngineError::Outgrown { .. }) if rule != Rule::LIFE => {}
                result => prop_assert_eq!((result, hashlife.generation()), (Ok(()), vector.generation() + generations)),
            }
            vector.advance(hashlife.generation() - vector.generation()).unwrap();
            prop_assert_eq!(Ok(hashlife.cells()), vector.cells());
        }
    }
}
