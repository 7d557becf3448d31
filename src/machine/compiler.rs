//! A circuit as cells, with the places of all that can be named or read in it.

use std::sync::OnceLock;

use super::circuit::{Logic, Role};
use super::kind::{Bits, Kind};
use super::layout::{Layout, Painter};
use super::router::Piece;
use super::tiles::{PASSAGE, PERIOD, RADIUS, Turned, probe, turned};
use crate::life::{Cells, Point, Region};

/// How far the eater that turns a switch off stands ahead of the one that ends a lamp's stream.
const SWITCH_EATER_CELLS: i64 = RADIUS / 2;
/// Parts swing out less than this beyond the cells that they start with.
const SWING: i64 = 16;

/// A switch or a lamp.
pub struct Port {
    pub name: &'static str,
    /// A switch's cells, or where a lit lamp always has a live cell and a dark one never.
    pub region: Region,
}

/// A gate of the circuit, for its label.
pub struct Gate {
    pub logic: Logic,
    /// Where its gliders collide.
    pub place: Point,
    /// What its result means, if it is a carry or goes to a lamp of the same name.
    pub name: Option<&'static str>,
}

/// A straight stretch that gliders fly along.
pub struct Stream {
    pub from: Point,
    pub to: Point,
    /// A small square nearby that has a live cell just while this stream flies. Several streams may share one.
    pub probe: Region,
    /// The switch or named gate whose value it carries, if any.
    pub name: Option<&'static str>,
}

impl Stream {
    pub fn is_on(&self, cells: &Cells) -> bool {
        has_cells(cells, self.probe)
    }
}

pub(super) fn has_cells(cells: &Cells, region: Region) -> bool {
    !cells.cropped(region).is_empty()
}

/// The eater that stands in front of a switch's gun while that is off.
struct Stopper {
    cells: Cells,
    /// It keeps its shape while it eats, and no passing glider looks like it.
    tail: Region,
}

/// All places are in Golly's coordinates.
pub struct Machine {
    /// No cell ever leaves it.
    pub bounds: Region,
    /// From this generation on, the outputs are right, and the field repeats with every glider.
    pub ready: u64,
    pub inputs: Vec<Port>,
    pub outputs: Vec<Port>,
    pub gates: Vec<Gate>,
    pub streams: Vec<Stream>,
    /// With every switch on.
    cells: Cells,
    stoppers: Vec<Stopper>,
}

impl Kind {
    /// It is compiled on first use.
    pub fn machine(self) -> &'static Machine {
        static MACHINES: [OnceLock<Machine>; Kind::ALL.len()] = [const { OnceLock::new() }; _];
        MACHINES[self as usize].get_or_init(|| Machine::new(self))
    }
}

impl Machine {
    /// Its cells are centred as Golly would centre them.
    fn new(kind: Kind) -> Self {
        let (layout, mut painter) = (&Layout::of(kind.circuit()), Painter::default());
        let cells = Cells::from_iter(layout.pieces.iter().flat_map(|piece| painter.paint(piece, 0)));
        let shift = Region::centred(cells.bounds().size()).corner - cells.bounds().corner;
        let (pieces, elements) = (&layout.pieces, &layout.circuit.elements);
        let name = |element: usize| {
            let name = elements[element].name;
            let is_port =
                elements.iter().any(|it| it.name == name && [Role::Switch, Role::Lamp].contains(&it.role));
            (is_port || name.starts_with("carry")).then_some(name)
        };
        let stoppers = Vec::from_iter(layout.having(Role::Switch).map(|it| stopper(&pieces[it], shift)));
        let switch = |(element, stopper): (usize, &Stopper)| Port {
            name: elements[element].name,
            region: stopper.cells.bounds().grown(Point::splat(3)),
        };
        let lamp = |element: usize| Port {
            name: elements[element].name,
            region: probe(pieces[element].inputs[0].heading + 2).moved(pieces[element].middle() + shift),
        };
        let gate = |piece: &Piece| {
            let Role::Gate(logic) = piece.role else { return None };
            Some(Gate {
                logic,
                place: piece.place(piece.turned().tile().place) + shift,
                name: name(piece.element),
            })
        };
        let streams = Vec::from_iter(pieces.iter().flat_map(|piece| streams(pieces, piece, shift, &name)));
        let ends = streams.iter().map(|it| Region::of_cell(it.to));
        let longest = |switch| layout.having(Role::Lamp).filter_map(move |lamp| layout.delay(switch, lamp));
        let latest = layout.having(Role::Switch).flat_map(longest).map(|[_, most]| most).max().unwrap_or(0);
        Self {
            bounds: ends.fold(cells.bounds().moved(shift), Region::union).grown(Point::splat(SWING)),
            // The first glider has to leave its switch, and to get through the lamp to its eater.
            ready: (latest + PASSAGE + PERIOD).next_multiple_of(PERIOD),
            inputs: layout.having(Role::Switch).zip(&stoppers).map(switch).collect(),
            outputs: layout.having(Role::Lamp).map(lamp).collect(),
            gates: pieces.iter().filter_map(gate).collect(),
            streams,
            cells: cells.moved(shift),
            stoppers,
        }
    }

