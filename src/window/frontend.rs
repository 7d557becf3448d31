//! One frame, from input events to pixels, with no window in sight.

use std::fmt::Display;
use std::time::Duration;

use wgpu::TextureFormat;

use super::painter::Painter;
use crate::app::{App, Notice};
use crate::exhibit::{Config, Exhibit};
use crate::exhibit::{Installation, Log};
use crate::gpu::{Gpu, Remark};
use crate::life::{EngineError, Pending};
use crate::platform::{Calendar, Instant};
use crate::sim::Status;
use crate::ui::{self, Screen};
use crate::view::{FieldRenderer, FrameSpec};

const CROSS_FADE: Duration = Duration::from_millis(1500);
const LARGE_FIELD_CELLS: u64 = 1 << 20;

pub struct Frontend {
    app: App,
    egui: egui::Context,
    screen: Screen,
    renderer: FieldRenderer,
    painter: Painter,
    show: Option<Installation>,
    untold: Option<Remark>,
}

/// What a frame leaves for the window to do.
pub struct FrameOutput {
    pub platform: egui::PlatformOutput,
    /// When the next frame is wanted even if nothing happens.
    pub next_frame: Option<Instant>,
}

impl Frontend {
    pub fn new(format: TextureFormat, app: App) -> Self {
        let gpu = app.sim().gpu();
        let (renderer, painter) = (FieldRenderer::new(gpu), Painter::new(gpu, format));
        Self { app, egui: context(), screen: Screen::default(), renderer, painter, show: None, untold: None }
    }

    pub fn of_exhibit(
        gpu: &Gpu,
        format: TextureFormat,
        config: Config,
        log: Log,
        calendar: Calendar,
        now: Instant,
    ) -> Result<Self, EngineError> {
        let mut app = App::new(gpu, config.settings(), now)?;
        let show = Installation::new(config, log, calendar, &mut app, now)?;
        Ok(Self { show: Some(show), ..Self::new(format, app) })
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    pub fn gpu(&self) -> &Gpu {
        self.app.sim().gpu()
    }

    pub fn egui(&self) -> &egui::Context {
        &self.egui
    }

    pub fn show(&self) -> Option<&Installation> {
        self.show.as_ref()
    }

    pub fn exhibit(&self) -> Option<&Exhibit> {
        self.show().map(Installation::exhibit)
    }

    /// Whether the last frame should stay up, since the next scene is not ready to be seen.
    pub fn is_between_scenes(&self) -> bool {
        self.exhibit().is_some_and(Exhibit::is_preparing)
    }

    /// Whether every frame takes time from the field.
    pub fn is_flat_out(&self) -> bool {
        self.app.sim().status().is_behind()
    }

    pub fn shown_generation(&self) -> Option<u64> {
        self.renderer.shown_generation()
    }

    /// Whether a run is under way, and a frame could show no newer cells than the last.
    pub fn lacks_news(&self) -> bool {
        let (sim, source) = (self.app.sim(), self.app.sim().source());
        sim.status() == Status::FlatOut { is_amid_run: true }
            && (self.shown_generation() == Some(sim.generation()) || !source.can_be_read(false))
    }

    /// Writes to the exhibit's log, or else to standard error.
    pub fn log(&mut self, message: impl Display, now: Instant) {
        match &mut self.show {
            Some(show) => show.log(message, now),
            None => crate::platform::complain(&crate::text::printable(&message.to_string())),
        }
    }

    /// Moves to a new device. The overlay starts afresh too, since only a new context sends its fonts again.
    pub fn rebuild(&mut self, gpu: &Gpu, format: TextureFormat, now: Instant) -> Result<(), EngineError> {
        (self.egui, self.screen, self.painter) = (context(), Screen::default(), Painter::new(gpu, format));
        self.renderer = FieldRenderer::new(gpu);
        self.app.recover(gpu, now)
    }

    /// Does what is due, and tells whether the picture has changed. An error asks for a new device.
    pub fn tick(&mut self, now: Instant) -> Result<bool, EngineError> {
        let mut is_changed = false;
        if let Some(show) = &mut self.show {
            let (scenes, was_preparing) = (show.tally().scenes, show.exhibit().is_preparing());
            is_changed = show.tick(&mut self.app, now)?;
            if (show.tally().scenes > scenes || was_preparing) && !show.exhibit().is_preparing() {
                self.renderer.begin_fade(CROSS_FADE);
            }
        }
        self.pass_on_remarks(now);
        is_changed |= self.app.tick(now);
        self.gpu().failure().map_or(Ok(is_changed), Err)
    }

    /// A museum's visitors can do nothing about the device, so there only the log hears of it.
    fn pass_on_remarks(&mut self, now: Instant) {
        for remark in self.gpu().take_remarks() {
            self.log(&remark, now);
            self.untold = Some(remark).filter(|_| self.show.is_none());
        }
        // That there is no GPU is news only once a large field is slow for it.
        let is_slow = self.is_flat_out() && self.app.sim().stored_cells() >= LARGE_FIELD_CELLS;
        let is_quiet = self.app.messages().notice().is_none();
        let is_due = |remark: &mut Remark| match remark {
            Remark::Software { .. } => is_slow && is_quiet && self.app.sim().needs_a_gpu(),
            Remark::OnlyDraws { .. } => is_slow && is_quiet,
            _ => true,
        };
        if let Some(remark) = self.untold.take_if(is_due) {
            self.app.tell(Notice::Device(remark));
        }
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.app.next_tick().into_iter().chain(self.exhibit().map(Exhibit::next_tick)).min()
    }

    /// Starts to read the cells for a frame of this size, which may then be hurried.
    pub fn gather(&mut self, size_pixels: glam::UVec2, now: Instant) -> Pending<()> {
        let spec = self.frame_spec(false);
        self.renderer.gather(self.app.sim().source(), &spec, size_pixels, now);
        self.gpu().fence()
    }

    fn frame_spec(&self, is_hurried: bool) -> FrameSpec {
        let has_controls =
            self.exhibit().is_none_or(|exhibit| exhibit.advice().is_some()) && self.app.panels().shows_all();
        let (camera, look) = (*self.app.camera(), *self.app.look());
        let flash_guard = self.app.lock().is_some();
        FrameSpec { camera, look, minimap: has_controls, flash_guard, is_hurried, dims_copies: has_controls }
    }

    /// A frame's input where there is no window.
    pub fn scripted_input(
        size_points: glam::Vec2,
        pixels_per_point: f32,
        events: Vec<egui::Event>,
        elapsed: Duration,
    ) -> egui::RawInput {
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size_points.to_array().into()));
        let mut input =
            egui::RawInput { events, screen_rect, time: Some(elapsed.as_secs_f64()), ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(pixels_per_point);
        input
    }

