//! The app joins its parts: it shows them, and hands each command to the one that it concerns.

mod clock;
mod consulting;
mod filing;
mod linking;
mod searching;
mod sharing;
mod storing;

use glam::DVec2;

use super::autosave::{Autosave, Leaving};
use super::duelling;
use super::editor::Editor;
use super::files::Files;
use super::guide::Guide;
use super::machine::MachineState;
use super::messages::Messages;
use super::panels::Panels;
use super::policy::Policy;

use super::puzzles::{Attempt, Puzzles};
use super::searching::{Searcher, SoupOnField};
use super::session::Session;
use super::{
    Command, EditCommand, FieldCommand, FileCommand, Lock, Notice, Panel, Question, Request, Settings, Side,
    Tool, UiCommand, ViewCommand, first_field, link,
};
use crate::duel::{Arena, Duel, DuelPhase};
use crate::gpu::Gpu;
use crate::life::{EngineError, Family, Fate, Rule};
use crate::machine::Bits;
use crate::nim;
use crate::platform::Instant;
use crate::setup::Setup;
use crate::sim::{Simulation, Speed, Status};
use crate::text::Language;
use crate::view::{Camera, Look, Viewport};

/// A new window may change its size several times before it is in place. Later, the run is worth keeping.
const SETTLING_GENERATIONS: u64 = 30;

/// Names one of the app's sessions.
#[derive(Clone, Copy, PartialEq)]
enum Which {
    Main,
    Duel,
}

pub struct App {
    main: Session,
    /// Made when the duel is first opened. It is shown in the place of the main one while that panel is open.
    duel_session: Option<Session>,
    duel: Duel,
    puzzles: Puzzles,
    searcher: Searcher,
    soup: SoupOnField,
    nim: nim::Nim,
    /// The position that the machine was given as an opponent, until it has answered.
    asked_inputs: Option<Bits>,
    settings: Settings,
    lock: Option<Lock>,
    panels: Panels,
    messages: Messages,
    files: Files,
    autosave: Option<Autosave>,
    requests: Vec<Request>,
    /// What to say once the clipboard has taken its text.
    copy_notice: Option<Notice>,
    /// Whether the end of the main game has been seen.
    is_settled: bool,
    /// When the user asked to quit, until it is known whether that would lose anything.
    quit_wanted_at: Option<Instant>,
    /// When the window closed.
    quit_at: Option<Instant>,
    /// The latest time that was passed in.
    now: Instant,
    /// When a tick last asked for a frame.
    drawn: Instant,
}

impl App {
    /// Starts with the Gosper gun running. Nothing is stored until [`App::attach`].
    pub fn new(gpu: &Gpu, settings: Settings, now: Instant) -> Result<Self, EngineError> {
        Self::with(gpu, settings, Viewport::new(DVec2::new(1280.0, 720.0)), now)
    }

    fn with(gpu: &Gpu, settings: Settings, viewport: Viewport, now: Instant) -> Result<Self, EngineError> {
        let setup = first_field::setup(viewport.size_points);
        let camera = Camera::new(setup.grid, setup.rule, viewport).wrapping();
        let mut main = Session::new(gpu, setup.grid, setup.rule, camera, now)?;
        main.load(setup)?;
        main.sim_mut().forget_past();
        main.sim_mut().start();
        Ok(Self {
            main,
            duel_session: None,
            duel: duelling::fresh(now),
            puzzles: Puzzles::default(),
            searcher: Searcher::default(),
            soup: SoupOnField::default(),
            nim: nim::Nim::new(Setup::fresh_seed()),
            asked_inputs: None,
            settings: settings.clamped(),
            lock: None,
            panels: Panels::default(),
            messages: Messages::default(),
            files: Files::default(),
            autosave: None,
            requests: Vec::new(),
            copy_notice: None,
            is_settled: false,
            quit_wanted_at: None,
            quit_at: None,
            now,
            drawn: now,
        })
    }

