//! The exhibit: scenes while nobody is there, the controls for whoever comes, and a reset after them.
//!
//! It stands beside the [`App`] and drives it as a user would.

mod config;
mod fault;
mod reader;
mod scene;
mod showing;
#[cfg(test)]
mod tests;

use std::fmt;
use std::time::Duration;

pub use config::{Chord, Config, Exit, Monitor};
pub use scene::Scene;
use showing::Showing;

use super::{App, RunCommand, UiCommand, ViewCommand};
use crate::life::{EngineError, Rule};
use crate::platform::Instant;
use crate::sim::Speed;
use crate::view::Camera;

/// A caption takes this long to appear, and to go.
const CAPTION_FADE_SECONDS: f64 = 0.8;
/// A visitor is given cells of at least this size, so that a finger can tell them apart.
const SMALLEST_CELL_POINTS: f64 = 8.0;
const COUNTDOWN_TICK: Duration = Duration::from_millis(250);

pub struct Exhibit {
    config: Config,
    phase: Phase,
    next_scene: usize,
    /// How the screen stood when the last scene began.
    is_upright: bool,
    /// The latest time that was passed in.
    now: Instant,
    events: Vec<Event>,
    is_over: bool,
}

/// A scene that plays has its place in the playlist with it.
enum Phase {
    Playing(usize, Showing),
    Visited { last_touch: Instant },
}

/// What has happened, for the log and the cross-fade. Scenes count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Scene { number: usize },
    SceneRefused(EngineError),
    Visit,
    Reset,
}

impl Exhibit {
    /// Locks the app and begins the first scene.
    pub fn new(config: Config, app: &mut App, now: Instant) -> Result<Self, EngineError> {
        let phase = Phase::Visited { last_touch: now };
        let mut exhibit =
            Self { config, phase, next_scene: 0, is_upright: false, now, events: Vec::new(), is_over: false };
        exhibit.begin_scene(app)?;
        Ok(exhibit)
    }

    /// Does what is due, and tells whether the picture has changed. An error asks for a new device.
    pub fn tick(&mut self, app: &mut App, now: Instant) -> Result<bool, EngineError> {
        let countdown = self.countdown_seconds();
        self.now = self.now.max(now);
        if let Phase::Playing(index, showing) = &mut self.phase {
            let scene = &self.config.scenes[*index];
            showing.advance(scene, app, self.now);
            // The first scene begins before the window is in place.
            if self.is_upright != app.camera().viewport().is_upright() {
                self.next_scene = *index;
                self.begin_scene(app)?;
            } else if showing.remaining_seconds(scene) <= 0.0 {
                self.begin_scene(app)?;
            }
        } else if self.countdown_seconds() == Some(0) {
            self.begin_scene(app)?;
            self.events.insert(self.events.len() - 1, Event::Reset);
        }
        let Phase::Playing(index, showing) = &self.phase else {
            return Ok(countdown != self.countdown_seconds());
        };
        let camera = showing.camera(&self.config.scenes[*index], app);
        app.apply(ViewCommand::SetCamera(Box::new(camera)), self.now);
        Ok(true)
    }

    pub fn next_tick(&self) -> Instant {
        match self.phase {
            Phase::Playing(..) => self.now + self.config.shortest_frame,
            Phase::Visited { last_touch } => (last_touch + self.config.idle).max(self.now + COUNTDOWN_TICK),
        }
    }

    /// Every scene begins with a new app, so that nothing is left of a visitor and nothing piles up.
    fn begin_scene(&mut self, app: &mut App) -> Result<(), EngineError> {
        let (index, now) = (self.next_scene, self.now);
        let scene = &self.config.scenes[index];
        let mut settings = self.config.settings();
        settings.look.trails = scene.has_trails;
        app.start_over(settings, self.config.lock.clone(), now)?;
        self.is_upright = app.camera().viewport().is_upright();
        // The gun that a new app shows stands in for a scene that there is no memory for.
        if let Err(error) = app.load(scene.fresh_setup(self.is_upright)) {
            self.events.push(Event::SceneRefused(error));
        }
        app.apply(RunCommand::SetSpeed(Speed::PerSecond(scene.generations_per_second)), now);
        app.apply(RunCommand::Start, now);
        self.phase = Phase::Playing(index, Showing::new(now));
        self.next_scene = (index + 1) % self.config.scenes.len();
        self.events.push(Event::Scene { number: index + 1 });
        Ok(())
    }

    /// Somebody is there. They get the running scene, or else the gun, and a countdown is called off.
    pub fn touch(&mut self, app: &mut App, now: Instant) {
        self.now = self.now.max(now);
        if matches!(self.phase, Phase::Playing(..)) {
            self.events.push(Event::Visit);
            // Under another rule, three in a row would not blink, whatever the sign on the wall says.
            if app.sim().rule().runs_patterns_of(Rule::LIFE) {
                hand_over(app, now);
            } else if let Err(error) = app.start_over(self.config.settings(), self.config.lock.clone(), now) {
                self.events.push(Event::SceneRefused(error));
            }
        }
        self.phase = Phase::Visited { last_touch: self.now };
    }

    /// The scene that plays while nobody is there, and how far its caption has faded in, from 0 to 1.
    pub fn scene(&self) -> Option<(&Scene, f32)> {
        let Phase::Playing(index, showing) = &self.phase else { return None };
        let scene = &self.config.scenes[*index];
        let from_either_end = showing.elapsed_seconds().min(showing.remaining_seconds(scene));
        Some((scene, (from_either_end / CAPTION_FADE_SECONDS).clamp(0.0, 1.0) as f32))
    }

    /// The place in the playlist of the scene that plays.
    pub fn scene_index(&self) -> Option<usize> {
        if let Phase::Playing(index, _) = &self.phase { Some(*index) } else { None }
    }

    /// The seconds until the reset, once the visitor has been idle long enough to be warned.
    pub fn countdown_seconds(&self) -> Option<u64> {
        let Phase::Visited { last_touch } = self.phase else { return None };
        let counted = self.now.checked_duration_since(last_touch + self.config.idle)?;
        Some(self.config.countdown.saturating_sub(counted).as_secs_f64().ceil() as u64)
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The staff's exit, or the exit button.
    pub fn leave(&mut self) {
        self.is_over = true;
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }
}

/// Makes a running scene fit to be played with.
fn hand_over(app: &mut App, now: Instant) {
    app.apply(UiCommand::DismissNotice, now);
    let mut camera = *app.camera();
    let pose = camera.pose();
    if pose.scale < SMALLEST_CELL_POINTS {
        camera.fly_to(camera.looking_at(pose.centre, SMALLEST_CELL_POINTS), Camera::GLIDE, now);
        app.apply(ViewCommand::SetCamera(Box::new(camera)), now);
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scene { number } => write!(f, "scene {number}"),
            Self::SceneRefused(error) => write!(f, "scene refused: {error}"),
            Self::Visit => f.write_str("visit"),
            Self::Reset => f.write_str("reset"),
        }
    }
}
