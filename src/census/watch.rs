//! Watches one small part of a field for up to 1024 generations, for what the first look could not name.
//!
//! Whenever a suspect's cells show again, in their place or another, two things are tried. All that has ever
//! come near them may be back too, which makes an oscillator or a spaceship. Or only the cells that they stem
//! from are back, and have made more, which makes a gun or a puffer.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::bitmap::{Bitmap, ones};
use super::clusters::{self, Piece};
use super::evolution::{Cycle, MAX_PERIOD};
use super::growth::Source;
use super::split::split;
use super::stepper::BitmapStepper;
use super::vicinity::{HORIZON, MAX_GROUP, Vicinity};
use crate::life::{Cells, Grid, Point, Region};

/// What is watched beyond the suspects: the largest object, and room to tell where it ends.
const MARGIN: i64 = MAX_GROUP.width as i64 + 16;
/// What comes this near the rim of that may go on beyond it.
const RIM: i64 = 4;
/// A suspect that has been traced back in vain so often is given up, and so are all after the second number.
const MOST_TRACINGS: [u32; 2] = [6, 32];
/// A suspect that has shown again so often without its surroundings is part of no oscillator or spaceship.
const MOST_RETURNS: u32 = 128;

/// A live cell of something that may be a part of more, and the period that it has alone if it is an object.
pub type Clue = (Point, Option<u32>);

#[derive(Default)]
pub struct Observations {
    pub cycles: Vec<Cycle>,
    pub sources: Vec<Source>,
    /// It was watched for long, and nothing came of it.
    pub is_wasted: bool,
}

struct Suspect {
    cells: Bitmap,
    pieces: Vec<Piece>,
    period: Option<u32>,
    /// How many more times each of the two things is tried.
    returns: u32,
    tracings: u32,
}

struct Watch<'a> {
    stepper: &'a BitmapStepper,
    vicinity: Vicinity<'a>,
    inside: Region,
    /// The cells that have lived so far.
    traces: Bitmap,
    suspects: Vec<Suspect>,
    tracings: u32,
    found: Observations,
}

/// The part of the field that is watched for these clues.
pub fn watched(clues: &[Clue]) -> Region {
    clues
        .iter()
        .map(|&(cell, _)| Region::of_cell(cell))
        .fold(Region::default(), Region::union)
        .grown(Point::splat(MARGIN))
}

pub fn watch(clues: &[Clue], field: &Cells, grid: Grid, stepper: &BitmapStepper) -> Observations {
    let mut vicinity = Vicinity::new(watched(clues), field, grid, stepper);
    let inside = vicinity.drop_rim(RIM);
    let (traces, mut unseen) = (vicinity.at(0).clone(), vicinity.at(0).clone());
    let mut suspects = Vec::new();
    // What is no object comes first, so that a cluster with any such cells counts as none.
    for &(cell, period) in
        [false, true].iter().flat_map(|&is_object| clues.iter().filter(move |it| it.1.is_some() == is_object))
    {
        let mut pieces = Vec::new();
        clusters::take(
            &mut unseen,
            &Piece::all_of(&Bitmap::of_points([cell].into_iter()), &traces),
            &mut pieces,
        );
        let (cells, tracings) =
            (clusters::select(&traces, &pieces), if period.is_none() { MOST_TRACINGS[0] } else { 0 });
        if !cells.is_empty() && cells.region().fits_in(MAX_GROUP) {
            suspects.push(Suspect { cells, pieces, period, returns: MOST_RETURNS, tracings });
        }
    }
    let found = Observations::default();
    Watch { stepper, vicinity, inside, traces, suspects, tracings: MOST_TRACINGS[1], found }.run()
}

