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
use super::lineage::Lineage;
use super::sighting::Sighting;
use super::split::split;
use super::stepper::BitmapStepper;
use super::vicinity::{HORIZON, MAX_GROUP, Vicinity};
use crate::life::{Cells, Grid, Point, Region};

/// What is watched beyond the suspects: the largest object, and room to tell where it ends.
const MARGIN: i64 = MAX_GROUP.width as i64 + 16;
/// What comes this near the rim of that may go on beyond it.
const RIM: i64 = 4;
/// A suspect that has been traced back in vain so often is given up, and all are after so many generations with that.
const MOST_TRACINGS: [u32; 2] = [8, 32];
/// A suspect that has shown again so often without its surroundings is part of no oscillator or spaceship.
const MOST_RETURNS: u32 = 128;

/// Something that may be a part of more.
pub struct Clue<'a> {
    /// A live cell, which is the anchor of the object if there is one.
    pub cell: Point,
    pub object: Option<&'a Sighting>,
}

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
    /// If it is an object by itself.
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
        .map(|clue| Region::of_cell(clue.cell))
        .fold(Region::default(), Region::union)
        .grown(Point::splat(MARGIN))
}

pub fn watch(clues: &[Clue], field: &Cells, grid: Grid, stepper: &BitmapStepper) -> Observations {
    let mut vicinity = Vicinity::new(watched(clues), field, grid, stepper);
    let inside = vicinity.drop_rim(RIM);
    let (traces, mut unseen) = (vicinity.at(0).clone(), vicinity.at(0).clone());
    let mut suspects = Vec::new();
    for &Clue { cell, object } in clues {
        let own =
            object.map_or_else(|| Bitmap::of_points([cell].into_iter()), |it| it.cells.clone().moved(cell));
        let (own, mut pieces) = (Piece::all_of(&own, &traces), Vec::new());
        match object {
            Some(_) => pieces = clusters::find(vicinity.at_mut(0), &own),
            None => clusters::take(&mut unseen, &own, &mut pieces),
        }
        let (cells, period) = (clusters::select(&traces, &pieces), object.map(|it| it.species.period()));
        if !cells.is_empty() && cells.region().fits_in(MAX_GROUP) {
            let tracings = if object.is_none() { MOST_TRACINGS[0] } else { 0 };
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
            let left = self.suspects.iter().map(|it| it.tracings).collect::<Vec<_>>();
            for shift in self.shifts(generation, &marks) {
                (0..self.suspects.len()).for_each(|suspect| self.examine(suspect, generation, shift));
            }
            self.tracings -= u32::from(self.suspects.iter().zip(left).any(|(it, left)| it.tracings < left));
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
        }
    }

    fn try_surroundings(&mut self, number: usize, generation: usize, shift: Point) {
        let suspect = &mut self.suspects[number];
        let pieces = clusters::find(&mut self.traces, &suspect.pieces);
        let [first, last] = [0, generation].map(|it| clusters::select(self.vicinity.at(it), &pieces));
        let is_closed = self.inside.encloses(clusters::select(&self.traces, &pieces).region());
        suspect.returns = if is_closed { suspect.returns - 1 } else { 0 };
        if is_closed && first.clone().moved(shift) == last {
            self.accept(first, number, true);
        }
    }

    /// Each step gives a fuller source. The smaller ones stand in if that turns out not to grow.
    fn try_ancestors(&mut self, number: usize, period: usize, shift: Point) -> Option<()> {
        let Self { vicinity, stepper, inside, .. } = self;
        let mut lineage = Lineage { vicinity, stepper, inside: *inside, period, shift };
        let bare = lineage.with_ancestors(self.suspects[number].cells.clone())?;
        let source = |cells, wake| Source { cells, wake, period, shift };
        let Some((engine, later)) = lineage.with_company(bare.clone()) else {
            let alone = (0..period).fold(bare.clone(), |cells, _| self.stepper.next(&cells));
            let is_source = alone.holds(&bare, shift) && alone.population() > bare.population();
            self.found.sources.extend(is_source.then(|| source(bare, None)));
            return None;
        };
        if later.population() == engine.population() {
            return self.accept(engine, number, false);
        } // If it has not made the same before, it is young, or this is only a part of its period.
        let is_regular = later.is_within(&lineage.vicinity.at(0).clone().moved(shift));
        let (own, wake) = lineage.with_wake((engine.clone(), later));
        self.suspects
            .iter_mut()
            .filter(|it| is_regular && it.cells.is_within(&own))
            .for_each(|it| it.tracings = 0);
        self.found.sources.extend([source(own, Some(wake)), source(engine, Some(Bitmap::default()))]);
        is_regular.then_some(())
    }

    /// Takes cells for objects if they recur alone. If they are closed, nothing else will ever come near them.
    fn accept(&mut self, cells: Bitmap, number: usize, is_closed: bool) -> Option<()> {
        let whole = Cycle::of(cells.clone(), self.stepper)?;
        // The first look has seen all that happens in an object's own period.
        let is_known = self.suspects[number].period == Some(whole.phases.len() as u32);
        let objects = if is_known { Vec::new() } else { split(whole, self.stepper) };
        let fits = |object: &Cycle| object.phases.iter().all(|phase| phase.region().fits_in(MAX_GROUP));
        // What is too large may still have a gun in it.
        let is_named = objects.iter().all(fits);
        for suspect in self.suspects.iter_mut().filter(|it| it.cells.is_within(&cells)) {
            suspect.returns *= u32::from(!is_closed);
            suspect.tracings *= u32::from(!is_named);
        }
        self.found.cycles.extend(objects.into_iter().filter(fits));
        is_named.then_some(())
    }
}

/// The 5×5 cells around one.
fn surroundings(cells: &Bitmap, middle: Point) -> u32 {
    (-2..=2).fold(0, |all, dy| all << 5 | cells.word_at(middle + Point::new(-2, dy)) as u32 & 0b1_1111)
}
