//! What all of the engine's shaders share, and the pipelines that no rule changes.

use std::sync::OnceLock;

use glam::UVec2;
use wgpu::{BindGroup, BindGroupLayout, BindingResource, BindingType, ComputePipeline, Device};

use super::compiler::{Compilation, Compiler};
use crate::life::{Family, Rule};

/// The opening of every shader that reads cells.
pub const PRELUDE: &str = include_str!("../../shaders/prelude.wgsl");
const BYTES: &str = include_str!("../../shaders/bytes.wgsl");
/// Words to either side of a tile, and rows above and below it.
pub const HALO: UVec2 = UVec2::new(1, 16);
/// The rows in a texel of a packed texture. Strips and tiles start on a multiple of it.
pub const PACKED_ROWS: u32 = 4;
/// The most that a shader's `Job` may take.
pub const JOB_BYTES: usize = 96;

/// The most generations before errors would cross the halo.
pub fn longest_pass(rule: Rule) -> u32 {
    HALO.y / rule.neighbourhood.reach()
}

/// A family as the prelude's constants number it.
pub fn family_code(family: Family) -> u32 {
    match family {
        Family::TwoState => 0,
        Family::Generations(_) | Family::Table(_) => 1,
        Family::TwoColour => 2,
    }
}

/// A shader of the engine, assembled from its own text and the shared files.
pub fn assemble(own: &str) -> String {
    [PRELUDE, include_str!("../../shaders/engine.wgsl"), include_str!("../../shaders/chunks.wgsl"), own]
        .join("\n")
}

/// The passes besides the step kernel.
#[derive(Clone, Copy, Debug)]
pub enum Pass {
    Gather,
    Scatter,
    GatherColumns,
    ScatterColumns,
    Pack,
    Unpack,
    Fill,
    Stamp,
    Forget,
    Shift,
    Count,
    Warm,
    Compare,
    Plan,
    CarryHeat,
    WalkBytes,
    SumBytes,
    CountBytes,
    Receipt,
}

impl Pass {
    pub const COUNT: usize = Self::Receipt as usize + 1;
    /// The workgroup size of all up to `Compare`.
    pub const WORKGROUP: u32 = 64;

    /// The shader's text and its entry point.
    pub fn source(self) -> (String, &'static str) {
        let (halo, edit) = (include_str!("../../shaders/halo.wgsl"), include_str!("../../shaders/edit.wgsl"));
        let (pack, waking) =
            (include_str!("../../shaders/pack.wgsl"), include_str!("../../shaders/waking.wgsl"));
        let (own, entry) = match self {
            Self::Gather => (halo, "gather"),
            Self::Scatter => (halo, "scatter"),
            Self::GatherColumns => (halo, "gather_columns"),
            Self::ScatterColumns => (halo, "scatter_columns"),
            Self::Pack => (pack, "pack"),
            Self::Unpack => (pack, "unpack"),
            Self::Fill => (include_str!("../../shaders/fill.wgsl"), "main"),
            Self::Stamp => (edit, "stamp"),
            Self::Forget => (edit, "forget"),
            Self::Shift => (edit, "shift"),
            Self::Count => (include_str!("../../shaders/count.wgsl"), "main"),
            Self::Warm => (include_str!("../../shaders/warm.wgsl"), "main"),
            Self::Compare => (waking, "compare"),
            Self::Plan => (waking, "plan"),
            Self::CarryHeat => return (include_str!("../../shaders/carry_heat.wgsl").to_owned(), "main"),
            Self::WalkBytes => return (BYTES.to_owned(), "walk"),
            Self::SumBytes => return (BYTES.to_owned(), "sum"),
            Self::CountBytes => return (BYTES.to_owned(), "count"),
            Self::Receipt => return (include_str!("../../shaders/receipt.wgsl").to_owned(), "main"),
        };
        (assemble(own), entry)
    }
}

/// The binding groups, as shaders/engine.wgsl, chunks.wgsl and waking.wgsl declare them.
#[derive(Clone, Copy)]
pub enum BindingGroup {
    Tile,
    Source,
    Destination,
    /// One storage buffer, whose meaning depends on the pass.
    Data,
}

