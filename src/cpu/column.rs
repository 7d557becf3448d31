//! One generation of one column: a word of 64 cells in each row, so that a vector holds rows below each other.
//!
//! The first and the last row of a column come out wrong unless all beyond them is empty, which the patch's
//! halo makes up for.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::gates::{add_rows, add2, add3, count_down, life, next_colour, ternary_life, vector_add3};
use crate::life::{Circuit, Family, LogicGate, Neighbourhood, Rule};

/// How many rows go through a circuit together. They share the cost of looking up each gate.
const CIRCUIT_ROWS: usize = 64;

/// The value of one wire of a circuit.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Wire([u64; CIRCUIT_ROWS]);

/// One plane of a column, between the columns to its west and east.
pub type Beside<'a> = [&'a [u64]; 3];

/// The cells of some rows, and each one's neighbours one and two places to the west and east.
#[derive(Clone, Copy)]
pub struct Row<V> {
    far_west: V,
    pub west: V,
    pub centre: V,
    pub east: V,
    far_east: V,
}

#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u64], y: usize) -> S::u64s {
    S::u64s::from_slice(simd, &words[y..y + S::u64s::LEN])
}

#[inline(always)]
pub fn store<S: Simd>(vector: S::u64s, words: &mut [u64], y: usize) {
    vector.store_slice(&mut words[y..y + S::u64s::LEN]);
}

#[inline(always)]
pub fn row<S: Simd>(simd: S, [west, centre, east]: Beside, y: usize) -> Row<S::u64s> {
    let (west, centre, east) = (load(simd, west, y), load(simd, centre, y), load(simd, east, y));
    Row {
        far_west: centre << 2 | west >> 62,
        west: centre << 1 | west >> 63,
        centre,
        east: centre >> 1 | east << 63,
        far_east: centre >> 2 | east << 62,
    }
}

/// For each row of `lower`, the one above it.
#[inline(always)]
fn above<S: Simd>(upper: S::u64s, lower: S::u64s) -> S::u64s {
    match S::u64s::LEN {
        8 => upper.slide::<7>(lower),
        4 => upper.slide::<3>(lower),
        _ => upper.slide::<1>(lower),
    }
}

/// Some rows, and how many of each cell and the two beside it are alive.
#[inline(always)]
fn counted_row<S: Simd>(simd: S, cells: Beside, y: usize) -> (Row<S::u64s>, [S::u64s; 2]) {
    let row = row(simd, cells, y);
    (row, vector_add3(simd, row.west, row.east, row.centre))
}

/// B3/S23. Each row is counted once.
#[inline(always)]
pub fn step_life<S: Simd>(simd: S, [west, centre, east]: Beside, next: &mut [u64]) {
    let lanes = S::u64s::LEN;
    let (mut cells, mut count) = counted_row(simd, [west, centre, east], 0);
    let mut upper = [S::u64s::splat(simd, 0); 2];
    // The last vector looks at one more, which the patch has room for.
    let following = west[lanes..].chunks_exact(lanes).zip(centre[lanes..].chunks_exact(lanes));
    let following = following.zip(east[lanes..].chunks_exact(lanes));
    for (next, ((west, centre), east)) in next.chunks_exact_mut(lanes).zip(following) {
        let lower = counted_row(simd, [west, centre, east], 0);
        let over = [above::<S>(upper[0], count[0]), above::<S>(upper[1], count[1])];
        let under = [count[0].slide::<1>(lower.1[0]), count[1].slide::<1>(lower.1[1])];
        let lives = match ternary_life(simd, [over, count, under], cells.centre) {
            Some(lives) => lives,
            None => life(over, add2(cells.west, cells.east), under, cells.centre),
        };
        store::<S>(lives, next, 0);
        (upper, (cells, count)) = (count, lower);
    }
}

/// How many of a cell and its neighbours are set. `points_up` matters only to triangles.
#[inline(always)]
fn count<S: Simd>(
    simd: S,
    neighbourhood: Neighbourhood,
    cells: Beside,
    y: usize,
    points_up: S::u64s,
) -> [S::u64s; 4] {
    let (over, own, under) = (row(simd, cells, y - 1), row(simd, cells, y), row(simd, cells, y + 1));
    let (middle, zero) = (vector_add3(simd, own.west, own.centre, own.east), S::u64s::splat(simd, 0));
    let upper = vector_add3(simd, over.west, over.centre, over.east);
    let lower = vector_add3(simd, under.west, under.centre, under.east);
    match neighbourhood {
        Neighbourhood::Moore => add_rows(upper, middle, lower),
        Neighbourhood::VonNeumann => add_rows([over.centre, zero], middle, [under.centre, zero]),
        Neighbourhood::Hexagonal => {
            add_rows(add2(over.west, over.centre), middle, add2(under.centre, under.east))
        }
        Neighbourhood::Triangular => {
            let base_west = (under.far_west & points_up) | (over.far_west & !points_up);
            let base_east = (under.far_east & points_up) | (over.far_east & !points_up);
            let (near, far) = (add_rows(upper, middle, lower), add3(base_west, base_east, own.far_west));
            let ones = add3(near[0], far[0], own.far_east);
            let twos = add3(near[1], far[1], ones[1]);
            let fours = add2(near[2], twos[1]);
            [ones[0], twos[0], fours[0], near[3] | fours[1]]
        }
    }
}

