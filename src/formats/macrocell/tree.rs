//! Reads the lines of a macrocell file's nodes as a tree, without expanding it.

use std::sync::Arc;

use crate::formats::Cause;
use crate::life::cells::{LEAF_LEVEL, Leaf, Node};
use crate::life::{Cells, Region};

/// A square's side is 2 to the power of its level, and offsets within it are `i128`.
const MAX_LEVEL: u32 = 125;
/// That of a line of dots and stars.
const PICTURE_LEVEL: u32 = 3;

type Offset = [i128; 2];

#[derive(Clone, Copy)]
enum NodeLine {
    /// Eight rows of eight cells, with the top-left one in bit 0.
    Picture(u64),
    /// The four cells of a square of level 1, in a file with several states.
    States([u8; 4]),
    /// Numbers of lines, which count from 1. 0 is an empty quarter.
    Quarters([u32; 4]),
}

struct Square {
    level: u32,
    content: NodeLine,
    /// The first and the last column and row that have a cell.
    bounds: Option<(Offset, Offset)>,
    is_used: bool,
}

/// Takes the lines in their order: children before parents, and the root last.
#[derive(Default)]
pub struct TreeReader {
    squares: Vec<Square>,
}

/// What a file holds.
#[derive(Debug, PartialEq, Eq)]
pub struct ReadTree {
    pub cells: Cells,
    /// The file places them beyond the coordinates, so they were moved to the origin.
    pub is_centred: bool,
}

impl TreeReader {
    /// `our_state` gives the state that a number in the file stands for.
    pub fn add_line(
        &mut self,
        text: &str,
        our_state: impl Fn(u32) -> Result<u8, Cause>,
    ) -> Result<(), Cause> {
        let (level, content, bounds) = if text.starts_with(|c: char| c.is_ascii_digit()) {
            match numbers(text).ok_or(Cause::Node)? {
                [0, ..] => return Err(Cause::Node),
                [level, ..] if level > MAX_LEVEL => return Err(Cause::Number(level.to_string())),
                [1, nw, ne, sw, se] => {
                    let cells = [our_state(nw)?, our_state(ne)?, our_state(sw)?, our_state(se)?];
                    let places = (0..4).filter(|&i| cells[i] != 0).map(|i| quarter([0, 0], i, 1));
                    (1, NodeLine::States(cells), places.map(|place| (place, place)).reduce(enclose))
                }
                [level, quarters @ ..] => (level, NodeLine::Quarters(quarters), self.adopt(quarters, level)?),
            }
        } else {
            let cells = picture(text)?;
            let columns = cells.to_le_bytes().into_iter().fold(0, |any, row| any | row);
            let first = [columns.trailing_zeros(), cells.trailing_zeros() / 8].map(i128::from);
            let bounds = (cells != 0).then(|| (first, [columns.ilog2(), cells.ilog2() / 8].map(i128::from)));
            (PICTURE_LEVEL, NodeLine::Picture(cells), bounds)
        };
        self.squares.push(Square { level, content, bounds, is_used: false });
        Ok(())
    }

    /// Makes squares the quarters of one of this level, and gives its bounds.
    fn adopt(&mut self, quarters: [u32; 4], level: u32) -> Result<Option<(Offset, Offset)>, Cause> {
        let mut bounds = None;
        for (i, number) in quarters.map(|it| it as usize).into_iter().enumerate().filter(|it| it.1 > 0) {
            let child = self.squares.get_mut(number - 1).ok_or(Cause::UndefinedNode(number))?;
            if child.level != level - 1 {
                return Err(Cause::Node);
            }
            child.is_used = true;
            let moved = child.bounds.map(|(first, last)| (quarter(first, i, level), quarter(last, i, level)));
            bounds = bounds.into_iter().chain(moved).reduce(enclose);
        }
        Ok(bounds)
    }

