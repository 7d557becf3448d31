//! The vector engine against the reference, in each instruction set that this machine has.

use proptest::prelude::*;

use super::VectorEngine;
use crate::life::testing::{GLIDER, Pair, any_rule, edges, hashes, open_grids, places, rule, seeded};
use crate::life::{Blend, Edge, Engine, EngineError, Family, Grid, Pattern, Point, Region, Rule, Size, Soup};
use crate::platform::instruction_sets;

fn pairs(size: Size, edge: Edge, rule: Rule) -> impl Iterator<Item = Pair<VectorEngine>> {
    let levels = instruction_sets().into_iter().map(|(_, level)| level);
    levels.map(move |level| Pair::of(size, edge, rule, |grid| VectorEngine::with(level, true, grid, rule)))
}

fn pair(size: Size, edge: Edge, rule: Rule) -> Pair<VectorEngine> {
    Pair::of(size, edge, rule, |grid| VectorEngine::new(grid, rule))
}

fn sample_rules() -> impl Strategy<Value = Rule> {
    prop::sample::select(&Rule::SAMPLES[..]).prop_map(rule)
}

/// Sides from 1 up, and around the seam between two blocks.
fn sizes() -> impl Strategy<Value = Size> {
    let sides = prop_oneof![(1..140u32, 1..70u32), (500..590u32, 1..12u32), (1..12u32, 500..590u32)];
    sides.prop_map(|(width, height)| Size::new(width, height))
}

#[test]
fn sides_around_a_word_a_vector_and_the_halo() {
    for edge in [Edge::Torus, Edge::Wall] {
        for width in [1, 2, 3, 7, 8, 9, 31, 32, 33, 63, 64, 65, 129] {
            for height in [1, 2, 7, 8, 9, 33] {
                for mut pair in pairs(Size::new(width, height), edge, Rule::LIFE) {
                    pair.soup(0.4, u64::from(width * height)).advance(1).advance(2).advance(67);
                }
            }
        }
    }
}

#[test]
fn gliders_cross_seams_and_corners_and_wake_what_sleeps() {
    let (glider, block) = (Pattern::from_picture(GLIDER), Pattern::from_picture("OO/OO"));
    for edge in [Edge::Torus, Edge::Wall] {
        let mut pair = pair(Size::new(571, 563), edge, Rule::LIFE);
        // Each meets a block beyond the blocks' common corner, or beyond the field's.
        for (start, target) in
            [(Point::new(490, 490), Point::new(520, 521)), (Point::new(556, 548), Point::new(14, 15))]
        {
            pair.put(&glider, start).put(&block, target);
        }
        pair.advance(40).advance(131).advance(60);
        let untouched = pair
            .tested
            .read(Region::new(pair.tested.grid().anchor() + Point::new(520, 521), Size::square(2)))
            .unwrap();
        assert_ne!(untouched, block);
    }
}

#[test]
fn tall_patches_agree_away_from_walls_and_beside_them() {
    for (size, edge) in [(Size::new(70, 531), Edge::Torus), (Size::new(200, 700), Edge::Wall)] {
        let soup = Soup::new(0.4, 5).pattern(Size::new(60, 600), Rule::LIFE.family);
        for mut pair in pairs(size, edge, Rule::LIFE) {
            pair.put(&soup, (size.as_point() - 60) / Point::new(2, 12)).advance(90);
        }
    }
}

#[test]
fn a_crowded_torus_of_a_ragged_size_falls_asleep_when_its_last_change_ends() {
    let (size, block) = (Size::new(203, 149), Pattern::from_picture("OO/OO"));
    for (_, level) in instruction_sets() {
        let mut engine = VectorEngine::with(level, false, Grid::new(size, Edge::Torus), Rule::LIFE).unwrap();
        let anchor = engine.grid().anchor();
        // The halo's rim cuts through some of these, which must not count as a change.
        for corner in Region::new(anchor, Size::new(200, 145)).lattice(Point::new(5, 5)) {
            engine.stamp(&block, corner, Blend::Over).unwrap();
        }
        engine.advance(32).unwrap();
        assert!(engine.is_asleep());
    }
}

