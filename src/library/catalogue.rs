//! The entries of the library, read from the TOML files in assets/library/.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::life::{Edge, Grid, Neighbourhood, Pattern, Rule, Size, Soup};
use crate::machine::Kind;
use crate::text::Language;

/// The height of the smallest field that a pattern is shown on. Fields are 16 wide to 9 high.
const LEAST_HEIGHT: u32 = 27;
const DEFAULT_GENERATIONS_PER_SECOND: u32 = 8;

/// Every pattern, sorted by group.
pub static PATTERNS: LazyLock<Vec<Entry>> =
    LazyLock::new(|| read(include_str!("../../assets/library/patterns.toml")));

/// The gallery of named rules. An entry's pattern is a start that shows its rule off.
pub static RULES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| read(include_str!("../../assets/library/rules.toml")));

/// A pattern with all that it takes to show it: centre it on its grid and run it by `rule`.
#[derive(Debug)]
pub struct Entry {
    /// The name on the command line. No two entries share one, across patterns and rules.
    pub id: String,
    pub group: Group,
    pub rule: Rule,
    /// A bounded field on which the pattern does what its line says.
    pub grid: Grid,
    /// The middle part of that field, if the rest is only room for gliders to fly off.
    pub view: Option<Size>,
    /// A speed at which that can be followed.
    pub generations_per_second: u32,
    /// Set if the pattern is a machine, of which the logic gates are the smallest.
    pub machine: Option<Kind>,
    /// Discoverer and year, as far as they are known, such as "Bill Gosper, 1970".
    pub credit: Option<String>,
    pub cells: Start,
}

/// An entry's cells, to be centred on the grid.
pub struct Display {
    pub grid: Grid,
    pub view: Option<Size>,
    pub pattern: Pattern,
}

impl Entry {
    /// The cells. On triangles, the top-left cell and the centre cell both point up.
    pub fn pattern(&self) -> Pattern {
        match self.machine {
            Some(kind) => kind.machine().cells(kind.first_inputs()).pattern(),
            None => self.cells.pattern(self.rule, self.grid),
        }
    }

    /// An upright window gets field and pattern mirrored in the diagonal, which on squares changes nothing
    /// in their course. Machines stay as they are, for their labels.
    pub fn display(&self, is_upright: bool) -> Display {
        let (grid, view, pattern) = (self.grid, self.view, self.pattern());
        let is_on_squares =
            !matches!(self.rule.neighbourhood, Neighbourhood::Hexagonal | Neighbourhood::Triangular);
        if !is_upright || !is_on_squares || self.machine.is_some() {
            return Display { grid, view, pattern };
        }
        let grid = Grid::new(grid.region().size().transposed(), grid.edge());
        // What stays in place and has room keeps its familiar look.
        let stays = matches!(self.group, Group::StillLife | Group::Oscillator)
            && 2 * pattern.size().width <= grid.region().size().width;
        let pattern =
            if stays { pattern } else { pattern.rearranged(pattern.size().transposed(), |x, y| (y, x)) };
        Display { grid, view: view.map(Size::transposed), pattern }
    }

    pub fn name(&self, lang: Language) -> String {
        lang.text(&format!("library-{}", self.id))
    }

    /// A sentence or two on what to watch for.
    pub fn line(&self, lang: Language) -> String {
        lang.text(&format!("library-{}-line", self.id))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Entry {}

/// The kinds of pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Methuselah,
    Growth,
    Gate,
    Hexagonal,
    Triangular,
    /// The entries of [`RULES`].
    #[default]
    Rule,
}

impl Group {
    /// The groups of [`PATTERNS`], in their order.
    pub const ALL: [Self; 9] = [
        Self::StillLife,
        Self::Oscillator,
        Self::Spaceship,
        Self::Gun,
        Self::Methuselah,
        Self::Growth,
        Self::Gate,
        Self::Hexagonal,
        Self::Triangular,
    ];

    /// The heading, in the plural.
    pub fn name(self, lang: Language) -> String {
        lang.text(match self {
            Self::StillLife => "library-group-still-life",
            Self::Oscillator => "library-group-oscillator",
            Self::Spaceship => "library-group-spaceship",
            Self::Gun => "library-group-gun",
            Self::Methuselah => "library-group-methuselah",
            Self::Growth => "library-group-growth",
            Self::Gate => "library-group-gate",
            Self::Hexagonal => "library-group-hexagonal",
            Self::Triangular => "library-group-triangular",
            Self::Rule => "library-group-rule",
        })
    }

    pub fn patterns(self) -> impl Iterator<Item = &'static Entry> {
        PATTERNS.iter().filter(move |entry| entry.group == self)
    }
}

#[derive(Deserialize)]
struct CatalogueFile {
    entry: Vec<PatternRecord>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PatternRecord {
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
    cells: Start,
    machine: Option<Kind>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Start {
    /// Rows of `.` and `O`, parted by line breaks or `/`.
    Picture(String),
    /// Random cells in a square of this side, or else on the whole field.
    Soup { density: f64, seed: u64, side: Option<u32> },
}

impl Default for Start {
    fn default() -> Self {
        Self::Picture(String::new())
    }
}

impl Start {
    fn pattern(&self, rule: Rule, grid: Grid) -> Pattern {
        match *self {
            Self::Picture(ref rows) => picture(rows),
            Self::Soup { density, seed, side } => {
                Soup::new(density, seed).pattern(side.map_or(grid.region().size(), Size::square), rule.family)
            }
        }
    }
}

pub(super) fn picture(rows: &str) -> Pattern {
    Pattern::from_picture(&rows.trim().replace('\n', "/").replace('\r', ""))
}

/// A field with room around a pattern of this size. Its sides are even, so that triangles wrap.
fn field_around(pattern: Size) -> Size {
    let height = (pattern.height * 2).max(pattern.width).max(LEAST_HEIGHT);
    Size::new((height * 16 / 9).next_multiple_of(2), height.next_multiple_of(2))
}

/// The files are part of the program, and tests read all of them, so a mistake is a bug.
fn read(toml: &str) -> Vec<Entry> {
    let file: CatalogueFile = toml::from_str(toml).expect("the built-in library is well formed");
    file.entry.into_iter().map(entry).collect()
}

fn entry(record: PatternRecord) -> Entry {
    let size = match (record.field, &record.cells) {
        (Some([width, height]), _) => Size::new(width, height),
        (None, Start::Picture(rows)) => field_around(picture(rows).size()),
        (None, Start::Soup { side, .. }) => field_around(Size::square(side.unwrap_or(0))),
    };
    Entry {
        id: record.id,
        group: record.group,
        rule: record.rule.map_or(Rule::LIFE, |rule| rule.parse().expect("built-in rules are well spelt")),
        grid: Grid::new(size, record.edge),
        view: record.view.map(|[width, height]| Size::new(width, height)),
        generations_per_second: record.speed.unwrap_or(DEFAULT_GENERATIONS_PER_SECOND),
        machine: record.machine,
        credit: record.credit,
        cells: record.cells,
    }
}
