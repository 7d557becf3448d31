//! Fields built from Life against the reference.

use super::hashlife;
use crate::life::testing::centred;
use crate::life::{Edge, Engine, Grid, Pattern, Rule, Size, Soup};
use crate::machine::circuit::Role;
use crate::machine::life_in_life::BLUEPRINT;
use crate::machine::{LifeInLife, TooLarge};

fn check(field: &Pattern, generations: u64) {
    let (built, grid) = (LifeInLife::new(field).unwrap(), Grid::new(field.size(), Edge::Wall));
    let (mut reference, mut engine) = (centred(field, grid, Rule::LIFE), hashlife());
    assert_eq!(built.read(&built.cells), *field);
    engine.load(&built.cells, 0);
    for generation in 0..=generations {
        engine.advance(built.ready + generation * built.period - engine.generation(), None).unwrap();
        let cells = engine.cells();
        assert_eq!(built.read(&cells), reference.read(grid.region()).unwrap(), "generation {generation}");
        assert!(
            built.cells.bounds().grown(built.first.extent).encloses(cells.bounds()),
            "gliders have escaped"
        );
        reference.advance(1).unwrap();
    }
}

#[test]
fn a_small_field_plays_life() {
    check(&Pattern::from_picture("OO./OOO/O.."), 2);
}

#[test]
#[ignore = "it takes a minute"]
fn a_glider_and_random_fields_play_life() {
    check(&Pattern::from_picture(".O..../..O.../OOO.../....../....../......"), 16);
    for (seed, size) in (1..).zip([Size::square(1), Size::new(7, 1), Size::new(1, 7), Size::square(16)]) {
        check(&Soup::new(0.5, seed).pattern(size, Rule::LIFE.family), 4);
    }
}

/// This holds for every field, whichever way its signals take.
#[test]
fn the_clock_leaves_time_for_the_slowest_signal() {
    let (layout, built) = (&BLUEPRINT.layout, LifeInLife::new(&Pattern::from_picture("O")).unwrap());
    let [alive, pulse, tick] = ["alive", "pulse", "tick"].map(|name| layout.element(name));
    let most = |from, to| layout.delay(from, to).unwrap()[1];
    // More than the two gates at the ends of a way take, which its delay leaves out.
    let slack = 1500;
    let thinking = ["set", "reset"].map(|name| most(alive, layout.element(name))).into_iter().max().unwrap();
    let lighting = layout.having(Role::Lamp).map(|lamp| most(alive, lamp)).max().unwrap();
    assert!(most(pulse, alive) + thinking.max(lighting) + slack < built.period);
    // The first pulse comes right after the first reading.
    assert!(thinking + slack < built.ready && built.ready < built.period);

    let [start, end] = layout.delay(tick, pulse).unwrap();
    assert!(end - start > layout.delay(alive, alive).unwrap()[0] + slack, "a pulse must fill the latch");
    let soonest_news = ["pair1", "pair2"].map(|name| layout.delay(alive, layout.element(name)).unwrap()[0]);
    assert!(soonest_news.iter().all(|&news| end - start + most(pulse, alive) + slack < news));
}

#[test]
fn the_largest_field_shares_its_squares_and_a_larger_one_is_refused() {
    let field = Soup::new(0.5, 1).pattern(Size::square(32), Rule::LIFE.family);
    let built = LifeInLife::new(&field).unwrap();
    assert!(built.read(&built.cells) == field && built.cells.is_repetitive());
    let size = Size::new(41, 25);
    assert_eq!(LifeInLife::new(&Pattern::new(size)).err(), Some(TooLarge { size }));
}
