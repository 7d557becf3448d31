//! The renderer's shaders, compiled when first used, and the few calls that run them.
//!
//! All but the one that counts the engine's own cells are fragment shaders, so that they also run on WebGL.
//!
//! Each variant is a pipeline of its own because a software driver pays for both sides of a branch.
//! Lavapipe may even compile a shader anew for every draw if a uniform alone decides a branch, and leak each copy.

use std::collections::HashMap;

use glam::UVec2;
use wgpu::{BufferUsages, CommandEncoder, LoadOp, RenderPass, TextureFormat, TextureView};

use super::uploads::{Medium, Uploads};
use super::{Lattice, Look};
use crate::gpu::{Binding, Gpu, PRELUDE, bind};

/// The colour format of every texture of our own.
pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// For what passes tell each other. Every device can draw into these.
pub(super) const TWO_WORDS: TextureFormat = TextureFormat::Rg32Uint;
pub(super) const FOUR_WORDS: TextureFormat = TextureFormat::Rgba32Uint;

/// What the field is compared with. The order is that of shaders/view/gather.wgsl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LookAhead {
    None,
    Preview,
    Activity,
}

impl LookAhead {
    pub fn of(look: Look) -> Self {
        match look {
            Look { preview: true, .. } => Self::Preview,
            Look { activity: true, .. } => Self::Activity,
            _ => Self::None,
        }
    }

