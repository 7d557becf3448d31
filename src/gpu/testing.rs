//! What tests that need a device share.

use std::sync::LazyLock;

use super::kernels::Sabotage;
use super::tuning::Tuning;
use super::{Adapters, DeviceModel, Gpu, Machine};
use crate::platform::Instant;

/// One device for all tests, so that each kernel is compiled once. Without an adapter they fail.
pub fn gpu() -> Gpu {
    static GPU: LazyLock<Gpu> =
        LazyLock::new(|| Adapters::headless().open().expect("the tests need a graphics adapter"));
    GPU.clone()
}

/// One with the limits of WebGL, so without compute shaders.
pub fn gpu_that_only_draws() -> Gpu {
    static GPU: LazyLock<Gpu> = LazyLock::new(|| {
        let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(gpu().adapter.limits());
        crate::platform::block_on(Gpu::open(gpu().instance, gpu().adapter, limits, None)).unwrap()
    });
    GPU.clone()
}

/// A device whose textures have at most `side` texels a side, so that small fields have many tiles.
pub fn gpu_with_texture_limit(side: u32) -> Gpu {
    own_gpu(side, None)
}

pub(super) fn own_gpu(side: u32, sabotage: Option<Sabotage>) -> Gpu {
    let limits = wgpu::Limits { max_texture_dimension_2d: side, ..wgpu::Limits::downlevel_defaults() };
    crate::platform::block_on(Gpu::open(gpu().instance, gpu().adapter, limits, sabotage)).unwrap()
}

pub fn validate(source: &str) -> (naga::Module, naga::valid::ModuleInfo) {
    let module = naga::front::wgsl::parse_str(source)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    use naga::valid::{Capabilities, ShaderStages, SubgroupOperationSet, ValidationFlags, Validator};
    let mut validator =
        Validator::new(ValidationFlags::all(), Capabilities::default() | Capabilities::SUBGROUP);
    validator.subgroup_stages(ShaderStages::COMPUTE).subgroup_operations(SubgroupOperationSet::all());
    let info = validator.validate(&module).unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    assert!(!loads_an_atomic_uniformly(&module), "Safari 26 cannot compile this:\n{source}");
    (module, info)
}

/// Whether `workgroupUniformLoad` is called on an atomic.
fn loads_an_atomic_uniformly(module: &naga::Module) -> bool {
    use naga::{Block, Function, Statement};
    fn within(block: &Block, is_atomic: &impl Fn(naga::Handle<naga::Expression>) -> bool) -> bool {
        block.iter().any(|statement| match statement {
            Statement::WorkGroupUniformLoad { pointer, .. } => is_atomic(*pointer),
            Statement::Block(block) => within(block, is_atomic),
            Statement::If { accept: a, reject: b, .. } | Statement::Loop { body: a, continuing: b, .. } => {
                within(a, is_atomic) || within(b, is_atomic)
            }
            Statement::Switch { cases, .. } => cases.iter().any(|case| within(&case.body, is_atomic)),
            _ => false,
        })
    }
    let loads = |function: &Function| {
        let context =
            naga::proc::ResolveContext::with_locals(module, &function.local_variables, &function.arguments);
        within(&function.body, &|pointer| {
            let mut types = naga::front::Typifier::new();
            types.grow(pointer, &function.expressions, &context).unwrap();
            types.get(pointer, &module.types).is_atomic_pointer(&module.types)
        })
    };
    module.functions.iter().any(|(_, it)| loads(it))
        || module.entry_points.iter().any(|it| loads(&it.function))
}

/// Validates a shader, translates each entry point to SPIR-V, MSL and HLSL, and returns the module.
pub fn translate_everywhere(source: &str) -> naga::Module {
    use naga::back::{hlsl, msl, spv};
    let (module, info) = validate(source);
    assert!(!spv::write_vec(&module, &info, &Default::default(), None).unwrap().is_empty());
    let options = msl::Options { lang_version: (2, 1), ..Default::default() };
    let (_, metal) = msl::write_string(&module, &info, &options, &Default::default()).unwrap();
    assert!(metal.entry_point_names.iter().all(Result::is_ok), "{:?}", metal.entry_point_names);
    let (options, pipeline) = Default::default();
    let direct3d = hlsl::Writer::new(String::new(), &options, &pipeline).write(&module, &info, None).unwrap();
    assert!(direct3d.entry_point_names.iter().all(Result::is_ok), "{:?}", direct3d.entry_point_names);
    module
}

/// The names and offsets of a WGSL struct's members.
pub fn member_offsets(module: &naga::Module, name: &str) -> Vec<(String, usize)> {
    let (_, found) = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some(name)).unwrap();
    let naga::TypeInner::Struct { members, .. } = &found.inner else { panic!("{name} is no struct") };
    members.iter().map(|member| (member.name.clone().unwrap(), member.offset as usize)).collect()
}

/// Asserts that a WGSL struct has exactly the listed fields of a Rust struct, at the same offsets.
macro_rules! assert_same_layout {
    ($module:expr, $name:literal, $rust:ident { $($field:ident),+ }) => {
        assert_eq!(
            $crate::gpu::testing::member_offsets($module, $name),
            [$((stringify!($field).to_owned(), std::mem::offset_of!($rust, $field))),+]
        )
    };
}
pub(crate) use assert_same_layout;

impl Machine {
    /// Every count of the chunks that are awake finds this share.
    pub fn open(self, awake_share: f64, now: Instant) -> Gpu {
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        (descriptor.backends, descriptor.flags) = (wgpu::Backends::NOOP, wgpu::InstanceFlags::empty());
        descriptor.backend_options.noop.enable = true;
        let instance = wgpu::Instance::new(descriptor);
        let adapter = crate::platform::block_on(instance.request_adapter(&Default::default())).unwrap();
        let limits = wgpu::Limits { max_texture_dimension_2d: 16384, ..Default::default() };
        let info = wgpu::AdapterInfo { device_type: self.device_type, ..adapter.get_info() };
        let gpu = crate::platform::block_on(Gpu::open(instance, adapter, limits, None)).unwrap();
        gpu.set_tuning(Tuning::of(&info, wgpu::Features::empty()));
        gpu.set_model(DeviceModel::new(self, awake_share, now));
        gpu
    }
}
