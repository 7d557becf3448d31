//! Runs a drawn tile. Time passes in beats of 60 generations, in each of which a glider may enter or leave a port.

use crate::field::{Field, Glider, PERIOD, Point, step};
use crate::plan::{PROBE, RADIUS, standard};
use crate::recipes::Recipe;

/// More beats than any signal needs to get through a tile.
const BEATS: usize = 30;

pub struct Trial<'a> {
    recipe: &'a Recipe,
    /// Where no cell may ever live: near the rim, and beside the lane in the square around a port.
    forbidden: Field,
}

/// The standard glider that crosses the rim within one beat from generation 0. `side` is -1 on the way in, else 1.
fn crossing(heading: i32, side: i32) -> Glider {
    standard(heading).later(-(standard(heading).time + side * 2 * RADIUS).div_euclid(PERIOD) * PERIOD)
}

impl<'a> Trial<'a> {
    pub fn new(recipe: &'a Recipe) -> Self {
        let everywhere = (-96..96).flat_map(|y| (-96..96).map(move |x| Point(x, y)));
        let mut forbidden = Field::of(everywhere.filter(|it| it.0.abs() + it.1.abs() > RADIUS - 3));
        let ports = recipe.inputs.iter().map(|&it| (it, -1)).chain(recipe.outputs.iter().map(|&it| (it, 1)));
        for (heading, side) in ports {
            let middle = step(heading) * (side * RADIUS / 2);
            let square = (-PROBE..=PROBE).flat_map(|y| (-PROBE..=PROBE).map(move |x| middle + Point(x, y)));
            square.for_each(|cell| forbidden.set(cell, true));
            let lane = (-70..130).flat_map(|time| crossing(heading, side).cells(time));
            lane.for_each(|cell| forbidden.set(cell, false));
        }
        Self { recipe, forbidden }
    }

    /// Gives a bit for each output that a glider has left by.
    fn beat(&self, field: &mut Field, inputs: usize) -> Option<usize> {
        for (_, &heading) in self.recipe.inputs.iter().enumerate().filter(|(bit, _)| inputs >> bit & 1 == 1) {
            crossing(heading, -1).cells(0).into_iter().for_each(|cell| field.set(cell, true));
        }
        for _ in 0..PERIOD {
            field.advance();
            (!field.overlaps(&self.forbidden)).then_some(())?;
        }
        let mut outputs = 0;
        for (bit, &heading) in self.recipe.outputs.iter().enumerate() {
            let cells = crossing(heading, 1).cells(PERIOD);
            if cells.iter().all(|&cell| field.get(cell)) {
                cells.into_iter().for_each(|cell| field.set(cell, false));
                outputs |= 1 << bit;
            }
        }
        Some(outputs)
    }

    fn run(&self, field: &mut Field, inputs: impl Iterator<Item = usize>) -> Option<Vec<usize>> {
        inputs.map(|bits| self.beat(field, bits)).collect()
    }

    fn expected(&self, inputs: usize) -> usize {
        usize::from((self.recipe.logic)(inputs & 1 != 0, inputs & 2 != 0))
            * ((1 << self.recipe.outputs.len()) - 1)
    }

    fn hold(&self, field: &mut Field, inputs: usize) -> Option<()> {
        let outputs = self.run(field, std::iter::repeat_n(inputs, BEATS))?;
        let before = field.clone();
        (outputs[BEATS - 1] == self.expected(inputs)
            && self.beat(field, inputs).is_some()
            && *field == before)
            .then_some(())
    }

    /// If the tile works: its cells while no gliders come, and for each output the least and most generations
    /// that a change takes to get there.
    pub fn judge(&self, cells: Vec<Point>) -> Option<(Vec<Point>, Vec<[i32; 2]>)> {
        let Recipe { inputs, outputs, .. } = self.recipe;
        let (mut rest, mut delays) = (Field::of(cells), vec![[i32::MAX, 0]; outputs.len()]);
        self.hold(&mut rest, 0)?;
        for held in 0..1 << inputs.len() {
            let mut field = rest.clone();
            self.hold(&mut field, held)?;
            for (bit, &from) in inputs.iter().enumerate() {
                let pulse = (0..BEATS).map(|beat| held ^ usize::from(beat == 0) << bit);
                for (beat, bits) in (0..).zip(self.run(&mut field, pulse)?) {
                    let has_changed = |port: &usize| (bits ^ self.expected(held)) >> port & 1 == 1;
                    for port in (0..outputs.len()).filter(has_changed) {
                        let delay = beat * PERIOD + crossing(outputs[port], 1).time - crossing(from, -1).time
                            + 4 * RADIUS;
                        delays[port] = [delays[port][0].min(delay), delays[port][1].max(delay)];
                    }
                }
            }
        }
        // A clock needs wires that are exact.
        (inputs.len() != 1 || delays.iter().all(|[least, most]| least == most)).then_some(())?;
        // Whatever the order in which gliders come, nothing may break.
        let noise = (1..600_u64).map(|it| (it.pow(3).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 62) as usize);
        let mut field = rest.clone();
        self.run(&mut field, noise)?;
        self.hold(&mut field, 0)?;
        (field == rest).then(|| (rest.cells(), delays))
    }
}
