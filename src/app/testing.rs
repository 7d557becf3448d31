//! What tests of the app and of its panels share.

use std::time::{Duration, Instant};

use super::{App, Command, Settings};
use crate::life::{Engine, Pattern, Point};
use crate::text::Language;

/// The app as it starts, in English, on the shared device.
pub fn app() -> App {
    let settings = Settings { language: Language::En, ..Settings::default() };
    App::new(crate::gpu::testing::gpu(), settings, Instant::now()).unwrap()
}

impl App {
    /// The made-up clock of a test. It moves only in [`App::wait`] and [`App::finish`].
    pub fn time(&self) -> Instant {
        self.now
    }

    /// Applies a command, and then does all that it started.
    pub fn perform(&mut self, command: Command) {
        self.apply(command, self.now);
        self.finish();
    }

    /// Lets time pass in one leap, and then does all that is due.
    pub fn wait(&mut self, time: Duration) {
        self.tick(self.now + time);
        self.finish();
    }

    /// Ticks until the GPU and the worker have nothing left to do, apart from running on.
    pub fn finish(&mut self) {
        self.restore_due = self.now;
        loop {
            self.tick(self.now);
            let is_counted = self.watch.next_count(&self.engine, None, self.now);
            if let Some(due) = is_counted.filter(|_| !self.is_running()) {
                self.now = self.now.max(due);
            }
            let is_on_its_way = self.goal.is_some() || is_counted.is_some() && !self.is_running();
            if self.is_stalled || !(is_on_its_way || self.is_waiting_for_gpu() || self.jobs.is_busy()) {
                return;
            }
            self.gpu.fence().wait().unwrap();
            if !self.engine.has_backlog() {
                self.jobs.finish();
            }
        }
    }

    /// Puts a picture down, as one undo step. See [`Pattern::from_picture`].
    pub fn put(&mut self, picture: &str, corner: Point) {
        self.history.begin_step();
        self.stamp(Pattern::from_picture(picture), corner).unwrap();
        self.finish();
    }

    /// The whole field.
    pub fn cells(&mut self) -> Pattern {
        self.engine.read(self.engine.grid().region()).unwrap()
    }

    /// Where the centre of a cell is on the screen.
    pub fn place_of(&self, cell: Point) -> glam::DVec2 {
        self.camera.place_of(cell)
    }
}
