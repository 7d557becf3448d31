//! The window in a browser: all that web/index.html does beside what winit makes of its canvas.

mod dom;
mod exhibit;
mod incoming;
mod keyboard;
mod start;

pub use dom::{canvas, show_end, toggle_fullscreen, user_agent};
pub use incoming::pick_file;
pub use keyboard::follow_text_field;
pub use start::start;
