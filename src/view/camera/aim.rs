//! What a camera keeps in view.

use glam::DVec2;

use crate::life::Region;
use crate::platform::Instant;

/// It holds until the camera is moved in another way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Framing {
    Free,
    /// The region stays fitted when the viewport changes.
    Fitted(Region),
    Tracking(Tracking),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tracking {
    /// The corners of what is fitted now, in the world.
    pub window: [DVec2; 2],
    pub moved: Option<Instant>,
}
