//! The four bits that an engine keeps for each cell.

use super::Family;

/// One cell: whether it lives, and a countdown that starts when that last changed.
///
/// | Family      | `countdown` in a live cell                 | in a dead cell               |
/// |-------------|--------------------------------------------|------------------------------|
/// | two states  | 7 when born, down to 0                     | trail: 7 at death, down to 0 |
/// | Generations | 7 when born, down to 0                     | dying steps left             |
/// | two colours | 3 when born, down to 0; bit 2 is the colour | 0                            |
///
/// Under a table, `countdown` is the state.
///
/// Counting down makes long-empty space all zeros, which is what a new texture holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub alive: bool,
    pub countdown: u8,
}

impl Cell {
    /// The countdown of a newborn cell, and so the number of generations that ages depend on.
    pub const NEWBORN: u8 = 7;
    const SECOND_COLOUR: u8 = 4;

    /// A freshly placed cell. A state that the family lacks counts as plainly alive.
    pub fn from_state(state: u8, family: Family) -> Self {
        let (alive, countdown) = match (family, state) {
            (_, 0) => (false, 0),
            (Family::Generations(states), 2..) if u16::from(state) < states => {
                (false, (states - u16::from(state)) as u8)
            }
            (Family::Table(states), _) => (true, if u16::from(state) < states { state } else { 1 }),
            (Family::TwoColour, 2) => (true, Self::SECOND_COLOUR | 3),
            (Family::TwoColour, _) => (true, 3),
            _ => (true, Self::NEWBORN),
        };
        Self { alive, countdown }
    }

    /// The state as Golly numbers it.
    pub fn state(self, family: Family) -> u8 {
        match (family, self.alive) {
            (Family::TwoColour, true) if self.countdown & Self::SECOND_COLOUR != 0 => 2,
            (Family::Table(_), true) => self.countdown,
            (_, true) => 1,
            (Family::Generations(states), false) if self.countdown > 0 => {
                states.saturating_sub(self.countdown.into()) as u8
            }
            _ => 0,
        }
    }

    /// Bit 0 is `alive`, and bits 1 to 3 are the countdown: one bit for each texture channel.
    /// A [wide](Family::is_wide) family has no such form.
    pub fn bits(self) -> u8 {
        u8::from(self.alive) | self.countdown << 1
    }

    pub fn from_bits(bits: u8) -> Self {
        Self { alive: bits & 1 == 1, countdown: bits >> 1 }
    }

    /// The cell one generation on. `lives` is the rule's verdict, and `newborn` the state of a birth.
    pub fn next(self, lives: bool, newborn: u8, family: Family) -> Self {
        let older = Self { countdown: self.countdown.saturating_sub(1), ..self };
        let dead = |countdown: u8| Self { alive: false, countdown };
        match (family, self.alive, lives) {
            (Family::Generations(_), false, _) if self.countdown > 0 => older,
            (_, false, true) => Self::from_state(newborn, family),
            (Family::TwoState, true, false) => dead(Self::NEWBORN),
            (Family::Generations(states), true, false) => dead((states - 2) as u8),
            (Family::TwoColour, true, false) => dead(0),
            (Family::TwoColour, true, true) if self.countdown == Self::SECOND_COLOUR => self,
            _ => older,
        }
    }
}
