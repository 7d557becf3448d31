//! The system's clipboard. Reading asks another program, which may take seconds, so it is a job.

use std::sync::{Arc, Mutex};

use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::HasDisplayHandle;

use super::Job;

#[derive(Clone)]
pub struct Clipboard(Arc<Mutex<(egui_winit::clipboard::Clipboard, OwnedDisplayHandle)>>);

impl Clipboard {
    pub fn new(display: OwnedDisplayHandle) -> Self {
        let handle = display.display_handle().ok().map(|handle| handle.as_raw());
        // SAFETY: the display is kept beside the clipboard, and is dropped after it.
        let clipboard = unsafe { egui_winit::clipboard::Clipboard::new(handle) };
        Self(Arc::new(Mutex::new((clipboard, display))))
    }

    pub fn read(&self) -> Job<Option<String>> {
        let Self(shared) = self.clone();
        Job::start(async move { shared.lock().ok()?.0.get() })
    }

    /// Gives the text back if it is refused, which only a browser does.
    pub fn write(&self, text: String) -> Job<Option<String>> {
        let Self(shared) = self.clone();
        Job::start(async move {
            let mut guard = shared.lock().ok()?;
            #[cfg(target_os = "linux")]
            let text = super::x11_clipboard::offer(&guard.1, text)?;
            guard.0.set_text(text);
            None
        })
    }
}
