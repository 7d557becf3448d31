//! The renderer's shaders, compiled when first used, and the few calls that run them.
//!
//! Each variant is a pipeline of its own because a software driver pays for both sides of a branch.

use std::collections::HashMap;

use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages};

use super::{Lattice, Look};
use crate::gpu::{Gpu, PRELUDE};

/// The colour format of every texture of our own.
pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
pub(super) const HISTORY_FORMAT: TextureFormat = TextureFormat::Rg32Uint;

/// What the field is compared with. The order is that of shaders/view/gather.wgsl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LookAhead {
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
    CountBlocks {
        look_ahead: LookAhead,
        packed: bool,
    },
    Expose {
        packed: bool,
    },
    ShadeBlocks {
        packed: bool,
    },
    SpreadGlow,
    /// Holds the lattice's number in shaders/view/field.wgsl.
    ShapedCells(u32),
    SmoothImage {
        soften: bool,
    },
    Minimap,
    Measure,
    Limit,
    Present,
    Veil,
}

impl Program {
    pub fn shaped_cells(lattice: Lattice) -> Self {
        Self::ShapedCells(match lattice {
            Lattice::Square => 0,
            Lattice::Hexagonal => 1,
            Lattice::Triangular { .. } => 2,
        })
    }

    /// The shader's whole text and its entry point.
    pub fn source(self) -> (String, &'static str) {
        const SCREEN: &str = include_str!("../../shaders/view/screen.wgsl");
        let counting = |packed: bool, own: &str| {
            format!("const PACKED = {packed};\n{}\n{own}", include_str!("../../shaders/view/counts.wgsl"))
        };
        let gather = |look_ahead: LookAhead, packed: bool| {
            let own = counting(packed, include_str!("../../shaders/view/gather.wgsl"));
            format!("{PRELUDE}const LOOK_AHEAD = {}u;\n{own}", look_ahead as u32)
        };
        let field = |lattice: u32, soften: bool| {
            let own = include_str!("../../shaders/view/field.wgsl");
            format!("{SCREEN}const LATTICE = {lattice}u;\nconst SOFTEN = {soften};\n{own}")
        };
        let shade = |packed: bool| counting(packed, include_str!("../../shaders/view/shade.wgsl"));
        let guard = || [SCREEN, include_str!("../../shaders/view/guard.wgsl")].concat();
        match self {
            Self::PaintCells(look_ahead) => (gather(look_ahead, true), "paint_cells"),
            Self::CountBlocks { look_ahead, packed } => (gather(look_ahead, packed), "count_blocks"),
            Self::Expose { packed } => (shade(packed), "expose"),
            Self::ShadeBlocks { packed } => (shade(packed), "shade_blocks"),
            Self::SpreadGlow => (shade(true), "spread_glow"),
            Self::ShapedCells(lattice) => (field(lattice, false), "shaped_cells"),
            Self::SmoothImage { soften } => (field(0, soften), "smooth_image"),
            Self::Minimap => (field(0, false), "minimap"),
            Self::Measure => (guard(), "measure"),
            Self::Limit => (guard(), "limit"),
            Self::Present => (guard(), "present"),
            Self::Veil => (guard(), "veil"),
        }
    }
}

/// The resources of a pass, by binding number.
pub(super) type Bindings<'a> = [(u32, BindingResource<'a>)];

/// The part of a target that is worth shading.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub corners: [UVec2; 2],
    /// The colour of the rest, unless the program blends.
    pub elsewhere: [f32; 4],
}

pub(super) struct Programs {
    gpu: Gpu,
    compute: HashMap<Program, wgpu::ComputePipeline>,
    render: HashMap<(Program, TextureFormat), wgpu::RenderPipeline>,
    encoder: Option<wgpu::CommandEncoder>,
}

