//! What a file says besides its cells.

use super::comment::{Comment, mentioned_rule};
use super::lines::{Line, Lines};
use super::values::{coordinates, excerpt, excerpt_of_rule};
use super::words::Words;
use super::{Cause, Document, Note, ReadError, parse_grid};
use crate::life::{Cells, Grid, Marking, Point, Region, Rule};

/// What the user has chosen, and what stands in where the file has nothing that we can run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fallback {
    pub rule: Option<Rule>,
    /// Whether size and edge are both chosen.
    pub has_grid: bool,
    /// A rule from a rule file, for a pattern that names it.
    pub table: Option<Rule>,
}

#[derive(Default)]
pub struct FileHeader {
    document: Document,
    fallback: Fallback,
    /// The last rule line, unparsed: a later one overrides it, even if it is unsupported.
    rule_line: Option<(usize, String)>,
    /// The first rule that prose states. It counts only where there is no rule line.
    mentioned_rule: Option<(usize, String)>,
    /// The first line that seems to state a rule, but none that we can use.
    ignored_rule: Option<usize>,
    words: Words,
    /// The top-left corner of an RLE body by `#CXRLE Pos=`.
    corner: Option<Point>,
    /// The same by `#P` or `#R`, which Golly does not heed.
    offset: Option<Point>,
}

/// The states that a file's cells may have.
#[derive(Clone, Copy)]
pub struct States {
    rule: Rule,
    marking: Option<Marking>,
}

impl States {
    pub fn are_two(self) -> bool {
        self.marking.is_none() && self.rule.family.states() == 2
    }

    /// Whether the states above 1 only mark live and empty cells.
    pub fn are_marks(self) -> bool {
        self.marking.is_some()
    }

    /// Whether the states go on to `X` and `pA`.
    pub fn are_super(self) -> bool {
        self.marking == Some(Marking::Super)
    }

    pub fn count(self) -> u16 {
        self.rule.family.states()
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The state that stands for the file's state number.
    pub fn ours(self, state: u32) -> Result<u8, Cause> {
        match state {
            6 if self.marking.is_some() => Err(Cause::HistoryBoundary),
            _ if self.marking.is_some_and(|marking| state < marking.states()) => Ok(state as u8 % 2),
            _ if state < self.rule.family.states().into() => Ok(state as u8),
            _ => Err(Cause::State { state, rule: Box::new(self.rule) }),
        }
    }
}

impl FileHeader {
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

    /// Notes the first line that might have been cells, and was taken for text.
    pub fn skip(&mut self, line: Line) {
        if !self.document.notes.iter().any(|note| matches!(note, Note::SkippedLine(_))) {
            self.note(Note::SkippedLine(line.number));
        }
    }

    /// Where an RLE body begins, if a comment says so. Beside a grid only `#CXRLE` counts, as in Golly.
    pub fn body_corner(&self) -> Option<Point> {
        self.corner.or(self.offset.filter(|_| !self.has_grid()))
    }

    pub fn is_named(&self) -> bool {
        self.words.is_named()
    }

    pub fn has_grid(&self) -> bool {
        self.document.grid.is_some()
    }

    /// Takes a line of prose above the pattern as its name, unless a comment gives one.
    pub fn title(&mut self, line: Line) {
        self.look_for_rule(line, line.text);
        self.words.title(line.number, line.text);
    }

    pub fn set_rule(&mut self, line: Line, text: &str) {
        self.rule_line = Some((line.number, text.trim().to_owned())).filter(|(_, text)| !text.is_empty());
    }

    /// Takes in a line that starts with `#` or `!`.
    pub fn comment(&mut self, line: Line) -> Result<(), ReadError> {
        let at_line = |cause: Cause| cause.at(line.number);
        match Comment::of(line.text) {
            Comment::Extended(fields) => self.extended(fields).map_err(at_line)?,
            Comment::Offset(offset) => self.offset = Some(offset),
            Comment::Rule(text) => self.set_rule(line, text),
            Comment::Generation(digits) => self.document.generation = generation(digits).map_err(at_line)?,
            other => self.take_words(line, other),
        }
        Ok(())
    }