impl Watch<'_> {
    fn run(mut self) -> Observations {
        let (marks, mut generation) = (self.marks(), 0);
        while generation < MAX_PERIOD
            && self.suspects.iter().any(|it| it.returns + it.tracings.min(self.tracings) > 0)
        {
            generation += 1;
            let now = self.vicinity.at(generation);
            self.traces.words_mut().iter_mut().zip(now.words()).for_each(|(all, now)| *all |= now);
            for shift in self.shifts(generation, &marks) {
                (0..self.suspects.len()).for_each(|suspect| self.examine(suspect, generation, shift));
            }
        }
        self.found.is_wasted =
            generation > HORIZON && self.found.cycles.is_empty() && self.found.sources.is_empty();
        self.found
    }

    /// For each suspect that is no object, one of its cells that is dead two generations later, by its surroundings.
    fn marks(&mut self) -> HashMap<u32, Vec<(usize, Point)>, RandomState> {
        let (mut marks, [now, _, later]) = (HashMap::<_, Vec<_>, _>::default(), self.vicinity.three_from(0));
        for (number, suspect) in self.suspects.iter().enumerate().filter(|(_, it)| it.period.is_none()) {
            let dying = suspect.cells.points().filter(|&cell| !later.get(cell));
            if let Some(cell) = dying.max_by_key(|&cell| surroundings(now, cell).count_ones()) {
                marks.entry(surroundings(now, cell)).or_default().push((number, cell));
            }
        }
        marks
    }

    /// By how much some suspect may have moved.
    fn shifts(
        &mut self,
        generation: usize,
        marks: &HashMap<u32, Vec<(usize, Point)>, RandomState>,
    ) -> Vec<Point> {
        let mut shifts = vec![Point::ZERO];
        let sources = self.found.sources.iter().filter(|source| generation.is_multiple_of(source.period));
        shifts.extend(sources.map(|source| source.shift * (generation / source.period) as i64));
        if !marks.is_empty() && self.tracings > 0 {
            let [now, _, later] = self.vicinity.three_from(generation);
            let words = now.words().iter().zip(later.words()).map(|(now, later)| now & !later).enumerate();
            for (index, dying) in words.filter(|&(_, dying)| dying != 0) {
                let (column, row) = ((index % now.stride()) as i64, (index / now.stride()) as i64);
                for cell in ones(dying).map(|bit| now.region().corner + Point::new(64 * column + bit, row)) {
                    for &(number, origin) in marks.get(&surroundings(now, cell)).into_iter().flatten() {
                        let (suspect, shift) = (&self.suspects[number], cell - origin);
                        let is_in_reach = shift.abs().max_element() <= generation as i64;
                        if suspect.tracings > 0 && is_in_reach && now.holds(&suspect.cells, shift) {
                            shifts.push(shift);
                        }
                    }
                }
            }
        }
        shifts.sort_unstable_by_key(|shift| (shift.length_squared(), shift.to_array()));
        shifts.dedup();
        shifts
    }

    fn examine(&mut self, number: usize, generation: usize, shift: Point) {
        let suspect = &self.suspects[number];
        let now = self.vicinity.at_mut(generation);
        if suspect.returns + suspect.tracings == 0 || !now.holds(&suspect.cells, shift) {
            return;
        }
        let moved = suspect.cells.clone().moved(shift);
        let pieces = Piece::all_of(&moved, now);
        let cluster = clusters::find(now, &pieces);
        if clusters::select(now, &cluster) != moved {
            return;
        }
        if suspect.returns > 0 {
            self.try_surroundings(number, generation, shift);
        }
        if self.suspects[number].tracings.min(self.tracings) > 0
            && self.try_ancestors(number, generation, shift).is_none()
        {
            self.suspects[number].tracings -= 1;
            self.tracings -= 1;
        }
    }

    fn try_surroundings(&mut self, number: usize, generation: usize, shift: Point) {
        let suspect = &mut self.suspects[number];
        let pieces = clusters::find(&mut self.traces, &suspect.pieces);
        let [first, last] = [0, generation].map(|it| clusters::select(self.vicinity.at(it), &pieces));
        let is_closed = self.inside.encloses(clusters::select(&self.traces, &pieces).region());
        suspect.returns = if is_closed { suspect.returns - 1 } else { 0 };
        if is_closed && first.clone().moved(shift) == last {
            self.accept(first, number);
        }
    }

    /// The cells that the suspect stems from must all be back as well, and so must those that they stem from.
    fn try_ancestors(&mut self, number: usize, generation: usize, shift: Point) -> Option<()> {
        let mut cells = self.suspects[number].cells.clone();
        let mut newest = cells.clone();
        while !newest.is_empty() {
            let now = self.vicinity.at(generation);
            (now.holds(&newest, shift) && self.inside.encloses(newest.region())).then_some(())?;
            let mut pieces = Piece::all_of(&newest.moved(shift), now);
            for earlier in (0..=generation).rev() {
                pieces = clusters::find(self.vicinity.at_mut(earlier), &pieces);
            }
            newest = clusters::select(self.vicinity.at(0), &pieces).without(&cells);
            cells = cells.union(&newest);
        }
        let alone = (0..generation).fold(cells.clone(), |cells, _| self.stepper.next(&cells));
        alone.holds(&cells, shift).then_some(())?;
        if alone.population() == cells.population() {
            return self.accept(cells, number);
        }
        self.suspects
            .iter_mut()
            .filter(|it| cells.holds(&it.cells, Point::ZERO))
            .for_each(|it| it.tracings = 0);
        self.found.sources.push(Source { cells, period: generation, shift });
        Some(())
    }

    fn accept(&mut self, cells: Bitmap, number: usize) -> Option<()> {
        let whole = Cycle::of(cells.clone(), self.stepper)?;
        for suspect in self.suspects.iter_mut().filter(|it| cells.holds(&it.cells, Point::ZERO)) {
            (suspect.returns, suspect.tracings) = (0, 0);
        }
        // The first look has seen all that happens in an object's own period.
        if self.suspects[number].period != Some(whole.phases.len() as u32) {
            let fits = |object: &Cycle| object.phases.iter().all(|phase| phase.region().fits_in(MAX_GROUP));
            self.found.cycles.extend(split(whole, self.stepper).into_iter().filter(fits));
        }
        Some(())
    }
}

/// The 5×5 cells around one.
fn surroundings(cells: &Bitmap, middle: Point) -> u32 {
    (-2..=2).fold(0, |all, dy| all << 5 | cells.word_at(middle + Point::new(-2, dy)) as u32 & 0b1_1111)
}
