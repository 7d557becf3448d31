//! Lets the device work out the generations of a field of bytes, which itself stays with the CPU.
//!
//! The field moves on only when a result is taken over. After an edit, the one under way is thrown away.

use std::time::Duration;

use crate::auto::PolledCpuEngine;
use crate::gpu::{ByteStepper, ByteTrial, Gpu, Remark, Stepped};
use crate::life::{Pending, PolledEngine, Result};
use crate::platform::Instant;

/// A frame waits behind the shader for about this long at most.
const BATCH_TIME: Duration = Duration::from_millis(12);

#[derive(Default)]
pub struct Loan {
    trial: ByteTrial,
    has_remarked: bool,
    under_way: Option<(Pending<Stepped>, Instant)>,
    arrived: Option<Stepped>,
    /// That of the field which the result follows from.
    revision: u64,
    /// The next batch has 2 to this power generations at most.
    power: u32,
    /// What the quickest batch of this field took, which is mostly the way there and back.
    quickest: Option<Duration>,
}

impl Loan {
    pub fn is_waiting(&self) -> bool {
        self.under_way.is_some() || self.trial.is_under_way()
    }

    pub fn collect(&mut self, gpu: &Gpu, now: Instant) -> Result<()> {
        if self.trial.is_under_way() {
            self.trial.poll(gpu)?;
        }
        if let Some((pending, start)) = &mut self.under_way
            && let Some(stepped) = pending.poll()
        {
            let took = now.saturating_duration_since(*start);
            let quickest = *self.quickest.insert(self.quickest.map_or(took, |it| it.min(took)));
            self.power = match took - quickest {
                more if more < BATCH_TIME / 2 => (self.power + 1).min(8),
                more if more > BATCH_TIME * 2 => self.power.saturating_sub(1),
                _ => self.power,
            };
            (self.under_way, self.arrived) = (None, Some(stepped?));
        }
        Ok(())
    }

    /// Takes over a result, or begins one. It tells whether it could, or the CPU has to do the work.
    pub fn work(
        &mut self,
        gpu: &Gpu,
        engine: &mut PolledCpuEngine,
        wanted: u64,
        now: Instant,
    ) -> Result<bool> {
        let Some(field) = engine.engine().vector().and_then(|it| it.bytes()) else { return Ok(false) };
        match self.trial.poll(gpu)? {
            None => return Ok(true),
            Some(false) if !std::mem::replace(&mut self.has_remarked, true) => {
                gpu.remark(Remark::SlowerKernel { adapter: gpu.name(), kernel: "bytes".into() });
                return Ok(false);
            }
            Some(false) => return Ok(false),
            Some(true) if self.under_way.is_some() => return Ok(true),
            Some(true) => {}
        }
        if std::mem::replace(&mut self.revision, engine.revision()) != engine.revision() {
            // The new field may be far slower.
            (self.arrived, self.power, self.quickest) = (None, 0, None);
        }
        if let Some(stepped) = self.arrived.take().filter(|it| it.generation - field.generation() <= wanted) {
            engine.advance_bytes(|field| stepped.put_on(field));
            self.revision = engine.revision();
            return Ok(true);
        }
        self.under_way = ByteStepper { gpu, field }.begin(wanted.min(1 << self.power)).map(|it| (it, now));
        Ok(self.under_way.is_some())
    }
}
