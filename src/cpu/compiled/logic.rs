//! The gates from a cell's surroundings to its next state.

use super::netlist::{AND, NOT_AND, Netlist, Node, ONES, OR, Wire, XOR};
use crate::life::{Circuit, LogicGate, Neighbourhood, Rule};

/// What a rule needs to know of three cells side by side: how many live, or else the western and the eastern one.
#[derive(Clone, Copy)]
pub struct Row {
    pub planes: [Wire; 2],
    pub centre: Wire,
}

pub struct Logic {
    rule: Rule,
    /// `None` stands for B3/S23, which has gates of its own.
    circuit: Option<Circuit>,
}

/// Whether a [`Row`] has the binary digits of its count.
pub fn is_counted(rule: Rule) -> bool {
    rule.neighbourhood == Neighbourhood::Moore && !rule.has_shapes()
}

impl Logic {
    /// For generations like this one, on squares or hexagons.
    pub fn new(rule: Rule, generation: u64) -> Self {
        Self { rule, circuit: (!rule.counts_like_life()).then(|| Circuit::at(rule, generation)) }
    }

    pub fn row(&self, list: &mut Netlist, [west, centre, east]: [Wire; 3]) -> Row {
        Row {
            planes: if is_counted(self.rule) { list.add3(west, east, centre) } else { [west, east] },
            centre,
        }
    }

    /// The next state of the middle row's centre.
    ///
    /// Two cells on top of each other share the gates for the two rows that both see. `is_upper` tells which one this is.
    pub fn next(&self, list: &mut Netlist, rows @ [over, own, under]: [Row; 3], is_upper: bool) -> Wire {
        let [far, first, second] = if is_upper { rows } else { [under, over, own] }.map(|row| row.planes);
        let Some(circuit) = &self.circuit else {
            let life = if list.is_ternary { ternary_life } else { binary_life };
            return life(list, [first, second], far, own.centre);
        };
        let [[nw, ne], [w, e], [sw, se]] = rows.map(|row| row.planes);
        let (n, alive, s) = (over.centre, own.centre, under.centre);
        let around = match self.rule.neighbourhood {
            _ if self.rule.has_shapes() => vec![n, ne, e, se, s, sw, w, nw],
            Neighbourhood::Hexagonal if is_upper => sum(list, vec![vec![w, alive, s, nw, n, e, se]]),
            Neighbourhood::Hexagonal => sum(list, vec![vec![nw, n, alive, w, e, s, se]]),
            Neighbourhood::VonNeumann => sum(list, vec![vec![w, alive, e, n, s]]),
            _ => {
                let both = sum(list, vec![vec![first[0], second[0]], vec![first[1], second[1]]]);
                sum(list, vec![vec![far[0], both[0]], vec![far[1], both[1]], vec![both[2]]])
            }
        };
        // The circuit does not read its first input.
        let mut wires = [vec![ONES, alive], around].concat();
        for &gate in &circuit.gates {
            wires.push(lower(list, gate, &wires));
        }
        wires[circuit.output]
    }
}

/// The four binary digits of a count, from the wires that are worth one, two and so on.
fn sum(list: &mut Netlist, mut columns: Vec<Vec<Wire>>) -> Vec<Wire> {
    columns.resize(5, Vec::new());
    let digit = |digit: usize| loop {
        let [sum, carry] = match columns[digit][..] {
            [] => return list.gate(XOR, ONES, ONES),
            [only] => return only,
            [a, b] => list.add2(a, b),
            [a, b, c, ..] => list.add3(a, b, c),
        };
        columns[digit] = columns[digit].iter().copied().skip(3).chain([sum]).collect();
        columns[digit + 1].push(carry);
    };
    (0..4).map(digit).collect()
}

fn lower(list: &mut Netlist, gate: LogicGate, wires: &[Wire]) -> Wire {
    match gate {
        LogicGate::Zero => list.gate(XOR, ONES, ONES),
        LogicGate::Not(a) => list.gate(XOR, wires[a], ONES),
        LogicGate::And(a, b) => list.gate(AND, wires[a], wires[b]),
        LogicGate::Or(a, b) => list.gate(OR, wires[a], wires[b]),
        LogicGate::Xor(a, b) => list.gate(XOR, wires[a], wires[b]),
        LogicGate::AndNot(a, b) => list.gate(NOT_AND, wires[b], wires[a]),
        LogicGate::Select(a, b, c) => {
            let (set, clear) = (list.gate(AND, wires[a], wires[b]), list.gate(NOT_AND, wires[a], wires[c]));
            list.gate(OR, set, clear)
        }
    }
}

/// B3/S23 in six shared gates and nine of the cell's own, from the counts of three rows.
///
/// This circuit and the next were found by a random search for the fewest gates, so most wires have no plain meaning.
fn binary_life(list: &mut Netlist, [b, c]: [[Wire; 2]; 2], far: [Wire; 2], alive: Wire) -> Wire {
    let ([ones, carry], differ) = (list.add2(b[0], c[0]), list.gate(XOR, b[1], c[1]));
    let twos = list.gate(XOR, carry, differ);
    let other = list.gate(XOR, twos, c[1]);
    let some = list.gate(OR, other, differ);

    let (any_one, odd_twos) = (list.gate(OR, ones, far[0]), list.gate(XOR, twos, far[1]));
    let (wrong_twos, is_odd) = (list.gate(XOR, any_one, odd_twos), list.gate(XOR, ones, far[0]));
    let odd_or_alive = list.gate(OR, is_odd, alive);
    let fits = list.gate(NOT_AND, wrong_twos, odd_or_alive);
    let added = list.gate(NOT_AND, twos, far[1]);
    let in_range = list.gate(XOR, added, some);
    list.gate(AND, fits, in_range)
}

/// The same in four shared gates and four own. Each that has three inputs is the last to read one of them.
fn ternary_life(list: &mut Netlist, [b, c]: [[Wire; 2]; 2], far: [Wire; 2], alive: Wire) -> Wire {
    let (ones, differ) = (list.gate(XOR, b[0], c[0]), list.gate(XOR, b[1], c[1]));
    let many = list.add(Node::Gate(0xe8, [c[1], b[0], b[1]]));
    let mixed = list.add(Node::Gate(0xa9, [c[0], b[0], differ]));

    let first = list.add(Node::Gate(0xad, [mixed, many, far[1]]));
    let second = list.gate(OR, first, alive);
    let third = list.add(Node::Gate(0x71, [far[0], ones, second]));
    list.add(Node::Gate(0x19, [many, third, first]))
}
