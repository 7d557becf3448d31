//! What happens to the app as time passes, and when the next thing is due.

use std::time::Duration;

use super::{App, Parts, Which};
use crate::app::duelling;
use crate::app::files::{Done, FileContent};
use crate::app::{FieldCommand, FileJob, Notice, Panel, RunCommand, ViewCommand};
use crate::life::Region;
use crate::platform::{Instant, JOB_POLL};
use crate::view::Minimap;

/// While work goes on, the screen is never older than this.
const WORKING_FRAME: Duration = Duration::from_millis(100);

impl App {
    /// Does what is due, without waiting for anything, and tells whether the picture has changed.
    pub fn tick(&mut self, now: Instant) -> bool {
        let (was_working, before) = (self.is_working(now), (self.sim().version(), *self.camera()));
        self.now = self.now.max(now);
        let now = self.now;
        let mut is_changed = self.panels.is_open(Panel::Nim) && self.nim.tick(now);
        if self.next_duel_tick().is_some_and(|due| due <= now) {
            let Parts { session, duel, messages, .. } = self.parts(Which::Duel);
            let pace = Duration::from_secs_f64(1.0 / session.sim().speed().per_second());
            messages.tell_failure(duelling::play(duel, session.sim_mut(), |duel| duel.tick(now, pace)));
        }
        while let Some(done) = self.files.poll(self.main.is_free()) {
            self.conclude(done);
            is_changed = true;
        }
        // An edit is stored before the field runs on from it.
        self.tick_autosave();
        self.main.sim_mut().prefer_generations(self.settings.prefers_generations);
        self.tick_session(Which::Main);
        if self.duel_session.is_some() {
            self.tick_session(Which::Duel);
        }
        is_changed |= self.tick_search().unwrap_or_else(|notice| {
            self.tell(notice);
            true
        });
        is_changed |= self.consult_opponent();
        let was_settled = std::mem::replace(&mut self.is_settled, self.main.sim().settled().is_some());
        let is_news = !was_settled && self.shown() == Which::Main;
        if let Some(settled) = self.sim().settled().filter(|_| is_news) {
            self.tell(Notice::Settled(settled));
            if self.settings.pause_when_settled && self.sim().goal().is_none() {
                self.main.sim_mut().pause();
            }
        }
        self.tick_autosave();
        is_changed |= self.decide_on_quit();
        is_changed |= self.messages.tick(self.files.task().or(self.session().task()), now);
        // Whatever else work changes is drawn when that ends, and now and then while it lasts.
        let is_renewed = if self.is_working(now) { now >= self.drawn + WORKING_FRAME } else { was_working };
        is_changed |= is_renewed || before != (self.sim().version(), *self.camera());
        self.drawn = if is_changed { now } else { self.drawn };
        is_changed
    }

    fn tick_session(&mut self, which: Which) {
        let (is_shown, now) = (self.shown() == which && !self.is_quitting(), self.now);
        let looks_ahead = self.look().preview || self.look().activity || Minimap::of(self.camera()).is_some();
        let Parts { session, messages, files, .. } = self.parts(which);
        session.hold_unless(is_shown, now);
        if let Some((path, photo)) = session.tick(looks_ahead, messages, now) {
            files.write(FileJob::ViewPicture, &path, FileContent::Screenshot(photo));
        }
        while let Some(command) = self.parts(which).session.next_command() {
            self.execute(which, command);
        }
        self.parts(which).session.hold_unless(is_shown, now);
    }

    fn conclude(&mut self, done: Done) {
        match done {
            Done::Opened(setup) => match self.load(*setup) {
                Ok(()) => self.main.sim_mut().pause(),
                Err(error) => self.tell(error.into()),
            },
            Done::Rule(rule, problem) => {
                self.apply(FieldCommand::SetRule(rule), self.now);
                problem.into_iter().for_each(|notice| self.tell(notice));
            }
            Done::Linked(link) => {
                let result = self.follow_link(link);
                self.messages.tell_failure(result);
            }
            Done::Reopened(entry, place) => {
                let result = self.reopen(*entry, place);
                self.messages.tell_failure(result);
            }
            Done::Copied(text, notice) => self.copy_text(text, notice),
            Done::Listed(patterns, news) => {
                if let Some(autosave) = &mut self.autosave {
                    autosave.lists.set_own_patterns(patterns);
                }
                news.into_iter().for_each(|notice| self.tell(notice));
            }
            Done::Recent(recent, has_older) => {
                if let Some(autosave) = &mut self.autosave {
                    autosave.lists.set_recent(recent, has_older);
                }
            }
            Done::Tell(notice) => self.tell(notice),
            Done::Ask(question) => self.messages.ask(question),
            Done::WorkStored(outcome) => self.conclude_storing(|autosave| autosave.conclude_work(outcome)),
            Done::SettingsStored(obstacle) => self.conclude_storing(|it| it.conclude_settings(obstacle)),
        }
    }

    /// Runs to a generation and pauses there, and shows a region.
    pub fn turn_to(&mut self, generation: Option<u64>, view: Option<Region>) {
        if let Some(view) = view {
            let mut camera = *self.camera();
            camera.fit(view);
            self.apply(ViewCommand::SetCamera(camera.into()), self.now);
        }
        generation.into_iter().for_each(|generation| self.apply(RunCommand::GoTo(generation), self.now));
    }

    /// Whether something is due by `now`, or is being polled for.
    fn is_working(&self, now: Instant) -> bool {
        self.next_tick().is_some_and(|due| due <= now.max(self.now + JOB_POLL))
    }

    fn next_duel_tick(&self) -> Option<Instant> {
        self.duel().filter(|_| self.session().is_free() && !self.is_quitting())?.next_tick()
    }

    /// When [`App::tick`] should be called next. While all is paused and done, that is never.
    pub fn next_tick(&self) -> Option<Instant> {
        let others = [
            (self.files.is_busy() || self.quit_wanted_at.is_some()).then_some(self.now + JOB_POLL),
            self.nim.next_tick(self.now).filter(|_| self.panels.is_open(Panel::Nim)),
            (self.searcher.run().is_busy() || self.soup.is_waiting()).then_some(self.now + JOB_POLL),
            self.next_duel_tick(),
            self.messages.next_tick(),
            self.autosave.as_ref().and_then(|autosave| autosave.next_tick(self.now)),
        ];
        self.sessions().map(|session| session.next_tick(self.now)).chain(others).flatten().min()
    }
}
