//! The duel's small torus, one word per row.
//!
//! The GPU runs and draws the same field. This copy lets the referee know each ending at once, and the
//! computer try a whole duel in well under a frame.

use crate::cpu::step_small_torus;
use crate::life::{Edge, Grid, Pattern, Point, Region, Size};
use crate::nim::Player;

const HEIGHT: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arena {
    alive: [u32; HEIGHT],
    /// The live cells of [`Player::Two`].
    second: [u32; HEIGHT],
}

impl Arena {
    pub const GRID: Grid = Grid::new(Size::new(u32::BITS, HEIGHT as u32), Edge::Torus);

    /// Its cells as the duel counts them, from the top-left one.
    pub const BOARD: Region = Region::new(Point::ZERO, Size::new(u32::BITS, HEIGHT as u32));
    /// Where that one lies on the field.
    pub const CORNER: Point = Region::centred(Size::new(u32::BITS, HEIGHT as u32)).corner;

    /// Where a player may place cells.
    pub fn half(player: Player) -> Region {
        let size = Size::new(u32::BITS / 2, HEIGHT as u32);
        Region::new(Point::new(i64::from(size.width) * player.index() as i64, 0), size)
    }

    /// Whose cell this is. It must be one of the arena's.
    pub fn owner(&self, cell: Point) -> Option<Player> {
        let bit = |rows: &[u32; HEIGHT]| rows[cell.y as usize] >> cell.x & 1;
        (bit(&self.alive) == 1).then(|| Player::BOTH[bit(&self.second) as usize])
    }

    pub fn set(&mut self, cell: Point, owner: Option<Player>) {
        let (y, x) = (cell.y as usize, cell.x);
        self.alive[y] = self.alive[y] & !(1 << x) | u32::from(owner.is_some()) << x;
        self.second[y] = self.second[y] & !(1 << x) | u32::from(owner == Some(Player::Two)) << x;
    }

    pub fn populations(&self) -> [u32; 2] {
        let count = |rows: &[u32; HEIGHT]| rows.iter().map(|row| row.count_ones()).sum::<u32>();
        let second = count(&self.second);
        [count(&self.alive) - second, second]
    }

    /// Whether a cell or one of its neighbours is alive.
    pub fn is_near_life(&self, cell: Point) -> bool {
        let mut around = Region::new(Self::CORNER + cell - 1, Size::square(3))
            .points()
            .filter_map(|cell| Self::GRID.resolve(cell));
        around.any(|cell| self.owner(cell - Self::CORNER).is_some())
    }

    /// One generation on, by [`Rule::IMMIGRATION`](crate::life::Rule::IMMIGRATION).
    pub fn next(&self) -> Self {
        let [alive, second] = step_small_torus([&self.alive, &self.second]);
        Self { alive, second }
    }

    pub fn pattern(&self) -> Pattern {
        let mut pattern = Pattern::new(Self::BOARD.size());
        for (y, (alive, &second)) in (0..).zip(self.alive.iter().zip(&self.second)) {
            pattern.set_word(0, y, [alive & !second, second, 0, 0], u32::MAX);
        }
        pattern
    }
}
