//! What happens to the app as time passes, and when the next thing is due.

use std::time::Duration;

use super::{App, Parts, Which};
use crate::app::duel::{self, Duel};
use crate::app::files::{Done, Source};
use crate::app::link::Link;
use crate::app::probes::Probes;
use crate::app::session::Session;
use crate::app::{FileJob, Notice, Panel, Request, RunCommand, UiCommand, ViewCommand, puzzles};
use crate::gpu::HeatMap;
use crate::life::{EngineError, Region};
use crate::nim;
use crate::platform::{Instant, JOB_POLL};
use crate::sim::Status;

/// A quit waits this long for a replay, in order to store the field.
const QUIT_PATIENCE: Duration = Duration::from_secs(4);

impl App {
    /// Does what is due, without waiting for anything, and tells whether the picture has changed.
    pub fn tick(&mut self, now: Instant) -> bool {
        self.now = self.now.max(now);
        let (now, before) = (self.now, self.fingerprint());
        let mut is_changed = self.panels.is_open(Panel::Nim) && self.nim.tick(now);
        if self.next_duel_tick().is_some_and(|due| due <= now) {
            let Parts { session, duel, messages, .. } = self.parts(Which::Duel);
            let pace = Duration::from_secs_f64(1.0 / session.sim().speed().per_second());
            messages.tell_failure(duel::play(duel, session.sim_mut(), |duel| duel.tick(now, pace)));
        }
        while let Some(done) = self.files.poll(self.main.is_free()) {
            self.conclude(done);
            is_changed = true;
        }
        self.tick_session(Which::Main);
        if self.duel_session.is_some() {
            self.tick_session(Which::Duel);
        }
        let was_settled = std::mem::replace(&mut self.is_settled, self.main.sim().settled().is_some());
        // A gate is meant to repeat, and the notice would cover its switches.
        let is_news = !was_settled && self.shown() == Which::Main && Probes::gate_of(self.sim()).is_none();
        if let Some(settled) = self.sim().settled().filter(|_| is_news) {
            self.tell(Notice::Settled(settled));
            if self.settings.pause_when_settled && self.sim().goal().is_none() {
                self.main.sim_mut().pause();
            }
        }
        if let Some(autosave) = &mut self.autosave {
            let sim = self.main.is_free().then(|| self.main.sim_mut());
            autosave.tick(&self.settings, sim, &mut self.files, self.quit_at.is_some(), now);
        }
        is_changed |= self.messages.tick(self.files.task().or(self.session().task()), now);
        is_changed || before != self.fingerprint()
    }

    fn tick_session(&mut self, which: Which) {
        let (is_shown, now) = (self.shown() == which && self.quit_at.is_none(), self.now);
        let Parts { session, messages, files, .. } = self.parts(which);
        session.hold_unless(is_shown, now);
        if let Some((path, photo)) = session.tick(messages, now) {
            files.write(FileJob::ViewPicture, &path, Source::Screenshot(photo));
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
            Done::Linked(link) => {
                let result = self.follow_link(link);
                self.messages.tell_failure(result);
            }
            Done::Copied(text, notice) => {
                self.requests.push(Request::SetClipboard(text));
                self.tell(notice);
            }
            Done::Listed(patterns, news) => {
                self.own_patterns = patterns;
                news.into_iter().for_each(|notice| self.tell(notice));
            }
            Done::Tell(notice) => self.tell(notice),
            Done::Ask(question) => self.messages.ask(question),
            Done::Stored(result) => {
                let failure = self.autosave.as_mut().and_then(|autosave| autosave.first_failure(result));
                self.messages.tell_failure(failure.map_or(Ok(()), Err));
            }
        }
    }

    fn follow_link(&mut self, link: Link) -> Result<(), EngineError> {
        let now = self.now;
        match link {
            Link::Field { setup, generation, view } => {
                self.load(*setup)?;
                let mut camera = *self.camera();
                let origin = self.sim().grid().origin();
                view.into_iter().for_each(|view| camera.fit(Region::new(view.corner + origin, view.size)));
                self.apply(ViewCommand::SetCamera(camera.into()), now);
                self.apply(RunCommand::GoTo(generation), now);
            }
            Link::Nim { rows, rules } => {
                self.apply(UiCommand::OpenPanel(Panel::Nim), now);
                self.nim.set_up(nim::Setup { rows, rules, ..nim::Setup::default() });
            }
            Link::Puzzle(puzzle) => self.apply(puzzles::Action::Open(puzzle), now),
        }
        Ok(())
    }

    /// All that a tick can change of what is on the screen.
    fn fingerprint(&self) -> impl PartialEq + use<> {
        let (sim, session) = (self.sim(), self.session());
        let field = (
            sim.version(),
            sim.engine().heat().map(HeatMap::samples),
            sim.is_running(),
            sim.count(),
            sim.settled(),
        );
        (
            field,
            *self.camera(),
            self.readings().clone(),
            self.guide().fingerprint(),
            (session.is_free(), self.editor().sketch().last_drawing()),
            self.duel().map(Duel::phase),
        )
    }

    fn next_duel_tick(&self) -> Option<Instant> {
        self.duel().filter(|_| self.session().is_free() && self.quit_at.is_none())?.next_tick()
    }

    /// When [`App::tick`] should be called next. While all is paused and done, that is never.
    pub fn next_tick(&self) -> Option<Instant> {
        let others = [
            self.files.is_busy().then_some(self.now + JOB_POLL),
            self.nim.next_tick(self.now).filter(|_| self.panels.is_open(Panel::Nim)),
            self.next_duel_tick(),
            self.messages.next_tick(),
            self.autosave.as_ref().and_then(|autosave| autosave.next_tick(self.now)),
        ];
        self.sessions().map(|session| session.next_tick(self.now)).chain(others).flatten().min()
    }

    /// Ticks on the way out, and tells whether every file is written. A problem is left as the notice.
    pub fn tick_to_quit(&mut self, now: Instant) -> bool {
        if self.quit_at.is_none() {
            self.messages.take_notice();
        }
        let deadline = *self.quit_at.get_or_insert(now) + QUIT_PATIENCE;
        self.files.cancel_opening();
        self.main.guide_mut().cancel();
        self.tick(now);
        let is_unstored =
            !self.main.is_free() || self.autosave.as_ref().is_some_and(|it| it.next_tick(now).is_some());
        let may_store = now < deadline && self.main.sim().status() != Status::Failed;
        !(self.files.is_busy() || self.sessions().any(Session::owes_file) || is_unstored && may_store)
    }
}
