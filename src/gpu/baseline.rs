//! The benchmark's yardstick: Life with one invocation per cell.

use wgpu::BindingResource::TextureView;

use super::Gpu;
use crate::life::{Pattern, Result, Size};

pub(super) const SOURCE: &str = include_str!("../../shaders/baseline.wgsl");

/// A B3/S23 torus without ages. Its width must be a multiple of 64, so that rows need no padding.
pub struct Baseline {
    gpu: Gpu,
    size: Size,
    pipeline: wgpu::ComputePipeline,
    views: [wgpu::TextureView; 2],
    /// Entry `i` reads texture `i` and writes the other.
    reading: [wgpu::BindGroup; 2],
    generation: usize,
}

impl Baseline {
    pub fn new(gpu: &Gpu, cells: &Pattern) -> Self {
        let (device, size) = (&gpu.device, cells.size());
        let pipeline = gpu.passes().build("baseline", SOURCE.to_owned(), "main", None);
        let texels = glam::UVec2::new(size.width, size.height);
        let views = [(); 2].map(|()| gpu.storage_texture("baseline", texels, wgpu::TextureFormat::R32Uint));
        let reading = [0, 1].map(|source| {
            let bindings = [(0, TextureView(&views[source])), (1, TextureView(&views[1 - source]))];
            super::passes::bind(device, "baseline", &pipeline.get_bind_group_layout(0), &bindings)
        });
        let mut texels = vec![0u32; size.cells() as usize];
        cells.cells().for_each(|(x, y, _)| texels[(y * size.width + x) as usize] = 1);
        let (first, bytes) = (views[0].texture(), bytemuck::cast_slice(&texels));
        gpu.queue.write_texture(first.as_image_copy(), bytes, layout(size), first.size());
        Self { gpu: gpu.clone(), size, pipeline, views, reading, generation: 0 }
    }

    /// Advances, and waits until that is done.
    pub fn advance(&mut self, generations: u64) -> Result<()> {
        let submission = self.gpu.submit(|encoder| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            pass.set_pipeline(&self.pipeline);
            for _ in 0..generations {
                pass.set_bind_group(0, &self.reading[self.generation % 2], &[]);
                pass.dispatch_workgroups(self.size.width.div_ceil(8), self.size.height.div_ceil(8), 1);
                self.generation += 1;
            }
        });
        self.gpu.poll(Some(submission))
    }

    pub fn read(&self) -> Result<Pattern> {
        let (size, texture) = (self.size, self.views[self.generation % 2].texture());
        let usage = wgpu::BufferUsages::COPY_SRC | wgpu::BufferUsages::COPY_DST;
        let buffer = self.gpu.buffer("baseline", size.cells() * 4, usage);
        let (from, to) =
            (texture.as_image_copy(), wgpu::TexelCopyBufferInfo { buffer: &buffer, layout: layout(size) });
        self.gpu.submit(|encoder| encoder.copy_texture_to_buffer(from, to, texture.size()));
        let to_pattern = move |texels: &[[u32; 4]]| {
            let mut cells = Pattern::new(size);
            for (index, &state) in (0..).zip(texels.as_flattened()).filter(|(_, state)| **state != 0) {
                cells.set(index % size.width, index / size.width, state as u8);
            }
            cells
        };
        self.gpu.download(&buffer, to_pattern).wait()
    }
}

fn layout(size: Size) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(size.width * 4), rows_per_image: None }
}
