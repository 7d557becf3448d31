//! The automatic engine as an [`Engine`].

use super::CpuEngineKind::{self, Vector};
use super::engine::FEW_BLOCKS;
use super::recent::Recent;
use super::{AutoEngine, Choice};
use crate::cpu::{BLOCK_LEVEL, VectorEngine};
use crate::hashlife::HashLife;
use crate::life::cells::LEAF_LEVEL;
use crate::life::{
    Blend, Cells, Checkpoint, Count, Engine, EngineError, Grid, Pattern, Point, Region, Result, Rule, Size,
    Soup,
};

/// Whether a pattern is large, and either repeats its squares or leaves most of each block empty.
fn suits_hashlife(cells: &Cells) -> bool {
    let blocks = cells.squares(BLOCK_LEVEL);
    let is_sparse = || cells.squares(LEAF_LEVEL) / 16 < blocks;
    blocks > FEW_BLOCKS && (cells.is_repetitive() || is_sparse())
}

impl Engine for AutoEngine {
    fn grid(&self) -> Grid {
        self.vector.grid()
    }

    fn rule(&self) -> Rule {
        self.vector.rule()
    }

    fn generation(&self) -> u64 {
        self.recent.as_ref().map_or(self.vector.generation(), Recent::generation)
    }

    fn set_generation(&mut self, generation: u64) {
        if self.recent.is_some() {
            let has_ages = self.vector.aged_generations() > 0 && self.giant().is_none();
            if let Some(Ok(expanded)) = has_ages.then(|| self.excerpt(Region::EVERYWHERE)) {
                (self.vector, self.recent) = (expanded, None);
            } else {
                let cells = self.cells_in(Region::EVERYWHERE);
                self.hashlife().reload(&cells, generation);
                self.recent = Some(Recent::new(generation, cells, self.vector.aged_generations()));
            }
        }
        self.vector.set_generation(generation);
        self.start_afresh();
    }

    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        self.vector.reset(grid, rule)?;
        self.recent = None;
        self.start_afresh();
        Ok(())
    }

    fn fill(&mut self, soup: Soup, size: Size) -> Result<()> {
        self.vector.fill(soup, size)?;
        self.drop_hashlife_cells();
        self.start_afresh();
        Ok(())
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        if let Some(recent) = &self.recent {
            let region = Region::new(corner, pattern.size());
            let mut part = VectorEngine::without_ages(self.grid(), self.rule())?;
            part.load(&recent.cells().cropped(region))?;
            part.stamp(pattern, corner, blend)?;
            self.edit_hashlife(recent.cells().without(region).joined(&part.cells()?));
        } else {
            self.vector.stamp(pattern, corner, blend)?;
        }
        self.start_afresh();
        Ok(())
    }

    fn load(&mut self, cells: &Cells) -> Result<()> {
        self.drop_hashlife_cells();
        self.start_afresh();
        let needs_hashlife = match self.choice {
            Choice::Only(Vector) => return self.vector.load(cells),
            Choice::Only(CpuEngineKind::HashLife) => true,
            Choice::Auto => {
                suits_hashlife(cells) || matches!(self.vector.load(cells), Err(EngineError::Outgrown { .. }))
            }
        };
        if needs_hashlife {
            let cells = cells.cropped(Region::EVERYWHERE);
            self.start_hashlife(if cells.highest_state() > 1 { cells.with_states(|_| 1) } else { cells })?;
            self.start_afresh();
        }
        Ok(())
    }

    fn advance(&mut self, generations: u64) -> Result<()> {
        self.advance_until(generations, None)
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
        match self.giant() {
            Some(giant) => {
                Ok(Checkpoint { giant, ..Checkpoint::empty(self.grid(), self.rule(), self.generation()) })
            }
            None if self.recent.is_some() => self.excerpt(Region::EVERYWHERE)?.checkpoint(),
            None => self.vector.checkpoint(),
        }
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        if checkpoint.giant.is_empty()
            || self.options.choice == Choice::Only(Vector)
            || !HashLife::runs(checkpoint.grid, checkpoint.rule)
        {
            self.vector.restore(checkpoint)?;
            self.recent = None;
        } else {
            self.vector.restore(&Checkpoint::empty(
                checkpoint.grid,
                checkpoint.rule,
                checkpoint.generation,
            ))?;
            self.start_hashlife(checkpoint.giant.clone())?;
        }
        self.start_afresh();
        Ok(())
    }
}
