//! All gates between the prepared planes and a cell's next state.

use crate::life::{Circuit, LogicGate, Neighbourhood, Rule};

/// An input. Those with a number lie so many rows further down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tap {
    Ones,
    IsOdd,
    Cells(i32),
    Plane(usize, i32),
}

/// Bit `4a + 2b + c` of the table is the value of the wire `output`.
#[derive(Clone, Copy)]
pub struct TableGate {
    pub output: usize,
    pub inputs: [usize; 3],
    pub table: u8,
}

/// The tables of the three inputs themselves, and of the gates that every CPU has, which ignore the third.
pub const INPUTS: [u8; 3] = [0xf0, 0xcc, 0xaa];
pub const AND: u8 = 0xc0;
pub const OR: u8 = 0xfc;
pub const XOR: u8 = 0x3c;
/// The second, where the first is clear.
pub const NOT_AND: u8 = 0x0c;

const ONES: usize = 0;

/// The taps are the first wires, and each gate adds one. The last is the result.
pub struct Netlist {
    pub taps: Vec<Tap>,
    gates: Vec<TableGate>,
}

impl Netlist {
    pub fn of(rule: Rule, circuit: &Circuit) -> Option<Self> {
        let rows = [-1, 0, 1]
            .into_iter()
            .flat_map(|down| [Tap::Plane(0, down), Tap::Cells(down), Tap::Plane(1, down)]);
        let mut list =
            Self { taps: [Tap::Ones, Tap::IsOdd].into_iter().chain(rows).collect(), gates: Vec::new() };
        let [is_odd, nw, n, ne, w, own, e, sw, s, se] = std::array::from_fn(|index| index + 1);
        let mut wires = vec![is_odd, own];
        match rule.neighbourhood {
            _ if rule.has_shapes() => wires.extend([n, ne, e, se, s, sw, w, nw]),
            // The western plane has the ones of each row's count, and the eastern its twos.
            Neighbourhood::Moore => wires.extend(list.sum(vec![nw, w, sw], vec![ne, e, se])),
            Neighbourhood::Hexagonal => wires.extend(list.sum(vec![nw, n, w, own, e, s, se], Vec::new())),
            Neighbourhood::VonNeumann => wires.extend(list.sum(vec![n, w, own, e, s], Vec::new())),
            Neighbourhood::Triangular => return None,
        }
        for &gate in &circuit.gates {
            wires.push(list.lower(gate, &wires));
        }
        let result = wires[circuit.output];
        list.add(AND, result, result);
        Some(list)
    }

    fn add(&mut self, table: u8, a: usize, b: usize) -> usize {
        let output = self.taps.len() + self.gates.len();
        self.gates.push(TableGate { output, inputs: [a, b, b], table });
        output
    }

    /// The four binary digits of a count, from wires that are worth one and two.
    fn sum(&mut self, ones: Vec<usize>, twos: Vec<usize>) -> [usize; 4] {
        let mut columns = [ones, twos, Vec::new(), Vec::new(), Vec::new()];
        std::array::from_fn(|digit| {
            while let [a, b, ..] = columns[digit][..] {
                let (mut sum, mut carry) = (self.add(XOR, a, b), self.add(AND, a, b));
                if let Some(&c) = columns[digit].get(2) {
                    let second = self.add(AND, sum, c);
                    (sum, carry) = (self.add(XOR, sum, c), self.add(OR, carry, second));
                }
                columns[digit] = columns[digit].iter().copied().skip(3).chain([sum]).collect();
                columns[digit + 1].push(carry);
            }
            columns[digit].first().copied().unwrap_or_else(|| self.add(XOR, ONES, ONES))
        })
    }

