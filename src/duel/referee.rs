//! Runs a duel's generations and calls its end.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::Arena;
use crate::nim::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelEnding {
    /// Every living cell is one player's.
    Conquest,
    /// No cell lives.
    Extinction,
    /// The field has come back to an earlier state.
    Settled,
    /// The last generation is reached.
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DuelOutcome {
    pub ending: DuelEnding,
    /// `None` is a draw.
    pub winner: Option<Player>,
}

#[derive(Clone, Debug)]
pub struct Referee {
    arena: Arena,
    generation: u64,
    limit: u64,
    /// The earlier states, unless players may still disturb a field that repeats.
    seen: Option<HashSet<Arena>>,
}

impl Referee {
    /// For a field that is left alone once it runs.
    pub fn hands_off(arena: Arena, limit: u64) -> Self {
        Self { seen: Some(HashSet::new()), ..Self::hands_on(arena, limit) }
    }

    /// For a field that is changed between generations.
    pub fn hands_on(arena: Arena, limit: u64) -> Self {
        Self { arena, generation: 0, limit, seen: None }
    }

    pub fn arena(&self) -> Arena {
        self.arena
    }

    pub fn set_arena(&mut self, arena: Arena) {
        self.arena = arena;
    }

    pub fn generation(&self) -> u64 {
        self.generation
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// Runs one generation, and says if that ended the duel.
    pub fn step(&mut self) -> Option<DuelOutcome> {
        self.seen.iter_mut().for_each(|seen| _ = seen.insert(self.arena));
        self.arena = self.arena.next();
        self.generation += 1;
        let [one, two] = self.arena.populations();
        let ending = match (one, two) {
            (0, 0) => DuelEnding::Extinction,
            (0, _) | (_, 0) => DuelEnding::Conquest,
            _ if self.seen.as_ref().is_some_and(|seen| seen.contains(&self.arena)) => DuelEnding::Settled,
            _ if self.generation >= self.limit => DuelEnding::Limit,
            _ => return None,
        };
        let winner = match one.cmp(&two) {
            Ordering::Greater => Some(Player::One),
            Ordering::Less => Some(Player::Two),
            Ordering::Equal => None,
        };
        Some(DuelOutcome { ending, winner })
    }

    /// Runs to the end.
    pub fn play_out(&mut self) -> DuelOutcome {
        loop {
            if let Some(outcome) = self.step() {
                return outcome;
            }
        }
    }
}
