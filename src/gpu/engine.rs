//! A field on the GPU with the means to run it. If its queue is paced, only `flush` waits for the GPU.

use std::sync::Arc;
use std::time::Duration;

use super::field::{self, Field, HeatMap, Route};
use super::kernels::{Kernel, Use};
use super::queue::{Pace, Purpose, WorkQueue};
use super::self_test::{SelfTester, Trust};
use super::stepper::{self, Allowance, CompiledKernel, KernelSet, Method, Stepper};
use super::tuning::Tuning;
use super::{Gpu, Pending};
use crate::life::{
    Blend, Checkpoint, Count, Edge, EngineError, Grid, Pattern, Point, Region, Result, Rule, Size, Soup,
};
use crate::platform::Instant;

/// A stamp that brings more than one live cell for this many of the field is taken for a soup.
const CELLS_PER_SOUP_CELL: u64 = 16;

/// What a renderer needs of a tile. It holds until the engine next changes.
pub struct TileView<'a> {
    /// The tile's cells within the field.
    pub region: Region,
    pub cells: &'a wgpu::TextureView,
}

/// A change that is no generation.
pub enum Change<'a> {
    Reset(Grid, Rule),
    Configure(Rule, Edge),
    Generation(u64),
    Fill(Soup),
    Stamp(&'a Pattern, Point, Blend),
    Upload(&'a Checkpoint),
    /// Each cell keeps its age, and its place relative to the centre.
    Resize(Size),
}

pub struct GpuEngine {
    field: Field,
    queue: WorkQueue,
    stepper: Stepper,
    heat: Option<HeatMap>,
    /// The heat is that of a field which has been cleared, unless a checkpoint brings it back.
    is_heat_stale: bool,
    self_tester: SelfTester,
}

impl GpuEngine {
    /// An empty field at generation 0, whose work is submitted as it comes.
    pub fn new(gpu: &Gpu, grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(gpu, gpu.tuning(), false, grid, rule)
    }

    /// One whose long work waits in its queue, from which its owner [feeds](GpuEngine::feed) the GPU.
    pub fn paced(gpu: &Gpu, grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(gpu, gpu.tuning(), true, grid, rule)
    }

    pub(super) fn with(gpu: &Gpu, tuning: Tuning, is_paced: bool, grid: Grid, rule: Rule) -> Result<Self> {
        let queue = WorkQueue::new(gpu, is_paced);
        let field = Field::new(gpu, queue.job_buffer(), grid, rule)?;
        let mut stepper = Stepper::new(tuning);
        stepper.forget(&field);
        Ok(Self {
            field,
            queue,
            stepper,
            heat: None,
            is_heat_stale: false,
            self_tester: SelfTester::default(),
        })
    }

    pub fn gpu(&self) -> &Gpu {
        self.field.gpu()
    }

    pub fn grid(&self) -> Grid {
        self.field.grid()
    }

    pub fn rule(&self) -> Rule {
        self.field.rule()
    }

    pub fn generation(&self) -> u64 {
        self.field.generation()
    }

    /// A number that changes whenever the cells or their rule do. No two engines share one.
    pub fn revision(&self) -> u64 {
        self.field.revision()
    }

    pub fn tiles(&self) -> impl Iterator<Item = TileView<'_>> {
        let tiles = self.field.tiles().iter();
        tiles.map(|tile| TileView { region: tile.region(), cells: tile.view(self.field.current()) })
    }

    /// Whether work has been recorded that is not submitted yet.
    pub fn has_backlog(&self) -> bool {
        self.queue.has_steps()
    }

    /// Whether generations are under way that the tiles do not show yet.
    pub fn is_amid_run(&self) -> bool {
        self.stepper.is_amid_run() || self.queue.holds(Purpose::Run)
    }

    pub fn is_amid_edit(&self) -> bool {
        self.queue.holds(Purpose::Edit)
    }

    /// Whether the tiles may lag behind the field, so that they must not be drawn.
    pub fn is_changing(&self) -> bool {
        self.queue.holds(Purpose::Run) || self.is_amid_edit()
    }

    /// Whether nothing that was [fed](GpuEngine::feed) to the GPU is still to be [collected](GpuEngine::collect).
    pub fn is_idle(&self) -> bool {
        self.queue.is_idle() && !self.is_waiting()
    }

    /// Whether no generation can be planned until a self-test or a count has ended.
    pub(super) fn is_waiting(&self) -> bool {
        self.self_tester.is_busy() || self.stepper.is_waiting()
    }

    /// Whether [`GpuEngine::work`] would get anywhere now.
    pub fn has_room(&self, now: Instant) -> bool {
        !self.has_backlog() && !self.is_waiting() && self.pace().has_room(now)
    }

    /// The device's measured speed.
    pub fn pace(&self) -> &Pace {
        self.queue.pace()
    }

    /// Submits as much of the queue as there is room for.
    pub fn feed(&mut self, now: Instant) {
        self.queue.feed(now);
    }

    /// Lets the work that was just done count against [`GpuEngine::is_idle`] until the GPU has finished it.
    pub fn track(&mut self, now: Instant) {
        self.queue.track(now);
    }

    /// Submits the whole queue, however long that takes.
    pub(super) fn flush(&mut self) {
        self.queue.flush();
    }

    /// Takes in what the GPU has finished, and tells how many generations it has computed.
    pub fn collect(&mut self, now: Instant) -> Result<u64> {
        self.self_tester.collect(self.field.gpu())?;
        self.stepper.collect(&self.field)?;
        self.queue.collect(now)
    }

    /// Submits the next batch towards `wanted` generations. The field moves on about every `run_time`.
    pub fn work(&mut self, wanted: u64, run_time: Duration, now: Instant) -> Result<()> {
        let allowance = Allowance { run: self.pace().cell_updates_in(run_time), batch: self.pace().batch() };
        self.plan(wanted, allowance)?;
        self.feed(now);
        Ok(())
    }

    /// See [`Stepper::plan`]. While a kernel is being tested, nothing is recorded.
    pub(super) fn plan(&mut self, wanted: u64, allowance: Allowance) -> Result<()> {
        let room = u64::MAX - self.field.generation();
        if room < wanted.min(1) {
            return Err(EngineError::CounterFull);
        }
        let wanted = wanted.min(room);
        if let Some(kernels) = self.kernels(self.stepper.method(&self.field, wanted), wanted)? {
            self.stepper.plan((&mut self.field, &mut self.queue), &kernels, wanted, allowance);
        }
        self.gpu().check()
    }

    /// Gets the kernels for `wanted` generations tested, and tells whether they are.
    pub(super) fn is_ready_for(&mut self, wanted: u64) -> Result<bool> {
        let packs = self.stepper.is_worth_packing(&self.field, wanted);
        Ok(self.kernels(if packs { Method::Packed } else { Method::Aged }, wanted)?.is_some())
    }

    /// Those kernels for `method` that have passed their self-tests, or `None` while one is being tested.
    fn kernels(&mut self, method: Method, wanted: u64) -> Result<Option<KernelSet>> {
        let (gpu, tuning, edge) = (self.field.gpu(), self.stepper.tuning(), self.field.grid().edge);
        gpu.check()?;
        let first = Kernel { rule: self.field.rule(), edge, shape: tuning.aged_shape, is_aged: true };
        let Trust::Trusted(aged) = self.self_tester.trust(gpu, first, Use::Dense, None)? else {
            if method == Method::Packed {
                // The wait for that test is time in which to compile the next kernel.
                CompiledKernel::of(gpu, Kernel { shape: tuning.packed_shape, is_aged: false, ..first });
            }
            return Ok(None);
        };
        let mut kernels = KernelSet { aged: CompiledKernel::of(gpu, aged), packed: None, may_skip: false };
        if method == Method::Sparse {
            match self.self_tester.trust(gpu, aged, Use::Sparse, Some(aged))? {
                Trust::BeingTested => return Ok(None),
                trust => kernels.may_skip = matches!(trust, Trust::Trusted(_)),
            }
        }
        if method != Method::Aged && !kernels.may_skip && self.stepper.is_worth_packing(&self.field, wanted) {
            let kernel = Kernel { shape: tuning.packed_shape, is_aged: false, ..aged };
            match self.self_tester.trust(gpu, kernel, Use::Dense, Some(aged))? {
                Trust::Trusted(kernel) => kernels.packed = Some(CompiledKernel::of(gpu, kernel)),
                Trust::BeingTested => return Ok(None),
                Trust::Wrong => {}
            }
        }
        Ok(Some(kernels))
    }

    /// Whether it is time to call [`GpuEngine::look_ahead`], which a change or a self-test may put off.
    pub fn can_look_ahead(&mut self) -> bool {
        let is_ready = self.self_tester.collect(self.field.gpu()).and_then(|()| self.is_ready_for(1));
        // A failed device counts as ready, or the caller would wait for ever.
        !self.is_changing() && is_ready.unwrap_or(true)
    }

    /// For each of the [tiles](GpuEngine::tiles): its words of `region` in some generations, 8 at most.
    pub fn look_ahead(&mut self, generations: u32, region: Region) -> Vec<Option<wgpu::TextureView>> {
        let Ok(Some(kernels)) = self.kernels(Method::Aged, 1) else { return Vec::new() };
        stepper::look_ahead((&self.field, &self.queue), &kernels.aged, generations, region)
    }

    /// A change that is refused leaves the field as it was.
    pub fn change(&mut self, change: Change) -> Result<()> {
        let is_heat_stale = match change {
            Change::Reset(..) => true,
            Change::Upload(_) => false,
            _ => self.is_heat_stale,
        };
        let Self { field, queue, stepper, .. } = self;
        let before = (field.grid(), field.rule());
        match change {
            Change::Reset(grid, rule) => {
                EngineError::check(grid, rule)?;
                if grid.size == field.grid().size {
                    field::fill(field, queue, Soup::new(0.0, 0));
                    field.set_rule(rule, grid.edge);
                    field.set_generation(0);
                } else {
                    *field = Field::new(field.gpu(), queue.job_buffer(), grid, rule)?;
                    queue.discard_unread();
                }
                stepper.start_over(field, false);
            }
            Change::Configure(rule, edge) => {
                EngineError::check(Grid { edge, ..field.grid() }, rule)?;
                if rule.family != field.rule().family {
                    field::forget_countdowns(field, queue);
                }
                field.set_rule(rule, edge);
            }
            Change::Generation(generation) => field.set_generation(generation),
            Change::Fill(soup) => {
                field::fill(field, queue, soup);
                stepper.start_over(field, true);
                queue.forget_rates();
            }
            Change::Stamp(pattern, corner, blend) => {
                field::stamp(field, queue, pattern, corner, blend);
                let many = field.grid().size.cells() / CELLS_PER_SOUP_CELL;
                if blend != Blend::Erase && pattern.size().cells() > many && pattern.population() > many {
                    stepper.start_over(field, true);
                    queue.forget_rates();
                }
            }
            Change::Upload(checkpoint) => field::upload(field, queue, checkpoint),
            Change::Resize(size) => *field = field::resize(field, queue, size)?,
        }
        if before != (field.grid(), field.rule()) {
            queue.forget_rates();
        }
        field.revise();
        stepper.forget(field);
        queue.commit();
        self.is_heat_stale = is_heat_stale;
        self.gpu().check()
    }

    /// There is one only while somebody keeps [warming](GpuEngine::warm) it.
    pub fn heat(&self) -> Option<&HeatMap> {
        self.heat.as_ref().filter(|heat| !self.is_heat_stale && heat.suits(&self.field))
    }

    /// Notes in the heat map where the field stirs now. What happens between two calls leaves no trace.
    pub fn warm(&mut self) {
        if self.heat().is_none() {
            self.heat = None;
            (self.heat, self.is_heat_stale) = (HeatMap::new(&self.field), false);
        }
        self.heat.iter_mut().for_each(|heat| heat.sample(&self.field, &mut self.queue));
        self.queue.commit();
    }

    /// For another engine with the same field. It is ready when whatever is read next has arrived.
    pub fn copy_heat(&mut self) -> Option<HeatMap> {
        self.heat.as_ref().filter(|_| !self.is_heat_stale)?.copy(self.field.gpu(), &mut self.queue)
    }

    pub fn set_heat(&mut self, heat: Option<HeatMap>) {
        (self.heat, self.is_heat_stale) = (heat, false);
    }

    fn begin<T>(&mut self, read: impl FnOnce(&Field, &mut WorkQueue) -> Pending<T>) -> Pending<T> {
        let pending = read(&self.field, &mut self.queue);
        self.queue.commit();
        pending
    }

    /// Starts to count the cells that are in `region` now.
    pub fn begin_count(&mut self, region: Region) -> Pending<Count> {
        self.begin(|field, queue| field::count(field, queue, region))
    }

    /// Starts to copy the field into main memory.
    pub fn begin_checkpoint(&mut self) -> Pending<Checkpoint> {
        self.begin(|field, queue| field::checkpoint(field, queue, Route::Direct))
    }

    /// The same, but the field runs on meanwhile. It arrives only as long as the engine is fed.
    pub fn begin_checkpoint_in_passing(&mut self) -> Pending<Checkpoint> {
        let route = if self.stepper.tuning().buffers_checkpoints { Route::Buffered } else { Route::Direct };
        self.begin(|field, queue| field::checkpoint(field, queue, route))
    }

    /// Starts to copy the states in `region`, which is empty where it reaches outside the field.
    pub fn begin_reading(&mut self, region: Region) -> Pending<Pattern> {
        self.begin(|field, queue| field::read(field, queue, region))
    }

    /// Starts to find out whether the whole field has these states, cell by cell.
    pub fn begin_comparing(&mut self, states: Arc<Pattern>) -> Pending<bool> {
        self.begin(|field, queue| field::compare(field, queue, states))
    }
}

#[cfg(test)]
impl GpuEngine {
    /// Makes a small field behave like a huge one: all its work waits in the queue, and it runs in sparse passes.
    pub fn act_huge(&mut self) {
        self.queue.limit_steps(4);
        let sparse = super::tuning::Sparse::Always;
        self.stepper = Stepper::new(Tuning { sparse, sparse_generations: 2, ..*self.stepper.tuning() });
    }

    /// The share of the chunks that was awake at the last count, if the field runs in sparse passes.
    pub fn awake_share(&self) -> Option<f64> {
        self.stepper.awake_share()
    }

    /// Submits the next of the queue, for about `cell_updates`.
    pub fn release(&mut self, cell_updates: u64) -> super::queue::Load {
        self.queue.release(cell_updates).0
    }
}
