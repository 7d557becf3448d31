//! All that the window needs of the operating system: time, background work, files, fonts, other programs and the clipboard.
//!
//! A browser has none of them in this form and lets nothing block, so no other module of the window
//! reaches them directly.

mod calendar;
mod clipboard;
mod converter;
pub mod files;
pub mod fonts;
mod interrupt;
mod job;
#[cfg(target_os = "linux")]
mod x11_clipboard;

pub use std::time::{Instant, SystemTime};

pub use calendar::{Calendar, Date, DateTime};
pub use clipboard::Clipboard;
pub use converter::Converter;
pub use job::{JOB_POLL, Job, Panicked, block_on, block_until, if_ready, nap};

/// The address that links begin with. A program on the desktop has none.
pub fn page_address() -> Option<String> {
    None
}
