//! The library patterns that a player can place.

use std::sync::LazyLock;

use super::Arena;
use crate::library::{self, Entry};
use crate::life::{Pattern, Point};
use crate::nim::{Dice, Player};

/// Two that stay, two that travel and two that spread.
pub static PIECES: LazyLock<Vec<&'static Entry>> = LazyLock::new(|| {
    let ids = ["block", "toad", "glider", "lwss", "r-pentomino", "acorn"];
    ids.into_iter().filter_map(library::find).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub entry: &'static Entry,
    /// Clockwise.
    pub quarter_turns: usize,
}

impl Piece {
    /// What a placement begins with. A newcomer who scattered single cells would lose in one generation.
    pub fn first() -> Option<Self> {
        library::find("r-pentomino").map(|entry| Self { entry, quarter_turns: 0 })
    }

    pub fn pattern(self) -> Pattern {
        (0..self.quarter_turns % 4).fold(self.entry.pattern(), |pattern, _| pattern.rotated())
    }

    /// Its cells when it is centred on `cell`, and moved just enough to lie in the player's half.
    pub fn cells(self, cell: Point, player: Player) -> Vec<Point> {
        let (pattern, half) = (self.pattern(), Arena::half(player));
        let extent = pattern.size().as_point();
        let corner = (cell - extent / 2).min(half.end() - extent).max(half.corner);
        pattern.cells().map(|(x, y, _)| corner + Point::new(x.into(), y.into())).collect()
    }
}

/// The cells of randomly chosen and placed pieces, piece by piece, as far as `budget` goes.
pub fn random_placement(player: Player, budget: u32, dice: &mut Dice) -> Vec<Vec<Point>> {
    let (half, mut left, mut pieces) = (Arena::half(player), u64::from(budget), Vec::new());
    loop {
        let affordable: Vec<_> =
            PIECES.iter().copied().filter(|entry| entry.pattern().population() <= left).collect();
        let Some(entry) = dice.pick(&affordable) else { return pieces };
        let offset = [half.size().width, half.size().height].map(|side| dice.below(side as usize) as i64);
        let cells =
            Piece { entry, quarter_turns: dice.below(4) }.cells(half.corner + Point::from(offset), player);
        left -= cells.len() as u64;
        pieces.push(cells);
    }
}
