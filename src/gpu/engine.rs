//! A field on the GPU with the means to run it. If its queue is paced, only `flush` waits for the GPU.

use super::Gpu;
use super::field::{self, Field, HeatMap};
use super::growth::{Footprint, Growth};
use super::kernels::Use;
use super::queue::WorkQueue;
use super::self_test::SelfTester;
use super::stepper::{self, Allowance, CompiledKernel, Stepper};
use super::tuning::Tuning;
use crate::life::{Blend, Change, Edge, EngineError, Grid, Pattern, Point, Region, Result, Rule, Soup};

/// A stamp that brings more than one live cell for this many of the field is taken for a soup.
const CELLS_PER_SOUP_CELL: u64 = 16;

/// With fewer safe generations than this, a field is surveyed before it runs on.
const SHORTEST_SAFE_RUN: u64 = 32;

pub struct GpuEngine {
    pub(super) field: Field,
    pub(super) queue: WorkQueue,
    pub(super) stepper: Stepper,
    pub(super) growth: Growth,
    pub(super) heat: Option<HeatMap>,
    pub(super) self_tester: SelfTester,
    /// How a kernel is tested that ends its runs without ages, if any may.
    pub(super) alone: Option<Use>,
    /// Whether nothing has been put on the field since it was made.
    is_new: bool,
    /// The last kernel with ages that was found to be trusted, and what it is for.
    pub(super) trusted: Option<((Rule, Edge), CompiledKernel)>,
}

impl GpuEngine {
    /// An empty field at generation 0, whose work is submitted as it comes.
    pub fn new(gpu: &Gpu, grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(gpu, gpu.tuning(), false, grid, rule)
    }

    /// One whose long work waits in its queue, from which its owner feeds the GPU.
    pub fn paced(gpu: &Gpu, grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(gpu, gpu.tuning(), true, grid, rule)
    }

    pub(super) fn with(gpu: &Gpu, tuning: Tuning, is_paced: bool, grid: Grid, rule: Rule) -> Result<Self> {
        let queue = WorkQueue::new(gpu, is_paced);
        let field =
            Field::new(gpu, queue.job_buffer(), (grid, Growth::room_for(grid, Region::default())), rule)?;
        let mut stepper = Stepper::new(tuning);
        stepper.forget(&field);
        let (growth, self_tester) = Default::default();
        Ok(Self {
            field,
            queue,
            stepper,
            growth,
            heat: None,
            self_tester,
            alone: None,
            is_new: true,
            trusted: None,
        })
    }

    /// Its long runs leave all cells old, so that it may never have to compile the kernel with ages.
    ///
    /// `fills` tells whether the field will begin with a soup, and not with cells that are loaded.
    pub fn without_ages(self, fills: bool) -> Self {
        // The kernel without ages is then the first, so it pays for a small job too.
        let stepper = Stepper::new(Tuning { worth_packing: 0, ..*self.stepper.tuning() });
        Self { alone: Some(Use::Alone { fills }), stepper, ..self }
    }

    pub fn gpu(&self) -> &Gpu {
        self.field.gpu()
    }

    /// Where its cells were at the last survey or edit.
    pub fn footprint(&self) -> Footprint {
        self.growth.known()
    }

    /// Each with its cells. They hold until the engine next changes.
    pub fn tiles(&self) -> impl Iterator<Item = (Region, &wgpu::TextureView)> {
        let (corner, current) = (self.field.region().corner, self.field.current());
        self.field.tiles().iter().map(move |tile| (tile.region().moved(corner), tile.view(current)))
    }

    /// Whether no generation can be planned until a self-test, a count or a survey has ended.
    pub(super) fn is_waiting(&self) -> bool {
        self.self_tester.is_busy() || self.stepper.is_waiting() || self.growth.is_surveying()
    }

    /// See [`Stepper::plan`]. While a kernel is being tested, nothing is recorded.
    pub(super) fn plan(&mut self, wanted: u64, allowance: Allowance) -> Result<()> {
        let room = u64::MAX - self.field.generation();
        if room < wanted.min(1) {
            return Err(EngineError::CounterFull);
        }
        let wanted = wanted.min(room);
        let wanted @ 1.. = wanted.min(self.make_room(wanted)?) else { return Ok(()) };
        if let Some(kernels) = self.kernels(self.stepper.method(&self.field, wanted), wanted)? {
            self.stepper.plan((&mut self.field, &mut self.queue), &kernels, wanted, allowance);
        }
        self.gpu().check()
    }

