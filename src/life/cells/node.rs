//! The squares of which [`Cells`](super::Cells) are made.

use std::sync::Arc;

use super::Fingerprint;
use crate::life::{Point, Region};

pub const LEAF_LEVEL: u32 = 6;
pub const LEAF_SIDE: i64 = 1 << LEAF_LEVEL;

type Rows = [u64; LEAF_SIDE as usize];

/// 64×64 states, as one bit plane per binary digit. Bit 0 of a row is its leftmost cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Leaf {
    /// The last one is not empty.
    bit_planes: Vec<Rows>,
}

impl Leaf {
    /// Of two states.
    pub fn of_rows(rows: Rows) -> Self {
        Self { bit_planes: if rows == [0; _] { Vec::new() } else { vec![rows] } }
    }

    /// From the rows of each binary digit, the lowest first.
    pub fn of_planes(planes: impl Iterator<Item = Rows>) -> Self {
        let mut bit_planes = Vec::from_iter(planes);
        while bit_planes.pop_if(|rows| *rows == [0; _]).is_some() {}
        bit_planes.shrink_to_fit();
        Self { bit_planes }
    }

    /// There are as many as the highest state has binary digits.
    pub fn bit_planes(&self) -> &[Rows] {
        &self.bit_planes
    }

    /// The lowest binary digits of a row's states.
    #[inline]
    pub fn row<const N: usize>(&self, y: usize) -> [u64; N] {
        std::array::from_fn(|digit| self.bit_planes.get(digit).map_or(0, |rows| rows[y]))
    }

    /// Adds cells in places that were empty.
    #[inline]
    pub fn add_row<const N: usize>(&mut self, y: usize, digits: [u64; N]) {
        for (digit, bits) in digits.into_iter().enumerate().filter(|(_, bits)| *bits != 0) {
            if self.bit_planes.len() <= digit {
                self.bit_planes.reserve_exact(digit + 1 - self.bit_planes.len());
                self.bit_planes.resize(digit + 1, [0; _]);
            }
            self.bit_planes[digit][y] |= bits;
        }
    }

    /// Adds the cells of a leaf that lies less than a side away.
    pub(super) fn overlay(&mut self, other: &Self, offset: Point) {
        let (left, right) = (offset.x.max(0), (-offset.x).max(0));
        let (down, up) = (offset.y.max(0) as usize, (-offset.y).max(0) as usize);
        self.bit_planes.reserve_exact(other.bit_planes.len().saturating_sub(self.bit_planes.len()));
        self.bit_planes.resize(self.bit_planes.len().max(other.bit_planes.len()), [0; _]);
        for (ours, theirs) in self.bit_planes.iter_mut().zip(&other.bit_planes) {
            ours[down..]
                .iter_mut()
                .zip(&theirs[up..])
                .for_each(|(row, added)| *row |= added << left >> right);
        }
        while self.bit_planes.pop_if(|rows| *rows == [0; _]).is_some() {}
    }

    /// Adds cells of one state in places that were empty.
    #[inline]
    pub fn add_state(&mut self, y: usize, cells: u64, state: u8) {
        self.add_row::<8>(y, std::array::from_fn(|digit| cells * u64::from(state >> digit & 1)));
    }

    /// The rows of the cells that are not empty.
    pub fn occupied(&self) -> Rows {
        let mut occupied = [0; _];
        for rows in &self.bit_planes {
            occupied.iter_mut().zip(rows).for_each(|(any, row)| *any |= row);
        }
        occupied
    }

    /// A row's runs of equal cells that are not empty, each with its column, length and state.
    #[inline]
    pub fn runs(&self, y: usize) -> impl Iterator<Item = (i64, i64, u8)> {
        let digits = move || self.bit_planes.iter().map(move |rows| rows[y]);
        let mut left = digits().fold(0, |any, bits| any | bits);
        let continued = digits().fold(left, |same, bits| same & !(bits ^ bits << 1));
        std::iter::from_fn(move || {
            let x = (left != 0).then(|| left.trailing_zeros())?;
            let length = (continued >> x >> 1).trailing_ones() + 1;
            left &= !(u64::MAX >> (64 - length) << x);
            Some((
                x.into(),
                length.into(),
                digits().rfold(0, |state, bits| state << 1 | (bits >> x & 1) as u8),
            ))
        })
    }

    /// The non-empty cells with their states, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Point, u8)> {
        self.occupied().into_iter().enumerate().flat_map(move |(y, mut left)| {
            std::iter::from_fn(move || {
                let x = (left != 0).then(|| left.trailing_zeros())?;
                left &= left - 1;
                let state =
                    self.bit_planes.iter().rfold(0, |state, rows| state << 1 | (rows[y] >> x & 1) as u8);
                Some((Point::new(x.into(), y as i64), state))
            })
        })
    }
}