pub struct Passes {
    device: Device,
    compiler: Compiler,
    groups: [BindGroupLayout; 4],
    layout: wgpu::PipelineLayout,
    pipelines: [OnceLock<ComputePipeline>; Pass::COUNT],
}

impl Passes {
    pub fn new(device: &Device, compiler: Compiler) -> Self {
        let buffer = |ty, has_dynamic_offset| BindingType::Buffer {
            ty,
            has_dynamic_offset,
            min_binding_size: wgpu::BufferSize::new(if has_dynamic_offset { JOB_BYTES as u64 } else { 0 }),
        };
        let storage = buffer(wgpu::BufferBindingType::Storage { read_only: false }, false);
        let [uniform, job] = [false, true].map(|is_job| buffer(wgpu::BufferBindingType::Uniform, is_job));
        let group = |label: &str, types: &[BindingType]| {
            let visibility = wgpu::ShaderStages::COMPUTE;
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: &Vec<_> = &(0..).zip(types).map(entry).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: Some(label), entries })
        };
        let (view_dimension, sample_type) = (wgpu::TextureViewDimension::D2, wgpu::TextureSampleType::Uint);
        let read = BindingType::Texture { sample_type, view_dimension, multisampled: false };
        let (access, format) = (wgpu::StorageTextureAccess::WriteOnly, wgpu::TextureFormat::Rgba32Uint);
        let written = BindingType::StorageTexture { access, format, view_dimension };
        let groups = [
            group("tile", &[uniform, job, storage]),
            group("source", &[read, storage, read]),
            group("destination", &[written, storage]),
            group("pass data", &[storage]),
        ];
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: Some("engine"),
            bind_group_layouts: &groups.each_ref().map(Some),
            immediate_size: 0,
        });
        Self { device: device.clone(), compiler, groups, layout, pipelines: Default::default() }
    }

    pub fn get(&self, pass: Pass) -> &ComputePipeline {
        self.pipelines[pass as usize].get_or_init(|| {
            let (source, entry) = pass.source();
            let layout = Some(&self.layout).filter(|_| {
                !matches!(pass, Pass::CarryHeat | Pass::WalkBytes | Pass::SumBytes | Pass::CountBytes)
            });
            self.build(&format!("{pass:?}"), source, entry, layout)
        })
    }

    /// Compiles a step kernel, which may fail without harm to the device.
    pub fn attempt(&self, label: &str, source: String) -> (ComputePipeline, Compilation) {
        self.compiler
            .attempt(label, source, |module| self.pipeline(label, module, "main", Some(&self.layout)))
    }

    /// Without a `layout`, it is derived from the shader.
    pub fn build(
        &self,
        label: &str,
        source: String,
        entry: &str,
        layout: Option<&wgpu::PipelineLayout>,
    ) -> ComputePipeline {
        self.compiler.require(label, source, |module| self.pipeline(label, module, entry, layout))
    }

    fn pipeline(
        &self,
        label: &str,
        module: &wgpu::ShaderModule,
        entry: &str,
        layout: Option<&wgpu::PipelineLayout>,
    ) -> ComputePipeline {
        self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some(label),
            layout,
            module,
            entry_point: Some(entry),
            // The shaders write workgroup memory before they read it, and wgpu would clear it on one lane.
            compilation_options: wgpu::PipelineCompilationOptions {
                zero_initialize_workgroup_memory: false,
                ..Default::default()
            },
            cache: None,
        })
    }

    /// The resources get the bindings 0, 1, 2 and so on.
    pub fn bind<const N: usize>(&self, group: BindingGroup, resources: [BindingResource; N]) -> BindGroup {
        bind(&self.device, "engine", &self.groups[group as usize], &Vec::from_iter((0..).zip(resources)))
    }

    pub fn data(&self, buffer: &wgpu::Buffer) -> BindGroup {
        self.bind(BindingGroup::Data, [buffer.as_entire_binding()])
    }
}

/// A resource of a pass, with its binding number.
pub type Binding<'a> = (u32, BindingResource<'a>);

pub fn bind(device: &Device, label: &str, layout: &BindGroupLayout, bindings: &[Binding]) -> BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = bindings.iter().cloned().map(entry).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: Some(label), layout, entries: &entries })
}
