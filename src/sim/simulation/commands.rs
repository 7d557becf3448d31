//! What can be done to a field.

use std::sync::Arc;

use super::Simulation;
use crate::backend::Backend;
use crate::gpu::Gpu;
use crate::life::{Edge, EngineError, Grid, Rule, Size};
use crate::platform::Instant;
use crate::setup::Origin;
use crate::sim::history::Stage;
use crate::sim::replay::Replay;
use crate::sim::{Edit, Speed};

#[derive(Clone, Copy, Debug)]
pub enum Seek {
    Undo,
    Redo,
    /// To the field as the last edit left it.
    LatestEdit,
    /// Forward at full speed, or back as far as the history goes.
    Generation(u64),
}

impl Simulation {
    /// Somebody is at the controls: pictures come sooner, and an engine that has failed is tried again.
    pub fn note_input(&mut self, now: Instant) {
        self.now = self.now.max(now);
        (self.last_input, self.has_failed) = (self.now, false);
    }

    /// What is done next can be undone apart from what came before.
    pub fn begin_step(&mut self) {
        self.history.begin_step();
    }

    /// Adds an edit to the present undo step. One that is refused leaves field and history as they were.
    pub fn edit(&mut self, edit: Edit) -> Result<(), EngineError> {
        let after = self.history.now().after(&edit);
        EngineError::check(after.grid, after.rule)?;
        if let Some((requested, largest)) = after.grid.size().zip(self.limit)
            && requested.cells() > largest.cells()
            && Some(requested) != self.grid().size()
        {
            return Err(EngineError::TooLarge { requested, largest });
        }
        self.expect_work(&after);
        let is_run = matches!(edit, Edit::RunTo(_));
        let is_next = edit.large_region().is_none() && (self.history.is_played() || edit.is_fresh());
        let change = edit.change().filter(|&change| is_next && self.engine.admits(change));
        let is_played = change.map(|change| self.engine.change(change)).transpose()?.is_some();
        if edit.is_fresh() {
            self.monitor.rewind(0);
            self.warmed = None;
            self.replay.restart(self.now);
            if self.pacer.goal().is_some() {
                self.pause();
            }
        }
        *if is_run { &mut self.moves } else { &mut self.edits } += 1;
        self.history.record(edit, is_played);
        Ok(())
    }

    /// Begins an undo step with an empty field.
    pub fn replace(
        &mut self,
        grid: Grid,
        rule: Rule,
        generation: u64,
        origin: Origin,
    ) -> Result<(), EngineError> {
        self.begin_step();
        self.edit(Edit::New { grid, rule, generation, origin: Arc::new(origin) })
    }

    /// Makes the present field the first there is.
    pub fn forget_past(&mut self) {
        self.history.forget_past();
        (self.edits, self.moves) = (0, 0);
    }

    /// See [`History::resume`].
    pub fn resume(&mut self, stage: Stage) {
        self.history.resume(stage);
    }

    /// Triangles on a torus need even sides, so the field may grow by a cell.
    pub fn configure(&mut self, mut grid: Grid, rule: Rule) -> Result<(), EngineError> {
        if let Err(EngineError::OddTorus(_)) = EngineError::check(grid, rule) {
            let even = |side: Option<u32>| side.map(|side| side.saturating_add(side % 2));
            grid = Grid::with_sides(grid.sides().map(even), grid.edge());
        }
        if (grid, rule) == (self.grid(), self.rule()) {
            return Ok(());
        }
        self.edit(Edit::Configure { grid, rule })
    }

    /// Plays the opening again, under the rule, edge and room that the field has now.
    pub fn reset(&mut self) -> Result<(), EngineError> {
        self.pause();
        let now = self.history.now().clone();
        let Some(opening) = now.opening else { return Ok(()) };
        self.begin_step();
        opening.iter().try_for_each(|edit| self.edit(edit.clone()))?;
        let has_room = now.grid.region().encloses(self.grid().region());
        self.configure(if has_room { now.grid } else { self.grid().with_edge(now.grid.edge()) }, now.rule)?;
        self.history.mark_reset(now.work);
        Ok(())
    }

    pub fn start(&mut self) {
        if !self.is_running() {
            self.begin_step();
            self.pacer.start(None, self.now);
        }
    }

    pub fn pause(&mut self) {
        self.pacer.pause();
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.pacer.set_speed(speed, self.now);
    }

    /// At top speed, the field can give smooth pictures or the most generations.
    pub fn prefer_generations(&mut self, does: bool) {
        self.prefers_generations = does;
    }

    /// A field that is held stands still, and runs on by itself when it is let go.
    pub fn hold(&mut self, is_held: bool, now: Instant) {
        self.pacer.hold(is_held, now);
    }

    pub fn step(&mut self) -> Result<(), EngineError> {
        self.pause();
        self.begin_step();
        self.edit(Edit::RunTo(self.history.now().generation.checked_add(1).ok_or(EngineError::CounterFull)?))
    }

    /// Moves the history's cursor, and pauses there. The engine follows in the ticks to come.
    pub fn seek(&mut self, to: Seek) {
        self.pause();
        let before = self.history.now().clone();
        match to {
            Seek::Undo => self.history.undo(),
            Seek::LatestEdit => self.history.return_to_edit(),
            Seek::Redo => self.history.redo(),
            Seek::Generation(goal) if goal > before.generation => {
                self.begin_step();
                return self.pacer.start(Some(goal), self.now);
            }
            Seek::Generation(goal) if goal == before.generation => return,
            Seek::Generation(goal) => self.history.rewind(goal),
        }
        let after = self.history.now();
        let is_same_field = Arc::ptr_eq(&before.origin, &after.origin);
        self.monitor.rewind(if is_same_field { after.generation } else { 0 });
        if !is_same_field {
            self.engine.set_heat(None);
        }
        self.replay.restart(self.now);
        self.moves += 1;
    }

    /// Moves to a new device after the old one was lost, and plays the history back onto it.
    pub fn recover(&mut self, gpu: &Gpu, now: Instant) -> Result<(), EngineError> {
        self.engine =
            Backend::new(gpu, self.engine.options(), Grid::new(Size::square(1), Edge::Wall), Rule::LIFE)?;
        self.note_input(now);
        self.replay = Replay::new(self.now);
        self.history.forget_engine();
        self.monitor.rewind(self.history.now().generation);
        Ok(())
    }
}
