//! The vector engine: a field in slices of bits where its rule and edge allow that, and else in bytes.

use fearless_simd::Level;

use super::bits::BitField;
use super::bytes::ByteField;
use super::reading;
use crate::life::{
    Blend, Cells, Checkpoint, Count, Engine, EngineError, Grid, Heat, Pattern, Point, Region, Result, Rule,
    Size, Soup, needs_bytes,
};
use crate::platform::{Instant, best_level};

enum Form {
    Bits(Box<BitField>),
    Bytes(Box<ByteField>),
}

macro_rules! either {
    ($form:expr, $field:ident => $work:expr) => {
        match $form {
            Form::Bits($field) => $work,
            Form::Bytes($field) => $work,
        }
    };
}

pub struct VectorEngine {
    level: Level,
    keeps_ages: bool,
    budget: u64,
    form: Form,
}

impl VectorEngine {
    /// An empty field at generation 0.
    pub fn new(grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(best_level(), true, grid, rule)
    }

    /// Takes a quarter of the memory for a rule of two states, whose cells then all count as old.
    pub fn without_ages(grid: Grid, rule: Rule) -> Result<Self> {
        Self::with(best_level(), false, grid, rule)
    }

    /// `level` is one of the [instruction sets](crate::platform::instruction_sets).
    pub fn with(level: Level, keeps_ages: bool, grid: Grid, rule: Rule) -> Result<Self> {
        EngineError::check(grid, rule)?;
        let form = match needs_bytes(grid, rule) {
            true => Form::Bytes(ByteField::new(level, keeps_ages, grid, rule).into()),
            false => Form::Bits(BitField::new(level, keeps_ages, grid, rule)?.into()),
        };
        Ok(Self { level, keeps_ages, budget: u64::MAX, form })
    }

    /// An empty field at generation 0 in an engine like this one.
    pub fn emptied(&self, grid: Grid, rule: Rule) -> Result<Self> {
        Ok(Self::with(self.level, self.keeps_ages, grid, rule)?.with_budget(self.budget))
    }

    /// An unbounded field that needs more bytes is [outgrown](EngineError::Outgrown), even where they are free.
    pub fn with_budget(mut self, budget: u64) -> Self {
        either!(&mut self.form, field => field.budget = budget);
        Self { budget, ..self }
    }

    pub fn bytes(&self) -> Option<&ByteField> {
        if let Form::Bytes(field) = &self.form { Some(field) } else { None }
    }

    pub fn bytes_mut(&mut self) -> Option<&mut ByteField> {
        if let Form::Bytes(field) = &mut self.form { Some(field) } else { None }
    }

    /// How many of a run's last generations must work out the ages, if [`Self::advance_states`] did the others.
    pub fn aged_generations(&self) -> u64 {
        if let Form::Bits(field) = &self.form { field.aged_generations() } else { 0 }
    }

    /// Leaves the ages wrong until [some more generations](Self::aged_generations) have been run by `advance`.
    ///
    /// It stops early after the first pass that ends past the deadline.
    pub fn advance_states(&mut self, generations: u64, deadline: Option<Instant>) -> Result<()> {
        self.generation().checked_add(generations).ok_or(EngineError::CounterFull)?;
        either!(&mut self.form, field => field.advance_states(generations, deadline))
    }

    /// Whether [`Self::advance_states`] has left ages behind, and nothing has run since.
    pub fn are_ages_stale(&self) -> bool {
        matches!(&self.form, Form::Bits(field) if field.are_ages_stale())
    }

    /// How many cells it stores, empty ones included.
    pub fn stored_cells(&self) -> u64 {
        either!(&self.form, field => field.stored_cells())
    }

    /// Whether the whole field repeats every two generations, so that any number of them takes no time.
    pub fn is_asleep(&self) -> bool {
        either!(&self.form, field => field.is_asleep())
    }

    pub fn count_in(&self, region: Region) -> Count {
        either!(&self.form, field => field.count_in(region))
    }

    pub fn cells_in(&self, region: Region) -> Cells {
        either!(&self.form, field => field.cells_in(region))
    }

    /// Has the cells of `region` with their ages, and may have some more.
    pub fn checkpoint_of(&self, region: Region) -> Checkpoint {
        either!(&self.form, field => field.checkpoint_of(region))
    }

    /// Calls `visit` for each 64×64 square in or beside `region` that is not empty, with its top-left cell and
    /// the rows of each bit of [`Cell::bits`](crate::life::Cell::bits).
    pub fn each_square(&self, region: Region, visit: impl FnMut(Point, [&[u64]; 4])) {
        either!(&self.form, field => field.each_square(region, visit));
    }

    pub fn sample_heat(&self, heat: &mut Heat) {
        let family = self.rule().family;
        if !family.is_wide() {
            self.each_square(self.grid().region(), |corner, planes| {
                reading::warm(heat, family, corner, planes)
            });
        }
        heat.forget_oldest();
    }

    pub fn clear(&mut self, region: Region) {
        either!(&mut self.form, field => field.clear(region));
    }

    /// Each cell that the new grid has keeps its place, and its age unless the family changes.
    pub fn configure(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        let (mut next, from) = (self.emptied(grid, rule)?, self.rule().family);
        next.set_generation(self.generation());
        let kept = || self.checkpoint_of(grid.region());
        match &mut next.form {
            Form::Bits(field) if !from.is_wide() => field.take_over(&kept()),
            _ if from == rule.family => next.restore(&Checkpoint { grid, rule, ..kept() })?,
            _ => {
                next.load(&self.cells_in(grid.region()).with_states(|state| from.carry(state, rule.family)))?
            }
        }
        *self = next;
        Ok(())
    }
}

impl Engine for VectorEngine {
    fn grid(&self) -> Grid {
        either!(&self.form, field => field.grid())
    }

    fn rule(&self) -> Rule {
        either!(&self.form, field => field.rule)
    }

    fn generation(&self) -> u64 {
        either!(&self.form, field => field.generation)
    }

    fn set_generation(&mut self, generation: u64) {
        either!(&mut self.form, field => field.set_generation(generation));
    }

    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        if (grid, rule) == (self.grid(), self.rule()) {
            // The check for free memory would count the old cells against the new.
            either!(&mut self.form, field => field.empty());
            self.set_generation(0);
        } else {
            *self = self.emptied(grid, rule)?;
        }
        Ok(())
    }

    fn fill(&mut self, soup: Soup, size: Size) -> Result<()> {
        either!(&mut self.form, field => field.fill(soup, size))
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        either!(&mut self.form, field => field.stamp(pattern, corner, blend))
    }

    fn load(&mut self, cells: &Cells) -> Result<()> {
        either!(&mut self.form, field => field.load(cells))
    }

    fn advance(&mut self, generations: u64) -> Result<()> {
        self.generation().checked_add(generations).ok_or(EngineError::CounterFull)?;
        match &mut self.form {
            Form::Bits(field) => field.advance(generations),
            Form::Bytes(field) => field.advance_states(generations, None),
        }
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    fn count(&mut self) -> Result<Count> {
        Ok(self.count_in(self.grid().region()))
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        Ok(self.cells_in(region).read(region))
    }

    fn cells(&mut self) -> Result<Cells> {
        Ok(self.cells_in(self.grid().region()))
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        Ok(self.checkpoint_of(self.grid().region()))
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.reset(checkpoint.grid, checkpoint.rule)?;
        self.set_generation(checkpoint.generation);
        either!(&mut self.form, field => field.take_over(checkpoint));
        if checkpoint.giant.is_empty() { Ok(()) } else { self.load(&checkpoint.giant) }
    }
}
