//! The app joins its parts: it makes them, and shows them.

mod clock;
mod consulting;
mod dispatch;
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
use super::puzzles::{Attempt, Puzzles};
use super::searching::{Searcher, SoupOnField};
use super::session::Session;
use super::{Lock, Notice, Panel, Request, Settings, Side, first_field};
use crate::duel::{Arena, Duel, DuelPhase};
use crate::gpu::Gpu;
use crate::life::{EngineError, Fate, Rule};
use crate::machine::Bits;
use crate::nim;
use crate::platform::Instant;
use crate::setup::Setup;
use crate::sim::{Simulation, Speed};
use crate::text::Language;
use crate::view::{Camera, Look, Viewport};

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
