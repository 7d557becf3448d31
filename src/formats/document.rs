//! What a pattern file says.

use std::fmt;

use super::{About, Cause};
use crate::life::{Edge, Grid, Pattern, Point, Region, Rule, means_another_rule_elsewhere};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    /// Readers give it without empty margins. Writers drop any that it has.
    pub pattern: Pattern,
    pub name: Option<String>,
    pub about: About,
    pub rule: Option<Rule>,
    /// `None` is the unbounded plane.
    pub grid: Option<FileGrid>,
    /// The pattern's top-left cell in Golly's coordinates. Without one it is centred.
    pub position: Option<Point>,
    pub generation: u64,
    pub notes: Vec<Note>,
}

impl Document {
    /// A piece of a field, as for the clipboard.
    pub fn of_pattern(pattern: Pattern, rule: Rule) -> Self {
        Self { pattern, rule: Some(rule), ..Self::default() }
    }

    /// A whole field. `cells` has the size of `grid`.
    pub fn of_field(cells: Pattern, grid: Grid, rule: Rule, generation: u64) -> Self {
        let position = Some(-grid.origin());
        Self { grid: Some(grid.into()), position, generation, ..Self::of_pattern(cells, rule) }
    }

    /// The rule with its grid, as in `B3/S23:T64,64`.
    pub(super) fn rule_line(&self) -> String {
        let rule = self.rule.unwrap_or_default();
        self.grid.map_or_else(|| rule.to_string(), |grid| format!("{rule}:{grid}"))
    }

    /// `CXRLE Pos=… Gen=…` for the `cells` of the pattern, if there is anything to say.
    pub(super) fn extended_line(&self, cells: Region) -> Option<String> {
        let position = self.position.filter(|_| cells.size.cells() > 0).map(|corner| corner + cells.corner);
        let position = position.map_or(String::new(), |Point { x, y }| format!(" Pos={x},{y}"));
        (!position.is_empty() || self.generation > 0)
            .then(|| format!("CXRLE{position} Gen={}", self.generation))
    }
}

/// A grid as Golly writes it after a rule, such as `T64,64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileGrid {
    /// Width and height. A side that is `None` is unbounded.
    pub sides: [Option<u32>; 2],
    pub edge: Edge,
}

impl FileGrid {
    pub fn parse(text: &str) -> Result<Self, Cause> {
        let compact: String = text.to_lowercase().split_whitespace().collect();
        let refusal = || Cause::Grid(text.trim().to_owned());
        let (edge, sides) = match compact.split_at_checked(1) {
            Some(("t", sides)) => (Edge::Torus, sides),
            Some(("p", sides)) => (Edge::Wall, sides),
            _ => return Err(refusal()),
        };
        let (width, height) = sides.split_once([',', 'x']).unwrap_or((sides, sides));
        let side =
            |digits: &str| digits.parse().map(|side| (side > 0).then_some(side)).map_err(|_| refusal());
        Ok(Self { sides: [side(width)?, side(height)?], edge })
    }
}

impl From<Grid> for FileGrid {
    fn from(grid: Grid) -> Self {
        Self { sides: [Some(grid.size.width), Some(grid.size.height)], edge: grid.edge }
    }
}

impl fmt::Display for FileGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.edge == Edge::Torus { 'T' } else { 'P' };
        write!(f, "{letter}{},{}", self.sides[0].unwrap_or(0), self.sides[1].unwrap_or(0))
    }
}

/// Something that the user should know about a pattern that was read, placed or written all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    NoFinalMark,
    /// A line that is neither a comment nor cells was taken for prose.
    SkippedLine(usize),
    /// Another pattern starts on this line.
    FurtherPattern(usize),
    /// A script for LifeViewer adds cells on this line.
    ScriptNotRun(usize),
    LetterReadAsAlive(char),
    /// A single row has digits, which could be damage as well as dblife.
    DigitsReadAsCounts,
    /// Two columns of 0 and 1 can be either.
    ReadAsTable,
    ReadAsCoordinates,
    /// This line seems to state a rule, which was not used.
    RuleIgnored(usize),
    /// LifeViewer knows another rule by this name.
    RuleName {
        name: String,
        rule: Rule,
    },
    NoCells,
    /// The comments are beyond the limits.
    CommentsCut,
    /// The file's position lies outside the field.
    Centred,
    /// The rule that was asked for lacks some of the file's states.
    StatesDropped,
    /// Only Vivarium finds rule, grid and generation in a plaintext file.
    PlaintextComments,
    /// The file that was written is beyond the limits for reading.
    TooLargeToReopen,
}

impl Note {
    /// What there is to say about a rule that goes by `name`.
    pub fn of_rule_name(name: &str, rule: Rule) -> Option<Self> {
        means_another_rule_elsewhere(name).then(|| Self::RuleName { name: name.trim().to_owned(), rule })
    }
}
