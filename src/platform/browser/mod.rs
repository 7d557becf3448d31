//! The platform in a browser, under the names that it has on the desktop.

mod clipboard;
mod converter;
pub mod files;
pub mod fonts;
mod storage;
pub mod threads;
pub mod workers;

pub use clipboard::Clipboard;
pub use converter::Converter;

/// The address that links begin with. It has no query, which would open the exhibit.
pub fn page_address() -> Option<String> {
    let location = web_sys::window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

/// A guess at the machine's memory. Only Chromium tells it, and what has a touch screen is likely to have little.
pub fn machine_bytes() -> u64 {
    let navigator = web_sys::window().map(|window| window.navigator());
    let told =
        navigator.as_ref().and_then(|it| js_sys::Reflect::get(it, &"deviceMemory".into()).ok()?.as_f64());
    let guessed = if navigator.is_some_and(|it| it.max_touch_points() > 0) { 2.0 } else { 8.0 };
    (told.unwrap_or(guessed) * f64::from(1 << 30)) as u64
}
