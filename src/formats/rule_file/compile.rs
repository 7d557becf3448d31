//! Turns a list of transitions into a decision tree.
//!
//! A node stands for the transitions that still fit, or rather for their *rests*: the cells that they have yet to
//! look at, and their result. Many lists of rests are equal, and each is worked out once.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::RuleFault;
use crate::life::{DecisionTree, Point, TreeBuilder};

pub const MAX_TREE_BYTES: usize = 32 << 20;
/// After variables and symmetries are written out.
const MOST_TRANSITIONS: usize = 1 << 21;
/// How many rests may be looked at in all, and how many may be kept in lists. Either takes about a second.
const MOST_LOOKS: usize = 1 << 29;
const MOST_LISTED: usize = 1 << 25;

type StateSet = [u64; 4];

#[derive(Clone, Copy)]
struct Rest {
    /// The states that its next cell may have.
    set: u32,
    /// The rest after that cell. The first 256 are the bare results.
    next: u32,
    result: u8,
    fits_always: bool,
}

pub struct Transitions {
    states: u16,
    cells: usize,
    /// The first has all states.
    sets: Vec<StateSet>,
    set_numbers: HashMap<StateSet, u32, RandomState>,
    rests: Vec<Rest>,
    rest_numbers: HashMap<(u32, u32), u32, RandomState>,
    wholes: Vec<u32>,
}

impl Transitions {
    /// Each looks at so many `cells`, the middle one first.
    pub fn new(states: u16, cells: usize) -> Self {
        let rests = (0..=u8::MAX).map(|result| Rest { set: 0, next: 0, result, fits_always: true }).collect();
        let (sets, set_numbers, rest_numbers, wholes) = Default::default();
        let mut transitions = Self { states, cells, sets, set_numbers, rests, rest_numbers, wholes };
        transitions.set_of(&Vec::from_iter((0..states).map(|state| state as u8)));
        transitions
    }

    pub fn set_of(&mut self, states: &[u8]) -> u32 {
        let mut set = [0; 4];
        states.iter().for_each(|&state| set[usize::from(state / 64)] |= 1 << (state % 64));
        *self.set_numbers.entry(set).or_insert_with(|| {
            self.sets.push(set);
            self.sets.len() as u32 - 1
        })
    }

    pub fn add(&mut self, sets: &[u32], result: u8) -> Result<(), RuleFault> {
        let whole = sets.iter().rfold(result.into(), |next: u32, &set| {
            *self.rest_numbers.entry((set, next)).or_insert_with(|| {
                let fits_always = set == 0 && self.rests[next as usize].fits_always;
                self.rests.push(Rest { set, next, result, fits_always });
                self.rests.len() as u32 - 1
            })
        });
        self.wholes.push(whole);
        if self.wholes.len().max(self.rests.len() / 2) > MOST_TRANSITIONS {
            Err(RuleFault::TooLarge)
        } else {
            Ok(())
        }
    }

    pub fn compile(mut self, offsets: Vec<Point>) -> Result<DecisionTree, RuleFault> {
        // A cell that no transition fits stays as it is.
        for state in (0..self.states).map(|state| state as u8) {
            let mut sets = vec![0; self.cells];
            sets[0] = self.set_of(&[state]);
            self.add(&sets, state)?;
        }
        let (builder, known, seen) =
            (TreeBuilder::new(self.states), HashMap::default(), vec![0; self.rests.len()]);
        let mut compiler = TableCompiler { transitions: &self, builder, known, seen, looks: 0, listed: 0 };
        let root = compiler.node(self.wholes.clone())?;
        Ok(compiler.builder.finish([offsets.clone(), offsets], [root; 2]))
    }
}

struct TableCompiler<'a> {
    transitions: &'a Transitions,
    builder: TreeBuilder,
    known: HashMap<Vec<u32>, u32, RandomState>,
    /// For each rest, the value of `looks` when it was last put on a list.
    seen: Vec<usize>,
    looks: usize,
    listed: usize,
}

impl TableCompiler<'_> {
    /// The entry for a list that ends with a rest which always fits.
    fn node(&mut self, list: Vec<u32>) -> Result<u32, RuleFault> {
        if list[0] <= u8::MAX.into() {
            return Ok(list[0]);
        } else if let Some(&node) = self.known.get(&list) {
            return Ok(node);
        }
        self.listed += list.len() + 16;
        if self.looks > MOST_LOOKS || self.listed > MOST_LISTED || self.builder.bytes() > MAX_TREE_BYTES {
            return Err(RuleFault::TooLarge);
        }
        let entries = (0..self.transitions.states).map(|state| {
            let fitting = self.fitting(&list, state.into());
            self.node(fitting)
        });
        let entries = entries.collect::<Result<_, _>>()?;
        let node = self.builder.add(entries);
        self.known.insert(list, node);
        Ok(node)
    }

    /// What is left of a list if its next cell has this state.
    fn fitting(&mut self, list: &[u32], state: usize) -> Vec<u32> {
        let (Transitions { sets, rests, .. }, mut left) = (self.transitions, Vec::new());
        self.looks += list.len() + 16;
        let fits = |rest: &Rest| sets[rest.set as usize][state / 64] >> (state % 64) & 1 == 1;
        for next in list.iter().map(|&rest| rests[rest as usize]).filter(fits).map(|rest| rest.next) {
            let Rest { result, fits_always, .. } = rests[next as usize];
            if fits_always {
                // Those just before it make no difference if they give the same.
                while left.pop_if(|last: &mut u32| rests[*last as usize].result == result).is_some() {}
                left.push(next);
                break;
            } else if std::mem::replace(&mut self.seen[next as usize], self.looks) != self.looks {
                left.push(next);
            }
        }
        left
    }
}
