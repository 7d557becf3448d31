//! Every tile, turned every way, for every input.

use super::engine;
use crate::life::{Cells, Engine, Point};
use crate::machine::circuit::{Heading, Logic, Role};
use crate::machine::tiles::*;

/// The glider that is about to enter, counted from the one in the middle of the tile, and the one that has just left.
fn outside(heading: Heading) -> [i64; 2] {
    [[-3, 4], [-4, 3]][heading % 2]
}

/// The generation within a beat in which a glider crosses a tile's rim.
fn crossing(heading: Heading) -> u64 {
    [15, 45][heading % 2]
}

fn expected(role: Role, inputs: usize) -> bool {
    let [a, b] = [inputs & 1 != 0, inputs & 2 != 0];
    match role {
        Role::Switch => true,
        Role::Lamp | Role::Wire | Role::Delay => a,
        Role::Gate(Logic::Not) => !a,
        Role::Gate(Logic::And) => a && b,
        Role::Gate(Logic::AndNot) => a && !b,
        Role::Gate(Logic::Or) => a || b,
        Role::Gate(Logic::Xor) => a != b,
    }
}

fn cells_of(points: Vec<Point>) -> Cells {
    points.into_iter().map(|cell| (cell, 1)).collect()
}

/// The tile after one beat, and for each output whether a glider has left by it. Nothing else may have left.
fn beat(turned: Turned, cells: &Cells, inputs: usize) -> (Cells, Vec<bool>) {
    let headings = |own: &[Heading]| Vec::from_iter(own.iter().map(|&it| turned.heading(it)));
    let fed =
        headings(&turned.tile().inputs).into_iter().enumerate().filter(|(bit, _)| inputs >> bit & 1 == 1);
    let mut engine =
        engine(&cells.iter().chain(fed.flat_map(|(_, it)| glider(it, outside(it)[0]))).collect());
    engine.advance(PERIOD).unwrap();
    let (inside, mut rest): (Vec<_>, Vec<_>) = engine.cells().unwrap().iter().partition(|it| is_inside(it.0));
    let outputs = Vec::from_iter(headings(&turned.tile().outputs).into_iter().map(|heading| {
        let glider = Vec::from_iter(glider(heading, outside(heading)[1]));
        let found = rest.extract_if(.., |cell| glider.contains(cell)).count();
        assert!(found == 0 || found == 5);
        found > 0
    }));
    assert_eq!(rest, [], "tile {} spills", turned.number);
    (inside.into_iter().collect(), outputs)
}

fn all() -> impl Iterator<Item = Turned> {
    (0..4 * TILES.len()).map(|it| Turned { number: it / 4, quarters: it % 4 })
}

#[test]
fn every_tile_gives_its_answer_in_time_whatever_came_before() {
    for turned in all().filter(|it| it.quarters == it.number % 4) {
        let tile = turned.tile();
        let cases = 1 << tile.inputs.len();
        // Each change from one input to another, and then single gliders and gaps in no order.
        let changes = (0..cases * cases).flat_map(|it| [it / cases, it % cases]).flat_map(|it| [it; 24]);
        let noise =
            (0..150_u64).map(|it| (it.pow(3).wrapping_mul(0x2545_f491_4f6c_dd1d) >> 40) as usize % cases);
        let inputs = Vec::from_iter(changes.chain(noise).chain([0; 30]));
        let (mut cells, mut checked) = (cells_of(turned.cells(0)), 0);
        for now in 0..inputs.len() {
            let outputs;
            (cells, outputs) = beat(turned, &cells, inputs[now]);
            for ((has_glider, &own), [least, most]) in
                outputs.into_iter().zip(&tile.outputs).zip(&tile.delays)
            {
                // The beats in which a glider can have entered that bears on this one.
                let left = now as u64 * PERIOD + crossing(turned.heading(own));
                let Some(first) = left.checked_sub(most + if cases == 1 { PASSAGE } else { 0 }) else {
                    continue;
                };
                let causes = &inputs[(first / PERIOD) as usize..=((left - least) / PERIOD) as usize];
                if causes.iter().all(|it| *it == causes[0]) {
                    assert_eq!(
                        has_glider,
                        expected(tile.role, causes[0]),
                        "tile {}, beat {now}",
                        turned.number
                    );
                    checked += 1;
                }
            }
        }
        assert!(checked >= 50 * tile.outputs.len());
        assert!(tile.role == Role::Switch || cells == cells_of(turned.cells(0)), "tile {}", turned.number);
    }
}

#[test]
fn every_tile_is_steady_with_every_input_however_it_is_turned() {
    for turned in all().filter(|it| it.tile().role != Role::Switch) {
        let tile = turned.tile();
        for inputs in 0..1 << tile.inputs.len() {
            let on = tile.inputs.iter().enumerate().filter(|(bit, _)| inputs >> bit & 1 == 1);
            let cells = cells_of(turned.cells(on.map(|(_, &own)| 1 << turned.heading(own)).sum()));
            let answers = vec![expected(tile.role, inputs); tile.outputs.len()];
            assert!(beat(turned, &cells, inputs) == (cells, answers), "tile {} with {inputs}", turned.number);
        }
    }
}

#[test]
fn wires_cross_unharmed() {
    for heading in 0..4 {
        let streams = |beats: std::ops::Range<i64>| {
            Cells::from_iter(beats.flat_map(|beat| glider(heading, beat).chain(glider(heading + 1, beat))))
        };
        let mut engine = engine(&streams(-6..-2));
        engine.advance(9 * PERIOD).unwrap();
        assert_eq!(engine.cells().unwrap(), streams(3..7));
    }
}

#[test]
fn a_probe_always_sees_a_stream() {
    for heading in 0..4 {
        let mut engine = engine(&(0..6).flat_map(|beat| glider(heading, beat)).collect());
        for _ in 0..PERIOD {
            assert!(!engine.cells().unwrap().cropped(probe(heading)).is_empty());
            engine.advance(1).unwrap();
        }
    }
}
