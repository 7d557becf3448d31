//! The computer's search: it draws candidates, plays each out, and keeps the best.
//!
//! The work comes in slices of a fixed size, so that the window keeps drawing and a seed fixes the result.

use super::piece::random_placement;
use super::{Arena, Referee, Strength, Terms};
use crate::life::Point;
use crate::nim::{Dice, Player};

/// The computer is always the second colour.
const ME: Player = Player::Two;
/// A slice ends with the first candidate that brings it past this many simulated generations.
const SLICE_GENERATIONS: u64 = 1500;
/// How many answers a placement is tried against when the computer has to place first.
const GUESSES: usize = 8;

/// Cells to change, in groups that are shown one after the other.
pub type Plan = Vec<Vec<Point>>;

#[derive(Clone, Debug)]
pub struct Search {
    /// The fields on which each candidate is tried.
    trials: Vec<Referee>,
    candidates: Vec<Plan>,
    best: Option<(i64, Plan)>,
}

impl Search {
    pub fn for_placement(referee: &Referee, strength: Strength, dice: &mut Dice) -> Self {
        let arena = referee.arena();
        let guess = |_| changed(arena, &random_placement(ME.other(), Terms::BUDGET, dice), ME.other());
        let fields = if arena == Arena::default() { (0..GUESSES).map(guess).collect() } else { vec![arena] };
        let count = match strength {
            Strength::Easy => 2,
            Strength::Strong => 24,
        };
        let trials = fields.into_iter().map(|field| Referee::hands_off(field, Terms::PLACEMENT_LIMIT));
        let candidates = (0..count).map(|_| random_placement(ME, Terms::BUDGET, dice)).collect();
        Self { trials: trials.collect(), candidates, best: None }
    }

    pub fn for_turn(referee: &Referee, strength: Strength, dice: &mut Dice) -> Self {
        let arena = referee.arena();
        // A cell that is added in empty space dies without a trace.
        let mut cells: Vec<_> = Arena::BOARD.points().filter(|&cell| arena.is_near_life(cell)).collect();
        cells.sort_by_cached_key(|_| dice.roll());
        let (count, horizon) = match strength {
            Strength::Easy => (3, 1),
            Strength::Strong => (cells.len(), 4),
        };
        Self {
            trials: vec![Referee::hands_on(arena, horizon.min(referee.limit() - referee.generation()))],
            candidates: cells.into_iter().take(count).map(|cell| vec![vec![cell]]).collect(),
            best: None,
        }
    }

    /// Does one slice of the work, and returns the best plan once all are tried.
    pub fn advance(&mut self) -> Option<Plan> {
        let mut generations = 0;
        while generations < SLICE_GENERATIONS {
            let Some(plan) = self.candidates.pop() else {
                return Some(self.best.take().map(|(_, plan)| plan).unwrap_or_default());
            };
            let mut merit = 0;
            for mut trial in self.trials.iter().cloned() {
                trial.set_arena(changed(trial.arena(), &plan, ME));
                trial.play_out();
                generations += trial.generation();
                // The share, unlike the difference, knows that the last enemy cell matters most.
                let [theirs, mine] = trial.arena().populations().map(i64::from);
                merit += 1000 * (mine - theirs) / (mine + theirs).max(1);
            }
            if self.best.as_ref().is_none_or(|(best, _)| merit > *best) {
                self.best = Some((merit, plan));
            }
        }
        None
    }
}

/// The arena after a plan: cells that were empty are the player's, and those that lived are gone.
fn changed(arena: Arena, plan: &Plan, player: Player) -> Arena {
    let mut changed = arena;
    plan.iter().flatten().for_each(|&cell| changed.set(cell, arena.owner(cell).is_none().then_some(player)));
    changed
}
