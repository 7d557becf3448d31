//! What each machine's labels say.

use crate::app::machine::MachineState;
use crate::life::Region;
use crate::machine::{Bits, Kind, Port};
use crate::text::{Language, tr};

/// A switch or a lamp.
pub struct Bit {
    /// Among the machine's inputs, or among its outputs.
    pub index: usize,
    pub port: Region,
    pub is_on: bool,
    /// What stands above its digit: its place value or its letter.
    pub caption: String,
    /// The row of Nim that a lamp stands for. It shows that in place of 0 or 1.
    pub row: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Figure {
    Nothing,
    Number(u64),
    Matches(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum BitState {
    Switch,
    Lamp,
    /// From 0 to 1. Until then, lamps flicker and mean nothing.
    Working(f32),
    Broken,
}

/// Bits that belong together, in reading order. Without a title they have no tag.
pub struct BitGroup {
    pub title: String,
    pub figure: Figure,
    pub bits: Vec<Bit>,
    pub state: BitState,
}

impl BitGroup {
    /// Nim's lamps for the rows stand under each other.
    pub fn is_upright(&self) -> bool {
        self.bits.iter().any(|bit| bit.row.is_some())
    }

    /// What stands in for an answer.
    pub fn excuse(&self, lang: Language) -> Option<String> {
        match self.state {
            BitState::Working(_) => Some(lang.text("machine-working")),
            BitState::Broken => Some(lang.text("machine-broken")),
            BitState::Switch | BitState::Lamp => None,
        }
    }

    /// For a screen reader.
    pub fn spoken(&self, lang: Language) -> String {
        let value = self.excuse(lang).unwrap_or_else(|| match self.figure {
            Figure::Number(number) | Figure::Matches(number) => lang.number(number),
            Figure::Nothing if self.is_upright() => {
                let rows =
                    self.bits.iter().filter(|bit| bit.is_on).filter_map(|bit| Some(bit.row?.to_string()));
                rows.reduce(|all, row| format!("{all}, {row}")).unwrap_or("–".into())
            }
            Figure::Nothing => self.bits.iter().map(|bit| if bit.is_on { '1' } else { '0' }).collect(),
        });
        format!("{}: {value}", self.title)
    }
}

pub fn switches(kind: Kind, inputs: Bits, lang: Language) -> Vec<BitGroup> {
    let ports = &kind.machine().inputs;
    let group = |title, figure, bits| BitGroup { title, figure, bits, state: BitState::Switch };
    let numbers =
        |width| (0..ports.len() / width).map(move |index| number(ports, inputs, index * width, width));
    match kind {
        Kind::Not | Kind::And | Kind::Or => {
            let lettered = |(letter, (bits, _)): (&str, (Vec<Bit>, _))| {
                bits.into_iter().map(|bit| Bit { caption: letter.into(), ..bit }).collect::<Vec<_>>()
            };
            let bits = ["A", "B"].into_iter().zip(numbers(1)).flat_map(lettered).collect();
            vec![group(String::new(), Figure::Nothing, bits)]
        }
        Kind::Adder => ["A", "B"]
            .into_iter()
            .zip(numbers(4))
            .map(|(name, (bits, value))| {
                group(tr!(lang, "machine-number", name), Figure::Number(value), bits)
            })
            .collect(),
        Kind::Nim => (1_u32..)
            .zip(numbers(3))
            .map(|(row, (bits, value))| group(tr!(lang, "nim-row", row), Figure::Matches(value), bits))
            .collect(),
    }
}

pub fn lamps(kind: Kind, machine: MachineState, lang: Language) -> Vec<BitGroup> {
    let (state, outputs) = match machine.answer() {
        Some((_, outputs)) => (BitState::Lamp, outputs),
        None if machine.is_intact => (BitState::Working(machine.progress()), 0),
        None => (BitState::Broken, 0),
    };
    let group = |key, first, width| {
        let (bits, value) = number(&kind.machine().outputs, outputs, first, width);
        let figure = if kind == Kind::Adder { Figure::Number(value) } else { Figure::Nothing };
        BitGroup { title: lang.text(key), figure, bits, state }
    };
    match kind {
        Kind::Not | Kind::And | Kind::Or => vec![group("machine-output", 0, 1)],
        Kind::Adder => vec![group("machine-sum", 0, 5)],
        Kind::Nim => {
            let mut rows = group("machine-winning-rows", 3, 3);
            rows.bits.reverse();
            (1..)
                .zip(&mut rows.bits)
                .for_each(|(row, bit)| (bit.caption, bit.row) = (String::new(), Some(row)));
            vec![group("nim-column-sum", 0, 3), rows]
        }
    }
}

/// Life in Life has no bits, but counts its generations.
pub fn large_generation(machine: MachineState, lang: Language) -> BitGroup {
    let (figure, state) = match machine.large_field() {
        Some((_, generation)) => (Figure::Number(generation), BitState::Lamp),
        None if machine.is_intact => (Figure::Nothing, BitState::Working(0.0)),
        None => (Figure::Nothing, BitState::Broken),
    };
    BitGroup { title: lang.text("machine-large-generation"), figure, bits: Vec::new(), state }
}

/// So many of the ports from `first` on, with the highest place first, and the number that they stand for.
fn number(ports: &[Port], values: Bits, first: usize, width: usize) -> (Vec<Bit>, u64) {
    let bit = |place: usize| Bit {
        index: first + place,
        port: ports[first + place].region,
        is_on: values >> (first + place) & 1 == 1,
        caption: if width > 1 { (1 << place).to_string() } else { String::new() },
        row: None,
    };
    ((0..width).rev().map(bit).collect(), u64::from(values) >> first & ((1 << width) - 1))
}
