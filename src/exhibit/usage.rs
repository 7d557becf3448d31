//! How much memory and how many GPU objects the program holds. A leak shows here.

use std::fmt;

use serde::Serialize;

use crate::gpu::Gpu;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Usage {
    /// The process's resident memory, which only Linux is asked for.
    pub memory_bytes: Option<u64>,
    pub gpu_bytes: u64,
    pub gpu_objects: u64,
}

impl Usage {
    pub fn measure(gpu: &Gpu) -> Self {
        let hal = gpu.device.get_internal_counters().hal;
        let total = |counters: &[&wgpu::wgt::InternalCounter]| {
            counters.iter().map(|counter| counter.read().max(0) as u64).sum()
        };
        Self {
            memory_bytes: resident_bytes(),
            gpu_bytes: total(&[&hal.buffer_memory, &hal.texture_memory]),
            // wgpu's count of textures only ever falls on Vulkan. Their views and bytes stand in for it.
            gpu_objects: total(&[
                &hal.buffers,
                &hal.texture_views,
                &hal.samplers,
                &hal.bind_groups,
                &hal.bind_group_layouts,
                &hal.pipeline_layouts,
                &hal.shader_modules,
                &hal.render_pipelines,
                &hal.compute_pipelines,
                &hal.command_encoders,
                &hal.query_sets,
                &hal.fences,
            ]),
        }
    }
}

fn resident_bytes() -> Option<u64> {
    let status = crate::platform::files::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mebibytes = |bytes: u64| bytes as f64 / f64::from(1 << 20);
        if let Some(bytes) = self.memory_bytes {
            write!(f, "memory_mib={:.1} ", mebibytes(bytes))?;
        }
        write!(f, "gpu_mib={:.1} gpu_objects={}", mebibytes(self.gpu_bytes), self.gpu_objects)
    }
}
