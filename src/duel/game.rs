//! The course of a duel: who may do what, and what time does. It knows no engine and no screen.

use std::time::Duration;

use super::computer::{Plan, Search};
use super::{Action, Arena, DuelOutcome, DuelPhase, DuelRefusal, Mode, Piece, Referee, Strength, Terms};
use crate::life::{Point, Region, Size};
use crate::nim::{Dice, Player};
use crate::platform::Instant;

/// How long a move is shown before its generation, and the least time between the computer's pieces.
const SHOWING: Duration = Duration::from_millis(600);
/// Slow frames are made up for, so that a duel takes its minute on any machine. A stall is not.
const LONGEST_DEBT: Duration = Duration::from_millis(500);
const BETWEEN_SLICES: Duration = Duration::from_millis(4);

#[derive(Clone, Debug)]
enum Mind {
    Idle,
    Searching(Search),
    Acting(Plan),
}

#[derive(Clone, Debug)]
pub struct Duel {
    terms: Terms,
    first: Player,
    phase: DuelPhase,
    is_briefing: bool,
    referee: Referee,
    /// The arena before each touch of the present placement.
    earlier: Vec<Arena>,
    held: Option<Piece>,
    /// Whether the stroke under way adds cells or removes them.
    stroke_adds: Option<bool>,
    last_move: Option<Point>,
    refusal: Option<DuelRefusal>,
    wins: [u32; 2],
    mind: Mind,
    due: Instant,
    dice: Dice,
}