    /// Takes in a line among or below an RLE's cells. It is too late for it to say anything about them.
    pub fn afterword(&mut self, line: Line) {
        let comment = if line.is_comment() { Comment::of(line.text) } else { Comment::Prose(line.text) };
        if matches!(comment, Comment::Rule(_)) {
            self.ignored_rule.get_or_insert(line.number);
        }
        self.take_words(line, comment);
    }

    fn take_words(&mut self, line: Line, comment: Comment) {
        match comment {
            Comment::Name(text) => self.words.name(line.number, text),
            Comment::Author(text) => self.words.author(line.number, text),
            Comment::Prose(text) => {
                self.look_for_rule(line, text);
                self.words.comment(line.number, text);
            }
            _ => {}
        }
    }

    fn look_for_rule(&mut self, line: Line, prose: &str) {
        let Some(text) = mentioned_rule(prose) else { return };
        let (rule, grid) = rule_and_grid(text);
        if excerpt_of_rule(rule).parse::<Rule>().is_ok()
            && (grid.is_empty() || parse_grid(&excerpt(grid)).is_ok())
        {
            self.mentioned_rule.get_or_insert((line.number, text.to_owned()));
        } else if rule.contains('/') || !rule.contains(' ') && rule.contains(char::is_alphabetic) {
            // Unlike `Rule of thumb` and `Rule 110`, it is hardly just prose.
            self.ignored_rule.get_or_insert(line.number);
        }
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
        if self.rule_line.is_none() {
            self.rule_line = self.mentioned_rule.take().inspect(|(line, _)| self.words.forget(*line));
        }
        let mut marking = None;
        if let Some((line, text)) = &self.rule_line {
            let (rule, grid) = rule_and_grid(text);
            self.document.rule = match excerpt_of_rule(rule).parse() {
                Ok(parsed) => {
                    marking = Marking::of(rule);
                    self.document.notes.extend(Note::of_rule_name(&excerpt(rule), parsed));
                    Some(parsed)
                }
                Err(_) if self.fallback.table.is_some_and(|it| it.to_string().eq_ignore_ascii_case(rule)) => {
                    self.fallback.table
                }
                Err(_) if self.fallback.rule.is_some() => None,
                Err(error) => return Err(Cause::of_rule(rule, error).at(*line)),
            };
            if !grid.is_empty() {
                self.document.grid = match parse_grid(&excerpt(grid)) {
                    Ok(grid) => Some(grid).filter(|grid| *grid != Grid::PLANE),
                    Err(_) if self.fallback.has_grid => None,
                    Err(cause) => return Err(cause.at(*line)),
                };
            }
        }
        Ok(States { rule: self.document.rule.or(self.fallback.rule).unwrap_or_default(), marking })
    }

    /// `origin` is where the (0, 0) of `cells` lies in Golly's coordinates, if the file says so.
    pub fn finish(mut self, cells: Cells, origin: Option<Point>) -> Document {
        let origin = origin.filter(|_| !cells.is_empty());
        let placed = origin.filter(|&origin| Region::EVERYWHERE.encloses(cells.bounds().moved(origin)));
        self.document.notes.extend((placed != origin).then_some(Note::Centred));
        let cells = placed.map_or_else(|| cells.at_origin(), |origin| cells.moved(origin));
        let mut document = Document { cells, is_placed: placed.is_some(), ..self.document };
        self.words.put_into(&mut document);
        if self.rule_line.is_none() && self.fallback.rule.is_none() {
            let line = self.mentioned_rule.map(|(line, _)| line).or(self.ignored_rule);
            document.notes.extend(line.map(Note::RuleIgnored));
        }
        document.notes.extend(document.cells.is_empty().then_some(Note::NoCells));
        document
    }
}

/// Splits `B3/S23:T64,64`. A remark may follow the rule, as in `B36/S23 (HighLife)`.
fn rule_and_grid(text: &str) -> (&str, &str) {
    const WRAPPING: [char; 4] = ['"', '\'', ',', ';'];
    let (rule, grid) = text.trim_matches(WRAPPING).split_once(':').unwrap_or((text, ""));
    (rule.split(['(', '#']).next().unwrap_or(rule).trim().trim_matches(WRAPPING), grid.trim())
}

fn generation(text: &str) -> Result<u64, Cause> {
    text.replace(',', "").parse().map_err(|_| Cause::Number(excerpt(text)))
}
