//! The clipboard, as far as the browser lets a page use it.

use wasm_bindgen_futures::JsFuture;
use winit::event_loop::OwnedDisplayHandle;

use crate::platform::Job;

pub struct Clipboard(Option<web_sys::Clipboard>);

impl Clipboard {
    pub fn new(_: OwnedDisplayHandle) -> Self {
        // A page that came without https has none.
        Self(web_sys::window().map(|window| window.navigator().clipboard()).filter(|it| !it.is_undefined()))
    }

    /// The browser may ask the user first.
    pub fn read(&self) -> Job<Option<String>> {
        let text = self.0.as_ref().map(|clipboard| JsFuture::from(clipboard.read_text()));
        Job::start(async move { text?.await.ok()?.as_string() })
    }

    /// Gives the text back if the browser refuses it.
    pub fn write(&self, text: String) -> Job<Option<String>> {
        let written = self.0.as_ref().map(|clipboard| JsFuture::from(clipboard.write_text(&text)));
        Job::start(async move {
            let Some(written) = written else { return Some(text) };
            written.await.is_err().then_some(text)
        })
    }
}