#[test]
fn changes_at_the_speed_of_light_wake_everything_in_their_way() {
    // Under this rule a domino sends a ship each way at a cell per generation.
    for (size, domino) in [(Size::new(700, 40), "O/O"), (Size::new(40, 700), "OO")] {
        let mut pair = pair(size, Edge::Torus, rule("B2/S"));
        let place = (size.as_point() - 20).max(Point::splat(20));
        pair.put(&Pattern::from_picture(domino), place).advance(200);
    }
}

#[test]
fn a_field_that_sleeps_runs_to_the_end_of_the_counter_at_once() {
    let mut pair = pair(Size::square(20), Edge::Torus, Rule::LIFE);
    pair.put(&Pattern::from_picture("OOO"), Point::new(5, 5));
    pair.tested.advance(u64::MAX).unwrap();
    pair.reference.set_generation(u64::MAX - 9);
    pair.reference.advance(9).unwrap();
    pair.compare();
    assert_eq!(pair.tested.advance(1), Err(EngineError::CounterFull));
}

#[test]
fn many_threads_and_no_ages_give_the_same_states() {
    let grid = Grid::new(Size::new(1100, 1030), Edge::Torus);
    let states = |threads, make: fn(Grid, Rule) -> Result<VectorEngine, EngineError>, cuts: &[u64]| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let mut engine = make(grid, Rule::LIFE).unwrap();
            engine.fill(Soup::new(0.3, 4), grid.region().size()).unwrap();
            cuts.iter().for_each(|&generations| engine.advance(generations).unwrap());
            (engine.read(grid.region()).unwrap(), engine.count().unwrap())
        })
    };
    // A single generation lets nothing sleep.
    assert_eq!(states(5, VectorEngine::without_ages, &[1501]), states(1, VectorEngine::new, &[1; 1501]));
}

#[test]
fn the_hash_follows_states_and_places() {
    let mut engine = VectorEngine::new(Grid::new(Size::square(16), Edge::Torus), Rule::LIFE).unwrap();
    engine.stamp(&Pattern::from_picture(GLIDER), Point::ZERO, Blend::Over).unwrap();
    let hashes: [u64; 65] = hashes(&mut engine);
    assert_eq!(hashes.iter().collect::<std::collections::HashSet<_>>().len(), 64);
    assert_eq!(hashes[0], hashes[64]);
}

#[test]
fn an_impossible_field_is_refused_and_the_old_one_stays() {
    let mut pair = pair(Size::new(41, 30), Edge::Torus, Rule::LIFE);
    pair.soup(0.4, 2);
    for size in [Size::square(40_000_000), Size::square(u32::MAX)] {
        let error = pair.tested.reset(Grid::new(size, Edge::Torus), Rule::LIFE).unwrap_err();
        assert!(matches!(error, EngineError::TooLarge { requested, .. } if requested == size));
    }
    pair.advance(3);
}

