//! Pupils of several kinds go through the course.

use std::time::Instant;

use super::*;
use crate::nim::{Action, Dice, Hint, Mistake, Move, Player, Rules, largest_bundle};

struct Pupil {
    course: Course,
    progress: CourseProgress,
}

impl Pupil {
    fn at(step: Step, seed: u64) -> Self {
        let mut pupil = Self { course: Course::new(seed), progress: CourseProgress::default() };
        pupil.apply(Action::Begin(step));
        pupil
    }

    fn lesson(&self) -> &Lesson {
        self.course.lesson().unwrap()
    }

    fn hint(&self) -> Hint {
        self.lesson().table().game().hint()
    }

    /// Acts, and lets the computer answer.
    fn apply(&mut self, action: Action) {
        self.course.apply(action, &mut self.progress);
        let mut now = Instant::now();
        while let Some(due) = self.course.lesson().and_then(|lesson| lesson.next_tick(now)) {
            now = due;
            assert!(self.course.tick(now));
        }
    }

    fn play(&mut self, Move { row, take }: Move) {
        (0..take).for_each(|_| self.apply(Action::MarkAnother { row }));
        self.apply(Action::Confirm);
    }

    /// Avoids the winning moves, for as long as it may move.
    fn lose(&mut self) {
        while self.lesson().is_working() {
            let hint = self.hint();
            self.play(
                hint.rules.moves(&hint.rows).find(|it| hint.moves().all(|right| right != *it)).unwrap(),
            );
        }
    }

    /// Gives right answers, any of them, until the task is solved.
    fn solve(&mut self, dice: &mut Dice) {
        while self.lesson().is_working() {
            let (goal, hint) = (self.lesson().task().goal, self.hint());
            let sizes: Vec<_> = hint.odd_columns().collect();
            if goal.is_written() {
                let wrong = self.lesson().table().draft().unwrap().digits ^ hint.nim_sum;
                hint.place_values()
                    .filter(|it| wrong & it != 0)
                    .for_each(|it| self.apply(Action::FlipDigit(it)));
                self.apply(Action::Confirm);
            } else if goal == TaskGoal::Bundle {
                self.play(Move { row: 0, take: dice.pick(&sizes).unwrap() });
            } else if let Some(winning) = dice.pick(&Vec::from_iter(hint.moves())) {
                self.play(winning);
            } else {
                assert!(self.lesson().may_swap_start(), "{hint:?} cannot be won");
                self.apply(Action::SwapStart);
            }
        }
    }
}

#[test]
fn any_right_answers_lead_through_the_whole_course() {
    for seed in 0..40 {
        let (mut pupil, mut dice) = (Pupil::at(Step::OneRow, seed), Dice::new(seed));
        for step in Step::ALL {
            assert_eq!((pupil.lesson().step(), pupil.progress.first_open()), (step, Some(step)));
            for _ in 0..step.tasks() {
                pupil.solve(&mut dice);
                assert_eq!(pupil.lesson().phase(), Phase::Solved { counts: true }, "seed {seed}, {step:?}");
                pupil.apply(Action::Confirm);
            }
            assert_eq!(pupil.lesson().phase(), Phase::Finished);
            pupil.apply(Action::Confirm);
        }
        assert!(pupil.course.lesson().is_none() && pupil.progress.first_open().is_none());
    }
}

#[test]
fn a_task_that_was_given_away_is_followed_by_another() {
    for step in Step::ALL.into_iter().filter(|&step| step != Step::Exam) {
        let (mut pupil, mut dice) = (Pupil::at(step, 1), Dice::new(1));
        for solved in 0..step.tasks() {
            let given_away = pupil.lesson().task().clone();
            for aid in [Aid::Nudge, Aid::Picture, Aid::Answer, Aid::Answer] {
                pupil.apply(Action::MoreHelp);
                assert_eq!(pupil.lesson().aid(), aid);
            }
            pupil.solve(&mut dice);
            assert_eq!(
                (pupil.lesson().phase(), pupil.lesson().solved()),
                (Phase::Solved { counts: false }, solved)
            );
            pupil.apply(Action::Confirm);
            assert_ne!(*pupil.lesson().task(), given_away);
            pupil.solve(&mut dice);
            pupil.apply(Action::Confirm);
        }
        assert!(pupil.progress.has(step));
    }
}

