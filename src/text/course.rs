//! The Nim course in words: tasks, help, and the reply to each mistake.

use super::{Describe, Language, tr};
use crate::nim::course::{Aid, Lesson, Phase, Step, TaskGoal};
use crate::nim::{Mistake, Player, largest_bundle};

pub struct StepWords {
    pub title: String,
    /// The name of what the step teaches, which the title does not give away.
    pub idea: String,
    pub explanation: String,
}

impl StepWords {
    pub fn new(step: Step, lang: Language) -> Self {
        let keys = match step {
            Step::OneRow => ["course-1", "course-1-idea", "course-1-why"],
            Step::TwoRows => ["course-2", "course-2-idea", "course-2-why"],
            Step::Bundles => ["course-3", "course-3-idea", "course-3-why"],
            Step::Bits => ["course-4", "course-4-idea", "course-4-why"],
            Step::Sum => ["course-5", "course-5-idea", "course-5-why"],
            Step::WinningMove => ["course-6", "course-6-idea", "course-6-why"],
            Step::OtherRules => ["course-7", "course-7-idea", "course-7-why"],
            Step::Exam => ["course-8", "course-8-idea", "course-8-why"],
        };
        let [title, idea, explanation] = keys.map(|key| lang.text(key));
        Self { title, idea, explanation }
    }
}

/// A count as the sum of its bundles: `4 + 2 + 1`.
pub fn as_bundles(count: u64) -> String {
    let sizes = (0..u64::BITS).rev().map(|column| 1 << column).filter(|size| count & size != 0);
    Vec::from_iter(sizes.map(|size: u64| size.to_string())).join(" + ")
}

#[derive(Clone, Copy)]
pub struct LessonWords<'a> {
    pub lesson: &'a Lesson,
    pub lang: Language,
}

impl LessonWords<'_> {
    pub fn task(self) -> String {
        self.told(match self.lesson.task().goal {
            TaskGoal::WinOneRow => "course-one-row",
            TaskGoal::WinTwoRows => "course-two-rows",
            TaskGoal::Bundle => "course-bundle",
            TaskGoal::WriteBits => "course-bits",
            TaskGoal::AddUp => "course-sum",
            TaskGoal::FindMove => "course-move",
            TaskGoal::FindLimitedMove => "course-limited",
            TaskGoal::WinMisere => "course-misere",
            TaskGoal::WinUnaided => "course-exam",
        })
    }

    /// The help that was asked for. It rests while the computer moves.
    pub fn aid(self) -> Option<String> {
        let Self { lesson, lang } = self;
        let (goal, hint) = (lesson.task().goal, lesson.table().game().hint());
        let [nudge, picture] = match goal {
            _ if lesson.table().is_computers_turn() => return None,
            TaskGoal::WinOneRow => ["course-one-row-nudge", "course-one-row-picture"],
            TaskGoal::WinTwoRows => ["course-two-rows-nudge", "course-two-rows-picture"],
            TaskGoal::Bundle => ["course-bundle-nudge", "course-bundle-picture"],
            TaskGoal::WriteBits => ["course-bits-nudge", "course-bits-picture"],
            TaskGoal::AddUp => ["course-sum-nudge", "course-sum-picture"],
            TaskGoal::FindMove => ["course-move-nudge", "course-move-picture"],
            TaskGoal::FindLimitedMove => ["course-limited-nudge", "course-limited-picture"],
            TaskGoal::WinMisere => ["course-misere-nudge", "course-misere-picture"],
            TaskGoal::WinUnaided => return None,
        };
        let answer = match goal {
            TaskGoal::Bundle => as_bundles(lesson.task().start.nim_sum),
            _ if goal.is_written() => hint.binary(hint.nim_sum),
            _ => hint.moves().next().map(|winning| winning.describe(lang)).unwrap_or_default(),
        };
        match lesson.aid() {
            Aid::Nothing => None,
            Aid::Nudge => Some(self.told(nudge)),
            Aid::Picture => Some(self.told(picture)),
            Aid::Answer => Some(tr!(lang, "course-solution", answer)),
        }
    }

    /// What has just happened, or else how to answer.
    pub fn prompt(self) -> String {
        let (table, goal, lang) = (self.lesson.table(), self.lesson.task().goal, self.lang);
        match table.game().moves().last() {
            _ if table.is_computers_turn() => lang.text("nim-computer-thinks"),
            _ if goal.is_written() => lang.text("course-prompt-bits"),
            _ if table.draft().is_some() => lang.text("nim-sum-blank"),
            _ if goal == TaskGoal::Bundle => lang.text("course-prompt-bundle"),
            Some(last) => tr!(lang, "nim-computer-took", take = last.take, row = last.row + 1),
            None => lang.text("nim-prompt"),
        }
    }

    pub fn praise(self) -> String {
        let (start, lang) = (&self.lesson.task().start, self.lang);
        let (bits, bundles) = (start.binary(start.nim_sum), as_bundles(start.nim_sum));
        match self.lesson.task().goal {
            _ if self.lesson.phase() == (Phase::Solved { counts: false }) => {
                lang.text("course-right-practice")
            }
            TaskGoal::Bundle => tr!(lang, "course-right-bundles", count = start.nim_sum, bundles),
            TaskGoal::WriteBits => tr!(lang, "course-right-bits", count = start.nim_sum, bits),
            TaskGoal::AddUp => tr!(lang, "course-right-sum", bits),
            TaskGoal::FindMove => lang.text("course-right-move"),
            TaskGoal::FindLimitedMove => lang.text("course-right-remainders"),
            _ => lang.text("course-right-game"),
        }
    }

    /// A message that may speak of the position as it is now.
    fn told(self, key: &str) -> String {
        let hint = self.lesson.table().game().hint();
        let (count, size) = (hint.rows[0], largest_bundle(hint.nim_sum).unwrap_or(1));
        let singles = hint.rows.iter().filter(|&&count| count == 1).count();
        tr!(self.lang, key, count, size, singles, second = hint.rows.get(1).unwrap_or(&0))
    }
}

