//! Logic gates made of Gosper guns and eaters. A stream of gliders is a 1, and no stream is a 0.
//!
//! A row of guns fires down to the right. One more gun, the crossfire, fires down to the left
//! across their streams, and two gliders that meet both vanish. So the crossfire dies at the first
//! stream that is on, and takes that stream with it. An input is off while an eater sits in front
//! of its gun.
//!
//! ```text
//!      NOT              AND                    OR
//!    A     X        A    B     X        1    A    B     X
//!     \   /          \    \   /          \    \    \   /
//!      \ /            \    \ /            \    \    \ /
//!       /              \    /              \    \    /
//!      /                \  /                \    \  /
//!    out                 \/                  \    \/
//!                         \                   \   /
//!                         out                  \ /
//!                                               \
//!                                               out
//! ```

use serde::Deserialize;

use crate::life::{Pattern, Point, Region, Size};

/// Whether inputs A and B are on. A gate with one input ignores B.
pub type Inputs = [bool; 2];

/// What goes into a gate, and whether gliders are arriving at its output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signals {
    pub inputs: Inputs,
    pub output: bool,
}

/// The distances below hold only for this phase and orientation of the two parts.
const GUN: &str = "\
    ........................O.........../\
    ......................O.O.........../\
    ............OO......OO............OO/\
    ...........O...O....OO............OO/\
    OO........O.....O...OO............../\
    OO........O...O.OO....O.O.........../\
    ..........O.....O.......O.........../\
    ...........O...O..................../\
    ............OO......................";
const EATER: &str = "OO../O.O./..O./..OO";

const GUN_WIDTH: i64 = 36;
/// From one gun to the next. Any even distance leaves the collisions as they are.
const GUN_PITCH: i64 = 40;
/// From the last gun to the crossfire. With this offset the very first gliders already cancel.
const CROSSFIRE_OFFSET: Point = Point::new(45, 1);
/// An eater whose corner is this much further right than down from a gun's corner eats its stream.
const LANE_OFFSET: i64 = 14;
const EATER_SIDE: i64 = 4;
/// Rows below a gun's top: where its switch sits, and where the crossfire meets the nearest stream.
const SWITCH_ROW: i64 = 15;
const FIRST_CROSSING_ROW: i64 = 26;
/// Rows from a crossing to the eater that ends an unused stream, and to the output.
const WASTE_ROWS: i64 = 10;
const OUTPUT_ROWS: i64 = 20;

/// A circuit whose inputs can be switched. To switch one, start again from [`Gate::pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gate {
    Not,
    And,
    Or,
}

/// A gun and the diagonal that its gliders fly along.
#[derive(Clone, Copy)]
struct Lane {
    gun: Point,
    leftward: bool,
}

impl Lane {
    /// The top-left corner of an eater that takes this lane's gliders in `row`.
    fn eater(self, row: i64) -> Point {
        let x = LANE_OFFSET + row;
        self.gun + Point::new(if self.leftward { GUN_WIDTH - EATER_SIDE - x } else { x }, row)
    }

    fn place(self, circuit: &mut Pattern, part: &str, corner: Point) {
        let part = Pattern::from_picture(part);
        circuit.overlay(&if self.leftward { part.mirrored() } else { part }, corner);
    }
}

impl Gate {
    /// The inputs with which a gate is first shown.
    pub const FIRST_INPUTS: Inputs = [true, false];

    /// The circuit at generation 0. It has the same size whatever the inputs.
    pub fn pattern(self, inputs: Inputs) -> Pattern {
        let mut circuit = Pattern::new(self.size());
        for lane in (0..self.streams()).map(Self::stream).chain([self.crossfire()]) {
            lane.place(&mut circuit, GUN, lane.gun);
        }
        let switched_off =
            self.input_lanes().zip(inputs).filter(|(_, on)| !on).map(|(lane, _)| (lane, SWITCH_ROW));
        for (lane, row) in switched_off.chain(self.waste()).chain([self.output()]) {
            lane.place(&mut circuit, EATER, lane.eater(row));
        }
        circuit
    }

    /// Where the gate stands: in the middle of the field.
    pub fn region(self) -> Region {
        Region::centred(self.size())
    }

    /// Reads the signals off the cells of its [region](Gate::region).
    pub fn signals(self, circuit: &Pattern) -> Signals {
        // An eater's tail keeps its shape while it eats, and no passing glider looks like it.
        let tail = Pattern::from_picture("..O./..OO");
        let mut inputs = [false; 2];
        for (is_on, lane) in inputs.iter_mut().zip(self.input_lanes()) {
            *is_on = circuit.cropped(Region::new(lane.eater(SWITCH_ROW) + 2 * Point::Y, tail.size())) != tail;
        }
        // Gliders follow each other at 7.5 rows, so these 9 rows above the eater always hold one.
        let output = self.output_place();
        let approach = Region::between(output - Point::new(12, 12), output + Point::new(12, -3));
        Signals { inputs, output: circuit.cropped(approach).population() > 0 }
    }

    pub fn size(self) -> Size {
        let (lane, row) = self.output();
        Size::new((self.crossfire().gun.x + GUN_WIDTH) as u32, (lane.eater(row).y + EATER_SIDE) as u32)
    }

    /// Where each input is switched, counted from the pattern's top-left cell.
    pub fn input_places(self) -> impl Iterator<Item = Point> {
        self.input_lanes().map(|lane| lane.eater(SWITCH_ROW) + EATER_SIDE / 2)
    }

    /// Where the answer arrives, counted from the pattern's top-left cell.
    pub fn output_place(self) -> Point {
        let (lane, row) = self.output();
        lane.eater(row) + EATER_SIDE / 2
    }

    /// How many guns fire to the right.
    fn streams(self) -> i64 {
        match self {
            Self::Not => 1,
            Self::And => 2,
            Self::Or => 3,
        }
    }

    fn stream(index: i64) -> Lane {
        Lane { gun: Point::new(index * GUN_PITCH, 0), leftward: false }
    }

    fn crossfire(self) -> Lane {
        Lane { gun: Self::stream(self.streams() - 1).gun + CROSSFIRE_OFFSET, leftward: true }
    }

    /// OR's first gun is no input: it always fires.
    fn input_lanes(self) -> impl Iterator<Item = Lane> {
        (i64::from(self == Self::Or)..self.streams()).map(Self::stream)
    }

    fn crossing_row(self, stream: i64) -> i64 {
        FIRST_CROSSING_ROW + (self.streams() - 1 - stream) * GUN_PITCH / 2
    }

    fn output(self) -> (Lane, i64) {
        let lane = if self == Self::Not { self.crossfire() } else { Self::stream(0) };
        (lane, self.crossing_row(0) + OUTPUT_ROWS)
    }

    /// The stream that may be left over besides the output.
    fn waste(self) -> Option<(Lane, i64)> {
        match self {
            Self::Not => None,
            Self::And => Some((self.crossfire(), self.crossing_row(0) + WASTE_ROWS)),
            Self::Or => Some((Self::stream(1), self.crossing_row(1) + WASTE_ROWS)),
        }
    }
}
