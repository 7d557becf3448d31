//! Writes cells as the lines of a macrocell file's nodes, each distinct square once.

use std::collections::HashMap;
use std::io::{self, Write};

use foldhash::fast::FixedState;

use crate::formats::Document;
use crate::formats::about::one_line;
use crate::life::cells::{Content, LEAF_LEVEL, Leaf, Node};
use crate::life::{Cells, Point};

/// Golly starts the root's south-east quarter here.
const CENTRE: Point = Point::new(0, 1);

pub fn write(document: &Document, mut out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "[M2] (Vivarium)\n#R {}", document.rule_line())?;
    if document.generation > 0 {
        writeln!(out, "#G {}", document.generation)?;
    }
    if let Some(name) = &document.name {
        writeln!(out, "#N {}", one_line(name))?;
    }
    document.about.write_rle(out)?;
    write_nodes(&document.cells, document.rule.unwrap_or_default().family.states() == 2, &mut out)
}

/// Writes what follows the header. Golly wants pictures of 8×8 cells for a rule of two states, and
/// numbers for any other, whatever states the cells have.
fn write_nodes(cells: &Cells, has_two_states: bool, out: &mut impl Write) -> io::Result<()> {
    let Some(root) = cells.around(CENTRE) else { return Ok(()) };
    let mut writer = TreeWriter { out, has_two_states, lines: HashMap::default(), nodes: HashMap::default() };
    writer.node(&root).map(drop)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum WrittenNode {
    Picture([u8; 8]),
    /// A level with four numbers of lines, or on level 1 with four states.
    Numbers(u32, [u32; 4]),
}

struct TreeWriter<'a, W> {
    out: &'a mut W,
    has_two_states: bool,
    /// The numbers of what is written, which count from 1.
    lines: HashMap<WrittenNode, u32, FixedState>,
    /// The same for nodes, by their addresses.
    nodes: HashMap<usize, u32, FixedState>,
}