    /// [`Cause::CutShort`] belongs to the last line, and [`Cause::TooFar`] to none.
    pub fn finish(self) -> Result<ReadTree, Cause> {
        // Every square hangs under the root, so one that does not has lost its parent.
        if self.squares.iter().rev().skip(1).any(|square| !square.is_used) {
            return Err(Cause::CutShort);
        }
        let Some(&Square { level, bounds: Some((first, last)), .. }) = self.squares.last() else {
            return Ok(ReadTree { cells: Cells::default(), is_centred: false });
        };
        let (extent, farthest) = ([0, 1].map(|it| last[it] - first[it] + 1), i128::from(Region::FARTHEST));
        if extent[0].max(extent[1]) > 2 * farthest {
            return Err(Cause::TooFar);
        }
        // Golly starts the root's south-east quarter at (0, 1).
        let placed = [0, 1].map(|centre| centre - (1 << (level - 1)));
        let is_centred =
            (0..2).any(|it| placed[it] + first[it] < -farthest || placed[it] + last[it] >= farthest);
        let corner = if is_centred { [0, 1].map(|it| -first[it] - extent[it] / 2) } else { placed };
        let mut nodes = vec![None; self.squares.len() + 1];
        let root = (self.squares.len() as u32, level, corner);
        let cells =
            Cells::of_wide_tree(root, &|it| self.quarters(it), &mut |it, _| self.node(it, &mut nodes));
        Ok(ReadTree { cells, is_centred })
    }

    /// There is none without cells.
    fn square(&self, number: u32) -> Option<&Square> {
        Some(&self.squares[number.checked_sub(1)? as usize]).filter(|square| square.bounds.is_some())
    }

    fn quarters(&self, number: u32) -> [u32; 4] {
        match self.square(number) {
            Some(&Square { content: NodeLine::Quarters(quarters), .. }) => quarters,
            _ => [0; 4],
        }
    }

    /// `nodes` has those that are made already, by number.
    fn node(&self, number: u32, nodes: &mut [Option<Arc<Node>>]) -> Option<Arc<Node>> {
        let level = self.square(number)?.level;
        if nodes[number as usize].is_none() {
            nodes[number as usize] = if level <= LEAF_LEVEL {
                let mut leaf = Leaf::default();
                self.paint(number, [0, 0], &mut leaf);
                Node::of_leaf(leaf)
            } else {
                Node::of_quarters(self.quarters(number).map(|quarter| self.node(quarter, nodes)))
            };
        }
        nodes[number as usize].clone()
    }

    fn paint(&self, number: u32, [x, y]: [usize; 2], leaf: &mut Leaf) {
        let Some(square) = self.square(number) else { return };
        let corner_of = |i: usize| [x + ((i % 2) << (square.level - 1)), y + ((i / 2) << (square.level - 1))];
        match square.content {
            NodeLine::Picture(cells) => {
                for (y, row) in (y..).zip(cells.to_le_bytes()) {
                    leaf.add_row(y, [u64::from(row) << x]);
                }
            }
            NodeLine::States(cells) => {
                for ([x, y], state) in (0..4).map(corner_of).zip(cells) {
                    leaf.add_state(y, 1 << x, state);
                }
            }
            NodeLine::Quarters(quarters) => (0..4).for_each(|i| self.paint(quarters[i], corner_of(i), leaf)),
        }
    }
}

/// A line's five numbers, if that is all it has.
fn numbers(text: &str) -> Option<[u32; 5]> {
    let (mut words, mut numbers) = (text.split_whitespace(), [0; 5]);
    for number in &mut numbers {
        *number = words.next()?.parse().ok()?;
    }
    words.next().is_none().then_some(numbers)
}

fn picture(text: &str) -> Result<u64, Cause> {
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

/// `offset`, moved into quarter `i` of a square of this level.
fn quarter(offset: Offset, i: usize, level: u32) -> Offset {
    [offset[0] + ((i as i128 % 2) << (level - 1)), offset[1] + ((i as i128 / 2) << (level - 1))]
}

fn enclose(a: (Offset, Offset), b: (Offset, Offset)) -> (Offset, Offset) {
    ([0, 1].map(|axis| a.0[axis].min(b.0[axis])), [0, 1].map(|axis| a.1[axis].max(b.1[axis])))
}
