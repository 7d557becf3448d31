//! `@TREE`: one node to a line, with its level and an entry for each state. The root comes last.

use super::MAX_TREE_BYTES;
use super::syntax::{RuleLine, setting, state_count};
use crate::formats::values::excerpt;
use crate::formats::{ReadError, RuleFault};
use crate::life::{DecisionTree, Neighbourhood, Point, TreeBuilder};

/// The cells that the levels look at. With four neighbours, the corners are left out.
const ORDER: [(i64, i64); 9] = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1), (0, 0)];

pub fn read(heading: usize, lines: &[RuleLine]) -> Result<(DecisionTree, Neighbourhood), ReadError> {
    let stated = |key: &'static str, parse: fn(&str) -> Option<usize>| {
        let found = lines.iter().find_map(|&(number, line)| Some((number, line, setting(line, key)?)));
        let (number, line, value) = found.ok_or(RuleFault::Missing(key).at(heading))?;
        parse(value).ok_or_else(|| RuleFault::Setting(excerpt(line)).at(number))
    };
    let states = stated("num_states", |text| state_count(text).map(usize::from))?;
    let levels =
        1 + stated("num_neighbors", |text| text.parse().ok().filter(|count| matches!(count, 4 | 8)))?;
    let count = stated("num_nodes", |text| text.parse().ok())?;

    // The level of each node, and where it begins.
    let (mut builder, mut nodes) = (TreeBuilder::new(states as u16), Vec::<(usize, u32)>::new());
    for &(number, line) in lines.iter().filter(|(_, line)| !line.starts_with(['n', 'N'])) {
        let numbers: Result<Vec<usize>, _> = line.split_whitespace().map(str::parse).collect();
        let Ok([level, entries @ ..]) = numbers.as_deref() else { return Err(RuleFault::Node.at(number)) };
        if entries.len() != states {
            return Err(RuleFault::Entries { found: entries.len() + 1, expected: states + 1 }.at(number));
        }
        let follow = |&entry: &usize| match *level {
            1 => (entry < states).then_some(entry as u32),
            _ => nodes.get(entry).filter(|child| child.0 + 1 == *level).map(|child| child.1),
        };
        let entries = entries.iter().map(follow).collect::<Option<_>>().ok_or(RuleFault::Node.at(number))?;
        nodes.push((*level, builder.add(entries)));
        if builder.bytes() > MAX_TREE_BYTES {
            return Err(RuleFault::TooLarge.at(number));
        }
    }
    let root = nodes.last().filter(|root| root.0 == levels && nodes.len() == count);
    let root = root.ok_or(RuleFault::Node.at(lines.last().map_or(heading, |line| line.0)))?.1;
    let offsets = Vec::from_iter(ORDER[ORDER.len() - levels..].iter().map(|&offset| Point::from(offset)));
    Ok((builder.finish([offsets.clone(), offsets], [root; 2]), Neighbourhood::Moore))
}
