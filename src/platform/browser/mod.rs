//! The platform in a browser, under the names that it has on the desktop.

mod clipboard;
mod converter;
pub mod files;
pub mod fonts;
mod storage;
pub mod threads;

pub use clipboard::Clipboard;
pub use converter::Converter;
