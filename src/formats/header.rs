//! What a file says besides its cells. The formats share most of their comment lines.

use super::builder::PatternBuilder;
use super::lines::{Line, Lines, strip_prefix_ignoring_case};
use super::values::{coordinates, excerpt, excerpt_of_rule};
use super::{Cause, Document, FileGrid, Note, ReadError};
use crate::life::{Point, Rule, is_history_notation};

const MAX_NAME_CHARS: usize = 120;
const MAX_COMMENTS: usize = 500;
const MAX_COMMENT_CHARS: usize = 2000;

/// What the user has chosen, and what stands in where the file has nothing that we can run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fallback {
    pub rule: Option<Rule>,
    /// Whether size and edge are both chosen.
    pub has_grid: bool,
}

#[derive(Default)]
pub struct Header {
    document: Document,
    fallback: Fallback,
    /// The last rule line, unparsed: a later one overrides it, even if it is unsupported.
    rule_line: Option<(usize, String)>,
    title: Option<String>,
    /// The top-left corner of an RLE body by `#CXRLE Pos=`.
    corner: Option<Point>,
    /// The same by `#P` or `#R`, which Golly does not heed.
    offset: Option<Point>,
}

/// The states that a file's cells may have.
#[derive(Clone, Copy)]
pub struct States {
    rule: Rule,
    is_history: bool,
}

impl States {
    pub fn are_two(self) -> bool {
        !self.is_history && self.rule.family.states() == 2
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The state that stands for the file's state number.
    pub fn ours(self, state: u32) -> Result<u8, Cause> {
        match state {
            6 if self.is_history => Err(Cause::HistoryBoundary),
            ..6 if self.is_history => Ok(state as u8 % 2),
            _ if state < self.rule.family.states().into() => Ok(state as u8),
            _ => Err(Cause::State { state, rule: Box::new(self.rule) }),
        }
    }
}

impl Header {
    pub fn new(fallback: Fallback) -> Self {
        Self { fallback, ..Self::default() }
    }

    pub fn corner(&self) -> Option<Point> {
        self.corner
    }

    pub fn note(&mut self, note: Note) {
        self.document.notes.push(note);
    }

    /// Takes in all comments, and gives the number of the last line that `has_cells`. Prose after that,
    /// as under a forum post, gets a note.
    pub fn last_line_of_cells(
        &mut self,
        lines: Lines,
        has_cells: impl Fn(&str) -> bool,
    ) -> Result<usize, ReadError> {
        let (mut last, mut prose) = (0, None);
        for line in lines {
            if line.is_comment() {
                self.comment(line)?;
            } else if line.is_content() && has_cells(line.text) {
                (last, prose) = (line.number, None);
            } else if line.is_content() {
                prose = prose.or(Some(line.number));
            }
        }
        self.document.notes.extend(prose.map(Note::SkippedLine));
        Ok(last)
    }

    pub fn has_skipped_a_line(&self) -> bool {
        self.document.notes.iter().any(|note| matches!(note, Note::SkippedLine(_)))
    }

    /// Where an RLE body begins, if a comment says so. Beside a grid only `#CXRLE` counts, as in Golly.
    pub fn body_corner(&self) -> Option<Point> {
        self.corner.or(self.offset.filter(|_| !self.has_grid()))
    }

    pub fn has_grid(&self) -> bool {
        self.document.grid.is_some()
    }

    /// Takes a line of prose above the pattern as its name, unless a comment gives one.
    pub fn title(&mut self, line: Line) {
        self.title = self.title.take().or_else(|| name(line.text));
    }

    pub fn set_rule(&mut self, line: Line, text: &str) {
        self.rule_line = Some((line.number, text.trim().to_owned())).filter(|(_, text)| !text.is_empty());
    }

