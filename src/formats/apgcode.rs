//! Apgcodes such as `xq4_153`: a prefix, and the cells in extended Wechsler format.
//!
//! The cells are cut into strips of five rows, with `z` between them. A digit from `0` to `v` is one column
//! of a strip, and its lowest bit the top cell. `w` and `x` are two and three empty columns, and `y` with a
//! digit from `0` to `z` is 4 to 39 of them.

use super::builder::Runs;
use super::error::{Cause, ReadError};
use super::values::excerpt;
use crate::life::{Cells, Pattern, Point};

const STRIP: u32 = 5;
const LONGEST_GAP: u32 = 39;

/// The part after the prefix, for the pattern as it lies.
pub fn encode(pattern: &Pattern) -> String {
    let digit = |value| char::from_digit(value, 36).unwrap_or('0');
    let size = pattern.size();
    let mut strips = vec![vec![0; size.width as usize]; size.height.div_ceil(STRIP) as usize];
    pattern.cells().for_each(|(x, y, _)| strips[(y / STRIP) as usize][x as usize] |= 1 << (y % STRIP));
    let strips = strips.into_iter().map(|columns| {
        let (mut text, mut gap) = (String::new(), 0);
        for column in columns {
            if column == 0 {
                gap += 1;
                continue;
            }
            while let length @ 1.. = gap.min(LONGEST_GAP) {
                match length {
                    1..4 => text.push(['0', 'w', 'x'][length as usize - 1]),
                    _ => text.extend(['y', digit(length - 4)]),
                }
                gap -= length;
            }
            text.push(digit(column));
        }
        text
    });
    strips.collect::<Vec<_>>().join("z")
}

/// Whether the text is meant as an apgcode, be it a faulty one or one of those that hold no cells.
pub fn looks_like(text: &str) -> bool {
    let Some((prefix, _)) = text.split_once('_') else { return false };
    let letters = prefix.trim_end_matches(|c: char| c.is_ascii_digit());
    let kinds = if letters.len() < prefix.len() { &["xs", "xp", "xq", "yl"][..] } else { &["ov", "zz"] };
    kinds.iter().any(|kind| kind.eq_ignore_ascii_case(letters))
}

/// The cells of a code in any letter case. It need not be canonical.
pub fn cells(code: &str) -> Result<Cells, ReadError> {
    let lower = code.to_ascii_lowercase();
    let parts = lower.split_once('_').filter(|_| looks_like(code) && lower.starts_with('x'));
    let (prefix, cells) = parts.ok_or_else(|| Cause::Apgcode(excerpt(code)))?;
    let mut population = 0;
    WechslerStrips(cells).each(|_, _, _| population += 1)?;
    // Only a still life's prefix can be checked without a rule.
    let is_miscounted = prefix.strip_prefix("xs").is_some_and(|count| count.parse() != Ok(population));
    if is_miscounted || population == 0_u64 {
        return Err(Cause::ApgcodeCells { code: excerpt(code), population }.into());
    }
    Ok(WechslerStrips(cells).cells()?.at_origin())
}

struct WechslerStrips<'a>(&'a str);

impl Runs for WechslerStrips<'_> {
    fn each(&self, mut run: impl FnMut(Point, i64, u8)) -> Result<(), ReadError> {
        let mut digits = self.0.chars().map(|mark| mark.to_digit(36).ok_or(Cause::Character(mark)));
        let mut top = Point::ZERO;
        while let Some(digit) = digits.next() {
            match digit? {
                column @ ..32 => {
                    let rows = (0..STRIP).filter(|row| column >> row & 1 == 1);
                    rows.for_each(|row| run(top + Point::new(0, row.into()), 1, 1));
                    top.x += 1;
                }
                32 => top.x += 2,
                33 => top.x += 3,
                34 => top.x += 4 + i64::from(digits.next().ok_or(Cause::CutShort)??),
                _ => top = Point::new(0, top.y + i64::from(STRIP)),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read;
    use crate::life::{Family, Size, Soup};

    #[test]
    fn cells_survive_the_round_trip_with_gaps_of_every_length() {
        for (density, seed) in [(0.5, 1), (0.03, 2), (0.002, 3)] {
            let cells = Soup::new(density, seed).pattern(Size::new(400, 93), Family::TwoState).trimmed();
            assert_eq!(super::cells(&format!("xp2_{}", encode(&cells))).map(|it| it.pattern()), Ok(cells));
        }
    }

    #[test]
    fn a_code_is_read_as_people_paste_it() {
        for text in ["xq4_153", "\u{feff} XQ4_153 \r\n", "`xq4_153`", "Glider\n\nxq4_153\nIt moves."] {
            assert_eq!(
                read(text.as_bytes()).unwrap().cells.pattern(),
                Pattern::from_picture("OOO/..O/.O."),
                "{text}"
            );
        }
    }

    #[test]
    fn a_faulty_code_is_refused_with_its_cause() {
        let cause = |text: &str| read(text.as_bytes()).unwrap_err().cause;
        assert_eq!(cause("xq4_1-3"), Cause::Character('-'));
        assert_eq!(cause("xq4_153y"), Cause::CutShort);
        assert_eq!(cause("yl144_1_16"), Cause::Apgcode("yl144_1_16".into()));
        assert_eq!(cause("xs4_3"), Cause::ApgcodeCells { code: "xs4_3".into(), population: 2 });
        assert_eq!(cause("xp2_"), Cause::ApgcodeCells { code: "xp2_".into(), population: 0 });
    }
}
