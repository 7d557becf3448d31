//! Answers winit: opens the window, sleeps until something is due, and recovers from failures.

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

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
    outcome: Result<Option<Notice>, WindowError>,
}

impl Shell {
    pub fn new(launch: Launch, proxy: EventLoopProxy<Message>) -> Self {
        let streak = Streak::default();
        Self {
            launch: Some(launch),
            proxy,
            desktop: None,
            streak,
            repair_due: None,
            opening: None,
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
            return self.attempt(event_loop, |desktop, now| desktop.end_repair(result?, is_stubborn, now));
        };
        match result.and_then(|swapchain| Desktop::new(event_loop, swapchain, launch, self.proxy.clone())) {
            Ok(desktop) => self.desktop = Some(desktop),
            Err(error) => self.give_up(event_loop, error),
        }
    }

    /// Works on the open window. A failure or panic arranges a repair, or ends the program if none helps.
    fn attempt(
        &mut self,
        event_loop: &ActiveEventLoop,
        work: impl FnOnce(&mut Desktop, Instant) -> Result<(), WindowError>,
    ) {
        let Some(desktop) = &mut self.desktop else { return };
        let Err(error) = contained(|| work(desktop, Instant::now())) else { return };
        if self.repair_due.is_some() || self.opening.is_some() || event_loop.exiting() {
            return;
        }
        desktop.log(format_args!("failure: {error}"));
        // A repair that fails for this reason has found no other adapter, and waiting mends no driver.
        let is_hopeless =
            matches!(error, WindowError::Engine(EngineError::WrongCells { .. })) && !desktop.has_surface();
        self.repair_due = self.streak.fail(Instant::now()).filter(|_| !is_hopeless);
        if self.repair_due.is_none() {
            self.give_up(event_loop, error);
        }
    }
}

impl ApplicationHandler<Message> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(launch) = self.launch.as_ref().filter(|_| self.opening.is_none()) else { return };
        match event_loop.create_window(attributes(event_loop, launch)) {
            Ok(window) => self.opening = Some(WindowSwapchain::open(event_loop, window.into(), Vec::new())),
            Err(error) => self.give_up(event_loop, WindowError::graphics(error)),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested if !self.has_device() => {}
            WindowEvent::RedrawRequested => self.attempt(event_loop, Desktop::draw),
            _ => self.attempt(event_loop, |desktop, now| {
                desktop.take_event(&event, now);
                Ok(())
            }),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        self.attempt(event_loop, |desktop, now| {
            desktop.take_message(message, now);
            Ok(())
        });
    }

    /// The field runs from here and not from redraws, which stop while the window is hidden.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.repair_due.take_if(|due| *due <= Instant::now()).is_some() {
            let mut opening = None;
            self.attempt(event_loop, |desktop, _| {
                opening = Some(desktop.begin_repair(event_loop));
                Ok(())
            });
            self.opening = opening;
        }
        self.take_device(event_loop);
        let mut wake = self.opening.as_ref().map(|_| Instant::now() + GPU_POLL);
        if self.has_device() {
            self.attempt(event_loop, |desktop, now| {
                wake = desktop.tick(now)?;
                Ok(())
            });
        }
        self.attempt(event_loop, |desktop, now| {
            wake = wake.into_iter().chain(desktop.serve_requests(event_loop, now)).min();
            Ok(())
        });
        event_loop
            .set_control_flow(self.repair_due.or(wake).map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface and the clipboard must go before the connection to the display does.
        let Some(desktop) = self.desktop.take() else { return };
        let closed = contained(|| Ok(desktop.close()));
        if self.outcome.is_ok() {
            self.outcome = closed;
        }
    }
}