    /// Takes in a line that starts with `#` or `!`.
    pub fn comment(&mut self, line: Line) -> Result<(), ReadError> {
        let after = |tag| strip_prefix_ignoring_case(line.text, tag);
        let after_letter = |tag| after(tag).filter(|rest| !rest.starts_with(char::is_alphabetic));
        let labelled = |label| value_of(label, &line.text[1..]);
        let prose =
            ["#c", "#d"].into_iter().find_map(after_letter).or_else(|| after("!")).or_else(|| after("# "));
        if let Some(fields) = after("#cxrle").or_else(|| after("!cxrle")) {
            self.extended(fields).map_err(|cause| cause.at(line.number))?;
        } else if let Some(text) = labelled("name").or_else(|| after_letter("#n")) {
            self.document.name = self.document.name.take().or_else(|| name(text));
        } else if let Some(offset) = after("#p").or_else(|| after("#r")).and_then(coordinates) {
            self.offset = Some(offset);
        } else if let Some(text) = labelled("rule").or_else(|| after_letter("#r")) {
            self.set_rule(line, text);
        } else if let Some(digits) =
            after("#g ").map(str::trim).filter(|text| text.starts_with(char::is_numeric))
        {
            self.document.generation = generation(digits).map_err(|cause| cause.at(line.number))?;
        } else if let Some(text) = after_letter("#o").or_else(|| value_of("author", prose?)) {
            self.document.about.author = self.document.about.author.take().or_else(|| name(text));
        } else if let Some(text) = prose {
            let comments = &mut self.document.about.comments;
            // Double brackets hold a script for LifeViewer.
            if comments.len() < MAX_COMMENTS && !text.contains("[[") {
                comments.push(
                    text.replace(char::is_control, " ").trim().chars().take(MAX_COMMENT_CHARS).collect(),
                );
            }
        }
        Ok(())
    }

    /// Reads `Pos=-3,4 Gen=100`.
    fn extended(&mut self, fields: &str) -> Result<(), Cause> {
        let fields = fields.to_lowercase();
        let value = |key: &str| {
            let rest = fields.split_once(key)?.1.trim_start().strip_prefix('=')?;
            rest.split(char::is_alphabetic).next().map(|value| value.trim().trim_end_matches([',', ';']))
        };
        if let Some(text) = value("pos") {
            self.corner = Some(coordinates(text).ok_or_else(|| Cause::Number(excerpt(text)))?);
        }
        if let Some(text) = value("gen") {
            self.document.generation = generation(text)?;
        }
        Ok(())
    }

    /// Settles the rule and the grid.
    pub fn states(&mut self) -> Result<States, ReadError> {
        let mut is_history = false;
        if let Some((line, text)) = &self.rule_line {
            let (rule, grid) = text.trim_matches(['"', '\'', ',', ';']).split_once(':').unwrap_or((text, ""));
            // A remark may follow, as in `B36/S23 (HighLife)`.
            let rule =
                rule.split(['(', '#']).next().unwrap_or(rule).trim().trim_matches(['"', '\'', ',', ';']);
            self.document.rule = match excerpt_of_rule(rule).parse() {
                Ok(parsed) => {
                    is_history = is_history_notation(rule);
                    Some(parsed)
                }
                Err(_) if self.fallback.rule.is_some() => None,
                Err(error) => return Err(Cause::Rule(error).at(*line)),
            };
            if !grid.trim().is_empty() {
                self.document.grid = match FileGrid::parse(&excerpt(grid)) {
                    Ok(grid) => Some(grid).filter(|grid| grid.sides != [None, None]),
                    Err(_) if self.fallback.has_grid => None,
                    Err(cause) => return Err(cause.at(*line)),
                };
            }
        }
        Ok(States { rule: self.document.rule.or(self.fallback.rule).unwrap_or_default(), is_history })
    }

    /// `origin` is where the builder's (0, 0) lies in Golly's coordinates, if the file says so.
    pub fn finish(self, builder: PatternBuilder, origin: Option<Point>) -> Document {
        let (pattern, corner) = builder.finish();
        let position = origin.filter(|_| pattern.size().cells() > 0).map(|origin| origin + corner);
        Document { pattern, position, name: self.document.name.clone().or(self.title), ..self.document }
    }
}

/// What follows `label:` or `label =` at the start of `text`.
fn value_of<'a>(label: &str, text: &'a str) -> Option<&'a str> {
    strip_prefix_ignoring_case(text.trim_start(), label)?.trim_start().strip_prefix([':', '='])
}

fn name(text: &str) -> Option<String> {
    let name: String = text.trim().chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect();
    Some(name).filter(|name| !name.is_empty())
}

fn generation(text: &str) -> Result<u64, Cause> {
    text.replace(',', "").parse().map_err(|_| Cause::Number(excerpt(text)))
}
