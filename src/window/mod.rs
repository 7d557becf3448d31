//! The window: the event loop, the surface, and what only the desktop can do.
//!
//! [`Frontend`] is all that works without a window, from input events to pixels. `shell` feeds it from
//! winit, and `vivarium soak` feeds it from a script.

mod attributes;
mod cadence;
mod desktop;
mod dialog;
mod fault;
mod frontend;
mod icon;
mod kiosk;
mod log;
mod painter;
mod recovery;
mod scale;
mod shell;
mod show;
pub mod soak;
mod surface;
mod usage;

use std::path::PathBuf;

use egui_winit::accesskit_winit;
use frontend::Frontend;
pub use log::Log;
use usage::Usage;
use winit::event_loop::EventLoop;

use crate::app::exhibit::Config;
use crate::app::{App, Notice};
use crate::gpu::{Gpu, GpuError};
use crate::life::EngineError;
use crate::platform::Instant;
use crate::text::{Describe, Language, tr};

/// Makes the app once there is a device.
pub type MakeApp = Box<dyn FnOnce(&Gpu, Instant) -> Result<App, EngineError>>;

/// What the window is opened for.
pub enum Launch {
    Desktop { make_app: MakeApp, is_fullscreen: bool },
    Exhibit { config: Box<Config>, log: Log },
}

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("no window could be opened")]
    NoDisplay,
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error("{0}")]
    Graphics(String),
}

impl WindowError {
    fn graphics(cause: impl ToString) -> Self {
        Self::Graphics(cause.to_string())
    }
}

impl Describe for WindowError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::NoDisplay => lang.text("window-no-display"),
            Self::Gpu(GpuError::NoAdapter) => lang.text("window-no-adapter"),
            Self::Gpu(error) => error.describe(lang),
            Self::Engine(error) => error.describe(lang),
            Self::Graphics(cause) => tr!(lang, "window-graphics", cause),
        }
    }
}

/// News from another thread.
enum Message {
    Accessibility(accesskit_winit::WindowEvent),
    DialogClosed(Option<PathBuf>),
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Accessibility(event.window_event)
    }
}

/// Opens the window, and returns when it is closed, with any problem that came too late to be shown.
pub fn run(mut launch: Launch) -> Result<Option<Notice>, WindowError> {
    let event_loop = EventLoop::with_user_event().build().map_err(|_| WindowError::NoDisplay)?;
    if let Launch::Exhibit { log, .. } = &mut launch
        && let Err(error) = kiosk::keep_awake()
    {
        log.write(format_args!("the screen cannot be kept awake: {error}"), Instant::now());
    }
    let mut shell = shell::Shell::new(launch, event_loop.create_proxy());
    event_loop.run_app(&mut shell).map_err(WindowError::graphics)?;
    shell.into_outcome()
}
