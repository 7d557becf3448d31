//! The field, whichever engine has it.

use super::CpuEngineKind::{self, Vector};
use super::period::PeriodSearch;
use super::recent::Recent;
use super::turns::{TrialTimes, Turns, USUAL_TRIALS};
use super::{AutoOptions, Choice};
use crate::cpu::{BLOCK_LEVEL, VectorEngine};
use crate::hashlife::{HashLife, default_budget};
use crate::life::{Cells, Count, Engine, Grid, Region, Result, Rule};

/// So many blocks are expanded in a moment.
pub(super) const FEW_BLOCKS: u64 = 1 << 8;

pub struct AutoEngine {
    pub(super) options: AutoOptions,
    /// As the options say, unless the field rules one engine out.
    pub(super) choice: Choice,
    /// It always has the grid and the rule, and the field unless that is in `recent`.
    pub(super) vector: VectorEngine,
    /// Made when it is first needed, and kept for what it has learnt.
    pub(super) hashlife: Option<HashLife>,
    /// The field, while HashLife has it.
    pub(super) recent: Option<Recent>,
    /// The generation at which HashLife got a copy of the vector engine's field.
    pub(super) copied_generation: Option<u64>,
    pub(super) trial_times: TrialTimes,
    /// How many generations are wanted, where a call asks for only a part of them.
    pub(super) demand: u64,
    /// The field is a giant that only HashLife can run, and is asked for runs that suit it.
    pub(super) is_leaping: bool,
    pub(super) turns: Turns,
    pub(super) period: PeriodSearch,
    pub(super) generations_of: [u64; 2],
}

impl AutoEngine {
    /// An empty field at generation 0.
    pub fn new(grid: Grid, rule: Rule, options: AutoOptions) -> Result<Self> {
        let make = if options.keeps_ages { VectorEngine::new } else { VectorEngine::without_ages };
        let mut engine = Self {
            options,
            choice: options.choice,
            vector: make(grid, rule)?.with_budget(options.budget.unwrap_or(u64::MAX)),
            hashlife: None,
            recent: None,
            copied_generation: None,
            trial_times: USUAL_TRIALS,
            demand: 0,
            is_leaping: false,
            turns: Turns::new(Vector, USUAL_TRIALS),
            period: PeriodSearch::default(),
            generations_of: [0; 2],
        };
        engine.start_afresh();
        Ok(engine)
    }

    /// The engine that has done the most generations. Before any, it is the one that has the field.
    pub fn busiest(&self) -> CpuEngineKind {
        let [vector, hashlife] = self.generations_of;
        if (hashlife, self.recent.is_some()) > (vector, false) { CpuEngineKind::HashLife } else { Vector }
    }

    /// Whether HashLife has lost much time for lack of memory.
    pub fn has_thrashed(&self) -> bool {
        self.hashlife.as_ref().is_some_and(HashLife::has_thrashed)
    }

    /// The vector engine, if it has the field.
    pub fn vector(&self) -> Option<&VectorEngine> {
        self.recent.is_none().then_some(&self.vector)
    }

    /// If HashLife has the field: its cells, and those of some generations ago unless they are newborn.
    pub fn trees(&self) -> Option<(&Cells, Option<&Cells>)> {
        self.recent.as_ref().map(|recent| (recent.cells(), recent.earlier()))
    }

    /// An engine that has the cells of `region` with their ages, and may have wrong ones around it.
    pub fn excerpt(&self, region: Region) -> Result<VectorEngine> {
        let mut engine = self.vector.emptied(self.grid(), self.rule())?;
        match &self.recent {
            Some(recent) => recent.replay(region, &mut engine)?,
            None => engine.restore(&self.vector.checkpoint_of(region))?,
        }
        Ok(engine)
    }

