//! A rendered frame in main memory.

use std::time::Duration;

use glam::UVec2;
use serde::{Deserialize, Serialize};
use wgpu::{BufferUsages, TextureUsages};

use super::programs::{FORMAT, Programs, size_of_view};
use super::{Camera, FieldRenderer, FrameSpec, Look, Rgb, Source};
use crate::gpu::Gpu;
use crate::life::Pending;
use crate::platform::Instant;

/// Longer than the renderer ever rests between two readings of the field.
const PAST_ANY_REST: Duration = Duration::from_secs(1);

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Photo {
    pub size: UVec2,
    /// Row by row.
    #[serde(with = "crate::platform::raw")]
    pub pixels: Vec<Rgb>,
}

/// A photo that is being rendered. A wide view of a huge field takes many turns.
pub struct Exposure {
    gpu: Gpu,
    renderer: FieldRenderer,
    target: wgpu::TextureView,
    spec: FrameSpec,
    /// A film's clock stands still during a frame, so a rest of the renderer would never end. This one is past it each time.
    leaping_clock: Option<Instant>,
}

impl Exposure {
    pub fn new(gpu: &Gpu, camera: Camera, look: Look, pixels_per_point: f64) -> Self {
        // The picture has to fit one texture, and one buffer of 256 MiB.
        let largest = f64::from(gpu.device.limits().max_texture_dimension_2d.min(8192));
        let size_points = camera.viewport().size_points;
        let size = size_points * pixels_per_point.min(largest / size_points.max_element());
        let target = Photo::target(gpu, size.round().as_uvec2().max(UVec2::ONE));
        Self {
            gpu: gpu.clone(),
            renderer: FieldRenderer::new(gpu),
            target,
            spec: FrameSpec::plain(camera, look),
            leaping_clock: None,
        }
    }

    /// Submits one frame's worth of work. After the last, the photo is on its way.
    pub fn advance(&mut self, source: &dyn Source, now: Instant) -> Option<Pending<Photo>> {
        let spec = self.spec;
        let is_gathered = self.renderer.gather(source, &spec, size_of_view(&self.target), now);
        is_gathered.then(|| self.draw(source, now))
    }

    /// Like [`Exposure::advance`], for a frame of a film. `turn` counts the calls for this frame from 0.
    pub fn film(
        &mut self,
        source: &dyn Source,
        camera: Camera,
        turn: u32,
        now: Instant,
    ) -> Option<Pending<Photo>> {
        self.spec.camera = camera;
        let leap = || self.leaping_clock.unwrap_or(now).max(now) + PAST_ANY_REST;
        let clock = if turn == 0 { now } else { *self.leaping_clock.insert(leap()) };
        self.renderer
            .gather(source, &self.spec, size_of_view(&self.target), clock)
            .then(|| self.draw(source, now))
    }

    fn draw(&mut self, source: &dyn Source, now: Instant) -> Pending<Photo> {
        self.renderer.draw(source, &self.spec, &self.target, now);
        Photo::download(&self.gpu, &self.target)
    }
}

impl Photo {
    pub const FORMAT: wgpu::TextureFormat = FORMAT;

    /// A texture that can be drawn into and then read.
    pub fn target(gpu: &Gpu, size: UVec2) -> wgpu::TextureView {
        gpu.texture("photo", size, FORMAT, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC)
    }

    pub fn download(gpu: &Gpu, target: &wgpu::TextureView) -> Pending<Self> {
        let (mut programs, size) = (Programs::new(gpu), size_of_view(target));
        let row_bytes = (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer =
            programs.buffer("photo", u64::from(row_bytes) * u64::from(size.y), BufferUsages::COPY_SRC);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let (texture, place) = (target.texture(), wgpu::TexelCopyBufferInfo { buffer: &buffer, layout });
        programs.encoder().copy_texture_to_buffer(texture.as_image_copy(), place, texture.size());
        programs.submit();
        let unpack = move |words: &[[u32; 4]]| {
            let rows = bytemuck::cast_slice::<_, [u8; 4]>(words).chunks(row_bytes as usize / 4);
            let pixels = rows.flat_map(|row| &row[..size.x as usize]);
            Self { size, pixels: pixels.map(|&[red, green, blue, _]| Rgb([red, green, blue])).collect() }
        };
        let photo = gpu.download(&buffer, unpack);
        // A browser would keep it until its collector comes by, and a film makes one for each frame.
        buffer.destroy();
        photo
    }
}
