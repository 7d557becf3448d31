//! The engine's work, in order, from when it is recorded until it is submitted.
//!
//! A GPU does its submissions one after the other, so a frame would wait behind a long one. Long work
//! is therefore recorded as short steps, which the window submits a portion at a time.

use std::collections::VecDeque;
use std::ops::AddAssign;

use super::pending::Assembly;
use super::{Gpu, Pending};

/// The most that a shader's `Job` may take.
pub(super) const JOB_BYTES: usize = 64;
/// The largest uniform alignment that any device asks for.
const JOB_STRIDE: usize = 256;
const MOST_DISPATCHES: usize = 256;

/// A tenth of a second even on a weak integrated GPU, so that no watchdog fires.
pub(super) const SAFE_CELL_UPDATES: u64 = 1 << 31;
/// Transfers take the CPU's time, however fast the GPU is. This many bytes take some milliseconds.
const PORTION_BYTES: u64 = 4 << 20;
/// Work that is over before a frame could notice.
const TRIFLE_CELL_UPDATES: u64 = 1 << 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Run,
    Edit,
    Read,
}

/// What some work costs and brings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    /// Its time on the GPU, as that of so many cell updates in a deep pass.
    pub cell_updates: u64,
    /// What it moves between the GPU and main memory.
    pub bytes: u64,
    /// By how much it advances the field.
    pub generations: u64,
    /// Whether `cell_updates` is too rough to tell the device's speed by.
    pub is_rough: bool,
}

impl Load {
    pub(super) fn rough(cell_updates: u64) -> Self {
        Self { cell_updates, is_rough: true, ..Self::default() }
    }

    pub(super) fn transfer(bytes: u64) -> Self {
        Self { bytes, is_rough: true, ..Self::default() }
    }
}

impl AddAssign for Load {
    fn add_assign(&mut self, other: Self) {
        self.cell_updates += other.cell_updates;
        self.bytes += other.bytes;
        self.generations += other.generations;
        self.is_rough |= other.is_rough;
    }
}

pub(super) enum Workgroups {
    Fixed([u32; 2]),
    /// An earlier dispatch has left their number at this place of a buffer.
    Computed(wgpu::Buffer, u64),
}

/// One run of a shader, with its own small uniform.
pub(super) struct Dispatch {
    pipeline: wgpu::ComputePipeline,
    groups: [wgpu::BindGroup; 2],
    job: Vec<u8>,
    workgroups: Workgroups,
}

impl Dispatch {
    pub fn new(
        pipeline: &wgpu::ComputePipeline,
        groups: [&wgpu::BindGroup; 2],
        job: impl bytemuck::Pod,
        workgroups: Workgroups,
    ) -> Self {
        let job = bytemuck::bytes_of(&job).to_vec();
        Self { pipeline: pipeline.clone(), groups: groups.map(Clone::clone), job, workgroups }
    }
}

enum Work {
    Dispatch(Dispatch),
    /// It is called once all steps before it are submitted, and uses the queue itself.
    Call(Box<dyn FnOnce(&Gpu) + Send>),
}

struct Step {
    work: Work,
    purpose: Purpose,
    load: Load,
}

pub(super) struct Backlog {
    gpu: Gpu,
    /// Each dispatch sees its own part of this, through a dynamic offset.
    pub jobs: wgpu::Buffer,
    /// Whether somebody calls [`Backlog::release`]. If not, the steps are submitted as they come.
    pub is_paced: bool,
    /// Takes no work for a trifle, and releases only a few steps at a time.
    #[cfg(test)]
    pub is_grudging: bool,
    steps: VecDeque<Step>,
    /// What was recorded since the backlog was last empty.
    recorded: Load,
    in_flight: Option<wgpu::SubmissionIndex>,
}

