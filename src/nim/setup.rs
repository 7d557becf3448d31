//! The terms of a game: rows, rules, opponent and who begins.

use super::machine::{MACHINE_MATCHES, MACHINE_ROWS, question};
use super::{Level, Player, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// The machine of gliders, on the field.
    Machine,
    Friend,
}

/// What is agreed before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rows: Vec<u64>,
    pub rules: Rules,
    pub opponent: Opponent,
    pub first: Player,
}

impl Setup {
    pub const MAX_ROWS: usize = 8;
    pub const MAX_MATCHES: u64 = 16;
    /// The usual rows, and those of the film "Last Year at Marienbad".
    pub const PRESETS: [&[u64]; 2] = [&[3, 4, 5], &[1, 3, 5, 7]];

    /// The nearest terms that the machine can play, against it.
    pub fn for_machine(mut self) -> Self {
        self.rows.truncate(MACHINE_ROWS);
        self.rows.iter_mut().for_each(|count| *count = MACHINE_MATCHES.min(*count));
        Self { rules: Rules::default(), opponent: Opponent::Machine, ..self }
    }

    /// With no more rows and matches than the board holds. The perfect computer plays what the machine cannot.
    pub(super) fn bounded(mut self) -> Self {
        self.rows.resize(self.rows.len().clamp(1, Self::MAX_ROWS), 1);
        self.rows.iter_mut().for_each(|count| *count = Self::MAX_MATCHES.min(*count));
        if self.opponent == Opponent::Machine && question(&self.rows, self.rules).is_err() {
            self.opponent = Opponent::Computer(Level::Perfect);
        }
        self
    }
}

impl Default for Setup {
    fn default() -> Self {
        let (rows, opponent) = (Self::PRESETS[0].to_vec(), Opponent::Computer(Level::Easy));
        Self { rows, rules: Rules::default(), opponent, first: Player::One }
    }
}
