use std::collections::HashMap;
use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use super::computer::{longest_defences, moves_to_defeat};
use super::*;

fn rules(limit: u64, misere: bool) -> Rules {
    Rules { max_take: NonZeroU64::new(limit), misere }
}

/// No limit and every limit that matters for rows of up to 9, under both endings.
fn all_rules() -> impl Iterator<Item = Rules> {
    (0..=9).flat_map(|limit| [rules(limit, false), rules(limit, true)])
}

fn positions(rows: u32, counts: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..counts.pow(rows)).map(move |code| (0..rows).map(|row| code / counts.pow(row) % counts).collect())
}

/// A search of the game tree that knows nothing of binary numbers.
struct Tree {
    rules: Rules,
    known: HashMap<Vec<u64>, (bool, u64)>,
}

impl Tree {
    fn new(rules: Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    /// Whether the player to move wins, and after how many moves if the winner hurries and the loser stalls.
    fn solve(&mut self, mut rows: Vec<u64>) -> (bool, u64) {
        rows.sort_unstable();
        if let Some(&known) = self.known.get(&rows) {
            return known;
        }
        let next: Vec<_> = self.rules.moves(&rows).map(|step| self.solve(step.applied_to(&rows))).collect();
        let fastest_win = next.iter().filter(|(wins, _)| !wins).map(|&(_, length)| (true, length + 1)).min();
        let slowest_loss = next.iter().map(|&(_, length)| (false, length + 1)).max();
        let result = fastest_win.or(slowest_loss).unwrap_or((self.rules.misere, 0));
        self.known.insert(rows, result);
        result
    }
}

#[test]
fn the_winning_moves_are_those_of_the_game_tree() {
    for rules in all_rules() {
        let mut tree = Tree::new(rules);
        for rows in (1..=4).flat_map(|rows| positions(rows, 10)) {
            let hint = Hint::new(&rows, rules);
            let expected: Vec<_> =
                rules.moves(&rows).filter(|step| !tree.solve(step.applied_to(&rows)).0).collect();
            assert_eq!(hint.moves().collect::<Vec<_>>(), expected, "{rows:?} {rules:?}");
            assert_eq!(hint.is_winning(), tree.solve(rows.clone()).0, "{rows:?} {rules:?}");
        }
    }
}

#[test]
fn the_perfect_computer_resists_as_long_as_the_game_tree_allows() {
    for rules in all_rules() {
        let mut tree = Tree::new(rules);
        for rows in positions(4, 10).chain(positions(3, 17)).filter(|rows| rows.is_sorted()) {
            let (false, length) = tree.solve(rows.clone()) else { continue };
            assert_eq!(moves_to_defeat(&rows, rules), length, "{rows:?} {rules:?}");
            let defences = longest_defences(&rows, rules);
            assert_eq!(defences.is_empty(), length == 0, "{rows:?} {rules:?}");
            for defence in defences {
                assert_eq!(tree.solve(defence.applied_to(&rows)).1 + 1, length, "{rows:?} {rules:?}");
            }
        }
    }
}

fn trials(rows: &[u64], rules: Rules) -> Vec<(u64, Result<u64, HintObstacle>)> {
    Hint::new(rows, rules).trials().map(|trial| (trial.target, trial.take)).collect()
}

#[test]
fn the_trials_give_the_textbook_reasons() {
    let too_few = Err(HintObstacle::TooFew);
    assert_eq!(trials(&[3, 4, 5], rules(0, false)), [(1, Ok(2)), (6, too_few), (7, too_few)]);
    assert_eq!(trials(&[3, 4, 5], rules(3, false)), [(1, Ok(2)), (2, Ok(2)), (3, Ok(2))]);
    assert_eq!(trials(&[3, 4, 5], rules(3, true)), [(0, Ok(3)), (2, Ok(2)), (3, Ok(2))]);
    assert_eq!(trials(&[2, 2], rules(0, false))[0], (2, Err(HintObstacle::AlreadyThere)));
    assert_eq!(trials(&[1, 2, 3], rules(2, false))[2], (3, Err(HintObstacle::NoSuchRemainder)));

    let last = Hint::new(&[1, 1, 4], rules(0, true)).trials().last().unwrap();
    assert_eq!((last.is_reversed(), last.take, last.normal_take), (true, Ok(3), Ok(4)));
}

#[test]
fn the_largest_limit_and_counts_do_not_overflow() {
    let moves = |rows: &[u64], limit| Hint::new(rows, rules(limit, false)).moves().collect::<Vec<_>>();
    assert_eq!(moves(&[u64::MAX, 1], u64::MAX), [Move { row: 0, take: u64::MAX - 1 }]);
    assert_eq!(moves(&[u64::MAX, 1], u64::MAX - 1)[0], Move { row: 0, take: u64::MAX - 1 });
}

#[test]
fn the_notation_separates_numbers_once_one_has_two_digits() {
    assert_eq!(rules(3, false).notation(&[0, 3, 4, 5]), "0345≡0301");
    assert_eq!(rules(3, false).notation(&[10, 3]), "10 3 ≡ 2 3");
    assert_eq!(rules(0, false).notation(&[3, 4, 5]), "3-4-5");
}

#[test]
fn each_level_beats_a_guessing_player_more_often_than_the_last() {
    let wins = [Level::Easy, Level::Medium, Level::Perfect].map(|level| {
        let mut dice = Dice::new(1);
        let mut computer_wins = || {
            let mut game = Game::new(vec![3, 4, 5], Rules::default(), Player::Two);
            while let Some(player) = game.turn() {
                let rows = game.rows();
                let chosen = match player {
                    Player::One => dice.pick(&Rules::default().moves(&rows).collect::<Vec<_>>()),
                    Player::Two => level.choose(&rows, Rules::default(), &mut dice),
                };
                game.play(chosen.unwrap());
            }
            game.winner() == Some(Player::Two)
        };
        (0..200).filter(|_| computer_wins()).count()
    });
    assert!(wins[0] < 90 && wins[1] > 140 && wins[1] < 200 && wins[2] == 200, "{wins:?}");
}

fn table(rows: &[u64], rules: Rules, opponent: Opponent) -> Table {
    let mut table = Table::new(7);
    table.apply(Action::SetUp(Setup { rows: rows.to_vec(), rules, opponent, first: Player::One }));
    table
}

/// Makes a move and waits for the computer's answer. Returns how long that took.
fn play(table: &mut Table, row: usize, take: u64) -> Duration {
    (0..take).for_each(|_| table.apply(Action::MarkAnother { row }));
    table.apply(Action::Confirm);
    let start = Instant::now();
    let mut now = start;
    while let Some(due) = table.next_tick(now) {
        now = due;
        table.tick(now);
    }
    now - start
}

#[test]
fn marks_stay_in_one_row_and_under_the_limit() {
    let mut table = table(&[3, 4, 5], rules(2, false), Opponent::Friend);
    let mut mark = |row, place, marked| {
        table.apply(Action::Mark { row, place, marked });
        (table.refusal(), table.preview())
    };
    assert_eq!(mark(1, 0, true), (None, Some(vec![3, 3, 5])));
    assert_eq!(mark(2, 0, true), (Some(Refusal::SecondRow), Some(vec![3, 3, 5])));
    assert_eq!(mark(1, 3, true), (None, Some(vec![3, 2, 5])));
    assert_eq!(mark(1, 2, true), (Some(Refusal::OverLimit(2)), Some(vec![3, 2, 5])));
    assert_eq!(mark(1, 40, true), (None, Some(vec![3, 2, 5])));
    mark(1, 0, false);
    assert_eq!(mark(1, 3, false), (None, None));
    assert_eq!(mark(2, 0, true), (None, Some(vec![3, 4, 4])));
}

#[test]
fn the_computer_is_slow_and_its_move_cannot_be_meddled_with() {
    let mut table = table(&[3, 4, 5], Rules::default(), Opponent::Computer(Level::Perfect));
    assert!(play(&mut table, 0, 1) >= Duration::from_millis(1500));
    assert_eq!(table.game().rows(), [1, 4, 5]);

    table.apply(Action::MarkAnother { row: 0 });
    table.apply(Action::Confirm);
    table.apply(Action::MarkAnother { row: 1 });
    assert_eq!((table.refusal(), table.marks()), (Some(Refusal::ComputersTurn), None));
}

#[test]
fn undo_and_redo_skip_the_computers_answer_and_keep_the_score_right() {
    let mut table = table(&[1, 1], Rules::default(), Opponent::Computer(Level::Easy));
    play(&mut table, 0, 1);
    assert_eq!(table.score(), [0, 1]);
    table.apply(Action::Undo);
    assert_eq!((table.game().rows(), table.score(), table.undo_target()), (vec![1, 1], [0, 0], None));
    table.apply(Action::Redo);
    assert_eq!((table.game().rows(), table.score(), table.redo_target()), (vec![0, 0], [0, 1], None));
    assert_eq!(table.game().review(), Some(Review { loser: Player::One, slip: None }));
    table.apply(Action::NewGame);
    assert_eq!((table.game().rows(), table.score()), (vec![1, 1], [0, 1]));
}

#[test]
fn the_review_finds_the_last_slip_and_retry_returns_to_it() {
    let mut table = table(&[3, 4, 5], Rules::default(), Opponent::Friend);
    // One slips at once, Two slips back, and One slips for good with the third move.
    for (row, take) in [(0, 3), (2, 2), (1, 4), (2, 3)] {
        play(&mut table, row, take);
    }
    let slip = Some((2, vec![Move { row: 1, take: 1 }]));
    assert_eq!(table.game().review(), Some(Review { loser: Player::One, slip }));
    table.apply(Action::Retry);
    assert_eq!((table.game().rows(), table.score(), table.redo_target()), (vec![0, 4, 3], [0, 1], None));
}

#[test]
fn a_set_up_is_brought_within_bounds_and_an_empty_one_has_no_winner() {
    assert_eq!(table(&[99; 12], Rules::default(), Opponent::Friend).game().rows(), [16; 8]);
    let empty = table(&[0], rules(0, true), Opponent::Friend);
    assert_eq!((empty.game().turn(), empty.game().winner()), (None, None));
}

#[test]
fn hints_that_are_switched_off_stay_hidden() {
    let mut table = Table::new(0);
    table.apply(Action::Reveal(Help::Steps));
    table.apply(Action::AllowHints(false));
    table.apply(Action::Open(Some(Page::Steps)));
    assert_eq!((table.help(), table.page()), (Help::Nothing, None));
}
