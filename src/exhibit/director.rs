//! Decides what is on: a scene, a visit, or nothing outside the opening hours.

use std::fmt;
use std::time::Duration;

use glam::DVec2;

use super::playing_scene::PlayingScene;
use super::visit::Visit;
use super::{Advice, Config, Counts, Scene, watch};
use crate::app::{App, FieldCommand};
use crate::census;
use crate::life::EngineError;
use crate::platform::{Calendar, Instant};

/// A caption takes this long to appear, and to go.
const CAPTION_FADE_SECONDS: f64 = 0.8;
const COUNTDOWN_TICK: Duration = Duration::from_millis(250);
/// The last picture stays up for no longer than this while a scene's first generations pass.
const LONGEST_PREPARATION: Duration = Duration::from_secs(4);

pub struct Exhibit {
    config: Config,
    /// They take over when no visitor is there.
    new_config: Option<Config>,
    calendar: Calendar,
    phase: ExhibitPhase,
    next_scene: usize,
    /// How the screen stood when the last scene began, and when that was.
    scene_start: (bool, Instant),
    /// The latest time that was passed in.
    now: Instant,
    events: Vec<Event>,
    is_over: bool,
}

enum ExhibitPhase {
    /// With the scene's place in the playlist.
    Playing(usize, PlayingScene),
    Visited(Visit),
    Closed,
}

/// What has happened, for the log, the statistics and the cross-fade. Scenes count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Scene { number: usize },
    SceneRefused(EngineError),
    Visit,
    Reset(Counts),
    Closed,
    NewSettings,
}

/// The scene that plays.
pub struct OnShow<'a> {
    pub scene: &'a Scene,
    /// The kind of object that the camera is at.
    pub named: Option<&'a census::Entry>,
    /// How far the caption has faded in, from 0 to 1.
    pub opacity: f32,
}

impl Exhibit {
    /// Locks the app and begins the first scene.
    pub fn new(config: Config, calendar: Calendar, app: &mut App, now: Instant) -> Result<Self, EngineError> {
        let (new_config, next_scene, events, is_over) = Default::default();
        let (phase, scene_start) = (ExhibitPhase::Closed, (false, now));
        let mut exhibit =
            Self { config, new_config, calendar, phase, next_scene, scene_start, now, events, is_over };
        exhibit.start_over(app)?;
        Ok(exhibit)
    }

    /// Does what is due, and tells whether the picture has changed. An error asks for a new device.
    pub fn tick(&mut self, app: &mut App, now: Instant) -> Result<bool, EngineError> {
        let before = (self.countdown_seconds(), self.advice());
        self.now = self.now.max(now);
        let is_open = self.is_open();
        let is_due = match &mut self.phase {
            ExhibitPhase::Playing(index, playing) => {
                let scene = &self.config.scenes[*index];
                playing.advance(scene, app, self.now);
                // The first scene begins before the window is in place.
                let has_turned = self.scene_start.0 != app.camera().viewport().is_upright();
                self.next_scene = if has_turned { *index } else { self.next_scene };
                has_turned || playing.remaining_seconds(scene) <= 0.0 || !is_open || self.new_config.is_some()
            }
            ExhibitPhase::Visited(visit) => {
                visit.tick(app, self.now);
                self.countdown_seconds() == Some(0)
            }
            ExhibitPhase::Closed => is_open || self.new_config.is_some(),
        };
        if is_due {
            self.start_over(app)?;
        }
        Ok(is_due || self.scene_index().is_some() || before != (self.countdown_seconds(), self.advice()))
    }

    pub fn next_tick(&self) -> Instant {
        match &self.phase {
            ExhibitPhase::Playing(..) => self.now + self.config.shortest_frame,
            ExhibitPhase::Visited(visit) => {
                let countdown = (visit.last_touch() + self.config.idle).max(self.now + COUNTDOWN_TICK);
                visit.next_tick(self.now).unwrap_or(countdown)
            }
            ExhibitPhase::Closed => self.now + watch::INTERVAL,
        }
    }

    fn is_open(&self) -> bool {
        self.config.hours.as_ref().is_none_or(|hours| hours.is_open(self.calendar.at(self.now)))
    }

