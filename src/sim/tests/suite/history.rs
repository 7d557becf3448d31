use super::*;
use crate::sim::history::{Budget, History};

#[test]
fn ten_steps_forward_and_ten_back_give_the_same_cells_and_ages_on_a_large_field() {
    let mut sim = soup(1500);
    go_to(&mut sim, 100);
    let before = state(&mut sim);
    (0..10).for_each(|_| sim.step().unwrap());
    finish(&mut sim);
    assert_eq!(sim.generation(), 110);
    (100..110).rev().for_each(|generation| go_to(&mut sim, generation));
    assert!(state(&mut sim) == before);
    go_to(&mut sim, 90);
    go_to(&mut sim, 89);
    assert!(sim.history().replay_length().0 < 16, "going back left a checkpoint");
}

#[test]
fn quick_steps_back_on_a_huge_field_wait_for_the_last_of_them() {
    let mut sim = soup(6000);
    sim.history_mut().want_checkpoint();
    finish(&mut sim);
    let start = sim.count();
    (0..3).for_each(|_| step(&mut sim));
    let revision = sim.source().revision();
    for generation in [2, 1, 0] {
        sim.seek(Seek::Generation(generation));
        sim.tick(sim.time()).unwrap();
    }
    assert_eq!((sim.source().revision(), sim.status()), (revision, Status::Replaying));
    sim.tick(sim.time() + SECOND).unwrap();
    assert_eq!(sim.engine_mut().count().unwrap(), start);
}

#[test]
fn undo_crosses_a_change_of_family_and_brings_the_dying_cells_back() {
    let mut sim = soup(40);
    edit(
        &mut sim,
        Edit::Configure { rule: "345/2/4".parse().unwrap(), grid: Grid::new(Size::square(40), Edge::Torus) },
    );
    go_to(&mut sim, 9);
    let before = state(&mut sim);
    edit(&mut sim, Edit::Configure { rule: Rule::LIFE, grid: Grid::new(Size::square(40), Edge::Torus) });
    step(&mut sim);
    let after = state(&mut sim);
    (0..2).for_each(|_| seek(&mut sim, Seek::Undo));
    assert!(state(&mut sim) == before);
    (0..2).for_each(|_| seek(&mut sim, Seek::Redo));
    assert!(state(&mut sim) == after && !sim.history().can_redo());
}

#[test]
fn undoing_an_edit_made_while_running_goes_to_just_before_it() {
    let mut sim = soup(40);
    sim.start();
    wait(&mut sim, SECOND);
    let before = state(&mut sim);
    edit(&mut sim, stamp("OOOOO", Point::ONE));
    wait(&mut sim, SECOND);
    assert_eq!((sim.status(), sim.generation()), (Status::Running, 20));
    seek(&mut sim, Seek::Undo);
    assert!(state(&mut sim) == before && sim.status() == Status::Idle);
    seek(&mut sim, Seek::Undo);
    assert_eq!(sim.generation(), 0);
}

#[test]
fn reset_keeps_the_chosen_edge_and_can_be_undone() {
    let mut sim = soup(40);
    let population = sim.count().population;
    go_to(&mut sim, 50);
    edit(&mut sim, Edit::Configure { rule: Rule::LIFE, grid: Grid::new(Size::square(40), Edge::Wall) });
    let before = state(&mut sim);
    sim.reset().unwrap();
    finish(&mut sim);
    assert_eq!((sim.counters(), sim.grid().edge()), ((0, Some(population)), Edge::Wall));
    seek(&mut sim, Seek::Undo);
    assert!(state(&mut sim) == before);
}

#[test]
fn a_huge_pattern_arrives_in_several_ticks_and_can_be_undone_half_way() {
    let (mut sim, soup) = (empty(4100, Edge::Torus), Soup::new(0.3, 1));
    let pattern = Arc::new(soup.pattern(sim.grid().region().size(), Rule::LIFE.family));
    sim.begin_step();
    sim.edit(Edit::Stamp { pattern: pattern.clone(), corner: sim.grid().anchor(), blend: Blend::Over })
        .unwrap();
    sim.tick(sim.time()).unwrap();
    let (so_far, all) = (sim.engine_mut().count().unwrap().population, pattern.population().into());
    // The CPU takes it all at once.
    assert!((1..all).contains(&so_far) || (so_far, sim.engine_mut().processor()) == (all, Processor::Cpu));
    seek(&mut sim, Seek::Undo);
    assert_eq!(sim.count().population, 0);
    seek(&mut sim, Seek::Redo);
    let whole = sim.grid().region();
    assert!(sim.engine_mut().read(whole).unwrap() == *pattern);
}

#[test]
fn a_long_game_stays_within_its_budget_and_can_still_step_back() {
    let mut sim = empty(48, Edge::Torus);
    let budget = Budget { checkpoint_bytes: 5 * 48 * 32, checkpoints: 64, edit_bytes: 1 << 20, edits: 12 };
    *sim.history_mut() = History::new(sim.grid(), sim.rule(), budget);
    for round in 1..=30 {
        edit(&mut sim, stamp(".OO/OO./.O.", Point::new(round - 24, -21)));
        go_to(&mut sim, round as u64 * 600);
        let used = sim.history().usage();
        assert!(used.checkpoint_bytes <= budget.checkpoint_bytes && used.edits <= budget.edits, "{used:?}");
    }
    let last = state(&mut sim);
    go_to(&mut sim, 17_999);
    step(&mut sim);
    assert!(state(&mut sim) == last && sim.history().earliest_generation() > 0);
    sim.reset().unwrap();
    finish(&mut sim);
    assert_eq!(sim.counters(), (0, Some(5)));
}

#[test]
fn an_endless_run_takes_a_bounded_log() {
    let mut sim = empty(48, Edge::Torus);
    *sim.history_mut() = History::new(sim.grid(), sim.rule(), Budget { checkpoints: 6, ..Budget::default() });
    sim.set_speed(Speed::PerSecond(600.0));
    sim.start();
    (0..40).for_each(|_| wait(&mut sim, SECOND));
    let used = sim.history().usage();
    assert!(used.checkpoints == 6 && used.edits <= 10, "{used:?}");
}