impl<W: Write> TreeWriter<'_, W> {
    fn node(&mut self, node: &Node) -> io::Result<u32> {
        if let Some(&number) = self.nodes.get(&node.address()) {
            return Ok(number);
        }
        let number = match node.content() {
            Content::Leaf(leaf) => self.part(leaf, [0, 0], LEAF_LEVEL)?,
            Content::Quarters(parts) => {
                self.square(node.level(), |writer, i| parts[i].as_ref().map_or(Ok(0), |it| writer.node(it)))?
            }
        };
        self.nodes.insert(node.address(), number);
        Ok(number)
    }

    /// A square within a leaf. That of level 0 is a cell, and its number is its state.
    fn part(&mut self, leaf: &Leaf, [x, y]: [usize; 2], level: u32) -> io::Result<u32> {
        match level {
            0 => Ok(leaf.row::<8>(y).into_iter().rfold(0, |state, bits| state << 1 | (bits >> x & 1) as u32)),
            3 if self.has_two_states => {
                let alive = |y: usize| leaf.bit_planes().iter().fold(0, |any, rows| any | rows[y]);
                self.line(WrittenNode::Picture(std::array::from_fn(|row| (alive(y + row) >> x) as u8)))
            }
            _ => self.square(level, |writer, i| {
                writer.part(leaf, [x + ((i % 2) << (level - 1)), y + ((i / 2) << (level - 1))], level - 1)
            }),
        }
    }

    fn square(
        &mut self,
        level: u32,
        quarter: impl Fn(&mut Self, usize) -> io::Result<u32>,
    ) -> io::Result<u32> {
        let quarters = [quarter(self, 0)?, quarter(self, 1)?, quarter(self, 2)?, quarter(self, 3)?];
        self.line(WrittenNode::Numbers(level, quarters))
    }

    /// Writes a line unless it is empty or has been written, and gives its number.
    fn line(&mut self, line: WrittenNode) -> io::Result<u32> {
        if matches!(
            line,
            WrittenNode::Picture([0, 0, 0, 0, 0, 0, 0, 0]) | WrittenNode::Numbers(_, [0, 0, 0, 0])
        ) {
            return Ok(0);
        }
        let next = self.lines.len() as u32 + 1;
        let number = *self.lines.entry(line).or_insert(next);
        match line {
            _ if number != next => {}
            WrittenNode::Numbers(level, [nw, ne, sw, se]) => {
                writeln!(self.out, "{level} {nw} {ne} {sw} {se}")?
            }
            WrittenNode::Picture(rows) => {
                let mut text = String::new();
                for &row in &rows[..=rows.iter().rposition(|&row| row != 0).unwrap_or(0)] {
                    text.extend(
                        (0..8 - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { '*' } else { '.' }),
                    );
                    text.push('$');
                }
                writeln!(self.out, "{text}")?;
            }
        }
        Ok(number)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::tree::{ReadTree, TreeReader};
    use super::*;
    use crate::formats::Cause;
    use crate::life::testing::{GLIDER, places, seeded};
    use crate::life::{Pattern, Region};

    fn read(text: &str) -> Result<ReadTree, Cause> {
        let mut reader = TreeReader::default();
        text.lines().try_for_each(|line| reader.add_line(line, |state| Ok(state as u8)))?;
        reader.finish()
    }

    fn written(cells: &Cells, has_two_states: bool) -> String {
        let mut bytes = Vec::new();
        write_nodes(cells, has_two_states, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    /// A cell in the first of 8×8, in squares up to this level, each of which fills these quarters of the next.
    fn nested(level: u32, quarters: [u32; 4]) -> String {
        let line = |level: u32| {
            let [nw, ne, sw, se] = quarters.map(|is_used| is_used * (level - 3));
            format!("{level} {nw} {ne} {sw} {se}\n")
        };
        format!("*$\n{}", (4..=level).map(line).collect::<String>())
    }

    #[test]
    fn the_south_east_quarter_of_the_root_begins_one_row_below_the_origin() {
        let glider = Cells::of(&Pattern::from_picture(GLIDER), Point::new(0, 1));
        let text = ".*$..*$***$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 0 0 0 4\n";
        assert_eq!(written(&glider, true), text);
        assert_eq!(read(".*$..*$***$\n4 0 0 0 1").unwrap().cells, glider);
    }

    #[test]
    fn a_giant_is_read_and_written_in_any_place_without_being_expanded() {
        let giant = read(&nested(60, [1; 4])).unwrap().cells;
        assert_eq!(giant.population(), 1 << 114);
        assert_eq!(written(&giant, true).lines().count(), 58);
        let moved = giant.moved(Point::new(12_345, -987_654_321));
        assert_eq!(read(&written(&moved, true)).unwrap().cells, moved);
    }

    #[test]
    fn what_lies_beyond_the_plane_is_centred_or_refused() {
        let cells = Cells::from_iter([(Point::ZERO, 1)]);
        assert_eq!(read(&nested(100, [1, 0, 0, 0])), Ok(ReadTree { cells, is_centred: true }));

        assert_eq!(read(&nested(64, [1; 4])), Err(Cause::TooFar));
        let ends = Cells::from_iter([(Region::EVERYWHERE.corner, 1), (Region::EVERYWHERE.end() - 1, 1)]);
        assert_eq!(read(&written(&ends, true)), Ok(ReadTree { cells: ends, is_centred: false }));
    }

    #[test]
    fn faults_are_named() {
        for (text, cause) in [
            ("*$\n.*$", Cause::CutShort),
            ("*$\n5 1 0 0 0", Cause::Node),
            ("*$\n4 1 0 0", Cause::Node),
            ("*$\n4 1 0 0 0 0", Cause::Node),
            ("0 0 0 0 0", Cause::Node),
            ("........*$", Cause::Node),
            ("*$\n4 2 0 0 0", Cause::UndefinedNode(2)),
            ("126 0 0 0 0", Cause::Number("126".into())),
            ("*o$", Cause::Character('o')),
        ] {
            assert_eq!(read(text), Err(cause), "{text:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn cells_come_back_in_their_places(
            map in prop::collection::btree_map([-90..90i64, -90..90i64], 1..9u8, 0..80), far in places(),
            has_two_states: bool,
        ) {
            let states = map.into_iter().map(|(place, state)| (place.into(), if has_two_states { 1 } else { state }));
            let cells = states.collect::<Cells>().moved(far);
            prop_assert_eq!(read(&written(&cells, has_two_states)), Ok(ReadTree { cells, is_centred: false }));
        }
    }
}
