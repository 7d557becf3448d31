//! The positions that the course and the worksheets set.

use std::ops::RangeInclusive;

use super::Step;
use crate::nim::{Dice, Hint, Rules};

/// What the pupil is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskGoal {
    WinOneRow,
    WinTwoRows,
    Bundle,
    WriteBits,
    AddUp,
    FindMove,
    FindLimitedMove,
    WinMisere,
    WinUnaided,
}

impl TaskGoal {
    /// Whether it is played to the end against the computer.
    pub fn is_game(self) -> bool {
        matches!(self, Self::WinOneRow | Self::WinTwoRows | Self::WinMisere | Self::WinUnaided)
    }

    /// Whether the answer is written, and no match is touched.
    pub fn is_written(self) -> bool {
        matches!(self, Self::WriteBits | Self::AddUp)
    }
}

/// How much of the work is laid out in advance. It fades in the course of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    Nothing,
    Bundles,
    Sum,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub goal: TaskGoal,
    pub support: Support,
    pub start: Hint,
}

impl Task {
    /// A task for a pupil who has solved this many of the step's. There are always several to draw from.
    pub fn new(step: Step, solved: usize, dice: &mut Dice) -> Self {
        use Support::{Bundles, Nothing, Sum};
        let plain = Rules::default();
        let limited = Rules { max_take: Rules::USUAL_LIMIT, ..plain };
        let misere = Rules { misere: true, ..plain };
        let is_trap = dice.below(3) == 0;
        let mut draw = |ranges: &[RangeInclusive<u64>], rules, suits: &dyn Fn(&Hint) -> bool| loop {
            let rows: Vec<_> = ranges.iter().map(|range| dice.within(range)).collect();
            let hint = Hint::new(&rows, rules);
            if suits(&hint) {
                break hint;
            }
        };
        let (any, won) = (&|_: &Hint| true, &Hint::is_winning);
        // Rows of up to 7 need no bundle of eight, and fit the smallest window.
        let three_rows = [1..=7, 1..=7, 1..=7];
        let uneven = &|hint: &Hint| is_varied(hint) && hint.is_winning();
        let (goal, support, start) = match (step, solved) {
            (Step::OneRow, 0) => (TaskGoal::WinOneRow, Nothing, draw(&[5..=7], limited, won)),
            (Step::OneRow, _) => (TaskGoal::WinOneRow, Nothing, draw(&[9..=11], limited, won)),
            (Step::TwoRows, 0) => (TaskGoal::WinTwoRows, Nothing, draw(&[2..=4, 2..=4], plain, won)),
            (Step::TwoRows, _) => (TaskGoal::WinTwoRows, Nothing, draw(&[4..=7, 4..=7], plain, won)),
            (Step::Bundles, 0) => (TaskGoal::Bundle, Nothing, draw(&[5..=6], plain, any)),
            (Step::Bundles, 1) => {
                (TaskGoal::Bundle, Nothing, draw(&[3..=5], plain, &|hint| hint.nim_sum != 4))
            }
            (Step::Bundles, _) => (TaskGoal::Bundle, Nothing, draw(&[6..=7], plain, any)),
            (Step::Bits, 0) => (TaskGoal::WriteBits, Bundles, draw(&[5..=6], plain, any)),
            (Step::Bits, 1) => (TaskGoal::WriteBits, Bundles, draw(&[2..=4], plain, any)),
            (Step::Bits, 2) => (TaskGoal::WriteBits, Nothing, draw(&[5..=7], plain, any)),
            (Step::Bits, _) => (TaskGoal::WriteBits, Nothing, draw(&[9..=14], plain, any)),
            (Step::Sum, 0) => (TaskGoal::AddUp, Bundles, draw(&[3..=7, 3..=7], plain, &would_carry)),
            (Step::Sum, 1) => (TaskGoal::AddUp, Bundles, draw(&three_rows, plain, &would_carry)),
            (Step::Sum, _) => (TaskGoal::AddUp, Nothing, draw(&three_rows, plain, &would_carry)),
            (Step::WinningMove, 0) => {
                let one_bundle = |hint: &Hint| uneven(hint) && hint.nim_sum.is_power_of_two();
                (TaskGoal::FindMove, Sum, draw(&three_rows, plain, &one_bundle))
            }
            (Step::WinningMove, 1) => (TaskGoal::FindMove, Sum, draw(&three_rows, plain, &needs_rebundling)),
            (Step::WinningMove, 2) => (TaskGoal::FindMove, Bundles, draw(&three_rows, plain, uneven)),
            (Step::WinningMove, _) => (TaskGoal::FindMove, Nothing, draw(&three_rows, plain, uneven)),
            (Step::OtherRules, 0) => {
                (TaskGoal::FindLimitedMove, Nothing, draw(&[5..=7, 1..=3], limited, &needs_remainders))
            }
            (Step::OtherRules, 1) => {
                (TaskGoal::FindLimitedMove, Nothing, draw(&three_rows, limited, &needs_remainders))
            }
            (Step::OtherRules, 2) => {
                (TaskGoal::WinMisere, Nothing, draw(&[1..=1, 1..=1, 2..=6], misere, any))
            }
            (Step::OtherRules, _) => {
                (TaskGoal::WinMisere, Nothing, draw(&[1..=1, 2..=6, 1..=1, 1..=1], misere, any))
            }
            // Some games are lost for whoever begins, which the pupil has to notice.
            (Step::Exam, _) => {
                let suits = |hint: &Hint| is_varied(hint) && hint.is_winning() != (is_trap && solved > 0);
                (TaskGoal::WinUnaided, Nothing, draw(&[2..=7, 1..=7, 3..=7], plain, &suits))
            }
        };
        Self { goal, support, start }
    }
}

/// Two equal rows cancel at a glance, and leave nothing to work out.
fn is_varied(Hint { rows, .. }: &Hint) -> bool {
    rows.iter().enumerate().all(|(row, count)| !rows[..row].contains(count))
}

/// Whether the sum without carry differs from the ordinary one, and from an untouched line of zeros.
fn would_carry(hint: &Hint) -> bool {
    is_varied(hint) && ![0, hint.rows.iter().sum()].contains(&hint.nim_sum)
}

/// Whether a bundle has to be broken, so that taking whole ones away does not do.
fn needs_rebundling(hint: &Hint) -> bool {
    let is_whole = |row: usize, take: u64| hint.rows[row] & take == take;
    is_varied(hint) && hint.is_winning() && !hint.moves().any(|it| is_whole(it.row, it.take))
}

/// Whether the method for the game without a limit finds none of the winning moves.
fn needs_remainders(hint: &Hint) -> bool {
    let unlimited = Hint::new(&hint.rows, Rules::default());
    is_varied(hint) && hint.is_winning() && !unlimited.moves().any(|it| hint.moves().any(|own| own == it))
}
