//! `@TABLE`: transitions from a cell and its neighbours to a new state. The first one that fits counts.
//!
//! A variable stands for any of its states. If it occurs twice in a line, it stands for the same one each time.

use std::collections::BTreeMap;

use super::compile::Transitions;
use super::syntax::{RuleLine, setting, state_count};
use crate::formats::lines::strip_prefix_ignoring_case;
use crate::formats::values::excerpt;
use crate::formats::{ReadError, RuleFault};
use crate::life::{DecisionTree, Neighbourhood, Point};

/// In which other orders the neighbours of a transition count too.
#[derive(Clone, Copy)]
enum Symmetries {
    /// So many turns, and perhaps their mirror images.
    Turns(usize, bool),
    AnyOrder,
}

impl Symmetries {
    fn named(name: &str, neighbours: usize) -> Option<Self> {
        let (turns, is_mirrored) = match name {
            "permute" => return Some(Self::AnyOrder),
            "none" => (1, false),
            "reflect" | "reflect_horizontal" if neighbours == 2 => (2, false),
            "reflect" | "reflect_horizontal" => (1, true),
            _ => {
                let turns = name.strip_prefix("rotate")?;
                (turns.strip_suffix("reflect").unwrap_or(turns).parse().ok()?, turns.ends_with("reflect"))
            }
        };
        neighbours.is_multiple_of(turns).then_some(Self::Turns(turns, is_mirrored))
    }

    /// Calls `add` for each order. The first of `cells` is the middle one, and stays where it is.
    fn each(
        self,
        mut cells: Vec<u32>,
        mut add: impl FnMut(&[u32]) -> Result<(), RuleFault>,
    ) -> Result<(), RuleFault> {
        let Self::Turns(turns, is_mirrored) = self else {
            cells[1..].sort_unstable();
            add(&cells)?;
            while next_order(&mut cells[1..]) {
                add(&cells)?;
            }
            return Ok(());
        };
        let step = (cells.len() - 1) / turns;
        for _ in 0..=u8::from(is_mirrored) {
            for _ in 0..turns {
                add(&cells)?;
                cells[1..].rotate_left(step);
            }
            cells[2..].reverse();
        }
        Ok(())
    }
}

/// Goes on to the next order by size, unless this is the last.
fn next_order(items: &mut [u32]) -> bool {
    let Some(rise) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    items.swap(rise, items.iter().rposition(|&item| item > items[rise]).unwrap_or(rise));
    items[rise + 1..].reverse();
    true
}

/// The neighbours in the order of a transition, and the lattice that shows them best.
fn neighbours_named(name: &str) -> Option<(&'static [(i64, i64)], Neighbourhood)> {
    Some(match name {
        "moore" => (Neighbourhood::Moore.offsets(true), Neighbourhood::Moore),
        "vonneumann" => (Neighbourhood::VonNeumann.offsets(true), Neighbourhood::VonNeumann),
        "hexagonal" => (Neighbourhood::Hexagonal.offsets(true), Neighbourhood::Hexagonal),
        "onedimensional" => (&[(-1, 0), (1, 0)], Neighbourhood::Moore),
        _ => return None,
    })
}

