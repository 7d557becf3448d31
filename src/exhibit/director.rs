//! Decides what is on: a scene, a visit, or nothing outside the opening hours.

use std::fmt;
use std::time::Duration;

use glam::DVec2;

use super::config::Cue;
use super::playing_scene::PlayingScene;
use super::visit::Visit;
use super::{Advice, Config, Counts, Lit, Scene, watch};
use crate::app::{App, FieldCommand};
use crate::census;
use crate::life::EngineError;
use crate::platform::{Calendar, Instant};

/// A caption takes this long to appear, and to go.
const CAPTION_FADE_SECONDS: f64 = 0.8;
const COUNTDOWN_TICK: Duration = Duration::from_millis(250);
/// The last picture stays up for no longer than this while a scene's first generations pass.
const LONGEST_PREPARATION: Duration = Duration::from_secs(4);

/// The PIN keeps the exhibit open for this long, whatever its hours.
const EVENING: Duration = Duration::from_secs(6 * 3600);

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
    /// When the countdown begins, or has begun, while a visitor is there.
    countdown_start: Instant,
    evening_end: Option<Instant>,
}

enum ExhibitPhase {
    /// With the scene's place in the playlist.
    Playing(usize, Box<PlayingScene>),
    Visited(Box<Visit>),
    Closed,
}

/// What has happened, for the log, the statistics and the cross-fade. Scenes count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Scene {
        number: usize,
    },
    SceneRefused(EngineError),
    Visit,
    Reset(Counts),
    Closed,
    NewSettings,
    /// The staff have opened it for an evening, or taken that back.
    Evening(bool),
}

/// The scene that plays.
pub struct OnShow<'a> {
    pub scene: &'a Scene,
    /// The kind of object that the camera is at.
    pub named: Option<&'a census::Entry>,
    /// The words that stand in for the scene's own.
    pub cue: Option<&'a Cue>,
    /// The point of the world that is ringed.
    pub mark: Option<DVec2>,
    /// How far the caption has faded in, from 0 to 1.
    pub opacity: f32,
}

impl Exhibit {
    /// Locks the app and begins the first scene.
    pub fn new(config: Config, calendar: Calendar, app: &mut App, now: Instant) -> Result<Self, EngineError> {
        let (new_config, next_scene, events, is_over) = Default::default();
        let (phase, scene_start) = (ExhibitPhase::Closed, (false, now));
        let mut exhibit = Self {
            config,
            new_config,
            calendar,
            phase,
            next_scene,
            scene_start,
            now,
            events,
            is_over,
            countdown_start: now,
            evening_end: None,
        };
        exhibit.start_over(app)?;
        Ok(exhibit)
    }

    /// Does what is due, and tells whether the picture has changed. An error asks for a new device.
    pub fn tick(&mut self, app: &mut App, now: Instant) -> Result<bool, EngineError> {
        let look = |it: &Self| {
            (
                it.countdown_seconds(),
                it.advice(),
                it.cheer(it.now).is_some(),
                it.lit(it.now).map(|lit| (lit.counted, lit.is_named, lit.has_happened)),
            )
        };
        let before = look(self);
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
                self.countdown_start = visit.countdown_start(&self.config, app);
                self.countdown_seconds() == Some(0)
            }
            ExhibitPhase::Closed => is_open || self.new_config.is_some(),
        };
        if is_due {
            self.start_over(app)?;
        }
        Ok(is_due || self.scene_index().is_some() || before != look(self))
    }

    pub fn next_tick(&self) -> Instant {
        match &self.phase {
            ExhibitPhase::Playing(..) => self.now + self.config.shortest_frame,
            ExhibitPhase::Visited(visit) => {
                let countdown = self.countdown_start.max(self.now + COUNTDOWN_TICK);
                visit.next_tick(self.now).map_or(countdown, |due| due.min(countdown))
            }
            ExhibitPhase::Closed => self.now + watch::INTERVAL,
        }
    }

    /// Whether the staff have opened it for an evening. `None` if it has no hours that they could set aside.
    pub fn has_evening(&self) -> Option<bool> {
        self.config.hours.as_ref().map(|_| self.evening_end.is_some_and(|end| self.now < end))
    }

    pub fn set_evening(&mut self, is_wanted: bool, now: Instant) {
        self.evening_end = is_wanted.then_some(now + EVENING);
        self.events.push(Event::Evening(is_wanted));
    }

    fn is_open(&self) -> bool {
        self.has_evening() == Some(true)
            || self.config.hours.as_ref().is_none_or(|hours| hours.is_open(self.calendar.at(self.now)))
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
        self.phase = ExhibitPhase::Playing(index, playing.into());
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
                self.phase = ExhibitPhase::Visited(Visit::begin(app, at, self.now).into());
            }
            ExhibitPhase::Visited(visit) => visit.touch(self.now),
            ExhibitPhase::Closed => {}
        }
        if let ExhibitPhase::Visited(visit) = &self.phase {
            self.countdown_start = visit.countdown_start(&self.config, app);
        }
    }

    pub fn on_show<'a>(&'a self, app: &'a App) -> Option<OnShow<'a>> {
        let ExhibitPhase::Playing(index, playing) = &self.phase else { return None };
        let scene = &self.config.scenes[*index];
        let from_either_end = playing.elapsed_seconds().min(playing.remaining_seconds(scene));
        let (cue, fade) = playing.cue(scene);
        let opacity = (from_either_end / CAPTION_FADE_SECONDS).clamp(0.0, fade) as f32;
        Some(OnShow { scene, named: playing.named(app), cue, mark: playing.mark(scene, app), opacity })
    }

    /// The cell that a scene or the visitor's lesson explains.
    pub fn lit(&self, now: Instant) -> Option<Lit<'_>> {
        match &self.phase {
            ExhibitPhase::Playing(_, playing) => playing.lit(now),
            ExhibitPhase::Visited(visit) => visit.lit(now),
            ExhibitPhase::Closed => None,
        }
    }

    /// How far the cheer for a visitor's win has got, from 0 to 1.
    pub fn cheer(&self, now: Instant) -> Option<f32> {
        if let ExhibitPhase::Visited(visit) = &self.phase { visit.cheer(now) } else { None }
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

    /// Whether a reading or a job is under way whose result is to be shown.
    pub fn is_waiting(&self) -> bool {
        match &self.phase {
            ExhibitPhase::Playing(_, playing) => playing.is_waiting(),
            ExhibitPhase::Visited(visit) => visit.is_waiting(),
            ExhibitPhase::Closed => false,
        }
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
        let counted = self.advice().and(self.now.checked_duration_since(self.countdown_start))?;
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
            Self::Evening(true) => f.write_str("opened for an evening"),
            Self::Evening(false) => f.write_str("back to the hours"),
            Self::NewSettings => f.write_str("new settings"),
        }
    }
}
