//! The visible part of the engine's heat map as two textures: for the cooling map and deep ages, and for bloom.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, I64Vec2, UVec2};
use wgpu::BindingResource::{Sampler, TextureView};

use super::cover::Cover;
use super::programs::{Program, Programs, size_of_view};
use super::source::HeatTable;
use crate::life::{Grid, Point};

/// At one pixel to a point, the bloom has one texel for this many on a side. As many lie around the cover, for it to blend with.
const BLOOM_TEXELS: u32 = 4;
/// The oldest ash is dark, whatever its age within these bounds.
const SPAN_GENERATIONS: (f32, f32) = (60.0, 50_000.0);

/// What lies beyond a map, as the shader numbers it.
const LIKE_THE_RIM: u32 = 0;
const WRAPPED: u32 = 1;
const COLD: u32 = 2;
/// Beyond this no map reaches, and the shader's numbers hold it.
const FAR_TEXELS: Point = Point::splat(1 << 30);

/// The `Warmth` of shaders/view/warmth.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct WarmthJob {
    pub first: [i32; 2],
    pub field_texels: [i32; 2],
    pub regions: [u32; 2],
    pub size: [u32; 2],
    pub side: u32,
    pub beyond: u32,
    pub now: u32,
    pub span: f32,
    pub spread: f32,
    pub padding: [u32; 3],
}

pub(super) struct Warmth {
    texture: wgpu::TextureView,
    bloom: wgpu::TextureView,
    /// The field's cell at the textures' corner, and how many cells they span.
    corner: DVec2,
    span_cells: DVec2,
}

impl Warmth {
    pub fn new(programs: &Programs) -> Self {
        let [texture, bloom] = textures(programs, UVec2::ONE, BLOOM_TEXELS);
        Self { texture, bloom, corner: DVec2::ZERO, span_cells: DVec2::ONE }
    }

    pub fn texture(&self) -> &wgpu::TextureView {
        &self.texture
    }

    pub fn bloom(&self) -> &wgpu::TextureView {
        &self.bloom
    }

    /// The factor and the offset that turn a position on a canvas of `cover` into one on the textures.
    pub fn placing(&self, cover: Cover) -> [f32; 4] {
        let factor = (cover.block_side() as f64 / self.span_cells).as_vec2();
        let offset = ((cover.region.corner.as_dvec2() - self.corner) / self.span_cells).as_vec2();
        [factor.x, factor.y, offset.x, offset.y]
    }

    pub fn update(
        &mut self,
        programs: &mut Programs,
        heat: &HeatTable,
        grid: Grid,
        cover: Cover,
        point_level: u32,
    ) {
        let level = cover.level.max(heat.level);
        let spread = (point_level.max(heat.level) as f32 - level as f32).clamp(-2.0, 2.0).exp2();
        let bloom_texels = (BLOOM_TEXELS as f32 * spread) as u32;
        let margin = i64::from(bloom_texels.max(BLOOM_TEXELS));
        let texels_to = |cell: I64Vec2| (cell + (1 << level) - 1) >> level;
        let seen = cover.region.moved(-heat.cells.corner);
        let first = (seen.corner >> level) - margin;
        let needed = (texels_to(seen.end()) + margin - first).as_uvec2();
        let present = size_of_view(&self.texture);
        if needed.cmpgt(present).any() || size_of_view(&self.bloom) != present / bloom_texels {
            [self.texture, self.bloom] = textures(programs, needed.max(present), bloom_texels);
        }
        let size = needed.min(size_of_view(&self.texture));
        (self.corner, self.span_cells) = (
            (heat.cells.corner + (first << level)).as_dvec2(),
            size_of_view(&self.texture).as_dvec2() * (1_u64 << level) as f64,
        );
        let uniform = programs.uniform(WarmthJob {
            first: first.clamp(-FAR_TEXELS, FAR_TEXELS).as_ivec2().into(),
            field_texels: texels_to(heat.cells.extent).as_ivec2().into(),
            regions: HeatTable::regions(heat.cells, heat.level).into(),
            size: size.into(),
            side: 1 << (level - heat.level).min(30),
            beyond: match () {
                _ if !grid.is_bounded() => COLD,
                _ if grid.wrapping().all() && heat.cells == grid.region() => WRAPPED,
                _ => LIKE_THE_RIM,
            },
            now: heat.clock.mark(),
            span: (heat.clock.time as f32).clamp(SPAN_GENERATIONS.0, SPAN_GENERATIONS.1),
            spread,
            padding: [0; 3],
        });
        let (job, bilinear) = (uniform.as_entire_binding(), programs.bilinear());
        let bindings = [(0, job.clone()), (2, heat.times.resource())];
        programs.draw_part(
            Program::GatherWarmth(heat.times.medium()),
            &bindings,
            &self.texture,
            [UVec2::ZERO, size],
        );
        let bindings = [(0, job), (3, TextureView(&self.texture)), (4, Sampler(&bilinear))];
        let size = size.map(|side| side.div_ceil(bloom_texels));
        programs.draw_part(Program::SpreadBloom, &bindings, &self.bloom, [UVec2::ZERO, size]);
    }
}

fn textures(programs: &Programs, texels: UVec2, bloom_texels: u32) -> [wgpu::TextureView; 2] {
    let largest = programs.gpu().device.limits().max_texture_dimension_2d;
    let size = texels.map(|side| side.next_multiple_of(256).min(largest));
    [size, size / bloom_texels].map(|size| programs.target("warmth", size, wgpu::TextureFormat::Rgba16Float))
}
