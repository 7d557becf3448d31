//! What the app stores by itself: handing the field over in time, opening it again, and quitting without a loss.

use std::time::Duration;

use super::App;
use crate::app::autosave::{Autosave, Leaving, Lists, Reopened};
use crate::app::obstacle::Obstacle;
use crate::app::session::Session;
use crate::app::{
    Command, EditCommand, FieldCommand, FileCommand, MachineCommand, Notice, Panel, Place, Question, Request,
    RunCommand, ViewCommand,
};
use crate::life::EngineError;
use crate::platform::Instant;
use crate::sim::Status;
use crate::view::Pose;

/// A quit waits this long for a replay, in order to store the field.
const QUIT_PATIENCE: Duration = Duration::from_secs(4);

impl App {
    /// Stores settings and work from now on.
    pub fn attach(&mut self, mut autosave: Autosave) {
        let greeting = autosave.begin_with(self.settings.clone());
        if let Some(notice) = greeting.filter(|it| it.is_problem() || self.messages.notice().is_none()) {
            self.tell(notice);
        }
        autosave.lists.open_patterns(&mut self.files);
        self.files.rule_folder = Some(autosave.lists.rule_folder());
        self.autosave = Some(autosave);
    }

    /// There are none without a folder to keep them in.
    pub fn lists(&self) -> Option<&Lists> {
        self.autosave.as_ref().map(|autosave| &autosave.lists)
    }

    /// Says what keeps something that the user has made from being stored.
    pub fn loss(&self) -> Option<Notice> {
        self.autosave.as_ref()?.loss()
    }

    /// Whether an end without warning would lose something that the user has made.
    pub fn has_unstored_work(&self) -> bool {
        self.autosave
            .as_ref()
            .is_some_and(|it| it.loss().is_some() || it.keeper.is_missing_edit(self.main.sim()))
    }

    /// `None` while the field is in no entry to come back to.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn place(&self) -> Option<Place> {
        let (sim, camera) = (self.main.sim(), self.main.camera());
        let entry = self.autosave.as_ref()?.keeper.entry(sim);
        if self.files.task() == Some(crate::app::Task::Loading) || entry.is_none() && sim.changes() > 0 {
            return None;
        }
        let pose = Some(camera.pose()).filter(|&pose| pose != camera.fitting(camera.whole_field()));
        Some(Place {
            is_own: entry.as_ref().is_some_and(|(_, is_own)| *is_own),
            entry: entry.map(|(path, _)| path),
            is_running: sim.is_running() && sim.goal().is_none(),
            view: pose.map(|pose| (pose.centre.into(), pose.scale)),
            game: self.game_link(),
        })
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn return_to(&mut self, place: Place) {
        self.messages.forget_field();
        match (place.entry.clone(), &self.autosave) {
            (Some(entry), Some(autosave)) => autosave.lists.reopen(entry, Some(place), &mut self.files),
            _ => self.take_place(place),
        }
    }

    fn take_place(&mut self, place: Place) {
        let (mut camera, now) = (*self.main.camera(), self.now);
        if let Some((centre, scale)) = place.view {
            camera.set_pose(Pose { centre: centre.into(), scale });
            self.apply(ViewCommand::SetCamera(camera.into()), now);
        }
        self.apply(if place.is_running { RunCommand::Start } else { RunCommand::Pause }, now);
        place.game.into_iter().for_each(|link| self.apply(FileCommand::OpenLink(link), now));
    }

    /// The list is read once, so that no row moves while it is open.
    pub(super) fn open_recent(&mut self) {
        self.secure(Leaving::ForAnotherMoment);
        self.messages.forget_field();
        self.autosave.iter_mut().for_each(|autosave| autosave.lists.open_recent(&mut self.files));
    }

    /// Each state of the entry is a step of the history, so that Reset and Undo lead back to them.
    pub(super) fn reopen(&mut self, mut entry: Reopened, place: Option<Place>) -> Result<(), EngineError> {
        self.secure(Leaving::ForAnotherField);
        // The states on the way are stored already.
        let autosave = self.autosave.take();
        let loaded = entry
            .stages
            .drain(..)
            .try_for_each(|(stage, setup)| self.load(setup).map(|()| self.main.sim_mut().resume(stage)));
        self.autosave = autosave;
        loaded?;
        self.main.sim_mut().pause();
        self.panels.close(Panel::Recent);
        let is_own = place.as_ref().is_some_and(|place| place.is_own);
        if let Some(autosave) = &mut self.autosave {
            autosave.keeper.adopt(entry, is_own, self.main.sim(), &mut self.files);
        }
        place.into_iter().for_each(|place| self.take_place(place));
        Ok(())
    }

