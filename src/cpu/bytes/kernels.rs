//! One generation of a window of states. Its twin is shaders/bytes.wgsl.
//!
//! The loops are flat or go by whole chunks, and are inlined, so that they take on the vector instructions of their caller.

use std::num::Wrapping;
use std::ops::{Add, Sub};

use super::stages::Stage;
use crate::life::{ByteKernel, Point, RangeRule, RangeShape, Region, points_up};

/// So many cells of a row are stepped together.
pub const CHUNK: usize = 32;
/// A window has this many bytes beyond its last row, so that no chunk is cut short.
pub const SLACK: usize = 2 * WIDEST_VECTOR;
const WIDEST_VECTOR: usize = 64;

#[inline(always)]
pub fn chunk_at<T>(values: &[T], at: usize) -> &[T; CHUNK] {
    &values[at..at + CHUNK].as_chunks().0[0]
}

/// The states of `part`, with all around it that is within `reach`.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub states: &'a [u8],
    /// The length of a row.
    pub stride: usize,
    pub part: Region,
    pub reach: Point,
    pub generation: u64,
}

impl Window<'_> {
    /// Where the first cell of the part lies.
    fn start(self) -> usize {
        self.reach.y as usize * self.stride + self.reach.x as usize
    }

    /// From there to beyond its last chunk, with what lies beside it in between. It is whole vectors.
    fn length(self) -> usize {
        (self.part.extent.y as usize * self.stride - 2 * self.reach.x as usize)
            .next_multiple_of(WIDEST_VECTOR)
            + WIDEST_VECTOR
    }
}

/// Memory that one tile after another uses.
#[derive(Default)]
pub struct Scratch {
    pub window: Vec<u8>,
    next: Vec<u8>,
    nodes: Vec<u32>,
    digits: Vec<u16>,
    bytes: [Vec<Wrapping<u8>>; 3],
    halves: [Vec<Wrapping<u16>>; 3],
    words: [Vec<Wrapping<u32>>; 3],
}

/// The next states of the part, in rows as far apart as the window's.
#[inline(always)]
pub fn step<'a>(
    (kernel, stages): (&ByteKernel, &[Stage]),
    states: u16,
    window: Window,
    scratch: &'a mut Scratch,
) -> &'a [u8] {
    let Scratch { next, nodes, digits, bytes, halves, words, .. } = scratch;
    next.clear();
    next.resize(window.length(), 0);
    match kernel {
        ByteKernel::Walking(tree) => walk(stages, tree.states, window, (nodes, digits), next),
        // The narrowest number that holds a count puts the most cells into a vector.
        ByteKernel::Counting(rule) => match (2 * rule.range + 1).pow(2) {
            ..=0xff => count(rule, states, window, bytes, next),
            0x100..=0xffff => count(rule, states, window, halves, next),
            _ => count(rule, states, window, words, next),
        },
    }
    next
}

/// The window takes each stage together, so that no load waits for the one before it.
#[inline(always)]
fn walk(
    stages: &[Stage],
    states: u16,
    window: Window,
    (nodes, digits): (&mut Vec<u32>, &mut Vec<u16>),
    next: &mut [u8],
) {
    let (width, stride) = (window.part.extent.x as usize, window.stride);
    nodes.clear();
    nodes.resize(next.len(), window.generation as u32 % 2);
    for stage in stages {
        let (span, has_two_kinds) = (
            usize::from(states).pow(stage.offsets.len() as u32),
            stage.offsets.iter().any(|[up, down]| up != down),
        );
        for kind in 0..=usize::from(has_two_kinds) {
            digits.clear();
            digits.resize(next.len(), 0);
            for offset in stage.offsets.iter().map(|offsets| offsets[kind]) {
                let cells =
                    &window.states[(window.start() as i64 + offset.y * stride as i64 + offset.x) as usize..];
                digits
                    .iter_mut()
                    .zip(cells)
                    .for_each(|(digits, &state)| *digits = *digits * states + u16::from(state));
            }
            for (y, (nodes, digits)) in
                (0..window.part.extent.y).zip(nodes.chunks_mut(stride).zip(digits.chunks(stride)))
            {
                let row = nodes[..width].iter_mut().zip(digits);
                let follow = |(node, &digits): (&mut u32, &u16)| {
                    *node = stage.table[*node as usize * span + usize::from(digits)]
                };
                if has_two_kinds {
                    let first_kind = usize::from(!points_up(window.part.corner + Point::new(0, y)));
                    row.skip(kind ^ first_kind).step_by(2).for_each(follow);
                } else {
                    row.for_each(follow);
                }
            }
        }
    }
    next.iter_mut().zip(&*nodes).for_each(|(next, &state)| *next = state as u8);
}

trait Sum: Copy + Default + Ord + Add<Output = Self> + Sub<Output = Self> {
    fn of(count: u32) -> Self;

