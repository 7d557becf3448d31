//! Stands between the field's picture and the screen: it cross-fades, and keeps large areas from flashing.
//!
//! WCAG calls two opposing changes of 10% in luminance a flash. More than three in a second may cover a quarter
//! of a field of vision, which is a ninth of the screen. The guard counts that area pixel by pixel.
//!
//! An area also flashes if its pixels take turns, each of them seldom. More than three flashes are 70% of change in all,
//! so no window of 2% of the screen may change by more than [`MOST_CREDIT`] plus [`CREDIT_PER_SECOND`] in a second.

use std::time::Duration;

use glam::UVec2;
use wgpu::BindingResource::TextureView;

use super::Pose;
use super::canvas::Subject;
use super::programs::{FORMAT, FOUR_WORDS, Program, Programs, TWO_WORDS, size_of_view};
use super::uniforms::Guard;
use crate::platform::Instant;

const MOST_CREDIT: f32 = 0.13;
const CREDIT_PER_SECOND: f32 = 0.42;
const MOST_LAG_SECONDS: f32 = 0.7;
const EASING_PER_SECOND: f32 = 0.5;
/// Long enough to go from black to white, and to forget a second of flashes and then lose the lag.
const CATCH_UP: Duration = Duration::from_millis(2500);
pub(super) const PATCHES: UVec2 = UVec2::new(16, 12);
pub(super) const BOXES: UVec2 = UVec2::new(48, 36);
pub(super) const PROBES: UVec2 = UVec2::new(8 * BOXES.x, 8 * BOXES.y);
/// The places that a field of vision can have.
pub(super) const SIGHTS: UVec2 = UVec2::new(BOXES.x * 2 / 3, BOXES.y * 2 / 3);

/// What tells one picture from the next.
type Content = (Option<Subject>, Pose);

struct Fade {
    duration: Duration,
    /// The first frame sets it, so that loading the new scene takes nothing from the fade.
    start: Option<Instant>,
}

/// What one frame leaves for the next. The shaders tell what is in each texture.
struct Memory {
    history: wgpu::TextureView,
    ledger: wgpu::TextureView,
    probe_levels: wgpu::TextureView,
    probe_swings: wgpu::TextureView,
}

pub(super) struct FlashGuard {
    input: wgpu::TextureView,
    /// The last frame before a cross-fade.
    still: wgpu::TextureView,
    /// The first is read, and the second written.
    memories: [Memory; 2],
    boxes: wgpu::TextureView,
    assessed: wgpu::TextureView,
    fade: Option<Fade>,
    last_frame: Option<(Instant, Content)>,
    caught_up: Option<Instant>,
}

impl FlashGuard {
    /// It starts from black.
    pub fn new(programs: &Programs, size: UVec2) -> Self {
        let memory = |()| Memory {
            history: programs.target("light on the screen", size, TWO_WORDS),
            ledger: programs.target("flash ledger", PATCHES, FOUR_WORDS),
            probe_levels: programs.target("levels of the probes", PROBES, FOUR_WORDS),
            probe_swings: programs.target("swings of the probes", PROBES, FOUR_WORDS),
        };
        Self {
            input: programs.target("flash guard input", size, FORMAT),
            still: programs.target("flash guard input", size, FORMAT),
            memories: [(); 2].map(memory),
            boxes: programs.target("boxes of probes", BOXES, TWO_WORDS),
            assessed: programs.target("fields of vision", SIGHTS, TWO_WORDS),
            fade: None,
            last_frame: None,
            caught_up: None,
        }
    }

    pub fn size(&self) -> UVec2 {
        size_of_view(&self.input)
    }

    /// Where the next picture is to be drawn.
    pub fn input(&self) -> &wgpu::TextureView {
        &self.input
    }

    pub fn begin_fade(&mut self, duration: Duration) {
        if self.fade.as_ref().is_none_or(|fade| fade.start.is_some()) {
            std::mem::swap(&mut self.input, &mut self.still);
        }
        self.fade = Some(Fade { duration, start: None });
    }

    /// Moves `target` as far towards the input as is safe. Returns whether it may have further to go.
    pub fn present(
        &mut self,
        programs: &mut Programs,
        target: &wgpu::TextureView,
        content: Content,
        now: Instant,
    ) -> bool {
        let last = self.last_frame.replace((now, content));
        let elapsed = last.map_or(Duration::MAX, |(then, _)| now.saturating_duration_since(then));
        let veil = self.veil(now);
        if veil > 0.0 || last.is_none_or(|(_, shown)| shown != content) {
            self.caught_up = Some(now + CATCH_UP);
        }
        let seconds = elapsed.min(CATCH_UP).as_secs_f32();
        let uniform = programs.uniform(Guard {
            seconds,
            refill: CREDIT_PER_SECOND * seconds,
            most_credit: MOST_CREDIT,
            veil,
            most_lag: MOST_LAG_SECONDS,
            easing: EASING_PER_SECOND,
            size: self.size().into(),
        });
        if veil > 0.0 {
            let bindings = [(0, uniform.as_entire_binding()), (1, TextureView(&self.still))];
            programs.draw(Program::Veil, &bindings, &[&self.input], None);
        }
        let [old, new] = &self.memories;
        let probes =
            [&old, &new].map(|it| [(5, TextureView(&it.probe_levels)), (6, TextureView(&it.probe_swings))]);
        let terms = [(0, uniform.as_entire_binding()), (2, TextureView(&old.ledger))];
        let (picture, boxes) = ([(1, TextureView(&self.input))], [(7, TextureView(&self.boxes))]);
        let bindings = [&terms[..], &picture, &probes[0]].concat();
        programs.draw(Program::Follow, &bindings, &[&new.probe_levels, &new.probe_swings], None);
        programs.draw(Program::SumBoxes, &probes[1], &[&self.boxes], None);
        programs.draw(Program::Assess, &[&terms[..], &boxes].concat(), &[&self.assessed], None);
        let bindings = [&terms[..], &boxes, &[(3, TextureView(&self.assessed))]].concat();
        programs.draw(Program::Limit, &bindings, &[&new.ledger], None);
        let bindings =
            [&picture[..], &[(2, TextureView(&new.ledger)), (4, TextureView(&old.history))]].concat();
        programs.draw(Program::Present, &bindings, &[target, &new.history], None);
        self.memories.reverse();
        self.caught_up.is_some_and(|time| now < time)
    }

    /// The opacity of the still picture.
    fn veil(&mut self, now: Instant) -> f32 {
        let Some(Fade { duration, start }) = &mut self.fade else { return 0.0 };
        let elapsed = now.saturating_duration_since(*start.get_or_insert(now));
        if elapsed >= *duration {
            self.fade = None;
            return 0.0;
        }
        let time = elapsed.div_duration_f32(*duration);
        1.0 - time * time * (3.0 - 2.0 * time)
    }
}
