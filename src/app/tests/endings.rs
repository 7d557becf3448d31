use super::*;
use crate::life::Ending;

/// Runs with so many generations between two counts, until the end is noticed.
fn ending(app: &mut App, stride: u32) -> Option<(Ending, u64)> {
    app.perform(Command::SetSpeed(Speed::PerSecond(stride.into())));
    app.perform(Command::Start);
    (0..600).find_map(|_| {
        app.wait(SECOND);
        app.settled().map(|settled| (settled.kind, settled.period))
    })
}

#[test]
fn each_ending_is_named_with_its_least_period_at_any_speed() {
    let pulsar = crate::library::find("pulsar").unwrap();
    for stride in [1, 60] {
        assert_eq!(ending(&mut with("OO", 9, Edge::Wall), stride), Some((Ending::Extinct, 1)));
        assert_eq!(ending(&mut with("OO/O.", 9, Edge::Wall), stride), Some((Ending::Still, 1)));
        assert_eq!(ending(&mut with("OO/O.", 2, Edge::Wall), stride), Some((Ending::Full, 1)));
        let mut app = app();
        app.perform(Command::Show(pulsar));
        assert_eq!(ending(&mut app, stride), Some((Ending::Cycle, 3)));
        assert_eq!(notice(&app), "The field repeats every 3 generations.");
    }
}

#[test]
fn a_glider_that_circles_a_torus_is_caught_though_its_population_never_changes() {
    assert_eq!(ending(&mut with(GLIDER, 64, Edge::Torus), 100), Some((Ending::Cycle, 256)));
}

#[test]
fn it_can_pause_at_the_end_and_an_edit_reopens_the_game() {
    let mut app = with("OOO", 16, Edge::Wall);
    app.perform(Command::SetSettings(Box::new(Settings {
        pause_when_settled: true,
        ..app.settings().clone()
    })));
    assert_eq!(ending(&mut app, 1), Some((Ending::Cycle, 2)));
    assert!(!app.is_running());
    drag(&mut app, Point::ZERO, Point::X, false);
    assert_eq!(app.settled(), None);
}

#[test]
fn a_field_that_was_only_cleared_has_not_died() {
    let mut app = app();
    app.perform(Command::Clear);
    assert_eq!((app.settled(), notice(&app)), (None, String::new()));
}

#[test]
fn the_population_curve_follows_steps_both_ways() {
    let mut app = with(".OO/OO./.O.", 32, Edge::Wall);
    let curve = |app: &App| app.populations().iter().map(|count| count.population).collect::<Vec<_>>();
    (0..4).for_each(|_| app.perform(Command::Step));
    assert_eq!(curve(&app), [5, 6, 7, 9, 8]);
    app.perform(Command::StepBack);
    assert_eq!(curve(&app), [5, 6, 7, 9]);
    app.perform(Command::Clear);
    assert_eq!(curve(&app), [0]);
}