impl Describe for Mistake {
    fn describe(&self, lang: Language) -> String {
        match *self {
            Self::NoSuchBundle { take } => tr!(lang, "course-no-such-bundle", take),
            Self::SecondBundle { size } => tr!(lang, "course-second-bundle", size),
            Self::DeadEnd { size, left } => tr!(lang, "course-dead-end", size, left),
            Self::Mirrored => lang.text("course-mirrored"),
            Self::WrongWorth { size, worth, count } if worth > count => {
                tr!(lang, "course-worth-more", size, worth, count)
            }
            Self::WrongWorth { size, worth, count } => tr!(lang, "course-worth-less", size, worth, count),
            Self::Carried => lang.text("course-carried"),
            Self::Miscounted { size, count } if count % 2 == 0 => tr!(lang, "course-all-paired", size, count),
            Self::Miscounted { size, count } => tr!(lang, "course-one-unpaired", size, count),
            Self::LeftTheLast { left } => tr!(lang, "course-left-the-last", left),
            Self::LeftARemainder { left, take } => {
                tr!(lang, "course-left-a-remainder", left, take, then = left - take)
            }
            Self::Unequal { first, second } => {
                tr!(lang, "course-unequal", first, second, both = first.min(second))
            }
            Self::WrongRow { row, size } => tr!(lang, "course-wrong-row", row = row + 1, size),
            Self::NoPartner { size } => tr!(lang, "course-no-partner", size),
            Self::UnpairedRemainders { row, left, remainder, size } => {
                tr!(lang, "course-unpaired-remainders", row = row + 1, left, remainder, size)
            }
            Self::TookTheLast => lang.text("course-took-the-last"),
            Self::EvenSingles { count } => tr!(lang, "course-even-singles", count),
            Self::LeftTheChoice { row } => tr!(lang, "course-left-the-choice", row = row + 1),
            Self::GaveAway { index, size } => tr!(lang, "course-gave-away", number = index + 1, size),
            Self::Outplayed => lang.text("course-outplayed"),
            Self::WrongStarter(Player::One) => lang.text("course-should-have-waited"),
            Self::WrongStarter(Player::Two) => lang.text("course-should-have-begun"),
        }
    }
}
