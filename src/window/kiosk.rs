//! Keeps the exhibit's window over its monitor, and the monitor awake.

use std::time::Duration;

use winit::dpi::PhysicalPosition;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window, WindowAttributes};

use crate::exhibit::{Config, MonitorChoice};
use crate::platform::{IS_BROWSER, Instant};

/// No event tells of a monitor that is plugged in, or switched on later than the computer.
const LOOK_INTERVAL: Duration = Duration::from_secs(5);

pub struct Kiosk {
    monitor: Option<MonitorChoice>,
    /// The chosen monitor's corner, if the window was elsewhere at the last look.
    missed: Option<PhysicalPosition<i32>>,
    look_due: Instant,
}

impl Kiosk {
    pub fn new(config: &Config, now: Instant) -> Self {
        Self { monitor: config.monitor.clone(), missed: None, look_due: now + LOOK_INTERVAL }
    }

    fn chosen(&self, monitors: impl Iterator<Item = MonitorHandle>) -> Option<MonitorHandle> {
        let wanted = self.monitor.as_ref()?;
        let mut monitors = (1..).zip(monitors);
        monitors.find(|(number, monitor)| wanted.is(*number, monitor.name().as_deref())).map(|(_, it)| it)
    }

    /// Makes a window cover the chosen monitor, or the main one while that is missing.
    pub fn cover(&self, event_loop: &ActiveEventLoop, mut attributes: WindowAttributes) -> WindowAttributes {
        let monitor = self.chosen(event_loop.available_monitors()).or_else(|| event_loop.primary_monitor());
        // A bare X server has no window manager that would honour the wish for fullscreen.
        if let Some(monitor) = &monitor {
            attributes = attributes.with_position(monitor.position()).with_inner_size(monitor.size());
        }
        attributes.with_decorations(false).with_fullscreen(Some(Fullscreen::Borderless(monitor)))
    }

    /// Lines for the log.
    pub fn describe_monitors(&self, event_loop: &ActiveEventLoop) -> Vec<String> {
        let describe = |(number, monitor): (u32, MonitorHandle)| {
            let (name, size) = (monitor.name().unwrap_or_default(), monitor.size());
            format!("monitor {number} name={name:?} size={}x{}", size.width, size.height)
        };
        let mut remarks: Vec<String> = (1..).zip(event_loop.available_monitors()).map(describe).collect();
        if self.monitor.is_some() && self.chosen(event_loop.available_monitors()).is_none() {
            remarks.push("the chosen monitor is missing; using the main one until it appears".into());
        }
        remarks
    }

    /// Brings the window back if it was minimised or moved, or if its monitor has appeared.
    pub fn hold_place(&mut self, window: &Window, config: &Config, now: Instant) {
        // A page cannot choose its place.
        if now < self.look_due || IS_BROWSER {
            return;
        }
        (self.monitor, self.look_due) = (config.monitor.clone(), now + LOOK_INTERVAL);
        if window.is_minimized() == Some(true) {
            window.set_minimized(false);
        }
        let chosen = self.chosen(window.available_monitors());
        let is_missed = |corner: &_| window.outer_position().is_ok_and(|at| at != *corner);
        let missed = chosen.as_ref().map(MonitorHandle::position).filter(is_missed);
        // A window manager does not move a fullscreen window. Leaving fullscreen may show the desktop for
        // a moment, so it is not tried again if it does not help.
        if std::mem::replace(&mut self.missed, missed) != missed
            && let Some(corner) = missed
        {
            window.set_fullscreen(None);
            window.set_outer_position(corner);
        }
        if window.fullscreen().is_none() || (chosen.is_some() && chosen != window.current_monitor()) {
            window.set_fullscreen(Some(Fullscreen::Borderless(chosen)));
        }
    }
}

/// Asks the system to keep the screen on. That waits for an answer, so it is done before the window opens.
#[cfg(not(target_family = "wasm"))]
pub fn keep_awake() -> keepawake::Result<()> {
    let mut wish = keepawake::Builder::default();
    let promise = wish
        .display(true)
        .idle(cfg!(windows))
        .reason("Exhibit")
        .app_name("Vivarium")
        .app_reverse_domain("vivarium")
        .create();
    // Dropping it panics if D-Bus has gone meanwhile. It ends with the process anyway.
    promise.map(std::mem::forget)
}
