//! The gates, the adder and the Nim machine, judged by their cells alone.

use super::hashlife;
use crate::life::{Cells, Size};
use crate::machine::tiles::PERIOD;
use crate::machine::{Bits, Kind};

fn answer(kind: Kind, inputs: Bits) -> Bits {
    match kind {
        Kind::Not => !inputs & 1,
        Kind::And => inputs & inputs >> 1,
        Kind::Or => (inputs | inputs >> 1) & 1,
        Kind::Adder => (inputs & 15) + (inputs >> 4),
        Kind::Nim => {
            let rows = [inputs & 7, inputs >> 3 & 7, inputs >> 6];
            let sum = rows[0] ^ rows[1] ^ rows[2];
            (0..3).map(|it| Bits::from(rows[it] ^ sum < rows[it]) << (3 + it)).sum::<Bits>() | sum
        }
    }
}

fn check(kind: Kind, all_inputs: impl Iterator<Item = Bits>) {
    let (machine, mut engine) = (kind.machine(), hashlife());
    for inputs in all_inputs {
        engine.load(&machine.cells(inputs), 0);
        engine.advance(machine.ready, None).unwrap();
        let cells = engine.cells();
        let read = (machine.read_inputs(&cells), machine.read_outputs(&cells));
        assert_eq!(read, (inputs, answer(kind, inputs)), "{kind:?}");
        assert!(engine.cells_after(PERIOD).unwrap() == cells, "{kind:?} with {inputs} has not settled");
    }
}

#[test]
fn the_gates_have_their_truth_tables() {
    check(Kind::Not, 0..2);
    check(Kind::And, 0..4);
    check(Kind::Or, 0..4);
}

#[test]
fn a_sample_of_sums_and_positions_is_right() {
    check(Kind::Adder, (0..12).map(|it| it * 167 % 256).chain([0x1f, 0xff]));
    check(Kind::Nim, (0..16).map(|it| it * 331 % 512).chain([511]));
}

#[test]
#[ignore = "768 machines take a minute"]
fn all_sums_and_positions_are_right() {
    check(Kind::Adder, 0..256);
    check(Kind::Nim, 0..512);
}

#[test]
fn lamps_switches_and_streams_read_the_same_in_every_generation() {
    for kind in Kind::ALL {
        let (machine, inputs) = (kind.machine(), kind.first_inputs());
        let mut engine = hashlife();
        engine.load(&machine.cells(inputs), 0);
        engine.advance(machine.ready, None).unwrap();
        let streams = |cells: &Cells| Vec::from_iter(machine.streams.iter().map(|it| it.is_on(cells)));
        let first = streams(&engine.cells());
        for _ in 0..PERIOD {
            engine.advance(1, None).unwrap();
            let cells = engine.cells();
            assert_eq!(
                (machine.read_inputs(&cells), machine.read_outputs(&cells)),
                (inputs, answer(kind, inputs))
            );
            assert!(streams(&cells) == first && machine.bounds.encloses(cells.bounds()), "{kind:?}");
        }
        for (ports, bits) in [(&machine.inputs, inputs), (&machine.outputs, answer(kind, inputs))] {
            for (stream, is_on) in machine.streams.iter().zip(&first) {
                let bit = ports.iter().position(|it| Some(it.name) == stream.name);
                assert!(bit.is_none_or(|bit| *is_on == (bits >> bit & 1 == 1)), "{:?}", stream.name);
            }
        }
    }
}

#[test]
fn an_input_changes_only_the_cells_of_its_switch() {
    for machine in Kind::ALL.map(Kind::machine) {
        for (bit, input) in machine.inputs.iter().enumerate() {
            let [on, off] = [Bits::MAX, !(1 << bit)].map(|inputs| machine.cells(inputs));
            assert!(on != off && on.without(input.region) == off.without(input.region));
            assert!(input.region.fits_in(Size::square(64)));
        }
    }
}

#[test]
fn numbers_become_bits_if_they_fit() {
    let [adder, nim] = [Kind::Adder, Kind::Nim].map(Kind::machine);
    assert_eq!(adder.inputs_of(&[15, 2]), Some(0x2f));
    assert_eq!(nim.inputs_of(&[1, 2, 7]), Some(0o721));
    assert_eq!([nim.inputs_of(&[1, 8, 0]), nim.inputs_of(&[1, 2]), adder.inputs_of(&[16, 0])], [None; 3]);
}
