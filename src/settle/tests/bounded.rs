use std::collections::HashMap;

use proptest::prelude::*;

use super::{DIEHARD, settle};
use crate::life::testing::{GLIDER, centred, edges, seeded};
use crate::life::{
    Blend, Cells, Checkpoint, Count, Edge, Ending, Engine, EngineError, Grid, Pattern, Point, Reference,
    Region, Rule, Settled, Size, Soup,
};
use crate::settle::hash_log::HashLog;

fn field(picture: &str, size: Size, rule: &str) -> Reference {
    centred(&Pattern::from_picture(picture), Grid::new(size, Edge::Torus), rule.parse().unwrap())
}

/// Keeps every generation, and so needs no cleverness.
fn brute_force(engine: &mut Reference, last: u64) -> Option<Settled> {
    let (grid, rule) = (engine.grid(), engine.rule());
    let mut seen = HashMap::new();
    loop {
        let count = engine.count().unwrap();
        let cells: Vec<_> = engine.read(grid.region()).unwrap().cells().collect();
        let phase = rule.alternates() && count.generation % 2 == 1;
        if cells.is_empty() {
            return Some(Settled { kind: Ending::Extinct, since: count.generation, period: 1 });
        } else if let Some(since) = seen.insert((cells, phase), count.generation) {
            return Some(Settled::new(since, count.generation - since, count.population, grid));
        } else if count.generation == last {
            return None;
        }
        engine.advance(1).unwrap();
    }
}

#[test]
fn the_textbook_endings() {
    let ending = |kind, since, period| Some(Settled { kind, since, period });
    let run = |picture, side, rule| settle(&mut field(picture, Size::square(side), rule), None);
    assert_eq!(run(DIEHARD, 64, "life"), ending(Ending::Extinct, 130, 1));
    assert_eq!(run(GLIDER, 64, "life"), ending(Ending::Cycle, 0, 256));
    assert_eq!(run("OO/O.", 8, "life"), ending(Ending::Still, 1, 1));
    assert_eq!(run("OOOOOOOOOO", 32, "life"), ending(Ending::Cycle, 2, 15));
    assert_eq!(run("O", 7, "B12345678/S012345678"), ending(Ending::Full, 3, 1));
}

#[test]
fn a_limit_counts_to_the_generation() {
    for (picture, known_at) in [(DIEHARD, 130), (GLIDER, 4 * 37)] {
        for last in [known_at - 1, known_at] {
            let mut engine = field(picture, Size::square(37), "life");
            assert_eq!(settle(&mut engine, Some(last)).is_some(), last == known_at);
            assert_eq!(engine.generation(), last);
        }
    }
}

#[test]
fn a_period_longer_than_the_first_copies_is_exact() {
    let mut engine = field("OO.../O.O../O....", Size::new(19, 17), "life");
    let expected = brute_force(&mut engine.clone(), u64::MAX);
    assert_eq!(expected.map(|settled| settled.period), Some(4 * 19 * 17));
    assert_eq!(settle(&mut engine, None), expected);
}

#[test]
fn a_prime_period_is_seen_within_a_few_turns() {
    let (lead, period) = (50_000, 10_007);
    let (mut hash_log, mut generation) = (HashLog::new(Rule::LIFE, 0), 0);
    let hash = |generation| if generation < lead { generation } else { lead + (generation - lead) % period };
    let mut counts = 0;
    while hash_log.record(Count { generation, hash: hash(generation), ..Count::default() }).is_none() {
        (generation, counts) = (hash_log.next(generation), counts + 1);
    }
    assert!(generation < 2 * (lead + period) && counts < generation / 40, "{counts} counts to {generation}");
}

/// An engine whose hash is only the population, so that most of what it proposes is wrong.
struct WeakHash(Reference);

macro_rules! forward {
    ($($name:ident($($argument:ident: $type:ty),*) -> $output:ty;)*) => {$(
        fn $name(&mut self, $($argument: $type),*) -> $output {
            self.0.$name($($argument),*)
        }
    )*};
}

impl Engine for WeakHash {
    fn grid(&self) -> Grid {
        self.0.grid()
    }

    fn rule(&self) -> Rule {
        self.0.rule()
    }

    fn generation(&self) -> u64 {
        self.0.generation()
    }

    fn count(&mut self) -> Result<Count, EngineError> {
        self.0.count().map(|count| Count { hash: count.population as u64, ..count })
    }

    forward! {
        set_generation(generation: u64) -> ();
        reset(grid: Grid, rule: Rule) -> Result<(), EngineError>;
        load(cells: &Cells) -> Result<(), EngineError>;
        cells() -> Result<Cells, EngineError>;
        fill(soup: Soup, size: Size) -> Result<(), EngineError>;
        stamp(pattern: &Pattern, corner: Point, blend: Blend) -> Result<(), EngineError>;
        advance(generations: u64) -> Result<(), EngineError>;
        finish() -> Result<(), EngineError>;
        read(region: Region) -> Result<Pattern, EngineError>;
        checkpoint() -> Result<Checkpoint, EngineError>;
        restore(checkpoint: &Checkpoint) -> Result<(), EngineError>;
    }
}

#[test]
fn equal_hashes_and_a_constant_population_prove_nothing() {
    let mut engine = WeakHash(field(GLIDER, Size::square(40), "life"));
    assert_eq!(settle(&mut engine, Some(100)), None);
    assert_eq!(engine.generation(), 100);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn it_agrees_with_brute_force(
        (width, height) in (1..9u32, 1..9u32),
        edge in edges(),
        rule in prop::sample::select(vec!["life", "B1357/S1357", "B03/S23", "B017/S1", "/2/3", "Immigration", "B2/S34H", "B25/S2345678"]),
        seed: u64,
        (start, limit) in (0..3u64, 0..200u64),
    ) {
        let mut engine = Reference::new(Grid::new(Size::new(width, height), edge), rule.parse().unwrap()).unwrap();
        engine.fill(Soup::new(0.4, seed), Size::new(width, height)).unwrap();
        engine.set_generation(start);
        let mut plain = engine.clone();
        prop_assert_eq!(settle(&mut engine, Some(start + limit)), brute_force(&mut plain, start + limit));
        prop_assert_eq!(engine.generation(), plain.generation());
        prop_assert_eq!(engine.checkpoint().unwrap().blocks, plain.checkpoint().unwrap().blocks);
    }
}