#[test]
fn a_wrong_move_is_taken_back_and_only_one_is_forgiven() {
    for (mistakes, counts) in [(1, true), (2, false)] {
        let mut pupil = Pupil::at(Step::WinningMove, 2);
        let start = pupil.hint();
        let wrong =
            start.rules.moves(&start.rows).find(|it| start.moves().all(|right| right != *it)).unwrap();
        for _ in 0..mistakes {
            pupil.play(wrong);
            assert!(matches!(pupil.lesson().phase(), Phase::Slipped(_)));
            assert_eq!(pupil.hint().rows, wrong.applied_to(&start.rows));
            pupil.apply(Action::Confirm);
            assert_eq!(pupil.hint(), start);
        }
        pupil.solve(&mut Dice::new(0));
        assert_eq!(pupil.lesson().phase(), Phase::Solved { counts });
    }
}

#[test]
fn the_first_step_lets_a_pupil_lose_once_before_it_tells_the_trick() {
    let mut pupil = Pupil::at(Step::OneRow, 2);
    pupil.lose();
    assert_eq!(pupil.lesson().phase(), Phase::Lost(Mistake::Outplayed));
    pupil.apply(Action::Confirm);
    pupil.lose();
    assert!(matches!(pupil.lesson().phase(), Phase::Slipped(_)));
}

#[test]
fn the_exam_has_no_help_and_no_way_back() {
    let mut pupil = Pupil::at(Step::Exam, 3);
    let start = pupil.hint();
    pupil.play(start.rules.moves(&start.rows).find(|it| start.moves().all(|right| right != *it)).unwrap());
    let rows = pupil.hint().rows;
    for action in [Action::MoreHelp, Action::Undo, Action::SwapStart, Action::NewGame] {
        pupil.apply(action);
    }
    assert_eq!((pupil.lesson().aid(), pupil.hint().rows), (Aid::Nothing, rows));
    while pupil.lesson().is_working() {
        let hint = pupil.hint();
        pupil.play(hint.rules.moves(&hint.rows).next().unwrap());
    }
    assert!(matches!(pupil.lesson().phase(), Phase::Lost(Mistake::GaveAway { index: 0, .. })));

    pupil.apply(Action::Confirm);
    pupil.apply(Action::SwapStart);
    while pupil.lesson().is_working() {
        let hint = pupil.hint();
        pupil.play(hint.rules.moves(&hint.rows).next().unwrap());
    }
    assert_eq!(pupil.lesson().phase(), Phase::Lost(Mistake::WrongStarter(Player::Two)));
    assert_eq!(pupil.lesson().solved(), 0);
}

#[test]
fn exactly_the_winning_moves_are_accepted() {
    let mut dice = Dice::new(4);
    for step in [Step::OneRow, Step::TwoRows, Step::WinningMove, Step::OtherRules] {
        for round in 0..100 {
            let start = Task::new(step, round % step.tasks(), &mut dice).start;
            let accepted =
                start.rules.moves(&start.rows).filter(|&it| Mistake::in_move(&start, it).is_none());
            assert!(start.is_winning() && accepted.eq(start.moves()), "{start:?}");
        }
    }
}

