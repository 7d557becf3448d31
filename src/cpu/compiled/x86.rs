//! Writes a loop of vector instructions, which takes one vector of rows through all gates in each turn.

use super::netlist::{AND, Address, Base, INPUTS, NOT_AND, Netlist, Node, OR, Wire, XOR, apply};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Avx2,
    Avx512,
}

impl Width {
    pub fn bytes(self) -> usize {
        if self == Self::Avx512 { 64 } else { 32 }
    }

    fn registers(self) -> usize {
        if self == Self::Avx512 { 32 } else { 16 }
    }
}

#[derive(Clone, Copy)]
enum Operand {
    Register(u8),
    Memory(Address),
}

/// An instruction's opcode map, its mandatory prefix, and its opcode.
type Opcode = (u8, u8, u8);

const LOAD: Opcode = (1, 2, 0x6f);
const STORE: Opcode = (1, 2, 0x7f);
const TERNARY: Opcode = (3, 1, 0x25);
const SHIFT: Opcode = (1, 1, 0x73);
const BINARY: [(u8, u8); 4] = [(AND, 0xdb), (OR, 0xeb), (XOR, 0xef), (NOT_AND, 0xdf)];

/// A wire that is stored.
pub struct Output {
    pub wire: Wire,
    pub address: Address,
    /// The inputs that it may overwrite.
    pub spoils: Vec<Wire>,
}

enum Step<'a> {
    Compute(Wire),
    Store(&'a Output),
}

struct Assembler {
    width: Width,
    code: Vec<u8>,
    /// The wire that each register holds.
    held: Vec<Option<Wire>>,
    in_memory: Vec<Option<Address>>,
    /// For each wire, the steps that are yet to read it, the next one last.
    readers: Vec<Vec<usize>>,
    fixed_vectors: usize,
}

/// It returns the code, and how many vectors of 64 bytes that uses from [`Base::Fixed`] on.
pub fn assemble(width: Width, list: &Netlist, outputs: &[Output]) -> (Vec<u8>, usize) {
    let steps = schedule(list, outputs);
    let mut readers = vec![Vec::new(); list.nodes.len()];
    for (index, step) in steps.iter().enumerate().rev() {
        match *step {
            Step::Compute(wire) => list.nodes[wire].inputs().iter().for_each(|&it| readers[it].push(index)),
            Step::Store(output) => readers[output.wire].push(index),
        }
    }
    let address = |node: &Node| if let Node::Input(address) = *node { Some(address) } else { None };
    // endbr64; mov rax, r8
    let code = vec![0xf3, 0x0f, 0x1e, 0xfa, 0x4c, 0x89, 0xc0];
    let (start, held) = (code.len(), vec![None; width.registers()]);
    let in_memory = list.nodes.iter().map(address).collect();
    let mut assembler = Assembler { width, code, held, in_memory, readers, fixed_vectors: 1 };
    for step in steps {
        match step {
            Step::Compute(wire) => assembler.compute(wire, list.nodes[wire]),
            Step::Store(output) => {
                let register = assembler.fetch(output.wire);
                assembler.readers[output.wire].pop();
                assembler.emit(STORE, register, 0, Operand::Memory(output.address));
            }
        }
    }
    let Assembler { mut code, fixed_vectors, .. } = assembler;
    for base in [Base::Cells, Base::Result, Base::Planes] {
        // add base, bytes
        code.extend([0x48, 0x83, 0xc0 | base as u8, width.bytes() as u8]);
    }
    // dec rdx; jnz start; ret
    code.extend([0x48, 0xff, 0xca, 0x0f, 0x85]);
    code.extend((start as i32 - code.len() as i32 - 4).to_le_bytes());
    code.push(0xc3);
    (code, fixed_vectors)
}

/// The gates that are needed, in their order. Each output is stored as soon as nothing reads what it overwrites.
///
/// No output may be an input that another one overwrites.
fn schedule<'a>(list: &Netlist, outputs: &'a [Output]) -> Vec<Step<'a>> {
    let needed = list.needed_for(&Vec::from_iter(outputs.iter().map(|output| output.wire)));
    let gates = (0..needed.len()).filter(|&wire| needed[wire] && !list.nodes[wire].inputs().is_empty());
    let stores = outputs.iter().map(|output| {
        let reads = |&wire: &Wire| list.nodes[wire].inputs().iter().any(|it| output.spoils.contains(it));
        (gates.clone().filter(reads).fold(output.wire, Wire::max), Step::Store(output))
    });
    let mut steps = Vec::from_iter(gates.clone().map(|wire| (wire, Step::Compute(wire))).chain(stores));
    steps.sort_by_key(|&(after, _)| after);
    steps.into_iter().map(|(_, step)| step).collect()
}

