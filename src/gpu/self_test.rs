//! Drivers can refuse a kernel or miscompile it, so it is used only once it has given the reference's cells
//! on a small field.

use super::field::{self, Field, Route};
use super::kernels::{Kernel, Use};
use super::queue::WorkQueue;
use super::stepper::{Allowance, CompiledKernel, KernelSet, Stepper};
use super::tuning::{Sparse, Tuning};
use super::{Gpu, Pending, Remark};
use crate::life::{Blend, Checkpoint, Count, Engine, EngineError, Grid, Reference, Result, Size, Soup};

/// A field and a run to compare on.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub size: Size,
    pub generations: u64,
    pub seed: u64,
}

impl Sample {
    /// It reaches every word of a lane, both buffers of workgroup memory and a ragged edge.
    fn quick(kernel: Kernel, usage: Use) -> Self {
        let generations = if kernel.is_aged && usage == Use::Dense { 4 } else { 17 };
        Self { size: Size::new(32 * (kernel.shape.words - 1) + 10, 50), generations, seed: 1 }
    }
}

/// One comparison, which never blocks.
pub struct SelfTest {
    field: Field,
    queue: WorkQueue,
    stepper: Stepper,
    kernels: KernelSet,
    /// Those that are not yet known to have compiled.
    doubtful: Vec<Kernel>,
    /// It runs while the device does.
    reference: Reference,
    generations: u64,
    /// Once all generations are submitted: the count, and the cells with their ages.
    results: Option<(Pending<Count>, Pending<Checkpoint>)>,
    cells: Option<Checkpoint>,
}

impl SelfTest {
    /// Unless it is used alone, a kernel without ages needs one with ages to end its run.
    pub fn begin(
        gpu: &Gpu,
        kernel: Kernel,
        aged: Option<Kernel>,
        usage: Use,
        sample: Sample,
    ) -> Result<Self> {
        let (aged, packed) = if kernel.is_aged { (Some(kernel), None) } else { (aged, Some(kernel)) };
        let (grid, rule) = (Grid::new(sample.size, kernel.edge), kernel.rule);
        let mut queue = WorkQueue::new(gpu, true);
        let (mut field, mut reference) =
            (Field::new(gpu, queue.job_buffer(), (grid, grid.region()), rule)?, Reference::new(grid, rule)?);
        // Beside the patch, the thin soup of a sparse test falls asleep.
        let soup = Soup::new(if usage == Use::Sparse { 0.05 } else { 0.4 }, sample.seed);
        let patch = Soup::new(0.4, !sample.seed).pattern(Size::square(20), rule.family);
        reference.fill(soup, sample.size)?;
        reference.stamp(&patch, grid.anchor() + 1, Blend::Over)?;
        if usage == (Use::Alone { fills: false }) {
            field::upload_cells(&field, &mut queue, &reference.cells()?);
        } else {
            field::fill(&mut field, &mut queue, soup);
            field::stamp(&field, &mut queue, &patch, grid.anchor() + 1, Blend::Over);
        }
        let sparse = if usage == Use::Sparse { Sparse::Always } else { Sparse::From(u64::MAX) };
        let tuning = Tuning { sparse, sparse_generations: 4, least_cells: 0, ..gpu.tuning() };
        let compile = |kernel| CompiledKernel::of(gpu, kernel);
        let kernels = KernelSet { aged: aged.map(compile), packed: packed.map(compile), may_skip: true };
        let stepper = Stepper::new(tuning);
        let doubtful = packed.into_iter().chain(aged).collect();
        Ok(Self {
            field,
            queue,
            stepper,
            kernels,
            doubtful,
            reference,
            generations: sample.generations,
            results: None,
            cells: None,
        })
    }

