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
mod frame_loop;
mod frontend;
mod kiosk;
mod launch;

pub mod offscreen;
#[cfg(test)]
mod pacing_tests;
#[cfg(target_family = "wasm")]
pub mod page;
mod painter;
mod playlist_film;
mod recovery;
mod scale;
mod shell;

pub mod soak;
mod surface;

pub use error::WindowError;
use frontend::Frontend;
pub use launch::Launch;
use launch::Message;

pub use playlist_film::PlaylistFilm;

use winit::event_loop::EventLoop;

use crate::app::Notice;
use crate::platform::{self, Instant};
use crate::text::{Describe, Language, printable};

/// Opens the window, and returns when it is closed, with any problem that came too late to be shown.
/// A signal closes it too, and then ends the program.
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
    // Declared before the shell, so that the signal ends the program only when all is stored.
    let (shutdown, proxy) = (platform::Shutdown::listen(), event_loop.create_proxy());
    shutdown.on_request(move || drop(proxy.send_event(Message::Shutdown)));
    let mut shell = shell::Shell::new(launch, event_loop.create_proxy());
    event_loop.run_app(&mut shell).map_err(WindowError::graphics)?;
    let outcome = shell.into_outcome();
    if let (Ok(Some(problem)), true) = (&outcome, platform::Shutdown::is_requested()) {
        platform::complain(&printable(&problem.describe(Language::system())));
    }
    outcome
}