impl Backlog {
    pub fn new(gpu: &Gpu) -> Self {
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        Self {
            gpu: gpu.clone(),
            jobs: gpu.buffer("jobs", (MOST_DISPATCHES * JOB_STRIDE) as u64, usage),
            is_paced: false,
            #[cfg(test)]
            is_grudging: false,
            steps: VecDeque::new(),
            recorded: Load::default(),
            in_flight: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn holds(&self, purpose: Purpose) -> bool {
        self.steps.iter().any(|step| step.purpose == purpose)
    }

    pub fn dispatch(&mut self, purpose: Purpose, load: Load, dispatch: Dispatch) {
        self.push(Step { work: Work::Dispatch(dispatch), purpose, load });
    }

    pub fn call(&mut self, purpose: Purpose, load: Load, call: impl FnOnce(&Gpu) + Send + 'static) {
        self.push(Step { work: Work::Call(Box::new(call)), purpose, load });
    }

    /// Reads a `COPY_SRC` buffer, whose size is a multiple of 16, after all the steps so far.
    pub fn download<T: Default + Send + 'static>(
        &mut self,
        purpose: Purpose,
        source: wgpu::Buffer,
        read: impl FnOnce(&[[u32; 4]]) -> T + Send + 'static,
    ) -> Pending<T> {
        let assembly = Assembly::new(T::default());
        let part = assembly.part();
        self.call(purpose, Load::default(), move |gpu| part.fetch_buffer(gpu, &source, read));
        assembly.into_pending(&self.gpu)
    }

    fn push(&mut self, step: Step) {
        if self.is_empty() {
            self.recorded = Load::default();
        }
        self.recorded += step.load;
        self.steps.push_back(step);
        let is_full = self.recorded.cell_updates >= SAFE_CELL_UPDATES
            || self.recorded.bytes >= PORTION_BYTES
            || self.steps.len() >= MOST_DISPATCHES;
        if is_full && !self.is_paced {
            self.submit_in_turn(self.steps.len());
        }
    }

    /// Drops the last changes, which nothing has read, since every cell is about to be replaced.
    pub fn discard_unread(&mut self) {
        let last_read = self.steps.iter().rposition(|step| step.purpose == Purpose::Read);
        self.steps.truncate(last_read.map_or(0, |index| index + 1));
    }

    /// Ends an operation. Only a long one, or one behind a run, is left for [`Backlog::release`].
    pub fn commit(&mut self) {
        let is_trifle =
            self.recorded.cell_updates <= TRIFLE_CELL_UPDATES && self.recorded.bytes <= PORTION_BYTES;
        #[cfg(test)]
        let is_trifle = is_trifle && !self.is_grudging;
        if !self.is_paced || is_trifle && !self.holds(Purpose::Run) {
            self.flush();
        }
    }

    /// Submits everything, and waits where that takes more than one submission.
    pub fn flush(&mut self) {
        while self.portion(SAFE_CELL_UPDATES) < self.steps.len() {
            self.submit_in_turn(self.portion(SAFE_CELL_UPDATES));
        }
        if !self.is_empty() {
            self.submit_first(self.steps.len());
        }
    }

    /// Submits the next steps, for about `cell_updates`.
    pub fn release(&mut self, cell_updates: u64) -> Load {
        #[cfg(test)]
        if self.is_grudging {
            // The app submits nothing more until a transfer is done.
            return Load { bytes: 1, ..self.submit_first(self.steps.len().min(4)).0 };
        }
        self.submit_first(self.portion(cell_updates)).0
    }

    /// How many steps the next portion has. It is one at least, if there is one.
    fn portion(&self, cell_updates: u64) -> usize {
        let mut taken = Load::default();
        let fitting = self.steps.iter().take_while(|Step { load, .. }| {
            let fits = (taken.cell_updates.min(load.cell_updates) == 0
                || taken.cell_updates + load.cell_updates / 2 <= cell_updates)
                && (taken.bytes == 0 || taken.bytes + load.bytes <= PORTION_BYTES);
            taken += *load;
            fits
        });
        fitting.count()
    }

    /// Keeps two submissions in flight at most, so that staging memory does not pile up.
    fn submit_in_turn(&mut self, steps: usize) {
        let (_, submission) = self.submit_first(steps);
        // The device remembers a failure, and every operation ends by asking for it.
        let _ = self.gpu.poll(self.in_flight.replace(submission));
    }

    fn submit_first(&mut self, steps: usize) -> (Load, wgpu::SubmissionIndex) {
        let (mut load, mut dispatches) = (Load::default(), Vec::new());
        for step in self.steps.drain(..steps).collect::<Vec<_>>() {
            load += step.load;
            match step.work {
                Work::Dispatch(dispatch) => dispatches.push(dispatch),
                Work::Call(call) => {
                    self.submit_now(&std::mem::take(&mut dispatches));
                    call(&self.gpu);
                }
            }
        }
        let last = self.submit_now(&dispatches);
        (load, last.unwrap_or_else(|| self.gpu.queue.submit([])))
    }

    /// Submits dispatches ahead of all steps that wait.
    pub fn submit_now(&self, dispatches: &[Dispatch]) -> Option<wgpu::SubmissionIndex> {
        dispatches.chunks(MOST_DISPATCHES).fold(None, |_, chunk| Some(self.submit_pass(chunk)))
    }

    fn submit_pass(&self, dispatches: &[Dispatch]) -> wgpu::SubmissionIndex {
        let mut jobs = vec![0; dispatches.len() * JOB_STRIDE];
        for (place, dispatch) in jobs.chunks_mut(JOB_STRIDE).zip(dispatches) {
            place[..dispatch.job.len()].copy_from_slice(&dispatch.job);
        }
        self.gpu.queue.write_buffer(&self.jobs, 0, &jobs);
        self.gpu.submit(|encoder| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            for (offset, dispatch) in (0..).step_by(JOB_STRIDE).zip(dispatches) {
                pass.set_pipeline(&dispatch.pipeline);
                pass.set_bind_group(0, &dispatch.groups[0], &[offset]);
                pass.set_bind_group(1, &dispatch.groups[1], &[]);
                match &dispatch.workgroups {
                    Workgroups::Fixed([x, y]) => pass.dispatch_workgroups(*x, *y, 1),
                    Workgroups::Computed(buffer, place) => pass.dispatch_workgroups_indirect(buffer, *place),
                }
            }
        })
    }
}