    /// Six generations cover the periods 1, 2, 3 and 6, and so nearly all debris.
    pub fn generations_ahead(self) -> u32 {
        match self {
            Self::None => 0,
            Self::Preview => 1,
            Self::Activity => 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Program {
    PaintCells(LookAhead),
    CountBlocks { look_ahead: LookAhead, packed: bool },
    Meter { packed: bool, counts: Medium },
    Expose,
    ShadeBlocks { packed: bool, counts: Medium },
    SpreadGlow,
    GatherWarmth(Medium),
    SpreadBloom,
    ShapedCells { lattice: u32, wraps: bool },
    SmoothImage { soften: bool, wraps: bool },
    Minimap,
    Follow,
    SumBoxes,
    Assess,
    Limit,
    Present,
    Veil,
}

impl Program {
    /// It holds the lattice's number in shaders/view/field.wgsl.
    pub fn shaped_cells(lattice: Lattice, wraps: bool) -> Self {
        let lattice = match lattice {
            Lattice::Square => 0,
            Lattice::Hexagonal => 1,
            Lattice::Triangular => 2,
        };
        Self::ShapedCells { lattice, wraps }
    }

    /// The shader's whole text and its entry point.
    pub fn source(self) -> (String, &'static str) {
        macro_rules! text {
            ($($name:literal),+) => { concat!($(include_str!(concat!("../../shaders/view/", $name, ".wgsl"))),+) };
        }
        let table = |medium| match medium {
            Medium::Buffer => text!("table_in_buffer"),
            Medium::Texture => text!("table_in_texture"),
        };
        let gather = |look_ahead: LookAhead, own: &str| {
            format!("{PRELUDE}const LOOK_AHEAD = {}u;\n{}{own}", look_ahead as u32, text!("gather"))
        };
        let packing = |packed: bool| format!("const PACKED = {packed};\n{}", text!("counts"));
        let shade = |packed, counts| packing(packed) + table(counts) + text!("screen", "ages", "shade");
        let warmth = |times| [table(times), text!("screen", "warmth")].concat();
        let field = |lattice: u32, wraps: bool, soften: bool| {
            let own = text!("screen", "field");
            format!("const LATTICE = {lattice}u;\nconst WRAPS = {wraps};\nconst SOFTEN = {soften};\n{own}")
        };
        let guard = || text!("screen", "guard", "flashing").to_owned();
        match self {
            Self::PaintCells(look_ahead) => {
                (gather(look_ahead, text!("screen", "ages", "paint")), "paint_cells")
            }
            Self::CountBlocks { look_ahead, packed } => {
                (packing(packed) + &gather(look_ahead, text!("count")), "count_blocks")
            }
            Self::Meter { packed, counts } => (shade(packed, counts), "meter"),
            Self::Expose => (shade(true, Medium::Texture), "expose"),
            Self::ShadeBlocks { packed, counts } => (shade(packed, counts), "shade_blocks"),
            Self::SpreadGlow => (shade(true, Medium::Texture), "spread_glow"),
            Self::GatherWarmth(times) => (warmth(times), "gather_warmth"),
            Self::SpreadBloom => (warmth(Medium::Texture), "spread_bloom"),
            Self::ShapedCells { lattice, wraps } => (field(lattice, wraps, false), "shaped_cells"),
            Self::SmoothImage { soften, wraps } => (field(0, wraps, soften), "smooth_image"),
            Self::Minimap => (field(0, false, false), "minimap"),
            Self::Follow => (guard(), "follow"),
            Self::SumBoxes => (guard(), "sum_boxes"),
            Self::Assess => (guard(), "assess"),
            Self::Limit => (guard(), "limit"),
            Self::Present => (guard(), "present"),
            Self::Veil => (guard(), "veil"),
        }
    }
}

/// The part of a target that is worth shading.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub corners: [UVec2; 2],
    /// The colour of the rest. Without one it stays as it is.
    pub elsewhere: Option<[f32; 4]>,
}

pub(super) struct Programs {
    gpu: Gpu,
    pub uploads: Uploads,
    compute: HashMap<Program, wgpu::ComputePipeline>,
    render: HashMap<(Program, TextureFormat), wgpu::RenderPipeline>,
    bilinear: wgpu::Sampler,
    encoder: Option<CommandEncoder>,
}

impl Programs {
    pub fn new(gpu: &Gpu) -> Self {
        let bilinear = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("bilinear"),
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        Self {
            gpu: gpu.clone(),
            uploads: Uploads::new(gpu),
            bilinear,
            compute: HashMap::new(),
            render: HashMap::new(),
            encoder: None,
        }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn bilinear(&self) -> wgpu::Sampler {
        self.bilinear.clone()
    }

    pub fn encoder(&mut self) -> &mut CommandEncoder {
        self.encoder.get_or_insert_with(|| self.gpu.encoder("view"))
    }

    pub fn submit(&mut self) {
        self.gpu.queue.submit(self.encoder.take().map(CommandEncoder::finish));
        self.uploads.free();
    }

    pub fn buffer(&self, label: &str, size: u64, usage: BufferUsages) -> wgpu::Buffer {
        self.gpu.buffer(label, size, usage | BufferUsages::COPY_DST)
    }

    /// A texture to draw into.
    pub fn target(&self, label: &str, size: UVec2, format: TextureFormat) -> TextureView {
        self.gpu.texture(label, size, format, wgpu::TextureUsages::RENDER_ATTACHMENT)
    }

    pub fn uniform(&self, value: impl bytemuck::Pod) -> wgpu::Buffer {
        let buffer = self.buffer("view uniform", size_of_val(&value) as u64, BufferUsages::UNIFORM);
        self.gpu.queue.write_buffer(&buffer, 0, bytemuck::bytes_of(&value));
        buffer
    }

    pub fn dispatch(&mut self, program: Program, bindings: &[Binding], workgroups: UVec2) {
        let (device, compiler) = (&self.gpu.device, self.gpu.compiler());
        let pipeline = self.compute.entry(program).or_insert_with(|| {
            let (source, entry) = program.source();
            compiler.require(entry, source, |module| {
                device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                    label: Some(entry),
                    layout: None,
                    module,
                    entry_point: Some(entry),
                    compilation_options: Default::default(),
                    cache: None,
                })
            })
        });
        let (group, pipeline) =
            (bind(device, "view", &pipeline.get_bind_group_layout(0), bindings), pipeline.clone());
        let mut pass = self.encoder().begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.dispatch_workgroups(workgroups.x, workgroups.y, 1);
    }

    /// Runs a fragment shader over the texels between two corners, and leaves the others as they are.
    pub fn draw_part(
        &mut self,
        program: Program,
        bindings: &[Binding],
        target: &TextureView,
        corners: [UVec2; 2],
    ) {
        let corners = corners.map(|corner| corner.min(size_of_view(target)));
        self.draw(program, bindings, &[target], Some(Area { corners, elsewhere: None }));
    }

    /// Runs a fragment shader over its targets, or over an area of them.
    pub fn draw(
        &mut self,
        program: Program,
        bindings: &[Binding],
        targets: &[&TextureView],
        within: Option<Area>,
    ) {
        let (device, compiler) = (&self.gpu.device, self.gpu.compiler());
        let blends = matches!(program, Program::Minimap | Program::Veil);
        let pipeline = self.render.entry((program, targets[0].texture().format())).or_insert_with(|| {
            let (source, entry) = program.source();
            let blend = blends.then_some(wgpu::BlendState::ALPHA_BLENDING);
            let state =
                |view: &&TextureView| wgpu::ColorTargetState { blend, ..view.texture().format().into() };
            let targets: Vec<_> = targets.iter().map(state).map(Some).collect();
            compiler.require(entry, source, |module| {
                device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                    label: Some(entry),
                    layout: None,
                    vertex: wgpu::VertexState {
                        module,
                        entry_point: None,
                        compilation_options: Default::default(),
                        buffers: &[],
                    },
                    primitive: Default::default(),
                    depth_stencil: None,
                    multisample: Default::default(),
                    fragment: Some(wgpu::FragmentState {
                        module,
                        entry_point: Some(entry),
                        compilation_options: Default::default(),
                        targets: &targets,
                    }),
                    multiview_mask: None,
                    cache: None,
                })
            })
        });
        let (group, pipeline) =
            (bind(device, "view", &pipeline.get_bind_group_layout(0), bindings), pipeline.clone());
        let load = match within.map_or((!blends).then_some([0.0; 4]), |area| area.elsewhere) {
            Some(colour) => {
                let [r, g, b, a] = colour.map(f64::from);
                LoadOp::Clear(wgpu::Color { r, g, b, a })
            }
            None => LoadOp::Load,
        };
        let mut pass = begin_render_pass(self.encoder(), "view", targets, load);
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[]);
        if let Some(Area { corners: [start, end], .. }) = within {
            pass.set_scissor_rect(start.x, start.y, end.x - start.x, end.y - start.y);
        }
        pass.draw(0..3, 0..1);
    }
}

pub(super) fn size_of_view(view: &TextureView) -> UVec2 {
    UVec2::new(view.texture().width(), view.texture().height())
}

pub fn begin_render_pass(
    encoder: &mut CommandEncoder,
    label: &str,
    targets: &[&TextureView],
    load: LoadOp<wgpu::Color>,
) -> RenderPass<'static> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let attach =
        |&view| wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    let color_attachments: &Vec<_> = &targets.iter().map(attach).map(Some).collect();
    let descriptor =
        wgpu::RenderPassDescriptor { label: Some(label), color_attachments, ..Default::default() };
    encoder.begin_render_pass(&descriptor).forget_lifetime()
}