#[derive(Debug)]
pub enum Content {
    Leaf(Leaf),
    /// North-west, north-east, south-west and south-east.
    Quarters([Option<Arc<Node>>; 4]),
}

/// A square that is not empty.
#[derive(Debug)]
pub struct Node {
    level: u8,
    highest_state: u8,
    population: u128,
    bounds: Region,
    bytes: usize,
    fingerprint: Fingerprint,
    content: Content,
}

impl Node {
    /// There is none without cells.
    pub fn of_leaf(leaf: Leaf) -> Option<Arc<Self>> {
        let rows = leaf.occupied();
        let (top, bottom) = (rows.iter().position(|&row| row != 0)?, rows.iter().rposition(|&row| row != 0)?);
        let columns = rows.iter().fold(0, |any, row| any | row);
        let end = Point::new(LEAF_SIDE - i64::from(columns.leading_zeros()), bottom as i64 + 1);
        let bit_planes = leaf.bit_planes.iter().enumerate();
        // Digit by digit, only the cells that have it stay in the race, if any do.
        let narrowed = |(state, cells): (u8, Rows), plane: &Rows| {
            let having = std::array::from_fn(|y| cells[y] & plane[y]);
            if having == [0; _] { (state << 1, cells) } else { (state << 1 | 1, having) }
        };
        Some(Arc::new(Self {
            level: LEAF_LEVEL as u8,
            highest_state: leaf.bit_planes.iter().rfold((0, rows), narrowed).0,
            population: rows.iter().map(|row| row.count_ones()).sum::<u32>().into(),
            bounds: Region::between(Point::new(columns.trailing_zeros().into(), top as i64), end),
            bytes: size_of::<Self>() + size_of_val(leaf.bit_planes()),
            fingerprint: bit_planes
                .map(|(index, rows)| Fingerprint::of_rows(index, rows.iter().copied()))
                .sum(),
            content: Content::Leaf(leaf),
        }))
    }

    /// The quarters are of one level, which is below 63.
    pub fn of_quarters(quarters: [Option<Arc<Self>>; 4]) -> Option<Arc<Self>> {
        let parts = || quarters.iter().flatten();
        let level = parts().next()?.level + 1;
        let placed = || placed(&quarters, level.into(), Point::ZERO);
        Some(Arc::new(Self {
            level,
            highest_state: parts().map(|part| part.highest_state).max()?,
            population: parts().map(|part| part.population).sum(),
            bounds: placed().map(|(corner, part)| part.bounds.moved(corner)).reduce(Region::union)?,
            bytes: parts().fold(size_of::<Self>(), |sum, part| sum.saturating_add(part.bytes)),
            fingerprint: placed().map(|(corner, part)| part.fingerprint.moved(corner)).sum(),
            content: Content::Quarters(quarters),
        }))
    }

    /// Its side is 2 to this power.
    pub fn level(&self) -> u32 {
        self.level.into()
    }

    pub fn highest_state(&self) -> u8 {
        self.highest_state
    }

    pub fn population(&self) -> u128 {
        self.population
    }

    /// Around its cells, counted from its own corner.
    pub fn bounds(&self) -> Region {
        self.bounds
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Those that are not empty, with their corners if its own is at `corner`. A leaf has none.
    pub fn quarters(&self, corner: Point) -> impl DoubleEndedIterator<Item = (Point, &Arc<Self>)> {
        let quarters = if let Content::Quarters(quarters) = &self.content { &quarters[..] } else { &[] };
        placed(quarters, self.level(), corner)
    }

    /// One of the [quarters](Content::Quarters), unless it is empty. A leaf has none.
    pub fn quarter(&self, index: usize) -> Option<&Arc<Self>> {
        if let Content::Quarters(quarters) = &self.content { quarters[index].as_ref() } else { None }
    }

    /// Tells a node that is shared from one that is only equal, for as long as it exists.
    pub fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    /// Whether it very likely has the same cells. It takes no time.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.population, self.bounds, self.fingerprint.hash())
            == (other.population, other.bounds, other.fingerprint.hash())
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }
}

/// Where a quarter begins within a node of this level.
pub fn offset_of(index: usize, level: u32) -> Point {
    Point::new(index as i64 % 2, index as i64 / 2) << (level - 1)
}

fn placed(
    quarters: &[Option<Arc<Node>>],
    level: u32,
    corner: Point,
) -> impl DoubleEndedIterator<Item = (Point, &Arc<Node>)> {
    let place = move |index| corner + offset_of(index, level);
    quarters
        .iter()
        .enumerate()
        .filter_map(move |(index, part)| part.as_ref().map(|part| (place(index), part)))
}
