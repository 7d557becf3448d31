//! What happens in a film, and when.

use std::time::Duration;

use crate::life::Region;
use crate::platform::Instant;
use crate::view::Camera;

/// The camera rests for this share of the film before it flies, and again after.
const REST: f64 = 0.12;

#[derive(Clone, Copy, Debug)]
pub struct Script {
    pub seconds: f64,
    pub frames_per_second: f64,
    /// Generations per second at the start and at the end, both above 0. Between them it changes geometrically.
    pub speeds: [f64; 2],
    /// Where the camera flies to.
    pub goal: Option<Region>,
}

impl Script {
    pub fn frames(&self) -> u32 {
        ((self.seconds * self.frames_per_second).round() as u32).max(1)
    }

    /// How many generations lie between the first frame and the last.
    pub fn generations(&self) -> u64 {
        self.generations_until(self.frames() - 1)
    }

    pub(super) fn time_of(&self, frame: u32) -> Duration {
        Duration::from_secs_f64(f64::from(frame) / self.frames_per_second)
    }

    pub(super) fn generations_until(&self, frame: u32) -> u64 {
        let ([first, last], seconds) = (self.speeds, f64::from(frame) / self.frames_per_second);
        let growth = (last.ln() - first.ln()) * f64::from(frame) / f64::from(self.frames());
        let mean_speed =
            if growth.abs() < 1e-6 { first } else { ((first.ln() + growth).exp() - first) / growth };
        // Rounding must not put a generation off by a frame.
        (mean_speed * seconds + 1e-6) as u64
    }

    /// Books the flight of a film that begins at `start`.
    pub(super) fn launch(&self, camera: &mut Camera, start: Instant) {
        let length = self.time_of(self.frames() - 1);
        if let Some(goal) = self.goal.filter(|_| !length.is_zero()) {
            camera.fly_to_fit(goal, length.mul_f64(1.0 - 2.0 * REST), start + length.mul_f64(REST));
        }
    }
}
