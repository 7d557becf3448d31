//! The matches that are marked for the next move.

use super::{Game, Hint, Move, Setup, Unsuited};

/// Some matches of one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    row: usize,
    /// Bit 0 is the leftmost match.
    places: u32,
}

impl Marks {
    pub fn contains(self, row: usize, place: u64) -> bool {
        row == self.row && place < Setup::MAX_MATCHES && self.places >> place & 1 == 1
    }

    pub fn as_move(self) -> Move {
        Move { row: self.row, take: self.places.count_ones().into() }
    }
}

/// Why a match was not marked, or the machine not asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    SecondRow,
    OverLimit(u64),
    ComputersTurn,
    Machine(Unsuited),
}

/// Holds nothing, or a legal move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hand(Option<Marks>);

impl Hand {
    pub fn marks(self) -> Option<Marks> {
        self.0
    }

    pub fn as_move(self) -> Option<Move> {
        self.0.map(Marks::as_move)
    }

    /// Marks or unmarks a match. One that is not there is passed over.
    pub fn mark(&mut self, row: usize, place: u64, marked: bool, game: &Game) -> Result<(), Refusal> {
        let Hint { rows, rules, .. } = game.hint();
        let Some(&count) = rows.get(row).filter(|&&count| place < count) else { return Ok(()) };
        let before = match self.0 {
            Some(marks) if marks.row != row => return Err(Refusal::SecondRow),
            marks => marks.map_or(0, |marks| marks.places),
        };
        let places = before & !(1 << place) | u32::from(marked) << place;
        let most = rules.most_from(count);
        if u64::from(places.count_ones()) > most {
            return Err(Refusal::OverLimit(most));
        }
        self.hold(row, places);
        Ok(())
    }

    /// Marks the rightmost match of the row that is not marked yet.
    pub fn mark_another(&mut self, row: usize, game: &Game) -> Result<(), Refusal> {
        let count = game.rows().get(row).copied().unwrap_or(0);
        let free = (0..count).rev().find(|&place| !self.0.is_some_and(|marks| marks.contains(row, place)));
        free.map_or(Ok(()), |place| self.mark(row, place, true, game))
    }

    /// Unmarks the leftmost match.
    pub fn unmark_one(&mut self) {
        if let Some(Marks { row, places }) = self.0 {
            self.hold(row, places & (places - 1));
        }
    }

    fn hold(&mut self, row: usize, places: u32) {
        self.0 = (places != 0).then_some(Marks { row, places });
    }
}
