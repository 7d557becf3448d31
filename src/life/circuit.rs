//! A rule as a circuit of bitwise gates, which the shader and the vector engine run.

use super::Rule;

/// A gate, with the wires that it reads. The inputs are the first wires, and each gate adds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogicGate {
    Zero,
    Not(usize),
    And(usize, usize),
    Or(usize, usize),
    Xor(usize, usize),
    /// The first, where the second is clear.
    AndNot(usize, usize),
    /// The first, or the opposite of the second.
    OrNot(usize, usize),
    /// The second where the first is set, and the third elsewhere.
    Select(usize, usize, usize),
}

impl LogicGate {
    /// The gate's output, given the value of each wire.
    fn apply(self, wire: impl Fn(usize) -> bool) -> bool {
        match self {
            Self::Zero => false,
            Self::Not(a) => !wire(a),
            Self::And(a, b) => wire(a) & wire(b),
            Self::Or(a, b) => wire(a) | wire(b),
            Self::Xor(a, b) => wire(a) ^ wire(b),
            Self::AndNot(a, b) => wire(a) & !wire(b),
            Self::OrNot(a, b) => wire(a) | !wire(b),
            Self::Select(a, b, c) => wire(if wire(a) { b } else { c }),
        }
    }
}

/// Says whether a cell lives next, as [`Rule::lives`] does.
///
/// Input 0 is set in odd generations, and input 1 where the cell is alive. If the rule
/// [has shapes](Rule::has_shapes), the eight neighbours follow, clockwise from north. If not, the four
/// binary digits of their count follow, lowest first. That count includes the cell itself.
#[derive(Clone, Debug)]
pub struct Circuit {
    pub inputs: usize,
    pub gates: Vec<LogicGate>,
    pub output: usize,
}

impl Circuit {
    pub fn of(rule: Rule) -> Self {
        let verdict = |row: usize, neighbours: u16| rule.lives(row & 2 != 0, neighbours, row as u64 & 1);
        if rule.has_shapes() {
            // Deciding on the edge neighbours last gives smaller circuits than going round the clock.
            return Self::build(&[0, 1, 2, 4, 6, 8, 3, 5, 7, 9], |row| Some(verdict(row, row as u16 >> 2)));
        }
        Self::build(&[0, 5, 4, 3, 2, 1], |row| {
            // Counts that cannot occur may give anything.
            let neighbours = (row as u32 >> 2).checked_sub(row as u32 >> 1 & 1)?;
            (neighbours <= rule.neighbourhood.count()).then(|| verdict(row, (1 << neighbours) - 1))
        })
    }

    /// `order` lists all inputs, in the order in which the truth table is split.
    fn build(order: &[usize], truth: impl Fn(usize) -> Option<bool>) -> Self {
        let (inputs, rows) = (order.len(), 0..1 << order.len());
        let wires = (0..inputs).map(|bit| rows.clone().map(|row| row >> bit & 1 == 1).collect()).collect();
        let mut builder = Builder { wires, gates: Vec::new() };
        builder.add(LogicGate::Zero);
        let wanted: Vec<_> = rows.filter_map(|row| Some((row, truth(row)?))).collect();
        let output = builder.wire_for(&wanted, order);
        Self { inputs, gates: builder.gates, output }
    }
}

/// Splits the table on one input after another, and reuses any wire that already gives what a part needs.
struct Builder {
    /// Each wire's value in each row of the truth table.
    wires: Vec<Vec<bool>>,
    gates: Vec<LogicGate>,
}

impl Builder {
    fn add(&mut self, gate: LogicGate) -> usize {
        let values = (0..self.wires[0].len()).map(|row| gate.apply(|wire| self.wires[wire][row])).collect();
        self.wires.push(values);
        self.gates.push(gate);
        self.wires.len() - 1
    }

    fn find(&self, wanted: &[(usize, bool)], inverted: bool) -> Option<usize> {
        self.wires.iter().position(|wire| wanted.iter().all(|&(row, value)| wire[row] == value ^ inverted))
    }

    fn wire_for(&mut self, wanted: &[(usize, bool)], order: &[usize]) -> usize {
        if let Some(wire) = self.find(wanted, false) {
            return wire;
        }
        if let Some(wire) = self.find(wanted, true) {
            return self.add(LogicGate::Not(wire));
        }
        // A single row is a constant, so the inputs never run out before this point.
        let input = order[0];
        let (set, clear): (Vec<_>, Vec<_>) = wanted.iter().partition(|&&(row, _)| self.wires[input][row]);
        let (low, high) = (self.wire_for(&clear, &order[1..]), self.wire_for(&set, &order[1..]));
        if let Some(wire) = self.find(wanted, false) {
            return wire;
        }
        let cheaper = [
            LogicGate::And(input, high),
            LogicGate::Or(input, low),
            LogicGate::Xor(input, low),
            LogicGate::AndNot(low, input),
            LogicGate::OrNot(high, input),
        ];
        let gives = |gate: &LogicGate| {
            wanted.iter().all(|&(row, value)| gate.apply(|wire| self.wires[wire][row]) == value)
        };
        self.add(cheaper.into_iter().find(gives).unwrap_or(LogicGate::Select(input, high, low)))
    }
}
