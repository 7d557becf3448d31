//! Notices the end of a game while it runs.
//!
//! Counts come at irregular generations, so two equal hashes only propose that the period divides
//! the distance between them. The run then halts for a moment at each divisor in turn, where its
//! cells are compared with a copy. The first that matches is the least period.

use std::collections::HashMap;

use crate::life::{Cells, Count, EngineError, Pending, PolledEngine, Region, Settled};

/// With counts at random generations, this many find a period of millions.
const MOST_HASHES: usize = 8192;
/// For the copy, which takes a bit per cell for two states.
const MOST_BYTES: u64 = 512 << 20;

pub enum PeriodDetector {
    /// The generation at which each hash was last seen.
    Searching(HashMap<u64, u64>),
    Confirming(Box<Check>),
    Found(Settled),
}

pub struct Check {
    /// The earlier of the two counts that were alike.
    proposed_by: Count,
    /// The generation of the copy.
    start: u64,
    copy: CellCopy,
    /// The periods that are left to try, the least one last.
    periods: Vec<u64>,
    /// Whether the cells at the present stop are those of the copy.
    comparison: Option<Pending<bool>>,
}

enum CellCopy {
    Arriving(Pending<Cells>),
    Here(Cells),
}

impl Default for PeriodDetector {
    fn default() -> Self {
        Self::Searching(HashMap::new())
    }
}

impl PeriodDetector {
    pub fn verdict(&self) -> Option<Settled> {
        if let Self::Found(settled) = self { Some(*settled) } else { None }
    }

    pub fn next_stop(&self) -> Option<u64> {
        let Self::Confirming(check) = self else { return None };
        Some(check.start.saturating_add(*check.periods.last()?))
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Confirming(check) if matches!(check.copy, CellCopy::Arriving(_)) || check.comparison.is_some())
    }

    pub fn consider(&mut self, count: Count, engine: &mut dyn PolledEngine) {
        let (grid, rule) = (engine.grid(), engine.rule());
        if count.population == 0 && !rule.fills_space() && self.verdict().is_none() {
            *self = Self::Found(Settled::new(count.generation, 1, 0, grid));
        }
        let Self::Searching(seen) = self else { return };
        if seen.len() == MOST_HASHES {
            seen.retain(|hash, _| hash >> (count.generation % 64) & 1 == 0);
        }
        let key = count.hash ^ u64::from(rule.is_stored_inverted(count.generation));
        let planes = u64::from(rule.family.states().next_power_of_two().ilog2());
        let earlier = seen.insert(key, count.generation).filter(|&seen| seen < count.generation);
        if let Some(earlier) = earlier.filter(|_| engine.stored_cells() / 8 * planes <= MOST_BYTES) {
            let mut periods = Settled::possible_periods(count.generation - earlier, rule);
            periods.reverse();
            *self = Self::Confirming(Box::new(Check {
                proposed_by: Count { generation: earlier, ..count },
                start: engine.generation(),
                copy: CellCopy::Arriving(engine.begin_cells(Region::EVERYWHERE)),
                periods,
                comparison: None,
            }));
        }
    }

    /// Compares the cells if the run stands at a stop, and takes in what has arrived.
    pub fn advance(&mut self, engine: &mut dyn PolledEngine) -> Result<(), EngineError> {
        let Some(stop) = self.next_stop() else { return Ok(()) };
        let Self::Confirming(check) = self else { return Ok(()) };
        match check.matches_at(stop, engine) {
            Ok(None) => {}
            Ok(Some(true)) => {
                let Count { generation, population, .. } = check.proposed_by;
                *self = Self::Found(Settled::new(generation, stop - check.start, population, engine.grid()));
            }
            Ok(Some(false)) if check.periods.len() > 1 && engine.generation() == stop => {
                check.periods.pop();
            }
            Err(error) if error.is_of_device() => return Err(error),
            // The hashes were alike by chance, single steps have passed the stop, or memory is short.
            Ok(Some(false)) | Err(_) => *self = Self::default(),
        }
        Ok(())
    }
}

impl Check {
    /// Whether the cells at generation `stop` are known to be those of the copy, or `None` while that is open.
    fn matches_at(&mut self, stop: u64, engine: &mut dyn PolledEngine) -> Result<Option<bool>, EngineError> {
        if let CellCopy::Arriving(pending) = &mut self.copy
            && let Some(cells) = pending.poll().transpose()?
        {
            self.copy = CellCopy::Here(cells);
        }
        let Some(comparison) = &mut self.comparison else {
            if let CellCopy::Here(copy) = &self.copy
                && engine.generation() == stop
            {
                self.comparison = Some(engine.begin_comparing(copy.clone()));
            }
            return Ok((engine.generation() > stop).then_some(false));
        };
        let is_same = comparison.poll().transpose();
        self.comparison.take_if(|_| is_same != Ok(None));
        is_same
    }
}

#[cfg(test)]
mod tests {
    use super::PeriodDetector;
    use crate::gpu::GpuEngine;
    use crate::life::{Blend, Count, Edge, Engine, Grid, Pattern, Point, Rule, Size};

    #[test]
    fn equal_hashes_alone_prove_nothing() {
        let grid = Grid::new(Size::square(64), Edge::Torus);
        let mut engine = GpuEngine::new(&crate::gpu::testing::gpu(), grid, Rule::LIFE).unwrap();
        engine.stamp(&Pattern::from_picture(".O./..O/OOO"), Point::ZERO, Blend::Over).unwrap();
        let mut detector = PeriodDetector::default();
        for generation in [0, 12] {
            detector.consider(Count { generation, population: 5, hash: 7, ..Count::default() }, &mut engine);
        }
        let mut stops = Vec::new();
        while let Some(stop) = detector.next_stop() {
            engine.advance(stop - engine.generation()).unwrap();
            detector.advance(&mut engine).unwrap();
            stops.push(stop);
        }
        stops.dedup();
        assert_eq!((stops, detector.verdict()), (vec![1, 2, 3, 4, 6, 12], None));
    }
}
