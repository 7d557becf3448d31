//! What a pattern file says.

use serde::{Deserialize, Serialize};

use super::{About, spell_grid};
use crate::life::{Cells, Grid, Pattern, Point, Rule, means_another_rule_elsewhere};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    pub cells: Cells,
    /// Whether their places count. If not, a field centres them, and a reader puts their box at the origin.
    pub is_placed: bool,
    pub name: Option<String>,
    pub about: About,
    pub rule: Option<Rule>,
    /// `None` is the unbounded plane.
    pub grid: Option<Grid>,
    pub generation: u64,
    pub notes: Vec<Note>,
    /// The file was a rule file without a pattern.
    pub is_only_a_rule: bool,
}

impl Document {
    /// Cells that may go anywhere.
    pub fn of_pattern(pattern: &Pattern, rule: Rule) -> Self {
        Self { cells: Cells::of(pattern, Point::ZERO), rule: Some(rule), ..Self::default() }
    }

    /// A whole field, or on the plane a piece of one.
    pub fn of_field(cells: &Cells, grid: Grid, rule: Rule, generation: u64) -> Self {
        let (cells, grid) = (cells.clone(), Some(grid).filter(|&grid| grid != Grid::PLANE));
        Self { is_placed: !cells.is_empty(), cells, grid, generation, rule: Some(rule), ..Self::default() }
    }

    /// The top-left corner of the cells' box, if their places count.
    pub fn position(&self) -> Option<Point> {
        (self.is_placed && !self.cells.is_empty()).then(|| self.cells.bounds().corner)
    }

    /// The rule with its grid, as in `B3/S23:T64,64`.
    pub(super) fn rule_line(&self) -> String {
        let rule = self.rule.unwrap_or_default();
        self.grid.map_or_else(|| rule.to_string(), |grid| format!("{rule}:{}", spell_grid(grid)))
    }

    /// The rule file that the pattern needs, if any.
    pub(super) fn rule_source(&self) -> &str {
        self.rule.and_then(Rule::table).and_then(|table| table.source.as_deref()).unwrap_or("")
    }

    /// `CXRLE Pos=… Gen=…`, if there is anything to say.
    pub(super) fn extended_line(&self) -> Option<String> {
        let position = self.position().map_or(String::new(), |Point { x, y }| format!(" Pos={x},{y}"));
        (!position.is_empty() || self.generation > 0)
            .then(|| format!("CXRLE{position} Gen={}", self.generation))
    }
}

/// Something that the user should know about a pattern that was read, placed or written all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The marks of a History or Super rule were left out.
    MarksDropped,
}

impl Note {
    /// What there is to say about a rule that goes by `name`.
    pub fn of_rule_name(name: &str, rule: Rule) -> Option<Self> {
        means_another_rule_elsewhere(name).then(|| Self::RuleName { name: name.trim().to_owned(), rule })
    }
}
