//! The window in a browser: all that web/index.html does beside what winit makes of its canvas.

mod dom;
mod exhibit;
mod incoming;
mod keyboard;
mod reload;
mod start;

pub use dom::{
    canvas, new_webgl_canvas, remove_webgl_canvas, show_end, show_to_copy, toggle_fullscreen, user_agent,
};
pub use incoming::pick_file;
pub use keyboard::follow_text_field;
pub use reload::follow_app;
pub use start::start;
