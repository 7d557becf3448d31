//! Runs of a shader, and how they are submitted.

use crate::gpu::Gpu;
use crate::gpu::passes::JOB_BYTES;

/// The largest uniform alignment that any device asks for.
const JOB_STRIDE: usize = 256;
/// The most dispatches in one compute pass.
pub const MOST_DISPATCHES: usize = 256;

pub enum Workgroups {
    Fixed([u32; 2]),
    /// An earlier dispatch has left their number at this place of a buffer.
    Computed(wgpu::Buffer, u64),
}

/// One run of a shader, with its own small uniform.
pub struct Dispatch {
    pipeline: wgpu::ComputePipeline,
    groups: [wgpu::BindGroup; 4],
    job: [u8; JOB_BYTES],
    workgroups: Workgroups,
}

impl Dispatch {
    pub fn new(
        pipeline: &wgpu::ComputePipeline,
        groups: [&wgpu::BindGroup; 4],
        job: impl bytemuck::Pod,
        workgroups: Workgroups,
    ) -> Self {
        let mut bytes = [0; JOB_BYTES];
        bytes[..size_of_val(&job)].copy_from_slice(bytemuck::bytes_of(&job));
        Self { pipeline: pipeline.clone(), groups: groups.map(Clone::clone), job: bytes, workgroups }
    }
}

/// The buffer of which each dispatch sees its own part, through a dynamic offset.
pub struct JobBuffer(wgpu::Buffer);

impl JobBuffer {
    pub fn new(gpu: &Gpu) -> Self {
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        Self(gpu.buffer("jobs", (MOST_DISPATCHES * JOB_STRIDE) as u64, usage))
    }

    pub fn binding(&self) -> wgpu::BindingResource<'_> {
        let size = wgpu::BufferSize::new(JOB_BYTES as u64);
        wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer: &self.0, offset: 0, size })
    }

    pub fn submit(&self, gpu: &Gpu, dispatches: &[Dispatch]) -> Option<wgpu::SubmissionIndex> {
        dispatches.chunks(MOST_DISPATCHES).fold(None, |_, chunk| Some(self.submit_pass(gpu, chunk)))
    }

    fn submit_pass(&self, gpu: &Gpu, dispatches: &[Dispatch]) -> wgpu::SubmissionIndex {
        let mut jobs = vec![0; dispatches.len() * JOB_STRIDE];
        for (place, dispatch) in jobs.chunks_mut(JOB_STRIDE).zip(dispatches) {
            place[..JOB_BYTES].copy_from_slice(&dispatch.job);
        }
        gpu.queue.write_buffer(&self.0, 0, &jobs);
        gpu.submit_pass(|pass| {
            for (offset, dispatch) in (0..).step_by(JOB_STRIDE).zip(dispatches) {
                pass.set_pipeline(&dispatch.pipeline);
                pass.set_bind_group(0, &dispatch.groups[0], &[offset]);
                (1..).zip(&dispatch.groups[1..]).for_each(|(at, group)| pass.set_bind_group(at, group, &[]));
                match &dispatch.workgroups {
                    Workgroups::Fixed([x, y]) => pass.dispatch_workgroups(*x, *y, 1),
                    Workgroups::Computed(buffer, place) => pass.dispatch_workgroups_indirect(buffer, *place),
                }
            }
        })
    }
}
