//! Finds gates for a truth table: it splits the table on one wire after another, and reuses what it has.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::gates::{Circuit, LogicGate};

/// A bit for each row of a truth table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rows<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Rows<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    pub fn of(holds: impl Fn(usize) -> bool) -> Self {
        Self(from_fn(|word| (0..64).map(|bit| u64::from(holds(64 * word + bit)) << bit).sum()))
    }

    /// Quicker to compare. That of two tables' exclusive or is the exclusive or of theirs.
    fn digest(self) -> u64 {
        self.0.iter().fold(0, |digest, word| digest.rotate_left(7) ^ word)
    }

    fn meets(self, other: Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $name for Rows<WORDS> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> Not for Rows<WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

/// The rows in which a wire must be set, and those in which it must be clear. In the others it may be either.
#[derive(Clone, Copy)]
pub struct Wanted<const WORDS: usize> {
    pub set: Rows<WORDS>,
    pub clear: Rows<WORDS>,
}

impl<const WORDS: usize> Wanted<WORDS> {
    fn within(self, rows: Rows<WORDS>) -> Self {
        Self { set: self.set & rows, clear: self.clear & rows }
    }

    fn opposite(self) -> Self {
        Self { set: self.clear, clear: self.set }
    }

    fn is_met_by(self, wire: Rows<WORDS>) -> bool {
        !self.clear.meets(wire) && !self.set.meets(!wire)
    }
}

#[derive(Clone)]
pub struct Builder<const WORDS: usize> {
    wires: Vec<Rows<WORDS>>,
    gates: Vec<LogicGate>,
}

impl<const WORDS: usize> Builder<WORDS> {
    /// Input `i` is bit `i` of a row's number.
    pub fn new() -> Self {
        let inputs = (0..(64 * WORDS).ilog2()).map(|bit| Rows::of(|row| row >> bit & 1 == 1));
        let mut builder = Self { wires: inputs.collect(), gates: Vec::new() };
        builder.add(LogicGate::Zero);
        builder
    }

    pub fn add(&mut self, gate: LogicGate) -> usize {
        self.wires.push(self.value(gate));
        self.gates.push(gate);
        self.wires.len() - 1
    }

    fn value(&self, gate: LogicGate) -> Rows<WORDS> {
        let wires = &self.wires;
        match gate {
            LogicGate::Zero => Rows::NONE,
            LogicGate::Not(a) => !wires[a],
            LogicGate::And(a, b) => wires[a] & wires[b],
            LogicGate::Or(a, b) => wires[a] | wires[b],
            LogicGate::Xor(a, b) => wires[a] ^ wires[b],
            LogicGate::AndNot(a, b) => wires[a] & !wires[b],
            LogicGate::Select(a, b, c) => wires[a] & wires[b] | !wires[a] & wires[c],
        }
    }

    /// The table is split on the wires of `order`, which must tell all its rows apart that differ.
    pub fn finish(mut self, wanted: Wanted<WORDS>, order: &[usize]) -> Circuit {
        let output = self.wire_for(wanted, order);
        Circuit { inputs: self.wires.len() - self.gates.len(), gates: self.gates, output }.pruned()
    }

    /// A wire that is there, or that takes one more gate.
    fn nearby(&mut self, wanted: Wanted<WORDS>) -> Option<usize> {
        let all = 0..self.wires.len();
        if let Some(wire) = all.clone().find(|&wire| wanted.is_met_by(self.wires[wire])) {
            return Some(wire);
        }
        let those = |is_fit: &dyn Fn(Rows<WORDS>) -> bool| {
            Vec::from_iter(all.clone().filter(|&it| is_fit(self.wires[it])))
        };
        let (larger, smaller) = (those(&|it| !wanted.set.meets(!it)), those(&|it| !wanted.clear.meets(it)));
        let (apart, cared) = (those(&|it| !wanted.set.meets(it)), wanted.set | wanted.clear);
        let pairs = |first: &[usize], second: &[usize], gate: fn(usize, usize) -> LogicGate| {
            let mut gates = first.iter().flat_map(|&a| second.iter().map(move |&b| gate(a, b)));
            gates.find(|&gate| wanted.is_met_by(self.value(gate)))
        };
        let by_xor = || {
            let digests = Vec::from_iter(self.wires.iter().map(|&wire| (wire & cared).digest()));
            all.clone().find_map(|a| {
                let digest = digests[a] ^ wanted.set.digest();
                pairs(&[a], &Vec::from_iter((0..a).filter(|&b| digests[b] == digest)), LogicGate::Xor)
            })
        };
        let gate = pairs(&larger, &larger, LogicGate::And)
            .or_else(|| pairs(&larger, &apart, LogicGate::AndNot))
            .or_else(|| pairs(&smaller, &smaller, LogicGate::Or))
            .or_else(by_xor)
            .or_else(|| pairs(&apart, &[0], |a, _| LogicGate::Not(a)))?;
        Some(self.add(gate))
    }

    fn wire_for(&mut self, wanted: Wanted<WORDS>, order: &[usize]) -> usize {
        if let Some(wire) = self.nearby(wanted) {
            return wire;
        }
        // Rows that no wire tells apart are a constant, so the order never runs out before this point.
        let (input, order, rows) = (order[0], &order[1..], self.wires[order[0]]);
        let (low, high) = (wanted.within(!rows), wanted.within(rows));
        let gate = if low.set | low.clear == Rows::NONE || high.set | high.clear == Rows::NONE {
            return self.wire_for(wanted, order);
        } else if low.set == Rows::NONE {
            LogicGate::And(input, self.wire_for(high, order))
        } else if high.set == Rows::NONE {
            LogicGate::AndNot(self.wire_for(low, order), input)
        } else if high.clear == Rows::NONE {
            LogicGate::Or(input, self.wire_for(low, order))
        } else {
            let first = self.wire_for(low, order);
            if let Some(wire) = self.nearby(wanted) {
                return wire;
            }
            // Where the first half errs only one way in the second, mending that is cheaper than choosing.
            let (known, mend): (_, fn(usize, usize) -> LogicGate) = (self.wires[first], LogicGate::Or);
            let (rest, mend) = match (high.clear.meets(known), high.set.meets(!known)) {
                (false, _) => (high.within(!known), mend),
                (_, false) => (high.opposite().within(known), LogicGate::AndNot as _),
                _ => {
                    let second = self.wire_for(high, order);
                    return self
                        .nearby(wanted)
                        .unwrap_or_else(|| self.add(LogicGate::Select(input, second, first)));
                }
            };
            let second = self.wire_for(rest, order);
            if let Some(wire) = self.nearby(wanted) {
                return wire;
            }
            mend(first, self.add(LogicGate::And(input, second)))
        };
        self.add(gate)
    }
}