    /// Forgets everything but the device and the window's size.
    pub fn start_over(&mut self, settings: Settings, lock: Lock, now: Instant) -> Result<(), EngineError> {
        *self = Self::with(self.sim().gpu(), settings, self.camera().viewport(), now)?;
        self.main.sim_mut().set_limit(lock.largest_field);
        (self.lock, self.panels) = (Some(lock), Panels::of_exhibit());
        Ok(())
    }

    /// Replaces the main field, as one undo step, and shows it. It runs on if it ran.
    pub fn load(&mut self, mut setup: Setup) -> Result<(), EngineError> {
        let (notes, entry) = (std::mem::take(&mut setup.notes), setup.entry);
        self.main.sim_mut().note_input(self.now);
        self.secure(Leaving::ForAnotherField);
        self.main.load(setup)?;
        self.settings.symmetry =
            self.main.sim().origin().soup().map_or(self.settings.symmetry, |soup| soup.symmetry);
        self.change_panels(|panels| panels.close(Panel::Duel));
        self.messages.take_question();
        self.messages.remark(notes);
        if let Some(entry) = entry.filter(|_| self.machine().is_none()) {
            self.main.sim_mut().set_speed(Speed::PerSecond(entry.generations_per_second.into()));
        }
        Ok(())
    }

    /// Moves to a new device after the old one was lost. Nothing else is.
    pub fn recover(&mut self, gpu: &Gpu, now: Instant) -> Result<(), EngineError> {
        self.main.recover(gpu, now)?;
        self.duel_session.iter_mut().try_for_each(|session| session.recover(gpu, now))?;
        self.autosave.iter_mut().for_each(|autosave| autosave.keeper.forget_field());
        self.tell(Notice::Recovered);
        Ok(())
    }

    fn shown(&self) -> Which {
        if self.panels.is_open(Panel::Duel) { Which::Duel } else { Which::Main }
    }

    fn session(&self) -> &Session {
        self.duel_session.as_ref().filter(|_| self.shown() == Which::Duel).unwrap_or(&self.main)
    }

    fn sessions(&self) -> impl Iterator<Item = &Session> {
        std::iter::once(&self.main).chain(&self.duel_session)
    }

