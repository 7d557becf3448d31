use super::*;
use crate::app::history::{Budget, History};

#[test]
fn ten_steps_forward_and_ten_back_give_the_same_cells_and_ages_on_a_large_field() {
    let mut app = soup(1500);
    app.perform(Command::GoTo(100));
    let blocks = |app: &mut App| app.engine.checkpoint().unwrap().blocks;
    let before = blocks(&mut app);
    (0..10).for_each(|_| app.apply(Command::Step, app.time()));
    app.finish();
    assert!(app.generation() == 110 && blocks(&mut app) != before);
    (0..10).for_each(|_| app.perform(Command::StepBack));
    assert!(app.generation() == 100 && blocks(&mut app) == before);
    app.perform(Command::GoTo(90));
    app.perform(Command::StepBack);
    assert!(app.history.replay_length().0 < 16, "going back left a checkpoint");
}

#[test]
fn quick_steps_back_on_a_huge_field_wait_for_the_last_of_them() {
    let mut app = soup(6000);
    app.history.wish_checkpoint();
    app.grant_checkpoint();
    app.finish();
    let start = app.count();
    (0..3).for_each(|_| app.perform(Command::Step));
    let revision = app.engine.revision();
    (0..3).for_each(|_| app.apply(Command::StepBack, app.time()));
    app.tick(app.time());
    assert_eq!(app.engine.revision(), revision);
    app.tick(app.time() + SECOND);
    assert_eq!(app.engine.count().unwrap(), start);
}

#[test]
fn undo_crosses_a_change_of_family_and_brings_the_dying_cells_back() {
    let mut app = soup(40);
    app.perform(Command::SetRule(rule("345/2/4")));
    app.perform(Command::GoTo(9));
    let before = state(&mut app);
    app.perform(Command::SetRule(Rule::LIFE));
    app.perform(Command::Step);
    let after = state(&mut app);
    (0..2).for_each(|_| app.perform(Command::Undo));
    assert_eq!(state(&mut app), before);
    (0..2).for_each(|_| app.perform(Command::Redo));
    assert_eq!((state(&mut app), app.can_redo()), (after, false));
}

#[test]
fn undoing_a_stroke_made_while_running_goes_to_just_before_it() {
    let mut app = app();
    app.wait(SECOND);
    let before = state(&mut app);
    drag(&mut app, Point::new(5, 60), Point::new(90, 70), false);
    app.wait(SECOND);
    assert!(app.is_running() && app.generation() == 20);
    app.perform(Command::Undo);
    assert_eq!((state(&mut app), app.is_running()), (before, false));
    app.perform(Command::Undo);
    assert_eq!((app.generation(), app.can_undo()), (0, false));
}

#[test]
fn reset_keeps_the_chosen_edge_and_can_be_undone() {
    let mut app = app();
    let gun = app.cells();
    app.perform(Command::GoTo(50));
    app.perform(Command::SetEdge(Edge::Torus));
    let before = state(&mut app);
    app.perform(Command::Reset);
    assert_eq!((app.cells(), app.generation(), app.grid().edge), (gun, 0, Edge::Torus));
    app.perform(Command::Undo);
    assert_eq!(state(&mut app), before);
}

#[test]
fn a_long_session_stays_within_its_budget_and_can_still_step_back() {
    let mut app = empty(48, 48, Edge::Torus, Rule::LIFE);
    let budget = Budget { checkpoint_bytes: 5 * 48 * 32, checkpoints: 64, edit_bytes: 1 << 20, edits: 12 };
    app.history = History::new(app.grid(), app.rule(), budget);
    let mut reference = Reference::new(app.grid(), app.rule()).unwrap();
    for round in 1..=30 {
        drag(&mut app, Point::new(round, 3), Point::new(40, round), false);
        app.perform(Command::GoTo(round as u64 * 600));
        let used = app.history.usage();
        assert!(used.checkpoint_bytes <= budget.checkpoint_bytes && used.edits <= budget.edits, "{used:?}");
    }
    app.perform(Command::StepBack);
    reference.restore(&app.engine.checkpoint().unwrap()).unwrap();
    reference.advance(1).unwrap();
    app.perform(Command::Redo);
    assert_eq!(state(&mut app), state_of(&mut reference));
    app.perform(Command::GoTo(0));
    assert!(matches!(app.notice(), Some(Notice::HistoryBegins { generation: 1.. })));
    app.perform(Command::Reset);
    assert_eq!((app.generation(), app.count().population), (0, 40));
}

#[test]
fn an_endless_run_takes_a_bounded_log() {
    let mut app = app();
    app.history = History::new(app.grid(), app.rule(), Budget { checkpoints: 6, ..Budget::default() });
    app.perform(Command::Clear);
    app.perform(Command::SetSpeed(Speed::PerSecond(600.0)));
    app.perform(Command::Start);
    (0..40).for_each(|_| app.wait(SECOND));
    let used = app.history.usage();
    assert!(used.checkpoints == 6 && used.edits <= 10, "{used:?}");
}

#[test]
fn a_lost_device_loses_nothing() {
    let doomed = crate::gpu::testing::gpu_with_texture_limit(2048);
    let mut app = App::new(doomed.clone(), Settings::default(), Instant::now()).unwrap();
    app.perform(Command::GoTo(700));
    app.perform(Command::Start);
    drag(&mut app, Point::new(5, 60), Point::new(90, 70), false);
    app.wait(SECOND);
    let before = state(&mut app);
    doomed.device.destroy();
    app.apply(Command::Step, app.time());
    app.tick(app.time());
    app.apply(Command::Undo, app.time());
    app.recover(crate::gpu::testing::gpu(), app.time()).unwrap();
    app.finish();
    assert_eq!(state(&mut app), before);
    app.perform(Command::Undo);
    assert_eq!(app.generation(), 700);
}