/// Where and when a column lies, as far as some rules care.
#[derive(Clone, Copy)]
pub struct Parities {
    pub is_odd_generation: bool,
    /// Whether the first triangle of the column's first row points up.
    pub points_up: bool,
}

/// Any rule, through its circuit. `rows` must have a row to spare on either side.
#[inline(always)]
pub fn step_circuit<S: Simd>(
    simd: S,
    (rule, circuit, phase): (Rule, &Circuit, Parities),
    cells: Beside,
    rows: Range<usize>,
    next: &mut [u64],
    wires: &mut Vec<Wire>,
) {
    wires.resize(circuit.inputs + circuit.gates.len(), Wire([0; CIRCUIT_ROWS]));
    wires[0].0.fill(if phase.is_odd_generation { u64::MAX } else { 0 });
    let mut chequer = [0x5555_5555_5555_5555; 10];
    chequer.iter_mut().skip(phase.points_up.into()).step_by(2).for_each(|word| *word = !*word);
    let points_up = load(simd, &chequer, rows.start % 2);
    for top in rows.clone().step_by(CIRCUIT_ROWS) {
        let height = CIRCUIT_ROWS.min(rows.end - top);
        for at in (0..height).step_by(S::u64s::LEN) {
            let y = top + at;
            store::<S>(load(simd, cells[1], y), &mut wires[1].0, at);
            if rule.has_shapes() {
                let (n, own, s) = (row(simd, cells, y - 1), row(simd, cells, y), row(simd, cells, y + 1));
                let around = [n.centre, n.east, own.east, s.east, s.centre, s.west, own.west, n.west];
                for (wire, &neighbour) in wires[2..10].iter_mut().zip(&around) {
                    store::<S>(neighbour, &mut wire.0, at);
                }
            } else {
                let digits = count(simd, rule.neighbourhood, cells, y, points_up);
                for (wire, &digit) in wires[2..6].iter_mut().zip(&digits) {
                    store::<S>(digit, &mut wire.0, at);
                }
            }
        }
        run_gates(circuit, wires);
        next[top..top + height].copy_from_slice(&wires[circuit.output].0[..height]);
    }
}

#[inline(always)]
fn run_gates(circuit: &Circuit, wires: &mut [Wire]) {
    for (index, &gate) in circuit.gates.iter().enumerate() {
        let (known, rest) = wires.split_at_mut(circuit.inputs + index);
        macro_rules! each_row {
            ($($wire:ident),* => $value:expr) => {{
                $(let $wire = &known[$wire].0;)*
                for (_y, output) in rest[0].0.iter_mut().enumerate() {
                    $(let $wire = $wire[_y];)*
                    *output = $value;
                }
            }};
        }
        match gate {
            LogicGate::Zero => each_row!(=> 0),
            LogicGate::Not(a) => each_row!(a => !a),
            LogicGate::And(a, b) => each_row!(a, b => a & b),
            LogicGate::Or(a, b) => each_row!(a, b => a | b),
            LogicGate::Xor(a, b) => each_row!(a, b => a ^ b),
            LogicGate::AndNot(a, b) => each_row!(a, b => a & !b),
            LogicGate::Select(a, b, c) => each_row!(a, b, c => (a & b) | (!a & c)),
        }
    }
}

/// Completes all four planes, once the first holds the rule's verdict. `Cell::next` says the same for one cell.
///
/// `colours` is the last of the old planes again, with its neighbours.
#[inline(always)]
pub fn follow<S: Simd>(
    simd: S,
    family: Family,
    (old, colours): ([&[u64]; 4], Beside),
    rows: Range<usize>,
    next: [&mut [u64]; 4],
) {
    let zero = S::u64s::splat(simd, 0);
    for y in rows.step_by(S::u64s::LEN) {
        let (was, verdict) = (load(simd, old[0], y), load(simd, next[0], y));
        let countdown = [load(simd, old[1], y), load(simd, old[2], y), load(simd, old[3], y)];
        let planes = match family {
            // A table runs in bytes.
            Family::TwoState | Family::Table(_) => {
                let ([low, middle, high], changed) = (count_down(countdown), verdict ^ was);
                [verdict, low | changed, middle | changed, high | changed]
            }
            Family::Generations(states) => {
                let alive = verdict & (was | !(countdown[0] | countdown[1] | countdown[2]));
                let (born, died) = (alive & !was, was & !alive);
                let mut planes = [alive; 4];
                for (digit, &older) in count_down(countdown).iter().enumerate() {
                    let dying = if (states - 2) >> digit & 1 == 1 { died } else { zero };
                    planes[digit + 1] = (older & !died) | dying | born;
                }
                planes
            }
            Family::TwoColour => {
                let [low, middle, _] = count_down([countdown[0], countdown[1], zero]);
                let around = count(simd, Neighbourhood::Moore, colours, y, zero);
                let colour = next_colour(was, verdict, countdown[2], around);
                [verdict, (low | !was) & verdict, (middle | !was) & verdict, colour]
            }
        };
        for (plane, &vector) in planes.iter().enumerate() {
            store::<S>(vector, next[plane], y);
        }
    }
}