    /// A session, with the other parts that a command may need.
    fn parts(&mut self, which: Which) -> Parts<'_> {
        let Self { main, duel_session, duel, settings, messages, files, autosave, .. } = self;
        let session = duel_session.as_mut().filter(|_| which == Which::Duel).unwrap_or(main);
        Parts { session, duel, settings, messages, files, autosave: autosave.as_mut() }
    }

    /// The simulation on the screen. The camera, the editor and the readings are those that go with it.
    pub fn sim(&self) -> &Simulation {
        self.session().sim()
    }

    pub fn camera(&self) -> &Camera {
        self.session().camera()
    }

    pub fn editor(&self) -> &Editor {
        self.session().editor()
    }

    pub fn fate(&self) -> Option<&Fate> {
        self.session().probes().fate()
    }

    pub fn machine(&self) -> Option<MachineState<'_>> {
        self.session().machine()
    }

    pub fn guide(&self) -> &Guide {
        self.session().guide()
    }

    /// Whether the main field is so large that one needs the guide to find anything on it.
    pub fn needs_guide(&self) -> bool {
        self.main.guide().is_needed()
    }

    pub fn duel(&self) -> Option<&Duel> {
        (self.shown() == Which::Duel).then_some(&self.duel)
    }

    pub fn puzzle(&self) -> Option<&Attempt> {
        self.puzzles.attempt()
    }

    pub fn can_restore_puzzles(&self) -> bool {
        self.puzzles.can_restore()
    }

    pub fn nim(&self) -> &nim::Nim {
        &self.nim
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn look(&self) -> &Look {
        &self.settings.look
    }

    pub fn language(&self) -> Language {
        self.settings.lang()
    }

    pub fn lock(&self) -> Option<&Lock> {
        self.lock.as_ref()
    }

    /// The game that has an exhibit's screen to itself.
    pub fn staged_game(&self) -> Option<Panel> {
        let is_game =
            |panel: &Panel| matches!(panel, Panel::Explainer | Panel::Puzzles | Panel::Nim | Panel::Duel);
        self.lock().and(self.panels.on(Side::Right)).filter(is_game)
    }

    /// The simulation's status must be readable.
    pub fn begin_reading(
        &mut self,
        region: crate::life::Region,
    ) -> crate::life::Pending<crate::life::Pattern> {
        self.parts(self.shown()).session.sim_mut().begin_reading(region)
    }

    pub fn panels(&self) -> &Panels {
        &self.panels
    }

    pub fn messages(&self) -> &Messages {
        &self.messages
    }

    pub fn tell(&mut self, notice: Notice) {
        self.messages.tell(notice);
    }

    /// Whether work that is due has yet to be done. A film waits for it.
    pub fn is_behind(&self) -> bool {
        self.session().is_waiting() || self.sim().status().is_behind()
    }

    /// What the window has been asked to do since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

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

    fn execute(&mut self, which: Which, command: Command) {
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

    fn execute_view(&mut self, which: Which, command: ViewCommand) -> Result<(), Notice> {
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

    fn execute_ui(&mut self, which: Which, command: UiCommand) -> Result<(), Notice> {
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

    /// Enters or leaves the duel with its panel.
    fn change_panels(&mut self, change: impl FnOnce(&mut Panels)) {
        let before = self.shown();
        change(&mut self.panels);
        if self.shown() == before {
            return;
        }
        self.parts(before).session.editor_mut().let_go();
        self.messages.forget_field();
        if before == Which::Main {
            self.panels.close_side(Side::Left);
            if let Err(error) = self.enter_duel() {
                self.panels.close(Panel::Duel);
                self.tell(error.into());
            }
        } else if self.panels.on(Panel::Duel.side()).is_none()
            && matches!(self.duel.phase(), DuelPhase::Over(_))
        {
            // A duel that is not over is only adjourned.
            self.duel = duelling::fresh(self.now);
        }
    }

    fn enter_duel(&mut self) -> Result<(), EngineError> {
        // The last one may still have a file to write.
        if !self.duel_session.as_ref().is_some_and(Session::owes_file) {
            let (gpu, viewport) = (self.main.sim().gpu(), self.main.camera().viewport());
            // The arena does not repeat, so that each player has one half.
            let camera = Camera::new(Arena::GRID, Rule::IMMIGRATION, viewport);
            self.duel_session = Some(Session::new(gpu, Arena::GRID, Rule::IMMIGRATION, camera, self.now)?);
        }
        let Parts { session, duel, .. } = self.parts(Which::Duel);
        duelling::set_up(duel, session.sim_mut())
    }
}

struct Parts<'a> {
    session: &'a mut Session,
    duel: &'a mut Duel,
    settings: &'a mut Settings,
    messages: &'a mut Messages,
    files: &'a mut Files,
    autosave: Option<&'a mut Autosave>,
}

#[cfg(test)]
impl App {
    /// The made-up clock of a test. It moves only in [`App::wait`] and [`App::finish`].
    pub fn time(&self) -> Instant {
        self.now
    }

    pub fn sim_mut(&mut self) -> &mut Simulation {
        self.parts(self.shown()).session.sim_mut()
    }

    pub fn main_mut(&mut self) -> &mut Session {
        &mut self.main
    }

    /// When to tick again in a test, unless only running on is left to do.
    pub fn unfinished(&mut self) -> Option<Instant> {
        let is_busy =
            self.files.is_busy() || self.soup.is_waiting() || self.sessions().any(Session::is_waiting);
        let sims = std::iter::once(&mut self.main).chain(&mut self.duel_session);
        sims.filter_map(|session| session.sim_mut().unfinished()).chain(is_busy.then_some(self.now)).max()
    }
}
