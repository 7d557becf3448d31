//! A backend in a job of its own, such as a film's, where it may be waited for.

use std::time::Duration;

use super::{Active, Backend};
use crate::life::{Backlog, Change, Engine, EngineError, HeatClock, PolledEngine, Result};
use crate::platform::{self, Instant};

impl Backend {
    /// Waits until the device has done all its work, and the field has come to rest on one processor.
    pub async fn settle(&mut self) -> Result<()> {
        loop {
            if let Active::Gpu(engine) = &mut self.active {
                engine.finish()?;
            }
            self.collect(Instant::now())?;
            if self.backlog() == Backlog::None {
                return Ok(());
            }
            platform::nap().await;
        }
    }

    pub async fn make(&mut self, change: Change<'_>) -> Result<()> {
        while !self.admits(change) {
            self.settle().await?;
        }
        self.change(change)
    }

    pub(super) async fn run_on(&mut self, generations: u64) -> Result<()> {
        let end = self.generation().checked_add(generations).ok_or(EngineError::CounterFull)?;
        while let left @ 1.. = end - self.generation() {
            self.review(Instant::now())?;
            let result = match &mut self.active {
                _ if self.handover.is_some() => self.settle().await,
                Active::Gpu(engine) => engine.run_on(left).await,
                // A page's job shares its thread with the window.
                Active::Cpu(engine) if platform::IS_BROWSER => {
                    if !engine.has_room(Instant::now()) {
                        engine.collect(Instant::now())?;
                        platform::nap().await;
                    }
                    engine.work(left, Duration::ZERO, Instant::now())
                }
                Active::Cpu(engine) => engine.advance(left),
            };
            self.hand_over_if_outgrown(result)?;
        }
        Ok(())
    }

    /// Advances the field, keeps its heat map up to date on the way, and leaves it ready to be drawn.
    ///
    /// `progress` hears how many generations are done.
    pub async fn advance_warm(&mut self, generations: u64, mut progress: impl FnMut(u64)) -> Result<()> {
        if self.heat_samples().is_none() {
            self.warm();
        }
        let mut left = generations;
        while left > 0 {
            self.expect(left);
            let stride = HeatClock::stride(left);
            self.run_on(stride).await?;
            self.warm();
            left -= stride;
            progress(generations - left);
        }
        self.settle().await
    }

    /// Waits until it can show what the cells will be.
    pub async fn await_look_ahead(&mut self) -> Result<()> {
        while !self.can_be_read(true) {
            self.prepare_look_ahead()?;
            self.settle().await?;
        }
        Ok(())
    }
}
