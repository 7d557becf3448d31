//! The overlay: panels that read state and return commands.

mod advice;
mod bar;
mod bindings;
mod board;
mod calm;
mod card;
mod cell_cursor;
mod context;
mod controls;
mod dock;
mod duel;
mod edit_strip;
mod exhibit;
mod explainer;
mod field_input;
mod field_marks;

pub mod gestures;
mod guide;
mod header;
pub mod icons;
mod keep_prompt;
mod keyboard;
mod layout;
mod lens;
mod machine;
mod messages;
mod nim;
mod offers;
mod overlay;
mod panels;
pub mod path_prompt;
mod phone;
mod playback;
mod plot;
mod puzzles;
mod screen;
mod search;
mod sharing;
mod stage;
pub mod system_fonts;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod theme;
mod touch;
pub mod widgets;

pub use context::install;
pub use overlay::Overlay;
pub use screen::Screen;
