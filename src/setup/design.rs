//! The machine that a field is made from.

use std::fmt;
use std::sync::Arc;

use crate::library::{Entry, Group};
use crate::life::{Cells, Point, Region};
use crate::machine::{Bits, Kind, LifeInLife};

/// A machine has this share of its longer side around it when it is shown whole.
const MARGIN_SHARE: i64 = 24;
/// So many cells in one square of 64 by 64 are a gun, or more.
const BUSY_SQUARE_CELLS: u128 = 80;

#[derive(Clone)]
pub enum Design {
    /// With the settings of its switches.
    Circuit(Kind, Bits),
    Life(Arc<LifeInLife>),
}

impl PartialEq for Design {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Circuit(kind, inputs), Self::Circuit(other_kind, others)) => {
                (kind, inputs) == (other_kind, others)
            }
            (Self::Life(life), Self::Life(other)) => Arc::ptr_eq(life, other),
            _ => false,
        }
    }
}

impl fmt::Debug for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Circuit(kind, inputs) => write!(f, "{kind:?} with the switches {inputs:b}"),
            Self::Life(life) => write!(f, "Life in Life of {}", life.size),
        }
    }
}

impl Design {
    pub fn entry(&self) -> Option<&'static Entry> {
        let &Self::Circuit(kind, _) = self else { return None };
        Group::Gate.patterns().find(|entry| entry.machine == Some(kind))
    }

    pub fn cells(&self) -> Cells {
        match self {
            Self::Circuit(kind, inputs) => kind.machine().cells(*inputs),
            Self::Life(life) => life.cells.clone(),
        }
    }

    pub fn bounds(&self) -> Region {
        match self {
            Self::Circuit(kind, _) => kind.machine().bounds,
            Self::Life(life) => Region { extent: life.size.as_point() * life.pitch, ..life.first },
        }
    }

    /// What is in view when the whole of it is shown.
    pub fn view(&self) -> Region {
        self.bounds().grown(Point::splat(self.bounds().extent.max_element() / MARGIN_SHARE))
    }

    /// The generation from which its lamps can be read.
    pub fn ready(&self) -> u64 {
        match self {
            Self::Circuit(kind, _) => kind.machine().ready,
            Self::Life(life) => life.ready,
        }
    }

    /// A place near this cell where gliders are at work.
    pub fn workplace_near(&self, cell: Point) -> Point {
        let cell = self.bounds().nearest(cell);
        let distance = |place: &Point| (*place - cell).length_squared();
        let nearest = match self {
            Self::Circuit(kind, _) => kind.machine().gates.iter().map(|gate| gate.place).min_by_key(distance),
            Self::Life(life) => {
                let squares = life.cells.nodes(Region::of_cell(cell).grown(Point::splat(life.pitch / 2)), 0);
                let busy = squares.filter(|(_, square)| square.population() >= BUSY_SQUARE_CELLS);
                busy.map(|(corner, square)| corner + square.bounds().middle()).min_by_key(distance)
            }
        };
        nearest.unwrap_or(cell)
    }
}
