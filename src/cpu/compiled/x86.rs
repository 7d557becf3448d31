//! Writes a loop of vector instructions, which takes one vector of rows through all gates in each turn.

use std::collections::HashMap;

use super::netlist::{AND, INPUTS, OR, TableGate, XOR, apply};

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

/// The registers that hold the function's pointers, by their numbers. All but the fixed one move on in each turn.
#[derive(Clone, Copy)]
pub enum Base {
    Cells = 0,
    Fixed = 1,
    Result = 6,
    Planes = 7,
}

#[derive(Clone, Copy)]
pub struct Address {
    pub base: Base,
    pub bytes: i32,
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

struct Assembler {
    width: Width,
    code: Vec<u8>,
    /// The wire that each register holds.
    held: Vec<Option<usize>>,
    in_memory: HashMap<usize, Address>,
    fixed_vectors: usize,
}

/// `inputs` are the places of the first wires. It returns the code, and how many vectors of 64 bytes that uses from
/// [`Base::Fixed`] on, of which the first `fixed_vectors` are the caller's.
pub fn assemble(
    width: Width,
    inputs: &[Address],
    gates: &[TableGate],
    fixed_vectors: usize,
) -> (Vec<u8>, usize) {
    // endbr64; mov rax, r8
    let code = vec![0xf3, 0x0f, 0x1e, 0xfa, 0x4c, 0x89, 0xc0];
    let (held, in_memory) = (vec![None; width.registers()], inputs.iter().copied().enumerate().collect());
    let (start, mut assembler) = (code.len(), Assembler { width, code, held, in_memory, fixed_vectors });
    let result = (0..gates.len()).fold(0, |_, index| assembler.gate(&gates[index..]));
    assembler.emit(STORE, result, 0, Operand::Memory(Address { base: Base::Result, bytes: 0 }));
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

/// How many gates come before the next that reads a wire.
fn next_use(wire: usize, gates: &[TableGate]) -> Option<usize> {
    gates.iter().position(|gate| gate.inputs.contains(&wire))
}

impl Assembler {
    /// Writes the first of `gates`, and tells which register has its result.
    fn gate(&mut self, gates: &[TableGate]) -> u8 {
        let (TableGate { output, inputs, table }, later) = (gates[0], &gates[1..]);
        let mut sources = inputs.map(|wire| self.fetch(wire, gates));
        let ending = inputs.iter().position(|&wire| next_use(wire, later).is_none());
        let target = ending.map_or_else(|| self.free_register(gates), |index| sources[index]);
        if self.width == Width::Avx512 {
            // The instruction overwrites its first input.
            let mut order = INPUTS;
            match ending {
                Some(index) => (sources.swap(0, index), order.swap(0, index)).0,
                None => self.emit(LOAD, target, 0, Operand::Register(sources[0])),
            }
            self.emit(TERNARY, target, sources[1], Operand::Register(sources[2]));
            self.code.push(apply(table, order));
        } else {
            let opcode = match table {
                AND => 0xdb,
                OR => 0xeb,
                XOR => 0xef,
                _ => 0xdf,
            };
            self.emit((1, 1, opcode), target, sources[0], Operand::Register(sources[1]));
        }
        self.held[usize::from(target)] = Some(output);
        target
    }

    fn fetch(&mut self, wire: usize, gates: &[TableGate]) -> u8 {
        if let Some(register) = self.held.iter().position(|&held| held == Some(wire)) {
            return register as u8;
        }
        let register = self.free_register(gates);
        self.emit(LOAD, register, 0, Operand::Memory(self.in_memory[&wire]));
        self.held[usize::from(register)] = Some(wire);
        register
    }

    /// If all are in use, the wire that is needed last makes way.
    fn free_register(&mut self, gates: &[TableGate]) -> u8 {
        let wait = |register: &usize| {
            self.held[*register].and_then(|wire| next_use(wire, gates)).unwrap_or(usize::MAX)
        };
        let register = (0..self.held.len()).rev().max_by_key(wait).unwrap_or_default();
        if let Some(wire) = self.held[register].take()
            && next_use(wire, gates).is_some()
            && !self.in_memory.contains_key(&wire)
        {
            let address = Address { base: Base::Fixed, bytes: 64 * self.fixed_vectors as i32 };
            self.fixed_vectors += 1;
            self.in_memory.insert(wire, address);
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
