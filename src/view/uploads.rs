//! What the CPU sends to the device for one frame.

use glam::UVec2;
use wgpu::{BindingResource, TextureFormat, TextureUsages, TextureView};

use crate::gpu::Gpu;

/// Where a shader finds a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medium {
    Buffer,
    Texture,
}

/// Numbers by row and column: the counts of blocks, or the times of a heat map.
pub enum Table {
    /// As a compute shader has left it.
    Buffer(wgpu::Buffer),
    Texture(TextureView),
}

impl Table {
    pub fn medium(&self) -> Medium {
        match self {
            Self::Buffer(_) => Medium::Buffer,
            Self::Texture(_) => Medium::Texture,
        }
    }

    pub fn resource(&self) -> BindingResource<'_> {
        match self {
            Self::Buffer(buffer) => buffer.as_entire_binding(),
            Self::Texture(view) => BindingResource::TextureView(view),
        }
    }
}

/// Textures that last until the next submission.
pub struct Uploads {
    gpu: Gpu,
    textures: Vec<TextureView>,
}

impl Uploads {
    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), textures: Vec::new() }
    }

    pub fn longest_side(&self) -> u32 {
        self.gpu.device.limits().max_texture_dimension_2d
    }

    /// A texel for each word.
    pub fn words(&mut self, size: UVec2, words: &[u32]) -> TextureView {
        self.texture(size, TextureFormat::R32Uint, words)
    }

    /// A texel for each four words.
    pub fn quadruples(&mut self, size: UVec2, texels: &[[u32; 4]]) -> TextureView {
        self.texture(size, TextureFormat::Rgba32Uint, texels)
    }

    pub fn colours(&mut self, size: UVec2, texels: &[[u8; 4]]) -> TextureView {
        self.texture(size, TextureFormat::Rgba8Unorm, texels)
    }

    fn texture<T: bytemuck::Pod>(&mut self, size: UVec2, format: TextureFormat, texels: &[T]) -> TextureView {
        let view =
            self.gpu.texture("upload", size, format, TextureUsages::COPY_DST | TextureUsages::COPY_SRC);
        let bytes_per_row = Some(size_of::<T>() as u32 * size.x);
        let (texture, layout) =
            (view.texture(), wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() });
        self.gpu.queue.write_texture(
            texture.as_image_copy(),
            bytemuck::cast_slice(texels),
            layout,
            texture.size(),
        );
        self.textures.push(view.clone());
        view
    }

    /// A browser would keep their memory until its collector comes by.
    pub fn free(&mut self) {
        self.textures.drain(..).for_each(|view| view.texture().destroy());
    }
}
