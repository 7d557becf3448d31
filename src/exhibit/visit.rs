//! One visit: how the field is handed over, what the visitor is told, and what they have used.

use std::time::Duration;

use glam::DVec2;

use super::statistics::{Counts, Uses};
use crate::app::{App, EditCommand, RunCommand, UiCommand, ViewCommand};
use crate::life::{Region, Rule};
use crate::platform::Instant;
use crate::sim::Speed;
use crate::view::{Camera, Look, Pose};

/// A visitor gets cells that a finger can tell apart, and enough of them to write a name.
const CELL_POINTS: [f64; 2] = [8.0, 12.0];
/// The generations per second at which a drawing can be followed.
const SPEEDS: [f64; 2] = [6.0, 12.0];
/// The lesson takes the first drawing that is finished after the first of these, or else the latest at the second.
const LESSON_DUE: [Duration; 2] = [Duration::from_secs(6), Duration::from_secs(16)];
const LESSON_CELL_POINTS: f64 = 22.0;
/// The length of each part of the lesson, and its generations per second.
const PART: Duration = Duration::from_secs(5);
const PARTS: [(Advice, f64); 3] = [(Advice::Deaths, 0.19), (Advice::Births, 0.19), (Advice::Steps, 1.5)];
/// By then the games are offered, lesson or not.
const OFFER_DUE: Duration = Duration::from_secs(40);
const PACE: Duration = Duration::from_millis(250);

/// What the visitor is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Draw,
    Deaths,
    Births,
    Steps,
    Games,
}

/// The visitor's own drawing in slow motion, with each birth and death marked beforehand.
struct Coaching {
    start: Instant,
    is_broken_off: bool,
    /// What to go back to.
    speed: Speed,
    pose: Pose,
}

pub struct Visit {
    start: Instant,
    last_touch: Instant,
    advice: Advice,
    lesson: Option<Coaching>,
    is_taught: bool,
    /// The number of the last drawing that was seen, and the rule.
    seen: (u64, Rule),
    uses: Uses,
}

impl Visit {
    /// Makes the running scene fit to be played with. The place `at` stays under the finger.
    pub fn begin(app: &mut App, at: Option<DVec2>, now: Instant) -> Self {
        let speed = app.sim().speed().per_second().clamp(SPEEDS[0], SPEEDS[1]);
        app.apply(UiCommand::Cancel, now);
        app.apply(UiCommand::DismissNotice, now);
        app.apply(RunCommand::Pause, now);
        app.apply(RunCommand::SetSpeed(Speed::PerSecond(speed)), now);
        app.apply(RunCommand::Start, now);
        come_close(app, at, now);
        let (seen, uses) = ((0, app.sim().rule()), Uses::new(app));
        Self { start: now, last_touch: now, advice: Advice::Draw, lesson: None, is_taught: false, seen, uses }
    }

    pub fn touch(&mut self, now: Instant) {
        self.last_touch = now;
    }

    pub fn last_touch(&self) -> Instant {
        self.last_touch
    }

    pub fn advice(&self) -> Advice {
        self.advice
    }

    pub fn counts(&self) -> Counts {
        self.uses.counts(self.last_touch - self.start)
    }

    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        (self.advice != Advice::Games).then_some(now + PACE)
    }

    pub fn tick(&mut self, app: &mut App, now: Instant) {
        self.uses.observe(app);
        // The duel has a field of its own, which is none of this visit's business.
        if app.duel().is_some() {
            if let Some(lesson) = self.lesson.as_mut().filter(|lesson| !lesson.is_broken_off) {
                lesson.is_broken_off = true;
                app.apply(UiCommand::SetLook(Look { preview: false, ..*app.look() }), now);
            }
            return;
        }
        let (drawing, elapsed) = (app.editor().sketch().last_drawing(), now - self.start);
        let (last_number, last_rule) =
            std::mem::replace(&mut self.seen, (drawing.map_or(0, |it| it.number), app.sim().rule()));
        let is_at_field = app.panels().is_bare();
        if is_at_field && last_rule != app.sim().rule() {
            self.end_lesson(app, now);
            come_close(app, None, now);
        }
        let is_old = last_number == self.seen.0;
        let due = LESSON_DUE[usize::from(is_old)];
        let is_due =
            is_at_field && !self.is_taught && elapsed >= due && app.editor().sketch().lines().is_empty();
        if let Some(drawing) = drawing.filter(|_| is_due) {
            if is_old {
                // By now it may have died, or flown off.
                app.apply(EditCommand::RepeatDrawing, now);
            }
            self.begin_lesson(drawing.region, app, now);
        }
        let part = self
            .lesson
            .as_ref()
            .filter(|it| !it.is_broken_off)
            .and_then(|it| PARTS.get((now - it.start).div_duration_f64(PART) as usize));
        if let Some(&(advice, speed)) = part.filter(|_| is_at_field) {
            if std::mem::replace(&mut self.advice, advice) != advice {
                app.apply(RunCommand::SetSpeed(Speed::PerSecond(speed)), now);
            }
            return;
        }
        self.end_lesson(app, now);
        self.advice = if self.is_taught || elapsed >= OFFER_DUE { Advice::Games } else { Advice::Draw };
    }

    fn begin_lesson(&mut self, drawing: Region, app: &mut App, now: Instant) {
        let mut camera = *app.camera();
        let (pose, around) = (camera.pose(), Region::between(drawing.corner - 6, drawing.end() + 6));
        (self.lesson, self.is_taught) =
            (Some(Coaching { start: now, is_broken_off: false, speed: app.sim().speed(), pose }), true);
        let (low, high) = camera.lattice().bounds(around);
        let scale = camera.fitting(around).scale.min(LESSON_CELL_POINTS).max(pose.scale);
        camera.fly_to(camera.looking_at(low.midpoint(high), scale), 2 * Camera::GLIDE, now);
        app.apply(ViewCommand::SetCamera(camera.into()), now);
        app.apply(UiCommand::SetLook(Look { preview: true, ..*app.look() }), now);
        // This begins the wait for the next generation anew.
        app.apply(RunCommand::Pause, now);
        app.apply(RunCommand::Start, now);
    }

    fn end_lesson(&mut self, app: &mut App, now: Instant) {
        let Some(Coaching { speed, pose, .. }) = self.lesson.take() else { return };
        let mut camera = *app.camera();
        camera.fly_to(pose, 2 * Camera::GLIDE, now);
        app.apply(ViewCommand::SetCamera(camera.into()), now);
        app.apply(UiCommand::SetLook(Look { preview: false, ..*app.look() }), now);
        app.apply(RunCommand::SetSpeed(speed), now);
    }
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
