//! A part of the field, and what really happens there in the generations to come.

use super::bitmap::{Bitmap, grown};
use super::stepper::Stepper;
use crate::life::{Edge, Grid, Pattern, Point, Region, Size};

/// How many generations a window looks ahead.
pub const HORIZON: usize = 64;
/// The largest island, and the largest group of islands that one of them may need.
pub const MAX_GROUP: Size = Size::square(128);

pub struct Window<'a> {
    stepper: &'a Stepper,
    /// The cells between the walls, if a wall is in sight.
    inside: Option<Bitmap>,
    /// Computed when they are first needed. A settled field needs very few.
    generations: Vec<Bitmap>,
}

impl<'a> Window<'a> {
    /// It reaches so far beyond `core` that its own edge cannot affect a group that starts there. A torus
    /// is laid out side by side, as often as it takes.
    pub fn around(core: Region, field: &Pattern, grid: Grid, stepper: &'a Stepper) -> Self {
        let mut region = grown(core, MAX_GROUP.width + HORIZON as u32);
        region.size.width = region.size.width.next_multiple_of(64);
        let sees_wall = grid.edge == Edge::Wall && grid.region().intersection(region) != Some(region);
        let inside = grid.region().intersection(region).filter(|_| sees_wall);
        let inside = inside.map(|inside| Bitmap::from_fn(inside, |_| u64::MAX));
        Self { stepper, inside, generations: vec![read(field, grid, region)] }
    }

    pub fn at(&mut self, generation: usize) -> &Bitmap {
        while let Some(last) = self.generations.last().filter(|_| self.generations.len() <= generation) {
            let next = self.stepper.next_within(last);
            self.generations.push(match &self.inside {
                Some(inside) => next.combined(inside, |cells, inside| cells & inside),
                None => next,
            });
        }
        &self.generations[generation]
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

    /// The present generation and the two after it.
    pub fn first_three(&mut self) -> [&Bitmap; 3] {
        self.at(2);
        [0, 1, 2].map(|generation| &self.generations[generation])
    }
}

/// The cells that the points of `region` stand for.
pub fn read(field: &Pattern, grid: Grid, region: Region) -> Bitmap {
    let word_at = |start: Point| {
        let Ok(y) = u32::try_from(start.y) else { return 0 };
        let word = |offset| u32::try_from((start.x >> 5) + offset).map_or(0, |word| field.word(word, y)[0]);
        let words = u128::from(word(2)) << 64 | u128::from(word(1)) << 32 | u128::from(word(0));
        (words >> (start.x & 31)) as u64
    };
    Bitmap::from_fn(region, |start| {
        let Some(start) = grid.resolve(start).filter(|_| grid.edge == Edge::Torus) else {
            return word_at(start);
        };
        let (mut word, mut filled) = (word_at(start), i64::from(grid.size.width) - start.x);
        while filled < 64 {
            word |= word_at(start.with_x(0)) << filled;
            filled += i64::from(grid.size.width);
        }
        word
    })
}
