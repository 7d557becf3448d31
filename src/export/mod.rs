//! Pictures, films, tables and the handout.

mod csv;
mod film;
pub mod handout;
#[cfg(test)]
mod picture_tests;
mod png;
mod raster;
mod snapshot;
mod timelapse;

pub use csv::{csv_cause, csv_writer, population_csv};
pub use film::{Encoder, FilmError, FilmFormat, Recorder, Script};
pub use png::{checkpoint_png, field_png, view_png};
pub use timelapse::Timelapse;
