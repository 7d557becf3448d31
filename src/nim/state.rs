//! Free play and the course. One of them is on show, and the other waits as it was left.

use super::course::{Course, CourseProgress, Step};
use super::{Action, Lamps, Setup, Table};
use crate::platform::Instant;

#[derive(Clone, Debug)]
pub struct Nim {
    table: Table,
    course: Course,
    is_in_course: bool,
}

impl Nim {
    pub fn new(seed: u64) -> Self {
        Self { table: Table::new(seed), course: Course::new(!seed), is_in_course: false }
    }

    /// That of free play.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The course, while it is on show.
    pub fn course(&self) -> Option<&Course> {
        self.is_in_course.then_some(&self.course)
    }

    /// `progress` is the caller's, since it outlives the program.
    pub fn apply(&mut self, action: Action, progress: &mut CourseProgress) {
        match action {
            Action::Course if self.course.lesson().is_none() => self.is_in_course ^= true,
            _ if self.is_in_course => self.course.apply(action, progress),
            _ => self.table.apply(action),
        }
    }

    /// Leaves the course for a table of its own, with no score, hint or page left from earlier games.
    pub fn set_up(&mut self, setup: Setup, offers_hints: bool, leaves_sum_blank: bool) {
        self.course.begin(None);
        (self.table, self.is_in_course) = (self.table.cleared(), false);
        let terms =
            [Action::SetUp(setup), Action::AllowHints(offers_hints), Action::LeaveSumBlank(leaves_sum_blank)];
        terms.into_iter().for_each(|action| self.table.apply(action));
    }

    /// Begins this step of the course afresh, or else shows the list of all.
    pub fn go_to(&mut self, step: Option<Step>) {
        self.course.begin(step);
        self.is_in_course = true;
    }

    pub fn awaits_machine(&self) -> bool {
        !self.is_in_course && self.table.awaits_machine()
    }

    pub fn hear(&mut self, lamps: Lamps, now: Instant) {
        self.table.hear(lamps, now);
    }

    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        if self.is_in_course { self.course.lesson()?.next_tick(now) } else { self.table.next_tick(now) }
    }

    /// Lets the computer get on with its move, and tells whether it did.
    pub fn tick(&mut self, now: Instant) -> bool {
        if self.is_in_course { self.course.tick(now) } else { self.table.tick(now) }
    }
}
