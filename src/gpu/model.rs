//! A model of a device, for tests of the pacing. wgpu checks the work and drops it, and the model keeps the time.
//!
//! Each step takes as long as its load says, so the model tests the scheduling and not those estimates.

use std::sync::Mutex;
use std::time::Duration;

use super::lock::lock;
use crate::platform::Instant;

#[derive(Clone, Copy, Debug)]
pub struct Machine {
    pub cell_updates_per_second: f64,
    pub dispatch: Duration,
    pub submission: Duration,
    /// From the end of some work to the notice of it.
    pub delay: Duration,
    /// For drawing a frame, once its cells are read.
    pub frame: Duration,
    pub device_type: wgpu::DeviceType,
}

#[derive(Clone, Copy)]
struct DeviceTimes {
    now: Instant,
    /// When all work so far will be done.
    end: Instant,
    busy: Duration,
    stepping: Duration,
}

pub struct DeviceModel {
    machine: Machine,
    awake_share: f64,
    timeline: Mutex<DeviceTimes>,
}

impl DeviceModel {
    pub fn new(machine: Machine, awake_share: f64, now: Instant) -> Self {
        let timeline = DeviceTimes { now, end: now, busy: Duration::ZERO, stepping: Duration::ZERO };
        Self { machine, awake_share, timeline: timeline.into() }
    }

    pub fn now(&self) -> Instant {
        lock(&self.timeline).now
    }

    pub fn set_now(&self, now: Instant) {
        lock(&self.timeline).now = now;
    }

    pub fn awake_share(&self) -> f64 {
        self.awake_share
    }

    /// When all work so far will be done.
    pub fn end(&self) -> Instant {
        let timeline = lock(&self.timeline);
        timeline.end.max(timeline.now)
    }

    pub fn notice(&self) -> Instant {
        self.end() + self.machine.delay
    }

    /// Until [`DeviceModel::end`]: for how long it was busy, and for how much of that with generations.
    pub fn times(&self) -> [Duration; 2] {
        let timeline = lock(&self.timeline);
        [timeline.busy, timeline.stepping]
    }

    fn charge(&self, time: Duration, is_stepping: bool) {
        let mut timeline = lock(&self.timeline);
        timeline.end = timeline.end.max(timeline.now) + time;
        timeline.busy += time;
        timeline.stepping += time * u32::from(is_stepping);
    }

    pub fn charge_step(&self, is_stepping: bool, cell_updates: u64) {
        let computing = Duration::from_secs_f64(cell_updates as f64 / self.machine.cell_updates_per_second);
        self.charge(self.machine.dispatch + computing, is_stepping);
    }

    pub fn charge_submission(&self) {
        self.charge(self.machine.submission, false);
    }

    pub fn charge_frame(&self) {
        self.charge(self.machine.frame, false);
    }
}
