//! Draws a field into any texture. docs/view.md tells how the picture is made.
//!
//! Three spaces meet here. *Cells* are Golly's integer coordinates. The *world* is the plane
//! that the lattice tiles, in units of about one cell. The *screen* is measured in points from the
//! window's top-left corner. [`Lattice`] joins the first two, and [`Camera`] the last two.

mod activity;
mod camera;
mod canvas;
mod colour;
mod cover;
mod guard;
mod ink;
mod lattice;
mod look;
mod minimap;
mod mosaic;
mod palette;
mod photo;
mod programs;
mod renderer;
mod source;
mod states;
#[cfg(test)]
mod tests;
mod transition;
mod uniforms;
mod uploads;
mod warmth;

pub use activity::{ActivityMap, ActivityScout};
pub use camera::{Camera, Insets, Pose, Viewport};
pub use colour::Rgb;
pub use ink::Ink;
pub use lattice::Lattice;
pub use look::{CellShape, Look};
pub use minimap::Minimap;
pub use palette::{Palette, PaletteColours};
pub use photo::{Exposure, Photo};
pub use programs::begin_render_pass;
pub use renderer::{FieldRenderer, FrameSpec};
pub use source::Source;
