//! The GPU engine's side of the [`PolledEngine`] trait. Nothing here waits for the device.

use std::time::Duration;

use super::field::{self, COUNT_COST, Field, Route, WARM_COST};
use super::queue::{Purpose, WorkQueue};
use super::stepper::Allowance;
use super::{GpuEngine, HeatMap};
use crate::life::{
    Backlog, Cells, Change, Checkpoint, Chore, Count, Grid, Heat, HeatClock, Pattern, Pending, PolledEngine,
    Region, Result, Rule,
};
use crate::platform::Instant;

impl GpuEngine {
    fn begin<T>(&mut self, read: impl FnOnce(&Field, &mut WorkQueue) -> Pending<T>) -> Pending<T> {
        let pending = read(&self.field, &mut self.queue);
        self.queue.commit();
        pending
    }
}

impl PolledEngine for GpuEngine {
    fn grid(&self) -> Grid {
        self.field.grid()
    }

    fn rule(&self) -> Rule {
        self.field.rule()
    }

    fn generation(&self) -> u64 {
        self.field.generation()
    }

    fn revision(&self) -> u64 {
        self.field.revision()
    }

    fn stored_cells(&self) -> u64 {
        self.field.size().cells()
    }

    fn backlog(&self) -> Backlog {
        match () {
            _ if self.queue.holds(Purpose::Edit) => Backlog::Edits,
            _ if self.queue.holds(Purpose::Run) => Backlog::Generations,
            _ if self.queue.has_steps() => Backlog::Reads,
            _ if !self.queue.is_idle() || self.is_waiting() => Backlog::InFlight,
            _ => Backlog::None,
        }
    }

    fn is_amid_run(&self) -> bool {
        self.stepper.is_amid_run() || self.queue.holds(Purpose::Run)
    }

    fn time_for(&self, chore: Chore) -> Duration {
        let cost = match chore {
            Chore::Generation => 1,
            Chore::Count => COUNT_COST,
            Chore::Warming => WARM_COST,
        };
        self.queue.pace().time_for(self.stored_cells() * cost)
    }

    fn change(&mut self, change: Change) -> Result<()> {
        self.apply(change)
    }

    fn collect(&mut self, now: Instant) -> Result<u64> {
        self.self_tester.collect(self.field.gpu())?;
        self.stepper.follow(self.queue.pace());
        self.stepper.collect(&self.field)?;
        self.growth.collect()?;
        self.queue.collect(now)
    }

    fn feed(&mut self, now: Instant) {
        self.queue.feed(now);
    }

    fn has_room(&self, now: Instant) -> bool {
        !self.queue.has_steps() && !self.is_waiting() && self.queue.pace().has_room(now)
    }

    fn work(&mut self, wanted: u64, run_time: Duration, now: Instant) -> Result<()> {
        let pace = self.queue.pace();
        self.plan(wanted, Allowance { run: pace.cell_updates_in(run_time), batch: pace.batch() })?;
        self.feed(now);
        Ok(())
    }

    fn track(&mut self, now: Instant) {
        self.queue.track(now);
    }

    fn prepare_look_ahead(&mut self) -> Result<()> {
        if self.can_look_ahead() { Ok(()) } else { self.is_ready_for(1).map(drop) }
    }

    fn begin_count(&mut self, region: Region) -> Pending<Count> {
        self.begin(|field, queue| field::count(field, queue, region))
    }

    fn begin_reading(&mut self, region: Region) -> Pending<Pattern> {
        self.begin(|field, queue| field::read(field, queue, region))
    }

    fn begin_cells(&mut self, region: Region) -> Pending<Cells> {
        self.begin(|field, queue| field::cells(field, queue, region))
    }

    fn begin_comparing(&mut self, cells: Cells) -> Pending<bool> {
        self.begin(|field, queue| field::compare(field, queue, cells))
    }

    fn begin_checkpoint(&mut self, in_passing: bool) -> Pending<Checkpoint> {
        let is_buffered = in_passing && self.stepper.tuning().buffers_checkpoints;
        let route = if is_buffered { Route::Buffered } else { Route::Direct };
        self.begin(|field, queue| field::checkpoint(field, queue, route))
    }

    fn warm(&mut self) {
        if self.heat().is_none() {
            self.heat = None;
            self.heat =
                HeatMap::new(self.gpu(), self.field.region(), HeatClock::new(self.field.generation()));
        }
        self.heat.iter_mut().for_each(|heat| heat.sample(&self.field, &mut self.queue));
        self.queue.commit();
    }

    fn begin_heat(&mut self) -> Pending<Option<Heat>> {
        let Some(heat) = self.heat().cloned() else { return Pending::ready(Ok(None)) };
        self.begin(|_, queue| heat.download(queue))
    }

    fn set_heat(&mut self, heat: Option<Heat>) {
        self.heat = heat.and_then(|heat| HeatMap::upload(self.gpu(), &heat, self.field.region()));
    }
}
