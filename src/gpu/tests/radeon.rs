//! Compiles the kernels with Mesa's Radeon compiler, which needs no card, and reports what they cost.
//! `scripts/radeon-stats` runs this in the environment that it needs.

use std::collections::HashMap;

use ash::vk;

use super::*;
use crate::gpu::kernels::Kernel;
use crate::life::Family;

const LOOP_INSTRUCTIONS: f64 = 12.0;

struct Compiler {
    device: ash::Device,
    statistics: ash::khr::pipeline_executable_properties::Device,
    layout: vk::PipelineLayout,
    _entry: ash::Entry,
}

impl Compiler {
    fn new() -> Self {
        // SAFETY: plain Vulkan set-up with valid descriptions. Nothing is destroyed before the process ends.
        unsafe {
            let entry = ash::Entry::load().unwrap();
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_2);
            let wanted = vk::InstanceCreateInfo::default().application_info(&application);
            let instance = entry.create_instance(&wanted, None).unwrap();
            let card = instance.enumerate_physical_devices().unwrap()[0];
            let vendor = instance.get_physical_device_properties(card).vendor_id;
            assert_eq!(vendor, 0x1002, "run scripts/radeon-stats");
            let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
            let extensions = [ash::khr::pipeline_executable_properties::NAME.as_ptr()];
            let wanted = vk::DeviceCreateInfo::default()
                .queue_create_infos(&queues)
                .enabled_extension_names(&extensions);
            let device = instance.create_device(card, &wanted, None).unwrap();
            use vk::DescriptorType as Type;
            let groups: [&[Type]; 3] = [
                &[Type::UNIFORM_BUFFER, Type::UNIFORM_BUFFER, Type::STORAGE_BUFFER],
                &[Type::SAMPLED_IMAGE, Type::STORAGE_BUFFER],
                &[Type::STORAGE_IMAGE, Type::STORAGE_BUFFER],
            ];
            let binding = vk::DescriptorSetLayoutBinding::default()
                .descriptor_count(1)
                .stage_flags(vk::ShaderStageFlags::COMPUTE);
            let sets = groups.map(|types| {
                let bindings: Vec<_> =
                    (0..).zip(types).map(|(index, &ty)| binding.binding(index).descriptor_type(ty)).collect();
                let set = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
                device.create_descriptor_set_layout(&set, None).unwrap()
            });
            let wanted = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets);
            let layout = device.create_pipeline_layout(&wanted, None).unwrap();
            let statistics = ash::khr::pipeline_executable_properties::Device::new(&instance, &device);
            Self { device, statistics, layout, _entry: entry }
        }
    }

    /// With naga's run-time checks, as the program has them.
    fn statistics(&self, source: &str) -> HashMap<String, u64> {
        use naga::back::spv;
        let (module, info) = crate::gpu::testing::validate(source);
        let index = naga::proc::BoundsCheckPolicy::Restrict;
        let options = spv::Options {
            zero_initialize_workgroup_memory: spv::ZeroInitializeWorkgroupMemoryMode::None,
            bounds_check_policies: naga::proc::BoundsCheckPolicies { index, ..Default::default() },
            ..Default::default()
        };
        let code = spv::write_vec(&module, &info, &options, None).unwrap();
        // SAFETY: naga has validated the code, and every statistic that this driver reports is a u64.
        unsafe {
            let wanted = vk::ShaderModuleCreateInfo::default().code(&code);
            let module = self.device.create_shader_module(&wanted, None).unwrap();
            let stage = vk::PipelineShaderStageCreateInfo::default().stage(vk::ShaderStageFlags::COMPUTE);
            let wanted = vk::ComputePipelineCreateInfo::default()
                .flags(vk::PipelineCreateFlags::CAPTURE_STATISTICS_KHR);
            let wanted = [wanted.stage(stage.module(module).name(c"main")).layout(self.layout)];
            let pipeline =
                self.device.create_compute_pipelines(vk::PipelineCache::null(), &wanted, None).unwrap()[0];
            let executable = vk::PipelineExecutableInfoKHR::default().pipeline(pipeline);
            let found = self.statistics.get_pipeline_executable_statistics(&executable).unwrap();
            let names =
                found.iter().map(|entry| entry.name_as_c_str().unwrap().to_string_lossy().into_owned());
            names.zip(found.iter().map(|entry| entry.value.u64)).collect()
        }
    }
}

/// The kernel with the body of the loop that opens at `head` written out twice, for counting that body.
fn doubled(source: &str, head: &str) -> String {
    let start = source.find(head).unwrap() + head.len();
    let tail = start + source[start..].find("continuing {").unwrap();
    let step = source[tail..].lines().nth(1).unwrap();
    let body = &source[start..tail];
    format!("{}{{{body}}}{step}{{{body}}}{}", &source[..start], &source[tail..])
}

/// What a lane executes in a full pass, for each cell that it brings forward by one generation.
fn instructions_per_update(compiler: &Compiler, kernel: Kernel) -> f64 {
    let (source, Shape { words, rows, lanes, .. }) = (kernel.source(), kernel.shape);
    let generations = 16 / kernel.rule.neighbourhood.reach();
    let texel_rows = if kernel.is_aged { rows } else { rows / 4 };
    let count = |source: &str| compiler.statistics(source)["Instructions"] as f64;
    let once = count(&source);
    // A loop's own counting and branching is left out of the difference, and so is added here.
    let loops = [
        ("var y = top;\n    loop {", texel_rows),
        ("var generation = 0u;\n    loop {", generations),
        ("    y = top;\n    loop {", texel_rows),
    ];
    let repeats = loops.map(|(head, turns)| {
        (count(&doubled(&source, head)) - once + LOOP_INSTRUCTIONS) * f64::from(turns - 1)
    });
    let useful =
        f64::from(32 * (words - 1) * generations * (rows * lanes - 2 * generations)) / f64::from(lanes);
    (once + repeats.iter().sum::<f64>()) / useful
}

#[test]
#[ignore = "needs the Radeon driver selected; run scripts/radeon-stats"]
fn shapes_for_real_gpus_spill_nothing() {
    let compiler = Compiler::new();
    let rules = std::env::var("RULES").unwrap_or(FAMILIES.join(" "));
    let mut spilled = 0;
    println!("{:48} registers spilled waves instructions/update", "kernel");
    for rule in rules.split(' ').map(rule) {
        let packed =
            Shape::PACKED.into_iter().filter(|_| rule.family == Family::TwoState).map(|shape| (shape, false));
        for (shape, is_aged) in packed.chain([(Shape::AGED, true), (Shape::SIMPLEST_AGED, true)]) {
            for edge in [Edge::Torus, Edge::Wall].into_iter().skip(usize::from(rule != Rule::LIFE)) {
                let kernel = Kernel { rule, edge, shape, is_aged };
                let found = compiler.statistics(&kernel.source());
                let (registers, spills, waves) =
                    (found["VGPRs"], found["Spilled VGPRs"], found["Subgroups per SIMD"]);
                let per_update = (rule == Rule::LIFE)
                    .then(|| format!("{:.2}", instructions_per_update(&compiler, kernel)));
                let (name, per_update) = (kernel.to_string(), per_update.unwrap_or_default());
                println!("{name:48} {registers:9} {spills:7} {waves:5} {per_update:>19}");
                spilled += spills;
                let is_for_pi = rule == Rule::LIFE && kernel == kernel.simplest();
                assert!(!is_for_pi || registers <= 64, "too many for a Raspberry Pi");
            }
        }
    }
    assert_eq!(spilled, 0);
}
