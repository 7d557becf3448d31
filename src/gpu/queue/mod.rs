//! All of an engine's work, in order, from when it is recorded until the GPU has done it.
//!
//! A GPU does its submissions one after the other, so a frame would wait behind a long one. Long work
//! is therefore recorded as short steps, which are submitted in batches that the measured rate sizes.

mod dispatch;
mod pace;

use std::collections::VecDeque;

pub use dispatch::{Dispatch, JobBuffer, MOST_DISPATCHES, Workgroups};
pub use pace::{Load, Pace};

use super::pending::{Assembly, Reader};
use super::{Gpu, Pending};
use crate::life::Result;
use crate::platform::Instant;

/// Transfers take the CPU's time, however fast the GPU is. This many bytes take some milliseconds.
const BATCH_BYTES: u64 = 4 << 20;
/// Work that is over before a frame could notice.
const BRIEF_CELL_UPDATES: u64 = 1 << 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Run,
    Edit,
    Read,
}

/// It is called once all steps before it are submitted, and uses the device's queue itself.
type Call = Box<dyn FnOnce(&Gpu) + Send>;

enum StepWork {
    Dispatch(Box<Dispatch>),
    Call(Call),
}

struct QueuedStep {
    work: StepWork,
    purpose: Purpose,
    load: Load,
}

pub struct WorkQueue {
    gpu: Gpu,
    jobs: JobBuffer,
    /// Whether somebody calls [`WorkQueue::feed`]. If not, the steps are submitted as they come.
    is_paced: bool,
    /// Lets tests treat a small field like a huge one: no work counts as brief, and batches are this short.
    step_limit: Option<usize>,
    steps: VecDeque<QueuedStep>,
    /// Downloads from copies of the field, which hold up no step.
    downloads: VecDeque<Call>,
    /// What was recorded since there were last no steps.
    recorded: Load,
    in_flight: Option<wgpu::SubmissionIndex>,
    pace: Pace,
}

impl WorkQueue {
    pub fn new(gpu: &Gpu, is_paced: bool) -> Self {
        let ((steps, downloads, recorded), pace) = (Default::default(), Pace::new(gpu.tuning().batch_time));
        let (jobs, gpu) = (JobBuffer::new(gpu), gpu.clone());
        Self { gpu, jobs, is_paced, step_limit: None, steps, downloads, recorded, in_flight: None, pace }
    }

    #[cfg(test)]
    pub fn limit_steps(&mut self, steps: usize) {
        self.step_limit = Some(steps);
    }

