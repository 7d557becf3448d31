//! Where the matches lie: side by side, or in the bundles of their binary digits.
//!
//! Places are in slots, one match wide, from the left end of a row.

use std::ops::Range;

use super::view::Detail;
use crate::nim::{Hint, Setup};

/// The space between two bundles.
const GAP_SLOTS: f32 = 0.5;

/// Matches that lie together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bundle {
    pub start_slots: f32,
    pub size: u64,
    /// A full round of limit + 1 matches, which does not count, rather than a binary digit.
    pub is_round: bool,
}

impl Bundle {
    pub fn end_slots(self) -> f32 {
        self.start_slots + self.size as f32
    }
}

pub fn rows(hint: &Hint, detail: Detail) -> Vec<Vec<Bundle>> {
    match detail {
        Detail::Counts | Detail::Remainders => plain(&hint.rows),
        Detail::Rounds => in_rounds(hint),
        Detail::Blank(_) | Detail::Sum => bundled(hint),
    }
}

/// Each row in one piece.
fn plain(rows: &[u64]) -> Vec<Vec<Bundle>> {
    rows.iter().map(|&size| vec![Bundle { start_slots: 0.0, size, is_round: false }]).collect()
}

/// Each row's full rounds and then its digits. Equal digits lie under each other, so that pairs show.
fn bundled(hint: &Hint) -> Vec<Vec<Bundle>> {
    let modulus = hint.rules.modulus();
    let rounds_in = |count: u64| modulus.map_or(0, |modulus| count / modulus);
    let round = |index: u64| {
        let size = modulus.unwrap_or(0);
        Bundle { start_slots: index as f32 * (size as f32 + GAP_SLOTS), size, is_round: true }
    };
    let mut start_slots =
        round(hint.rows.iter().map(|&count| rounds_in(count)).max().unwrap_or(0)).start_slots;
    let mut digits = Vec::new();
    for size in hint.place_values() {
        if hint.residues.iter().any(|residue| residue & size != 0) {
            digits.push(Bundle { start_slots, size, is_round: false });
            // The longest row has no other digit, so it can lie across their columns.
            start_slots += if size == Setup::MAX_MATCHES { 0.0 } else { size as f32 + GAP_SLOTS };
        }
    }
    let row = |(&count, &residue): (&u64, &u64)| {
        let own_digits = digits.iter().copied().filter(|digit| residue & digit.size != 0);
        (0..rounds_in(count)).map(round).chain(own_digits).collect()
    };
    hint.rows.iter().zip(&hint.residues).map(row).collect()
}

/// Each row's full rounds, and then its remainder in one piece.
fn in_rounds(hint: &Hint) -> Vec<Vec<Bundle>> {
    let mut rows = bundled(hint);
    let rounds = rows.iter().flatten().filter(|bundle| bundle.is_round);
    let start_slots = rounds.map(|round| round.end_slots() + GAP_SLOTS).fold(0.0, f32::max);
    for (row, &size) in rows.iter_mut().zip(&hint.residues) {
        row.retain(|bundle| bundle.is_round);
        row.extend((size > 0).then_some(Bundle { start_slots, size, is_round: false }));
    }
    rows
}

/// The middle of each match of a row.
pub fn centres_slots(row: &[Bundle]) -> impl Iterator<Item = f32> {
    row.iter().flat_map(|bundle| (0..bundle.size).map(|place| bundle.start_slots + place as f32 + 0.5))
}

/// Which matches of a row stand for a move: a bundle of just that size, or else the last ones.
pub fn places_to_take(row: &[Bundle], take: u64) -> Range<u64> {
    let bundles = row.iter().position(|bundle| bundle.size == take).map_or(row, |index| &row[..=index]);
    let end = bundles.iter().map(|bundle| bundle.size).sum();
    end - take..end
}
