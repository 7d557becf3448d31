//! Hands each command to the part that it concerns.

use super::{App, Parts, Which};
use crate::app::autosave::Leaving;
use crate::app::duelling;
use crate::app::policy::Policy;
use crate::app::{
    Command, EditCommand, FieldCommand, FileCommand, Notice, Panel, Question, Request, Side, Tool, UiCommand,
    ViewCommand, first_field, link,
};
use crate::life::Family;
use crate::nim;
use crate::platform::Instant;
use crate::sim::Status;

/// A new window may change its size several times before it is in place. Later, the run is worth keeping.
const SETTLING_GENERATIONS: u64 = 30;

impl App {
    /// Whether [`App::apply`] would let this through. Controls for other commands should be hidden.
    pub fn allows(&self, command: &Command) -> bool {
        Policy::of(command).allows(self.lock(), self.shown() == Which::Duel)
    }

    /// Whether the exhibit's lock lets this through, even if a duel does not.
    pub fn offers(&self, command: &Command) -> bool {
        Policy::of(command).allows(self.lock(), false)
    }

    /// Carries out a command now or in its turn, if it is allowed. What goes wrong becomes a [`Notice`].
    pub fn apply(&mut self, command: impl Into<Command>, now: Instant) {
        let command = command.into();
        if self.allows(&command) {
            self.direct(command, now);
        }
    }

    /// Like [`App::apply`], for the exhibit's script, which may use what visitors are not offered.
    pub fn direct(&mut self, command: impl Into<Command>, now: Instant) {
        let (command, which) = (command.into(), self.shown());
        self.now = self.now.max(now);
        let session = self.parts(which).session;
        if !matches!(command, Command::View(ViewCommand::SetViewport(_))) {
            session.sim_mut().note_input(now);
        }
        if let Some(command) = session.admit(command) {
            self.execute(which, command);
        }
    }

    pub(super) fn execute(&mut self, which: Which, command: Command) {
        let (now, origin) = (self.now, self.main.sim().history().now().origin.clone());
        if which == Which::Main {
            self.secure_before(&command);
        }
        let family = self.main.sim().rule().family;
        let may_drop_states =
            matches!(command, Command::Field(FieldCommand::SetRule(_))) && family != Family::TwoState;
        let Parts { session, duel, settings, .. } = self.parts(which);
        let action = duelling::action(&command, session.camera()).filter(|_| which == Which::Duel);
        let result = match action.map_or(command, Command::Duel) {
            Command::Run(command) => session.run(command),
            Command::Field(command) => session.change(command, settings),
            Command::Edit(EditCommand::Paste(ref text)) if let Some(fragment) = link::fragment_of(text) => {
                self.execute_file(which, FileCommand::OpenLink(fragment.into()))
            }
            Command::Edit(command) => session.edit(command, settings, now),
            Command::View(command) => self.execute_view(which, command),
            Command::Ui(command) => self.execute_ui(which, command),
            Command::File(command) => self.execute_file(which, command),
            Command::Guide(command) => session.consult(command, now),
            Command::Search(command) => self.execute_search(command),
            Command::Machine(command) => session.operate(command, now),
            Command::Puzzle(action) => {
                self.puzzles.apply(action, &mut self.settings.solved_puzzles);
                self.execute_ui(which, UiCommand::OpenPanel(Panel::Puzzles))
            }
            Command::Duel(_) if which == Which::Main => Ok(()),
            Command::Duel(action) => duelling::play(duel, session.sim_mut(), |duel| duel.apply(action, now)),
            Command::Nim(action) => {
                let asks = action == nim::Action::AskMachine && self.nim.course().is_none();
                self.nim.apply(action, &mut self.settings.nim_course);
                if asks {
                    self.ask_machine();
                }
                Ok(())
            }
        };
        self.messages.tell_failure(result);
        let sim = self.main.sim();
        if may_drop_states && sim.rule().family != family && sim.count().population > 0 {
            self.tell(Notice::StatesDropped);
        }
        // The newer field wins over a file that is still being read.
        if !std::sync::Arc::ptr_eq(&origin, &self.main.sim().history().now().origin)
            && self.main.sim().changes() > 0
        {
            self.files.cancel_opening();
            self.messages.take_question();
        }
        let Parts { session, messages, .. } = self.parts(which);
        session.follow_field();
        // A step is on the screen in the very frame that asked for it.
        if session.sim().status() == Status::Replaying {
            messages.tell_failure(session.sim_mut().tick(now));
        }
    }

