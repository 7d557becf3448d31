//! Remembers what the shapes in soups have turned out to be. Nearly all have been seen before.

use std::collections::HashMap;
use std::rc::Rc;

use foldhash::fast::RandomState;

use super::arena::PASS;
use crate::census::{self, Bitmap, BitmapStepper, Cycle, Species};
use crate::life::{Point, Region};

/// With more shapes than this, all are forgotten, so that the memory stays flat.
const MOST_SHAPES: usize = 1 << 15;

/// Species by their places in [`Shapes::species`].
pub type Numbers = Rc<[usize]>;

/// Cells that are the same after a pass, in another place. The first cell of their box is at the origin.
pub struct Fleet {
    pub cells: Bitmap,
    pub shift: Point,
    /// Around all generations of the pass.
    pub hull: Region,
    pub species: Numbers,
}

pub struct Shapes {
    stepper: BitmapStepper,
    species: Vec<Species>,
    numbers: HashMap<String, usize, RandomState>,
    objects: HashMap<Bitmap, Option<Numbers>, RandomState>,
    fleets: HashMap<Bitmap, Option<Rc<Fleet>>, RandomState>,
}

impl Shapes {
    pub fn new(stepper: BitmapStepper) -> Self {
        let (species, numbers, objects, fleets) = Default::default();
        Self { stepper, species, numbers, objects, fleets }
    }

    pub fn species(&self, number: usize) -> &Species {
        &self.species[number]
    }

    /// After this, no number that it has given counts any more.
    pub fn tidy(&mut self) {
        if self.objects.len() + self.fleets.len() > MOST_SHAPES {
            (self.species, self.numbers, self.objects, self.fleets) = Default::default();
        }
    }

    /// The objects that these cells are, if they recur by themselves. They have no empty margins.
    pub fn objects(&mut self, cells: Bitmap) -> Option<Numbers> {
        let cells = at_origin(cells);
        if let Some(known) = self.objects.get(&cells) {
            return known.clone();
        }
        let objects = Cycle::of(cells.clone(), &self.stepper).map(|whole| {
            census::split(whole, &self.stepper)
                .iter()
                .flat_map(|object| self.object(object).to_vec())
                .collect()
        });
        self.objects.entry(cells).insert_entry(objects).get().clone()
    }

    fn object(&mut self, cycle: &Cycle) -> Numbers {
        let cells = at_origin(cycle.phases[0].clone());
        if let Some(Some(known)) = self.objects.get(&cells) {
            return known.clone();
        }
        let number = Numbers::from([self.number(Species::of(cycle, self.stepper.rule()))]);
        self.objects.insert(cells, Some(number.clone()));
        number
    }

    pub fn number(&mut self, species: Species) -> usize {
        *self.numbers.entry(species.apgcode().to_owned()).or_insert_with(|| {
            self.species.push(species);
            self.species.len() - 1
        })
    }

    /// The cells have no empty margins.
    pub fn fleet(&mut self, cells: Bitmap) -> Option<Rc<Fleet>> {
        let cells = at_origin(cells);
        if let Some(known) = self.fleets.get(&cells) {
            return known.clone();
        }
        let (mut later, mut hull) = (cells.clone(), cells.region());
        for _ in 0..PASS {
            later = self.stepper.next(&later);
            hull = hull.union(later.region());
        }
        let shift = later.region().corner;
        let species =
            (later.has_shape_of(&cells) && shift != Point::ZERO).then(|| self.objects(cells.clone()));
        let fleet =
            species.flatten().map(|species| Rc::new(Fleet { cells: cells.clone(), shift, hull, species }));
        self.fleets.entry(cells).insert_entry(fleet).get().clone()
    }
}

fn at_origin(cells: Bitmap) -> Bitmap {
    let corner = cells.region().corner;
    cells.moved(-corner)
}