    /// Whether the kernels compiled and every cell, age and the count were right, once that is known.
    pub fn poll(&mut self) -> Result<Option<bool>> {
        let Self { field, queue, stepper, kernels, doubtful, reference, generations, results, cells } = self;
        let gpu = field.gpu();
        gpu.check()?;
        #[cfg(test)]
        if gpu.model().is_some() {
            return Ok(Some(true));
        }
        while let Some(&kernel) = doubtful.last() {
            match gpu.kernels().has_compiled(kernel, gpu.passes()) {
                Some(true) => doubtful.pop(),
                verdict => return Ok(verdict),
            };
        }
        stepper.collect(field)?;
        while let left @ 1.. = *generations - field.generation() {
            if stepper.is_waiting() {
                return Ok(None);
            }
            stepper.plan((field, queue), kernels, left, Allowance { run: u64::MAX, batch: u64::MAX });
            queue.submit_all();
        }
        reference.advance(*generations - reference.generation())?;
        let (count, checkpoint) = results.get_or_insert_with(|| {
            let count = field::count(field, queue, field.grid().region());
            let results = (count, field::checkpoint(field, queue, Route::Direct));
            queue.submit_all();
            results
        });
        if cells.is_none() {
            *cells = checkpoint.poll().transpose()?;
        }
        let Some(cells) = cells else { return Ok(None) };
        let Some(count) = count.poll().transpose()? else { return Ok(None) };
        let expected = reference.count()?;
        let is_count_right = Count { hash: expected.hash, ..count } == expected;
        let are_cells_right = match kernels.aged {
            Some(_) => reference.first_difference(cells).is_none(),
            None => reference.cells()? == cells.cells(),
        };
        Ok(Some(is_count_right && are_cells_right))
    }
}

/// Runs the self-tests that an engine needs, one at a time.
#[derive(Default)]
pub struct SelfTester {
    running: Option<(Kernel, Use, Box<SelfTest>)>,
}

/// What is known about a kernel, or about a simpler one that does the same work.
pub enum Trust {
    Trusted(Kernel),
    BeingTested,
    Wrong,
}

impl SelfTester {
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Records the verdict of a test that has ended.
    pub fn collect(&mut self, gpu: &Gpu) -> Result<()> {
        let Some((kernel, usage, test)) = &mut self.running else { return Ok(()) };
        let (kernel, usage, outcome) = (*kernel, *usage, test.poll());
        self.running.take_if(|_| outcome != Ok(None));
        let Some(is_right) = outcome? else { return Ok(()) };
        log::info!("self-test of {kernel} ({usage:?}): {}", if is_right { "right" } else { "wrong" });
        gpu.kernels().set_verdict(kernel, usage, is_right);
        // Only without its simplest kernel with ages is a device of no use.
        if !is_right && kernel.is_aged && usage == Use::Dense && kernel == kernel.simplest() {
            return Err(gpu.fail_with(EngineError::WrongCells { adapter: gpu.name() }));
        } else if !is_right && !matches!(usage, Use::Alone { .. }) {
            gpu.remark(Remark::SlowerKernel { adapter: gpu.name(), kernel: kernel.to_string() });
        }
        Ok(())
    }

    /// Begins a test if one is needed. `aged` is the trusted kernel that the tests of other kinds run with.
    pub fn trust(&mut self, gpu: &Gpu, kernel: Kernel, usage: Use, aged: Option<Kernel>) -> Result<Trust> {
        let fallback = (usage == Use::Dense).then(|| kernel.simplest());
        for kernel in std::iter::once(kernel).chain(fallback) {
            match gpu.kernels().verdict(kernel, usage) {
                Some(true) => return Ok(Trust::Trusted(kernel)),
                Some(false) => {}
                None if self.is_busy() => return Ok(Trust::BeingTested),
                None => {
                    let test = SelfTest::begin(gpu, kernel, aged, usage, Sample::quick(kernel, usage))?;
                    self.running = Some((kernel, usage, Box::new(test)));
                    return self.collect(gpu).map(|()| Trust::BeingTested);
                }
            }
        }
        Ok(Trust::Wrong)
    }
}
