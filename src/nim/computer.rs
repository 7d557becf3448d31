//! How the computer chooses a move.

use std::cmp::Reverse;

use super::{Dice, Hint, Move, Rules};

/// With this many matches or fewer, the medium computer makes no more mistakes.
const MEDIUM_SEES_MATCHES: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Perfect,
}

impl Level {
    /// The computer's move, unless the rows are empty.
    pub fn choose(self, rows: &[u64], rules: Rules, dice: &mut Dice) -> Option<Move> {
        let legal: Vec<_> = rules.moves(rows).collect();
        let winning: Vec<_> = Hint::new(rows, rules).moves().collect();
        let guess = dice.pick(&legal)?;
        let may_err = self == Self::Medium && rows.iter().sum::<u64>() > MEDIUM_SEES_MATCHES;
        match self {
            // Plain guessing beats a beginner every other game, which is too often for a first one.
            Self::Easy if winning.contains(&guess) => dice.pick(&legal),
            Self::Easy => Some(guess),
            _ if may_err && dice.below(2) == 0 => Some(guess),
            _ => dice.pick(&winning).or_else(|| dice.pick(&longest_defences(rows, rules))),
        }
    }
}

/// The moves that put off defeat longest and, among those, leave the fewest right answers.
pub(super) fn longest_defences(rows: &[u64], rules: Rules) -> Vec<Move> {
    let merit = |defence: &Move| {
        let left = defence.applied_to(rows);
        let length = |answer: Move| moves_to_defeat(&answer.applied_to(&left), rules);
        let lengths: Vec<_> = Hint::new(&left, rules).moves().map(length).collect();
        (lengths.iter().min().copied(), Reverse(lengths.len()))
    };
    let best = rules.moves(rows).map(|defence| merit(&defence)).max();
    rules.moves(rows).filter(|defence| Some(merit(defence)) == best).collect()
}

/// How many moves a lost position lasts when the loser drags it out and the winner hurries.
///
/// The loser can force both sides to take residues one match at a time, and a full round always goes in
/// two moves. In misère the winner saves one move when clearing the last residue above 1.
pub(super) fn moves_to_defeat(rows: &[u64], rules: Rules) -> u64 {
    let hint = Hint::new(rows, rules);
    let rounds: u64 = rules.modulus().map_or(0, |modulus| rows.iter().map(|count| count / modulus).sum());
    hint.residues.iter().sum::<u64>() + 2 * rounds - u64::from(rules.misere && !hint.is_reversed())
}
