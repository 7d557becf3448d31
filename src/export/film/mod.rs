//! Films: what they show, how they are rendered, and how they become files.

mod encoder;
mod error;
mod ffmpeg;
mod gif;
mod quantise;
mod recorder;
mod script;
#[cfg(test)]
mod tests;

pub use encoder::{Encoder, FilmFormat};
pub use error::FilmError;
pub use recorder::Recorder;
pub use script::Script;
