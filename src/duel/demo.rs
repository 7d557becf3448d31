//! A short duel of each mode, to be watched. Only its moves are written down: the referee plays it.

use std::sync::LazyLock;

use super::{Arena, DuelOutcome, Mode, Piece, Referee, Terms};
use crate::library::lesson::entry;
use crate::life::Point;
use crate::nim::Player;

const MOVE_SECONDS: f64 = 1.0;
const RUNNING_SECONDS: f64 = 0.12;
const ENDING_SECONDS: f64 = 2.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Places(Player),
    Adds(Player),
    Removes(Player),
    Runs,
    Ends(DuelOutcome),
}

pub struct DemoMoment {
    pub arena: Arena,
    pub deed: Deed,
    /// Where a finger is.
    pub touch: Option<Point>,
    pub seconds: f64,
}

pub struct Demo {
    pub moments: Vec<DemoMoment>,
}

impl Demo {
    pub fn of(mode: Mode) -> &'static Self {
        static PLACEMENT: LazyLock<Demo> = LazyLock::new(placement);
        static TURNS: LazyLock<Demo> = LazyLock::new(turns);
        match mode {
            Mode::Placement => &PLACEMENT,
            Mode::Turns => &TURNS,
        }
    }
}

fn put(arena: &mut Arena, id: &str, quarter_turns: usize, at: Point, player: Player) {
    let cells = Piece { entry: entry(id), quarter_turns }.cells(at, player);
    cells.into_iter().for_each(|cell| arena.set(cell, Some(player)));
}

fn placement() -> Demo {
    let (mut arena, mut moments) = (Arena::default(), Vec::new());
    let pieces = [("r-pentomino", 2, Point::new(12, 13)), ("lwss", 2, Point::new(19, 8))];
    for (player, (id, quarter_turns, at)) in Player::BOTH.into_iter().zip(pieces) {
        let empty =
            DemoMoment { arena, deed: Deed::Places(player), touch: Some(at), seconds: MOVE_SECONDS / 2.0 };
        put(&mut arena, id, quarter_turns, at, player);
        let placed = DemoMoment { arena, seconds: MOVE_SECONDS, ..empty };
        moments.extend([empty, placed]);
    }
    let mut referee = Referee::hands_off(arena, Terms::PLACEMENT_LIMIT);
    while !step(&mut referee, &mut moments) {
        moments.push(DemoMoment {
            arena: referee.arena(),
            deed: Deed::Runs,
            touch: None,
            seconds: RUNNING_SECONDS,
        });
    }
    Demo { moments }
}

fn turns() -> Demo {
    let (mut arena, mut moments) = (Arena::default(), Vec::new());
    put(&mut arena, "beehive", 0, Point::new(13, 11), Player::One);
    put(&mut arena, "beehive", 0, Point::new(19, 11), Player::Two);
    let mut referee = Referee::hands_on(arena, Terms::TURNS_LIMIT);
    let cells = [(13, 11), (18, 13), (20, 11), (15, 12), (10, 11)].map(Point::from);
    for (player, cell) in Player::BOTH.into_iter().cycle().zip(cells) {
        let mut arena = referee.arena();
        let adds = arena.owner(cell).is_none();
        let deed = if adds { Deed::Adds(player) } else { Deed::Removes(player) };
        let before = DemoMoment { arena, deed, touch: Some(cell), seconds: 0.75 * MOVE_SECONDS };
        arena.set(cell, adds.then_some(player));
        let after = DemoMoment { arena, ..before };
        moments.extend([before, after]);
        referee.set_arena(arena);
        step(&mut referee, &mut moments);
    }
    Demo { moments }
}

/// Runs one generation. If that ends the duel, it adds the last moment and says so.
fn step(referee: &mut Referee, moments: &mut Vec<DemoMoment>) -> bool {
    let Some(outcome) = referee.step() else { return false };
    let (arena, deed) = (referee.arena(), Deed::Ends(outcome));
    moments.push(DemoMoment { arena, deed, touch: None, seconds: ENDING_SECONDS });
    true
}

#[test]
fn each_demo_is_won_within_ten_seconds() {
    for mode in [Mode::Placement, Mode::Turns] {
        let Demo { moments } = Demo::of(mode);
        let won = DuelOutcome { ending: super::DuelEnding::Conquest, winner: Some(Player::One) };
        assert_eq!(moments.last().unwrap().deed, Deed::Ends(won), "{mode:?}");
        assert!(moments.iter().map(|moment| moment.seconds).sum::<f64>() <= 10.0, "{mode:?}");
    }
}
