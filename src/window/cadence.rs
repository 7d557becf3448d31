//! Decides when the next frame is drawn: at once for the user, and sparingly while the field runs flat out.

use std::time::Duration;

use crate::platform::Instant;

/// Frames are paced by the display. This bounds them where it does not wait, as in a virtual one.
pub const SHORTEST_FRAME: Duration = Duration::from_millis(6);
/// A field that runs flat out gets no more frames than a usual display shows, or waiting for that would starve the GPU.
const REFRESH: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A frame that nobody is waiting for waits this much longer for a run to end, to show its cells.
const LONGEST_WAIT_FOR_CELLS: Duration = Duration::from_millis(200);
/// One frame shows what came of an input. A panel that it opens may need another to learn its size.
const FRAMES_TO_ANSWER: u8 = 2;
/// After a key or a click, a field that runs flat out waits for those frames, but no longer than this.
const LONGEST_HOLD: Duration = Duration::from_millis(150);
const SKIPPED_FRAME: Duration = Duration::from_millis(100);

/// What frames compete with.
#[derive(Clone, Copy)]
pub struct Contention {
    pub shortest_frame: Duration,
    pub is_flat_out: bool,
    /// Whether a run is under way, and a frame could show no newer cells than the last.
    pub lacks_news: bool,
    /// The time that a field which runs flat out gets between two frames.
    pub running_time: Duration,
}

pub struct Cadence {
    wanted: Option<Instant>,
    last_start: Instant,
    last_end: Instant,
    /// How many of the next frames answer the user, and so must not be put off.
    answering_frames: u8,
    hold_until: Instant,
}

impl Cadence {
    pub fn new(now: Instant) -> Self {
        let (wanted, answering_frames) = (Some(now), FRAMES_TO_ANSWER);
        Self { wanted, last_start: now, last_end: now, answering_frames, hold_until: now }
    }

    pub fn want_frame(&mut self, now: Instant) {
        self.wanted = Some(now);
    }

    pub fn answer(&mut self, now: Instant) {
        (self.wanted, self.answering_frames) = (Some(now), FRAMES_TO_ANSWER);
    }

    pub fn is_answering(&self) -> bool {
        self.answering_frames > 0
    }

    /// Lets the field wait for the answer.
    pub fn hold(&mut self, now: Instant) {
        self.hold_until = now + LONGEST_HOLD;
    }

    /// Until when the field has to wait, if it does.
    pub fn held_until(&self, now: Instant) -> Option<Instant> {
        Some(self.hold_until).filter(|&end| self.is_answering() && now < end)
    }

    pub fn next_frame(&self, contention: Contention) -> Option<Instant> {
        let earliest = self.wanted?.max(self.last_start + contention.shortest_frame);
        if self.is_answering() || !contention.is_flat_out {
            return Some(earliest);
        }
        let waiting = if contention.lacks_news { LONGEST_WAIT_FOR_CELLS } else { Duration::ZERO };
        Some(earliest.max(self.last_start + REFRESH).max(self.last_end + contention.running_time + waiting))
    }

    /// If the frame never ends, for want of a texture, another is tried a little later.
    pub fn begin_frame(&mut self, now: Instant) {
        (self.last_start, self.last_end, self.wanted) = (now, now, Some(now + SKIPPED_FRAME));
        self.answering_frames = self.answering_frames.saturating_sub(1);
    }

    /// `next` is when the picture wants another frame by itself.
    pub fn end_frame(&mut self, next: Option<Instant>, now: Instant) {
        (self.last_end, self.wanted) = (now, self.held_until(now).map_or(next, |_| Some(now)));
    }
}

#[test]
fn a_run_gets_its_time_after_a_slow_frame_but_input_does_not_wait_for_it() {
    let start = Instant::now();
    let end = start + Duration::from_secs(1);
    let mut cadence = Cadence::new(start);
    for _ in 0..FRAMES_TO_ANSWER {
        cadence.begin_frame(start);
        cadence.end_frame(Some(end), end);
    }
    let (shortest_frame, running_time) = (SHORTEST_FRAME, Duration::from_millis(250));
    let busy = Contention { shortest_frame, is_flat_out: true, lacks_news: false, running_time };
    let amid_run = Contention { lacks_news: true, ..busy };
    assert_eq!(cadence.next_frame(Contention { is_flat_out: false, ..busy }), Some(end));
    assert_eq!(cadence.next_frame(busy), Some(end + running_time));
    assert!(cadence.next_frame(amid_run) > cadence.next_frame(busy));
    cadence.answer(end);
    assert_eq!(cadence.next_frame(amid_run), Some(end));
}
