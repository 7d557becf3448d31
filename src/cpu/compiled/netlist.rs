//! Gates between inputs in memory. A gate that is asked for twice is made once, so cells share what they can.

use std::collections::HashMap;

use foldhash::fast::FixedState;

/// The registers that hold the function's pointers, by their numbers. All but the fixed one move on in each turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Base {
    Cells = 0,
    Fixed = 1,
    Result = 6,
    Planes = 7,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address {
    pub base: Base,
    pub bytes: i32,
}

/// The place of a node in its netlist.
pub type Wire = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    Input(Address),
    /// Bit `4a + 2b + c` of the table. A gate of two inputs has its second one twice.
    Gate(u8, [Wire; 3]),
    /// By one bit in each word.
    ShiftLeft(Wire),
    ShiftRight(Wire),
}

impl Node {
    pub fn inputs(&self) -> &[Wire] {
        match self {
            Self::Input(_) => &[],
            Self::Gate(_, inputs) => inputs,
            Self::ShiftLeft(wire) | Self::ShiftRight(wire) => std::slice::from_ref(wire),
        }
    }
}

/// The tables of the three inputs themselves, and of the gates that every CPU has, which ignore the third.
pub const INPUTS: [u8; 3] = [0xf0, 0xcc, 0xaa];
pub const AND: u8 = 0xc0;
pub const OR: u8 = 0xfc;
pub const XOR: u8 = 0x3c;
/// The second, where the first is clear.
pub const NOT_AND: u8 = 0x0c;

/// The first wire is always set. Its vector is the first of [`Base::Fixed`].
pub const ONES: Wire = 0;

pub struct Netlist {
    /// Each comes after those that it reads.
    pub nodes: Vec<Node>,
    /// Whether the CPU has gates of three inputs.
    pub is_ternary: bool,
    known: HashMap<Node, Wire, FixedState>,
}

impl Netlist {
    pub fn new(is_ternary: bool) -> Self {
        let ones = Node::Input(Address { base: Base::Fixed, bytes: 0 });
        Self { nodes: vec![ones], is_ternary, known: HashMap::default() }
    }

    pub fn add(&mut self, node: Node) -> Wire {
        *self.known.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    pub fn input(&mut self, base: Base, word: i32) -> Wire {
        self.add(Node::Input(Address { base, bytes: 8 * word }))
    }

    pub fn gate(&mut self, table: u8, a: Wire, b: Wire) -> Wire {
        self.add(Node::Gate(table, [a, b, b]))
    }

    /// The binary digits of the sum of two wires.
    pub fn add2(&mut self, a: Wire, b: Wire) -> [Wire; 2] {
        [self.gate(XOR, a, b), self.gate(AND, a, b)]
    }

    pub fn add3(&mut self, a: Wire, b: Wire, c: Wire) -> [Wire; 2] {
        if self.is_ternary {
            // A gate of three inputs overwrites one. The carry reads the sum in place of `a`, so no copy is needed.
            let sum = self.add(Node::Gate(0x96, [a, b, c]));
            return [sum, self.add(Node::Gate(0xd4, [b, c, sum]))];
        }
        let [partial, first] = self.add2(a, b);
        let [sum, second] = self.add2(partial, c);
        [sum, self.gate(OR, first, second)]
    }

    /// For each wire, whether one of `outputs` depends on it.
    pub fn needed_for(&self, outputs: &[Wire]) -> Vec<bool> {
        let mut needed = vec![false; self.nodes.len()];
        outputs.iter().for_each(|&wire| needed[wire] = true);
        for (wire, node) in self.nodes.iter().enumerate().rev() {
            node.inputs().iter().for_each(|&input| needed[input] |= needed[wire]);
        }
        needed
    }
}

/// A table's value for each bit of the inputs.
pub fn apply(table: u8, inputs: [u8; 3]) -> u8 {
    let row = |bit: u8| inputs.iter().fold(0, |row, input| row << 1 | input >> bit & 1);
    (0..8).map(|bit| (table >> row(bit) & 1) << bit).sum()
}