    pub(super) fn execute_view(&mut self, which: Which, command: ViewCommand) -> Result<(), Notice> {
        let now = self.now;
        if !matches!(command, ViewCommand::SetViewport(_)) {
            self.parts(which).session.look(command, now);
            return Ok(());
        }
        self.duel_session.iter_mut().for_each(|session| session.look(command.clone(), now));
        self.main.look(command, now);
        // A first field that has barely begun follows the window's shape.
        let sim = self.main.sim();
        if sim.changes() == 0 && sim.generation() < SETTLING_GENERATIONS && self.main.is_free() {
            let setup = first_field::setup(self.main.camera().viewport().size_points);
            if setup.grid != sim.grid() {
                self.main.load(setup)?;
                self.main.sim_mut().forget_past();
            }
        }
        Ok(())
    }

    pub(super) fn execute_ui(&mut self, which: Which, command: UiCommand) -> Result<(), Notice> {
        match command {
            UiCommand::SetSettings(settings) => self.settings = settings.clamped(),
            UiCommand::SetLook(look) => self.settings.look = look,
            UiCommand::SetLanguage(language) => self.settings.language = language,
            UiCommand::TogglePanel(panel)
                if self.panels.is_open(panel) && !self.panels.are_controls_hidden() =>
            {
                self.change_panels(|it| it.close(panel))
            }
            UiCommand::OpenPanel(panel) | UiCommand::TogglePanel(panel) => {
                match (panel, &mut self.autosave) {
                    _ if self.panels.is_open(panel) => {}
                    (Panel::Patterns, Some(autosave)) => autosave.lists.open_patterns(&mut self.files),
                    (Panel::Recent, Some(_)) => self.open_recent(),
                    _ => {}
                }
                let is_opening = panel == Panel::Guide && !self.panels.is_open(panel);
                self.change_panels(|it| it.open(panel));
                if let Some(command) = self.guide().opening(self.sim()).filter(|_| is_opening) {
                    self.apply(command, self.now);
                }
            }
            UiCommand::ClosePanel(panel) => self.change_panels(|it| it.close(panel)),
            UiCommand::Answer(yes) => match self.messages.take_question().filter(|_| yes) {
                Some(Question::Cut { size, .. }) => {
                    self.secure(Leaving::ForAnotherMoment);
                    self.main.resize(size)?;
                    self.main.follow_field();
                }
                Some(Question::Quit) => self.requests.push(Request::Quit),
                Some(Question::Path { .. } | Question::Code { .. } | Question::Keep(_)) | None => {}
            },
            UiCommand::DismissNotice => drop(self.messages.take_notice()),
            UiCommand::Cancel => {
                let were_hidden = self.messages.question().is_none() && self.panels.show_controls();
                let Parts { session, messages, files, .. } = self.parts(which);
                let is_spent = were_hidden
                    || messages.take_question().is_some()
                    || session.cancel()
                    || files.cancel_opening()
                    || session.editor_mut().cancel()
                    || session.guide_mut().cancel()
                    || messages.take_notice().is_some();
                self.change_panels(|it| {
                    _ = is_spent || it.close_side(Side::Left) || it.close_side(Side::Right)
                });
            }
            UiCommand::ToggleControls => {
                self.panels.toggle_controls();
                if self.panels.shows_few() {
                    self.main.editor_mut().set_tool(Tool::Finger);
                }
            }
            UiCommand::ToggleFullscreen => self.requests.push(Request::ToggleFullscreen),
            UiCommand::Quit => self.want_to_quit(),
        }
        Ok(())
    }
}
