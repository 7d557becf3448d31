//! A field each of whose cells is a machine: the circuit of assets/machine/life.txt, laid side by side.

use std::sync::LazyLock;

use super::circuit::{Heading, Role, ahead};
use super::compiler::has_cells;
use super::layout::{Layout, Painter};
use super::mosaic::mosaic;
use super::router::{Link, Piece};
use super::tiles::RADIUS;
use crate::life::{Cells, Pattern, Point, Region, Size};

/// A small field with walls, built from Life on the plane.
pub struct LifeInLife {
    /// Generation 0, with the lamps already lit. Equal squares are shared, so it takes little memory.
    pub cells: Cells,
    /// The columns and rows of the field that it plays.
    pub size: Size,
    /// The square around the top-left cell's lamp. Its side is `pitch`.
    pub first: Region,
    pub pitch: i64,
    pub period: u64,
    /// Generation k of the field can be read in generation `ready` + k × `period`.
    pub ready: u64,
    /// The middle of the top-left cell's lamp.
    pub lamp: Region,
}

/// The field has more than [`LifeInLife::MOST_CELLS`] cells.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLarge {
    pub size: Size,
}

pub(super) struct Blueprint {
    pub layout: Layout,
    /// A whole number of leaves, so that all machines share theirs.
    pitch: i64,
    /// Of a dead cell and of a live one.
    bodies: [Cells; 2],
    /// Eaters for the wires to a neighbour, in case there is none.
    ends: Vec<(Point, Cells)>,
}

pub(super) static BLUEPRINT: LazyLock<Blueprint> = LazyLock::new(|| {
    let mut layout = Layout::of(include_str!("../../assets/machine/life.txt"));
    lay_lamp(&mut layout);
    let (pitch, mut painter) = (i64::from(layout.circuit.size[0]) * RADIUS, Painter::default());
    let (pieces, elements) = (&layout.pieces, &layout.circuit.elements);
    let is_at_home =
        |piece: usize, port: usize| elements.get(piece).is_none_or(|it| it.feeds[port].copies == [0, 0]);
    let latch = ["held", "alive"].map(|name| layout.element(name));
    let bodies = [false, true].map(|is_alive| {
        let fed = |(index, piece): (usize, &Piece)| {
            let links =
                piece.inputs.iter().enumerate().filter(|(port, _)| is_alive && is_at_home(index, *port));
            links
                .filter(|(_, it)| latch.contains(&pieces[it.from].element))
                .map(|(_, it)| 1 << it.heading)
                .sum()
        };
        pieces.iter().enumerate().flat_map(|it| painter.paint(it.1, fed(it))).collect()
    });
    let feeds =
        elements.iter().zip(pieces).flat_map(|(element, piece)| element.feeds.iter().zip(&piece.inputs));
    let ends = feeds.filter(|(feed, _)| feed.copies != [0, 0]).map(|(feed, &link)| {
        let eater = following(pieces, link, &[]);
        (Point::from(feed.copies.map(i64::from)), painter.paint(&eater, 0).collect())
    });
    Blueprint { ends: ends.collect(), bodies, pitch, layout }
});

/// A wire that takes up a link. Without outputs it is an eater.
fn following(pieces: &[Piece], link: Link, outputs: &[Heading]) -> Piece {
    Piece {
        spot: ahead(pieces[link.from].spot, link.heading, 1),
        role: if outputs.is_empty() { Role::Lamp } else { Role::Wire },
        inputs: vec![link],
        outputs: outputs.to_vec(),
        element: pieces[link.from].element,
    }
}

/// Fills the clearing with a mesh of streams. They branch off from two wires along its upper sides.
fn lay_lamp(layout: &mut Layout) {
    let (top, side) = (layout.having(Role::Lamp).next(), layout.circuit.clearing);
    let (top, side) = top.zip(side).expect("the cell has a lamp");
    let pieces = &mut layout.pieces;
    pieces[top] = following(pieces, pieces[top].inputs[0], &[0, 1]);
    let mut add = |from, heading, outputs: &[Heading]| {
        pieces.push(following(pieces, Link { heading, from }, outputs));
        pieces.len() - 1
    };
    for (along, across) in [(0, 1), (1, 0)] {
        (1..side).fold(top, |before, lane| {
            let branch = add(before, along, &[across, along][..if lane + 1 < side { 2 } else { 1 }]);
            let last = (1..side).fold(branch, |before, _| add(before, across, &[across]));
            add(last, across, &[]);
            branch
        });
    }
}

impl LifeInLife {
    /// The most cells that a field may have, alive or not.
    pub const MOST_CELLS: u64 = 1024;

    /// The pattern's whole rectangle is the field, and any state but 0 is alive.
    pub fn new(field: &Pattern) -> Result<Self, TooLarge> {
        let size = field.size();
        if size.cells() > Self::MOST_CELLS {
            return Err(TooLarge { size });
        }
        let Blueprint { layout, pitch, bodies, ends } = &*BLUEPRINT;
        let (all, corner) = (Region::new(Point::ZERO, size), Region::centred(size).corner * pitch);
        let copies = all.points().flat_map(|cell| {
            let body = &bodies[usize::from(field.get(cell.x as u32, cell.y as u32) != 0)];
            let ends = ends.iter().filter(move |(neighbour, _)| !all.contains(cell + neighbour));
            ends.map(|(_, eater)| eater).chain([body]).map(move |part| part.moved(corner + cell * pitch))
        });
        let cells = mosaic(&Vec::from_iter(copies));
        let [tick, pulse] = ["tick", "pulse"].map(|name| layout.element(name));
        let (half, to_pulse) =
            layout.round_trip(tick).zip(layout.delay(tick, pulse)).expect("the cell has a clock");
        let first = Region { corner, extent: Point::splat(*pitch) };
        let lamp_reach = i64::from(layout.circuit.clearing.unwrap_or(0) / 2 - 1) * RADIUS;
        let lamp = Region::of_cell(first.middle()).grown(Point::splat(lamp_reach));
        // The lamps are read just before the next pulse.
        Ok(Self { cells, size, first, pitch: *pitch, period: 2 * half, ready: half + to_pulse[0], lamp })
    }

    /// The field that the lamps show.
    pub fn read(&self, cells: &Cells) -> Pattern {
        let mut field = Pattern::new(self.size);
        for cell in Region::new(Point::ZERO, self.size).points() {
            field.set(
                cell.x as u32,
                cell.y as u32,
                has_cells(cells, self.lamp.moved(cell * self.pitch)).into(),
            );
        }
        field
    }
}
