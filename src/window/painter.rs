//! Draws the overlay on top of the field.

use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};

use crate::gpu::Gpu;
use crate::view::begin_render_pass;

pub struct Painter {
    gpu: Gpu,
    overlay: Renderer,
}

impl Painter {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self { gpu: gpu.clone(), overlay: Renderer::new(&gpu.device, format, RendererOptions::default()) }
    }

    /// Takes the shapes and textures out of `output`.
    pub fn paint(&mut self, egui: &egui::Context, output: &mut egui::FullOutput, target: &wgpu::TextureView) {
        let (pixels_per_point, textures) = (output.pixels_per_point, &mut output.textures_delta);
        let primitives = &egui.tessellate(std::mem::take(&mut output.shapes), pixels_per_point);
        let Gpu { device, queue, .. } = &self.gpu;
        for (id, images) in std::mem::take(&mut textures.set) {
            images.iter().for_each(|image| self.overlay.update_texture(device, queue, id, image));
        }
        let size_in_pixels = [target.texture().width(), target.texture().height()];
        let screen = ScreenDescriptor { size_in_pixels, pixels_per_point };
        let mut encoder = self.gpu.encoder("overlay");
        let uploads = self.overlay.update_buffers(device, queue, &mut encoder, primitives, &screen);
        let mut pass = begin_render_pass(&mut encoder, "overlay", &[target], wgpu::LoadOp::Load);
        self.overlay.render(&mut pass, primitives, &screen);
        drop(pass);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        std::mem::take(&mut textures.free).iter().for_each(|id| self.overlay.free_texture(id));
    }
}
