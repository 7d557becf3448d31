//! Tests of the renderer, on frames that it really draws.

mod cells;
mod flashes;
mod heat;
mod overview;
mod shaders;
mod torus;

use std::time::Instant;

use glam::{DVec2, UVec2};

use super::*;
use crate::gpu::testing::gpu;
use crate::gpu::{Gpu, GpuEngine};
use crate::life::testing::GLIDER;
use crate::life::{Blend, Edge, Engine, Grid, Pattern, Point, Reference, Size, Soup};

/// A field, a camera on it, and a screen.
struct Studio {
    engine: GpuEngine,
    camera: Camera,
    look: Look,
    renderer: FieldRenderer,
    target: wgpu::TextureView,
}

impl Studio {
    fn new(size: Size, edge: Edge, rule: &str) -> Self {
        Self::on(&gpu(), UVec2::new(320, 240), Grid::new(size, edge), rule)
    }

    fn on(gpu: &Gpu, screen: UVec2, grid: Grid, rule: &str) -> Self {
        let engine = GpuEngine::new(gpu, grid, rule.parse().unwrap()).unwrap();
        let camera = Camera::new(grid, engine.rule(), Viewport::new(screen.as_dvec2()));
        let (renderer, target) = (FieldRenderer::new(gpu), Photo::target(gpu, screen));
        Self { engine, camera, look: Look::default(), renderer, target }
    }

    /// Starts over on another field, with the pipelines that are already compiled.
    fn reset(&mut self, grid: Grid, rule: &str) {
        self.engine.reset(grid, rule.parse().unwrap()).unwrap();
        self.camera = Camera::new(grid, self.engine.rule(), self.camera.viewport());
    }

    fn put(&mut self, picture: &str, x: i64, y: i64) {
        self.engine.stamp(&Pattern::from_picture(picture), Point::new(x, y), Blend::Over).unwrap();
    }

    fn zoom_to(&mut self, cell: Point, scale: f64) {
        self.camera.set_pose(Pose { centre: self.camera.lattice().centre(cell), scale });
    }

    fn draw(&mut self, flash_guard: bool, now: Instant) -> bool {
        let spec = FrameSpec { flash_guard, ..FrameSpec::plain(self.camera, self.look) };
        self.renderer.draw(&mut self.engine, &spec, &self.target, now)
    }

    fn screen(&self) -> Photo {
        Photo::download(self.engine.gpu(), &self.target).wait().unwrap()
    }

    fn photo(&mut self) -> Photo {
        while self.draw(false, Instant::now()) {}
        self.screen()
    }

    fn colour_of(&self, photo: &Photo, cell: Point) -> Rgb {
        let centre = self.camera.screen_at(self.camera.lattice().centre(cell));
        photo.at(centre * f64::from(photo.size.x) / self.camera.viewport().size_points.x)
    }
}

impl Photo {
    /// Renders what `camera` sees, and waits for it.
    pub fn take(engine: &mut GpuEngine, camera: &Camera, look: Look, pixels_per_point: f64) -> Self {
        let mut exposure = Exposure::new(engine.gpu(), *camera, look, pixels_per_point);
        let mut turns = std::iter::repeat_with(|| exposure.advance(engine, Instant::now()));
        turns.find_map(|photo| photo).unwrap().wait().unwrap()
    }

    fn at(&self, pixel: DVec2) -> Rgb {
        self.pixels[pixel.y as usize * self.size.x as usize + pixel.x as usize]
    }

    /// The mean luminance of a rectangle.
    fn luminance(&self, corner: UVec2, size: UVec2) -> f32 {
        let rows = self.pixels.chunks(self.size.x as usize).skip(corner.y as usize).take(size.y as usize);
        let pixels = rows.flat_map(|row| &row[corner.x as usize..][..size.x as usize]);
        pixels.map(|pixel| pixel.luminance()).sum::<f32>() / size.element_product() as f32
    }
}

/// Whether two colours are the same but for a cell's shading.
fn is_like(a: Rgb, b: Rgb) -> bool {
    (0..3).all(|channel| a.0[channel].abs_diff(b.0[channel]) <= 6)
}
