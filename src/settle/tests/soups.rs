use proptest::prelude::*;

use super::{field, in_life};
use crate::census;
use crate::cpu::VectorEngine;
use crate::life::testing::{open_grids, places, rule, seeded};
use crate::life::{Cells, Ending, Engine, Grid, Reference, Rule, Settled, Size, Soup};
use crate::settle::open::run_until_ending;
use crate::settle::seeker::SearchLimit;

/// How many there are of each object, if every cell belongs to one.
fn objects(engine: &mut VectorEngine) -> Option<Vec<(String, u64)>> {
    let census =
        census::take(&engine.cells().unwrap(), engine.grid(), engine.rule(), &Default::default()).unwrap();
    let counts = census.entries.iter().map(|entry| (entry.species.apgcode().to_owned(), entry.count));
    (census.unidentified_cells == 0).then(|| counts.collect())
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The census shares no code with the search.
    #[test]
    fn a_census_is_the_same_from_the_stable_generation_on_and_not_before(seed: u64, place in places()) {
        let cells = Cells::of(&Soup::new(0.5, seed).pattern(Size::square(10), Rule::LIFE.family), place);
        let settled = in_life(&cells, None).unwrap();
        let mut engine = field(&cells, Grid::PLANE, Rule::LIFE);
        let mut after = |generations| engine.advance(generations).map(|()| objects(&mut engine)).unwrap();
        let [before, first, later] = [settled.since - 1, 1, 4001].map(&mut after);
        prop_assert!(first.is_some() && before != first);
        let has_ships = first.iter().flatten().any(|(code, _)| code.starts_with("xq"));
        prop_assert_eq!((first, settled.kind == Ending::Stable), (later, has_ships));
    }

    #[test]
    fn a_plain_run_bears_out_the_ending_and_the_ages(
        grid in open_grids(),
        rule in prop::sample::select(vec!["life", "B36/S23", "Immigration", "B2/S34H", "B45/S34L", "23/3/3", "B026/S1"]).prop_map(rule),
        (seed, start, limit) in (any::<u64>(), 0..3u64, 0..300u64),
    ) {
        let soup = Cells::centred(&Soup::new(0.5, seed).pattern(Size::square(6), rule.family));
        let (mut engine, mut plain) = (field(&soup, grid, rule), Reference::new(grid, rule).unwrap());
        plain.load(&soup).unwrap();
        plain.set_generation(start);
        engine.set_generation(start);
        let budget = SearchLimit::Budget { generations: limit, work: 50_000, slowest_ship: 32 };
        let settled = run_until_ending(&mut engine, budget, |_| {}).unwrap();
        let (mut seen, mut repeat) = (Vec::new(), None);
        for generation in start..=engine.generation() {
            plain.advance(generation - plain.generation()).unwrap();
            let now = (plain.cells().unwrap(), rule.is_stored_inverted(generation));
            let earlier = if now.0.is_empty() { Some(seen.len()) } else { seen.iter().position(|it| *it == now) };
            let named = |since| Settled::new(since, generation - since, now.0.population(), grid);
            repeat = repeat.or(earlier.map(|index| named(start + index as u64)));
            seen.push(now);
        }
        prop_assert_eq!(plain.first_difference(&engine.checkpoint().unwrap()), None);
        prop_assert_eq!(settled.filter(|it| ![Ending::Stable, Ending::Growing].contains(&it.kind)), repeat);
        if let Some(Settled { kind, period, .. }) = settled {
            let mut gain = |turns: u64| {
                let before = engine.count().unwrap().population as i64;
                engine.advance(turns * period).unwrap();
                engine.count().unwrap().population as i64 - before
            };
            let first = gain(1);
            prop_assert_eq!((first > 0, gain(100)), (kind == Ending::Growing, 100 * first));
        }
    }
}
