//! One cell in the spotlight: it is ringed, its neighbours are counted, its fate is named, and then it happens.

use super::config::EXPLAINING_SECONDS;
use crate::app::{App, RunCommand};
use crate::life::{Fate, Lens, Pending, Point, Region, Verdict};
use crate::platform::Instant;

/// The seconds at which the count begins and ends, the fate is named, and the field takes its step.
const COUNT: [f64; 2] = [0.7, 2.1];
const NAMING: f64 = 2.3;
const STEP: f64 = 3.9;

pub struct Spotlight {
    start: Instant,
    search: Search,
    has_stepped: bool,
}

enum Search {
    /// For the first of these cells that has one of these verdicts. With no verdict, any will do.
    Wanted(Vec<Point>, &'static [Verdict]),
    Reading(Pending<Option<Fate>>),
    Done(Option<Fate>),
}

/// What there is to see of a spotlight.
#[derive(Clone, Copy, Debug)]
pub struct Lit<'a> {
    pub fate: &'a Fate,
    /// How many of its living neighbours have got their numbers.
    pub counted: usize,
    pub is_named: bool,
    /// The field has taken its step, so the neighbours are no longer those that were counted.
    pub has_happened: bool,
}

impl Spotlight {
    /// The field must be paused.
    pub fn new(cells: Vec<Point>, verdicts: &'static [Verdict], now: Instant) -> Self {
        Self { start: now, search: Search::Wanted(cells, verdicts), has_stepped: false }
    }

    /// Tells whether it is over, which it is at once if no cell suits.
    pub fn tick(&mut self, app: &mut App, now: Instant) -> bool {
        if let Search::Wanted(cells, verdicts) = &mut self.search
            && app.sim().status().is_readable()
            && !app.is_behind()
        {
            self.search = Search::Reading(search(std::mem::take(cells), verdicts, app));
        }
        if let Search::Reading(reading) = &mut self.search
            && let Some(result) = reading.poll()
        {
            // The simulation reports a device that has failed.
            self.search = Search::Done(result.unwrap_or_default());
        }
        let Search::Done(fate) = &self.search else { return false };
        if fate.is_none() {
            return true;
        }
        if self.seconds(now) >= STEP {
            self.step(app, now);
        }
        self.seconds(now) >= EXPLAINING_SECONDS
    }

    pub fn is_waiting(&self) -> bool {
        !matches!(self.search, Search::Done(_))
    }

    /// Lets the generation pass, unless it has.
    pub fn step(&mut self, app: &mut App, now: Instant) {
        if !std::mem::replace(&mut self.has_stepped, true) {
            app.apply(RunCommand::Step, now);
        }
    }

    pub fn lit(&self, now: Instant) -> Option<Lit<'_>> {
        let Search::Done(Some(fate)) = &self.search else { return None };
        let seconds = self.seconds(now);
        let share = ((seconds - COUNT[0]) / (COUNT[1] - COUNT[0])).clamp(0.0, 1.0);
        let counted = (share * fate.count() as f64).ceil() as usize;
        Some(Lit { fate, counted, is_named: seconds >= NAMING, has_happened: self.has_stepped })
    }

    fn seconds(&self, now: Instant) -> f64 {
        now.saturating_duration_since(self.start).as_secs_f64()
    }
}

/// The fates come from the field's own cells, so they hold under any rule.
fn search(cells: Vec<Point>, verdicts: &'static [Verdict], app: &mut App) -> Pending<Option<Fate>> {
    let (grid, rule, generation) = (app.sim().grid(), app.sim().rule(), app.sim().generation());
    let lens = move |cell| Lens::new(grid, rule, generation, cell);
    let cells: Vec<Point> = cells.into_iter().filter(|&cell| grid.region().contains(cell)).collect();
    // A cell on a seam has windows on both sides of the field. It is left out, unless it is the only one.
    let windows =
        cells.iter().map(|&cell| lens(cell).windows()).filter(|it| it.len() == 1 || cells.len() == 1);
    let region = windows.flatten().reduce(Region::union).unwrap_or(Region::of_cell(Point::ZERO));
    app.begin_reading(region).map(move |read| {
        let fate = |&cell: &Point| {
            let cut =
                |window: Region| region.encloses(window).then(|| read.cropped(window.moved(-region.corner)));
            let windows: Option<Vec<_>> = lens(cell).windows().into_iter().map(cut).collect();
            Some(lens(cell).fate(&windows?))
        };
        cells.iter().filter_map(fate).find(|fate| verdicts.is_empty() || verdicts.contains(&fate.verdict))
    })
}
