//! Islands: cells that touch, in this generation or by way of the next. No object ends inside one.

use super::bitmap::{Bitmap, ones};
use super::vicinity::MAX_GROUP;
use crate::life::{Neighbourhood, Point, Region};

pub struct Islands {
    /// The cells that live in either generation.
    land: Bitmap,
    /// Which of the three cells above a cell, and of the three below, are its neighbours.
    reach: u64,
    /// Islands that are too large, or known to be part of no object.
    burning: Bitmap,

    /// The island that was found last.
    points: Vec<Point>,
}

impl Islands {
    pub fn new(now: &Bitmap, next: &Bitmap, neighbourhood: Neighbourhood) -> Self {
        Self {
            land: now.with_words(now.words().iter().zip(next.words()).map(|(a, b)| a | b).collect()),
            reach: if neighbourhood == Neighbourhood::Moore { 0b111 } else { 0b010 },
            burning: now.with_words(vec![0; now.words().len()]),

            points: Vec::new(),
        }
    }

    /// The rectangle around the island of a live cell, and its cells in both generations, unless it burns.
    pub fn at(&mut self, start: Point) -> Option<(Region, &[Point])> {
        if self.burning.get(start) {
            return None;
        }
        self.points.clear();
        self.points.push(start);
        self.land.set(start, false);
        let (mut visited, mut low, mut high) = (0, start, start);
        while let Some(&point) = self.points.get(visited) {
            (visited, low, high) = (visited + 1, low.min(point), high.max(point));
            for (dy, reach) in [(-1, self.reach), (0, 0b101), (1, self.reach)] {
                let left = point + Point::new(-1, dy);
                for dx in ones(self.land.word_at(left) & reach) {
                    self.land.set(left + Point::new(dx, 0), false);
                    self.points.push(left + Point::new(dx, 0));
                }
            }
        }
        let bounds = Region::between(low, high + 1);
        let fits = bounds.fits_in(MAX_GROUP);
        let marks = if fits { &mut self.land } else { &mut self.burning };
        self.points.iter().for_each(|&point| marks.set(point, true));
        fits.then_some((bounds, &self.points))
    }

    /// Like [`Islands::at`], for only those cells that live `now`.
    pub fn cells_at(&mut self, start: Point, now: &Bitmap) -> Option<Bitmap> {
        let (_, points) = self.at(start)?;
        Some(Bitmap::of_points(points.iter().copied().filter(|&point| now.get(point))))
    }

    pub fn mark_burning(&mut self, island: &Bitmap) {
        island.points().for_each(|point| self.burning.set(point, true));
    }
}
