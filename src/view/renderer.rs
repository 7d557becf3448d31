//! Puts a frame together: the canvas, the minimap and the flash guard.

use std::time::Duration;

use glam::{DVec2, UVec2};
use wgpu::BindingResource::{Sampler, TextureView};

use super::canvas::READING_COST;
use super::canvas::{Canvas, Subject};
use super::cover::{Cover, CoverLimits};
use super::guard::FlashGuard;
use super::mosaic::{Mosaic, pieces};
use super::programs::{Area, Program, Programs, size_of_view};
use super::transition::Transition;
use super::uniforms::{FieldUniforms, are_shaped};
use super::{Camera, Look, Minimap, Source};
use crate::gpu::{DrawingBudget, Gpu};
use crate::life::Chore;
use crate::life::{Backlog, Point, Region};
use crate::platform::Instant;

/// The minimap of a running field rests this long between sweeps.
const MINIMAP_REST: Duration = Duration::from_millis(700);
const FEWEST_CELLS_PER_FRAME: u64 = 1 << 26;
const LONGEST_REST: Duration = Duration::from_millis(250);
/// A narrow piece beyond a seam is read sooner than the rest.
const LEAST_SHARE_OF_BUDGET: f64 = 0.125;
/// Room for the line around a field, and for the minimap's shadow.
const RIM_POINTS: f64 = 12.0;
/// Below this size, regular patterns of cells are softened against moiré.
const SOFT_PIXELS: f32 = 2.25;

/// What one frame shows.
#[derive(Clone, Copy, Debug)]
pub struct FrameSpec {
    /// Its viewport fills the target.
    pub camera: Camera,
    pub look: Look,
    /// Draws [`Minimap::of`] the camera, if there is one.
    pub minimap: bool,
    /// Keeps large areas from flashing, and allows cross-fades.
    pub flash_guard: bool,
    /// Counts no blocks anew for the sake of newer cells alone.
    pub is_hurried: bool,
    /// Dims the copies around a small field that wraps, so that one can tell its size. Those of a large one always are.
    pub dims_copies: bool,
}

impl FrameSpec {
    /// Nothing but the field.
    pub fn plain(camera: Camera, look: Look) -> Self {
        Self { camera, look, minimap: false, flash_guard: false, is_hurried: false, dims_copies: false }
    }
}

pub struct FieldRenderer {
    programs: Programs,
    bilinear: wgpu::Sampler,
    mosaic: Mosaic,
    overview: Canvas,
    guard: Option<FlashGuard>,
    transition: Transition,
    tuning: DrawingBudget,
}

impl FieldRenderer {
    pub fn new(gpu: &Gpu) -> Self {
        let programs = Programs::new(gpu);
        Self {
            mosaic: Mosaic::new(&programs),
            overview: Canvas::new(&programs),
            guard: None,
            tuning: gpu.drawing(),
            bilinear: programs.bilinear(),
            transition: Transition::default(),
            programs,
        }
    }

    #[cfg(test)]
    pub fn limit_cells_per_frame(&mut self, cells: u64) {
        (self.tuning.cells_per_frame, self.tuning.reading_time) = (cells, None);
    }

    /// Blends from the last frame into the coming ones, if that frame had the flash guard on.
    pub fn begin_fade(&mut self, duration: Duration) {
        if let Some(guard) = &mut self.guard {
            guard.begin_fade(duration);
        }
    }

    /// Draws a frame into `target`, which must not be sRGB, and submits it.
    ///
    /// Returns whether the picture is still on its way, so that another frame should follow.
    pub fn draw(
        &mut self,
        source: &dyn Source,
        spec: &FrameSpec,
        target: &wgpu::TextureView,
        now: Instant,
    ) -> bool {
        let size = size_of_view(target);
        let frame = Frame::new(source, spec, size, self.programs.gpu());
        let mut is_unfinished = !self.gather(source, spec, size, now);
        is_unfinished |= self.mosaic.largest().shown().is_some_and(|shown| shown.unborn > 0.0);

        let mut guard = self.guard.take().filter(|guard| spec.flash_guard && guard.size() == size);
        if spec.flash_guard && guard.is_none() {
            guard = Some(FlashGuard::new(&self.programs, size));
        }
        let input = guard.as_mut().map_or(target, |guard| guard.input()).clone();
        for (index, camera) in pieces(&frame.camera).into_iter().enumerate() {
            self.draw_field(Frame { camera, ..frame }, index == 0, &input);
        }
        if let Some(minimap) = frame.minimap {
            self.draw_minimap(frame, minimap, &input);
        }
        if let Some(guard) = &mut guard {
            is_unfinished |= guard.present(
                &mut self.programs,
                target,
                (self.mosaic.largest().shown(), frame.camera.pose()),
                now,
            );
        }
        self.guard = guard;
        self.programs.submit();
        is_unfinished
    }

