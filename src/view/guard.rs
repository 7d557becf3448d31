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
use wgpu::{BufferUsages, TextureUsages};

use super::Pose;
use super::canvas::Subject;
use super::programs::{FORMAT, HISTORY_FORMAT, Program, Programs, size_of_view};
use super::uniforms::Guard;
use crate::platform::Instant;

const MOST_CREDIT: f32 = 0.13;
const CREDIT_PER_SECOND: f32 = 0.42;
const MOST_LAG_SECONDS: f32 = 0.7;
const EASING_PER_SECOND: f32 = 0.5;
/// Long enough to go from black to white, and to forget a second of flashes and then lose the lag.
const CATCH_UP: Duration = Duration::from_millis(2500);
pub(super) const PATCHES: UVec2 = UVec2::new(16, 12);
/// Three numbers per patch, and the lag.
pub(super) const LEDGER_BYTES: u64 = 12 * (PATCHES.x * PATCHES.y) as u64 + 4;
const BOXES: UVec2 = UVec2::new(48, 36);
pub(super) const BOX_COUNT: u64 = (BOXES.x * BOXES.y) as u64;
pub(super) const PROBES_PER_BOX: u64 = 64;
pub(super) const PROBE_BYTES: u64 = 44;

/// What tells one picture from the next.
type Content = (Option<Subject>, Pose);

struct Fade {
    duration: Duration,
    /// The first frame sets it, so that loading the new scene takes nothing from the fade.
    start: Option<Instant>,
}

pub(super) struct FlashGuard {
    input: wgpu::TextureView,
    /// The last frame before a cross-fade.
    still: wgpu::TextureView,
    /// The first is read, and the second written.
    history: [wgpu::TextureView; 2],
    ledger: wgpu::Buffer,
    probes: wgpu::Buffer,
    flashing: wgpu::Buffer,
    share: wgpu::Buffer,
    fade: Option<Fade>,
    last_frame: Option<(Instant, Content)>,
    caught_up: Option<Instant>,
}

impl FlashGuard {
    /// It starts from black.
    pub fn new(programs: &Programs, size: UVec2) -> Self {
        let texture =
            |label, format| programs.gpu().texture(label, size, format, TextureUsages::RENDER_ATTACHMENT);
        Self {
            input: texture("flash guard input", FORMAT),
            still: texture("flash guard input", FORMAT),
            history: [(); 2].map(|()| texture("light on the screen", HISTORY_FORMAT)),
            ledger: programs.buffer("flash ledger", LEDGER_BYTES, BufferUsages::STORAGE),
            probes: programs.buffer(
                "flash probes",
                BOX_COUNT * PROBES_PER_BOX * PROBE_BYTES,
                BufferUsages::STORAGE,
            ),
            flashing: programs.buffer("flashing probes", BOX_COUNT * 4, BufferUsages::STORAGE),
            share: programs.buffer("granted share", 16, BufferUsages::STORAGE | BufferUsages::UNIFORM),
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
        });
        if veil > 0.0 {
            let bindings = [(0, uniform.as_entire_binding()), (1, TextureView(&self.still))];
            programs.draw(Program::Veil, &bindings, &[&self.input], None);
        }
        let as_light =
            wgpu::TextureViewDescriptor { format: Some(FORMAT.add_srgb_suffix()), ..Default::default() };
        let light = self.input.texture().create_view(&as_light);
        let (ledger, share) = (self.ledger.as_entire_binding(), self.share.as_entire_binding());
        programs.dispatch(Program::Measure, &[(1, TextureView(&light)), (2, ledger.clone())], PATCHES);
        let flashing = self.flashing.as_entire_binding();
        let bindings = [(0, uniform.as_entire_binding()), (2, ledger), (3, share.clone()), (7, flashing)];
        let probed = [(1, TextureView(&light)), (6, self.probes.as_entire_binding())];
        programs.dispatch(Program::Follow, &[&bindings[..], &probed].concat(), BOXES);
        programs.dispatch(Program::Limit, &bindings, UVec2::ONE);
        let bindings = [(1, TextureView(&light)), (4, share), (5, TextureView(&self.history[0]))];
        programs.draw(Program::Present, &bindings, &[target, &self.history[1]], None);
        self.history.reverse();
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
