//! Answers winit: opens the window, sleeps until something is due, and recovers from failures.

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use super::desktop::Desktop;
use super::recovery::{Streak, contained};
use super::{Launch, Message, WindowError};
use crate::app::Notice;
use crate::life::EngineError;

pub struct Shell {
    launch: Option<Launch>,
    proxy: EventLoopProxy<Message>,
    desktop: Option<Desktop>,
    streak: Streak,
    /// Set while the device is broken: when to try a new one.
    repair_due: Option<Instant>,
    pub outcome: Result<Option<Notice>, WindowError>,
}

impl Shell {
    pub fn new(launch: Launch, proxy: EventLoopProxy<Message>) -> Self {
        let streak = Streak::default();
        Self { launch: Some(launch), proxy, desktop: None, streak, repair_due: None, outcome: Ok(None) }
    }

    /// Works on the open window. A failure or panic arranges a repair, or ends the program if none helps.
    fn attempt(
        &mut self,
        event_loop: &ActiveEventLoop,
        work: impl FnOnce(&mut Desktop, Instant) -> Result<(), WindowError>,
    ) {
        let Some(desktop) = &mut self.desktop else { return };
        let Err(error) = contained(|| work(desktop, Instant::now())) else { return };
        if self.repair_due.is_some() || event_loop.exiting() {
            return;
        }
        let now = Instant::now();
        desktop.stage.log(format_args!("failure: {error}"), now);
        // A repair that fails for this reason has found no other adapter, and waiting mends no driver.
        let is_hopeless =
            matches!(error, WindowError::Engine(EngineError::WrongCells { .. })) && !desktop.has_surface();
        self.repair_due = self.streak.fail(now).filter(|_| !is_hopeless);
        if self.repair_due.is_none() {
            self.outcome = Err(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(launch) = self.launch.take() else { return };
        match Desktop::open(event_loop, launch, self.proxy.clone()) {
            Ok(desktop) => self.desktop = Some(desktop),
            Err(error) => {
                self.outcome = Err(error);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested if self.repair_due.is_some() => {}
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
            let is_stubborn = self.streak.is_stubborn();
            self.attempt(event_loop, |desktop, now| desktop.rebuild(event_loop, is_stubborn, now));
        }
        let mut wake = None;
        if self.repair_due.is_none() {
            self.attempt(event_loop, |desktop, now| {
                wake = desktop.tick(now)?;
                Ok(())
            });
        }
        self.attempt(event_loop, |desktop, now| {
            desktop.serve_requests(event_loop, now);
            Ok(())
        });
        event_loop
            .set_control_flow(self.repair_due.or(wake).map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface and the clipboard must go before the connection to the display does.
        let Some(mut desktop) = self.desktop.take() else { return };
        let closed = contained(move || {
            desktop.window.set_visible(false);
            Ok(desktop.stage.app.shutdown())
        });
        if self.outcome.is_ok() {
            self.outcome = closed;
        }
    }
}
