//! The whole course through its labelled controls and through its keys.

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;

use crate::nim::course::{Lesson, Phase, Step, TaskGoal};
use crate::nim::{Hint, Move, largest_bundle};
use crate::text::{Language, StepWords, tr};
use crate::ui::nim::tests::Pupil;

const DIGIT_KEYS: [Key; 8] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];

/// Works the panel, and checks after each answer that all of it is in sight.
struct Learner {
    pupil: Pupil,
    uses_keys: bool,
}

impl Learner {
    fn lesson(&self) -> &Lesson {
        self.pupil.nim().course().unwrap().lesson().unwrap()
    }

    fn hint(&self) -> Hint {
        self.lesson().table().game().hint()
    }

    fn press(&mut self, key: Key, label: String) {
        if self.uses_keys {
            self.pupil.screen.key_press(key);
            self.pupil.screen.run();
        } else {
            self.pupil.tap(&[&label]);
        }
    }

    fn confirm(&mut self, label: String) {
        self.press(Key::Enter, label);
        self.pupil.wait_for_computer();
        self.pupil.sees_everything();
    }

    fn go_on(&mut self, key: &str) {
        self.confirm(self.pupil.lang.text(key));
    }

    fn type_or_tap(&mut self, character: &str, key: &str) {
        if self.uses_keys {
            self.pupil.screen.event(Event::Text(character.into()));
            self.pupil.screen.run();
        } else {
            self.pupil.tap(&[&self.pupil.lang.text(key)]);
        }
        self.pupil.sees_everything();
    }

    fn play(&mut self, Move { row, take }: Move) {
        let lang = self.pupil.lang;
        for place in 1..=take {
            self.press(DIGIT_KEYS[row], tr!(lang, "nim-match", row = row + 1, place));
        }
        let key =
            if self.lesson().task().goal == TaskGoal::Bundle { "course-tie-count" } else { "nim-take-count" };
        self.confirm(tr!(lang, key, take));
    }

    fn wrong_move(&self) -> Move {
        let hint = self.hint();
        hint.rules.moves(&hint.rows).find(|it| hint.moves().all(|right| right != *it)).unwrap()
    }

    /// One wrong answer, where the task has one that can be taken back, and two stages of help.
    fn stumble(&mut self) {
        match self.lesson().task().goal {
            TaskGoal::WinUnaided => return,
            TaskGoal::Bundle => self.play(Move { row: 0, take: 3 }),
            TaskGoal::WriteBits | TaskGoal::AddUp => self.go_on("nim-check"),
            _ => {
                self.play(self.wrong_move());
                self.go_on("course-try-again");
            }
        }
        self.type_or_tap("?", "course-nudge");
        self.type_or_tap("?", "course-picture");
    }

    fn solve(&mut self) {
        while self.lesson().is_working() {
            let (goal, hint) = (self.lesson().task().goal, self.hint());
            if goal.is_written() {
                for value in hint.odd_columns() {
                    self.press(DIGIT_KEYS[value as usize - 1], tr!(self.pupil.lang, "nim-bit", value));
                }
                self.go_on("nim-check");
            } else if goal == TaskGoal::Bundle {
                self.play(Move { row: 0, take: largest_bundle(hint.nim_sum).unwrap() });
            } else if let Some(winning) = hint.moves().next() {
                self.play(winning);
            } else {
                self.pupil.tap(&[&self.pupil.lang.text("nim-let-computer-start")]);
                self.pupil.wait_for_computer();
            }
        }
    }
}

#[test]
fn the_course_can_be_finished_in_the_smallest_window_without_scrolling() {
    for (lang, uses_keys) in [(Language::De, false), (Language::En, true)] {
        let mut learner = Learner { pupil: Pupil::cramped(lang), uses_keys };
        learner.type_or_tap("k", "course-open");
        learner.go_on("course-start");
        while learner.lesson().is_working() {
            learner.play(learner.wrong_move());
        }
        learner.pupil.sees(&[&lang.text("course-outplayed")]);
        learner.go_on("nim-new-game");
        for step in Step::ALL {
            let words = StepWords::new(step, lang);
            for _ in 0..step.tasks() {
                assert!(learner.pupil.screen.query_by_label(&words.idea).is_none());
                learner.stumble();
                learner.solve();
                assert_eq!(learner.lesson().phase(), Phase::Solved { counts: true });
                learner.go_on("course-continue");
            }
            learner.pupil.sees(&[&words.idea, &words.explanation]);
            learner.go_on(if step == Step::Exam { "course-list" } else { "course-next-step" });
        }
        learner.pupil.sees(&[&tr!(lang, "course-progress", done = 8, count = 8)]);
    }
}

#[test]
fn a_wrong_bundle_gets_its_reply_and_free_play_waits_as_it_was() {
    let mut pupil = Pupil::english();
    pupil.tap(&["Row 3, match 1", "Course", "3. Bundles"]);
    pupil.tap(&["Row 1, match 1", "Row 1, match 2", "Row 1, match 5", "Bundle 3"]);
    pupil.sees(&["Those are 3 matches.", "Fours: 0"]);
    pupil.tap(&["Row 1, match 1", "Row 1, match 2", "Row 1, match 3", "Row 1, match 4", "Bundle 4"]);
    pupil.sees(&["Fours: 1"]);
    pupil.tap(&["Tip", "Another tip", "Answer"]);
    pupil.sees(&["Answer: 4 + "]);
    pupil.tap(&["All steps", "Free play"]);
    pupil.sees(&["That would leave 3-4-4"]);
}
