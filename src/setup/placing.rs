//! Puts a pattern on its field.

use super::error::SetupError;
use crate::formats::Note;
use crate::life::{Cells, Family, Grid, Neighbourhood, Point, Region, Rule, points_up};

/// How far the cells in `frame` have to move. They stay if they are placed, and lie on the field. Else they are centred.
pub fn shift(
    frame: Region,
    is_placed: bool,
    grid: Grid,
    rule: Rule,
    notes: &mut Vec<Note>,
) -> Result<Point, SetupError> {
    let field = grid.region();
    if frame.extent.cmpgt(field.extent).any() {
        return Err(SetupError::DoesNotFit { pattern: frame, field: grid });
    } else if is_placed && field.encloses(frame) {
        return Ok(Point::ZERO);
    } else if is_placed {
        notes.push(Note::Centred);
    }
    // Along an unbounded side, a place that was stated is always there.
    let centring = -frame.middle();
    let shift = Point::select(grid.bounded() | glam::BVec2::splat(!is_placed), centring, Point::ZERO);
    if rule.neighbourhood != Neighbourhood::Triangular || points_up(shift) {
        return Ok(shift);
    }
    // Every triangle would be upside down.
    let steps = if grid.bounded().y {
        [Point::X, -Point::X, Point::Y, -Point::Y]
    } else {
        [Point::Y, Point::X, -Point::X, -Point::Y]
    };
    Ok(steps
        .map(|step| shift + step)
        .into_iter()
        .find(|&shift| field.encloses(frame.moved(shift)))
        .unwrap_or(shift))
}

/// The cells with only the states that both families mean alike, if they have others.
pub fn within_family(cells: &Cells, from: Family, to: Family) -> Option<Cells> {
    let translate = |state: u8| match (from, to) {
        (Family::Generations(_), Family::Generations(states)) | (_, Family::Table(states))
            if u16::from(state) < states =>
        {
            state
        }
        _ => from.carry(state, to),
    };
    let highest = cells.highest_state().max(1);
    (from != to && from != Family::TwoState && translate(highest) != highest)
        .then(|| cells.with_states(translate))
}