    /// See [`FrameSpec::is_hurried`].
    pub fn frame(
        &mut self,
        input: egui::RawInput,
        target: &wgpu::TextureView,
        is_hurried: bool,
        now: Instant,
    ) -> FrameOutput {
        let mut exhibit = self.show.as_mut().map(Installation::exhibit_mut);
        let mut output =
            self.egui.run_ui(input, |ui| self.screen.show(ui, &mut self.app, exhibit.as_deref_mut(), now));
        let spec = self.frame_spec(is_hurried);
        let is_animating = self.renderer.draw(self.app.sim().source(), &spec, target, now);
        self.painter.paint(&self.egui, &mut output, target);
        let delay = output.viewport_output.values().map(|viewport| viewport.repaint_delay).min();
        let next_frame =
            if is_animating { Some(now) } else { delay.and_then(|delay| now.checked_add(delay)) };
        FrameOutput { platform: output.platform_output, next_frame }
    }
}

fn context() -> egui::Context {
    let context = egui::Context::default();
    ui::install(&context);
    ui::system_fonts::install(&context);
    context
}

#[test]
fn a_reset_frees_the_kernels_of_a_visitors_rules() {
    use crate::app::{FieldCommand, RunCommand};
    use crate::gpu::Adapters;

    // A device of its own, since other tests would disturb the count.
    let (gpu, folder, start) =
        (Adapters::headless().open().unwrap(), tempfile::tempdir().unwrap(), Instant::now());
    let config = Config::parse("[[scene]]\npattern = 'block'", folder.path()).ok().unwrap();
    let log = Log::new(folder.path().join("log"), start);
    let mut frontend =
        Frontend::of_exhibit(&gpu, TextureFormat::Rgba8Unorm, config, log, Calendar::System, start).unwrap();
    let pipelines = || {
        gpu.fence().wait().unwrap();
        gpu.device.get_internal_counters().hal.compute_pipelines.read()
    };
    frontend.show.as_mut().unwrap().exhibit_mut().touch(&mut frontend.app, None, start);
    for rule in ["B36/S23", "B2/S"] {
        frontend.app.perform(FieldCommand::SetRule(rule.parse().unwrap()));
        frontend.app.perform(RunCommand::Step);
    }
    let during_visit = pipelines();
    frontend.tick(start + Duration::from_secs(200)).unwrap();
    assert!(pipelines() <= during_visit - 2);
}
