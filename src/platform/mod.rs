//! All that the window needs of the operating system: time, background work, files, fonts, other programs and the clipboard.
//!
//! A browser has none of them in this form and lets nothing block, so no other module of the window
//! reaches them directly. `browser` has their twins.

#[cfg(not(target_family = "wasm"))]
mod allocator;
mod aside;
#[cfg(target_family = "wasm")]
mod browser;
mod calendar;
#[cfg(not(target_family = "wasm"))]
mod clipboard;
#[cfg(not(target_family = "wasm"))]
mod converter;
#[cfg(not(target_family = "wasm"))]
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub mod fonts;
mod instructions;
#[cfg(not(target_family = "wasm"))]
mod interrupt;
mod job;
#[cfg(target_os = "linux")]
mod mesa;
mod progress;
pub mod raw;
#[cfg(not(target_family = "wasm"))]
mod signals;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
#[cfg(not(target_family = "wasm"))]
mod threads;
#[cfg(target_os = "linux")]
mod x11_clipboard;

#[cfg(not(target_family = "wasm"))]
pub use std::time::{Instant, SystemTime};

#[cfg(not(target_family = "wasm"))]
pub use allocator::when_memory_runs_out;
pub use aside::{aside, aside_watched};
#[cfg(target_family = "wasm")]
use browser::threads;
#[cfg(target_family = "wasm")]
pub use browser::{Clipboard, Converter, files, fonts, machine_bytes, page_address};
pub use calendar::{Calendar, Date, DateTime};
#[cfg(not(target_family = "wasm"))]
pub use clipboard::Clipboard;
#[cfg(not(target_family = "wasm"))]
pub use converter::Converter;
pub use instructions::{best_level, instruction_sets};
#[cfg(not(target_family = "wasm"))]
pub use interrupt::Shutdown;
pub use job::{JOB_POLL, Job, Panicked, if_ready};
#[cfg(target_os = "linux")]
pub use mesa::set_up_mesa;
pub use progress::Progress;
pub use raw::Raw;
pub use threads::{block_on, block_until, nap};
#[cfg(target_family = "wasm")]
pub use web_time::{Instant, SystemTime};

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Writes a line to standard error, or to the browser's console.
pub fn complain(line: &str) {
    #[cfg(target_family = "wasm")]
    web_sys::console::warn_1(&line.into());
    // Nobody may be listening there.
    #[cfg(not(target_family = "wasm"))]
    drop(std::io::Write::write_all(&mut std::io::stderr(), format!("{line}\n").as_bytes()));
}

/// The address that links begin with. A program on the desktop has none.
#[cfg(not(target_family = "wasm"))]
pub fn page_address() -> Option<String> {
    None
}