    /// Generation 0. To switch an input, start again from here: an eater that is dropped into a stream can blow up.
    pub fn cells(&self, inputs: Bits) -> Cells {
        let off = self.stoppers.iter().enumerate().filter(|(bit, _)| inputs >> bit & 1 == 0);
        off.fold(self.cells.clone(), |cells, (_, stopper)| cells.joined(&stopper.cells))
    }

    /// The bits of one number for each letter of the inputs, or `None` if they are not that or too large.
    pub fn inputs_of(&self, numbers: &[u32]) -> Option<Bits> {
        let groups = Vec::from_iter(self.inputs.chunk_by(|a, b| a.name[..1] == b.name[..1]).map(<[_]>::len));
        let add = |bits: Bits, (&digits, &number): (&usize, &u32)| {
            (number >> digits == 0).then_some(bits << digits | number)
        };
        groups.iter().zip(numbers).rev().try_fold(0, add).filter(|_| groups.len() == numbers.len())
    }

    /// How the switches stand, in any generation. `cells` need only cover the inputs' regions.
    pub fn read_inputs(&self, cells: &Cells) -> Bits {
        bits(self.stoppers.iter().map(|it| cells.read(it.tail) != it.cells.read(it.tail)))
    }

    /// Which lamps are lit. `cells` need only cover the outputs' regions. Before `ready` they may flicker.
    pub fn read_outputs(&self, cells: &Cells) -> Bits {
        bits(self.outputs.iter().map(|it| has_cells(cells, it.region)))
    }
}

fn bits(values: impl DoubleEndedIterator<Item = bool>) -> Bits {
    values.rfold(0, |bits, is_set| bits << 1 | Bits::from(is_set))
}

fn stopper(switch: &Piece, shift: Point) -> Stopper {
    let heading = switch.outputs[0];
    let offset = switch.middle() + shift + turned([SWITCH_EATER_CELLS; 2], heading);
    let mut cells = Turned::with(Role::Lamp, &[heading], &[]).cells(0);
    cells.sort_by_key(|cell| -cell.dot(turned([1, 1], heading)));
    let tail = cells[..3].iter().map(|&cell| Region::of_cell(cell + offset)).reduce(Region::union);
    Stopper { cells: cells.iter().map(|&cell| (cell + offset, 1)).collect(), tail: tail.unwrap_or_default() }
}

/// The streams in a piece's tile that carry what one of its ports does.
fn streams(
    pieces: &[Piece],
    piece: &Piece,
    shift: Point,
    name: &impl Fn(usize) -> Option<&'static str>,
) -> Vec<Stream> {
    let turned = piece.turned();
    let tile = turned.tile();
    let inputs = piece.inputs.iter().map(|link| {
        (&tile.paths[turned.port(&tile.inputs, link.heading)], link.heading + 2, pieces[link.from].element)
    });
    let outputs = piece.outputs.iter().map(|&heading| {
        (&tile.paths[tile.inputs.len() + turned.port(&tile.outputs, heading)], heading, piece.element)
    });
    let mut ports = Vec::from_iter(inputs.chain(outputs));
    // In a plain wire, both ports have the same path.
    ports.dedup_by_key(|(path, ..)| *path);
    let stretches = ports.into_iter().flat_map(|(path, side, element)| {
        path.windows(2).map(move |ends| Stream {
            from: piece.place(ends[0]) + shift,
            to: piece.place(ends[1]) + shift,
            probe: probe(side).moved(piece.middle() + shift),
            name: name(element),
        })
    });
    stretches.collect()
}