#[test]
fn each_wrong_move_is_told_apart() {
    let plain = Rules::default();
    let (limited, misere) =
        (Rules { max_take: Rules::USUAL_LIMIT, ..plain }, Rules { misere: true, ..plain });
    let cases: [(&[u64], _, _, _); 9] = [
        (&[5], limited, (0, 2), Mistake::LeftTheLast { left: 3 }),
        (&[11], limited, (0, 1), Mistake::LeftARemainder { left: 10, take: 2 }),
        (&[3, 6], plain, (1, 1), Mistake::Unequal { first: 3, second: 5 }),
        (&[3, 4, 5], plain, (2, 2), Mistake::WrongRow { row: 2, size: 2 }),
        (&[3, 4, 5], plain, (0, 3), Mistake::NoPartner { size: 1 }),
        (&[7, 1], limited, (0, 1), Mistake::UnpairedRemainders { row: 0, left: 6, remainder: 2, size: 2 }),
        (&[3], misere, (0, 3), Mistake::TookTheLast),
        (&[1, 1, 4], misere, (2, 4), Mistake::EvenSingles { count: 2 }),
        (&[1, 1, 4], misere, (0, 1), Mistake::LeftTheChoice { row: 2 }),
    ];
    for (rows, rules, (row, take), mistake) in cases {
        assert_eq!(Mistake::in_move(&Hint::new(rows, rules), Move { row, take }), Some(mistake));
    }
}

#[test]
fn each_wrong_bundle_and_digit_is_told_apart() {
    assert_eq!(Mistake::in_bundle(6, 6, 3), Some(Mistake::NoSuchBundle { take: 3 }));
    assert_eq!(Mistake::in_bundle(6, 4, 2), Some(Mistake::SecondBundle { size: 2 }));
    assert_eq!(Mistake::in_bundle(6, 6, 1), Some(Mistake::DeadEnd { size: 1, left: 5 }));
    let check = |rows: &[u64], digits| Mistake::in_digits(&Hint::new(rows, Rules::default()), digits);
    assert_eq!(check(&[6], 0b011), Some(Mistake::Mirrored));
    assert_eq!(check(&[6], 0b101), Some(Mistake::WrongWorth { size: 2, worth: 5, count: 6 }));
    assert_eq!(check(&[3, 1], 0b100), Some(Mistake::Carried));
    assert_eq!(check(&[3, 4, 5], 0b011), Some(Mistake::Miscounted { size: 1, count: 2 }));
    assert_eq!(check(&[3, 5], 0), Some(Mistake::Miscounted { size: 4, count: 1 }));
    assert_eq!(largest_bundle(13), Some(8));
}

#[test]
fn wiped_progress_can_be_had_back() {
    let mut pupil = Pupil::at(Step::Bits, 5);
    pupil.progress.add(Step::OneRow);
    pupil.apply(Action::WipeProgress);
    assert!(pupil.progress.is_empty() && pupil.course.can_restore());
    pupil.apply(Action::WipeProgress);
    assert!(pupil.progress.has(Step::OneRow) && !pupil.course.can_restore());
}

#[test]
fn tapping_at_random_leaves_every_task_solvable() {
    let mut dice = Dice::new(6);
    for (seed, step) in (0..70).zip(Step::ALL.into_iter().filter(|&step| step != Step::Exam).cycle()) {
        let mut pupil = Pupil::at(step, seed);
        if step == Step::OneRow {
            pupil.lose();
        }
        for _ in 0..60 {
            let (row, place) = (dice.below(5), dice.below(20) as u64);
            let actions = [
                Action::MarkAnother { row },
                Action::Mark { row, place, marked: true },
                Action::FlipDigit(place),
                Action::Confirm,
                Action::MoreHelp,
                Action::Undo,
                Action::Redo,
                Action::SwapStart,
                Action::UnmarkOne,
            ];
            if pupil.lesson().phase() != Phase::Finished {
                pupil.apply(dice.pick(&actions).unwrap());
            }
        }
        if matches!(pupil.lesson().phase(), Phase::Slipped(_) | Phase::Lost(_)) {
            pupil.apply(Action::Confirm);
        }
        pupil.apply(Action::UnmarkAll);
        pupil.solve(&mut dice);
        assert!(matches!(pupil.lesson().phase(), Phase::Solved { .. } | Phase::Finished), "seed {seed}");
    }
}
