//! Fitting the live cells, and auto-fit, which keeps them in view as they grow or travel.

use glam::DVec2;

use super::Camera;
use super::aim::{Framing, Tracking};
use crate::life::{Point, Region};
use crate::platform::Instant;

/// A fitted pattern has this share of its longer side around it, and at least so many cells.
const MARGIN_SHARE: i64 = 6;
const LEAST_MARGIN_CELLS: i64 = 6;
/// Auto-fit closes most of a gap in this time, which is long enough to ignore a gun's flicker.
const LAG_SECONDS: f64 = 0.5;
const LONGEST_STEP_SECONDS: f64 = 0.25;
/// It rests once the gap is below this share of the view.
const CLOSE_ENOUGH: f64 = 0.002;

impl Camera {
    /// Tells it where the live cells are.
    pub fn set_bounds(&mut self, bounds: Region) {
        self.bounds = bounds;
    }

    /// The live cells with some room around them, if there are any.
    pub fn pattern(&self) -> Option<Region> {
        let margin = (self.bounds.extent.max_element() / MARGIN_SHARE).max(LEAST_MARGIN_CELLS);
        self.bounds
            .grown(Point::splat(margin))
            .intersection(self.grid.region())
            .filter(|_| !self.bounds.is_empty())
    }

    /// Flies to the pattern. If that is already fitted, it flies to the whole field.
    pub fn fly_to_pattern(&mut self, now: Instant) {
        let pattern = self.pattern().filter(|&pattern| self.framing != Framing::Fitted(pattern));
        self.fly_to_fit(pattern.unwrap_or(self.whole_field()), Self::GLIDE, now);
    }

    /// Whether auto-fit is on.
    pub fn is_tracking(&self) -> bool {
        matches!(self.framing, Framing::Tracking(_))
    }

    /// Turns auto-fit on, with a flight to the pattern, or off.
    pub fn set_tracking(&mut self, is_on: bool, now: Instant) {
        if is_on && !self.is_tracking() {
            self.fly_to_fit(self.pattern().unwrap_or(self.whole_field()), Self::GLIDE, now);
            self.framing = Framing::Tracking(Tracking { window: self.goal(), moved: None });
        } else if !is_on && self.is_tracking() {
            self.set_pose(self.pose);
        }
    }

    /// Turns auto-fit on, beginning with what is in view.
    pub fn track_from_here(&mut self) {
        let (middle, half) = (self.middle(self.pose), self.viewport.clear_area().1 / self.pose.scale / 2.0);
        let window = [middle - half, middle + half];
        (self.flight, self.framing) = (None, Framing::Tracking(Tracking { window, moved: None }));
    }

    fn goal(&self) -> [DVec2; 2] {
        self.lattice.bounds(self.pattern().unwrap_or(self.whole_field())).into()
    }

    pub(super) fn is_catching_up(&self) -> bool {
        let Framing::Tracking(Tracking { window, .. }) = self.framing else { return false };
        let (goal, near) = (self.goal(), (window[1] - window[0]).max_element() * CLOSE_ENOUGH);
        !self.bounds.is_empty() && (0..2).any(|corner| !window[corner].abs_diff_eq(goal[corner], near))
    }

    /// Eases towards the pattern, but never so slowly that a cell is out of sight.
    pub(super) fn keep_track(&mut self, now: Instant) {
        let (Framing::Tracking(Tracking { window, moved }), true) = (self.framing, self.is_catching_up())
        else {
            return;
        };
        let seconds = moved.map_or(0.0, |moved| now.saturating_duration_since(moved).as_secs_f64());
        let share = 1.0 - (-seconds.min(LONGEST_STEP_SECONDS) / LAG_SECONDS).exp();
        let (goal, (low, high)) = (self.goal(), self.lattice.bounds(self.bounds.grown(Point::ONE)));
        let window = [
            window[0].lerp(goal[0], share).min(low.max(goal[0])),
            window[1].lerp(goal[1], share).max(high.min(goal[1])),
        ];
        self.framing = Framing::Tracking(Tracking { window, moved: Some(now) });
        let pose = self.fitting_box(window);
        *self.flight.as_mut().map_or(&mut self.pose, |flight| &mut flight.to) = pose;
    }
}
