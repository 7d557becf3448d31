//! One visit: how the field is handed over, what the visitor is told, and what they have used.

use std::time::Duration;

use glam::DVec2;

use super::Config;
use super::lesson::DrawingLesson;
use super::reward::{Reward, Rewards};
use super::spotlight::Lit;
use super::statistics::{Counts, Uses};
use crate::app::{App, MachineCommand, RunCommand, UiCommand, ViewCommand};
use crate::duel::DuelPhase;
use crate::life::Rule;
use crate::platform::Instant;
use crate::sim::Speed;
use crate::view::Camera;

/// A visitor gets cells that a finger can tell apart, and enough of them to write a name.
const CELL_POINTS: [f64; 2] = [8.0, 12.0];
/// The generations per second at which a drawing can be followed.
const SPEEDS: [f64; 2] = [6.0, 12.0];
/// A drawing lives undisturbed for this long before anything is said about it.
const WATCHING: Duration = Duration::from_secs(2);
/// After the lesson, the reward can be read for this long before a countdown covers it.
const READING: Duration = Duration::from_secs(5);
/// By then the games are offered, unless somebody is writing or being taught.
const OFFER_DUE: Duration = Duration::from_secs(6);
const CHEERING: Duration = Duration::from_secs(4);
const PACE: Duration = Duration::from_millis(100);

/// What the visitor is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    pub is_teaching: bool,
    pub reward: Option<Reward>,
    /// Once they are there, they stay.
    pub offers_games: bool,
}

pub struct Visit {
    start: Instant,
    last_touch: Instant,
    advice: Advice,
    lesson: Option<DrawingLesson>,
    /// When a lesson was last going on that had got as far as naming a fate.
    taught: Option<Instant>,
    /// The number of the last drawing, when it came to life, and whether a lesson was tried on it.
    drawing: Option<(u64, Instant, bool)>,
    rule: Rule,
    rewards: Rewards,
    wins: [bool; 2],
    /// When a person last won a game.
    won: Option<Instant>,
    uses: Uses,
}

impl Visit {
    /// Makes the running scene fit to be played with. The place `at` stays under the finger.
    pub fn begin(app: &mut App, at: Option<DVec2>, now: Instant) -> Self {
        let speed = app.sim().speed().per_second().clamp(SPEEDS[0], SPEEDS[1]);
        app.apply(UiCommand::Cancel, now);
        app.apply(UiCommand::DismissNotice, now);
        app.apply(RunCommand::Pause, now);
        app.apply(RunCommand::Start, now);
        // A machine has a speed of its own, and its switches are to be in sight.
        if app.machine().is_some() {
            app.apply(MachineCommand::Fly { is_inward: false }, now);
        } else {
            app.apply(RunCommand::SetSpeed(Speed::PerSecond(speed)), now);
            come_close(app, at, now);
        }
        let (advice, lesson, taught, drawing, rewards, wins, won) = Default::default();
        let (rule, uses) = (app.sim().rule(), Uses::new(app));
        Self { start: now, last_touch: now, advice, lesson, taught, drawing, rule, rewards, wins, won, uses }
    }

    pub fn touch(&mut self, now: Instant) {
        self.last_touch = now;
    }

    /// Whoever reads a panel or thinks about a move gets more time than a field that was left alone.
    pub fn countdown_start(&self, config: &Config, app: &App) -> Instant {
        let idle =
            if app.panels().has_any() { config.idle } else { config.idle_without_game.min(config.idle) };
        let read = self.taught.map_or(self.last_touch, |taught| taught + READING);
        read.clamp(self.last_touch + idle, self.last_touch + 2 * idle)
    }

    pub fn advice(&self) -> Advice {
        self.advice
    }

