//! Runs a try on the reference engine, and says whether it reaches its goal or why not.

use super::{Goal, Puzzle};
use crate::library::lesson::Specimen;
use crate::life::{Fate, Pattern, Point};

/// Why a try is no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The first cell of generation 0 that does something else than it should.
    Cell(Fate),
    Extinct {
        generation: usize,
    },
    ComesToRest,
    /// This generation should have had the shape of the start.
    NoReturn {
        generation: usize,
    },
    StaysInPlace,
    Survivors {
        count: u64,
    },
    OtherShape {
        missing: u64,
        extra: u64,
    },
    Missed,
    TooSmall {
        peak: u64,
    },
    Restless {
        generation: usize,
    },
}

pub struct Trial {
    /// From generation 0 to the one that decides.
    pub generations: Vec<Specimen>,
    /// A solution has none.
    pub flaw: Option<Flaw>,
}

impl Trial {
    pub fn of(puzzle: &Puzzle, taps: &[Point]) -> Self {
        let mut field = puzzle.start(taps);
        let (mut generations, mut cells) = (Vec::new(), Vec::new());
        loop {
            cells.push(field.cells());
            generations.push(field.clone());
            if cells.len() > puzzle.goal.generations() as usize || is_decided(puzzle, &cells) {
                break;
            }
            field.advance(1);
        }
        let flaw = match puzzle.goal {
            Goal::Predict => first_surprise(puzzle.start(taps), &puzzle.drawing(taps)),
            Goal::Rest if cells[0].population() > 0 => first_surprise(puzzle.start(taps), &generations[0]),
            _ => flaw(puzzle, &cells),
        };
        Self { generations, flaw }
    }
}

fn first_surprise(mut start: Specimen, expected: &Specimen) -> Option<Flaw> {
    let (next, field) = (start.after(1), start.region());
    let cell = field.points().find(|&cell| next.is_alive(cell) != expected.is_alive(cell))?;
    Some(Flaw::Cell(start.fate(cell)))
}

/// Whether the generations so far leave nothing to wait for.
fn is_decided(puzzle: &Puzzle, cells: &[Pattern]) -> bool {
    let is_race = matches!(puzzle.goal, Goal::Hit { .. } | Goal::Grow { .. } | Goal::Calm { .. });
    cells.last().is_some_and(|last| last.population() == 0) || is_race && flaw(puzzle, cells).is_none()
}

/// Judges the generations so far, of which there is at least one.
fn flaw(puzzle: &Puzzle, cells: &[Pattern]) -> Option<Flaw> {
    let generation = cells.len() - 1;
    let (start, last) = (&cells[0], &cells[generation]);
    let count = last.population();
    let on_target = puzzle.target.iter().filter(|cell| last.get(cell.x as u32, cell.y as u32) != 0).count();
    let earlier = |by: usize| generation.checked_sub(by).map(|index| &cells[index]);
    let no_return = |period: u32| match earlier(1) {
        Some(before) if before == last => Flaw::ComesToRest,
        _ => Flaw::NoReturn { generation: period as usize },
    };
    match puzzle.goal {
        Goal::Vanish { .. } => (count > 0).then_some(Flaw::Survivors { count }),
        Goal::Calm { .. } => {
            let is_calm = earlier(2).is_some_and(|it| it.cropped(puzzle.view) == last.cropped(puzzle.view));
            (count > 0 && !is_calm).then_some(Flaw::Restless { generation })
        }
        Goal::Grow { population, .. } => {
            let peak = cells.iter().map(Pattern::population).max().unwrap_or(0);
            (peak < population).then_some(Flaw::TooSmall { peak })
        }
        _ if count == 0 => Some(Flaw::Extinct { generation }),
        Goal::Repeat { period } => {
            (cells[period as usize] != *start || cells[1] == *start).then(|| no_return(period))
        }
        Goal::Travel => match &cells[Goal::TRAVEL_PERIOD as usize] {
            later if later.trimmed() != start.trimmed() => Some(no_return(Goal::TRAVEL_PERIOD)),
            later => (later == start).then_some(Flaw::StaysInPlace),
        },
        Goal::Become { .. } => {
            let (missing, extra) = ((puzzle.target.len() - on_target) as u64, count - on_target as u64);
            (missing + extra > 0).then_some(Flaw::OtherShape { missing, extra })
        }
        Goal::Hit { .. } => (on_target == 0).then_some(Flaw::Missed),
        // These two are judged cell by cell.
        Goal::Predict | Goal::Rest => None,
    }
}
