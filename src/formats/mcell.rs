//! MCell, in which most Generations patterns were published: `#L` lines of RLE under other `#` lines.

use super::builder::Runs;
use super::header::FileHeader;
use super::lines::{Line, Lines, strip_prefix_ignoring_case};
use super::rle::Body;
use super::values::excerpt;
use super::{Cause, Document, Note, ReadError, parse_grid};
use crate::life::{Point, RuleError};

/// How WireWorld begins in the game "Rules table".
const WIREWORLD_TABLE: &str = "1,0,1,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1";

pub fn read(lines: Lines, mut header: FileHeader) -> Result<Document, ReadError> {
    let value = |key| tagged(&lines, key).next().map(|line| Line { text: line.text.trim(), ..line });
    // Other games write rules that could pass for ours.
    let rule = value("#golly ").or_else(|| value("#rule "));
    let is_wireworld = rule.is_some_and(|rule| {
        rule.text.starts_with(WIREWORLD_TABLE) || rule.text.eq_ignore_ascii_case("wireworld")
    });
    let is_ours = |game: &Line| {
        is_wireworld
            || value("#golly ").is_some()
            || ["life", "generations", "larger than life"].contains(&game.text.to_lowercase().as_str())
    };
    if let Some(game) = value("#game ").filter(|game| !is_ours(game)) {
        return Err(Cause::Rule(RuleError::Unknown(excerpt(game.text))).at(game.number));
    }
    if let Some(rule) = rule {
        header.set_rule(rule, if is_wireworld { "WireWorld" } else { rule.text });
    }
    // The other lines that start with these letters hold MCell's settings, as `#CCOLORS` does.
    let is_comment = |line: &Line| {
        ["#d", "#c", "#n", "#o"]
            .iter()
            .any(|tag| line.text.split(' ').next().is_some_and(|it| it.eq_ignore_ascii_case(tag)))
    };
    lines.clone().filter(is_comment).try_for_each(|line| header.comment(line))?;
    let body = Body::new(tagged(&lines, "#l "), header.states()?).with_first_prefix(b'a');
    if body.loses_marks() {
        header.note(Note::MarksDropped);
    }
    let mut document = header.finish(body.cells()?, None);
    if let (Some(board), Some(wrap), None) = (value("#board "), value("#wrap "), document.grid) {
        let letter = if wrap.text == "0" { 'P' } else { 'T' };
        let grid = parse_grid(&format!("{letter}{}", excerpt(board.text)));
        let grid = grid.map_err(|cause| cause.at(board.number))?;
        // Golly puts the odd cell of the margin before the pattern here, unlike in RLE.
        let sides = Point::from(grid.sides().map(|side| side.map_or(0, i64::from)));
        let margin = (sides - document.cells.bounds().extent + 1).div_euclid(Point::splat(2));
        document.cells = document.cells.moved(margin - sides / 2);
        (document.grid, document.is_placed) = (Some(grid), true);
    }
    Ok(document)
}

/// The lines that begin with `tag`, without it.
fn tagged<'a>(lines: &Lines<'a>, tag: &str) -> impl Iterator<Item = Line<'a>> + Clone {
    lines.clone().filter_map(|line| Some(Line { text: strip_prefix_ignoring_case(line.text, tag)?, ..line }))
}
