//! Reads the TOML files in assets/library/.

use serde::Deserialize;

use super::{Entry, Gate, Group};
use crate::life::{Edge, Grid, Pattern, Rule, Size, Soup};

/// The height of the smallest field that a pattern is shown on. Fields are 16 wide to 9 high.
const LEAST_HEIGHT: u32 = 27;
const DEFAULT_GENERATIONS_PER_SECOND: u32 = 8;

#[derive(Deserialize)]
struct File {
    entry: Vec<Record>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    id: String,
    #[serde(default)]
    group: Group,
    rule: Option<String>,
    credit: Option<String>,
    field: Option<[u32; 2]>,
    view: Option<[u32; 2]>,
    #[serde(default)]
    edge: Edge,
    speed: Option<u32>,
    #[serde(default)]
    cells: Cells,
    gate: Option<Gate>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum Cells {
    /// Rows of `.` and `O`, parted by line breaks or `/`.
    Picture(String),
    /// Random cells in a square of this side, or else on the whole field.
    Soup { density: f64, seed: u64, side: Option<u32> },
}

impl Default for Cells {
    fn default() -> Self {
        Self::Picture(String::new())
    }
}

impl Cells {
    pub(super) fn pattern(&self, rule: Rule, grid: Grid) -> Pattern {
        match *self {
            Self::Picture(ref rows) => picture(rows),
            Self::Soup { density, seed, side } => {
                Soup::new(density, seed).pattern(side.map_or(grid.size, Size::square), rule.family)
            }
        }
    }
}

fn picture(rows: &str) -> Pattern {
    Pattern::from_picture(&rows.trim().replace('\n', "/").replace('\r', ""))
}

/// A field with room around a pattern of this size. Its sides are even, so that triangles wrap.
fn field_around(pattern: Size) -> Size {
    let height = (pattern.height * 2).max(pattern.width).max(LEAST_HEIGHT);
    Size::new((height * 16 / 9).next_multiple_of(2), height.next_multiple_of(2))
}

/// The files are part of the program, and tests read all of them, so a mistake is a bug.
pub(super) fn read(toml: &str) -> Vec<Entry> {
    let file: File = toml::from_str(toml).expect("the built-in library is well formed");
    file.entry.into_iter().map(entry).collect()
}

fn entry(record: Record) -> Entry {
    let size = match (record.field, &record.cells) {
        (Some([width, height]), _) => Size::new(width, height),
        (None, Cells::Picture(rows)) => field_around(picture(rows).size()),
        (None, Cells::Soup { side, .. }) => field_around(Size::square(side.unwrap_or(0))),
    };
    Entry {
        id: record.id,
        group: record.group,
        rule: record.rule.map_or(Rule::LIFE, |rule| rule.parse().expect("built-in rules are well spelt")),
        grid: Grid::new(size, record.edge),
        view: record.view.map(|[width, height]| Size::new(width, height)),
        generations_per_second: record.speed.unwrap_or(DEFAULT_GENERATIONS_PER_SECOND),
        gate: record.gate,
        credit: record.credit,
        cells: record.cells,
    }
}