impl Assembler {
    fn compute(&mut self, wire: Wire, node: Node) {
        let inputs = node.inputs();
        let mut sources = [0; 3];
        inputs.iter().zip(&mut sources).for_each(|(&input, source)| *source = self.fetch(input));
        let step = self.next_use(inputs[0]);
        let ending = inputs.iter().position(|&input| self.readers[input].first().copied() == step);
        let target = ending.map_or_else(|| self.free_register(), |index| sources[index]);
        inputs.iter().for_each(|&input| _ = self.readers[input].pop());
        match node {
            Node::Gate(table, _) => self.gate(table, sources, target),
            _ => {
                let direction = if matches!(node, Node::ShiftLeft(_)) { 6 } else { 2 };
                self.emit(SHIFT, direction, target, Operand::Register(sources[0]));
                self.code.push(1);
            }
        }
        self.held[usize::from(target)] = Some(wire);
    }

    fn gate(&mut self, table: u8, mut sources: [u8; 3], target: u8) {
        let [a, b, _] = INPUTS;
        for (first, second, order) in [(0, 1, [a, b, b]), (1, 0, [b, a, a])] {
            if let Some(&(_, opcode)) = BINARY.iter().find(|it| it.0 == apply(table, order))
                && sources[1] == sources[2]
            {
                return self.emit((1, 1, opcode), target, sources[first], Operand::Register(sources[second]));
            }
        }
        // The instruction overwrites its first input. On some CPUs a copy takes as long as a gate.
        let mut order = INPUTS;
        match sources.iter().position(|&source| source == target) {
            Some(index) => (sources.swap(0, index), order.swap(0, index)).0,
            None => self.emit(LOAD, target, 0, Operand::Register(sources[0])),
        }
        self.emit(TERNARY, target, sources[1], Operand::Register(sources[2]));
        self.code.push(apply(table, order));
    }

    fn next_use(&self, wire: Wire) -> Option<usize> {
        self.readers[wire].last().copied()
    }

    fn fetch(&mut self, wire: Wire) -> u8 {
        if let Some(register) = self.held.iter().position(|&held| held == Some(wire)) {
            return register as u8;
        }
        let register = self.free_register();
        self.in_memory[wire]
            .into_iter()
            .for_each(|place| self.emit(LOAD, register, 0, Operand::Memory(place)));
        self.held[usize::from(register)] = Some(wire);
        register
    }

    /// If all are in use, the wire that is needed last makes way.
    fn free_register(&mut self) -> u8 {
        let wait =
            |&register: &usize| self.held[register].and_then(|it| self.next_use(it)).unwrap_or(usize::MAX);
        let register = (0..self.held.len()).rev().max_by_key(wait).unwrap_or_default();
        if let Some(wire) = self.held[register].take()
            && self.next_use(wire).is_some()
            && self.in_memory[wire].is_none()
        {
            let address = Address { base: Base::Fixed, bytes: 64 * self.fixed_vectors as i32 };
            self.fixed_vectors += 1;
            self.in_memory[wire] = Some(address);
            self.emit(STORE, register as u8, 0, Operand::Memory(address));
        }
        register as u8
    }

    /// With a VEX or an EVEX prefix, which holds the registers' upper bits inverted. `second` is 0 where there is none.
    fn emit(&mut self, (map, prefix, opcode): Opcode, first: u8, second: u8, third: Operand) {
        let (mode, last) = match third {
            Operand::Register(register) => (0xc0, register),
            Operand::Memory(address) => (0x80, address.base as u8),
        };
        let inverted = |register: u8, bit: u8| !register >> bit & 1;
        let upper = inverted(first, 3) << 7 | inverted(last, 4) << 6 | inverted(last, 3) << 5 | map;
        let middle = (!second & 15) << 3 | 4 | prefix;
        match self.width {
            Width::Avx2 => self.code.extend([0xc4, upper, middle]),
            Width::Avx512 => self.code.extend([
                0x62,
                upper | inverted(first, 4) << 4,
                0x80 | middle,
                0x40 | inverted(second, 4) << 3,
            ]),
        }
        self.code.extend([opcode, mode | (first & 7) << 3 | last & 7]);
        if let Operand::Memory(address) = third {
            self.code.extend(address.bytes.to_le_bytes());
        }
    }
}
