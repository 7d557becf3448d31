use std::collections::BTreeSet;

use super::*;
use crate::life::Verdict;

/// Judges taps that are given as columns and rows of the board.
fn flaw(id: &str, taps: &[(i64, i64)]) -> Option<Flaw> {
    let puzzle = Puzzle::find(id).unwrap();
    let taps: Vec<Point> = taps.iter().map(|&tap| puzzle.board.corner + Point::from(tap)).collect();
    Trial::of(puzzle, &taps).flaw
}

#[test]
fn every_puzzle_is_solvable_within_its_limits_and_not_solved_already() {
    assert!(PUZZLES.len() >= 20);
    for puzzle in PUZZLES.iter() {
        assert_ne!(Trial::of(puzzle, &[]).flaw, None, "{puzzle:?}");
        assert_eq!(Trial::of(puzzle, &puzzle.solution).flaw, None, "{puzzle:?}");
        let removed = puzzle.solution.iter().filter(|&&cell| puzzle.gives(cell)).count();
        assert!(removed <= puzzle.most_removed, "{puzzle:?}");
        assert!(puzzle.solution.len() - removed <= puzzle.most_added, "{puzzle:?}");
        assert!(puzzle.solution.iter().all(|&cell| puzzle.board.contains(cell)), "{puzzle:?}");
        let mut to_show = puzzle.board.points().chain(puzzle.target.iter().copied());
        assert!(to_show.all(|cell| puzzle.view.contains(cell)), "{puzzle:?}");
    }
}

#[test]
fn ids_are_unique() {
    assert_eq!(PUZZLES.iter().map(|puzzle| &puzzle.id).collect::<BTreeSet<_>>().len(), PUZZLES.len());
}

#[test]
fn other_solutions_count_too() {
    assert_eq!(flaw("blinker", &[(0, 2)]), None);
    assert_eq!(flaw("glider", &[(1, 2)]), None);
    assert_eq!(flaw("parent", &[(2, 1), (1, 2), (2, 2)]), None);
    assert_eq!(flaw("roadblock", &[(0, 0), (1, 0), (2, 0)]), None);
    assert_eq!(flaw("gun", &[(1, 4)]), None);
    assert_eq!(flaw("tame", &[(3, 0), (4, 0), (4, 1), (1, 3)]), None);
}

#[test]
fn a_wrong_try_is_told_what_happened() {
    let verdict = |id, taps| match flaw(id, taps) {
        Some(Flaw::Cell(fate)) => (fate.verdict, fate.count()),
        other => panic!("{other:?}"),
    };
    assert_eq!(verdict("slope", &[(1, 1), (2, 2)]), (Verdict::Loneliness, 1));
    assert_eq!(verdict("corner", &[(1, 1), (2, 1), (1, 2)]), (Verdict::Birth, 3));
    assert_eq!(verdict("one-too-many", &[]), (Verdict::Birth, 3));
    assert_eq!(flaw("blinker", &[]), Some(Flaw::Extinct { generation: 1 }));
    assert_eq!(flaw("blinker", &[(1, 1)]), Some(Flaw::ComesToRest));
    assert_eq!(flaw("toad", &[]), Some(Flaw::ComesToRest));
    assert_eq!(flaw("glider", &[(2, 2)]), Some(Flaw::NoReturn { generation: 4 }));
    assert_eq!(flaw("glider", &[(2, 1)]), Some(Flaw::StaysInPlace));
    assert_eq!(flaw("poison", &[]), Some(Flaw::Survivors { count: 4 }));
    assert_eq!(flaw("beehive", &[(4, 2)]), Some(Flaw::OtherShape { missing: 4, extra: 4 }));
    assert_eq!(flaw("parent", &[]), Some(Flaw::Extinct { generation: 0 }));
    assert_eq!(flaw("target", &[]), Some(Flaw::Missed));
    assert_eq!(flaw("wildfire", &[]), Some(Flaw::TooSmall { peak: 20 }));
    assert_eq!(flaw("gun", &[]), Some(Flaw::Restless { generation: 150 }));
}
