//! What Nim asks of the machine of gliders, and how its lamps become a move.

use super::{Move, Rules};

pub const MACHINE_ROWS: usize = 3;
pub const MACHINE_MATCHES: u64 = 7;

/// Why the machine cannot take a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsuited {
    Limit,
    Misere,
    Rows,
    Matches,
}

/// The machine's three rows. Those that the game lacks are empty.
pub fn question(rows: &[u64], rules: Rules) -> Result<[u32; MACHINE_ROWS], Unsuited> {
    match () {
        _ if rules.max_take.is_some() => Err(Unsuited::Limit),
        _ if rules.misere => Err(Unsuited::Misere),
        _ if rows.len() > MACHINE_ROWS => Err(Unsuited::Rows),
        _ if rows.iter().any(|&count| count > MACHINE_MATCHES) => Err(Unsuited::Matches),
        _ => Ok(std::array::from_fn(|row| rows.get(row).map_or(0, |&count| count as u32))),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MachineReply {
    /// How far it has come, from 0 to 1.
    Working(f32),
    Lamps(Lamps),
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lamps {
    /// The sum without carry.
    pub sum: u64,
    /// Which rows have a winning move.
    pub rows: [bool; MACHINE_ROWS],
}

impl Lamps {
    /// The three bits of the sum come first, and then one for each row.
    pub fn of_bits(bits: u32) -> Self {
        Self { sum: u64::from(bits & 7), rows: [3, 4, 5].map(|bit| bits >> bit & 1 == 1) }
    }

    /// In the first lit row, the bits that are lit in the sum are flipped. If no row is lit, one match goes from the longest.
    pub fn chosen(self, rows: &[u64]) -> Option<Move> {
        let counts = || rows.iter().copied().enumerate();
        let lit = counts().zip(self.rows).find(|&(_, is_lit)| is_lit);
        let flipped = lit.map(|((row, count), _)| Move { row, take: count.saturating_sub(count ^ self.sum) });
        let longest =
            counts().max_by_key(|&(_, count)| count).map(|(row, count)| Move { row, take: count.min(1) });
        flipped.into_iter().chain(longest).find(|chosen| chosen.take > 0)
    }
}

#[test]
fn the_move_follows_the_lamps_even_where_they_are_wrong() {
    let chosen = |bits| Lamps::of_bits(bits).chosen(&[3, 4, 5]).map(|it| (it.row, it.take));
    assert_eq!([0b001_010, 0b100_100, 0].map(chosen), [Some((0, 2)), Some((2, 4)), Some((2, 1))]);
    assert_eq!(Lamps::of_bits(0).chosen(&[0, 0]), None);
}
