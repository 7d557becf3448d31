//! Says what a source of growth is, by the law that its population follows when it is alone.

use std::cmp::Ordering;

use super::bitmap::Bitmap;
use super::md5::md5;
use super::species::Species;
use crate::cpu::VectorEngine;
use crate::life::{Cells, Engine, Grid, Point, Rule};
use crate::settle::Rhythm;

/// How many generations are counted: at first, and at most.
const COUNTED: [usize; 2] = [1 << 8, 1 << 14];
/// What has more cells than this is not waited for.
const MOST_CELLS: u128 = 1 << 17;

/// Cells that come back after `period` generations, moved by `shift`, and have made others on the way.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Source {
    pub cells: Bitmap,
    pub period: usize,
    pub shift: Point,
}

impl Source {
    /// Its species and how far that moves in its own period, unless it stops growing or wrecks itself.
    pub fn species(&self, rule: Rule) -> Option<(Species, Point)> {
        let mut engine = VectorEngine::without_ages(Grid::PLANE, rule).ok()?;
        engine.load(&Cells::of(&self.cells.pattern(), self.cells.region().corner)).ok()?;
        let (mut populations, mut periods) = (Vec::new(), COUNTED[0].div_ceil(self.period).max(8));
        loop {
            while populations.len() < periods * self.period {
                populations.push(engine.count().ok()?.population);
                engine.advance(1).ok()?;
            }
            let due = self.cells.clone().moved(self.shift * periods as i64);
            if !due.is_within(&Bitmap::read(&engine.cells_in(due.region()), Grid::PLANE, due.region())) {
                return None;
            }
            let (counted, last) = (populations.len(), *populations.last()?);
            if let Some(rhythm) = Rhythm::of(&populations).filter(|rhythm| rhythm.first <= counted / 2) {
                let code = || linear_code(&populations[rhythm.first..], rhythm.period);
                return (rhythm.trend == Some(Ordering::Greater))
                    .then(|| self.named(code(), rhythm.period, rule));
            } else if counted >= COUNTED[1] || last > MOST_CELLS {
                let code = format!("zz_p{}", self.period);
                return (last > 2 * populations[0]).then(|| self.named(code, self.period, rule));
            }
            periods *= 2;
        }
    }

    /// The period is that of the population, unless the source moves by no whole cells in that time.
    fn named(&self, code: String, period: usize, rule: Rule) -> (Species, Point) {
        let travel = self.shift * period as i64;
        let (period, shift) = match travel % self.period as i64 {
            Point::ZERO => (period, travel / self.period as i64),
            _ => (self.period, self.shift),
        };
        (Species::new(code, rule, period as u32, shift, self.cells.pattern()), shift)
    }
}

/// Catagolue's: the period, after how many generations the gain per period is the same again, and three sums over a period.
fn linear_code(populations: &[u128], period: usize) -> String {
    let gain =
        |from: usize, generations: usize| populations[from + generations] as i128 - populations[from] as i128;
    let repeats = |&distance: &usize| (0..period).all(|i| gain(i, period) == gain(i + distance, period));
    let distance = (1..period).find(repeats).unwrap_or(period);
    let [sum, squares, cubes] =
        [1, 2, 3].map(|power| (0..period).map(|i| gain(i, distance).pow(power)).sum::<i128>());
    format!("yl{period}_{distance}_{sum}_{}", md5(format!("{squares}#{cubes}").as_bytes()))
}