    pub(super) fn secure_before(&mut self, command: &Command) {
        match command {
            Command::Field(FieldCommand::Undo | FieldCommand::SetRule(_)) => {
                self.secure(Leaving::ForAnotherMoment)
            }
            Command::Field(_) | Command::Run(RunCommand::Reset) | Command::Edit(EditCommand::Pick(_)) => {
                self.secure(Leaving::ForAnotherField)
            }
            Command::Machine(MachineCommand::Fly { .. }) => {}
            Command::Machine(_) => self.secure(Leaving::ForAnotherField),
            Command::Run(_) => self.secure(Leaving::ForAnotherMoment),
            _ => {}
        }
    }

    pub(super) fn secure(&mut self, leaving: Leaving) {
        if let Some(autosave) = &mut self.autosave {
            autosave.keeper.secure(leaving, self.main.sim_mut(), &mut self.files, self.settings.lang());
        }
    }

    /// Tells a new failure, or takes an old one back.
    pub(super) fn conclude_storing(&mut self, conclude: impl FnOnce(&mut Autosave) -> Option<Notice>) {
        let Some(autosave) = &mut self.autosave else { return };
        let is_told =
            matches!(self.messages.notice(), Some(Notice::WorkNotStored(_) | Notice::SettingsNotStored(_)));
        match conclude(autosave) {
            Some(notice) => self.messages.tell(notice),
            None if is_told && !autosave.has_obstacle() => drop(self.messages.take_notice()),
            None => {}
        }
    }

    pub(super) fn is_quitting(&self) -> bool {
        self.quit_at.is_some() || self.quit_wanted_at.is_some()
    }

    pub(super) fn tick_autosave(&mut self) {
        let is_quitting = self.is_quitting();
        if let Some(autosave) = &mut self.autosave {
            autosave.tick(&self.settings, &mut self.main, &mut self.files, is_quitting, self.now);
        }
    }

    /// The window stays until it is known that nothing will be lost.
    pub(super) fn want_to_quit(&mut self) {
        self.quit_wanted_at.get_or_insert(self.now);
        self.autosave.iter_mut().for_each(|autosave| autosave.try_again(&mut self.files, self.now));
        self.tick_autosave();
        self.decide_on_quit();
    }

    /// Tells whether it has decided.
    pub(super) fn decide_on_quit(&mut self) -> bool {
        let Some(wanted_at) = self.quit_wanted_at else { return false };
        let sim = self.main.sim();
        let is_patient = self.now < wanted_at + QUIT_PATIENCE && sim.status() != Status::Failed;
        let is_storing = |autosave: &Autosave| {
            autosave.is_storing_settings(&self.files)
                || autosave.keeper.is_writing_work()
                || is_patient && (autosave.keeper.lacks_work(sim) || !self.main.is_free())
        };
        if self.autosave.as_ref().is_some_and(is_storing) {
            return false;
        }
        self.quit_wanted_at = None;
        if self.has_unstored_work() {
            self.panels.show_controls();
            self.messages.ask(Question::Quit);
        } else {
            self.requests.push(Request::Quit);
        }
        true
    }

    /// Ticks on the way out, and tells whether every file is written. A problem is left as the notice.
    pub fn tick_to_quit(&mut self, now: Instant) -> bool {
        if self.quit_at.is_none() {
            self.messages.take_notice();
            self.autosave.iter_mut().for_each(|autosave| autosave.try_again(&mut self.files, now));
        }
        let deadline = *self.quit_at.get_or_insert(now) + QUIT_PATIENCE;
        self.files.cancel_opening();
        self.main.guide_mut().cancel();
        self.tick(now);
        let is_unstored =
            !self.main.is_free() || self.autosave.as_ref().is_some_and(|it| it.next_tick(now).is_some());
        let may_store = now < deadline && self.main.sim().status() != Status::Failed;
        if self.files.is_busy() || self.sessions().any(Session::owes_file) || is_unstored && may_store {
            return false;
        }
        if self.has_unstored_work() {
            self.tell(
                self.loss().unwrap_or(Notice::WorkNotStored(std::sync::Arc::new(Obstacle::Unreadable))),
            );
        }
        true
    }
}
