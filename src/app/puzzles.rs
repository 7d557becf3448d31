//! The puzzle that is open: its taps so far, its hints and its last try.

use std::collections::BTreeSet;

use crate::library::puzzle::{Puzzle, Trial};
use crate::life::Point;

/// Each also opens the panel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// [`Puzzle::find`] gives a puzzle by its id.
    Open(&'static Puzzle),
    /// Shows the list.
    Leave,
    Tap(Point),
    Try,
    /// The first gives a thought, and each further one a cell.
    Hint,
    Restart,
    /// Forgets which puzzles are solved, or takes that back.
    WipeProgress,
}

/// What came of the last action.
pub enum Reply {
    Nothing,
    Hint,
    OnlyAdding,
    OnlyRemoving,
    UsedUp,
    Tried(Trial),
}

pub struct Attempt {
    puzzle: &'static Puzzle,
    /// The cells that differ from the given ones.
    taps: Vec<Point>,
    hints: usize,
    reply: Reply,
}

#[derive(Default)]
pub struct Puzzles {
    attempt: Option<Attempt>,
    /// Those that were solved before a wipe. They can be had back until the next pupil solves one.
    wiped: BTreeSet<String>,
}

impl Puzzles {
    /// Without one, the list is on show.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn can_restore(&self) -> bool {
        !self.wiped.is_empty()
    }

    /// `solved` has the ids, and is the caller's, since it outlives the program.
    pub fn apply(&mut self, action: Action, solved: &mut BTreeSet<String>) {
        match (action, self.attempt.as_mut()) {
            (Action::Open(puzzle), _) => self.attempt = Some(Attempt::new(puzzle)),
            (Action::WipeProgress, _) => std::mem::swap(solved, &mut self.wiped),
            (Action::Leave, _) | (_, None) => self.attempt = None,
            (Action::Restart, Some(attempt)) => *attempt = Attempt::new(attempt.puzzle),
            (Action::Tap(cell), Some(attempt)) => attempt.reply = attempt.tap(cell),
            (Action::Hint, Some(attempt)) => {
                (attempt.hints, attempt.reply) = (attempt.hints + 1, Reply::Hint)
            }
            (Action::Try, Some(attempt)) => {
                let trial = Trial::of(attempt.puzzle, &attempt.taps);
                if trial.flaw.is_none() {
                    solved.insert(attempt.puzzle.id.clone());
                    self.wiped.clear();
                }
                attempt.reply = Reply::Tried(trial);
            }
        }
    }
}

impl Attempt {
    fn new(puzzle: &'static Puzzle) -> Self {
        Self { puzzle, taps: Vec::new(), hints: 0, reply: Reply::Nothing }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    pub fn taps(&self) -> &[Point] {
        &self.taps
    }

    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// The cells that hints have given away.
    pub fn hinted(&self) -> &[Point] {
        &self.puzzle.solution[..self.hints.saturating_sub(1).min(self.puzzle.solution.len())]
    }

    /// How many of the taps have removed a cell, or else added one.
    pub fn used(&self, removes: bool) -> usize {
        self.taps.iter().filter(|&&tap| self.puzzle.gives(tap) == removes).count()
    }

    fn tap(&mut self, cell: Point) -> Reply {
        let (puzzle, removes) = (self.puzzle, self.puzzle.gives(cell));
        if self.taps.contains(&cell) || !puzzle.board.contains(cell) {
            self.taps.retain(|&tap| tap != cell);
            return Reply::Nothing;
        }
        match if removes { puzzle.most_removed } else { puzzle.most_added } {
            0 if removes => return Reply::OnlyAdding,
            0 => return Reply::OnlyRemoving,
            // It is clear which cell to take back, so the next guess takes one tap.
            1 => self.taps.retain(|&tap| puzzle.gives(tap) != removes),
            most if self.used(removes) >= most => return Reply::UsedUp,
            _ => {}
        }
        self.taps.push(cell);
        Reply::Nothing
    }
}