pub fn read(heading: usize, lines: &[RuleLine]) -> Result<(DecisionTree, Neighbourhood), ReadError> {
    let stated = |key| {
        lines.iter().find_map(|&(number, line)| Some((number, line, setting(line, key)?.to_lowercase())))
    };
    let faulty = |number, line| RuleFault::Setting(excerpt(line)).at(number);
    let (number, line, value) = stated("n_states").ok_or(RuleFault::Missing("n_states").at(heading))?;
    let states = state_count(&value).ok_or_else(|| faulty(number, line))?;
    let (number, line, value) =
        stated("neighborhood").ok_or(RuleFault::Missing("neighborhood").at(heading))?;
    let (neighbours, lattice) = neighbours_named(&value).ok_or_else(|| faulty(number, line))?;

    let offsets =
        Vec::from_iter([Point::ZERO].into_iter().chain(neighbours.iter().map(|&it| Point::from(it))));
    let mut reader = TableReader {
        states,
        variables: BTreeMap::new(),
        transitions: Transitions::new(states, offsets.len()),
    };
    let mut symmetries = None;
    for &(number, line) in
        lines.iter().filter(|it| setting(it.1, "n_states").or(setting(it.1, "neighborhood")).is_none())
    {
        let variable = strip_prefix_ignoring_case(line, "var").filter(|rest| rest.starts_with([' ', '\t']));
        let result = match (setting(line, "symmetries"), variable, symmetries) {
            (Some(name), ..) => {
                symmetries = Some(
                    Symmetries::named(&name.to_lowercase(), neighbours.len())
                        .ok_or_else(|| faulty(number, line))?,
                );
                Ok(())
            }
            (_, Some(definition), _) => reader.define(definition),
            (.., Some(symmetries)) => reader.add(line, offsets.len(), symmetries),
            (.., None) => Err(RuleFault::Missing("symmetries")),
        };
        result.map_err(|fault| fault.at(number))?;
    }
    Ok((reader.transitions.compile(offsets).map_err(|fault| fault.at(heading))?, lattice))
}

struct TableReader<'a> {
    states: u16,
    variables: BTreeMap<&'a str, Vec<u8>>,
    transitions: Transitions,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ', '\t', '=', '{', '}']).filter(|word| !word.is_empty())
}

impl<'a> TableReader<'a> {
    fn states_of(&self, word: &str) -> Result<Vec<u8>, RuleFault> {
        let state = || {
            word.parse().ok().filter(|&state: &u8| u16::from(state) < self.states).map(|state| vec![state])
        };
        self.variables.get(word).cloned().or_else(state).ok_or_else(|| RuleFault::State(excerpt(word)))
    }

    fn define(&mut self, definition: &'a str) -> Result<(), RuleFault> {
        let (mut words, mut states) = (words(definition), Vec::new());
        let name = words.next();
        for word in words {
            for state in self.states_of(word)? {
                states.extend(Some(state).filter(|state| !states.contains(state)));
            }
        }
        let name = name
            .filter(|_| !states.is_empty())
            .ok_or_else(|| RuleFault::Setting(excerpt(&format!("var{definition}"))))?;
        self.variables.insert(name, states);
        Ok(())
    }

    fn add(&mut self, line: &str, cells: usize, symmetries: Symmetries) -> Result<(), RuleFault> {
        // With few states, the commas may be left out.
        let entries = match words(line).count() {
            count if count <= cells && self.states <= 10 && !line.contains(',') => {
                line.matches(|it: char| !it.is_whitespace()).collect()
            }
            _ => Vec::from_iter(words(line)),
        };
        if entries.len() <= cells || entries.len() > cells + 1 && self.states_of(entries[cells + 1]).is_ok() {
            return Err(RuleFault::Entries { found: entries.len(), expected: cells + 1 });
        }
        let entries = &entries[..=cells];
        let choices = entries.iter().map(|word| self.states_of(word)).collect::<Result<Vec<_>, _>>()?;
        if choices[cells].len() > 1 && !entries[..cells].contains(&entries[cells]) {
            return Err(RuleFault::Unbound(excerpt(entries[cells])));
        }
        // Where two choices fit the same cells, the first wins. They are tried in Golly's order.
        let repeated = |word: &&str| entries.iter().filter(|other| *other == word).count() > 1;
        let mut bound: BTreeMap<&str, (usize, usize)> = entries
            .iter()
            .zip(&choices)
            .filter(|(word, _)| repeated(word))
            .map(|(&word, all)| (word, (0, all.len())))
            .collect();
        loop {
            let chosen = |index: usize| {
                bound.get(entries[index]).map_or(&choices[index][..], |&(at, _)| &choices[index][at..=at])
            };
            let sets = (0..cells).map(|index| self.transitions.set_of(chosen(index))).collect();
            symmetries.each(sets, |sets| self.transitions.add(sets, chosen(cells)[0]))?;
            let carries = |(at, count): &mut (usize, usize)| {
                *at = (*at + 1) % *count;
                *at == 0
            };
            if bound.values_mut().all(carries) {
                return Ok(());
            }
        }
    }
}
