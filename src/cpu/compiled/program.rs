//! Where the code finds its cells, and where it leaves their next states.

use super::logic::{Logic, Row};
use super::merge::merge;
use super::netlist::{AND, Address, Base, Netlist, Node};
use super::x86::{self, Output, Width};
use crate::cpu::bands::BAND_WORDS;
use crate::cpu::store::VECTOR_ROWS;

/// So many rows of a column are prepared, and then go through the code.
pub const ROWS: usize = 256;
/// The words from one prepared plane to the next, with a vector to spare at either end.
pub const PLANE_WORDS: usize = ROWS + 2 * VECTOR_ROWS;

/// The code for so many bands, or with 0 for a column, and the number of vectors that it uses from [`Base::Fixed`] on.
pub fn machine_code(logic: &Logic, width: Width, bands: usize) -> (Vec<u8>, usize) {
    let mut list = Netlist::new(width == Width::Avx512);
    let outputs =
        if bands == 0 { vec![column(logic, &mut list)] } else { all_bands(logic, &mut list, bands) };
    if list.is_ternary {
        merge(&mut list, &Vec::from_iter(outputs.iter().map(|output| output.wire)));
    }
    x86::assemble(width, &list, &outputs)
}

fn column(logic: &Logic, list: &mut Netlist) -> Output {
    let rows = [-1, 0, 1].map(|down| Row {
        planes: [0, PLANE_WORDS].map(|plane| list.input(Base::Planes, (plane + VECTOR_ROWS) as i32 + down)),
        centre: list.input(Base::Cells, down),
    });
    let address = Address { base: Base::Result, bytes: 0 };
    Output { wire: logic.next(list, rows, true), address, spoils: Vec::new() }
}

fn all_bands(logic: &Logic, list: &mut Netlist, bands: usize) -> Vec<Output> {
    let cells = |list: &mut Netlist, band: usize| {
        [0, 1, 2].map(|word| list.input(Base::Cells, (band * BAND_WORDS + word) as i32))
    };
    let row = |list: &mut Netlist, band: usize, shift: Option<fn(usize) -> Node>| {
        let cells = cells(list, band);
        let Row { planes, centre } = logic.row(list, cells);
        let mut shifted = |wire| shift.map_or(wire, |shift| list.add(shift(wire)));
        Row { planes: planes.map(&mut shifted), centre: shifted(centre) }
    };
    let output = |band: usize| {
        let over = match band {
            0 => row(list, bands - 1, Some(Node::ShiftLeft)),
            _ => row(list, band - 1, None),
        };
        let own = row(list, band, None);
        let under =
            if band + 1 < bands { row(list, band + 1, None) } else { row(list, 0, Some(Node::ShiftRight)) };
        let mut wire = logic.next(list, [over, own, under], band.is_multiple_of(2));
        if list.nodes[wire].inputs().is_empty() {
            // The rule only copies a cell, which may be overwritten before the copy is stored.
            wire = list.gate(AND, wire, wire);
        }
        let address = Address { base: Base::Result, bytes: 8 * (band * BAND_WORDS) as i32 };
        Output { wire, address, spoils: cells(list, band).into() }
    };
    (0..bands).map(output).collect()
}
