use std::time::{Duration, Instant};

use super::piece::random_placement;
use super::*;
use crate::life::{Blend, Count, Engine, Pattern, Point, Reference, Rule};
use crate::nim::{Dice, Player};

const FRIENDS: Terms = Terms { mode: Mode::Placement, computer: None };

fn random_cell(dice: &mut Dice, width: usize) -> Point {
    Point::new(dice.below(width) as i64, dice.below(24) as i64)
}

fn arena_of(picture: &str) -> Arena {
    let mut arena = Arena::default();
    for (x, y, state) in Pattern::from_picture(picture).cells() {
        arena.set(Point::new(x.into(), y.into()), Some(Player::BOTH[usize::from(state) - 1]));
    }
    arena
}

/// Lets time pass until a person is asked or the duel is over.
fn wait(duel: &mut Duel) {
    while let Some(due) = duel.next_tick() {
        duel.tick(due, Duration::ZERO);
    }
}

#[test]
fn the_arena_follows_the_reference_engine() {
    let (mut dice, mut arena) = (Dice::new(1), Arena::default());
    for _ in 0..350 {
        arena.set(random_cell(&mut dice, 32), dice.pick(&Player::BOTH));
    }
    let mut reference = Reference::new(Arena::GRID, Rule::IMMIGRATION).unwrap();
    reference.stamp(&arena.pattern(), Arena::CORNER, Blend::Over).unwrap();
    for generation in 1..=60 {
        arena = arena.next();
        reference.advance(1).unwrap();
        assert_eq!(arena.pattern(), reference.read(Arena::GRID.region()).unwrap(), "generation {generation}");
    }
    let Count { population, second_colour, .. } = reference.count().unwrap();
    assert_eq!(arena.populations().map(u128::from), [population - second_colour, second_colour]);
}

#[test]
fn every_ending_is_told_apart() {
    let cases = [
        ("11....2/11", DuelEnding::Conquest, Some(Player::One), 1),
        ("1....2", DuelEnding::Extinction, None, 1),
        ("111....22/.......22", DuelEnding::Settled, Some(Player::Two), 2),
        ("11....22/11....22", DuelEnding::Settled, None, 1),
        (".1/..1/111.............22/................22", DuelEnding::Limit, Some(Player::One), 12),
    ];
    for (picture, ending, winner, generation) in cases {
        let mut referee = Referee::hands_off(arena_of(picture), 12);
        assert_eq!(referee.play_out(), DuelOutcome { ending, winner }, "{picture}");
        assert_eq!(referee.generation(), generation, "{picture}");
    }
}

/// In how many of 100 seeded duels the computer beats a visitor who touches the cells that `visitor` names.
fn computer_wins(mode: Mode, strength: Strength, visitor: impl Fn(&Duel, &mut Dice) -> Vec<Point>) -> usize {
    let wins = |&seed: &u64| {
        let (now, mut dice) = (Instant::now(), Dice::new(!seed));
        let mut duel = Duel::new(Terms { mode, computer: Some(strength) }, Player::One, seed, now);
        duel.apply(Action::Hold(None), now);
        while duel.awaited().is_some() {
            visitor(&duel, &mut dice).into_iter().for_each(|cell| duel.apply(Action::Touch(cell), now));
            duel.apply(Action::Proceed, now);
            wait(&mut duel);
        }
        duel.wins() == [0, 1]
    };
    (0..100).filter(wins).count()
}

#[test]
fn the_computer_wins_at_least_80_of_100_against_random_play() {
    let scattered = |_: &Duel, dice: &mut Dice| (0..Terms::BUDGET).map(|_| random_cell(dice, 16)).collect();
    let patterns = |_: &Duel, dice: &mut Dice| random_placement(Player::One, Terms::BUDGET, dice).concat();
    let near_life = |duel: &Duel, dice: &mut Dice| {
        let cells = std::iter::repeat_with(|| random_cell(dice, 32));
        cells.filter(|&cell| duel.referee().arena().is_near_life(cell)).take(1).collect()
    };
    let wins = [
        computer_wins(Mode::Placement, Strength::Easy, scattered),
        computer_wins(Mode::Placement, Strength::Strong, scattered),
        computer_wins(Mode::Placement, Strength::Strong, patterns),
        computer_wins(Mode::Turns, Strength::Strong, near_life),
    ];
    assert!(wins.iter().all(|&wins| wins >= 80), "{wins:?}");
    let easy = [
        computer_wins(Mode::Placement, Strength::Easy, patterns),
        computer_wins(Mode::Turns, Strength::Easy, near_life),
    ];
    let is_beatable = easy.iter().all(|wins| (60..90).contains(wins));
    assert!(is_beatable, "the easy computer should be beatable: {easy:?}");
}