    pub fn job_buffer(&self) -> &JobBuffer {
        &self.jobs
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    pub fn forget_rates(&mut self) {
        self.pace.forget_rates();
    }

    pub fn has_steps(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Whether all that [`WorkQueue::feed`] has submitted is done, and no download waits.
    pub fn is_idle(&self) -> bool {
        self.pace.is_idle() && self.downloads.is_empty()
    }

    pub fn holds(&self, purpose: Purpose) -> bool {
        self.steps.iter().any(|step| step.purpose == purpose)
    }

    pub fn dispatch(&mut self, purpose: Purpose, load: Load, dispatch: Dispatch) {
        self.push(QueuedStep { work: StepWork::Dispatch(Box::new(dispatch)), purpose, load });
    }

    /// Each of the dispatches gets an equal share of the load's cell updates.
    pub fn dispatch_all(&mut self, purpose: Purpose, load: Load, dispatches: Vec<Dispatch>) {
        let share = Load { cell_updates: load.cell_updates / dispatches.len().max(1) as u64, ..load };
        dispatches.into_iter().for_each(|dispatch| self.dispatch(purpose, share, dispatch));
    }

    pub fn call(&mut self, purpose: Purpose, load: Load, call: impl FnOnce(&Gpu) + Send + 'static) {
        self.push(QueuedStep { work: StepWork::Call(Box::new(call)), purpose, load });
    }

    /// Adds a download of some megabytes, from a buffer that an earlier step fills and no later one changes.
    pub fn call_later(&mut self, download: impl FnOnce(&Gpu) + Send + 'static) {
        self.downloads.push_back(Box::new(download));
    }

    /// Reads a `COPY_SRC` buffer, whose size is a multiple of 16, after all the steps so far.
    pub fn download<T: Default + Send + 'static>(
        &mut self,
        purpose: Purpose,
        source: wgpu::Buffer,
        read: impl Reader<T>,
    ) -> Pending<T> {
        let assembly = Assembly::new(T::default());
        let part = assembly.part();
        self.call(purpose, Load::default(), move |gpu| part.fetch_buffer(gpu, &source, read));
        assembly.into_pending(&self.gpu)
    }

    fn push(&mut self, step: QueuedStep) {
        if !self.has_steps() {
            self.recorded = Load::default();
        }
        self.recorded += step.load;
        self.steps.push_back(step);
        // Transfers hold main memory while they wait.
        if self.recorded.bytes >= BATCH_BYTES && !self.is_paced {
            self.flush();
        }
    }

    /// Drops the last changes, which nothing has read, since every cell is about to be replaced.
    pub fn discard_unread(&mut self) {
        let last_read = self.steps.iter().rposition(|step| step.purpose == Purpose::Read);
        self.steps.truncate(last_read.map_or(0, |index| index + 1));
    }

    /// Ends an operation. Only a long one, or one behind a run, is left for [`WorkQueue::feed`].
    pub fn commit(&mut self) {
        let is_brief = self.recorded.cell_updates <= BRIEF_CELL_UPDATES && self.recorded.bytes <= BATCH_BYTES;
        if !self.is_paced {
            self.flush();
        } else if is_brief && self.step_limit.is_none() && !self.holds(Purpose::Run) {
            self.submit_all();
        }
    }

    /// Submits all steps at once, without waiting.
    pub fn submit_all(&mut self) -> Load {
        self.submit_first(self.steps.len()).0
    }

    /// Submits as much as there is room for, without waiting.
    pub fn feed(&mut self, now: Instant) {
        if !self.holds(Purpose::Read) {
            self.downloads.pop_front().into_iter().for_each(|download| download(&self.gpu));
        }
        while self.has_steps() && self.pace.has_room(now) {
            // An empty submission shows how late the notices come. On a software driver they come at once.
            if self.pace.is_idle() && self.gpu.tuning().has_late_notices {
                self.pace.add_probe(self.gpu.fence(), now);
            }
            self.submit_batch(now);
        }
    }

    /// Submits everything. It waits so that two batches are in flight at most.
    pub fn flush(&mut self) {
        while self.has_steps() {
            let submission = self.submit_batch(Instant::now());
            let earlier = self.in_flight.replace(submission);
            // The device remembers a failure, and every operation ends by asking for it.
            let _ = self.gpu.poll(earlier).and_then(|()| self.pace.collect(Instant::now()));
        }
        self.downloads.drain(..).for_each(|download| download(&self.gpu));
    }

    /// Counts what was submitted outside of a batch as one.
    pub fn track(&mut self, now: Instant) {
        self.pace.add(self.gpu.fence(), Load::default(), now);
    }

    /// Learns from the batches that have finished, and tells how many generations they were.
    pub fn collect(&mut self, now: Instant) -> Result<u64> {
        self.pace.collect(now)
    }

    fn submit_batch(&mut self, now: Instant) -> wgpu::SubmissionIndex {
        let (load, submission) = self.release(self.pace.batch());
        self.pace.add(self.gpu.fence(), load, now);
        submission
    }

    /// Submits the next steps, for about `cell_updates`. It is one at least, if there is one.
    pub fn release(&mut self, cell_updates: u64) -> (Load, wgpu::SubmissionIndex) {
        if let Some(limit) = self.step_limit {
            // Nothing more is submitted until a transfer is done.
            let (load, submission) = self.submit_first(self.steps.len().min(limit));
            return (Load { bytes: 1, ..load }, submission);
        }
        let mut taken = Load::default();
        let fitting = self.steps.iter().take_while(|QueuedStep { load, .. }| {
            // The planner overshoots a batch a little. The slack keeps that excess from becoming a tiny batch.
            let fits = (taken.cell_updates.min(load.cell_updates) == 0
                || taken.cell_updates + load.cell_updates <= cell_updates.saturating_add(cell_updates / 2))
                && (taken.bytes == 0 || taken.bytes + load.bytes <= BATCH_BYTES);
            taken += *load;
            fits
        });
        self.submit_first(fitting.count())
    }

    fn submit_first(&mut self, steps: usize) -> (Load, wgpu::SubmissionIndex) {
        let (mut load, mut dispatches) = (Load::default(), Vec::new());
        for step in self.steps.drain(..steps) {
            load += step.load;
            #[cfg(test)]
            self.gpu
                .model()
                .into_iter()
                .for_each(|model| model.charge_step(step.purpose == Purpose::Run, step.load.cell_updates));
            match step.work {
                StepWork::Dispatch(dispatch) => dispatches.push(*dispatch),
                StepWork::Call(call) => {
                    self.jobs.submit(&self.gpu, &std::mem::take(&mut dispatches));
                    call(&self.gpu);
                }
            }
        }
        let last = self.jobs.submit(&self.gpu, &dispatches);
        (load, last.unwrap_or_else(|| self.gpu.queue.submit([])))
    }
}
