//! The platform in a browser, under the names that it has on the desktop.

mod clipboard;
mod converter;
pub mod files;
pub mod fonts;
mod storage;
pub mod threads;

pub use clipboard::Clipboard;
pub use converter::Converter;

/// The address that links begin with. It has no query, which would open the exhibit.
pub fn page_address() -> Option<String> {
    let location = web_sys::window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}
