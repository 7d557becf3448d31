//! Gates, and a list of them that decides on a cell.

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
    /// The second where the first is set, and the third elsewhere.
    Select(usize, usize, usize),
}

impl LogicGate {
    fn inputs_mut(&mut self) -> Vec<&mut usize> {
        match self {
            Self::Zero => Vec::new(),
            Self::Not(a) => vec![a],
            Self::And(a, b) | Self::Or(a, b) | Self::Xor(a, b) | Self::AndNot(a, b) => vec![a, b],
            Self::Select(a, b, c) => vec![a, b, c],
        }
    }
}

/// Says whether a cell lives next, as [`crate::life::Rule::lives`] does.
///
/// Input 0 is set in odd generations, and input 1 where the cell is alive. If the rule
/// [has shapes](crate::life::Rule::has_shapes), the eight neighbours follow, clockwise from north. If not, the four
/// binary digits of their count follow, lowest first. That count includes the cell itself.
#[derive(Clone, Debug)]
pub struct Circuit {
    pub inputs: usize,
    pub gates: Vec<LogicGate>,
    pub output: usize,
}

impl Circuit {
    /// Without the gates on which the output does not depend.
    pub(super) fn pruned(mut self) -> Self {
        let mut needed = Vec::from_iter((0..self.inputs + self.gates.len()).map(|wire| wire < self.inputs));
        needed[self.output] = true;
        for (index, gate) in self.gates.iter_mut().enumerate().rev() {
            let is_needed = needed[self.inputs + index];
            gate.inputs_mut().into_iter().for_each(|wire| needed[*wire] |= is_needed);
        }
        let place = |wire: usize| needed[..wire].iter().filter(|&&it| it).count();
        let mut kept = needed[self.inputs..].iter();
        self.gates.retain(|_| kept.next() == Some(&true));
        self.gates.iter_mut().flat_map(LogicGate::inputs_mut).for_each(|wire| *wire = place(*wire));
        Self { output: place(self.output), ..self }
    }
}