#[test]
fn a_glider_leaves_no_blocks_behind_and_stops_at_the_end_of_the_coordinates() {
    let mut engine = VectorEngine::without_ages(Grid::PLANE, Rule::LIFE).unwrap();
    let start = Region::EVERYWHERE.end() - 40_000;
    engine.stamp(&Pattern::from_picture(GLIDER), start, Blend::Over).unwrap();
    engine.advance(120_000).unwrap();
    assert_eq!(engine.count().unwrap().bounds, Region::new(start + 30_000, Size::square(3)));
    assert!(engine.stored_cells() <= 20 << 18, "{}", engine.stored_cells());
    assert_eq!(engine.advance(120_000), Err(EngineError::TooFar));
    assert_eq!(engine.count().unwrap().population, 5);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn transposed_patches_agree_and_wake_what_they_change(
        rule in prop_oneof![Just(Rule::LIFE), any_rule(), sample_rules()], edge in edges(),
        size in prop_oneof![(1..150u32, 64..300u32), (500..590u32, 64..80u32), (1..40u32, 500..590u32)],
        patch in (8..90u32, 8..140u32), place in (0..590i64, 0..590i64), seed: u64,
    ) {
        let (size, rule) = (Size::new(size.0, size.1), Rule { family: Family::TwoState, ..rule });
        let patch = Soup::new(0.4, seed).pattern(Size::new(patch.0, patch.1), rule.family);
        for mut pair in pairs(size, edge, rule) {
            pair.soup(0.02, seed).put(&patch, Point::from(place).rem_euclid(size.as_point())).advance(86);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn unbounded_fields_agree_near_and_far(
        rule in prop_oneof![Just(Rule::LIFE), any_rule(), sample_rules()], grid in open_grids(),
        far in places(), seed: u64, runs in prop::collection::vec(0..20u64, 1..3),
    ) {
        let mut pair = Pair::on(grid, rule, |grid| VectorEngine::new(grid, rule));
        let size = grid.across(Region::centred(Size::new(13, 10))).size();
        let patch = Soup::new(0.4, seed).pattern(Size::square(9), rule.family);
        pair.both(|engine| engine.fill(Soup::new(0.3, seed), size));
        for generations in runs {
            pair.put(&patch, Point::select(grid.bounded(), Point::ZERO, far)).advance(generations);
        }
        let (cells, checkpoint) = (pair.reference.cells().unwrap(), pair.reference.checkpoint().unwrap());
        pair.both(|engine| engine.reset(grid, rule)).both(|engine| engine.load(&cells.moved(Point::ONE))).advance(2);
        pair.both(|engine| engine.restore(&checkpoint)).advance(1);
    }

    #[test]
    fn any_rule_size_and_run_agrees(
        rule in prop_oneof![any_rule(), sample_rules()], edge in edges(), size in sizes(),
        density in prop_oneof![0.0..0.1, 0.0..1.0], seed: u64, runs in prop::collection::vec(0..45u64, 1..4),
    ) {
        for mut pair in pairs(size, edge, rule) {
            pair.soup(density, seed);
            runs.iter().for_each(|&generations| _ = pair.advance(generations));
        }
    }

    #[test]
    fn a_patch_at_any_place_agrees_while_the_rest_sleeps(
        rule in prop_oneof![Just(Rule::LIFE), sample_rules()], edge in edges(), size in sizes(),
        place in (-20..20i64, -20..20i64), seed: u64,
    ) {
        let mut pair = pair(size, edge, rule);
        let patch = Soup::new(0.4, seed).pattern(Size::square(12), rule.family);
        let corner = Point::from(place).rem_euclid(size.as_point());
        pair.soup(0.04, seed).advance(20).put(&patch, corner).advance(70).advance(6).advance(34);
    }

    #[test]
    fn edits_rule_changes_and_reads_agree(
        rules in prop::array::uniform2(sample_rules()), edge in edges(), corner in (-40..620i64, -12..24i64),
        size in (1..150u32, 1..20u32), cells in prop::collection::vec((0..150u32, 0..20u32, 1..10u8), 0..400),
        blend in prop::sample::select(&[Blend::Over, Blend::Replace, Blend::Erase][..]),
    ) {
        let (corner, mut pattern) = (Point::from(corner) - Point::new(301, 7), Pattern::new(Size::new(size.0, size.1)));
        cells.into_iter().for_each(|(x, y, state)| pattern.set(x, y, state));
        let mut pair = pair(Size::new(602, 14), edge, rules[0]);
        pair.soup(0.3, 7).advance(2).both(|engine| engine.stamp(&pattern, corner, blend)).advance(2);
        let region = Region::new(corner - 3, pattern.size());
        prop_assert_eq!(pair.tested.read(region), pair.reference.read(region));
        let checkpoint = pair.reference.checkpoint().unwrap();
        pair.both(|engine| engine.reset(Grid::new(Size::square(8), Edge::Torus), rules[1])).advance(2);
        pair.both(|engine| engine.restore(&checkpoint)).advance(1);
    }
}
