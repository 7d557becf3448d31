//! Draws the field, and the overlay on top of it, into one texture.

use std::time::Duration;

use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};

use crate::app::App;
use crate::gpu::Gpu;
use crate::platform::Instant;
use crate::view::{FieldRenderer, FrameSpec};

/// All that the window keeps on the device. A new device gets a new one.
pub struct Painter {
    gpu: Gpu,
    field: FieldRenderer,
    overlay: Renderer,
}

impl Painter {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            gpu: gpu.clone(),
            field: FieldRenderer::new(gpu),
            overlay: Renderer::new(&gpu.device, format, RendererOptions::default()),
        }
    }

    pub fn begin_fade(&mut self, duration: Duration) {
        self.field.begin_fade(duration);
    }

    pub fn gather(&mut self, app: &mut App, minimap: bool, size_pixels: glam::UVec2, now: Instant) {
        let spec = spec(app, minimap);
        self.field.gather(app.engine_mut(), &spec, size_pixels, now);
    }

    /// Returns whether the picture will change by itself, as it does in a fade.
    pub fn paint_field(
        &mut self,
        app: &mut App,
        minimap: bool,
        is_hurried: bool,
        target: &wgpu::TextureView,
        now: Instant,
    ) -> bool {
        let spec = FrameSpec { is_hurried, ..spec(app, minimap) };
        self.field.draw(app.engine_mut(), &spec, target, now)
    }

    pub fn paint_overlay(
        &mut self,
        primitives: &[egui::ClippedPrimitive],
        mut textures: egui::TexturesDelta,
        pixels_per_point: f32,
        target: &wgpu::TextureView,
    ) {
        let Gpu { device, queue, .. } = &self.gpu;
        for (id, images) in std::mem::take(&mut textures.set) {
            images.iter().for_each(|image| self.overlay.update_texture(device, queue, id, image));
        }
        let size_in_pixels = [target.texture().width(), target.texture().height()];
        let screen = ScreenDescriptor { size_in_pixels, pixels_per_point };
        let mut encoder =
            device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("overlay") });
        let uploads = self.overlay.update_buffers(device, queue, &mut encoder, primitives, &screen);
        let attachment = wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
        };
        let pass = wgpu::RenderPassDescriptor {
            label: Some("overlay"),
            color_attachments: &[Some(attachment)],
            ..Default::default()
        };
        self.overlay.render(&mut encoder.begin_render_pass(&pass).forget_lifetime(), primitives, &screen);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        std::mem::take(&mut textures.free).iter().for_each(|id| self.overlay.free_texture(id));
    }
}

fn spec(app: &App, minimap: bool) -> FrameSpec {
    FrameSpec { minimap, flash_guard: app.lock().is_some(), ..FrameSpec::plain(*app.camera(), *app.look()) }
}
