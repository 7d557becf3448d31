//! A smooth move from one pose of the camera to another.

use std::time::Duration;

use glam::DVec2;

use super::viewport::Viewport;
use crate::platform::Instant;

/// Where a camera stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The point of the world in the middle of the screen.
    pub centre: DVec2,
    /// Points per world unit, which is about one cell.
    pub scale: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Flight {
    pub from: Pose,
    pub to: Pose,
    pub start: Instant,
    pub duration: Duration,
    /// Whether it starts gently. A zoom that answers a key or the wheel must not.
    pub eases_in: bool,
}

impl Flight {
    pub fn pose(self, time: f64, viewport: Viewport) -> Pose {
        let eased = if self.eases_in { time * time * (3.0 - 2.0 * time) } else { time * (2.0 - time) };
        let side = viewport.size_points.min_element();
        let (first_span, last_span) = (side / self.from.scale, side / self.to.scale);
        // The zoom is steady, and the pan keeps pace with the span, so one point stands still.
        let span = first_span * (last_span / first_span).powf(eased);
        // A goal far out of sight is reached in an arc, from which both ends can be seen.
        let distance = self.from.centre.distance(self.to.centre);
        let sight = first_span.max(last_span) * viewport.size_points.length() / side;
        let arc = (distance - sight).max(0.0) * (eased * std::f64::consts::PI).sin();
        let is_zoom = arc == 0.0 && (last_span / first_span - 1.0).abs() > 1e-6;
        let way = if is_zoom { (span - first_span) / (last_span - first_span) } else { eased };
        Pose { centre: self.from.centre.lerp(self.to.centre, way), scale: side / (span + arc) }
    }
}
