//! The window's own loop around a random field at top speed, drawn into a texture, to measure it.

use std::time::Duration;

use glam::UVec2;

use super::Frontend;
use super::frame_loop::FrameLoop;
use crate::app::{App, RunCommand, Settings};
use crate::gpu::Gpu;
use crate::life::{Edge, EngineError, Grid, Rule, Size, Soup};
use crate::platform::Instant;
use crate::setup::{Content, Setup};
use crate::sim::Speed;
use crate::view::Photo;

const SCREEN: UVec2 = UVec2::new(1920, 1080);

/// The time of a machine, real or modelled.
pub trait Clock {
    fn now(&self) -> Instant;
    fn sleep_until(&self, time: Instant);
    /// A frame has been submitted.
    fn present(&self, _: &Gpu) {}
}

/// Both per second.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct MeasuredPace {
    /// Frames that show a later generation than the one before.
    pub pictures: f64,
    pub generations: f64,
}

pub struct Offscreen<C> {
    pub clock: C,
    pub frontend: Frontend,
    pub(super) frames: FrameLoop,
    target: wgpu::TextureView,
    start: Instant,
}

impl<C: Clock> Offscreen<C> {
    pub fn new(gpu: &Gpu, size: Size, settings: Settings, clock: C) -> Result<Self, EngineError> {
        let start = clock.now();
        let mut app = App::new(gpu, settings, start)?;
        app.load(Setup::new(
            Grid::new(size, Edge::Torus),
            Rule::LIFE,
            Content::Soup(Soup::new(0.5, 1), size),
        ))?;
        app.apply(RunCommand::SetSpeed(Speed::Max), start);
        app.apply(RunCommand::Start, start);
        let (frontend, target) = (Frontend::new(Photo::FORMAT, app), Photo::target(gpu, SCREEN));
        Ok(Self { clock, frontend, frames: FrameLoop::new(start), target, start })
    }

    pub fn run_for(&mut self, time: Duration) -> Result<MeasuredPace, EngineError> {
        let (start, first, mut pictures) = (self.clock.now(), self.frontend.app().sim().generation(), 0);
        while self.clock.now() < start + time {
            let shown = self.frontend.shown_generation();
            self.turn(start + time)?;
            pictures += u32::from(self.frontend.shown_generation() > shown);
        }
        let (seconds, last) =
            ((self.clock.now() - start).as_secs_f64(), self.frontend.app().sim().generation());
        Ok(MeasuredPace {
            pictures: f64::from(pictures) / seconds,
            generations: (last - first) as f64 / seconds,
        })
    }

    /// Draws a frame and says so, or else sleeps, but not beyond `latest`.
    pub(super) fn turn(&mut self, latest: Instant) -> Result<bool, EngineError> {
        let now = self.clock.now();
        let turn = self.frames.turn(&mut self.frontend, || Some(SCREEN), now)?;
        if turn.draws {
            let input = Frontend::scripted_input(SCREEN.as_vec2(), 1.0, Vec::new(), now - self.start);
            let is_hurried = self.frames.begin_frame(now);
            let output = self.frontend.frame(input, &self.target, is_hurried, now);
            self.clock.present(self.frontend.gpu());
            self.frames.cadence.end_frame(output.next_frame, self.clock.now());
        } else {
            self.clock.sleep_until(turn.wake.map_or(latest, |wake| wake.min(latest)));
        }
        Ok(turn.draws)
    }
}