    #[inline(always)]
    fn alive(state: u8) -> Self {
        Self::of((state == 1).into())
    }
}

macro_rules! sums {
    ($($number:ty),+) => {$(
        impl Sum for Wrapping<$number> {
            #[inline(always)]
            fn of(count: u32) -> Self {
                Self(count as $number)
            }
        }
    )+};
}

sums!(u8, u16, u32);

#[inline(always)]
fn count<T: Sum>(rule: &RangeRule, states: u16, window: Window, buffers: &mut [Vec<T>; 3], next: &mut [u8]) {
    buffers[0].clear();
    buffers[0].resize(window.length(), T::default());
    match rule.shape {
        RangeShape::Square => sum_square(window, buffers),
        RangeShape::Diamond | RangeShape::Circle => sum_rows(rule, window, buffers),
    }
    let (sums, old) = (&buffers[0], &window.states[window.start()..]);
    for (state, spans) in [(0, &rule.birth), (1, &rule.survival)] {
        // The sums have the cell itself too.
        for &[first, last] in spans {
            let (first, length) = (T::of(first + u32::from(state)), T::of(last - first));
            for ((lives, &sum), &old) in next.iter_mut().zip(sums).zip(old) {
                *lives |= u8::from((old == state) & (sum - first <= length));
            }
        }
    }
    if states > 2 {
        let last = (states - 1) as u8;
        for (next, &old) in next.iter_mut().zip(old) {
            let older = if (old == 0) | (old == last) { 0 } else { old.wrapping_add(1) };
            *next = if *next == 1 { 1 } else { older };
        }
    }
}

/// Running sums, down and then across, so that the range costs next to nothing.
#[inline(always)]
fn sum_square<T: Sum>(window: Window, [sums, columns, spare]: &mut [Vec<T>; 3]) {
    let (stride, side) = (window.stride, 2 * window.reach.x as usize + 1);
    let height = window.part.extent.y as usize;
    columns.resize(height * stride + CHUNK, T::default());
    // From the right, since the last chunk of a row runs over into the next row's first.
    for left in (0..stride).step_by(CHUNK).rev() {
        let mut sum = [T::default(); CHUNK];
        for y in 0..side - 1 {
            let coming = *chunk_at(window.states, y * stride + left);
            for x in 0..CHUNK {
                sum[x] = sum[x] + T::alive(coming[x]);
            }
        }
        for at in (0..height).map(|y| y * stride + left) {
            let (leaving, coming) =
                (*chunk_at(window.states, at), *chunk_at(window.states, at + (side - 1) * stride));
            let mut whole = sum;
            for x in 0..CHUNK {
                whole[x] = sum[x] + T::alive(coming[x]);
                sum[x] = whole[x] - T::alive(leaving[x]);
            }
            columns[at..at + CHUNK].copy_from_slice(&whole);
        }
    }
    if side > 127 {
        let mut sum = columns[..side - 1].iter().fold(T::default(), |sum, &column| sum + column);
        for ((result, &leaving), &coming) in sums.iter_mut().zip(&*columns).zip(&columns[side - 1..]) {
            (*result, sum) = (sum + coming, sum + coming - leaving);
        }
        return;
    }
    // A running sum takes one cell at a time. For a short row, vectors of sums that double in length are faster.
    let mut done = 0;
    for length in (0..=side.ilog2()).map(|power| 1 << power) {
        if side & length != 0 {
            sums.iter_mut().zip(&columns[done..]).for_each(|(sum, &part)| *sum = *sum + part);
            done += length;
        }
        if done < side {
            spare.resize(columns.len() - length, T::default());
            spare.iter_mut().zip(&*columns).zip(&columns[length..]).for_each(|((sum, &a), &b)| *sum = a + b);
            std::mem::swap(columns, spare);
        }
    }
}

/// Each row of the shape is the difference of two sums from the window's start.
#[inline(always)]
fn sum_rows<T: Sum>(rule: &RangeRule, window: Window, [sums, before, _]: &mut [Vec<T>; 3]) {
    let (stride, width, mut sum) = (window.stride, window.part.extent.x as usize, T::default());
    before.clear();
    before.push(sum);
    before.extend(window.states.iter().map(|&state| {
        sum = sum + T::alive(state);
        sum
    }));
    let half_widths = Vec::from_iter(rule.half_widths().map(|half| half as usize));
    for (y, sums) in sums.chunks_mut(stride).take(window.part.extent.y as usize).enumerate() {
        for (row, &half) in half_widths.iter().enumerate() {
            let middle = (y + row) * stride + rule.range as usize;
            let ends = before[middle - half..].iter().zip(&before[middle + half + 1..]);
            sums[..width].iter_mut().zip(ends).for_each(|(sum, (&first, &end))| *sum = *sum + end - first);
        }
    }
}