#[test]
fn placing_keeps_to_the_half_and_the_budget() {
    let now = Instant::now();
    let mut duel = Duel::new(FRIENDS, Player::One, 0, now);
    let mut act = |action| {
        duel.apply(action, now);
        (duel.refusal(), duel.referee().arena().populations())
    };
    assert_eq!(act(Action::Proceed), (Some(DuelRefusal::NothingPlaced), [0, 0]));
    assert_eq!(act(Action::Touch(Point::new(16, 0))), (Some(DuelRefusal::OtherHalf), [0, 0]));
    assert_eq!(act(Action::Touch(Point::new(-1, 99))), (None, [0, 0]));
    act(Action::Hold(None));
    act(Action::Touch(Point::new(0, 0)));
    (0..24).for_each(|y| _ = act(Action::Stroke(Point::new(0, y))));
    assert_eq!(act(Action::Stroke(Point::new(1, 23))), (Some(DuelRefusal::OverBudget), [24, 0]));
    assert_eq!(act(Action::Touch(Point::new(0, 5))), (None, [23, 0]));
    assert_eq!(act(Action::TakeBack), (None, [24, 0]));
    act(Action::Proceed);
    assert_eq!(act(Action::TakeBack), (None, [24, 0]));
    act(Action::Hold(Some(Piece { entry: crate::library::find("acorn").unwrap(), quarter_turns: 0 })));
    assert_eq!(act(Action::Touch(Point::new(16, 23))), (None, [24, 7]));
    let arena = duel.referee().arena();
    assert!(Arena::half(Player::One).points().all(|cell| arena.owner(cell) != Some(Player::Two)));
    assert_eq!(PIECES.len(), 6);
}

#[test]
fn in_a_rematch_the_computer_places_first() {
    let now = Instant::now();
    let mut duel = Duel::new(Terms { computer: Some(Strength::Strong), ..FRIENDS }, Player::One, 0, now);
    duel.apply(Action::Rematch, now);
    wait(&mut duel);
    assert_eq!(duel.phase(), DuelPhase::Placing(Player::One));
    assert!(duel.cells_left(Player::Two) < Terms::BUDGET / 2);
}

#[test]
fn the_run_keeps_its_pace_through_slow_frames() {
    let (start, pace) = (Instant::now(), Duration::from_millis(50));
    let mut duel = Duel::new(FRIENDS, Player::One, 0, start);
    let acorn = Piece { entry: crate::library::find("acorn").unwrap(), quarter_turns: 0 };
    for x in [8, 24] {
        for action in [Action::Hold(Some(acorn)), Action::Touch(Point::new(x, 12)), Action::Proceed] {
            duel.apply(action, start);
        }
    }
    let first = duel.next_tick().unwrap();
    (0..=4).for_each(|frame| duel.tick(first + 5 * pace * frame, pace));
    assert_eq!(duel.referee().generation(), 21);
}

#[test]
fn turns_start_even_and_alternate_with_generations() {
    let now = Instant::now();
    let mut duel = Duel::new(Terms { mode: Mode::Turns, ..FRIENDS }, Player::One, 5, now);
    let [one, two] = duel.referee().arena().populations();
    assert_eq!(one, two);
    duel.apply(Action::Touch(Point::ZERO), now);
    duel.apply(Action::Touch(Point::ONE), now);
    assert_eq!(duel.referee().arena().populations(), [one + 1, two]);
    wait(&mut duel);
    assert_eq!((duel.phase(), duel.referee().generation()), (DuelPhase::Moving(Player::Two), 1));
}
