//! The automatic engine against the reference, cells and ages alike, and on what only HashLife can hold.

use std::time::Duration;

use proptest::prelude::*;

use super::CpuEngineKind::{HashLife, Vector};
use super::turns::Turns;
use super::{AutoEngine, AutoOptions, Choice, PolledCpuEngine};
use crate::cpu::VectorEngine;
use crate::life::cells::Node;
use crate::life::testing::{GLIDER, Pair, any_rule, places, rule, seeded};
use crate::life::{
    Blend, Cells, Change, Edge, Engine, EngineError, Grid, Pattern, Point, PolledEngine, Region, Rule, Size,
    Soup,
};
use crate::platform::Instant;

const GUN: &str = "........................O.........../......................O.O.........../\
    ............OO......OO............OO/...........O...O....OO............OO/\
    OO........O.....O...OO............../OO........O...O.OO....O.O.........../\
    ..........O.....O.......O.........../...........O...O..................../............OO......................";

fn aged(choice: Choice) -> AutoOptions {
    AutoOptions { choice, keeps_ages: true, budget: None }
}

fn loaded(grid: Grid, cells: &Cells, options: AutoOptions) -> AutoEngine {
    let mut engine = AutoEngine::new(grid, Rule::LIFE, options).unwrap();
    engine.load(cells).unwrap();
    engine
}

fn centred(picture: &str) -> Cells {
    Cells::centred(&Pattern::from_picture(picture))
}

/// A gun in each 64×64 square, up to this level. Its gliders hit the next gun.
fn guns(level: u32) -> Cells {
    let gun = Cells::of(&Pattern::from_picture(GUN), Point::splat(5)).square(Point::ZERO, 6);
    let root = (6..level).fold(gun, |part, _| Node::of_quarters(std::array::from_fn(|_| part.clone())));
    Cells::of_tree(Point::splat(-1 << (level - 1)), root)
}

#[test]
fn a_gun_reaches_a_generation_of_nineteen_digits() {
    for options in [AutoOptions::default(), aged(Choice::Auto), aged(Choice::Only(HashLife))] {
        let mut engine = loaded(Grid::PLANE, &centred(GUN), options);
        engine.advance(10u64.pow(18)).unwrap();
        assert_eq!(engine.count().unwrap().population, 166_666_666_666_666_713);
        assert_eq!((engine.busiest(), engine.has_thrashed()), (HashLife, false));
        let (checkpoint, mut other) =
            (engine.checkpoint().unwrap(), loaded(Grid::PLANE, &Cells::default(), options));
        other.restore(&checkpoint).unwrap();
        assert_eq!(other.count(), engine.count());
        assert_eq!(engine.advance(u64::MAX), Err(EngineError::CounterFull));
    }
}

#[test]
fn a_glider_stops_before_the_end_of_the_coordinates() {
    let mut engine = loaded(Grid::PLANE, &centred(GLIDER), AutoOptions::default());
    assert_eq!(engine.advance(u64::MAX), Err(EngineError::TooFar));
    let generation = engine.generation();
    let mut near = loaded(Grid::PLANE, &centred(GLIDER), AutoOptions::default());
    near.advance(generation % 4).unwrap();
    assert_eq!(engine.cells().unwrap(), near.cells().unwrap().moved(Point::splat((generation / 4) as i64)));
}