    /// Tells how many generations are safe. That is none while the field is surveyed.
    fn make_room(&mut self, wanted: u64) -> Result<u64> {
        let (grid, generation) = (self.field.grid(), self.field.generation());
        if self.growth.is_surveying() {
            return Ok(0);
        } else if self.growth.is_current(&self.field) && !self.stepper.is_amid_run() {
            let region = Growth::fitting(grid, self.field.region(), self.growth.known().region)?;
            self.store(grid, self.field.rule(), region).map_err(|error| match error {
                EngineError::TooLarge { .. } => EngineError::Outgrown { generation },
                error => error,
            })?;
        } else if self.growth.safe_generations(&self.field) < wanted.min(SHORTEST_SAFE_RUN)
            && !self.stepper.is_amid_run()
        {
            self.growth.await_survey(field::survey(&self.field, &mut self.queue));
            self.queue.commit();
            return Ok(0);
        }
        Ok(self.growth.safe_generations(&self.field))
    }

    /// Makes the textures hold `region`. The cells that it has keep their places, their ages and their heat.
    fn store(&mut self, grid: Grid, rule: Rule, region: Region) -> Result<()> {
        if region == self.field.region() {
            self.field.configure(grid, rule);
        } else {
            let moved = if self.is_new {
                let mut fresh = Field::new(self.field.gpu(), self.queue.job_buffer(), (grid, region), rule)?;
                fresh.set_generation(self.field.generation());
                fresh
            } else {
                field::relocate(&self.field, &mut self.queue, (grid, region), rule)?
            };
            self.replace_field(moved);
            self.heat = self.heat.take().and_then(|heat| heat.carried(&self.field, &mut self.queue));
            self.stepper.forget(&self.field);
            self.queue.commit();
        }
        Ok(())
    }

    /// For each of the [tiles](GpuEngine::tiles): its words of `region` in some generations, 8 at most.
    pub fn look_ahead(&self, generations: u32, region: Region) -> Vec<Option<wgpu::TextureView>> {
        let look = |kernel| stepper::look_ahead((&self.field, &self.queue), kernel, generations, region);
        self.kernel_for_looking_ahead().map_or_else(Vec::new, look)
    }

    /// There is one only while somebody keeps warming it.
    pub fn heat(&self) -> Option<&HeatMap> {
        self.heat.as_ref().filter(|heat| heat.clock().at(self.field.generation()).is_some())
    }

    /// The cells that a change brings to the field.
    pub fn footprint_of(change: Change) -> Footprint {
        let (region, population) = match change {
            Change::Restore(checkpoint) => (checkpoint.extent(), checkpoint.bytes() as u128 / 16),
            Change::Fill(soup, size) => (Region::centred(size), (soup.density * size.cells() as f64) as u128),
            Change::Stamp(pattern, corner, Blend::Over | Blend::Replace) => {
                (pattern.bounds().unwrap_or_default().moved(corner), pattern.population().into())
            }
            Change::Load(cells, _) => (cells.bounds(), cells.population()),
            Change::Reset(..)
            | Change::Configure(..)
            | Change::Stamp(_, _, Blend::Erase)
            | Change::Clear(_) => {
                return Footprint::default();
            }
        };
        Footprint { region, population }
    }

    /// Where the cells may be after a change.
    pub fn footprint_after(&self, change: Change) -> Footprint {
        let kept = match change {
            Change::Reset(..) | Change::Restore(_) | Change::Fill(..) => Footprint::default(),
            // Nobody has kept track of a bounded field's cells.
            _ if self.field.grid().is_bounded() => {
                Footprint { region: self.field.region(), population: self.field.size().cells().into() }
            }
            _ => self.growth.footprint(&self.field),
        };
        kept.joined(Self::footprint_of(change))
    }

    fn replace_field(&mut self, field: Field) {
        field::retire(std::mem::replace(&mut self.field, field), &mut self.queue);
    }

