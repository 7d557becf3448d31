//! The field in its textures, and everything that changes or reads it but a generation.
//!
//! Only this module and the shaders know the layout of a texel. Its functions record work in a queue.

mod count;
mod edit;
mod halo;
mod heat;
mod state;
mod tile;
mod transfer;

pub use count::{COUNT_COST, count, survey};
pub use edit::{fill, fill_new, forget_countdowns, load_cells, relocate, retire, stamp};
pub use halo::{Waking, halo_cost, halo_dispatches};
#[cfg(test)]
pub use heat::{CarryJob, WarmJob};
pub use heat::{HeatMap, WARM_COST};
pub use state::{Epoch, Field};
pub use tile::{CHUNK, Texture, Tile, cell_texture, chunks, extent_of};
pub use transfer::{Route, cells, checkpoint, compare, read, upload, upload_cells};
#[cfg(test)]
pub use {count::CountJob, edit::EditJob, edit::FillJob, halo::HaloJob, tile::TileUniform};
