//! Says what a source of growth is, by the law that its population follows when it is alone.

use std::cmp::Ordering;

use super::bitmap::Bitmap;
use super::md5::md5;
use super::species::Species;
use crate::cpu::VectorEngine;
use crate::life::{Cells, Engine, Grid, Point, Rule};
use crate::settle::Rhythm;

/// How many generations are run: at first, at most for a source without its smoke, and at most for any other.
const GENERATIONS: [usize; 3] = [1 << 8, 1 << 12, 1 << 14];
/// What has more cells than this is not waited for.
const MOST_CELLS: u128 = 1 << 17;

/// Cells that come back after `period` generations, moved by `shift`, and have made others on the way.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Source {
    pub cells: Bitmap,
    /// The objects that it has made. There is none if its smoke does not come back with it, or not within sight.
    pub wake: Option<Bitmap>,
    pub period: usize,
    pub shift: Point,
}

impl Source {
    /// With its first cell at the origin.
    pub fn shape(&self) -> Self {
        let home = |cells: &Bitmap| cells.clone().moved(-self.cells.anchor()).trimmed();
        Self { cells: home(&self.cells), wake: self.wake.as_ref().map(home), ..*self }
    }

    /// Its species and how far that moves in its own period, unless it stops growing or wrecks itself.
    pub fn species(&self, rule: Rule) -> Option<(Species, Point)> {
        let mut engine = VectorEngine::without_ages(Grid::PLANE, rule).ok()?;
        let start = self.cells.union(self.wake.as_ref().unwrap_or(&self.cells));
        engine.load(&Cells::of(&start.pattern(), start.region().corner)).ok()?;
        let (mut populations, mut periods) = (Vec::new(), GENERATIONS[0].div_ceil(self.period).max(8));
        // Without its smoke it may follow another law than it does on the field, so none is looked for.
        let (stride, most) =
            if self.wake.is_some() { (1, GENERATIONS[2]) } else { (self.period, GENERATIONS[1]) };
        loop {
            while engine.generation() < (periods * self.period) as u64 {
                populations.push(engine.count().ok()?.population);
                engine.advance(stride as u64).ok()?;
            }
            let due = self.cells.clone().moved(self.shift * periods as i64);
            due.is_within(&Bitmap::read(&engine.cells_in(due.region()), Grid::PLANE, due.region()))
                .then_some(())?;
            let (counted, last) = (populations.len(), *populations.last()?);
            if let Some(rhythm) =
                Rhythm::of(&populations).filter(|it| self.wake.is_some() && it.first <= counted / 2)
            {
                let code = || linear_code(&populations[rhythm.first..], rhythm.period);
                return (rhythm.trend == Some(Ordering::Greater))
                    .then(|| self.named(code(), rhythm.period, rule));
            } else if counted * stride >= most || last > MOST_CELLS {
                let has_grown = last > populations[counted / 2] + populations[counted / 2] / 4;
                return has_grown.then(|| self.named(format!("zz_p{}", self.period), self.period, rule));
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
