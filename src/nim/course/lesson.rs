//! One step in progress: its tasks, the pupil's answers, and the help asked for.

use super::{Step, Support, Task, TaskGoal};
use crate::nim::{Action, Dice, Help, Level, Mistake, Opponent, Player, Setup, Table};
use crate::platform::Instant;

/// With more mistakes than this, an answer may have been found by trying them all.
const FORGIVEN_MISTAKES: u32 = 1;

/// The stages of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    Nothing,
    Nudge,
    Picture,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// With the reply to the last answer, if that was wrong.
    Working(Option<Mistake>),
    /// A wrong move lies on the board, to be looked at and taken back.
    Slipped(Mistake),
    /// A task that was guessed or given away does not count, and another follows.
    Solved {
        counts: bool,
    },
    Lost(Mistake),
    /// All tasks are solved, and the idea gets its name.
    Finished,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    step: Step,
    solved: usize,
    task: Task,
    table: Table,
    phase: Phase,
    aid: Aid,
    mistakes: u32,
    has_seen_answer: bool,
    /// In the first step, wrong moves are played out until a game has been lost.
    keeps_trick: bool,
    dice: Dice,
}

impl Lesson {
    pub(super) fn new(step: Step, mut dice: Dice) -> Self {
        let task = Task::new(step, 0, &mut dice);
        Self { keeps_trick: step == Step::OneRow, ..Self::with(step, 0, task, dice) }
    }