#[test]
fn a_part_of_a_giant_has_the_ages_of_the_same_part_of_a_small_pattern() {
    let part = Region::centred(Size::square(90));
    let mut giant = loaded(Grid::PLANE, &guns(50), aged(Choice::Auto));
    let mut small = loaded(Grid::PLANE, &guns(10), aged(Choice::Only(Vector)));
    assert_eq!(giant.count().unwrap().population, 36 << 88);
    for generations in [3, 64, 1, 1, 100, 5] {
        for engine in [&mut giant, &mut small] {
            engine.advance(generations).unwrap();
            engine
                .stamp(&Pattern::from_picture(GLIDER), Point::splat(generations as i64 % 20), Blend::Over)
                .unwrap();
            engine.clear(Region::new(Point::splat(-60), Size::square(30)));
        }
        let ages = |engine: &AutoEngine| {
            let checkpoint = engine.excerpt(part).unwrap().checkpoint_of(part);
            let used =
                checkpoint.aged_cells().filter(|(place, cell)| part.contains(*place) && cell.bits() != 0);
            used.map(|(place, cell)| (place.to_array(), cell.bits()))
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(ages(&giant), ages(&small));
        assert_eq!(giant.count_in(part), small.count_in(part));
    }
}

#[test]
fn a_giant_changes_its_rule_and_is_cut_by_walls_but_fits_no_other_lattice() {
    let mut engine = loaded(Grid::PLANE, &guns(40), aged(Choice::Auto));
    engine.set_generation(77);
    let refusal = engine.configure(Grid::PLANE, rule("B45/S34L"));
    assert_eq!(refusal, Err(EngineError::Outgrown { generation: 77 }));
    engine.configure(Grid::PLANE, rule("B/S012345678")).and_then(|()| engine.advance(1000)).unwrap();
    assert_eq!((engine.generation(), engine.cells()), (1077, Ok(guns(40))));
    engine.configure(Grid::new(Size::square(128), Edge::Wall), Rule::LIFE).unwrap();
    assert_eq!((engine.generation(), engine.cells()), (1077, Ok(guns(7))));
}

#[test]
fn what_outgrows_the_vector_engine_goes_on_in_hashlife() {
    let run = |choice| {
        let mut engine =
            loaded(Grid::PLANE, &centred(GUN), AutoOptions { budget: Some(1 << 21), ..aged(choice) });
        // No trial comes first.
        engine.trial_times = [Duration::from_secs(1000); 2];
        engine.start_afresh();
        engine.advance(60_000).and_then(|()| engine.count()).map(|count| count.population)
    };
    assert!(matches!(run(Choice::Only(Vector)), Err(EngineError::Outgrown { .. })));
    assert_eq!(run(Choice::Auto), Ok(36 + 60_000 / 6));
}

#[test]
fn whole_periods_are_skipped_on_a_bounded_field() {
    let pentadecathlon = centred("OOOOOOOOOO");
    for (cells, period) in [(pentadecathlon, 15), (centred(GLIDER), 4 * 21 * 20)] {
        let grid = Grid::new(Size::new(21, 20), Edge::Torus);
        let mut pair =
            Pair::on(grid, Rule::LIFE, |grid| AutoEngine::new(grid, Rule::LIFE, aged(Choice::Auto)));
        pair.both(|engine| engine.load(&cells)).advance(30);
        let far = 10u64.pow(18) + 7;
        pair.tested.advance(far).unwrap();
        pair.reference.advance(far % period).unwrap();
        pair.reference.set_generation(30 + far);
        pair.compare();
        // The period does not outlive an edit.
        pair.put(&Pattern::from_picture(GLIDER), Point::ONE).advance(2000);
    }
}

#[test]
fn slices_behind_a_window_take_a_gun_to_any_generation() {
    let (mut polled, goal) = (PolledCpuEngine::new(Grid::PLANE, Rule::LIFE).unwrap(), 10u64.pow(18));
    polled.change(Change::Load(&centred(GUN), Region::EVERYWHERE)).unwrap();
    let mut reported = 0;
    while let left @ 1.. = goal - polled.generation() {
        polled.work(left, Duration::ZERO, Instant::now()).unwrap();
        polled.warm();
        reported += polled.collect(Instant::now()).unwrap();
    }
    let population = polled.engine().count_in(Region::EVERYWHERE).population;
    assert_eq!((reported, population), (goal, 166_666_666_666_666_713));

    assert!(polled.heat().is_none() && polled.time_for(crate::life::Chore::Count).is_zero());
}

#[test]
fn the_faster_engine_gets_the_long_turns() {
    let millis = Duration::from_millis;
    for (winner, speeds) in [(Vector, [1000, 100]), (HashLife, [1000, 2000])] {
        let (mut turns, mut time) = (Turns::new(Vector, [millis(5), Duration::MAX]), [0; 2]);
        for left in (1..=100_000).rev() {
            turns.update(left * speeds[0], Some(|| 1));
            turns.record(millis(1), speeds[turns.kind() as usize]);
            time[turns.kind() as usize] += 1;
        }
        assert!(time[winner as usize] > 80_000 && time[winner.other() as usize] > 100, "{time:?}");
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn cells_and_ages_agree_across_hand_overs_and_edits(
        rule in prop_oneof![Just(Rule::LIFE), Just(rule("B03/S23")), any_rule()], far in places(), seed: u64,
        rounds in prop::collection::vec((any::<bool>(), prop_oneof![1..5u64, 14..30u64], 0..6usize), 1..5),
    ) {
        let mut pair = Pair::on(Grid::PLANE, rule, |grid| AutoEngine::new(grid, rule, aged(Choice::Only(HashLife))));
        let patch = Soup::new(0.4, seed).pattern(Size::square(9), rule.family);
        pair.both(|engine| engine.load(&Cells::of(&patch, far)));
        for (is_hashlife, generations, edit) in rounds {
            if crate::hashlife::HashLife::runs(Grid::PLANE, rule) {
                let kind = if is_hashlife { HashLife } else { Vector };
                (pair.tested.choice, pair.tested.turns) = (Choice::Only(kind), Turns::new(kind, pair.tested.trial_times));
            }
            pair.advance(generations);
            match [Blend::Over, Blend::Replace, Blend::Erase].get(edit) {
                Some(&blend) => _ = pair.both(|engine| engine.stamp(&patch, far + generations as i64 / 3, blend)),
                None if edit == 3 => _ = pair.both(|engine| { engine.set_generation(seed % 5); Ok(()) }),
                None => {}
            }
        }
    }

    #[test]
    fn runs_in_the_shortest_slices_and_turns_agree_with_the_vector_engine(
        rule in prop::sample::select(&["B3/S23", "B36/S23", "B2/S34H", "B0123478/S34678", "B017/S1"][..]).prop_map(rule),
        keeps_ages: bool, seed: u64, generations in 0..400u64, budget in prop::option::of(1u64 << 21..1 << 22),
    ) {
        let mut engine = AutoEngine::new(Grid::PLANE, rule, AutoOptions { choice: Choice::Auto, keeps_ages, budget }).unwrap();
        engine.trial_times = [Duration::from_micros(10), Duration::MAX];
        let mut vector = VectorEngine::new(Grid::PLANE, rule).unwrap();
        for engine in [&mut engine as &mut dyn Engine, &mut vector] {
            engine.fill(Soup::new(0.4, seed), Size::square(24)).unwrap();
        }
        while let left @ 1.. = generations - engine.generation() {
            engine.advance_until(left, Some(Instant::now())).unwrap();
            vector.advance(engine.generation() - vector.generation()).unwrap();
            prop_assert_eq!(engine.count(), vector.count());
        }
        prop_assert_eq!(engine.cells(), vector.cells());
    }
}