    fn lower(&mut self, gate: LogicGate, wires: &[usize]) -> usize {
        match gate {
            LogicGate::Zero => self.add(XOR, ONES, ONES),
            LogicGate::Not(a) => self.add(XOR, wires[a], ONES),
            LogicGate::And(a, b) => self.add(AND, wires[a], wires[b]),
            LogicGate::Or(a, b) => self.add(OR, wires[a], wires[b]),
            LogicGate::Xor(a, b) => self.add(XOR, wires[a], wires[b]),
            LogicGate::AndNot(a, b) => self.add(NOT_AND, wires[b], wires[a]),
            LogicGate::OrNot(a, b) => {
                let opposite = self.add(NOT_AND, wires[a], wires[b]);
                self.add(XOR, opposite, ONES)
            }
            LogicGate::Select(a, b, c) => {
                let (set, clear) = (self.add(AND, wires[a], wires[b]), self.add(NOT_AND, wires[a], wires[c]));
                self.add(OR, set, clear)
            }
        }
    }

    /// The gates that the result needs, with two inputs each.
    pub fn plain(&self) -> Vec<TableGate> {
        let mut gates = needed(&self.gates);
        // The last only passes on the one before it.
        gates.truncate((gates.len() - 1).max(1));
        gates
    }

    /// The same in fewer gates of three inputs.
    ///
    /// A *cut* of a wire is a set of wires from which it follows. Each wire takes the cut of up to three that
    /// costs least, where a wire's cost is shared among those that read it.
    pub fn merged(&self) -> Vec<TableGate> {
        let (plain, wires) = (self.plain(), self.taps.len() + self.gates.len());
        let (mut cuts, mut costs) =
            (Vec::from_iter((0..wires).map(|wire| vec![vec![wire]])), vec![0.0; wires]);
        cuts[ONES] = vec![Vec::new()];
        let mut readers = vec![0.0_f32; wires];
        plain.iter().flat_map(|gate| &gate.inputs[..2]).for_each(|&wire| readers[wire] += 1.0);
        let merge = |&TableGate { output, inputs: [a, b, _], .. }: &TableGate| {
            let pairs = cuts[a].iter().flat_map(|left| cuts[b].iter().map(move |right| (left, right)));
            let unions = pairs.map(|(left, right)| {
                Vec::from_iter(left.iter().chain(right.iter().filter(|it| !left.contains(it))).copied())
            });
            let mut own = Vec::from_iter(unions.filter(|cut| cut.len() <= 3));
            own.iter_mut().for_each(|cut| cut.sort_unstable());
            own.sort();
            own.dedup();
            let cost = |cut: &[usize]| 1.0 + cut.iter().map(|&wire| costs[wire]).sum::<f32>();
            let best = own.iter().min_by(|a, b| cost(a).total_cmp(&cost(b))).cloned().unwrap_or_default();
            costs[output] = cost(&best) / readers[output].max(1.0);
            cuts[output].extend(own);
            let inputs =
                std::array::from_fn(|index| best.get(index).or(best.first()).copied().unwrap_or(ONES));
            TableGate { output, inputs, table: self.table(output, &best) }
        };
        needed(&Vec::from_iter(plain.iter().map(merge)))
    }

    /// How a wire follows from one of its cuts.
    fn table(&self, wire: usize, cut: &[usize]) -> u8 {
        if let Some(index) = cut.iter().position(|&input| input == wire) {
            return INPUTS[index];
        }
        let Some(index) = wire.checked_sub(self.taps.len()) else { return u8::MAX };
        let TableGate { inputs: [a, b, _], table, .. } = self.gates[index];
        let [a, b] = [a, b].map(|input| self.table(input, cut));
        apply(table, [a, b, b])
    }
}

/// A table's value for each bit of the inputs.
pub fn apply(table: u8, inputs: [u8; 3]) -> u8 {
    let row = |bit: u8| inputs.iter().fold(0, |row, input| row << 1 | input >> bit & 1);
    (0..8).map(|bit| (table >> row(bit) & 1) << bit).sum()
}

/// The last gate, and those that it depends on.
fn needed(gates: &[TableGate]) -> Vec<TableGate> {
    let mut wanted = Vec::from_iter(gates.last().map(|gate| gate.output));
    let is_wanted =
        |gate: &TableGate| wanted.contains(&gate.output).then(|| wanted.extend(gate.inputs)).is_some();
    let mut kept = Vec::from_iter(gates.iter().rev().copied().filter(is_wanted));
    kept.reverse();
    kept
}
