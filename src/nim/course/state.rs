//! The way through the course: from the list of steps into a lesson, and on to the next.

use super::{CourseProgress, Lesson, Phase, Step};
use crate::nim::{Action, Dice};
use crate::platform::Instant;

#[derive(Clone, Debug)]
pub struct Course {
    lesson: Option<Lesson>,
    /// Progress that was wiped for the next pupil. It can be had back until they finish a step.
    wiped: CourseProgress,
    dice: Dice,
}

impl Course {
    pub fn new(seed: u64) -> Self {
        Self { lesson: None, wiped: CourseProgress::default(), dice: Dice::new(seed) }
    }

    /// Without one, the list of steps is on show.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub fn can_restore(&self) -> bool {
        !self.wiped.is_empty()
    }

    pub fn apply(&mut self, action: Action, progress: &mut CourseProgress) {
        match (action, &mut self.lesson) {
            (Action::Course, _) => self.lesson = None,
            (Action::Begin(step), _) => self.begin(Some(step)),
            (Action::WipeProgress, _) => std::mem::swap(progress, &mut self.wiped),
            (Action::Confirm, None) => self.begin(progress.first_open()),
            (Action::Confirm, Some(lesson)) if lesson.phase() == Phase::Finished => {
                let next = lesson.step().next();
                self.begin(next);
            }
            (action, Some(lesson)) => {
                lesson.apply(action);
                if lesson.solved() == lesson.step().tasks() {
                    progress.add(lesson.step());
                    self.wiped = CourseProgress::default();
                }
            }
            (_, None) => {}
        }
    }

    pub fn tick(&mut self, now: Instant) -> bool {
        self.lesson.as_mut().is_some_and(|lesson| lesson.tick(now))
    }

    pub fn begin(&mut self, step: Option<Step>) {
        self.lesson = step.map(|step| Lesson::new(step, Dice::new(self.dice.roll())));
    }
}