    /// Every scene begins with a new app, so that nothing is left of a visitor and nothing piles up.
    fn start_over(&mut self, app: &mut App) -> Result<(), EngineError> {
        // Should the device fail now, this phase tries again, and refers to no scene of the old settings.
        self.end_phase();
        if let Some(config) = self.new_config.take() {
            (self.config, self.next_scene) = (config, 0);
            self.events.push(Event::NewSettings);
        }
        let (index, now) = (self.next_scene, self.now);
        let scene = &self.config.scenes[index];
        let mut settings = self.config.settings();
        settings.look.trails = scene.has_trails;
        app.start_over(settings, self.config.lock.clone(), now)?;
        if !self.is_open() {
            app.apply(FieldCommand::Clear, now);
            self.events.push(Event::Closed);
            return Ok(());
        }
        let (playing, refusal) = PlayingScene::begin(scene, app, now);
        self.events.extend(refusal.map(Event::SceneRefused));
        self.events.push(Event::Scene { number: index + 1 });
        self.phase = ExhibitPhase::Playing(index, playing);
        self.scene_start = (app.camera().viewport().is_upright(), now);
        self.next_scene = (index + 1) % self.config.scenes.len();
        Ok(())
    }

    fn end_phase(&mut self) {
        if let ExhibitPhase::Visited(visit) = std::mem::replace(&mut self.phase, ExhibitPhase::Closed) {
            self.events.push(Event::Reset(visit.counts()));
        }
    }

    /// Somebody is there, with a finger `at` this place. They get the running scene, or call a countdown off.
    pub fn touch(&mut self, app: &mut App, at: Option<DVec2>, now: Instant) {
        self.now = self.now.max(now);
        match &mut self.phase {
            ExhibitPhase::Playing(..) => {
                self.events.push(Event::Visit);
                self.phase = ExhibitPhase::Visited(Visit::begin(app, at, self.now));
            }
            ExhibitPhase::Visited(visit) => visit.touch(self.now),
            ExhibitPhase::Closed => {}
        }
    }

    pub fn on_show<'a>(&'a self, app: &'a App) -> Option<OnShow<'a>> {
        let ExhibitPhase::Playing(index, playing) = &self.phase else { return None };
        let scene = &self.config.scenes[*index];
        let from_either_end = playing.elapsed_seconds().min(playing.remaining_seconds(scene));
        let opacity = (from_either_end / CAPTION_FADE_SECONDS).clamp(0.0, 1.0) as f32;
        Some(OnShow { scene, named: playing.named(app), opacity })
    }

    /// The place in the playlist of the scene that plays.
    pub fn scene_index(&self) -> Option<usize> {
        if let ExhibitPhase::Playing(index, _) = &self.phase { Some(*index) } else { None }
    }

    /// Whether a scene's first generations are passing, which nobody should see.
    pub fn is_preparing(&self) -> bool {
        matches!(&self.phase, ExhibitPhase::Playing(_, playing) if !playing.is_ready())
            && self.now < self.scene_start.1 + LONGEST_PREPARATION
    }

    /// What the visitor is told, while there is one.
    pub fn advice(&self) -> Option<Advice> {
        if let ExhibitPhase::Visited(visit) = &self.phase { Some(visit.advice()) } else { None }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.phase, ExhibitPhase::Closed)
    }

    /// The seconds until the reset, once the visitor has been idle long enough to be warned.
    pub fn countdown_seconds(&self) -> Option<u64> {
        let ExhibitPhase::Visited(visit) = &self.phase else { return None };
        let counted = self.now.checked_duration_since(visit.last_touch() + self.config.idle)?;
        Some(self.config.countdown.saturating_sub(counted).as_secs_f64().ceil() as u64)
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn set_config(&mut self, config: Config) {
        self.new_config = Some(config);
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The staff's exit, or the exit button.
    pub fn leave(&mut self) {
        self.is_over = true;
    }

    /// The counts of the visit that is going on.
    pub fn counts(&self) -> Option<Counts> {
        if let ExhibitPhase::Visited(visit) = &self.phase { Some(visit.counts()) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scene { number } => write!(f, "scene {number}"),
            Self::SceneRefused(error) => write!(f, "scene refused: {error}"),
            Self::Visit => f.write_str("visit"),
            Self::Reset(_) => f.write_str("reset"),
            Self::Closed => f.write_str("closed"),
            Self::NewSettings => f.write_str("new settings"),
        }
    }
}
