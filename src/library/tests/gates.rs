use super::*;
use crate::life::Region;

/// Long enough for the first glider to cross the largest gate.
const WARM_UP_GENERATIONS: u64 = 390;
const GUN_PERIOD: u64 = 30;

fn check_truth_table(id: &str, table: &[(Inputs, bool)]) {
    let entry = find(id).unwrap();
    let gate = entry.gate.unwrap();
    for &(inputs, output) in table {
        let mut engine = centred(&gate.pattern(inputs), entry.grid, entry.rule);
        let field = after(&mut engine, WARM_UP_GENERATIONS);
        for _ in 0..GUN_PERIOD {
            let circuit = engine.read(gate.region()).unwrap();
            assert_eq!(gate.signals(&circuit), Signals { inputs, output }, "{id} with {inputs:?}");
            engine.advance(1).unwrap();
        }
        assert_eq!(after(&mut engine, 0), field, "{id} with {inputs:?} leaves debris");
    }
}

#[test]
fn not_gate() {
    check_truth_table("not-gate", &[([false, false], true), ([true, false], false)]);
}

const TWO_INPUTS: [Inputs; 4] = [[false, false], [false, true], [true, false], [true, true]];

#[test]
fn and_and_or_gates() {
    check_truth_table("and-gate", &TWO_INPUTS.map(|[a, b]| ([a, b], a && b)));
    check_truth_table("or-gate", &TWO_INPUTS.map(|[a, b]| ([a, b], a || b)));
}

#[test]
fn a_switch_changes_only_the_cells_at_its_mark() {
    for gate in Group::Gate.patterns().filter_map(|entry| entry.gate) {
        for (index, place) in gate.input_places().enumerate() {
            let (on, off) = (gate.pattern([true; 2]), gate.pattern([index != 0, index != 1]));
            let mark = Region::between(place - 2, place + 2);
            assert_eq!((on.cropped(mark).population(), off.cropped(mark).population()), (0, 7));
            assert_eq!(off.population(), on.population() + 7);
        }
    }
}
