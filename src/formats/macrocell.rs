//! Macrocell: Golly's quadtree, one node per line, children before parents and the root last.
//!
//! A few lines can describe more cells than any memory holds, so each node carries the rectangle
//! around its cells, and the root's is checked before anything is expanded.

use super::builder::PatternBuilder;
use super::header::{Header, States};
use super::lines::{Line, Lines};
use super::values::MAX_COORDINATE;
use super::{Cause, Document, Note, ReadError};
use crate::life::Point;

/// A node's side is 2 to the power of its level, and offsets within it are `i128`.
const MAX_LEVEL: u32 = 125;
const LEAF_LEVEL: u32 = 3;

type Offset = [i128; 2];

enum Content {
    /// Eight rows of eight cells, with the top-left one in bit 0.
    Leaf(u64),
    /// The four cells of a level-1 node in a file with several states.
    States([u8; 4]),
    /// Node numbers, which count from 1. 0 is an empty quarter.
    Quarters([usize; 4]),
}

struct Node {
    level: u32,
    content: Content,
    /// The first and the last column and row that have a cell.
    bounds: Option<(Offset, Offset)>,
    is_used: bool,
}

pub fn read(lines: Lines, mut header: Header) -> Result<Document, ReadError> {
    if let Some(line) = lines.clone().find(|line| line.starts_with_ignoring_case("#frames")) {
        return Err(Cause::Format("Golly timeline").at(line.number));
    }
    let last_line =
        header.last_line_of_cells(lines.clone(), |text| !text.starts_with(char::is_alphabetic))?;
    let states = header.states()?;
    let mut nodes = Vec::new();
    for line in lines.up_to(last_line).skip(1).filter(Line::is_content) {
        let node = node(line.text, &mut nodes, states).map_err(|cause| cause.at(line.number))?;
        nodes.push(node);
    }
    let Some((root, children)) = nodes.split_last() else {
        return Ok(header.finish(PatternBuilder::new(Point::ZERO, 0, 0)?, None));
    };
    // Every node hangs under the root, so one that does not has lost its parent.
    if children.iter().any(|node| !node.is_used) {
        return Err(Cause::CutShort.at(last_line));
    }
    let (first, last) = root.bounds.unwrap_or(([0, 0], [-1, -1]));
    let [width, height] = [0, 1].map(|axis| (last[axis] - first[axis] + 1) as u128);
    let mut builder = PatternBuilder::new(Point::ZERO, width, height)?;
    paint(&nodes, root, first.map(|offset| -offset), &mut builder);
    // Golly starts the root's south-east quarter at (0, 1).
    let half = 1 << (root.level - 1);
    let near = |offset: i128| (offset.abs() <= MAX_COORDINATE.into()).then_some(offset as i64);
    let position = near(first[0] - half).zip(near(first[1] - half + 1)).map(Point::from);
    if position.is_none() {
        header.note(Note::Centred);
    }
    Ok(header.finish(builder, position))
}

fn node(text: &str, nodes: &mut [Node], states: States) -> Result<Node, Cause> {
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        let cells = leaf(text)?;
        let ends =
            |(x, y, length): (u32, u32, u32)| ([x, y].map(i128::from), [x + length - 1, y].map(i128::from));
        let bounds = enclose(leaf_runs(cells).map(ends));
        return Ok(Node { level: LEAF_LEVEL, content: Content::Leaf(cells), bounds, is_used: false });
    }
    let numbers: Option<Vec<u32>> =
        text.split_whitespace().take(6).map(|number| number.parse().ok()).collect();
    let Some(&[level @ (1..), nw, ne, sw, se]) = numbers.as_deref() else { return Err(Cause::Node) };
    if level > MAX_LEVEL {
        return Err(Cause::Number(level.to_string()));
    }
    let mut parts = Vec::new();
    let content = if level == 1 {
        let cells = [states.ours(nw)?, states.ours(ne)?, states.ours(sw)?, states.ours(se)?];
        let places = (0..4).filter(|&i| cells[i] != 0).map(|i| quarter([0, 0], i, 1));
        parts.extend(places.map(|place| (place, place)));
        Content::States(cells)
    } else {
        let quarters = [nw, ne, sw, se].map(|number| number as usize);
        for (i, number) in quarters.into_iter().enumerate().filter(|&(_, number)| number > 0) {
            let child = nodes.get_mut(number - 1).ok_or(Cause::UndefinedNode(number))?;
            if child.level != level - 1 {
                return Err(Cause::Node);
            }
            child.is_used = true;
            let moved = |(first, last)| (quarter(first, i, level), quarter(last, i, level));
            parts.extend(child.bounds.map(moved));
        }
        Content::Quarters(quarters)
    };
    Ok(Node { level, content, bounds: enclose(parts.into_iter()), is_used: false })
}

fn leaf(text: &str) -> Result<u64, Cause> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    for mark in text.chars() {
        match mark {
            '$' => (x, y) = (0, y + 1),
            '.' | '*' if x < 8 && y < 8 => {
                cells |= u64::from(mark == '*') << (y * 8 + x);
                x += 1;
            }
            '.' | '*' => return Err(Cause::Node),
            _ => return Err(Cause::Character(mark)),
        }
    }
    Ok(cells)
}

/// The rows of live cells in a leaf, as (x, y, length).
fn leaf_runs(mut cells: u64) -> impl Iterator<Item = (u32, u32, u32)> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| cells.trailing_zeros())?;
        let length = (cells >> first).trailing_ones().min(8 - first % 8);
        cells ^= ((1 << length) - 1) << first;
        Some((first % 8, first / 8, length))
    })
}

/// `offset`, moved into quarter `i` of a node of this level.
fn quarter(offset: Offset, i: usize, level: u32) -> Offset {
    [offset[0] + ((i as i128 % 2) << (level - 1)), offset[1] + ((i as i128 / 2) << (level - 1))]
}

fn enclose(parts: impl Iterator<Item = (Offset, Offset)>) -> Option<(Offset, Offset)> {
    parts.reduce(|a, b| {
        ([0, 1].map(|axis| a.0[axis].min(b.0[axis])), [0, 1].map(|axis| a.1[axis].max(b.1[axis])))
    })
}

fn paint(nodes: &[Node], node: &Node, corner: Offset, builder: &mut PatternBuilder) {
    // Only a node with cells is looked at, and that overlaps the pattern, so small ones lie near it.
    let near = |[x, y]: Offset| Point::new(x as i64, y as i64);
    match node.content {
        _ if node.bounds.is_none() => {}
        Content::Leaf(cells) => {
            for (x, y, length) in leaf_runs(cells) {
                builder.paint(near(corner) + Point::new(x.into(), y.into()), length.into(), 1);
            }
        }
        Content::States(cells) => {
            for i in (0..4).filter(|&i| cells[i] != 0) {
                builder.paint(near(quarter(corner, i, 1)), 1, cells[i]);
            }
        }
        Content::Quarters(quarters) => {
            for (i, number) in quarters.into_iter().enumerate().filter(|&(_, number)| number > 0) {
                paint(nodes, &nodes[number - 1], quarter(corner, i, node.level), builder);
            }
        }
    }
}
