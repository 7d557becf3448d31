//! Traces cells that have come back through the generations in between, to what they need and what they make.

use super::bitmap::Bitmap;
use super::clusters::{self, Piece, each_cluster};
use super::evolution::Cycle;
use super::stepper::BitmapStepper;
use super::vicinity::Vicinity;
use crate::life::{Point, Region};

/// All bitmaps here are of the first generation, unless it is said otherwise.
pub struct Lineage<'a, 'b> {
    pub vicinity: &'a mut Vicinity<'b>,
    pub stepper: &'a BitmapStepper,
    /// Cells beyond this may go on outside the vicinity.
    pub inside: Region,
    /// What comes back does so after so many generations, moved by `shift`.
    pub period: usize,
    pub shift: Point,
}

impl Lineage<'_, '_> {
    /// `cells` with all that they stem from, if that comes back too, and so does what it stems from.
    pub fn with_ancestors(&mut self, mut cells: Bitmap) -> Option<Bitmap> {
        let mut newest = cells.clone();
        while !newest.is_empty() {
            self.comes_back(&newest).then_some(())?;
            newest = self.parents(&newest).without(&cells);
            cells = cells.union(&newest);
        }
        Some(cells)
    }

    /// Adds all that the cells touch on their way. A queen bee stems from no block, but would die without one.
    /// It also gives what has become of them after the period.
    pub fn with_company(&mut self, mut cells: Bitmap) -> Option<(Bitmap, Bitmap)> {
        loop {
            let (company, later) = self.company(cells.clone())?;
            if company == cells {
                return Some((cells, later));
            }
            cells = self.with_ancestors(company)?;
        }
    }

    /// Follows what an engine makes for as long as that comes back too. It gives the engine with all of that
    /// which is no object by itself, such as smoke or an eater at work, and then the rest.
    pub fn with_wake(&mut self, (engine, later): (Bitmap, Bitmap)) -> (Bitmap, Bitmap) {
        let (mut own, mut all, mut waiting) = (engine.clone(), engine, self.earlier_copies(later));
        loop {
            let population = all.population();
            for cluster in std::mem::take(&mut waiting) {
                if cluster.is_within(&all) || !cluster.is_within(self.vicinity.at(0)) {
                    continue;
                }
                let Some((company, later)) = self.company(cluster.clone()) else { continue };
                if Cycle::of(company.clone(), self.stepper).is_none() {
                    // Where two streams meet, neither gun owns the other's gliders.
                    if !self.parents(&company).is_within(&all.union(&company)) {
                        waiting.push(cluster);
                        continue;
                    }
                    own = own.union(&company);
                }
                all = all.union(&company);
                waiting.extend(self.earlier_copies(later));
            }
            if all.population() == population {
                let rest = all.without(&own);
                return (own, rest);
            }
        }
    }

    /// Where the clusters of the last generation would have been in the first, had they come back.
    fn earlier_copies(&self, later: Bitmap) -> Vec<Bitmap> {
        let mut copies = Vec::new();
        each_cluster(later.clone(), &later, |cluster| copies.push(cluster.moved(-self.shift)));
        copies
    }

    fn comes_back(&mut self, cells: &Bitmap) -> bool {
        let is_inside =
            [Point::ZERO, self.shift].iter().all(|&by| self.inside.encloses(cells.region().moved(by)));
        is_inside && self.vicinity.at(self.period).holds(cells, self.shift)
    }

    /// What the cells stem from when they have come back.
    fn parents(&mut self, cells: &Bitmap) -> Bitmap {
        let mut pieces = Piece::all_of(&cells.clone().moved(self.shift), self.vicinity.at(0));
        for generation in (0..=self.period).rev() {
            pieces = clusters::find(self.vicinity.at_mut(generation), &pieces);
        }
        clusters::select(self.vicinity.at(0), &pieces)
    }

    /// All that is linked with the cells within the period, if it comes back, and the same in the last generation.
    fn company(&mut self, mut cells: Bitmap) -> Option<(Bitmap, Bitmap)> {
        loop {
            self.comes_back(&cells).then_some(())?;
            let mut forward = vec![Piece::all_of(&cells, self.vicinity.at(0))];
            for generation in 1..=self.period {
                forward.push(clusters::find(self.vicinity.at_mut(generation), &forward[generation - 1]));
            }
            let (later, mut pieces) =
                (clusters::select(self.vicinity.at(self.period), &forward[self.period]), Vec::new());
            for (generation, own) in forward.into_iter().enumerate().rev() {
                pieces.extend(own);
                pieces = clusters::find(self.vicinity.at_mut(generation), &pieces);
            }
            let company = clusters::select(self.vicinity.at(0), &pieces);
            if company == cells {
                return Some((cells, later));
            }
            cells = company;
        }
    }
}
