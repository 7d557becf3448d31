//! The future of a square, from the futures of thirteen that are half as wide.

use std::hint::black_box;

use super::store::{EMPTY, Id, LOWEST_NODE, NodeTable, UNKNOWN, middle};
use crate::cpu::SquareStepper;
use crate::platform::Instant;

/// How many futures are worked out between two looks at the clock. So many are done in any case.
const BETWEEN_LOOKS: u32 = 256;

/// Why the work was broken off. All that was finished stays known.
#[derive(Clone, Copy)]
pub enum Stop {
    Deadline,
    Full,
}

pub struct Recursion<'a> {
    store: &'a mut NodeTable,
    stepper: &'a mut SquareStepper,
    /// It is one generation from an odd one, under a rule that alternates.
    is_odd: bool,
    deadline: Option<Instant>,
    since_look: u32,
    unfinished: Vec<Id>,
}

/// How many generations a square of this level can see ahead.
#[inline(always)]
fn horizon(level: u32) -> u64 {
    1u64.checked_shl(level - 2).unwrap_or(u64::MAX)
}

/// The places of the bits that are set.
#[inline(always)]
fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(place as usize)
    })
}

impl<'a> Recursion<'a> {
    pub fn new(
        store: &'a mut NodeTable,
        stepper: &'a mut SquareStepper,
        is_odd: bool,
        deadline: Option<Instant>,
    ) -> Self {
        Self { store, stepper, is_odd, deadline, since_look: 0, unfinished: Vec::new() }
    }

    /// After a stop, the squares that lead back to where it happened, if they and their futures are kept.
    pub fn into_unfinished(self) -> Vec<Id> {
        self.unfinished
    }

    /// The middle half of a node, from 1 generation on up to its horizon.
    pub fn future(&mut self, id: Id, level: u32, generations: u64) -> Result<Id, Stop> {
        self.futures([id], level, generations).map(|[future]| future)
    }

    /// Nobody asks for no generations, so that number is free for the odd one.
    #[inline(always)]
    fn label(&self, generations: u64) -> u64 {
        if self.is_odd { 0 } else { generations }
    }

    #[inline(always)]
    fn known(&self, id: Id, level: u32, generations: u64) -> Id {
        match self.store.node(id) {
            node if generations == horizon(level) || id == EMPTY => node.far_future,
            node if node.near_generations == self.label(generations) => node.near_future,
            _ => UNKNOWN,
        }
    }

    #[inline(always)]
    fn futures<const N: usize>(
        &mut self,
        ids: [Id; N],
        level: u32,
        generations: u64,
    ) -> Result<[Id; N], Stop> {
        let (mut futures, mut missing) = ([EMPTY; N], 0u32);
        for (index, (future, &id)) in futures.iter_mut().zip(&ids).enumerate() {
            *future = self.known(id, level, generations);
            missing |= u32::from(*future == UNKNOWN) << index;
        }
        if missing != 0 {
            self.learn_all(&ids, &mut futures, missing, level, generations)
                .inspect_err(|_| self.unfinished.extend(ids))?;
        }
        Ok(futures)
    }

    /// Works out the futures that have a bit in `missing`.
    #[inline(never)]
    fn learn_all(
        &mut self,
        ids: &[Id],
        futures: &mut [Id],
        missing: u32,
        level: u32,
        generations: u64,
    ) -> Result<(), Stop> {
        // Their quarters are read early and together, so that the waits for the memory overlap.
        let quarters = bits(missing).map(|index| self.store.node(ids[index]).quarters);
        black_box(quarters.fold(0, |any, quarters| any | self.store.probe(quarters, level - 1)));
        for index in bits(missing) {
            let id = ids[index];
            futures[index] = self.known(id, level, generations);
            if futures[index] != UNKNOWN {
                continue;
            }
            let quarters = self.store.node(id).quarters;
            futures[index] = if level == LOWEST_NODE {
                self.step_leaves(quarters, generations)
            } else {
                self.may_go_on()?;
                self.divide(quarters, level, generations)?
            };
            self.note(id, level, generations, futures[index]);
        }
        Ok(())
    }

    #[inline(always)]
    fn note(&mut self, id: Id, level: u32, generations: u64, future: Id) {
        let (label, node) = (self.label(generations), &mut self.store.nodes.items[id as usize]);
        if generations == horizon(level) {
            node.far_future = future;
        } else {
            (node.near_future, node.near_generations) = (future, label);
        }
        self.since_look += 1;
    }

    #[inline(always)]
    fn may_go_on(&mut self) -> Result<(), Stop> {
        if self.since_look >= BETWEEN_LOOKS {
            self.since_look = 0;
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Err(Stop::Deadline);
            }
        }
        if self.store.is_full() { Err(Stop::Full) } else { Ok(()) }
    }

    #[inline(never)]
    fn step_leaves(&mut self, leaves: [Id; 4], generations: u64) -> Id {
        let cells = self.stepper.middle_after(self.store.cells_of(leaves), generations as u32, self.is_odd);
        self.store.leaf(&cells)
    }

    /// Nine overlapping squares go as far as they can, and the four that their futures make go the rest.
    #[inline(always)]
    fn divide(&mut self, quarters: [Id; 4], level: u32, generations: u64) -> Result<Id, Stop> {
        let parts @ [nw, ne, sw, se] = self.store.sixteenths(quarters);
        let [north, west, centre, east, south] = self.store.join_all([
            [nw[1], ne[0], nw[3], ne[2]],
            [nw[2], nw[3], sw[0], sw[1]],
            middle(parts),
            [ne[2], ne[3], se[0], se[1]],
            [sw[1], se[0], sw[3], se[2]],
        ]);
        let nine = [quarters[0], north, quarters[1], west, centre, east, quarters[2], south, quarters[3]];
        let first = generations.min(horizon(level - 1));
        let [a, b, c, d, e, f, g, h, i] = self.futures(nine, level - 1, first)?;
        let four = [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]];
        let futures = if first < generations {
            let four = self.store.join_all(four);
            self.futures(four, level - 1, generations - first)
                .inspect_err(|_| self.unfinished.extend(nine))?
        } else if level - 1 == LOWEST_NODE {
            four.map(|leaves| if leaves == [EMPTY; 4] { EMPTY } else { self.step_leaves(leaves, 0) })
        } else {
            let middles = four.map(|quarters| middle(self.store.sixteenths(quarters)));
            self.store.join_all(middles)
        };
        Ok(self.store.join(futures))
    }
}
