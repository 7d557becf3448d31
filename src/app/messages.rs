//! The notice, the question and the work in progress that are on the screen.

use std::time::Duration;

use super::{Notice, Question, Task};
use crate::formats::Note;
use crate::platform::Instant;

const NOTICE_TIME: Duration = Duration::from_secs(6);
/// A shorter wait is not worth a message.
const TASK_DELAY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Messages {
    /// With the time of the first tick that found it.
    notice: Option<(Notice, Option<Instant>)>,
    question: Option<Question>,
    task: Option<Task>,
    busy_since: Option<Instant>,
}

impl Messages {
    /// Good news fades by itself, and a problem stays until it is dismissed.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().map(|(notice, _)| notice)
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// What the user is waiting for, if it takes long enough to say so.
    pub fn task(&self) -> Option<Task> {
        self.task
    }

    /// Shows a notice in the place of any other, but the end of a game or a rare find does not push a problem aside.
    pub fn tell(&mut self, notice: Notice) {
        if !matches!(notice, Notice::Settled(_) | Notice::Rarity(..))
            || !self.notice().is_some_and(Notice::is_problem)
        {
            self.notice = Some((notice, None));
        }
    }

    pub fn tell_failure(&mut self, result: Result<(), impl Into<Notice>>) {
        if let Err(notice) = result {
            self.tell(notice.into());
        }
    }

    pub fn remark(&mut self, notes: Vec<Note>) {
        if !notes.is_empty() {
            self.tell(Notice::Remarks(notes));
        }
    }

    pub fn ask(&mut self, question: Question) {
        self.question = Some(question);
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take().map(|(notice, _)| notice)
    }

    pub fn take_question(&mut self) -> Option<Question> {
        self.question.take()
    }

    /// Another field comes on the screen, of which only problems still hold.
    pub fn forget_field(&mut self) {
        self.question = None;
        self.notice.take_if(|(notice, _)| !notice.is_problem());
    }

    /// `task` is what is under way. Tells whether there is something new to show.
    pub fn tick(&mut self, task: Option<Task>, now: Instant) -> bool {
        let is_new = matches!(self.notice, Some((_, None)));
        self.notice.iter_mut().for_each(|(_, since)| *since = since.or(Some(now)));
        let has_faded = self.next_tick().is_some_and(|end| end <= now) && self.take_notice().is_some();
        self.busy_since = task.and(self.busy_since.or(Some(now)));
        let task = task.filter(|_| self.busy_since.is_some_and(|since| now >= since + TASK_DELAY));
        (std::mem::replace(&mut self.task, task) != task) || is_new || has_faded
    }

    pub fn next_tick(&self) -> Option<Instant> {
        let (_, since) = self.notice.as_ref().filter(|(notice, _)| !notice.is_problem())?;
        since.map(|since| since + NOTICE_TIME)
    }
}
