//! What tests of the app and of its panels share.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{App, Command, Notice, Settings};
use crate::life::{Blend, Engine, Pattern, Point};
use crate::sim::Edit;
use crate::text::Language;

/// The app as it starts, in English, on the shared device.
pub fn app() -> App {
    let settings = Settings { language: Language::En, ..Settings::default() };
    App::new(&crate::gpu::testing::gpu(), settings, Instant::now()).unwrap()
}

impl App {
    /// Applies a command, and then does all that it started.
    pub fn perform(&mut self, command: impl Into<Command>) {
        self.apply(command, self.time());
        self.finish();
    }

    pub fn perform_all(&mut self, commands: impl IntoIterator<Item = Command>) {
        commands.into_iter().for_each(|command| self.perform(command));
    }

    pub fn hovered_cell(&self) -> Option<Point> {
        self.editor().hovered_cell(self.camera())
    }

    /// With the whole bar.
    pub fn lock_with(&mut self, lock: super::Lock) {
        self.start_over(self.settings().clone(), lock, self.time()).unwrap();
        self.perform(super::UiCommand::ToggleControls);
    }

    /// Lets time pass in one leap, and then does all that is due.
    pub fn wait(&mut self, time: Duration) {
        self.tick(self.time() + time);
        self.finish();
    }

    /// Ticks until the GPU and the jobs have nothing left to do, apart from running on.
    pub fn finish(&mut self) {
        self.tick(self.time());
        while let Some(due) = self.unfinished() {
            self.sim().gpu().fence().wait().unwrap();
            std::thread::yield_now();
            self.tick(due);
        }
    }

    /// Quits, and returns the problem that came of it.
    pub fn shutdown(&mut self) -> Option<Notice> {
        while !self.tick_to_quit(self.time()) {
            self.finish();
        }
        self.messages().notice().filter(|notice| notice.is_problem()).cloned()
    }

    /// Puts a picture down, as one undo step. See [`Pattern::from_picture`].
    pub fn put(&mut self, picture: &str, corner: Point) {
        self.stamp(picture, corner);
        self.finish();
    }

    /// Like [`App::put`], but no tick follows.
    pub fn stamp(&mut self, picture: &str, corner: Point) {
        let (sim, pattern) = (self.main_mut().sim_mut(), Arc::new(Pattern::from_picture(picture)));
        sim.begin_step();
        sim.edit(Edit::Stamp { pattern, corner, blend: Blend::Over }).unwrap();
    }

    pub fn engine_mut(&mut self) -> &mut crate::backend::Backend {
        self.sim_mut().engine_mut()
    }

    /// The whole of a bounded side, and the pattern along an unbounded one.
    pub fn cells(&mut self) -> Pattern {
        let engine = self.engine_mut();
        let cells = engine.cells().unwrap();
        cells.read(engine.grid().across(cells.bounds()))
    }

    /// The box around the live cells.
    pub fn bounds(&mut self) -> crate::life::Region {
        self.engine_mut().count().unwrap().bounds
    }

    /// Where the centre of a cell is on the screen.
    pub fn place_of(&self, cell: Point) -> glam::DVec2 {
        self.camera().place_of(cell)
    }
}