    fn with(step: Step, solved: usize, task: Task, mut dice: Dice) -> Self {
        let mut table = Table::new(dice.roll());
        // A bundle is a move in a game in which nobody answers.
        let opponent =
            if task.goal == TaskGoal::Bundle { Opponent::Friend } else { Opponent::Computer(Level::Perfect) };
        let (rows, rules) = (task.start.rows.clone(), task.start.rules);
        table.apply(Action::SetUp(Setup { rows, rules, opponent, first: Player::One }));
        if task.goal.is_written() || task.support > Support::Nothing {
            table.apply(Action::LeaveSumBlank(task.support < Support::Sum));
            table.apply(Action::Reveal(Help::Table));
        }
        let (phase, aid) = (Phase::Working(None), Aid::Nothing);
        Self {
            step,
            solved,
            task,
            table,
            phase,
            aid,
            mistakes: 0,
            has_seen_answer: false,
            keeps_trick: false,
            dice,
        }
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn solved(&self) -> usize {
        self.solved
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn aid(&self) -> Aid {
        self.aid
    }

    pub fn is_working(&self) -> bool {
        matches!(self.phase, Phase::Working(_))
    }

    /// The stage of help that can be asked for now.
    pub fn next_aid(&self) -> Option<Aid> {
        let is_hopeless = self.keeps_trick && !self.table.game().hint().is_winning();
        let is_open = self.is_working() && !self.table.is_computers_turn() && !is_hopeless;
        let stages = [Aid::Nudge, Aid::Picture, Aid::Answer];
        stages
            .into_iter()
            .find(|&stage| stage > self.aid && is_open && self.task.goal != TaskGoal::WinUnaided)
    }

    pub fn may_swap_start(&self) -> bool {
        let has_begun = !self.table.game().moves().is_empty() || self.table.is_computers_turn();
        self.task.goal == TaskGoal::WinUnaided && !has_begun
    }

    pub(super) fn apply(&mut self, action: Action) {
        use Action::{
            Confirm, FlipDigit, Mark, MarkAnother, MoreHelp, SwapStart, Undo, UnmarkAll, UnmarkOne,
        };
        match (self.phase, action) {
            (Phase::Working(_), Confirm) => self.answer(),
            (Phase::Working(_), MoreHelp) => self.help(),
            (Phase::Working(_), SwapStart) if self.may_swap_start() => self.table.apply(SwapStart),
            (Phase::Working(_), action @ FlipDigit(_)) => self.table.apply(action),
            (Phase::Working(_), action @ (Mark { .. } | MarkAnother { .. } | UnmarkOne | UnmarkAll))
                if !self.task.goal.is_written() =>
            {
                self.table.apply(action);
            }
            (Phase::Slipped(_), Confirm | Undo) => {
                self.table.apply(Undo);
                // The pupil has now seen a sum that differs from this one in one row only.
                self.table.apply(Action::LeaveSumBlank(false));
                self.phase = Phase::Working(None);
            }
            (Phase::Solved { .. } | Phase::Lost(_), Confirm) => self.go_on(),
            _ => {}
        }
    }

    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.table.next_tick(now).filter(|_| self.is_working())
    }

    pub(super) fn tick(&mut self, now: Instant) -> bool {
        let has_moved = self.is_working() && self.table.tick(now);
        if has_moved {
            self.see_if_over();
        }
        has_moved
    }

    fn help(&mut self) {
        let Some(aid) = self.next_aid() else { return };
        (self.aid, self.phase) = (aid, Phase::Working(None));
        self.has_seen_answer |= aid == Aid::Answer;
        if aid >= Aid::Picture && self.task.goal == TaskGoal::FindMove {
            self.table.apply(Action::LeaveSumBlank(false));
            self.table.apply(Action::Reveal(Help::Table));
        }
    }

    fn answer(&mut self) {
        let (goal, before) = (self.task.goal, self.table.game().hint());
        let Some(marks) = self.table.marks().filter(|_| !self.table.is_computers_turn()) else {
            return self.check_digits();
        };
        let played = marks.as_move();
        let mistake = match goal {
            TaskGoal::Bundle => Mistake::in_bundle(self.task.start.rows[0], before.rows[0], played.take),
            TaskGoal::WinUnaided => None,
            _ if self.keeps_trick => None,
            _ => Mistake::in_move(&before, played),
        };
        self.mistakes += u32::from(mistake.is_some());
        let is_refused = goal == TaskGoal::Bundle && mistake.is_some();
        self.table.apply(if is_refused { Action::UnmarkAll } else { Action::Confirm });
        self.phase = mistake.filter(|_| !is_refused).map_or(Phase::Working(mistake), Phase::Slipped);
        if mistake.is_some() {
            return;
        }
        if goal.is_game() {
            self.aid = self.aid.min(Aid::Picture);
            self.see_if_over();
        } else if goal != TaskGoal::Bundle || self.table.game().turn().is_none() {
            self.succeed();
        }
    }

    fn check_digits(&mut self) {
        let before = self.table.draft();
        self.table.apply(Action::Confirm);
        match (before, self.table.draft()) {
            (Some(_), None) if self.task.goal.is_written() => self.succeed(),
            (Some(_), None) => self.phase = Phase::Working(None),
            (_, Some(draft)) => {
                // Checking the same digits again is not another mistake.
                self.mistakes += u32::from(before != Some(draft));
                self.phase = Phase::Working(draft.mistake);
            }
            (None, None) => {}
        }
    }

    fn see_if_over(&mut self) {
        match Mistake::in_game(self.table.game()) {
            Some(_) if std::mem::take(&mut self.keeps_trick) => self.phase = Phase::Lost(Mistake::Outplayed),
            Some(mistake) => self.phase = Phase::Lost(mistake),
            None if self.table.game().winner().is_some() => self.succeed(),
            None => {}
        }
    }

    fn succeed(&mut self) {
        let counts = self.mistakes <= FORGIVEN_MISTAKES && !self.has_seen_answer;
        self.solved += usize::from(counts);
        self.phase = Phase::Solved { counts };
    }

    fn go_on(&mut self) {
        if self.solved == self.step.tasks() {
            self.phase = Phase::Finished;
            return;
        }
        let mut task = self.task.clone();
        while task.start == self.task.start {
            task = Task::new(self.step, self.solved, &mut self.dice);
        }
        *self = Self {
            keeps_trick: self.keeps_trick,
            ..Self::with(self.step, self.solved, task, self.dice.clone())
        };
    }
}
