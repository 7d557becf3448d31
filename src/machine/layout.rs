//! A routed circuit with a tile for each piece: its cells, its streams and its timing.

use std::collections::HashMap;

use super::circuit::{Circuit, Heading, Role};
use super::router::{Piece, route};
use super::tiles::{RADIUS, Turned, turned};
use crate::life::Point;

pub struct Layout {
    pub circuit: Circuit,
    /// The elements' pieces come first, in their order.
    pub pieces: Vec<Piece>,
}

impl Piece {
    pub fn middle(&self) -> Point {
        self.spot.map(i64::from).map(|it| it * RADIUS).into()
    }

    pub fn turned(&self) -> Turned {
        Turned::with(self.role, &Vec::from_iter(self.inputs.iter().map(|it| it.heading)), &self.outputs)
    }

    /// A point of its tile, on the field.
    pub fn place(&self, point: [i64; 2]) -> Point {
        self.middle() + turned(point, self.turned().quarters)
    }

    /// The least and most generations from an input to the output with this heading.
    fn delay(&self, heading: Heading) -> [u64; 2] {
        let turned = self.turned();
        turned.tile().delays[turned.port(&turned.tile().outputs, heading)]
    }
}

/// Works out each tile's cells only once.
#[derive(Default)]
pub struct Painter(HashMap<(Turned, u8), Vec<Point>>);

impl Painter {
    /// `fed` has a bit for each heading with which gliders have been coming in.
    pub fn paint(&mut self, piece: &Piece, fed: u8) -> impl Iterator<Item = (Point, u8)> + use<> {
        let (turned, middle) = (piece.turned(), piece.middle());
        let cells = self.0.entry((turned, fed)).or_insert_with(|| turned.cells(fed)).clone();
        cells.into_iter().map(move |cell| (middle + cell, 1))
    }
}

impl Layout {
    pub fn of(text: &'static str) -> Self {
        let circuit = Circuit::read(text);
        Self { pieces: route(&circuit).expect("the built-in floor plans have room for their wires"), circuit }
    }

    /// The first element with this name.
    pub fn element(&self, name: &str) -> usize {
        self.circuit.elements.iter().position(|it| it.name == name).expect("the circuit has that element")
    }

    /// The pieces with a role, by their numbers.
    pub fn having(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&it| self.pieces[it].role == role)
    }

    /// The least and most generations that a change takes from leaving one piece to entering another, over all ways
    /// that pass no piece twice.
    pub fn delay(&self, from: usize, to: usize) -> Option<[u64; 2]> {
        self.delay_avoiding(from, to, &mut vec![false; self.pieces.len()])
    }

    fn delay_avoiding(&self, from: usize, to: usize, passed: &mut [bool]) -> Option<[u64; 2]> {
        passed[to] = true;
        let ways = self.pieces[to].inputs.iter().filter_map(|link| {
            if link.from == from {
                return Some([0, 0]);
            }
            let before = (!passed[link.from]).then(|| self.delay_avoiding(from, link.from, passed))??;
            let own = self.pieces[link.from].delay(link.heading);
            Some([before[0] + own[0], before[1] + own[1]])
        });
        let range = ways.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        passed[to] = false;
        range
    }

    /// The generations once around a loop that has only exact tiles in it.
    pub fn round_trip(&self, piece: usize) -> Option<u64> {
        Some(self.delay(piece, piece)?[1] + self.pieces[piece].delay(self.pieces[piece].outputs[0])[1])
    }
}
