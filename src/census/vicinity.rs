//! A part of the field, and what really happens there in the generations to come.

use super::bitmap::Bitmap;
use super::clusters::{self, Piece};
use super::stepper::BitmapStepper;
use crate::life::{Cells, Grid, Point, Region, Size};

/// How many generations the first look goes ahead.
pub const HORIZON: usize = 64;
/// The largest island, and the largest group of islands that one of them may need.
pub const MAX_GROUP: Size = Size::square(128);

pub struct Vicinity<'a> {
    stepper: &'a BitmapStepper,
    /// The cells between the walls, if a wall is in sight.
    inside: Option<Bitmap>,
    /// Computed when they are first needed. A settled field needs very few.
    generations: Vec<Bitmap>,
}

impl<'a> Vicinity<'a> {
    /// It reaches so far beyond `core` that its own edge cannot affect a group that starts there.
    pub fn around(core: Region, field: &Cells, grid: Grid, stepper: &'a BitmapStepper) -> Self {
        Self::new(core.grown(MAX_GROUP.as_point() + HORIZON as i64), field, grid, stepper)
    }

    pub fn new(mut region: Region, field: &Cells, grid: Grid, stepper: &'a BitmapStepper) -> Self {
        region.extent.x = (region.extent.x + 63) & !63;
        let sees_wall = !grid.wrapping().any() && !grid.region().encloses(region);
        let inside = grid.region().intersection(region).filter(|_| sees_wall);
        let inside = inside.map(|inside| Bitmap::from_fn(inside, |_| u64::MAX));
        Self { stepper, inside, generations: vec![Bitmap::read(field, grid, region)] }
    }

    /// Clears the clusters that reach into a rim of this width, since half an object would burn. Gives what lies within.
    pub fn drop_rim(&mut self, width: i64) -> Region {
        let cells = &mut self.generations[0];
        let inside = cells.region().grown(Point::splat(-width));
        let rim = cells.without(&cells.cropped(inside));
        clusters::take(cells, &Piece::all_of(&rim, cells), &mut Vec::new());
        inside
    }

    pub fn at(&mut self, generation: usize) -> &Bitmap {
        self.at_mut(generation)
    }

    /// For a search that puts back what it takes.
    pub fn at_mut(&mut self, generation: usize) -> &mut Bitmap {
        while let Some(last) = self.generations.last().filter(|_| self.generations.len() <= generation) {
            let next = self.stepper.next_within(last);
            self.generations.push(match &self.inside {
                Some(inside) => next.combined(inside, |cells, inside| cells & inside),
                None => next,
            });
        }
        &mut self.generations[generation]
    }

    /// Whether all these cells are alive again within the horizon, in their place or up to 31 cells from it.
    /// This is cheap, and true for any part of an object whose period is no longer.
    pub fn shows_again(&mut self, cells: &Bitmap) -> bool {
        let points: Vec<Point> = cells.points().collect();
        (1..=HORIZON).any(|generation| {
            let (later, reach) = (self.at(generation), generation.min(31) as i64);
            (-reach..=reach).any(|dy| {
                // Each bit stands for one shift sideways.
                let mut words = points.iter().map(|&point| later.word_at(point + Point::new(-reach, dy)));
                let all_shifts = u64::MAX >> (63 - 2 * reach);
                words
                    .try_fold(all_shifts, |shifts, word| Some(shifts & word).filter(|&left| left != 0))
                    .is_some()
            })
        })
    }

    /// A generation and the two after it.
    pub fn three_from(&mut self, first: usize) -> [&Bitmap; 3] {
        self.at(first + 2);
        [0, 1, 2].map(|later| &self.generations[first + later])
    }
}