    pub fn lit(&self, now: Instant) -> Option<Lit<'_>> {
        self.lesson.as_ref()?.lit(now)
    }

    /// How far the cheer for a win has got, from 0 to 1.
    pub fn cheer(&self, now: Instant) -> Option<f32> {
        Some(now.saturating_duration_since(self.won?).div_duration_f32(CHEERING)).filter(|&share| share < 1.0)
    }

    pub fn counts(&self) -> Counts {
        self.uses.counts(self.last_touch - self.start)
    }

    pub fn is_waiting(&self) -> bool {
        self.rewards.is_waiting() || self.lesson.as_ref().is_some_and(DrawingLesson::is_waiting)
    }

    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        let is_fresh = self.drawing.is_some_and(|(_, since, _)| now < since + WATCHING);
        let is_busy = self.lesson.is_some() || is_fresh || self.is_waiting() || !self.advice.offers_games;
        is_busy.then_some(now + PACE)
    }

    pub fn tick(&mut self, app: &mut App, now: Instant) {
        self.uses.observe(app);
        let before = std::mem::replace(&mut self.wins, wins(app));
        if self.wins.into_iter().zip(before).any(|(is, was)| is && !was) {
            self.won = Some(now);
        }
        // The duel has a field of its own, which is none of this visit's business.
        if app.duel().is_some() {
            self.drawing = None;
            self.rewards.follow(None);
            return;
        }
        let sketch = app.editor().sketch();
        let (drawing, is_writing) =
            (sketch.last_drawing(), !sketch.lines().is_empty() || sketch.is_waiting());
        let (number, anchor) = drawing.map(|it| (it.number, it.anchor)).unzip();
        self.rewards.follow(drawing.filter(|_| app.sim().rule() == Rule::LIFE));
        let is_new = number != self.drawing.map(|it| it.0);
        if is_new {
            self.drawing = number.map(|number| (number, now, false));
        }
        let is_at_field = app.panels().is_bare() && !is_writing;
        let is_new_rule = std::mem::replace(&mut self.rule, app.sim().rule()) != self.rule;
        if is_new_rule && is_at_field {
            come_close(app, None, now);
        }

        let is_left_alone = is_at_field && !is_new && !is_new_rule;
        if let Some(lesson) = &mut self.lesson {
            let is_over = !is_left_alone || app.sim().is_running() || lesson.tick(app, now);
            if self.taught.is_some() || lesson.lit(now).is_some_and(|lit| lit.is_named) {
                self.taught = Some(now);
            }
            // A field that was cleared waits for the next drawing.
            if self.lesson.take_if(|_| is_over).is_some() && (number.is_some() || !is_new) {
                app.apply(RunCommand::Start, now);
            }
        }
        let is_seen = is_left_alone && self.drawing.is_some_and(|(_, since, _)| now >= since + WATCHING);
        if let (Some((.., is_tried)), Some(anchor)) = (&mut self.drawing, anchor)
            && is_seen
            && self.taught.is_none()
            && DrawingLesson::suits(self.rule)
            && app.sim().is_running()
            && !app.camera().is_moving()
            && !std::mem::replace(is_tried, true)
        {
            self.lesson = Some(DrawingLesson::begin(anchor, app, now));
        }

        let is_teaching = self.lesson.is_some();
        let is_quiet = !is_teaching && !is_writing && (is_seen || number.is_none());
        self.advice = Advice {
            is_teaching,
            reward: self.rewards.reward().filter(|_| is_seen && !is_teaching),
            offers_games: self.advice.offers_games || is_quiet && now >= self.start + OFFER_DUE,
        };
    }
}

/// Whether a person has won the game of Nim, and the duel.
fn wins(app: &App) -> [bool; 2] {
    let table = app.nim().table();
    let is_duel_won = app.duel().is_some_and(|duel| {
matches!(duel.phase(), DuelPhase::Over(outcome) if outcome.winner.is_some_and(|it| !duel.is_computer(it)))
});
    [table.game().winner().is_some_and(|it| !table.is_computer(it)), is_duel_won]
}

fn come_close(app: &mut App, at: Option<DVec2>, now: Instant) {
    let (mut camera, mut goal) = (*app.camera(), *app.camera());
    let (scale, screen) = (camera.pose().scale, camera.viewport().size_points);
    // A small field is not left adrift in empty space, or among many copies of itself.
    let filling = (screen / camera.field().extent.as_dvec2()).max_element();
    let wanted = scale.clamp(CELL_POINTS[0], CELL_POINTS[1].max(filling));
    goal.zoom_at(at.unwrap_or(screen / 2.0), wanted / scale);
    camera.fly_to(goal.pose(), Camera::GLIDE, now);
    app.apply(ViewCommand::SetCamera(camera.into()), now);
}
