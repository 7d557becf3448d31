use super::*;
use crate::life::Ending;

/// Runs with so many generations between two counts, until the end is noticed.
fn ending(sim: &mut Simulation, stride: u32) -> Option<(Ending, u64)> {
    sim.set_speed(Speed::PerSecond(stride.into()));
    sim.start();
    (0..600).find_map(|_| {
        wait(sim, SECOND);
        sim.settled().map(|settled| (settled.kind, settled.period))
    })
}

#[test]
fn each_ending_is_named_with_its_least_period_at_any_speed() {
    for stride in [1, 60] {
        assert_eq!(ending(&mut with("OO", 9, Edge::Wall), stride), Some((Ending::Extinct, 1)));
        assert_eq!(ending(&mut with("OO/O.", 9, Edge::Wall), stride), Some((Ending::Still, 1)));
        assert_eq!(ending(&mut with("OO/O.", 2, Edge::Wall), stride), Some((Ending::Full, 1)));
        assert_eq!(ending(&mut with("OOOOOOOOOO", 30, Edge::Wall), stride), Some((Ending::Cycle, 15)));
    }
}

#[test]
fn a_glider_that_circles_a_torus_is_caught_though_its_population_never_changes() {
    assert_eq!(ending(&mut with(".O./..O/OOO", 64, Edge::Torus), 100), Some((Ending::Cycle, 256)));
}

#[test]
fn an_edit_reopens_the_game_and_an_empty_field_has_not_died() {
    let mut sim = with("OOO", 16, Edge::Wall);
    assert_eq!(ending(&mut sim, 1), Some((Ending::Cycle, 2)));
    edit(&mut sim, stamp("OO", Point::splat(-8)));
    assert_eq!(sim.settled(), None);
    sim.replace(sim.grid(), Rule::LIFE, 0, Origin::Drawing).unwrap();
    finish(&mut sim);
    assert_eq!((sim.count().population, sim.settled()), (0, None));
}

#[test]
fn the_population_curve_follows_steps_both_ways() {
    let mut sim = with(".OO/OO./.O.", 32, Edge::Wall);
    let curve = |sim: &Simulation| sim.populations().iter().map(|it| it.population).collect::<Vec<_>>();
    (0..4).for_each(|_| step(&mut sim));
    assert_eq!(curve(&sim), [5, 6, 7, 9, 8]);
    go_to(&mut sim, 3);
    assert_eq!(curve(&sim), [5, 6, 7, 9]);
    sim.replace(sim.grid(), Rule::LIFE, 0, Origin::Drawing).unwrap();
    finish(&mut sim);
    assert_eq!(curve(&sim), [0]);
}

#[test]
fn a_huge_still_field_is_compared_band_by_band() {
    let mut sim = empty(6000, Edge::Wall);
    edit(&mut sim, stamp("OO/OO", Point::splat(2998)));
    (0..4).for_each(|_| step(&mut sim));
    assert_eq!(sim.settled().map(|settled| settled.period), Some(1));
}

#[test]
fn a_population_is_shown_only_beside_its_own_generation() {
    let mut sim = with("OOOO", 6000, Edge::Wall);
    sim.step().unwrap();
    assert_eq!(sim.counters(), (0, Some(4)));
    finish(&mut sim);
    assert_eq!(sim.counters(), (1, Some(6)));
    sim.replace(sim.grid(), Rule::LIFE, 0, Origin::Drawing).unwrap();
    assert_eq!(sim.counters(), (0, None));
}