impl Duel {
    pub fn new(terms: Terms, first: Player, seed: u64, now: Instant) -> Self {
        let mut dice = Dice::new(seed);
        let (phase, referee) = match terms.mode {
            Mode::Placement => {
                (DuelPhase::Placing(first), Referee::hands_off(Arena::default(), Terms::PLACEMENT_LIMIT))
            }
            Mode::Turns => {
                (DuelPhase::Moving(first), Referee::hands_on(even_start(&mut dice), Terms::TURNS_LIMIT))
            }
        };
        Self {
            terms,
            first,
            phase,
            is_briefing: false,
            referee,
            earlier: Vec::new(),
            held: Piece::first().filter(|_| terms.mode == Mode::Placement),
            stroke_adds: None,
            last_move: None,
            refusal: None,
            wins: [0; 2],
            mind: Mind::Idle,
            due: now + SHOWING,
            dice,
        }
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn phase(&self) -> DuelPhase {
        self.phase
    }

    pub fn is_briefing(&self) -> bool {
        self.is_briefing
    }

    pub fn has_begun(&self) -> bool {
        self.referee.generation() > 0
            || self.terms.mode == Mode::Placement && self.referee.arena().populations() != [0; 2]
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn held(&self) -> Option<Piece> {
        self.held
    }

    /// The cell that was changed last in [`Mode::Turns`].
    pub fn last_move(&self) -> Option<Point> {
        self.last_move
    }

    pub fn refusal(&self) -> Option<DuelRefusal> {
        self.refusal
    }

    /// The duels that each has won on these terms.
    pub fn wins(&self) -> [u32; 2] {
        self.wins
    }

    pub fn cells_left(&self, player: Player) -> u32 {
        Terms::BUDGET.saturating_sub(self.referee.arena().populations()[player.index()])
    }

    pub fn can_take_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn is_computer(&self, player: Player) -> bool {
        player == Player::Two && self.terms.computer.is_some()
    }

    /// The person, not the computer, whose touch is awaited.
    pub fn awaited(&self) -> Option<Player> {
        match self.phase {
            DuelPhase::Placing(player) | DuelPhase::Moving(player) if !self.is_computer(player) => {
                Some(player)
            }
            _ => None,
        }
    }

    pub fn apply(&mut self, action: Action, now: Instant) {
        if !matches!(action, Action::Stroke(_)) {
            (self.refusal, self.stroke_adds) = (None, None);
        }
        // Whoever begins to play has seen enough.
        let is_briefing = std::mem::take(&mut self.is_briefing);
        let is_placement = self.terms.mode == Mode::Placement;
        let placing = self.awaited().filter(|_| is_placement);
        match (action, self.phase, placing) {
            (Action::Agree(terms), ..) => {
                *self = Self { is_briefing, ..Self::new(terms, Player::One, self.dice.roll(), now) }
            }
            (Action::Brief(is_open), ..) => (self.is_briefing, self.due) = (is_open, now + SHOWING),
            (Action::Proceed, ..) if is_briefing => {}
            // The demonstration has hidden the cells that this move would be about.
            (Action::Touch(_), ..) if is_briefing && !is_placement => {}
            (Action::Rematch, ..) => {
                let rematch = Self::new(self.terms, self.first.other(), self.dice.roll(), now);
                *self = Self { wins: self.wins, ..rematch };
            }
            (Action::Touch(cell) | Action::Stroke(cell), ..) if !Arena::BOARD.contains(cell) => {}
            (Action::Touch(cell), DuelPhase::Moving(player), _) if !self.is_computer(player) => {
                self.make_move(cell, player, now)
            }
            (Action::Touch(cell), _, Some(player)) => self.refusal = self.touch(cell, player).err(),
            (Action::Stroke(cell), _, Some(player)) if Arena::half(player).contains(cell) => {
                if let Some(adds) = self.stroke_adds {
                    self.refusal = self.place(&[cell], player, adds).err().or(self.refusal);
                }
            }
            (Action::Hold(piece), _, Some(_)) => self.held = piece,
            (Action::TakeBack, _, Some(_)) => {
                self.referee.set_arena(self.earlier.pop().unwrap_or(self.referee.arena()))
            }
            (Action::Proceed, _, Some(player)) if self.cells_left(player) == Terms::BUDGET => {
                self.refusal = Some(DuelRefusal::NothingPlaced);
            }
            (Action::Proceed, _, Some(player)) => self.end_placement(player, now),
            (Action::Proceed, DuelPhase::Running, _) if is_placement => self.phase = DuelPhase::Paused,
            (Action::Proceed, DuelPhase::Paused, _) => (self.phase, self.due) = (DuelPhase::Running, now),
            (Action::Skip, DuelPhase::Running | DuelPhase::Paused, _) if is_placement => {
                let outcome = self.referee.play_out();
                self.end(outcome);
            }
            _ => {}
        }
    }

    /// When [`Duel::tick`] has something to do.
    pub fn next_tick(&self) -> Option<Instant> {
        let is_halted = self.is_briefing || matches!(self.phase, DuelPhase::Paused | DuelPhase::Over(_));
        (self.awaited().is_none() && !is_halted).then_some(self.due)
    }

    /// Runs the generations that are due, or does some of the computer's work.
    pub fn tick(&mut self, now: Instant, generation_time: Duration) {
        if self.next_tick().is_none_or(|due| now < due) {
            return;
        }
        if let (DuelPhase::Placing(player) | DuelPhase::Moving(player), Some(strength)) =
            (self.phase, self.terms.computer)
        {
            return self.think(player, strength, now);
        }
        self.due += now.duration_since(self.due).saturating_sub(LONGEST_DEBT);
        while self.phase == DuelPhase::Running && self.due <= now {
            self.step(now, generation_time);
        }
    }

    fn touch(&mut self, cell: Point, player: Player) -> Result<(), DuelRefusal> {
        if !Arena::half(player).contains(cell) {
            return Err(DuelRefusal::OtherHalf);
        }
        let before = self.referee.arena();
        let adds = self.held.is_some() || before.owner(cell).is_none();
        self.place(&self.held.map_or(vec![cell], |piece| piece.cells(cell, player)), player, adds)?;
        self.earlier.push(before);
        self.stroke_adds = self.held.is_none().then_some(adds);
        Ok(())
    }

    fn place(&mut self, cells: &[Point], player: Player, adds: bool) -> Result<(), DuelRefusal> {
        let mut arena = self.referee.arena();
        cells.iter().for_each(|&cell| arena.set(cell, adds.then_some(player)));
        if arena.populations()[player.index()] > Terms::BUDGET {
            return Err(DuelRefusal::OverBudget);
        }
        self.referee.set_arena(arena);
        Ok(())
    }

    fn end_placement(&mut self, player: Player, now: Instant) {
        self.phase =
            if player == self.first { DuelPhase::Placing(player.other()) } else { DuelPhase::Running };
        (self.earlier, self.held, self.due) = (Vec::new(), Piece::first(), now + SHOWING);
    }

    fn make_move(&mut self, cell: Point, player: Player, now: Instant) {
        let mut arena = self.referee.arena();
        arena.set(cell, arena.owner(cell).is_none().then_some(player));
        self.referee.set_arena(arena);
        (self.phase, self.last_move, self.due) = (DuelPhase::Running, Some(cell), now + SHOWING);
    }

    fn step(&mut self, now: Instant, generation_time: Duration) {
        self.due += generation_time.max(BETWEEN_SLICES);
        if let Some(outcome) = self.referee.step() {
            self.end(outcome);
        } else if self.terms.mode == Mode::Turns {
            let player =
                if self.referee.generation().is_multiple_of(2) { self.first } else { self.first.other() };
            (self.phase, self.due) = (DuelPhase::Moving(player), now + SHOWING);
        }
    }

    fn end(&mut self, outcome: DuelOutcome) {
        self.phase = DuelPhase::Over(outcome);
        outcome.winner.into_iter().for_each(|winner| self.wins[winner.index()] += 1);
    }

    fn think(&mut self, player: Player, strength: Strength, now: Instant) {
        self.due = now + BETWEEN_SLICES;
        let (referee, dice) = (&self.referee, &mut self.dice);
        self.mind = match (std::mem::replace(&mut self.mind, Mind::Idle), self.terms.mode) {
            (Mind::Idle, Mode::Placement) => Mind::Searching(Search::for_placement(referee, strength, dice)),
            (Mind::Idle, Mode::Turns) => Mind::Searching(Search::for_turn(referee, strength, dice)),
            (Mind::Searching(mut search), _) => {
                search.advance().map_or(Mind::Searching(search), Mind::Acting)
            }
            (Mind::Acting(plan), Mode::Turns) => {
                return self.make_move(plan.concat().pop().unwrap_or_default(), player, now);
            }
            (Mind::Acting(mut plan), Mode::Placement) => {
                let Some(cells) = plan.pop() else { return self.end_placement(player, now) };
                // A plan keeps to the budget.
                let _ = self.place(&cells, player, true);
                self.due = now + SHOWING / 2;
                Mind::Acting(plan)
            }
        };
    }
}

/// A cluster of each colour, the one a half turn of the other, that would outlive the duel if left alone.
fn even_start(dice: &mut Dice) -> Arena {
    let size = Size::new(6, 8);
    let left =
        Region::new(Arena::BOARD.middle() - Point::new(size.width.into(), (size.height / 2).into()), size);
    loop {
        let mut arena = Arena::default();
        for cell in left.points().filter(|_| dice.below(8) < 3) {
            arena.set(cell, Some(Player::One));
            arena.set(Arena::BOARD.end() - 1 - cell, Some(Player::Two));
        }
        if Referee::hands_off(arena, Terms::TURNS_LIMIT).play_out().ending == super::DuelEnding::Limit {
            return arena;
        }
    }
}
