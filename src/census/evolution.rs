//! The generations of some cells that are alone on the plane, until they repeat.

use super::bitmap::Bitmap;
use super::stepper::BitmapStepper;
use crate::life::{Point, Size};

pub const MAX_PERIOD: usize = 1024;
/// The largest pattern that is run as a whole.
pub const MAX_PATTERN: Size = Size::square(512);

/// A pattern that recurs.
pub struct Cycle {
    /// One for each generation of the period.
    pub phases: Vec<Bitmap>,
    /// How far it moves in a period.
    pub shift: Point,
}

impl Cycle {
    /// `cells` has no empty margins.
    pub fn of(cells: Bitmap, stepper: &BitmapStepper) -> Option<Self> {
        let mut evolution = Evolution::new(cells);
        while !evolution.is_beyond(MAX_PATTERN) {
            match evolution.advance(stepper) {
                Some(Repeat::Start) => return Some(evolution.into_cycle()),
                Some(Repeat::Later(_)) => break,
                None => {}
            }
        }
        None
    }
}

pub enum Repeat {
    /// The first generation has come back.
    Start,
    /// A later one has. This is what the first would have been, had the cycle always been running.
    Later(Bitmap),
}

pub struct Evolution {
    generations: Vec<Bitmap>,
}

impl Evolution {
    pub fn new(cells: Bitmap) -> Self {
        Self { generations: vec![cells] }
    }

    /// The number of the last generation.
    pub fn age(&self) -> usize {
        self.generations.len() - 1
    }

    pub fn at(&self, generation: usize) -> &Bitmap {
        &self.generations[generation]
    }

    /// Whether it has grown too old or too large to go on with.
    pub fn is_beyond(&self, largest: Size) -> bool {
        self.age() >= MAX_PERIOD || !self.at(self.age()).region().fits_in(largest)
    }

    /// Adds a generation. Comparing it with the last one whose number is a power of two finds any cycle.
    pub fn advance(&mut self, stepper: &BitmapStepper) -> Option<Repeat> {
        self.generations.push(stepper.next(self.at(self.age())));
        let (age, last) = (self.age(), self.at(self.age()));
        if last.has_shape_of(self.at(0)) {
            return Some(Repeat::Start);
        }
        let earlier = age.next_power_of_two() / 2;
        last.has_shape_of(self.at(earlier)).then(|| {
            let (period, shift) = (age - earlier, self.shift_since(earlier));
            let periods = age / period;
            Repeat::Later(self.at(periods * period).clone().moved(shift * -(periods as i64)))
        })
    }

    fn shift_since(&self, generation: usize) -> Point {
        self.at(self.age()).region().corner - self.at(generation).region().corner
    }

    fn into_cycle(mut self) -> Cycle {
        let shift = self.shift_since(0);
        self.generations.pop();
        Cycle { phases: self.generations, shift }
    }
}