    /// Reads a frame's worth of cells for a target of `size`, and tells whether that was all.
    pub fn gather(&mut self, source: &dyn Source, spec: &FrameSpec, size: UVec2, now: Instant) -> bool {
        let frame = Frame::new(source, spec, size, self.programs.gpu());
        let left = self.transition.left(source.generation(), now);
        let is_animated = !spec.look.reduced_motion && are_shaped(&frame.camera, frame.pixels_per_point);
        let unborn = if is_animated { left } else { 0.0 };
        let wanted = Subject { unborn, ..frame.subject(source) };
        let rest = self.rest_before(wanted);
        let is_busy = source.is_amid_run() || source.backlog() > Backlog::None;
        let minimap_rest = MINIMAP_REST
            + self.tuning.minimap_rest_per_cell.mul_f64(if is_busy {
                source.stored_cells() as f64
            } else {
                0.0
            });
        let cells_per_frame = self.cells_per_frame(source, is_busy);
        let pieces = pieces(&frame.camera);
        let cells = |piece: &Camera| piece.visible().cells().max(1) as f64;
        let all_cells: f64 = pieces.iter().map(cells).sum();
        let mut work = Vec::new();
        for (camera, canvas) in self.mosaic.assign(&self.programs, pieces) {
            let budget = cells_per_frame as f64 * (cells(&camera) / all_cells).max(LEAST_SHARE_OF_BUDGET);
            work.push((
                canvas,
                Subject { unborn, ..Frame { camera, ..frame }.subject(source) },
                rest,
                budget as u64,
            ));
        }
        work.extend(frame.minimap.map(|minimap| {
            (&mut self.overview, frame.overview(minimap).subject(source), minimap_rest, cells_per_frame / 2)
        }));
        let mut is_complete = true;
        for (canvas, wanted, rest, budget) in work {
            let can_wait = spec.is_hurried && wanted.cover.level > 0 && canvas.lacks_only_cells(wanted);
            if !can_wait && !canvas.is_resting(wanted, rest, now) {
                canvas.update(&mut self.programs, source, wanted, budget, now);
            }
            is_complete &= canvas.shown() == Some(wanted);
        }
        self.programs.submit();
        is_complete
    }

    /// The generation that the last frame showed.
    pub fn shown_generation(&self) -> Option<u64> {
        self.mosaic.largest().shown().map(|shown| shown.generation)
    }

    /// A field at rest tells nothing of the device's speed.
    fn cells_per_frame(&self, source: &dyn Source, is_busy: bool) -> u64 {
        let Some(time) = self.tuning.reading_time else { return self.tuning.cells_per_frame };
        let whole = source.time_for(Chore::Generation).max(Duration::from_nanos(1)) * READING_COST as u32;
        let measured = (source.stored_cells() as f64 * time.div_duration_f64(whole)) as u64;
        measured.max(if is_busy { FEWEST_CELLS_PER_FRAME } else { self.tuning.cells_per_frame })
    }

    /// Draws one piece. It may reach into those that follow.
    fn draw_field(&mut self, frame: Frame, is_first: bool, target: &wgpu::TextureView) {
        let canvas = self.mosaic.showing(&frame.camera);
        let field = frame.field(canvas);
        let has_cells = canvas.shown().is_some_and(|shown| shown.cover.level == 0);
        let glow = if field.glow > 0.0 && has_cells {
            canvas.glow(&mut self.programs)
        } else {
            canvas.texture().clone()
        };
        let uniform = self.programs.uniform(field);
        let bindings = [
            (0, uniform.as_entire_binding()),
            (1, TextureView(canvas.texture())),
            (2, Sampler(&self.bilinear)),
            (3, TextureView(&glow)),
            (4, TextureView(canvas.warmth().texture())),
            (5, TextureView(canvas.warmth().bloom())),
        ];
        let wraps = frame.camera.wraps();
        let program = if has_cells && are_shaped(&frame.camera, frame.pixels_per_point) {
            Program::shaped_cells(frame.camera.lattice(), wraps)
        } else {
            Program::SmoothImage { soften: has_cells && field.pitch_pixels[0] < SOFT_PIXELS, wraps }
        };
        let area = Area { corners: frame.field_pixels(target), elsewhere: is_first.then_some(field.outside) };
        self.programs.draw(program, &bindings, &[target], Some(area));
    }