    pub fn count_in(&self, region: Region) -> Count {
        let Some(recent) = &self.recent else { return self.vector.count_in(region) };
        let (generation, cells) = (recent.generation(), recent.cells().cropped(region));
        let (population, bounds, hash) = (cells.population(), cells.bounds(), cells.hash());
        Count { generation, population, second_colour: 0, bounds, hash }
    }

    pub fn cells_in(&self, region: Region) -> Cells {
        self.recent.as_ref().map_or_else(|| self.vector.cells_in(region), |it| it.cells().cropped(region))
    }

    pub fn clear(&mut self, region: Region) {
        match &self.recent {
            Some(recent) => self.edit_hashlife(recent.cells().without(region)),
            None => self.vector.clear(region),
        }
        self.start_afresh();
    }

    /// Each cell that the new grid has keeps its place. It keeps its age too, except in a giant.
    pub fn configure(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        match self.giant() {
            Some(cells) if HashLife::runs(grid, rule) => {
                self.vector.set_generation(self.generation());
                self.vector.configure(grid, rule)?;
                self.start_hashlife(cells)?;
            }
            _ if self.recent.is_some() => {
                let mut expanded = self.excerpt(grid.region())?;
                expanded.configure(grid, rule)?;
                (self.vector, self.recent) = (expanded, None);
            }
            _ => self.vector.configure(grid, rule)?,
        }
        self.start_afresh();
        Ok(())
    }

    /// The cells, if HashLife has them and they would take long to expand.
    pub(super) fn giant(&self) -> Option<Cells> {
        self.recent
            .as_ref()
            .map(Recent::cells)
            .filter(|cells| {
                cells.population() >> (2 * BLOCK_LEVEL) > FEW_BLOCKS.into()
                    || cells.squares(BLOCK_LEVEL) > FEW_BLOCKS
            })
            .cloned()
    }

    pub(super) fn hashlife(&mut self) -> &mut HashLife {
        let (rule, budget) = (self.rule(), self.options.budget);
        self.hashlife.take_if(|hashlife| hashlife.rule() != rule);
        self.hashlife.get_or_insert_with(|| HashLife::new(rule, budget.unwrap_or_else(default_budget)))
    }

    /// Gives HashLife a field of newborn cells at the vector engine's generation, and empties that.
    pub(super) fn start_hashlife(&mut self, cells: Cells) -> Result<()> {
        let generation = self.vector.generation();
        self.vector.reset(self.grid(), self.rule())?;
        self.hashlife().load(&cells, generation);
        self.recent = Some(Recent::new(generation, cells, self.vector.aged_generations()));
        self.copied_generation = None;
        Ok(())
    }

    pub(super) fn edit_hashlife(&mut self, cells: Cells) {
        let generation = self.generation();
        self.hashlife().reload(&cells, generation);
        self.recent.iter_mut().for_each(|recent| recent.push(generation, cells.clone()));
    }

    /// Leaves the vector engine at the field's generation, in charge of it, and without HashLife's cells.
    pub(super) fn drop_hashlife_cells(&mut self) {
        if let Some(recent) = self.recent.take() {
            self.vector.set_generation(recent.generation());
        }
    }

    /// After a change, nothing is known about the field's speed or period.
    pub(super) fn start_afresh(&mut self) {
        let (grid, rule) = (self.grid(), self.rule());
        self.choice = match (HashLife::runs(grid, rule), self.is_leaping) {
            (true, true) => Choice::Only(CpuEngineKind::HashLife),
            (true, false) => self.options.choice,
            (false, _) => Choice::Only(Vector),
        };
        self.hashlife.take_if(|hashlife| hashlife.rule() != rule || !HashLife::runs(grid, rule));
        let first = match self.choice {
            Choice::Only(kind) => kind,
            Choice::Auto if self.recent.is_some() => CpuEngineKind::HashLife,
            Choice::Auto => Vector,
        };
        self.turns = Turns::new(first, self.trial_times).bold(self.is_leaping);
        (self.period, self.copied_generation) = Default::default();
    }
}
