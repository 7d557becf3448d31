//! The solution of a position, with the reason for each step.

use super::{Move, Rules};

/// Why a row cannot be brought to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintObstacle {
    /// It is there already, and a move must take something.
    AlreadyThere,
    /// It would take more matches than it has.
    TooFew,
    /// The target is above the limit, so no count has it as its remainder.
    NoSuchRemainder,
}

/// The search for a winning move in one row. A row has one at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTrial {
    pub row: usize,
    /// The sum without carry of the other rows' residues.
    pub others_sum: u64,
    /// The residue that this row must be left with. It is `others_sum`, but for the end of a misère game.
    pub target: u64,
    /// How many matches to take.
    pub take: Result<u64, HintObstacle>,
    /// How many the normal game would take, which leaves `others_sum`.
    pub normal_take: Result<u64, HintObstacle>,
}

impl MoveTrial {
    /// Whether misère asks for a sum of 1 here, since no other row has a residue above 1.
    pub fn is_reversed(&self) -> bool {
        self.target != self.others_sum
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub rules: Rules,
    pub rows: Vec<u64>,
    /// The counts, or with a limit their remainders.
    pub residues: Vec<u64>,
    /// The residues' sum without carry.
    pub nim_sum: u64,
}

impl Hint {
    pub fn new(rows: &[u64], rules: Rules) -> Self {
        let residues: Vec<_> = rows.iter().map(|&count| rules.residue(count)).collect();
        let nim_sum = residues.iter().fold(0, |sum, residue| sum ^ residue);
        Self { rules, rows: rows.to_vec(), residues, nim_sum }
    }

    pub fn is_over(&self) -> bool {
        self.rows.iter().all(|&count| count == 0)
    }

    /// Whether this is the end of a misère game, in which a sum of 0 is good for the player to move.
    pub fn is_reversed(&self) -> bool {
        self.rules.misere && self.residues.iter().all(|&residue| residue <= 1)
    }

    /// Whether the player to move wins against perfect play, or has won already.
    pub fn is_winning(&self) -> bool {
        (self.nim_sum != 0) != self.is_reversed()
    }

    /// One trial per row, in order.
    pub fn trials(&self) -> impl Iterator<Item = MoveTrial> {
        let large_rows = self.residues.iter().filter(|&&residue| residue > 1).count();
        self.residues.iter().enumerate().map(move |(row, &residue)| {
            let others_sum = self.nim_sum ^ residue;
            let is_reversed = self.rules.misere && large_rows == usize::from(residue > 1);
            let target = others_sum ^ u64::from(is_reversed);
            let (take, normal_take) = (self.take_for(row, target), self.take_for(row, others_sum));
            MoveTrial { row, others_sum, target, take, normal_take }
        })
    }

    /// Every winning move.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.trials().filter_map(|trial| Some(Move { row: trial.row, take: trial.take.ok()? }))
    }

    /// How many binary columns the table needs. Three keep it from shrinking as a usual game goes on.
    pub fn columns(&self) -> u32 {
        let all_digits = self.residues.iter().fold(0b100, |digits, residue| digits | residue);
        all_digits.ilog2() + 1
    }

    /// `value` with one digit for each column of the table.
    pub fn binary(&self, value: u64) -> String {
        format!("{value:0width$b}", width = self.columns() as usize)
    }

    /// The sizes of the bundles that the table's columns stand for, largest first.
    pub fn place_values(&self) -> impl Iterator<Item = u64> + use<> {
        (0..self.columns()).rev().map(|column| 1 << column)
    }

    /// The place values of the columns with an odd number of ones, largest first.
    pub fn odd_columns(&self) -> impl Iterator<Item = u64> {
        self.place_values().filter(|value| self.nim_sum & value != 0)
    }

    fn take_for(&self, row: usize, target: u64) -> Result<u64, HintObstacle> {
        let (count, residue) = (self.rows[row], self.residues[row]);
        match self.rules.modulus() {
            _ if target == residue => Err(HintObstacle::AlreadyThere),
            _ if target < residue => Ok(residue - target),
            Some(modulus) if target >= modulus => Err(HintObstacle::NoSuchRemainder),
            // Breaking into a full round lets the remainder rise.
            Some(modulus) if count >= modulus => Ok(modulus - (target - residue)),
            _ => Err(HintObstacle::TooFew),
        }
    }
}
