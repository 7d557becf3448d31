mod cells;
mod heat;
mod overview;
mod plane;
mod torus;

use std::time::Instant;

use glam::{DVec2, UVec2};

use super::super::is_like;
use crate::backend::{Backend, BackendOptions, Processor};
use crate::gpu::Gpu;
use crate::gpu::testing::{gpu, gpu_that_only_draws};
use crate::life::testing::GLIDER;
use crate::life::{Blend, Edge, Engine, Grid, Pattern, Point, Reference, Size, Soup};
use crate::view::*;

/// A field, a camera on it, and a screen.
pub struct Studio {
    pub engine: Backend,
    pub camera: Camera,
    pub look: Look,
    pub renderer: FieldRenderer,
    pub target: wgpu::TextureView,
}

impl Studio {
    pub fn new(size: Size, edge: Edge, rule: &str) -> Self {
        let gpu = if super::PROCESSOR == Processor::Gpu { gpu() } else { gpu_that_only_draws() };
        Self::on(&gpu, UVec2::new(320, 240), Grid::new(size, edge), rule)
    }

    pub fn on(gpu: &Gpu, screen: UVec2, grid: Grid, rule: &str) -> Self {
        let engine = Backend::new(
            gpu,
            BackendOptions { only: Some(super::PROCESSOR), ..BackendOptions::default() },
            grid,
            rule.parse().unwrap(),
        )
        .unwrap();
        let camera = Camera::new(grid, engine.rule(), Viewport::new(screen.as_dvec2()));
        let (renderer, target) = (FieldRenderer::new(gpu), Photo::target(gpu, screen));
        Self { engine, camera, look: Look::default(), renderer, target }
    }

    /// Starts over on another field, with the pipelines that are already compiled.
    pub fn reset(&mut self, grid: Grid, rule: &str) {
        self.engine.reset(grid, rule.parse().unwrap()).unwrap();
        self.camera = Camera::new(grid, self.engine.rule(), self.camera.viewport());
    }

    pub fn put(&mut self, picture: &str, x: i64, y: i64) {
        self.engine.stamp(&Pattern::from_picture(picture), Point::new(x, y), Blend::Over).unwrap();
    }

    pub fn zoom_to(&mut self, cell: Point, scale: f64) {
        self.camera.set_pose(Pose { centre: self.camera.lattice().centre(cell), scale });
    }

    pub fn draw(&mut self, flash_guard: bool, now: Instant) -> bool {
        let spec = FrameSpec { flash_guard, ..FrameSpec::plain(self.camera, self.look) };
        self.draw_with(&spec, now)
    }

    pub fn draw_with(&mut self, spec: &FrameSpec, now: Instant) -> bool {
        if spec.minimap || spec.look.preview || spec.look.activity {
            crate::platform::block_on(self.engine.await_look_ahead()).unwrap();
        }
        self.renderer.draw(&*self.engine, spec, &self.target, now)
    }

    pub fn screen(&self) -> Photo {
        Photo::download(self.engine.gpu(), &self.target).wait().unwrap()
    }

    pub fn photo(&mut self) -> Photo {
        while self.draw(false, Instant::now()) {}
        self.screen()
    }

    pub fn colour_of(&self, photo: &Photo, cell: Point) -> Rgb {
        let centre = self.camera.screen_at(self.camera.lattice().centre(cell));
        photo.at(centre * f64::from(photo.size.x) / self.camera.viewport().size_points.x)
    }
}
