//! What every part of the Nim panel works with.

use crate::nim::{Action, Help, Opponent, Player, Table};
use crate::text::{Language, tr};

/// The table as one frame sees it, and the actions collected so far.
pub struct View<'a> {
    pub table: &'a Table,
    pub lang: Language,
    pub actions: Vec<Action>,
}

impl View<'_> {
    pub fn name(&self, player: Player) -> String {
        match (self.table.setup().opponent, player) {
            (Opponent::Friend, _) => tr!(self.lang, "nim-player", number = player.index() + 1),
            (_, Player::One) => self.lang.text("nim-you"),
            (_, Player::Two) => self.lang.text("nim-computer"),
        }
    }

    pub fn notation(&self, rows: &[u64]) -> String {
        self.table.setup().rules.notation(rows)
    }

    pub fn shows_table(&self) -> bool {
        self.table.help() >= Help::Table
    }

    pub fn shows_steps(&self) -> bool {
        self.table.help() == Help::Steps && !self.table.is_computers_turn()
    }
}