impl Programs {
    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), compute: HashMap::new(), render: HashMap::new(), encoder: None }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn encoder(&mut self) -> &mut wgpu::CommandEncoder {
        let descriptor = wgpu::CommandEncoderDescriptor { label: Some("view") };
        self.encoder.get_or_insert_with(|| self.gpu.device.create_command_encoder(&descriptor))
    }

    pub fn submit(&mut self) {
        self.gpu.queue.submit(self.encoder.take().map(wgpu::CommandEncoder::finish));
    }

    pub fn buffer(&self, label: &str, size: u64, usage: BufferUsages) -> wgpu::Buffer {
        self.gpu.buffer(label, size, usage | BufferUsages::COPY_DST)
    }

    pub fn uniform(&self, value: impl bytemuck::Pod) -> wgpu::Buffer {
        let buffer = self.buffer("view uniform", size_of_val(&value) as u64, BufferUsages::UNIFORM);
        self.gpu.queue.write_buffer(&buffer, 0, bytemuck::bytes_of(&value));
        buffer
    }

    /// A texture that shaders can read. A render target can also be viewed as sRGB.
    pub fn texture(
        &self,
        label: &str,
        size: UVec2,
        format: TextureFormat,
        usage: TextureUsages,
    ) -> wgpu::TextureView {
        let is_target = usage.contains(TextureUsages::RENDER_ATTACHMENT);
        let descriptor = wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | TextureUsages::TEXTURE_BINDING,
            view_formats: &[if is_target { format.add_srgb_suffix() } else { format }],
        };
        self.gpu.device.create_texture(&descriptor).create_view(&Default::default())
    }

    pub fn dispatch(&mut self, program: Program, bindings: &Bindings<'_>, workgroups: UVec2) {
        let device = &self.gpu.device;
        let pipeline = self.compute.entry(program).or_insert_with(|| {
            let (module, entry) = module(device, program);
            device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(entry),
                layout: None,
                module: &module,
                entry_point: Some(entry),
                compilation_options: Default::default(),
                cache: None,
            })
        });
        let (group, pipeline) =
            (bind(device, &pipeline.get_bind_group_layout(0), bindings), pipeline.clone());
        let mut pass = self.encoder().begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.dispatch_workgroups(workgroups.x, workgroups.y, 1);
    }

    /// Runs a fragment shader over its targets, or over an area of them.
    pub fn draw(
        &mut self,
        program: Program,
        bindings: &Bindings<'_>,
        targets: &[&wgpu::TextureView],
        within: Option<Area>,
    ) {
        let device = &self.gpu.device;
        let blends = matches!(program, Program::Minimap | Program::Veil);
        let pipeline = self.render.entry((program, targets[0].texture().format())).or_insert_with(|| {
            let (module, entry) = module(device, program);
            let blend = blends.then_some(wgpu::BlendState::ALPHA_BLENDING);
            let targets: Vec<_> = (targets.iter())
                .map(|target| Some(wgpu::ColorTargetState { blend, ..target.texture().format().into() }))
                .collect();
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entry),
                layout: None,
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(entry),
                    compilation_options: Default::default(),
                    targets: &targets,
                }),
                multiview_mask: None,
                cache: None,
            })
        });
        let (group, pipeline) =
            (bind(device, &pipeline.get_bind_group_layout(0), bindings), pipeline.clone());
        let [r, g, b, a] = within.map_or([0.0; 4], |area| area.elsewhere).map(f64::from);
        let load = if blends { wgpu::LoadOp::Load } else { wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }) };
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let attachments: Vec<_> = (targets.iter())
            .map(|view| {
                Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })
            })
            .collect();
        let descriptor = wgpu::RenderPassDescriptor {
            label: Some("view"),
            color_attachments: &attachments,
            ..Default::default()
        };
        let mut pass = self.encoder().begin_render_pass(&descriptor);
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[]);
        if let Some(Area { corners: [start, end], .. }) = within {
            pass.set_scissor_rect(start.x, start.y, end.x - start.x, end.y - start.y);
        }
        pass.draw(0..3, 0..1);
    }
}

pub(super) fn size_of_view(view: &wgpu::TextureView) -> UVec2 {
    UVec2::new(view.texture().width(), view.texture().height())
}

/// How many workgroups of this shape cover `invocations`.
pub(super) fn workgroups(invocations: UVec2, shape: [u32; 2]) -> UVec2 {
    UVec2::new(invocations.x.div_ceil(shape[0]), invocations.y.div_ceil(shape[1]))
}

fn module(device: &wgpu::Device, program: Program) -> (wgpu::ShaderModule, &'static str) {
    let (text, entry) = program.source();
    let descriptor =
        wgpu::ShaderModuleDescriptor { label: Some(entry), source: wgpu::ShaderSource::Wgsl(text.into()) };
    (device.create_shader_module(descriptor), entry)
}

fn bind(device: &wgpu::Device, layout: &wgpu::BindGroupLayout, bindings: &Bindings<'_>) -> wgpu::BindGroup {
    let entries: Vec<_> = (bindings.iter().cloned())
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: Some("view"), layout, entries: &entries })
}
