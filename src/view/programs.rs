//! The renderer's shaders, compiled when first used, and the few calls that run them.
//!
//! Each variant is a pipeline of its own because a software driver pays for both sides of a branch.
//! Lavapipe may even compile a shader anew for every draw if a uniform alone decides a branch, and leak each copy.

use std::collections::HashMap;

use glam::UVec2;
use wgpu::{BufferUsages, CommandEncoder, LoadOp, RenderPass, TextureFormat, TextureView};

use super::{Lattice, Look};
use crate::gpu::{Binding, Gpu, PRELUDE, bind};

/// The colour format of every texture of our own.
pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
pub(super) const HISTORY_FORMAT: TextureFormat = TextureFormat::Rg32Uint;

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
    Expose { packed: bool },
    ShadeBlocks { packed: bool },
    SpreadGlow,
    GatherWarmth,
    SpreadBloom,
    ShapedCells { lattice: u32, wraps: bool },
    SmoothImage { soften: bool, wraps: bool },
    Minimap,
    Measure,
    Follow,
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
        const SCREEN: &str = include_str!("../../shaders/view/screen.wgsl");
        const GUARD: &str = include_str!("../../shaders/view/guard.wgsl");
        const WARMTH: &str = include_str!("../../shaders/view/warmth.wgsl");
        let counting = |packed: bool, own: &str| {
            let (counts, ages) = (
                include_str!("../../shaders/view/counts.wgsl"),
                include_str!("../../shaders/view/ages.wgsl"),
            );
            format!("const PACKED = {packed};\n{counts}\n{ages}\n{own}")
        };
        let gather = |look_ahead: LookAhead, packed: bool| {
            let own = counting(packed, include_str!("../../shaders/view/gather.wgsl"));
            format!("{PRELUDE}const LOOK_AHEAD = {}u;\n{own}", look_ahead as u32)
        };
        let field = |lattice: u32, wraps: bool, soften: bool| {
            let own = include_str!("../../shaders/view/field.wgsl");
            format!(
                "{SCREEN}const LATTICE = {lattice}u;\nconst WRAPS = {wraps};\nconst SOFTEN = {soften};\n{own}"
            )
        };
        let shade = |packed: bool| counting(packed, include_str!("../../shaders/view/shade.wgsl"));
        let guard = || [SCREEN, GUARD, include_str!("../../shaders/view/flashing.wgsl")].concat();
        match self {
            Self::PaintCells(look_ahead) => (gather(look_ahead, true), "paint_cells"),
            Self::CountBlocks { look_ahead, packed } => (gather(look_ahead, packed), "count_blocks"),
            Self::Expose { packed } => (shade(packed), "expose"),
            Self::ShadeBlocks { packed } => (shade(packed), "shade_blocks"),
            Self::GatherWarmth => (WARMTH.to_owned(), "gather_warmth"),
            Self::SpreadBloom => (WARMTH.to_owned(), "spread_bloom"),
            Self::SpreadGlow => (shade(true), "spread_glow"),
            Self::ShapedCells { lattice, wraps } => (field(lattice, wraps, false), "shaped_cells"),
            Self::SmoothImage { soften, wraps } => (field(0, wraps, soften), "smooth_image"),
            Self::Minimap => (field(0, false, false), "minimap"),
            Self::Measure => (guard(), "measure"),
            Self::Follow => (guard(), "follow"),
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
        Self { gpu: gpu.clone(), bilinear, compute: HashMap::new(), render: HashMap::new(), encoder: None }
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
    }

    pub fn buffer(&self, label: &str, size: u64, usage: BufferUsages) -> wgpu::Buffer {
        self.gpu.buffer(label, size, usage | BufferUsages::COPY_DST)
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

/// How many workgroups of this shape cover `invocations`.
pub(super) fn workgroups(invocations: UVec2, shape: [u32; 2]) -> UVec2 {
    UVec2::new(invocations.x.div_ceil(shape[0]), invocations.y.div_ceil(shape[1]))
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
