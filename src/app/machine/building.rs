//! Builds a small field again, with a machine for each of its cells.

use std::sync::Arc;

use crate::life::{Cells, Point, Region, Rule};
use crate::machine::LifeInLife;
use crate::setup::Design;
use crate::text::{Describe, Language, tr};

/// A drawing gets up to so many empty cells on each side, to live in.
const WIDEST_MARGIN: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildObstacle {
    OtherRule,
    Empty,
    /// The box around the live cells.
    TooLarge(Region),
}

/// The field with walls in which cells with these bounds are played.
pub fn frame_around(bounds: Region, rule: Rule) -> Result<Region, BuildObstacle> {
    if rule != Rule::LIFE {
        return Err(BuildObstacle::OtherRule);
    } else if bounds.is_empty() {
        return Err(BuildObstacle::Empty);
    }
    let mut frames = (0..=WIDEST_MARGIN).rev().map(|margin| bounds.grown(Point::splat(margin)));
    frames.find(|frame| frame.cells() <= LifeInLife::MOST_CELLS).ok_or(BuildObstacle::TooLarge(bounds))
}

/// Returns the machines, and the part of the field that they play.
pub fn build_from_life(cells: &Cells, rule: Rule) -> Result<(Design, Region), BuildObstacle> {
    let frame = frame_around(cells.bounds(), rule)?;
    let life = LifeInLife::new(&cells.read(frame)).map_err(|_| BuildObstacle::TooLarge(cells.bounds()))?;
    Ok((Design::Life(Arc::new(life)), frame))
}

impl Describe for BuildObstacle {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::OtherRule => lang.text("machine-other-rule"),
            Self::Empty => lang.text("machine-nothing-drawn"),
            Self::TooLarge(bounds) => {
                let side = LifeInLife::MOST_CELLS.isqrt();
                tr!(lang, "machine-drawing-too-large", size = bounds.to_string(), side)
            }
        }
    }
}
