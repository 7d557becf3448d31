//! What every part of the Nim panel works with.

use crate::nim::{Action, Help, MachineReply, Marks, Opponent, Player, Table};
use crate::text::{Language, tr};

/// How much of the arithmetic the board shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Counts,
    Remainders,
    /// The matches lie in full rounds, with the remainder apart.
    Rounds,
    /// Bundles and bits, with the pupil's digits for a sum.
    Blank(u64),
    Sum,
}

impl Detail {
    /// As the table's own hint has it.
    pub fn of(table: &Table) -> Self {
        match table.draft() {
            Some(draft) => Self::Blank(draft.digits),
            None if table.help() >= Help::Table => Self::Sum,
            None => Self::Remainders,
        }
    }

    pub fn has_bits(self) -> bool {
        matches!(self, Self::Blank(_) | Self::Sum)
    }
}

/// What is drawn over the matches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    Nothing,
    WinningMoves,
    /// How the computer would punish the last move.
    Answer,
    /// Once the game is over: the winner's flame, or the move that lost it.
    Outcome,
}

/// The table as one frame sees it, and the actions collected so far.
pub struct View<'a> {
    pub table: &'a Table,
    pub lang: Language,
    pub actions: Vec<Action>,
    pub detail: Detail,
    pub highlight: Highlight,
    /// Whether matches can be lifted.
    pub is_live: bool,
    /// The matches that go up in flames as they leave the board.
    pub burning: Option<Marks>,
    /// What the machine on the field says, if it is set to these rows.
    pub reply: Option<MachineReply>,
}

impl<'a> View<'a> {
    /// As in free play.
    pub fn new(table: &'a Table, lang: Language) -> Self {
        let shows_moves =
            table.help() == Help::Steps && !table.is_computers_turn() && table.game().turn().is_some();
        let highlight = if shows_moves { Highlight::WinningMoves } else { Highlight::Outcome };
        let (detail, burning) = (Detail::of(table), table.taken());
        Self { table, lang, actions: Vec::new(), detail, highlight, is_live: true, burning, reply: None }
    }

    pub fn name(&self, player: Player) -> String {
        match (self.table.setup().opponent, player) {
            (Opponent::Friend, _) => tr!(self.lang, "nim-player", number = player.index() + 1),
            (_, Player::One) => self.lang.text("nim-you"),
            (Opponent::Machine, Player::Two) => self.lang.text("nim-machine"),
            (_, Player::Two) => self.lang.text("nim-computer"),
        }
    }

    /// The first key if the opponent is the machine, and else the second.
    pub fn of_opponent(&self, [machine, computer]: [&'static str; 2]) -> &'static str {
        if self.table.setup().opponent == Opponent::Machine { machine } else { computer }
    }

    pub fn notation(&self, rows: &[u64]) -> String {
        self.table.setup().rules.notation(rows)
    }

    pub fn shows_table(&self) -> bool {
        self.detail.has_bits()
    }
}