    /// While the field races by too fast to follow, counting its blocks may have to leave it more time.
    fn rest_before(&self, wanted: Subject) -> Duration {
        let is_racing = self
            .mosaic
            .largest()
            .shown()
            .is_some_and(|shown| wanted.generation.saturating_sub(shown.generation) >= 8);
        if is_racing && wanted.cover.level > 0 {
            (self.tuning.rest_per_block * wanted.cover.texels().element_product()).min(LONGEST_REST)
        } else {
            Duration::ZERO
        }
    }

    fn draw_minimap(&mut self, frame: Frame, minimap: Minimap, target: &wgpu::TextureView) {
        let overview = frame.overview(minimap);
        let pixels = |points: DVec2| points * frame.pixels_per_point;
        let mark = minimap.mark(&frame.camera).map(|corner| pixels(corner).as_vec2().into());
        let uniform = self.programs.uniform(FieldUniforms {
            seen: mark,
            repeats: [frame.camera.wraps().into(); 2],
            ..overview.field(&self.overview)
        });
        let bindings = [
            (0, uniform.as_entire_binding()),
            (1, TextureView(self.overview.texture())),
            (2, Sampler(&self.bilinear)),
        ];
        let area = Area { corners: frame.pixels_around(minimap.corners, target), elsewhere: None };
        self.programs.draw(Program::Minimap, &bindings, &[target], Some(area));
    }
}

/// A way of looking at the field: the spec's own, or the minimap's.
#[derive(Clone, Copy)]
struct Frame {
    camera: Camera,
    pixels_per_point: f64,
    look: Look,
    minimap: Option<Minimap>,
    dims_copies: bool,
    limits: CoverLimits,
}

impl Frame {
    fn new(source: &dyn Source, spec: &FrameSpec, target_size: UVec2, gpu: &Gpu) -> Self {
        let mut camera = spec.camera;
        camera.set_field(source.grid(), source.rule());
        Self {
            camera,
            pixels_per_point: f64::from(target_size.x) / camera.viewport().size_points.x,
            look: spec.look,
            minimap: Minimap::of(&camera).filter(|_| spec.minimap),
            dims_copies: spec.dims_copies,
            limits: CoverLimits::of(gpu),
        }
    }

    fn overview(self, minimap: Minimap) -> Self {
        Self { camera: minimap.camera, look: Look { activity: true, preview: false, ..self.look }, ..self }
    }

    /// The corners of the target's pixels that the field reaches, with its copies along an axis that repeats.
    fn field_pixels(&self, target: &wgpu::TextureView) -> [UVec2; 2] {
        let (camera, sight, repeats) = (self.camera, self.camera.sight(), self.camera.repeats());
        let (field, open) = (camera.field().grown(Point::ONE), repeats | !camera.grid().bounded());
        let start = Point::select(open, sight.corner, field.corner);
        let end = Point::select(open, sight.end(), field.end());
        let (start, end) = camera.lattice().bounds(Region::between(start, end));
        self.pixels_around([start, end].map(|world| camera.screen_at(world)), target)
    }

    /// The corners of the target's pixels that lie between two points of the screen, or on their rim.
    fn pixels_around(&self, [start, end]: [DVec2; 2], target: &wgpu::TextureView) -> [UVec2; 2] {
        [start - RIM_POINTS, end + RIM_POINTS]
            .map(|corner| (corner * self.pixels_per_point).as_uvec2().min(size_of_view(target)))
    }

    fn subject(&self, source: &dyn Source) -> Subject {
        let cover = Cover::seen_by(&self.camera, self.pixels_per_point, self.limits);
        Subject { point_level: Cover::level_for(&self.camera, 1.0), ..Subject::new(source, cover, self.look) }
    }

    /// Places what the canvas has. Until it has anything, the field is drawn empty.
    fn field(&self, canvas: &Canvas) -> FieldUniforms {
        let nothing = Cover { region: Default::default(), level: 0 };
        let cover = canvas.shown().map_or(nothing, |shown| shown.cover);
        let texture_size = size_of_view(canvas.texture()).as_dvec2();
        let strength = canvas.shown().map_or(0.0, |shown| shown.map_strength());
        FieldUniforms::new(&self.camera, self.pixels_per_point, self.look, cover, texture_size)
            .with_map(self.look, strength, canvas.warmth().placing(cover))
            .wrapped(&self.camera, cover, self.dims_copies)
    }
}
