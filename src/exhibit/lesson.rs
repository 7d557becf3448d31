//! The rules, shown on a visitor's own drawing. The field stands still for it, and the camera never moves.

use glam::DVec2;

use super::spotlight::{Lit, Spotlight};
use crate::app::{App, RunCommand};
use crate::life::{Point, Region, Rule, Verdict};
use crate::platform::Instant;
use crate::view::Pose;

/// One cell of each kind is explained. A kind that the rule or the drawing lacks is left out.
const PARTS: [&[Verdict]; 3] =
    [&[Verdict::Survival], &[Verdict::Loneliness, Verdict::Crowding, Verdict::Death], &[Verdict::Birth]];
/// The cells are looked for this far around the drawing's anchor.
const REACH_CELLS: i64 = 12;
/// The shares of the screen's width and height between which no control hides a cell.
const IN_THE_OPEN: [DVec2; 2] = [DVec2::new(0.03, 0.1), DVec2::new(0.97, 0.72)];

pub struct DrawingLesson {
    anchor: Point,
    part: usize,
    pose: Pose,
    spotlight: Spotlight,
}

impl DrawingLesson {
    /// Under a long range or a table, no lens tells a cell's fate.
    pub fn suits(rule: Rule) -> bool {
        rule.automaton.is_none()
    }

    pub fn begin(anchor: Point, app: &mut App, now: Instant) -> Self {
        app.apply(RunCommand::Pause, now);
        Self {
            anchor,
            part: 0,
            pose: app.camera().pose(),
            spotlight: Spotlight::new(candidates(anchor, app), PARTS[0], now),
        }
    }

    /// Tells whether it is over. It is once the visitor has moved the view.
    pub fn tick(&mut self, app: &mut App, now: Instant) -> bool {
        if app.camera().pose() != self.pose {
            return true;
        }
        if self.spotlight.tick(app, now) {
            self.part += 1;
            let Some(verdicts) = PARTS.get(self.part) else { return true };
            self.spotlight = Spotlight::new(candidates(self.anchor, app), verdicts, now);
        }
        false
    }

    pub fn is_waiting(&self) -> bool {
        self.spotlight.is_waiting()
    }

    pub fn lit(&self, now: Instant) -> Option<Lit<'_>> {
        self.spotlight.lit(now)
    }
}

/// The cells on the screen, those in the open and near the anchor first.
fn candidates(anchor: Point, app: &App) -> Vec<Point> {
    let (camera, screen) = (app.camera(), app.camera().viewport().size_points);
    let is_between = |cell, [low, high]: [DVec2; 2]| {
        let share = camera.place_of(camera.copy_near(cell, screen / 2.0)) / screen;
        share.cmpge(low).all() && share.cmple(high).all()
    };
    let around = Region::between(anchor - REACH_CELLS, anchor + REACH_CELLS + 1).points();
    let mut cells: Vec<Point> = around.filter(|&cell| is_between(cell, [DVec2::ZERO, DVec2::ONE])).collect();
    cells.sort_by_cached_key(|&cell| (!is_between(cell, IN_THE_OPEN), cell.distance_squared(anchor)));
    cells
}
