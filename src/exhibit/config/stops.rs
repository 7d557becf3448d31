//! The stops of a scene: where the camera looks, and what is said and pointed at.

use super::fault::Result;
use super::reader::{TomlTable, Value};
use super::words::SceneText;
use crate::life::Point;
use crate::text::Language;

const EXAMPLE: &str = "[{ second = 0, cells = 90 }, { second = 20, cells = 40, x = 10, y = -5 }]";
/// How long it takes to explain one cell.
pub const EXPLAINING_SECONDS: f64 = 5.0;
/// An explained cell stands above the middle by this share of the view, since the caption takes the bottom.
const LIFT: f64 = 1.0 / 7.0;

/// A stop of the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub second: f64,
    /// The cell in the middle of the screen, counted from the field's centre.
    pub cell: Point,
    /// How many cells are seen along the screen's shorter side.
    pub span_cells: f64,
}

/// Words that replace the scene's own from this second on.
#[derive(Clone, Debug)]
pub struct Cue {
    pub second: f64,
    pub title: Option<SceneText>,
    pub caption: Option<SceneText>,
}

/// Each list is in order of time.
#[derive(Clone, Debug, Default)]
pub struct Stops {
    /// With none, the camera drifts.
    pub shots: Vec<Shot>,
    pub cues: Vec<Cue>,
    /// Where the ring is at a second, or that it is gone from then on.
    pub marks: Vec<(f64, Option<Point>)>,
    /// The cells whose neighbours are counted.
    pub explained: Vec<(f64, Point)>,
}

impl Stops {
    pub(super) fn read(value: &Value, languages: &[Language]) -> Result<Self> {
        let mut stops = Self::default();
        for table in value.tables(EXAMPLE)? {
            if !stops.take(table, languages)? {
                return Err(value.unlike(EXAMPLE));
            }
        }
        stops.shots.sort_by(|a, b| a.second.total_cmp(&b.second));
        stops.cues.sort_by(|a, b| a.second.total_cmp(&b.second));
        stops.marks.sort_by(|a, b| a.0.total_cmp(&b.0));
        stops.explained.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(stops)
    }

    /// Tells whether the stop has its second, and something to do then.
    fn take(&mut self, mut table: TomlTable, languages: &[Language]) -> Result<bool> {
        let second = table.get("second", |it| it.number(0.0..=3600.0))?;
        let span_cells = table.get("cells", |it| it.number(4.0..=100_000.0))?;
        let [x, y] = ["x", "y"].map(|key| table.get(key, |it| it.whole(-100_000..=100_000)));
        let [title, caption] =
            ["title", "caption"].map(|key| table.get(key, |it| SceneText::read(it, languages)));
        let [mark, explain] = ["mark", "explain"].map(|key| table.get(key, Value::flag));
        table.finish()?;
        let (cell, title, caption) = (Point::new(x?.unwrap_or(0), y?.unwrap_or(0)), title?, caption?);
        let (mark, explains, has_words) =
            (mark?, explain? == Some(true), title.is_some() || caption.is_some());
        let Some(second) = second else { return Ok(false) };

        match span_cells {
            Some(span_cells) if explains => {
                let cell = cell + Point::Y * (span_cells * LIFT).round() as i64;
                self.shots.extend([second, second + EXPLAINING_SECONDS].map(|second| Shot {
                    second,
                    cell,
                    span_cells,
                }));
            }
            Some(span_cells) => self.shots.push(Shot { second, cell, span_cells }),
            None => {}
        }
        self.cues.extend(has_words.then_some(Cue { second, title, caption }));
        self.marks.extend(mark.map(|is_on| (second, is_on.then_some(cell))));
        self.explained.extend(explains.then_some((second, cell)));
        Ok(span_cells.is_some() || has_words || mark.is_some() || explains)
    }

    /// The field has to stand until the last cell is explained.
    pub(super) fn least_hold_seconds(&self) -> f64 {
        self.explained.last().map_or(0.0, |(second, _)| second + EXPLAINING_SECONDS)
    }
}
