//! Watches the margin of a field that stands in for the unbounded plane.

use crate::app::Plane;
use crate::life::{Blend, Checkpoint, Count, Engine, Grid, Pattern, Point, Region, Result, Rule, Soup};

/// The band along the edge that is looked at first. While it is empty, as many generations are safe.
const WIDEST_BAND: u32 = 1024;
/// Cells that come closer than this count as having reached the edge.
const NARROWEST_BAND: u32 = 4;

/// An engine that stops now and then to see whether the cells are still clear of the edge.
pub struct MarginWatch<'a> {
    engine: &'a mut dyn Engine,
    is_unbounded: [bool; 2],
    /// The last generation that is known to be the plane's.
    exact_until: u64,
    /// It narrows as the cells come closer. There is none once they have arrived.
    band: Option<u32>,
}

impl<'a> MarginWatch<'a> {
    /// The engine must be at the start of its run.
    pub fn new(engine: &'a mut dyn Engine, plane: Plane) -> Self {
        let safe = if plane.is_used() { plane.exact_generations() } else { u64::MAX };
        let exact_until = engine.generation().saturating_add(safe);
        Self { engine, is_unbounded: plane.open_sides(0), exact_until, band: Some(WIDEST_BAND) }
    }

    /// The last generation that is the plane's, if the engine is beyond it.
    pub fn left_the_plane(&self) -> Option<u64> {
        Some(self.exact_until).filter(|&last| last < self.engine.generation())
    }

    fn is_clear(&mut self, band: u32) -> Result<bool> {
        let end = self.engine.grid().size.as_point();
        for axis in (0..2).filter(|&axis| self.is_unbounded[axis]) {
            let (mut near_end, mut far_start) = (end, Point::ZERO);
            (near_end[axis], far_start[axis]) = (band.into(), end[axis] - i64::from(band));
            for strip in [Region::between(Point::ZERO, near_end), Region::between(far_start, end)] {
                if self.engine.read(strip)?.population() > 0 {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

impl Engine for MarginWatch<'_> {
    fn advance(&mut self, mut generations: u64) -> Result<()> {
        while let Some(band) = self.band {
            let safe = self.exact_until - self.engine.generation();
            if generations <= safe || self.exact_until == u64::MAX {
                break;
            }
            self.engine.advance(safe)?;
            generations -= safe;
            if self.is_clear(band)? {
                let reach = self.engine.rule().neighbourhood.reach();
                self.exact_until = self.exact_until.saturating_add((band / reach).into());
            } else {
                self.band = Some(band / 2).filter(|&band| band >= NARROWEST_BAND);
            }
        }
        self.engine.advance(generations)
    }

    fn grid(&self) -> Grid {
        self.engine.grid()
    }

    fn rule(&self) -> Rule {
        self.engine.rule()
    }

    fn generation(&self) -> u64 {
        self.engine.generation()
    }

    fn set_generation(&mut self, generation: u64) {
        self.engine.set_generation(generation);
    }

    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        self.engine.reset(grid, rule)
    }

    fn fill(&mut self, soup: Soup) -> Result<()> {
        self.engine.fill(soup)
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        self.engine.stamp(pattern, corner, blend)
    }

    fn prepare(&mut self, generations: u64) -> Result<()> {
        self.engine.prepare(generations)
    }

    fn finish(&mut self) -> Result<()> {
        self.engine.finish()
    }

    fn count(&mut self) -> Result<Count> {
        self.engine.count()
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        self.engine.read(region)
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        self.engine.checkpoint()
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.engine.restore(checkpoint)
    }
}
