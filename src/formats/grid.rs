//! Grids as Golly writes them after a rule, such as `T64,64` or `K40*,30`.

use super::Cause;
use crate::life::{Edge, Grid, Twist};

/// A width or a height. 0 is unbounded.
#[derive(Clone, Copy)]
struct StatedSide {
    cells: u32,
    is_twisted: bool,
    shift: i32,
}

impl StatedSide {
    fn read(text: &str) -> Option<Self> {
        let (length, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let cells = length.strip_suffix('*').unwrap_or(length).parse().ok()?;
        let shift = if shift.is_empty() { 0 } else { shift.parse().ok()? };
        Some(Self { cells, is_twisted: length.ends_with('*'), shift })
    }
}

pub fn parse_grid(text: &str) -> Result<Grid, Cause> {
    let compact: String = text.to_lowercase().split_whitespace().collect();
    read(&compact).ok_or_else(|| Cause::Grid(text.trim().to_owned()))
}

fn read(compact: &str) -> Option<Grid> {
    let (letter, sides) = compact.split_at_checked(1)?;
    let length = sides.split(['*', '+', '-']).next()?;
    let (width, height) = sides.split_once([',', 'x']).unwrap_or((sides, length));
    let sides @ [width, height] = [StatedSide::read(width)?, StatedSide::read(height)?];
    let (twisted, shifted) = (sides.map(|side| side.is_twisted), sides.map(|side| side.shift != 0));
    let edge = match (letter, twisted, shifted) {
        ("t", [false, false], [false, false]) => Edge::Torus,
        ("p", [false, false], [false, false]) => Edge::Wall,
        ("c", [false, false], [false, false]) => Edge::Twisted(Twist::CrossSurface),
        ("s", [false, false], [false, false]) => Edge::Twisted(Twist::Sphere),
        ("t", [false, false], [true, false]) => Edge::Twisted(Twist::Shifted { axis: 0, by: width.shift }),
        ("t", [false, false], [false, true]) => Edge::Twisted(Twist::Shifted { axis: 1, by: height.shift }),
        ("k", [true, false], [is_shifted, false]) => Edge::Twisted(Twist::Klein { axis: 0, is_shifted }),
        ("k", [false, _], [false, is_shifted]) => Edge::Twisted(Twist::Klein { axis: 1, is_shifted }),
        _ => return None,
    };
    let sides = sides.map(|side| (side.cells > 0).then_some(side.cells));
    (!sides.contains(&None) || !matches!(edge, Edge::Twisted(_))).then(|| Grid::with_sides(sides, edge))
}

pub fn spell_grid(grid: Grid) -> String {
    let mut sides = grid.sides().map(|side| side.unwrap_or(0).to_string());
    let letter = match grid.edge() {
        Edge::Torus => 'T',
        Edge::Wall => 'P',
        Edge::Twisted(Twist::CrossSurface) => 'C',
        Edge::Twisted(Twist::Sphere) => return format!("S{}", sides[0]),
        Edge::Twisted(Twist::Shifted { axis, by }) => {
            sides[usize::from(axis)] += &format!("{by:+}");
            'T'
        }
        Edge::Twisted(Twist::Klein { axis, is_shifted }) => {
            sides[usize::from(axis)] += if is_shifted { "*+1" } else { "*" };
            'K'
        }
    };
    format!("{letter}{}", sides.join(","))
}

#[test]
fn every_grid_is_written_as_it_is_read() {
    for text in ["T64,0", "P3,4", "K10*,8", "K10,8*+1", "C5,6", "S7", "T9-2,5", "T9,5+11"] {
        assert_eq!(spell_grid(parse_grid(&text.to_lowercase()).unwrap()), text);
    }
    for text in ["K10*,8*", "K0*,8", "T4+1,4+1", "P4*,4", "K4*,4+1", "Q4,4", "T", "T4+,4"] {
        assert_eq!(parse_grid(text), Err(Cause::Grid(text.into())));
    }
}
