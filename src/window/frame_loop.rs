//! When to tick, to read the cells and to draw. The window and its measurement share it.

use glam::UVec2;

use super::Frontend;
use super::cadence::{Cadence, Contention, SHORTEST_FRAME};
use crate::gpu::GPU_POLL;
use crate::life::{EngineError, Pending};
use crate::platform::Instant;

/// Reading the cells for the next frame, where that is done ahead of it.
enum Gathering {
    NotBegun,
    Until(Pending<()>),
    Done,
}

pub struct FrameLoop {
    pub cadence: Cadence,
    gathering: Gathering,
}

pub struct Turn {
    pub draws: bool,
    /// When the next turn is due, if no event comes first.
    pub wake: Option<Instant>,
}

impl FrameLoop {
    pub fn new(now: Instant) -> Self {
        Self { cadence: Cadence::new(now), gathering: Gathering::NotBegun }
    }

    pub fn forget_device(&mut self) {
        self.gathering = Gathering::NotBegun;
    }

    /// Does what is due. `visible_size` is asked only if a frame is, and is `None` for a hidden window.
    pub fn turn(
        &mut self,
        frontend: &mut Frontend,
        visible_size: impl FnOnce() -> Option<UVec2>,
        now: Instant,
    ) -> Result<Turn, EngineError> {
        let polling = Turn { draws: false, wake: Some(now + GPU_POLL) };
        if let Gathering::Until(gathering) = &mut self.gathering {
            if gathering.poll().transpose()?.is_none() && !self.cadence.is_answering() {
                return Ok(polling);
            }
            self.gathering = Gathering::Done;
            return Ok(Turn { draws: true, wake: Some(now) });
        }
        let held_until = self.cadence.held_until(now);
        if held_until.is_none() && frontend.tick(now)? {
            self.cadence.want_frame(now);
        }
        let contention = Contention {
            shortest_frame: frontend.exhibit().map_or(SHORTEST_FRAME, |it| it.config().shortest_frame),
            is_flat_out: frontend.is_flat_out(),
            lacks_news: frontend.lacks_news(),
            running_time: frontend.gpu().drawing().running_time,
        };
        let frame = self.cadence.next_frame(contention);
        let size = (frame.is_some_and(|due| due <= now) && !frontend.is_between_scenes())
            .then(visible_size)
            .flatten();
        let gathers_apart = frontend.gpu().drawing().gathers_apart && contention.is_flat_out;
        if let Some(size) = size
            && gathers_apart
            && !self.cadence.is_answering()
            && matches!(self.gathering, Gathering::NotBegun)
        {
            self.gathering = Gathering::Until(frontend.gather(size, now));
            return Ok(polling);
        }
        let next_tick = held_until.or_else(|| frontend.next_tick());
        Ok(Turn {
            draws: size.is_some(),
            wake: next_tick.into_iter().chain(frame.filter(|&due| due > now)).min(),
        })
    }

    /// Tells whether the frame [is hurried](crate::view::FrameSpec::is_hurried).
    pub fn begin_frame(&mut self, now: Instant) -> bool {
        let is_gathered = matches!(self.gathering, Gathering::Done);
        if is_gathered {
            self.gathering = Gathering::NotBegun;
        }
        let is_hurried = is_gathered || self.cadence.held_until(now).is_some();
        self.cadence.begin_frame(now);
        is_hurried
    }
}
