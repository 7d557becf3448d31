//! The window: the event loop, the surface, and what only the desktop can do.
//!
//! [`Frontend`] is all that works without a window, from input events to pixels. `shell` feeds it from
//! winit, and `vivarium soak` feeds it from a script.

mod attributes;
mod cadence;
mod desktop;
mod dialog;
mod error;
mod fault;
mod frontend;
mod kiosk;
mod launch;
mod log;
#[cfg(target_family = "wasm")]
pub mod page;
mod painter;
mod recovery;
mod review;
mod scale;
mod shell;
mod show;
pub mod soak;
mod surface;
mod usage;

pub use error::WindowError;
use frontend::Frontend;
pub use launch::Launch;
use launch::Message;
pub use log::Log;
pub use review::Review;
use usage::Usage;
use winit::event_loop::EventLoop;

use crate::app::Notice;
use crate::platform::Instant;

/// Opens the window, and returns when it is closed, with any problem that came too late to be shown.
#[cfg(not(target_family = "wasm"))]
pub fn run(mut launch: Launch) -> Result<Option<Notice>, WindowError> {
    let mut builder = EventLoop::with_user_event();
    // The menu's Cmd+Q and Cmd+H would lead out of the exhibit.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(
        &mut builder,
        !matches!(launch, Launch::Exhibit { .. }),
    );
    let event_loop = builder.build().map_err(|_| WindowError::NoDisplay)?;
    if let Launch::Exhibit { log, .. } = &mut launch
        && let Err(error) = kiosk::keep_awake()
    {
        log.write(format_args!("the screen cannot be kept awake: {error}"), Instant::now());
    }
    let mut shell = shell::Shell::new(launch, event_loop.create_proxy());
    event_loop.run_app(&mut shell).map_err(WindowError::graphics)?;
    shell.into_outcome()
}
