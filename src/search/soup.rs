//! Catagolue's soups: the cells that a seed gives in each of its symmetries.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::sha256::sha256;
use crate::census::ones;
use crate::formats::Document;
use crate::life::{Cells, Point, Rule};

/// The 32×32 cells around the origin, row by row. Bit 0 is the leftmost.
pub type SoupRows = [u32; 32];
/// The place of their first cell.
pub const SOUP_CORNER: Point = Point::splat(-16);

/// What a seed's block of 16×16 cells is before it is mirrored.
#[derive(Clone, Copy)]
enum Source {
    Plain,
    Transposed,
    /// The half above the diagonal, and its image across it.
    Upper,
    Lower,
}

/// A source, and whether x and y are mirrored.
type Image = (Source, [bool; 2]);
const SAME: [bool; 2] = [false, false];
const X: [bool; 2] = [true, false];
const Y: [bool; 2] = [false, true];
const XY: [bool; 2] = [true, true];

/// The name, whether the mirrors for x and y lie between cells, and the images that make up the soup.
const SYMMETRIES: [(&str, [bool; 2], &[Image]); 16] = {
    use Source::{Lower, Plain, Transposed, Upper};
    let half_turn: &[Image] = &[(Plain, SAME), (Plain, XY)];
    let quarter_turns: &[Image] = &[(Plain, SAME), (Plain, XY), (Transposed, X), (Transposed, Y)];
    let mirror: &[Image] = &[(Plain, SAME), (Plain, Y)];
    let mirrors: &[Image] = &[(Plain, SAME), (Plain, X), (Plain, Y), (Plain, XY)];
    let diagonals: &[Image] = &[(Upper, SAME), (Upper, XY), (Lower, X), (Lower, Y)];
    let all: &[Image] = &[(Upper, SAME), (Upper, X), (Upper, Y), (Upper, XY)];
    [
        ("C1", SAME, &[(Plain, SAME)]),
        ("C2_1", SAME, half_turn),
        ("C2_2", X, &[(Transposed, SAME), (Transposed, XY)]),
        ("C2_4", XY, half_turn),
        ("C4_1", SAME, quarter_turns),
        ("C4_4", XY, quarter_turns),
        ("D2_+1", SAME, mirror),
        ("D2_+2", Y, mirror),
        ("D2_x", SAME, &[(Upper, SAME)]),
        ("D4_+1", SAME, mirrors),
        ("D4_+2", X, mirrors),
        ("D4_+4", XY, mirrors),
        ("D4_x1", SAME, diagonals),
        ("D4_x4", XY, diagonals),
        ("D8_1", SAME, all),
        ("D8_4", XY, all),
    ]
};

/// One of Catagolue's symmetries. The default is C1, which is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SoupSymmetry(usize);

impl SoupSymmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SYMMETRIES.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        SYMMETRIES[self.0].0
    }

    /// In any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|it| it.name().eq_ignore_ascii_case(name))
    }

    pub fn rows(self, seed: &str) -> SoupRows {
        let (name, is_between, images) = SYMMETRIES[self.0];
        // Catagolue keeps this exception for the roots that apgsearch once drew.
        let keeps_block = name == "C2_2" && seed.starts_with("l_");
        let (mut rows, hash) = ([0; 32], sha256(seed.as_bytes()));
        for &(source, is_mirrored) in images {
            let mut set = |cell: [i64; 2]| {
                let place = |axis: usize| match is_mirrored[axis] {
                    true => -cell[axis] - i64::from(is_between[axis]),
                    false => cell[axis],
                };
                rows[(place(1) - SOUP_CORNER.y) as usize] |= 1 << (place(0) - SOUP_CORNER.x);
            };
            for (word, top) in hash.into_iter().zip((0..).step_by(2)) {
                for (x, y) in ones(word.reverse_bits().into()).map(|bit| (bit % 16, top + bit / 16)) {
                    match source {
                        Source::Transposed if !keeps_block => set([y, x]),
                        Source::Plain | Source::Transposed => set([x, y]),
                        Source::Upper if x < y => {}
                        Source::Lower if x > y => {}
                        Source::Upper | Source::Lower => [[x, y], [y, x]].into_iter().for_each(&mut set),
                    }
                }
            }
        }
        rows
    }

    pub fn cells(self, seed: &str) -> Cells {
        let rows = self.rows(seed).into_iter().zip(0..);
        rows.flat_map(|(row, y)| ones(row.into()).map(move |x| (SOUP_CORNER + Point::new(x, y), 1))).collect()
    }

    /// The soup as a file would give it: in its place on the plane, and named after its seed.
    pub fn document(self, seed: &str, rule: Option<Rule>) -> Document {
        let name = if self == Self::default() { seed.to_owned() } else { format!("{seed} ({self})") };
        Document { cells: self.cells(seed), is_placed: true, name: Some(name), rule, ..Document::default() }
    }
}

impl fmt::Display for SoupSymmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<SoupSymmetry> for String {
    fn from(symmetry: SoupSymmetry) -> Self {
        symmetry.name().into()
    }
}

impl TryFrom<String> for SoupSymmetry {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or(name)
    }
}
