//! Advances the field, in whichever engine's turn it is.
//!
//! Where ages are kept, the turns bring only the states to eight generations before the end. HashLife then stays
//! behind there, so that the next run of a power of two is one for it as well.

use super::CpuEngineKind::{self, HashLife, Vector};
use super::recent::Recent;
use super::turns::Turns;
use super::{AutoEngine, Choice};
use crate::cpu::BLOCK_LEVEL;
use crate::life::{Engine, EngineError, Result};
use crate::platform::Instant;

/// An error, and the engine that it came from.
type Refusal = (CpuEngineKind, EngineError);

impl AutoEngine {
    /// Like [`Engine::advance`], but it returns soon after the deadline. [`Engine::generation`] tells how far it
    /// has come. That may be nowhere, but then the next call goes on with the work that this one has begun.
    pub fn advance_until(&mut self, generations: u64, deadline: Option<Instant>) -> Result<()> {
        let end = self.generation().checked_add(generations).ok_or(EngineError::CounterFull)?;
        loop {
            let Err((kind, error)) = self.run(end, deadline) else { return Ok(()) };
            if self.choice != Choice::Auto || (kind, &error) == (HashLife, &EngineError::TooFar) {
                return Err(error);
            }
            // The other may have the room that this one lacks.
            (self.choice, self.turns) =
                (Choice::Only(kind.other()), Turns::new(kind.other(), self.trial_times));
            if kind == Vector && self.recent.is_none() {
                let cells = self.vector.cells()?;
                self.start_hashlife(cells)?;
            }
        }
    }

    fn run(&mut self, end: u64, deadline: Option<Instant>) -> Result<(), Refusal> {
        let aged = self.vector.aged_generations();
        if self.recent.is_none() && end - self.generation() < 2 * aged {
            return self.run_with_ages(end);
        }
        let turns = self.take_turns(end, deadline);
        let reached = self.states_generation();
        let is_near = end - reached <= aged + aged.min(1);
        let end = if is_near { end } else { reached + aged };
        let last = match &self.recent {
            Some(_) => self.note_cells(end).map_err(|error| (HashLife, error)),
            None if turns.is_ok() && (is_near || self.vector.are_ages_stale()) => self.run_with_ages(end),
            None => Ok(()),
        };
        turns.and(last)
    }

    fn take_turns(&mut self, end: u64, deadline: Option<Instant>) -> Result<(), Refusal> {
        let aged = self.vector.aged_generations();
        // The vector engine sleeps through even numbers only.
        let left = |from: u64| (end - from).saturating_sub(aged) & !aged.min(1);
        while let left @ 1.. = left(self.states_generation()) {
            match self.choose(left) {
                Vector => self.step(left, deadline).map_err(|error| (Vector, error))?,
                HashLife => self.leap(left, deadline).map_err(|error| (HashLife, error))?,
            }
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        Ok(())
    }

    /// How far the engine that has the field has come.
    fn states_generation(&self) -> u64 {
        let holder = self.hashlife.as_ref().filter(|_| self.recent.is_some());
        holder.map_or(self.vector.generation(), |hashlife| hashlife.generation())
    }

    /// Whose turn it is, with so many generations left.
    pub(super) fn choose(&mut self, left: u64) -> CpuEngineKind {
        let blocks = || match self.hashlife.as_mut().filter(|_| self.recent.is_some()) {
            Some(hashlife) => hashlife.cells().squares(BLOCK_LEVEL),
            None => self.vector.stored_cells() >> (2 * BLOCK_LEVEL),
        };
        self.turns.update(left.max(self.demand), (self.choice == Choice::Auto).then_some(blocks));
        self.turns.kind()
    }

    /// The earlier of the caller's deadline and the turn's.
    fn turn_deadline(&self, start: Instant, deadline: Option<Instant>) -> Option<Instant> {
        deadline.into_iter().chain(start.checked_add(self.turns.time_left())).min()
    }

    /// Some of the vector engine's turn.
    fn step(&mut self, left: u64, deadline: Option<Instant>) -> Result<()> {
        if let Some(hashlife) = self.hashlife.as_mut().filter(|_| self.recent.is_some()) {
            self.vector.set_generation(hashlife.generation());
            self.vector.load(&hashlife.cells())?;
            self.recent = None;
        }
        let (start, first) = (Instant::now(), self.vector.generation());
        let result = match self.choice {
            Choice::Auto => self.vector.advance_states(left, self.turn_deadline(start, deadline)),
            Choice::Only(_) => self.period.run(&mut self.vector, first + left, deadline),
        };
        self.turns.record(start.elapsed(), self.vector.generation() - first);
        self.credit(Vector, self.vector.generation() - first);
        result
    }

    /// Some of HashLife's turn. The vector engine keeps the field until a leap has succeeded.
    fn leap(&mut self, left: u64, deadline: Option<Instant>) -> Result<()> {
        let first = self.states_generation();
        if self.recent.is_none() && self.copied_generation.replace(first) != Some(first) {
            let cells = self.vector.cells()?;
            self.hashlife().reload(&cells, first);
        }
        let (start, generations) = (Instant::now(), self.turns.leap_from(first, left));
        let deadline = self.turn_deadline(start, deadline);
        let result = self.hashlife().advance(generations, deadline);
        let done = self.hashlife().generation() - first;
        self.turns.record_leap(start.elapsed(), done);
        self.credit(HashLife, done);
        if done > 0 && self.recent.is_none() {
            self.vector.reset(self.grid(), self.rule())?;
            // The end of the run puts the cells in.
            self.recent = Some(Recent::new(first, Default::default(), 0));
            self.copied_generation = None;
        }
        match result {
            Err(EngineError::Outgrown { .. }) if self.turns.shorten_leap() || done > 0 => Ok(()),
            _ => result,
        }
    }

    fn run_with_ages(&mut self, end: u64) -> Result<(), Refusal> {
        let (start, first) = (Instant::now(), self.vector.generation());
        let result = self.vector.advance(end - first);
        if self.turns.kind() == Vector {
            self.turns.record(start.elapsed(), self.vector.generation() - first);
        }
        self.credit(Vector, self.vector.generation() - first);
        result.map_err(|error| (Vector, error))
    }

    /// Ends a run of HashLife by taking its cells, and those of the generation `end`.
    fn note_cells(&mut self, end: u64) -> Result<()> {
        let (Some(hashlife), Some(recent)) = (&mut self.hashlife, &mut self.recent) else { return Ok(()) };
        if hashlife.generation() > recent.generation() {
            *recent = Recent::new(hashlife.generation(), hashlife.cells(), self.vector.aged_generations());
        }
        if end > recent.generation() {
            recent.push(end, hashlife.cells_after(end - hashlife.generation())?);
        }
        Ok(())
    }

    fn credit(&mut self, kind: CpuEngineKind, generations: u64) {
        self.generations_of[kind as usize] = self.generations_of[kind as usize].saturating_add(generations);
    }
}
