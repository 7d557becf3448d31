//! Generations of a bitmap, by the rule's circuit.

use std::array::from_fn;

use fearless_simd::dispatch;

use super::bitmap::Bitmap;
use super::error::{CensusError, check_rule};
use crate::cpu::{add_rows, add2, add3, life};
use crate::life::{Circuit, LogicGate, Neighbourhood, Point, Rule};
use crate::platform::best_level;

/// Each gate works on this many words at once.
const LANES: usize = 16;
type WireWords = [u64; LANES];

pub struct BitmapStepper {
    rule: Rule,
    circuit: Circuit,
    /// All ones if diagonal cells are neighbours, and else 0.
    corners: u64,
}

impl BitmapStepper {
    pub fn new(rule: Rule) -> Result<Self, CensusError> {
        check_rule(rule)?;
        let corners = if rule.neighbourhood == Neighbourhood::Moore { u64::MAX } else { 0 };
        Ok(Self { rule, circuit: Circuit::of(rule), corners })
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The next generation of cells that are alone on the plane, without empty margins.
    pub fn next(&self, cells: &Bitmap) -> Bitmap {
        self.next_within(&cells.cropped(cells.region().grown(Point::ONE))).trimmed()
    }

    /// The cells and their neighbours.
    pub fn spread(&self, cells: &Bitmap) -> Bitmap {
        Bitmap::from_fn(cells.region().grown(Point::ONE), |start| {
            let at = |x, y| cells.word_at(start + Point::new(x, y));
            let column = |x| at(x, 0) | (at(x, -1) | at(x, 1)) & if x == 0 { u64::MAX } else { self.corners };
            column(-1) | column(0) | column(1)
        })
    }

    /// The next generation in the same region. Rows run on into each other, so the outermost columns are
    /// wrong unless they were empty.
    pub fn next_within(&self, cells: &Bitmap) -> Bitmap {
        let (count, stride) = (cells.words().len(), cells.stride());
        let mut padded = vec![0; count + LANES + 2 * (stride + 1)];
        padded[stride + 1..][..count].copy_from_slice(cells.words());
        if self.rule == Rule::LIFE {
            return cells.with_words(dispatch!(best_level(), _ => next_in_life(&padded, stride, count)));
        }
        let mut wires = vec![[0; LANES]; self.circuit.inputs + self.circuit.gates.len()];
        let mut words = Vec::with_capacity(count + LANES);
        for first in (0..count).step_by(LANES) {
            self.set_inputs([0, 1, 2].map(|row| &padded[first + row * stride..][..LANES + 2]), &mut wires);
            for (output, &gate) in (self.circuit.inputs..).zip(&self.circuit.gates) {
                wires[output] = apply(gate, &wires);
            }
            words.extend_from_slice(&wires[self.circuit.output]);
        }
        words.truncate(count);
        cells.with_words(words)
    }

    /// Each of the three rows has a word to spare at either end.
    #[inline(always)]
    fn set_inputs(&self, rows: [&[u64]; 3], wires: &mut [WireWords]) {
        let around = |lane: usize| {
            let [[nw, n, ne], [w, own, e], [sw, s, se]] = from_fn(|row| {
                let [left, word, right] = from_fn(|column| rows[row][lane + column]);
                [word << 1 | left >> 63, word, word >> 1 | right << 63]
            });
            let corners = self.corners;
            [own, n, ne & corners, e, se & corners, s, sw & corners, w, nw & corners]
        };
        if self.rule.has_shapes() {
            for lane in 0..LANES {
                wires[1..].iter_mut().zip(around(lane)).for_each(|(wire, input)| wire[lane] = input);
            }
            return;
        }
        let inputs = &mut wires[1..6];
        for lane in 0..LANES {
            let cells = around(lane);
            let [a, b, c] = from_fn(|i| add3(cells[3 * i], cells[3 * i + 1], cells[3 * i + 2]));
            let [ones, twos, fours, eights] = add_rows(a, b, c);
            let values = [cells[0], ones, twos, fours, eights];
            inputs.iter_mut().zip(values).for_each(|(wire, input)| wire[lane] = input);
        }
    }
}

/// `padded` has a row and a word to spare at either end.
#[inline(always)]
fn next_in_life(padded: &[u64], stride: usize, count: usize) -> Vec<u64> {
    let mut next = vec![0; count.next_multiple_of(LANES)];
    for (first, words) in (0..).step_by(LANES).zip(next.as_chunks_mut::<LANES>().0) {
        let row = |row: usize| &padded[first + row * stride..][..LANES + 2];
        let (above, own, below) = (row(0), row(1), row(2));
        for (lane, word) in words.iter_mut().enumerate() {
            let west = |row: &[u64]| row[lane + 1] << 1 | row[lane] >> 63;
            let east = |row: &[u64]| row[lane + 1] >> 1 | row[lane + 2] << 63;
            let three = |row: &[u64]| add3(west(row), east(row), row[lane + 1]);
            *word = life(three(above), add2(west(own), east(own)), three(below), own[lane + 1]);
        }
    }
    next.truncate(count);
    next
}

#[inline(always)]
fn apply(gate: LogicGate, wires: &[WireWords]) -> WireWords {
    match gate {
        LogicGate::Zero => [0; LANES],
        LogicGate::Not(a) => from_fn(|i| !wires[a][i]),
        LogicGate::And(a, b) => from_fn(|i| wires[a][i] & wires[b][i]),
        LogicGate::Or(a, b) => from_fn(|i| wires[a][i] | wires[b][i]),
        LogicGate::Xor(a, b) => from_fn(|i| wires[a][i] ^ wires[b][i]),
        LogicGate::AndNot(a, b) => from_fn(|i| wires[a][i] & !wires[b][i]),
        LogicGate::Select(a, b, c) => from_fn(|i| wires[a][i] & wires[b][i] | !wires[a][i] & wires[c][i]),
    }
}
