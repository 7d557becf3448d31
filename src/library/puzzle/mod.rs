//! Puzzles: a few cells to change, and a goal that the engine checks. They are in assets/library/puzzles.toml.

mod judge;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use judge::{Flaw, Trial};
use serde::Deserialize;

use super::catalogue::picture;
use super::lesson::Specimen;
use crate::life::{Edge, Pattern, Point, Region, Size};
use crate::text::Language;

/// From easy to hard.
pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let file: PuzzleFile = toml::from_str(include_str!("../../../assets/library/puzzles.toml"))
        .expect("the built-in puzzles are well formed");
    file.puzzle.into_iter().map(Puzzle::from).collect()
});

/// What has to come of the cells. Times are in generations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Goal {
    /// The board begins empty, and takes the next generation of the given cells.
    Predict,
    /// A still life.
    Rest,
    /// It changes, and is back after `period`.
    Repeat {
        period: u32,
    },
    /// A spaceship with the glider's period.
    Travel,
    /// Exactly the target is alive.
    Become {
        after: u32,
    },
    /// A cell of the target comes alive.
    Hit {
        within: u32,
    },
    Vanish {
        within: u32,
    },
    Grow {
        population: u64,
        within: u32,
    },
    /// All that is in view rests or blinks.
    Calm {
        within: u32,
    },
}

impl Goal {
    const TRAVEL_PERIOD: u32 = 4;

    /// How long a try runs at most. What repeats is shown three times.
    fn generations(self) -> u32 {
        match self {
            Self::Predict => 1,
            Self::Rest => 3,
            Self::Repeat { period } => 3 * period,
            Self::Travel => 3 * Self::TRAVEL_PERIOD,
            Self::Become { after } => after,
            Self::Hit { within } | Self::Vanish { within } => within,
            Self::Grow { within, .. } | Self::Calm { within } => within,
        }
    }
}

/// All places are cells of the field `given`.
pub struct Puzzle {
    pub id: String,
    pub goal: Goal,
    /// The cells that can be tapped.
    pub board: Region,
    /// What is shown of a try.
    pub view: Region,
    pub most_added: usize,
    pub most_removed: usize,
    pub target: Vec<Point>,
    /// The taps of one solution. Hints give them away one by one, but the judge never looks at them.
    pub solution: Vec<Point>,
    given: Specimen,
}

/// A puzzle's texts.
#[derive(Clone, Copy)]
pub enum Text {
    Name,
    Task,
    Hint,
    /// Praise, with the idea's name.
    Done,
}

impl Puzzle {
    /// Cells that are as large as buttons, and still fit the smallest window.
    pub const BOARD: Size = Size::square(5);

    pub fn find(id: &str) -> Option<&'static Self> {
        PUZZLES.iter().find(|puzzle| puzzle.id.eq_ignore_ascii_case(id))
    }

    /// Its place among [`PUZZLES`], from 1.
    pub fn number(&self) -> usize {
        1 + PUZZLES.iter().take_while(|&other| other != self).count()
    }

    pub fn key(&self, text: Text) -> String {
        let ending = match text {
            Text::Name => "",
            Text::Task => "-task",
            Text::Hint => "-hint",
            Text::Done => "-done",
        };
        format!("puzzle-{}{ending}", self.id)
    }

    pub fn text(&self, text: Text, lang: Language) -> String {
        lang.text(&self.key(text))
    }

    /// Whether this cell is alive on the board before any tap.
    pub fn gives(&self, cell: Point) -> bool {
        self.goal != Goal::Predict && self.given.is_alive(cell)
    }

    /// What the board shows after these taps.
    pub fn drawing(&self, taps: &[Point]) -> Specimen {
        let mut field = match self.goal {
            Goal::Predict => Specimen::new(&Pattern::default(), self.given.region().size(), Edge::Wall),
            _ => self.given.clone(),
        };
        taps.iter().for_each(|&cell| field.toggle(cell));
        field
    }

    /// Generation 0 of a try with these taps.
    pub fn start(&self, taps: &[Point]) -> Specimen {
        if self.goal == Goal::Predict { self.given.clone() } else { self.drawing(taps) }
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.id)
    }
}

#[derive(Deserialize)]
struct PuzzleFile {
    puzzle: Vec<PuzzleRecord>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleRecord {
    id: String,
    goal: Goal,
    cells: String,
    #[serde(default)]
    board: [i64; 2],
    #[serde(default)]
    add: usize,
    #[serde(default)]
    remove: usize,
    #[serde(default)]
    target: GoalRecord,
    margin: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct GoalRecord {
    at: [i64; 2],
    cells: String,
}

impl From<PuzzleRecord> for Puzzle {
    fn from(PuzzleRecord { id, goal, cells, board, add, remove, target, margin }: PuzzleRecord) -> Self {
        let (given, margin) = (picture(&cells.replace('x', "O")), margin.unwrap_or(1));
        // The walls are so far out that a glider does not reach them during a try.
        let room = margin.max(goal.generations() / 4) + 4;
        let around = |cells: u32| Size::new(given.size().width + 2 * cells, given.size().height + 2 * cells);
        let corner = Point::splat(room.into());
        let places = |rows: &str, at: Point| -> Vec<Point> {
            picture(rows).cells().map(|(x, y, _)| at + Point::new(x.into(), y.into())).collect()
        };
        let (board, view) = (
            Region::new(corner + Point::from(board), Self::BOARD),
            Region::new(corner - i64::from(margin), around(margin)),
        );
        let given = Specimen::new(&given, around(room), Edge::Wall);
        let (most_added, solution) = if goal == Goal::Predict {
            let next = given.after(1);
            (Self::BOARD.cells() as usize, board.points().filter(|&cell| next.is_alive(cell)).collect())
        } else {
            (add, places(&cells.replace('O', ".").replace(['+', 'x'], "O"), corner))
        };
        let target = places(&target.cells, corner + Point::from(target.at));
        Self { id, goal, board, view, most_added, most_removed: remove, target, solution, given }
    }
}
