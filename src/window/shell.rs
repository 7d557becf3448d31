//! Answers winit: opens the window, sleeps until something is due, and recovers from failures.

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{Fullscreen, WindowId};

use super::attributes::attributes;
use super::desktop::Desktop;
use super::recovery::{Streak, contained};
use super::surface::{Opening, WindowSwapchain};
use super::{Launch, Message, WindowError};
use crate::app::Notice;
use crate::gpu::GPU_POLL;
use crate::life::EngineError;
use crate::platform::{Instant, Job};

pub struct Shell {
    launch: Option<Launch>,
    proxy: EventLoopProxy<Message>,
    desktop: Option<Desktop>,
    streak: Streak,
    /// Set while the device is broken: when to try a new one.
    repair_due: Option<Instant>,
    opening: Option<Opening>,
    /// On macOS, a window that is made fullscreen shows at once, before a screen reader can be attached to it.
    late_fullscreen: Option<Fullscreen>,
    outcome: Result<Option<Notice>, WindowError>,
}

impl Shell {
    pub fn new(launch: Launch, proxy: EventLoopProxy<Message>) -> Self {
        let (desktop, streak, repair_due, opening, late_fullscreen) = Default::default();
        Self {
            launch: Some(launch),
            proxy,
            desktop,
            streak,
            repair_due,
            opening,
            late_fullscreen,
            outcome: Ok(None),
        }
    }

    pub fn into_outcome(self) -> Result<Option<Notice>, WindowError> {
        self.outcome
    }

    fn has_device(&self) -> bool {
        self.repair_due.is_none() && self.opening.is_none()
    }

    fn give_up(&mut self, event_loop: &ActiveEventLoop, error: WindowError) {
        self.outcome = Err(error);
        event_loop.exit();
    }

    /// Hands a device that has been opened to a new desktop, or to the one that has lost its own.
    fn take_device(&mut self, event_loop: &ActiveEventLoop) {
        let Some(result) = self.opening.as_mut().and_then(Job::poll) else { return };
        self.opening = None;
        let result = result.unwrap_or_else(|_| Err(WindowError::graphics("the driver has crashed")));
        let Some(launch) = self.launch.take() else {
            let is_stubborn = self.streak.is_stubborn();
            self.attempt(event_loop, |desktop, now| desktop.end_repair(result?, is_stubborn, now));
            return;
        };
        let window = result.as_ref().ok().map(WindowSwapchain::window);
        match result.and_then(|swapchain| Desktop::new(event_loop, swapchain, launch, self.proxy.clone())) {
            Ok(desktop) => self.desktop = Some(desktop),
            Err(error) => return self.give_up(event_loop, error),
        }
        if let Some((window, fullscreen)) = window.zip(self.late_fullscreen.take()) {
            window.set_fullscreen(Some(fullscreen));
        }
    }

    /// Works on the open window. A failure or panic arranges a repair, or ends the program if none helps.
    fn attempt<T>(
        &mut self,
        event_loop: &ActiveEventLoop,
        work: impl FnOnce(&mut Desktop, Instant) -> Result<T, WindowError>,
    ) -> Option<T> {
        let (is_news, desktop) = (self.has_device() && !event_loop.exiting(), self.desktop.as_mut()?);
        let error = match contained(|| work(desktop, Instant::now())) {
            Err(error) if is_news => error,
            result => return result.ok(),
        };
        desktop.log(format_args!("failure: {error}"));
        // A repair that fails for this reason has found no other adapter, and waiting mends no driver.
        let is_hopeless =
            matches!(error, WindowError::Engine(EngineError::WrongCells { .. })) && !desktop.has_surface();
        self.repair_due = self.streak.fail(Instant::now()).filter(|_| !is_hopeless);
        if self.repair_due.is_none() {
            self.give_up(event_loop, error);
        }
        None
    }
}

impl ApplicationHandler<Message> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(launch) = self.launch.as_ref().filter(|_| self.opening.is_none()) else { return };
        let mut attributes = attributes(event_loop, launch);
        self.late_fullscreen = attributes.fullscreen.take_if(|_| cfg!(target_os = "macos"));
        match event_loop.create_window(attributes) {
            Ok(window) => self.opening = Some(WindowSwapchain::open(event_loop, window.into(), Vec::new())),
            Err(error) => self.give_up(event_loop, WindowError::graphics(error)),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested if !self.has_device() => None,
            WindowEvent::RedrawRequested => self.attempt(event_loop, Desktop::draw),
            _ => self.attempt(event_loop, |desktop, now| {
                desktop.take_event(&event, now);
                Ok(())
            }),
        };
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        #[cfg(not(target_family = "wasm"))]
        if matches!(message, Message::Shutdown) {
            event_loop.exit();
        }
        self.attempt(event_loop, |desktop, now| {
            desktop.take_message(message, now);
            Ok(())
        });
    }

    /// The field runs from here and not from redraws, which stop while the window is hidden.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.repair_due.take_if(|due| *due <= Instant::now()).is_some() {
            let is_stubborn = self.streak.is_stubborn();
            self.opening =
                self.attempt(event_loop, |desktop, _| Ok(desktop.begin_repair(event_loop, is_stubborn)));
        }
        self.take_device(event_loop);
        let tick = self.has_device().then(|| self.attempt(event_loop, Desktop::tick)?).flatten();
        let answer = self.attempt(event_loop, |desktop, now| Ok(desktop.serve_requests(event_loop, now)));
        let device = self.opening.as_ref().map(|_| Instant::now() + GPU_POLL);
        let wake = [tick, answer.flatten(), device, self.repair_due].into_iter().flatten().min();
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        #[cfg(target_family = "wasm")]
        super::page::show_end(self.outcome.as_ref().err());
        // The surface and the clipboard must go before the connection to the display does.
        let Some(desktop) = self.desktop.take() else { return };
        let closed = contained(|| Ok(desktop.close()));
        if self.outcome.is_ok() {
            self.outcome = closed;
        }
    }
}