    /// Empties the field, which then stores `region`.
    fn start_over(
        &mut self,
        space @ (grid, region): (Grid, Region),
        rule: Rule,
        generation: u64,
    ) -> Result<()> {
        if region == self.field.region() {
            field::fill(&mut self.field, &mut self.queue, Soup::new(0.0, 0));
            self.field.configure(grid, rule);
        } else {
            let fresh = Field::new(self.field.gpu(), self.queue.job_buffer(), space, rule)?;
            self.queue.discard_unread();
            self.replace_field(fresh);
        }
        self.field.set_generation(generation);
        self.stepper.start_over(&self.field, false);
        Ok(())
    }

    fn fill_region(&mut self, soup: Soup, filled: Region, region: Region) -> Result<()> {
        let (grid, rule) = (self.field.grid(), self.field.rule());
        if filled == self.field.region() {
            field::fill(&mut self.field, &mut self.queue, soup);
        } else {
            let mut whole = Field::new(self.field.gpu(), self.queue.job_buffer(), (grid, filled), rule)?;
            whole.set_generation(self.field.generation());
            field::fill_new(&mut whole, &mut self.queue, soup);
            let moved = field::relocate(&whole, &mut self.queue, (grid, region), rule)?;
            field::retire(whole, &mut self.queue);
            self.replace_field(moved);
        }
        Ok(())
    }

    /// A change that is refused leaves the field as it was.
    pub(super) fn apply(&mut self, change: Change) -> Result<()> {
        let before = (self.field.grid(), self.field.rule());
        let (grid, rule) = match change {
            Change::Reset(grid, rule, _) | Change::Configure(grid, rule) => (grid, rule),
            Change::Restore(checkpoint) => (checkpoint.grid, checkpoint.rule),
            _ => before,
        };
        EngineError::check(grid, rule)?;
        let after = if grid.is_bounded() { Footprint::default() } else { self.footprint_after(change) };
        let region = Growth::fitting(grid, self.field.region(), after.region)?;
        let many = u128::from(region.cells() / CELLS_PER_SOUP_CELL);
        let mut is_soup = false;
        match change {
            Change::Reset(_, _, generation) => {
                self.start_over((grid, region), rule, generation)?;
                self.heat = None;
            }
            Change::Restore(checkpoint) => {
                self.start_over((grid, region), rule, checkpoint.generation)?;
                field::upload(&mut self.field, &mut self.queue, checkpoint);
                field::load_cells(&self.field, &mut self.queue, &checkpoint.giant);
            }
            Change::Configure(..) => {
                self.store(grid, rule, region)?;
                if rule.family != before.1.family {
                    field::forget_countdowns(&mut self.field, &mut self.queue);
                }
            }
            Change::Fill(soup, size) => {
                self.fill_region(soup, Region::centred(size), region)?;
                is_soup = true;
            }
            Change::Stamp(pattern, corner, blend) => {
                self.store(grid, rule, region)?;
                field::stamp(&self.field, &mut self.queue, pattern, corner, blend);
                is_soup = blend != Blend::Erase
                    && u128::from(pattern.size().cells()) > many
                    && u128::from(pattern.population()) > many;
            }
            Change::Load(cells, part) => {
                self.store(grid, rule, region)?;
                let load = if self.is_new { field::upload_cells } else { field::load_cells };
                load(&self.field, &mut self.queue, &cells.cropped(part));
                is_soup = cells.population() > many;
            }
            Change::Clear(cleared) => {
                self.store(grid, rule, region)?;
                let Region { corner, extent } = cleared.intersection(region).unwrap_or_default();
                let nothing = Pattern::new(Region { corner: Point::ZERO, extent }.size());
                field::stamp(&self.field, &mut self.queue, &nothing, corner, Blend::Replace);
            }
        }
        self.is_new = false;
        let Self { field, queue, stepper, .. } = self;
        if is_soup {
            stepper.start_over(field, true);
        }
        if is_soup || before != (grid, rule) {
            queue.forget_rates();
        }
        self.heat = self.heat.take().and_then(|heat| heat.carried(field, queue));
        self.growth = Growth::new(after, field.generation());
        field.revise();
        stepper.forget(field);
        queue.commit();
        self.gpu().check()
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
