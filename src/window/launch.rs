//! What the window is opened for, and what reaches it from outside.

use std::path::PathBuf;

use egui_winit::accesskit_winit;

use crate::app::App;
use crate::exhibit::Config;
use crate::exhibit::Log;
use crate::gpu::Gpu;
use crate::life::EngineError;
use crate::platform::Instant;

/// Makes the app once there is a device.
pub type MakeApp = Box<dyn FnOnce(&Gpu, Instant) -> Result<App, EngineError>>;

/// What the window is opened for.
pub enum Launch {
    Desktop { make_app: MakeApp, is_fullscreen: bool },
    Exhibit { config: Box<Config>, log: Log },
}

/// News from another thread, or from the page.
pub enum Message {
    Accessibility(accesskit_winit::WindowEvent),
    DialogClosed(Option<PathBuf>),
    /// A signal asks the program to end.
    #[cfg(not(target_family = "wasm"))]
    Shutdown,
    #[cfg(target_family = "wasm")]
    Command(crate::app::Command),
    #[cfg(target_family = "wasm")]
    Input(egui::Event),
    /// The browser has taken WebGL away, which wgpu does not notice.
    #[cfg(target_family = "wasm")]
    ContextLost,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Accessibility(event.window_event)
    }
}
