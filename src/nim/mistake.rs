//! What exactly is wrong with a pupil's answer. Each check returns nothing for any right one.

use super::{Game, Hint, Move, Player};

/// Rows count from 0, and a `size` is that of a bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NoSuchBundle {
        take: u64,
    },
    SecondBundle {
        size: u64,
    },
    /// What is left would need this size again.
    DeadEnd {
        size: u64,
        left: u64,
    },

    /// The right bits, from right to left.
    Mirrored,
    /// The bits stand for `worth` matches, and are first wrong at `size`.
    WrongWorth {
        size: u64,
        worth: u64,
        count: u64,
    },

    /// The ordinary sum, with its carries.
    Carried,
    /// The digit is wrong for a size of which there are `count` bundles.
    Miscounted {
        size: u64,
        count: usize,
    },

    /// The opponent can take all that is left.
    LeftTheLast {
        left: u64,
    },
    /// In a single row, the opponent gets to leave full rounds by taking `take`.
    LeftARemainder {
        left: u64,
        take: u64,
    },
    Unequal {
        first: u64,
        second: u64,
    },
    /// No move in this row wins, since it lacks the largest bundle without a partner.
    WrongRow {
        row: usize,
        size: u64,
    },
    NoPartner {
        size: u64,
    },
    /// Among the remainders, a bundle has no partner. The changed row has this one.
    UnpairedRemainders {
        row: usize,
        left: u64,
        remainder: u64,
        size: u64,
    },

    TookTheLast,
    EvenSingles {
        count: u64,
    },
    /// In misère, whoever cuts down the last long row decides how many single matches stay.
    LeftTheChoice {
        row: usize,
    },

    /// The move with this index, in a game that is over.
    GaveAway {
        index: usize,
        size: u64,
    },
    WrongStarter(Player),
    /// The first lost game of the course, whose trick is not told yet.
    Outplayed,
}

impl Mistake {
    /// Checks `take` matches tied together, when `loose` of the row's `count` are still loose.
    pub fn in_bundle(count: u64, loose: u64, take: u64) -> Option<Self> {
        if !take.is_power_of_two() {
            Some(Self::NoSuchBundle { take })
        } else if (count - loose) & take != 0 {
            Some(Self::SecondBundle { size: take })
        } else {
            (loose & take == 0).then(|| Self::DeadEnd { size: take, left: loose - take })
        }
    }

    /// Checks a sum without carry. That of a single row is the row in binary.
    pub fn in_digits(hint: &Hint, digits: u64) -> Option<Self> {
        let size = largest_bundle(digits ^ hint.nim_sum)?;
        let unused_columns = u64::BITS - hint.columns();
        let with_carries = hint.residues.iter().sum::<u64>() << unused_columns >> unused_columns;
        Some(match hint.residues[..] {
            [count] if digits == count.reverse_bits() >> unused_columns => Self::Mirrored,
            [count] => Self::WrongWorth { size, worth: digits, count },
            // All zeros are more likely an untouched line than a sum.
            _ if digits == with_carries && digits != 0 => Self::Carried,
            _ => {
                Self::Miscounted { size, count: hint.residues.iter().filter(|&row| row & size != 0).count() }
            }
        })
    }

    /// Checks a legal move in a position that can be won.
    pub fn in_move(before: &Hint, played: Move) -> Option<Self> {
        let (rules, row) = (before.rules, played.row);
        let after = Hint::new(&played.applied_to(&before.rows), rules);
        if !after.is_winning() {
            return None;
        }
        let Some(answer) = after.moves().next() else { return Some(Self::TookTheLast) };
        let (left, size) = (after.rows.iter().sum(), largest_bundle(after.nim_sum).unwrap_or(1));
        let long_rows = after.residues.iter().filter(|&&residue| residue > 1).count();
        Some(match after.rows[..] {
            _ if rules.misere && long_rows == 0 => Self::EvenSingles { count: after.residues.iter().sum() },
            _ if rules.misere && long_rows == 1 => Self::LeftTheChoice { row: answer.row },
            _ if answer.take == left => Self::LeftTheLast { left },
            [_] => Self::LeftARemainder { left, take: answer.take },
            _ if rules.max_take.is_some() => {
                Self::UnpairedRemainders { row, left: after.rows[row], remainder: after.residues[row], size }
            }
            [first, second] => Self::Unequal { first, second },
            _ => match largest_bundle(before.nim_sum) {
                Some(size) if before.rows[row] & size == 0 => Self::WrongRow { row, size },
                _ => Self::NoPartner { size },
            },
        })
    }

    /// Why [`Player::One`] lost this game, if they did.
    pub fn in_game(game: &Game) -> Option<Self> {
        let review = game.review().filter(|review| review.loser == Player::One)?;
        Some(review.slip.map_or(Self::WrongStarter(game.mover(0)), |(index, _)| {
            let sum = game.rows_after(index + 1).iter().fold(0, |sum, count| sum ^ count);
            Self::GaveAway { index, size: largest_bundle(sum).unwrap_or(1) }
        }))
    }
}

pub fn largest_bundle(count: u64) -> Option<u64> {
    count.checked_ilog2().map(|column| 1 << column)
}
